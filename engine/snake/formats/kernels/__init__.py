"""Compiled loops that read and write POJ 1324."""
