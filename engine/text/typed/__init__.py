"""Rectangles of two symbols, however people type them or programs print them."""
