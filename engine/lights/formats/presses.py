"""Presses as text."""

from collections import Counter

import numpy as np

from ...core.grid import Cells, Grid
from ...text.moves import cells_of_pairs, words_of
from ..puzzle import LightsPuzzle


def spell_presses(presses: Cells) -> str:
    return "".join(f"{row + 1} {col + 1}\n" for row, col in presses.tolist())


def read_presses(puzzle: LightsPuzzle, text: str) -> Cells:
    """From rows and columns, or from a grid of the board's size with 1 for a press."""
    words = words_of(text)
    digits = "".join(word for _, word in words)
    is_one_pair = digits == "11" and len(words) == 2
    if len(digits) == puzzle.rows * puzzle.cols and not digits.strip("01") and not is_one_pair:
        lengths, by_line = {len(word) for _, word in words}, Counter(line for line, _ in words)
        if lengths == {puzzle.cols} or (lengths == {1} and set(by_line.values()) <= {puzzle.cols, len(digits)}):
            return Grid.of(np.array([digit == "1" for digit in digits]).reshape(puzzle.rows, -1)).cells()
    return cells_of_pairs(words)
