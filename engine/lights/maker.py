"""What the lights make for the generator and the checker."""

from collections.abc import Iterator
from random import Random
from typing import cast

from ..budget import Budget
from ..grid import Grid
from ..maker import Difficulty, Maker, OnBetter, Size
from ..puzzle import Entry, Puzzle
from . import generate, shrink
from .limits import LightsLimits
from .puzzle import Goal, LightsPuzzle

_SHAPES_WITH_CHOICES = [(2, 3), (3, 2), (3, 5), (5, 3), (4, 9), (11, 7)]  # each has several solutions, unlike most


class LightsMaker(Maker):
    limits_type = LightsLimits

    def __init__(self, limits: LightsLimits) -> None:
        super().__init__(limits)
        self._rules = limits

    def _blank(self, rows: int, cols: int) -> LightsPuzzle:
        return LightsPuzzle(Grid.empty(rows, cols), goal=self._rules.goal or Goal.OFF)

    def _largest(self) -> LightsPuzzle:
        return self._blank(*self.shapes()[-1])

    def shapes(self) -> list[tuple[int, int]]:
        return [(rows, cols) for rows, cols in super().shapes() if rows == cols or not self._rules.square]

    def traps(self) -> Iterator[Entry]:
        return self.fitting(generate.traps(self._largest()))

    def edge_cases(self, rng: Random, budget: Budget) -> Iterator[Entry]:
        for rows, cols in self.shapes():
            is_corner = rows in (self.rows[0], self.rows[-1]) and cols in (self.cols[0], self.cols[-1])
            if rows == cols or is_corner or (rows, cols) in _SHAPES_WITH_CHOICES:
                yield from self.fitting(generate.edges_of_size(self._blank(rows, cols), rng, budget))
        yield from self.fitting(generate.few_presses(self._largest(), rng, budget))

    def random_case(self, rng: Random) -> Puzzle:
        rows, cols = self.random_sides(rng)
        return generate.random_board(self._blank(rows, rows if self._rules.square else cols), rng)

    def size(self, puzzle: Puzzle) -> Size:
        return shrink.size(cast(LightsPuzzle, puzzle))

    def tiny(self) -> Iterator[Puzzle]:
        return shrink.tiny(self._blank(*shape) for shape in self.shapes())

    def _cuts(self, puzzle: Puzzle, rng: Random, gambles: int) -> Iterator[Puzzle]:
        smaller = [self._blank(r, c) for r, c in self.shapes() if r <= puzzle.rows and c <= puzzle.cols]
        return shrink.simpler(cast(LightsPuzzle, puzzle), smaller, rng, gambles)

    def playable(self, difficulty: Difficulty, rng: Random, budget: Budget) -> tuple[Puzzle, int] | None:
        return generate.level(self._largest(), difficulty, rng, budget)

    def scrambled(self, puzzle: Puzzle, rng: Random, budget: Budget) -> Puzzle:
        return generate.scrambled(cast(LightsPuzzle, puzzle), rng)

    def harden(self, puzzle: Puzzle, rng: Random, budget: Budget, on_better: OnBetter | None) -> Puzzle:
        from .harden import harden

        return harden(cast(LightsPuzzle, puzzle), rng.getrandbits(31), budget, on_better)
