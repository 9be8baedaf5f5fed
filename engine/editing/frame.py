"""Changing a board's size: at any side, or by whole rows and columns. An axis is 0 for rows and 1 for columns."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Cell, Mask, bounds, check_size
from ..core.messages import GridwrightError, tr
from ..core.puzzle import Pieces, Puzzle
from .clip import overlap, shifted

Piece = tuple[Cell, ...]


@dataclass(frozen=True)
class Frame:
    """A new outline, in the cells of the present board."""

    top: int
    left: int
    rows: int
    cols: int

    def covers(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.rows and 0 <= cell[1] - self.left < self.cols


def reframed(puzzle: Puzzle, frame: Frame) -> Puzzle:
    """Resize to the frame. An edge pushes a piece of one cell along, and is stopped by a longer one."""
    return _reframed(puzzle, frame, puzzle.pieces())


def cropped(puzzle: Puzzle, area: Mask) -> Puzzle:
    """Cut the board to the area. A longer piece keeps the part before its first cell outside."""
    rows, cols = bounds(area)
    frame = Frame(rows.start, cols.start, rows.stop - rows.start, cols.stop - cols.start)
    pieces = {
        name: path if len(path) == 1 else tuple(takewhile(frame.covers, path)) for name, path in puzzle.pieces().items()
    }
    return _reframed(puzzle, frame, pieces)


def _reframed(puzzle: Puzzle, frame: Frame, pieces: Pieces) -> Puzzle:
    check_size(frame.rows, frame.cols)

    def move(old: NDArray[Any]) -> NDArray[Any]:
        new = np.zeros((frame.rows, frame.cols), old.dtype)
        own, theirs = overlap(new.shape, (frame.top, frame.left), old.shape)
        new[own] = old[theirs]
        return new

    pieces = shifted(pieces, -frame.top, -frame.left)
    for name, path in pieces.items():
        if len(path) == 1:
            pieces[name] = ((min(max(path[0][0], 0), frame.rows - 1), min(max(path[0][1], 0), frame.cols - 1)),)
    return puzzle.rearranged(move(puzzle.codes()), pieces, move)


def _at(cell: Cell, axis: int, line: int) -> Cell:
    return (cell[0], line) if axis else (line, cell[1])


def with_lines(puzzle: Puzzle, axis: int, before: int) -> Puzzle:
    """Insert a row or a column. Walls and pieces that cross it stretch over it."""
    check_size(puzzle.rows + (axis == 0), puzzle.cols + (axis == 1))

    def move(cells: NDArray[Any]) -> NDArray[Any]:
        old = np.moveaxis(cells, axis, 0)
        line = old[before] * (old[before] == old[before - 1]) if 0 < before < len(old) else np.zeros_like(old[0])
        return np.insert(cells, before, line, axis)

    def stretched(path: Piece) -> Piece:
        cells = [_at(cell, axis, cell[axis] + (cell[axis] >= before)) for cell in path]
        joined = cells[:1]
        for start, end in pairwise(cells):
            if abs(end[axis] - start[axis]) == 2:
                joined.append(_at(start, axis, before))
            joined.append(end)
        return tuple(joined)

    return puzzle.rearranged(
        move(puzzle.codes()), {name: stretched(path) for name, path in puzzle.pieces().items()}, move
    )


def without_lines(puzzle: Puzzle, axis: int, lines: Mask) -> Puzzle:
    """Delete the marked rows or columns. A piece that crosses them shrinks; one that lies along them is refused."""
    if lines.all():
        raise GridwrightError(tr("A board keeps at least one row and one column."))
    new_line = np.maximum(np.cumsum(~lines) - 1, 0).tolist()

    def shrunk(path: Piece) -> Piece:
        kept = path if len(path) == 1 else (cell for cell in path if not lines[cell[axis]])
        return tuple(cell for cell, _ in groupby(_at(cell, axis, new_line[cell[axis]]) for cell in kept))

    move = partial(np.compress, ~lines, axis=axis)
    return puzzle.rearranged(move(puzzle.codes()), {name: shrunk(path) for name, path in puzzle.pieces().items()}, move)
