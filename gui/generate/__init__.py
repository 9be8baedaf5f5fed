"""Making new puzzles, and harder ones."""
