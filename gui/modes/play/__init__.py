"""Solving the puzzle by hand."""
