"""Many small square boards at once, for the judge's files."""

import functools

import numpy as np
from numpy.typing import NDArray

from ..budget import Budget
from ..jit import Words
from ..outcome import UNDECIDED, UNSOLVABLE
from .kernels.batch import ROW_ENTRIES, Tables, look_up
from .vectors import Echelon, span_table
from .work import chunks

_LARGEST = 8
_STUCK_SHIFT = 32  # only sizes 4 and 5 have unsolvable boards, and their presses leave the high half free
_MOST_SOLUTIONS = 16


def solve_batch(sizes: NDArray[np.uint8], boards: Words, budget: Budget) -> NDArray[np.int8]:
    """The fewest presses that turn each flat board off. Byte r of a board is its row r.

    No case takes measurable time, so only a cancel leaves any undecided.
    """
    counts = np.full(len(sizes), UNDECIDED, np.int8)
    rows = np.ascontiguousarray(boards, "<u8").view(np.uint8)
    for part in chunks(len(sizes), cost=4):
        if budget.cancelled:
            break
        look_up(sizes[part], rows[8 * part.start : 8 * part.stop], _tables(), UNSOLVABLE, counts[part])
    return counts


@functools.cache
def _tables() -> Tables:
    by_cell = np.zeros((_LARGEST + 1, 8, 8), np.uint64)
    stuck_bits = np.zeros(_LARGEST + 1, np.uint64)
    quiet = np.zeros((_LARGEST + 1, _MOST_SOLUTIONS), np.uint64)
    quiet_counts = np.zeros(_LARGEST + 1, np.int64)
    for size in range(1, _LARGEST + 1):
        crosses = Echelon()
        added = [crosses.add(_cross(size, cell), 1 << cell) for cell in range(size * size)]
        patterns = np.array([presses for flipped, presses in added if not flipped], np.uint64)
        quiet_counts[size] = 1 << len(patterns)
        quiet[size, : quiet_counts[size]] = span_table(patterns)
        for cell in range(size * size):
            stuck, presses = crosses.reduce(1 << cell)
            by_cell[size, *divmod(cell, size)] = stuck << _STUCK_SHIFT | presses
            stuck_bits[size] |= np.uint64(stuck << _STUCK_SHIFT)
    by_row = np.zeros((_LARGEST + 1, 8, ROW_ENTRIES), np.uint64)
    by_row[..., :256] = span_table(by_cell)
    return Tables(by_row.ravel(), stuck_bits, quiet, quiet_counts)


def _cross(size: int, cell: int) -> int:
    row, col = divmod(cell, size)
    around = (row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return sum(1 << r * size + c for r, c in around if 0 <= r < size and 0 <= c < size)
