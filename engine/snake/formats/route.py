"""A route as text."""

import re

import numpy as np

from ...core.grid import Cells, cell_array
from ...core.messages import tr
from ...text.moves import cells_of_pairs, unexpected, words_of
from ..puzzle import DIRECTIONS, SnakePuzzle

_WORDS = re.compile("UP|DOWN|LEFT|RIGHT")
_LETTERS = str.maketrans("↑↓←→上下左右^V<>", "UDLR" * 3)


def read_route(puzzle: SnakePuzzle, text: str) -> Cells:
    """From letters, words or arrows, or from the cells that the head enters."""
    words = words_of(text.replace("->", " "))
    if words[0][1].isdecimal() and words[-1][1].isdecimal():
        cells = cells_of_pairs(words)
        return cells[1:] if cells[:1].tolist() == [list(puzzle.body[0])] else cells
    count, steps = words.pop(0) if words[0][1].isdecimal() else None, []
    for line, word in words:
        letters = _WORDS.sub(lambda match: match[0][0], word.upper()).translate(_LETTERS)
        if stray := re.search("[^UDLR]", letters):
            raise unexpected(line, stray[0] if len(word) > 12 else word, "U, D, L, R")
        steps += map(DIRECTIONS.__getitem__, letters)
    if count and count[1].lstrip("0") != str(len(steps)):
        raise unexpected(*count, tr("the number of moves, {n}", n=len(steps)))
    return cell_array(np.cumsum(steps, axis=0) + puzzle.body[0])
