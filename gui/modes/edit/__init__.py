"""Changing the puzzle."""
