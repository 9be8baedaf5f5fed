"""The search for short snakes on small boards. It ends within milliseconds, so it runs in one piece."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...core.outcome import Outcome
from .board import Board, Flat
from .kernels.short import PARENT_SHIFT, SEEN_WORDS, SHAPE_BITS, STATE_MASK, search_short
from .shapes import LONGEST, turns_for

MOST_CELLS = 42 * 42  # with the border
_ENTRIES_A_CELL = 4 << SHAPE_BITS  # each state once, and the three that it may put on the stacks


class Scratch(NamedTuple):
    queue: Flat
    seen: NDArray[np.int64]
    states: NDArray[np.int64]

    @classmethod
    def for_cells(cls, cells: int) -> Self:
        return cls(
            np.empty(cells + LONGEST + 1, np.int32),
            np.zeros(cells * SEEN_WORDS, np.int64),
            np.empty(cells * _ENTRIES_A_CELL, np.int64),
        )


def most_cells(memory: int) -> int:
    """The largest board that this search takes on."""
    return min(MOST_CELLS, memory // (8 * (_ENTRIES_A_CELL + SEEN_WORDS + 1)))


def fits(board: Board, memory: int) -> bool:
    return len(board.body) <= LONGEST and len(board.floor) <= most_cells(memory)


class ShortSearch:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._expanded = np.empty(0, np.int64)

    def run(self) -> Outcome:
        board = self._board
        scratch = Scratch.for_cells(len(board.floor))
        turns = turns_for(len(board.body))
        moves, count = search_short(board.floor.copy(), board.stride, board.body, board.exit, turns, *scratch)
        self._expanded = scratch.states[:count]
        if moves < 0:
            return Outcome.unsolvable()
        route = np.empty(moves, np.int64)
        at = count - 1
        for move in reversed(range(moves)):
            route[move] = entry = self._expanded.item(at)
            at = entry >> PARENT_SHIFT
        return Outcome.optimal(board.cells(_head_cells(route)))

    def heat(self) -> Flat:
        return np.bincount(_head_cells(self._expanded), minlength=len(self._board.floor)).astype(np.int32)


def _head_cells(entries: NDArray[np.int64]) -> NDArray[np.int64]:
    return (entries & STATE_MASK) >> SHAPE_BITS
