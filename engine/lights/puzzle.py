"""The board of lights and its rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ..core.budget import Budget
from ..core.effects import Effects
from ..core.grid import HOLE_CODE, MARK_CODE, Cell, Cells, Codes, Grid, Mask, Symmetry, cell_array, mask_lines
from ..core.messages import GridwrightError, spell_cell, tr
from ..core.outcome import Outcome, Reason
from ..core.puzzle import Pieces, Puzzle, json_choice, json_lines
from .reasons import odd_count_reason
from .rules import Edges, Goal
from .solve.problem import Geometry, Problem, too_many_holes

_LETTERS = "01_"  # dark, lit, hole


@dataclass(frozen=True, init=False)
class LightsPuzzle(Puzzle):
    """A move is the cell to press. A hole is never lit, pressed or flipped."""

    kind = "lights"

    lit: Grid
    holes: Grid
    goal: Goal
    edges: Edges

    def __init__(self, lit: Grid, holes: Grid | None = None, goal: Goal = Goal.OFF, edges: Edges = Edges.FLAT) -> None:
        if holes is None:
            holes = Grid.empty(lit.rows, lit.cols)
        elif (holes.rows, holes.cols) != (lit.rows, lit.cols):
            raise GridwrightError(tr("The lights and the holes are on boards of different sizes."))
        elif (np.frombuffer(lit.bits, np.uint8) & np.frombuffer(holes.bits, np.uint8)).any():
            cell = np.argwhere(lit.mask() & holes.mask())[0]
            raise GridwrightError(tr("The hole at {cell} cannot be lit.", cell=spell_cell(tuple(cell))))
        vars(self).update(lit=lit, holes=holes, goal=Goal(goal), edges=Edges(edges))

    @property
    def rows(self) -> int:
        return self.lit.rows

    @property
    def cols(self) -> int:
        return self.lit.cols

    def refusal(self) -> str | None:
        return too_many_holes(self.geometry)

    def is_solved(self) -> bool:
        lit = self.lit.count()
        all_on = lit == self.rows * self.cols - self.holes.count()
        return (lit == 0 and self.goal is not Goal.ON) or (all_on and self.goal is not Goal.OFF)

    def wrong_cells(self) -> list[Mask]:
        """For each colour that the goal allows, dark first, the cells that must flip. Holes alone have one colour."""
        lit = self.lit.mask()
        if self.goal is Goal.OFF:
            return [lit]
        cells = ~self.holes.mask()
        return [lit, lit ^ cells] if self.goal is Goal.EITHER and cells.any() else [lit ^ cells]

    def flips(self, presses: Mask) -> Mask:
        """The cells that change when each of these is pressed once."""
        flipped = presses.copy()
        for source, target in ((presses, flipped), (presses.T, flipped.T)):
            target[1:] ^= source[:-1]
            target[:-1] ^= source[1:]
            # On a side of 1 or 2, wrapping finds no neighbour that is not counted already.
            if self.edges is Edges.WRAPPED and len(source) > 2:
                target[0] ^= source[-1]
                target[-1] ^= source[0]
        return flipped & ~self.holes.mask()

    def after(self, moves: Iterable[Cell] | Cells) -> Self:
        cells = cell_array(moves)
        outside = ((cells < 0) | (cells >= (self.rows, self.cols))).any(axis=1)
        if outside.any():
            raise GridwrightError(tr("{cell} is off the board.", cell=spell_cell(tuple(cells[outside][0]))))
        in_hole = self.holes.at(cells)
        if in_hole.any():
            raise GridwrightError(
                tr("The hole at {cell} cannot be pressed.", cell=spell_cell(tuple(cells[in_hole][0])))
            )
        times = np.zeros(self.rows * self.cols, np.uint8)
        np.add.at(times, cells[:, 0] * self.cols + cells[:, 1], np.uint8(1))
        presses = (times & 1).view(np.bool_).reshape(self.rows, self.cols)
        return replace(self, lit=Grid.of(self.lit.mask() ^ self.flips(presses)))

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.holes, self.edges is Edges.WRAPPED)

    def problem(self) -> Problem:
        return Problem(self.geometry, self.wrong_cells())

    def _solve(self, budget: Budget) -> Outcome:
        from .solve.solver import solve

        return solve(self.problem(), budget)

    def explain(self, budget: Budget) -> Reason | None:
        from .solve.proof import odd_pattern

        lit = self.lit.mask()
        pattern = odd_pattern(self.geometry, lit, budget)
        return None if pattern is None else odd_count_reason(pattern, lit, self.goal)

    def spell_solution(self, solution: Cells) -> list[list[int]]:
        return (solution + 1).tolist()

    def resized(self, rows: int, cols: int) -> Self:
        return replace(self, lit=self.lit.resized(rows, cols), holes=self.holes.resized(rows, cols))

    def transformed(self, symmetry: Symmetry) -> Self:
        return replace(self, lit=self.lit.transformed(symmetry), holes=self.holes.transformed(symmetry))

    def with_lit(self, lit: Mask) -> Self:
        """These lights on, but for any in a hole."""
        return replace(self, lit=Grid.of(lit & ~self.holes.mask()))

    def codes(self) -> Codes:
        return self.lit.mask().view(np.uint8) + self.holes.mask() * np.uint8(HOLE_CODE)

    def rebuilt(self, codes: Codes, pieces: Pieces) -> Self:
        return replace(self, lit=Grid.of(codes == MARK_CODE), holes=Grid.of(codes == HOLE_CODE))

    def effects(self, outcome: Outcome, budget: Budget) -> Effects | None:
        from .solve.effects import effects

        return effects(self.problem(), budget)

    @classmethod
    def of_marks(cls, marks: Grid) -> Self:
        return cls(marks)

    def cleared(self) -> Self:
        empty = Grid.empty(self.rows, self.cols)
        return replace(self, lit=empty, holes=empty)

    def inverted(self) -> Self:
        return self.with_lit(~self.lit.mask())

    def randomly_filled(self, seed: int) -> Self:
        return self.with_lit(np.random.default_rng(seed).integers(0, 2, (self.rows, self.cols), np.bool_))

    def to_json(self) -> dict[str, Any]:
        return {"goal": self.goal.value, "edges": self.edges.value, "board": mask_lines(self.codes(), _LETTERS)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        lines = json_lines(fields, "board")
        return cls(
            Grid.from_lines(lines, "1", _LETTERS),
            Grid.from_lines(lines, "_", _LETTERS),
            json_choice(fields, "goal", Goal),
            json_choice(fields, "edges", Edges),
        )
