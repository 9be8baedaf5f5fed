"""Packages that a judge can import. The same puzzles and problem always give the same bytes."""
