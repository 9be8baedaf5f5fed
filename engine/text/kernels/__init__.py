"""Compiled loops that turn text into numbers."""
