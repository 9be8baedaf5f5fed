"""Small boards, by elimination on Python's integers. They need no kernel, so a first start answers them at once."""

import functools

import numpy as np

from ...core.grid import cell_array
from ...core.outcome import Outcome
from .query import Geometry, Query
from .vectors import Echelon, set_bits

_MOST_CELLS = 64
_MOST_PATTERNS = 6


def solve_small(query: Query) -> Outcome | None:
    """It tries every solution. None if the board is too large for that."""
    rows, cols = query.geometry.holes.rows, query.geometry.holes.cols
    if rows * cols > _MOST_CELLS:
        return None
    flips, patterns = eliminated(query.geometry)
    if len(patterns) > _MOST_PATTERNS:
        return None
    reduced = (flips.reduce(int.from_bytes(np.packbits(wrong, bitorder="little"), "little")) for wrong in query.wrongs)
    solutions = [presses for stuck, presses in reduced if not stuck]
    for pattern in patterns:
        solutions += [presses ^ pattern for presses in solutions]
    if not solutions:
        return Outcome.unsolvable()
    return Outcome.optimal(cell_array(divmod(cell, cols) for cell in set_bits(min(solutions, key=int.bit_count))))


@functools.lru_cache(64)
def eliminated(geometry: Geometry) -> tuple[Echelon, list[int]]:
    """What each press flips, tagged with that press; and the quiet patterns. Bit i is cell i, row by row."""
    holes, flips, patterns = geometry.holes, Echelon(), []
    for row, col in np.argwhere(~holes.mask()).tolist():
        cross = {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        if geometry.wrapped:
            cross = {(r % holes.rows, c % holes.cols) for r, c in cross}
        flipped = sum(1 << r * holes.cols + c for r, c in cross if holes.covers((r, c)) and not holes[r, c])
        left, presses = flips.add(flipped, 1 << row * holes.cols + col)
        if not left:
            patterns.append(presses)
    return flips, patterns
