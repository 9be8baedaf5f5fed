"""The list of puzzles and the answer, on either side of the board."""
