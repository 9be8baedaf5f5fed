"""Edits that suit any kind of puzzle, since they know only its cells and its pieces."""
