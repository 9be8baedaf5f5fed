"""Parts of a board: copied, cleared, turned and put down again."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Cell, Codes, Mask, Symmetry, Window, bounds
from ..core.puzzle import Pieces, Puzzle
from .mirroring import Mirroring


def shifted(pieces: Pieces, down: int, across: int) -> Pieces:
    return {name: tuple((row + down, col + across) for row, col in path) for name, path in pieces.items()}


def overlap(shape: tuple[int, ...], corner: Cell, board: tuple[int, ...]) -> tuple[Window, Window]:
    """Where a rectangle at this corner meets the board: in its own cells, and in the board's."""
    own, theirs = [], []
    for size, start, room in zip(shape, corner, board, strict=True):
        first = min(max(start, 0), room)
        last = max(first, min(start + size, room))
        own.append(slice(first - start, last - start))
        theirs.append(slice(first, last))
    return (own[0], own[1]), (theirs[0], theirs[1])


@dataclass(frozen=True, eq=False)
class Clip:
    """The cells of `area`, in the least rectangle round them, with the pieces that lie wholly on them."""

    codes: Codes
    area: Mask
    pieces: Pieces
    turns: tuple[Symmetry, ...] = ()  # since it was taken

    @classmethod
    def of(cls, puzzle: Puzzle, area: Mask) -> Self:
        rows, cols = window = bounds(area)
        inside = {name: path for name, path in puzzle.pieces().items() if path and all(area[cell] for cell in path)}
        return cls(puzzle.codes()[window] * area[window], area[window], shifted(inside, -rows.start, -cols.start))

    def transformed(self, symmetry: Symmetry) -> "Clip":
        rows, cols = self.area.shape
        pieces = {name: tuple(symmetry.of_cell(c, rows, cols) for c in path) for name, path in self.pieces.items()}
        return Clip(symmetry.of_mask(self.codes), symmetry.of_mask(self.area), pieces, (*self.turns, symmetry))

    def inverted(self, puzzle: Puzzle) -> Self:
        return replace(self, codes=puzzle.inverse(self.codes) * self.area)

    def with_pieces_missing_from(self, puzzle: Puzzle) -> Self:
        """A paste never moves the snake or the exit that a board already has."""
        present = puzzle.pieces()
        return replace(self, pieces={name: path for name, path in self.pieces.items() if present.get(name) == ()})

    def area_on(self, puzzle: Puzzle, corner: Cell) -> Mask:
        area = np.zeros((puzzle.rows, puzzle.cols), np.bool_)
        own, theirs = overlap(self.area.shape, corner, area.shape)
        area[theirs] = self.area[own]
        return area

    def placed(self, puzzle: Puzzle, corner: Cell, mirroring: Mirroring = Mirroring.NONE) -> Puzzle:
        """Cells that fall off the board are lost, and a piece that would is refused."""
        codes = puzzle.codes()
        own, theirs = overlap(self.area.shape, corner, codes.shape)
        np.copyto(codes[theirs], self.codes[own], where=self.area[own])
        codes = mirroring.copied(codes, self.area_on(puzzle, corner))
        return puzzle.rebuilt(codes, puzzle.pieces() | shifted(self.pieces, *corner))

    def moved(self, puzzle: Puzzle, source: Mask, corner: Cell) -> Puzzle:
        """The board with this clip, which was taken from its `source`, put down at the corner instead."""
        own, theirs = overlap(self.area.shape, corner, source.shape)

        def move(cells: NDArray[Any], part: NDArray[Any] | None = None) -> NDArray[Any]:
            if part is None:
                part = reduce(lambda turned, turn: turn.of_mask(turned), self.turns, cells[bounds(source)])
            cells = cells * ~source
            np.copyto(cells[theirs], part[own], where=self.area[own])
            return cells

        return puzzle.relaid(move(puzzle.codes(), self.codes), puzzle.pieces() | shifted(self.pieces, *corner), move)


def filled(puzzle: Puzzle, area: Mask, contents: Codes | Mask | int) -> Puzzle:
    """`contents` is one code, or covers the least rectangle round the area."""
    codes, window = puzzle.codes(), bounds(area)
    np.copyto(codes[window], contents, where=area[window])
    return puzzle.with_codes(codes)


def inverted(puzzle: Puzzle, area: Mask) -> Puzzle:
    return filled(puzzle, area, puzzle.inverse(puzzle.codes()[bounds(area)]))


def cleared(puzzle: Puzzle, area: Mask) -> Puzzle:
    """A piece keeps the part before its first cell in the area."""
    pieces = {name: tuple(takewhile(lambda cell: not area[cell], path)) for name, path in puzzle.pieces().items()}
    return puzzle.rebuilt(puzzle.codes() * ~area, pieces)


def without_clip(puzzle: Puzzle, area: Mask) -> Puzzle:
    """Without just what a clip of the area holds."""
    return puzzle.rebuilt(puzzle.codes() * ~area, puzzle.pieces() | dict.fromkeys(Clip.of(puzzle, area).pieces, ()))
