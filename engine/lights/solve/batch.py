"""Many small square boards at once, for the judge's files."""

import functools

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget
from ...core.grid import Grid
from ...core.outcome import UNDECIDED, UNSOLVABLE
from ...jit import Words
from .query import Geometry
from .small import eliminated
from .vectors import span_table
from .work import chunks

LARGEST = 8
_STUCK_SHIFT = 32  # only sizes 4 and 5 have unsolvable boards, and their presses leave the high half free
_WORTH_COMPILING = 10_000  # boards


def solve_batch(sizes: NDArray[np.uint8], boards: Words, budget: Budget) -> NDArray[np.int8]:
    """The fewest presses that turn each flat board off. Byte r of a board is its row r.

    No case takes measurable time, so only a cancel leaves any undecided.
    """
    counts = np.full(len(sizes), UNDECIDED, np.int8)
    for part in chunks(len(sizes), cost=4):
        if budget.cancelled:
            break
        if len(sizes) < _WORTH_COMPILING:
            counts[part] = look_up(sizes[part], boards[part])
        else:
            from .kernels.batch import look_up_all

            counts[part] = UNSOLVABLE
            look_up_all(sizes[part], np.ascontiguousarray(boards[part], "<u8").view(np.uint8), *_tables(), counts[part])
    return counts


def look_up(sizes: NDArray[np.uint8], boards: Words) -> NDArray[np.int8]:
    """Solving is linear, so a board's presses and stuck lights are the sum of those of its eight rows."""
    by_row, quiet = _tables()
    rows = np.ascontiguousarray(boards, "<u8").view(np.uint8).reshape(-1, 8)
    places = sizes.astype("<i8") << 8
    presses = np.zeros(len(sizes), np.uint64)
    for row, table in enumerate(by_row):
        places.view(np.uint8)[::8] = rows[:, row]
        presses ^= table.take(places, mode="clip")
    counts = np.bitwise_count(presses).view(np.int8)
    for size in np.flatnonzero(quiet[:, 1]).tolist():
        cases = np.flatnonzero(sizes == size)
        counts[cases] = UNSOLVABLE
        cases = cases.compress(presses.take(cases) < 1 << _STUCK_SHIFT)
        counts[cases] = np.bitwise_count(presses.take(cases) ^ quiet[size, :, None]).min(axis=0)
    return counts


@functools.cache
def _tables() -> tuple[Words, Words]:
    """For each row, size and mask, the presses with the stuck lights above them. And the sizes' quiet patterns."""
    by_cell, quiet = np.zeros((8, LARGEST + 1, 8), np.uint64), np.zeros((LARGEST + 1, 4), np.uint64)
    for size in range(1, LARGEST + 1):
        crosses, patterns = eliminated(Geometry(Grid.empty(size, size), wrapped=False))
        quiet[size, : len(patterns)] = patterns
        for cell in range(size * size):
            stuck, presses = crosses.reduce(1 << cell)
            by_cell[cell // size, size, cell % size] = stuck << _STUCK_SHIFT | presses
    return span_table(by_cell).reshape(8, -1), span_table(quiet)
