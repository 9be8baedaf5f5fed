"""The snake's board and its rules."""

from collections import deque
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..core.budget import Budget
from ..core.grid import Cell, Cells, Codes, Grid, Mask, Symmetry, cell_array, mask_lines
from ..core.json_fields import json_cell, json_choice, json_lines
from ..core.messages import GridwrightError, format_cell, tr
from ..core.outcome import FIXED, Effects, Outcome, Reason
from ..core.puzzle import Pieces, Puzzle
from .solve import Query

MAX_LENGTH = 10_000
DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Tail(StrEnum):
    SOLID = "solid"
    MOVES_FIRST = "moves-first"


def are_neighbours(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


@dataclass(frozen=True)
class SnakePuzzle(Puzzle):
    """A snake among stones. A move is the cell that the head enters.

    `body` runs from head to tail, and is empty while the snake is not drawn.
    """

    kind = "snake"

    stones: Grid
    body: tuple[Cell, ...] = ()
    exit: Cell = (0, 0)
    tail: Tail = Tail.SOLID

    def __post_init__(self) -> None:
        object.__setattr__(self, "body", tuple(map(tuple, self.body)))
        object.__setattr__(self, "exit", tuple(self.exit))
        object.__setattr__(self, "tail", Tail(self.tail))
        if not self.stones.covers(self.exit):
            raise GridwrightError(tr("The exit at {cell} is off the board.", cell=format_cell(self.exit)))
        if len(self.body) > MAX_LENGTH:
            raise GridwrightError(tr("A snake can be at most {most} cells long.", most=MAX_LENGTH))
        if not self._body_is_valid():
            self._raise_body_fault()

    def _body_is_valid(self) -> bool:
        cells = np.array(self.body).reshape(-1, 2)
        return bool(
            len(set(self.body)) == len(self.body)
            and ((cells >= 0) & (cells < (self.rows, self.cols))).all()
            and (abs(np.diff(cells, axis=0)).sum(axis=1) == 1).all()
            and not self.stones.at(cells.astype(np.int32)).any()
        )

    def _raise_body_fault(self) -> None:
        seen: set[Cell] = set()
        for index, cell in enumerate(self.body):
            self._check_free(cell, seen)
            if index and not are_neighbours(self.body[index - 1], cell):
                before = format_cell(self.body[index - 1])
                raise GridwrightError(tr("The snake is broken between {a} and {b}.", a=before, b=format_cell(cell)))
            seen.add(cell)

    def obstacle(self, cell: Cell, body: Container[Cell]) -> str:
        """Why a snake that lies on `body` cannot also take this cell; empty if it can."""
        if not self.stones.covers(cell):
            return tr("The snake would leave the board at {cell}.", cell=format_cell(cell))
        if self.stones[cell]:
            return tr("The snake would lie on the stone at {cell}.", cell=format_cell(cell))
        return tr("The snake would cross itself at {cell}.", cell=format_cell(cell)) if cell in body else ""

    def _check_free(self, cell: Cell, body: set[Cell]) -> None:
        if obstacle := self.obstacle(cell, body):
            raise GridwrightError(obstacle)

    @property
    def rows(self) -> int:
        return self.stones.rows

    @property
    def cols(self) -> int:
        return self.stones.cols

    @property
    def solid_length(self) -> int:
        """How many cells, from the head, block a move. A tail that is also the neck always blocks."""
        return len(self.body) - (self.tail is Tail.MOVES_FIRST and len(self.body) > 2)

    def missing(self) -> str | None:
        return None if self.body else tr("The snake is not drawn yet.")

    def is_solved(self) -> bool:
        return self.body[:1] == (self.exit,)

    def after(self, moves: Iterable[Cell] | Cells) -> Self:
        if missing := self.missing():
            raise GridwrightError(missing)
        body = deque(self.body)
        blocked = set(self.body[: self.solid_length])
        for row, col in cell_array(moves).tolist():
            cell = (row, col)
            if not are_neighbours(body[0], cell):
                raise GridwrightError(tr("{cell} is not next to the head.", cell=format_cell(cell)))
            self._check_free(cell, blocked)
            blocked.remove(body[self.solid_length - 1])
            blocked.add(cell)
            body.appendleft(cell)
            body.pop()
        return replace(self, body=tuple(body))

    def ends_after(self, moves: Cells) -> int | None:
        arrivals = np.flatnonzero((np.vstack([self.body[0], moves]) == self.exit).all(axis=1))
        return int(arrivals[0]) if len(arrivals) else None

    def query(self) -> Query:
        return Query(self.stones.mask(), cell_array(self.body[: self.solid_length]), self.exit)

    def _solve(self, budget: Budget) -> Outcome:
        from .solve.solver import solve

        return solve(self.query(), budget)

    def explain(self, budget: Budget) -> Reason | None:
        from .solve.explain import explain

        return explain(self.query(), budget)

    def format_solution(self, solution: Cells) -> str:
        letters = {step: letter for letter, step in DIRECTIONS.items()}
        route = [self.body[0], *solution.tolist()]
        return "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(route))

    def transformed(self, symmetry: Symmetry) -> Self:
        """Unlike `rebuilt`, this keeps a stone that covers the exit."""
        exit_cell, *body = (symmetry.of_cell(cell, self.rows, self.cols) for cell in (self.exit, *self.body))
        return replace(self, stones=self.stones.transformed(symmetry), body=tuple(body), exit=exit_cell)

    def with_stones(self, stones: Mask) -> Self:
        """The board with these stones, except any under the snake or on the exit."""
        return replace(self, stones=Grid.of(stones).with_cells((self.exit, *self.body), False))

    def codes(self) -> Codes:
        return self.stones.mask().view(np.uint8)

    def pieces(self) -> Pieces:
        return {"body": self.body, "exit": (self.exit,)}

    def rebuilt(self, codes: Codes, pieces: Pieces) -> Self:
        """A board always has an exit, so one that was removed is put back. A stone that already covered it stays."""
        (exit_cell,), stones = pieces["exit"] or (self.exit,), codes != 0
        keeps_stone = exit_cell == self.exit and self.stones[exit_cell]
        free = cell_array(pieces["body"] if keeps_stone else (exit_cell, *pieces["body"]))
        stones[*free[((free >= 0) & (free < stones.shape)).all(axis=1)].T] = False
        return replace(self, stones=Grid.of(stones), body=pieces["body"], exit=exit_cell)

    def effects(self, outcome: Outcome, budget: Budget) -> Effects | None:
        from .solve.explain import effects

        if found := effects(self.query(), outcome, budget):
            found.counts[*cell_array(self.body if self.stones[self.exit] else (self.exit, *self.body)).T] = FIXED
        return found

    @classmethod
    def of_marks(cls, marks: Grid, states: int = 2) -> Self:
        """A board with a stone on each mark, and the exit on the first free cell."""
        row, col = divmod(int(marks.mask().argmin()), marks.cols)
        return cls(marks, exit=(row, col))

    def cleared(self) -> Self:
        return replace(self, stones=Grid.empty(self.rows, self.cols), body=())

    def randomly_filled(self, seed: int) -> Self:
        return self.with_stones(np.random.default_rng(seed).random((self.rows, self.cols), np.float32) < 0.22)

    def variant(self, noise: NDArray[np.uint32]) -> Self:
        """The board with one more stone, too far from the snake and the exit to shut either in."""
        stones = self.stones.mask()
        is_free = ~stones
        for row, col in (*self.body, self.exit):
            is_free[max(row - 2, 0) : row + 3, max(col - 2, 0) : col + 3] = False
        if not is_free.any():
            return self
        stones.flat[np.flatnonzero(is_free)[noise[is_free].argmax()]] = True
        return replace(self, stones=Grid.of(stones))

    def to_json(self) -> dict[str, Any]:
        return {
            "tail": self.tail.value,
            "exit": [self.exit[0] + 1, self.exit[1] + 1],
            "body": [[row + 1, col + 1] for row, col in self.body],
            "board": mask_lines(self.stones.mask(), ".#"),
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        body = fields.get("body")
        if not isinstance(body, list):
            raise GridwrightError(tr('"body" should be a list of [row, column] pairs.'))
        return cls(
            Grid.from_lines(json_lines(fields, "board"), "#", ".#"),
            tuple(json_cell(cell, "body") for cell in body),
            json_cell(fields.get("exit"), "exit"),
            json_choice(fields, "tail", Tail),
        )
