"""A list of puzzles, and the file that it is saved in."""
