"""Compiled loops that read and write HDU 4592."""
