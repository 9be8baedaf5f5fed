"""Chase and look up, as it is done by hand: the facts that a lesson shows.

A row is a number whose highest bit is its leftmost cell. Pressing a top row on a solved board and chasing it down
changes just the last row, and that change is linear in the top row. So one chase a column gives the whole table.
"""

from dataclasses import dataclass

import numpy as np

from ..core.grid import Cells, Mask
from .puzzle import LightsPuzzle
from .rules import CLASSIC, Edges, Goal
from .solve.classic.vectors import Echelon

MOST_SIDE = 200
_MOST_ENTRIES = 32  # of the table
_MOST_SOLUTIONS = 16


@dataclass(frozen=True, eq=False)
class Chase:
    """The presses that follow from one top row."""

    top: int
    presses: Mask
    last: int  # the cells of the last row that it leaves wrong

    @property
    def count(self) -> int:
        return int(self.presses.sum())


@dataclass(frozen=True, eq=False)
class ChaseLesson:
    """The facts that the lesson on chasing shows."""

    to_light: bool  # the cells end lit, not dark
    first: Chase  # of the board, with no top row
    entries: list[Chase]  # of a solved board: the table, or the part of it round the match
    match: int | None  # the index in `entries` of the first that leaves the same as `first`
    nullity: int  # each last row that is in the table is there 2^nullity times
    solutions: list[Chase]  # the match's comes first, and the given solution is among them


def row_cells(row: int, cols: int) -> Mask:
    return np.array([digit == "1" for digit in f"{row:0{cols}b}"])


def _number(cells: Mask) -> int:
    return int("".join("01"[cell] for cell in cells.tolist()), 2)


def _chased(wrong: list[int], top: int, cols: int) -> list[int]:
    """Chase a board down from a top row. Returns the presses of each row, and then the wrong cells of the last."""
    rows = [0, top]
    for cells in wrong:
        rows.append((cells ^ rows[-2] ^ rows[-1] ^ rows[-1] << 1 ^ rows[-1] >> 1) & (1 << cols) - 1)
    return rows[1:]


def can_chase(puzzle: LightsPuzzle) -> bool:
    is_plain = puzzle.rules is CLASSIC and puzzle.edges is Edges.FLAT and not puzzle.holes.count()
    return is_plain and max(puzzle.rows, puzzle.cols) <= MOST_SIDE


def chase_lesson(puzzle: LightsPuzzle, solution: Cells | None) -> ChaseLesson:
    """The lesson for a board that `can_chase` accepts."""
    cols, solved = puzzle.cols, [0] * puzzle.rows
    to_light = puzzle.goal is Goal.ON if solution is None else puzzle.after(solution).lit[0, 0]
    wrong = [_number(row) for row in puzzle.lit.mask() ^ to_light]

    def chase(board: list[int], top: int) -> Chase:
        *presses, last = _chased(board, top, cols)
        return Chase(top, np.array([row_cells(row, cols) for row in presses]), last)

    first, table, quiet = chase(wrong, 0), Echelon(), []
    for col in range(cols):  # from the lowest bit, so that reducing gives the table's first match
        last, top = table.add(_chased(solved, 1 << col, cols)[-1], 1 << col)
        if not last:
            quiet.append(top)
    unmatched, match = table.reduce(first.last)
    start = 0 if unmatched else match // _MOST_ENTRIES * _MOST_ENTRIES
    entries = [chase(solved, top) for top in range(start, min(start + _MOST_ENTRIES, 1 << cols))]
    tops = [] if unmatched else [match]
    for pattern in quiet[: _MOST_SOLUTIONS.bit_length() - 1]:
        tops += [top ^ pattern for top in tops]
    if solution is not None:
        given = sum(1 << cols - 1 - col for row, col in solution.tolist() if row == 0)
        if given not in tops:
            tops[-1] = given
    solutions = [chase(wrong, top) for top in tops]
    return ChaseLesson(to_light, first, entries, None if unmatched else match - start, len(quiet), solutions)
