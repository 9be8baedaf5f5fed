"""What the lights make for the generator and the checker."""

import contextlib
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import cast

from ...core.budget import Budget
from ...core.grid import Grid
from ...core.maker import HARDEST, Aim, Complexity, Difficulty, Maker, OnBetter
from ...core.messages import GridwrightError, tr
from ...core.puzzle import Entry, Puzzle
from ..limits import GraphLimits, LightsLimits
from ..puzzle import LightsPuzzle
from ..rules import CLASSIC, Goal, Shape
from ..shapes import as_hexagon, as_rectangle, hexagon_side
from . import boards

_RANDOM_TRIES = 1000
_SIZES_WITH_CHOICES = [(2, 3), (3, 2), (3, 5), (5, 3), (4, 9), (11, 7)]  # each has several solutions, unlike most


def _resized(model: LightsPuzzle, rows: int, cols: int) -> LightsPuzzle:
    """The model at another size. A large hexagon stays one where the size allows, and else becomes a rectangle."""
    if model.rules.shape is not Shape.HEXAGONS or not hexagon_side(model):
        return model.resized(rows, cols)
    is_hexagon = rows == cols and rows % 2
    return as_hexagon(model, (rows + 1) // 2) if is_hexagon else as_rectangle(model).resized(rows, cols)


class LightsMaker(Maker):
    limits_type = LightsLimits

    def __init__(self, limits: LightsLimits, model: LightsPuzzle | None = None) -> None:
        super().__init__(limits)
        if isinstance(limits, GraphLimits):
            raise GridwrightError(tr("Puzzles cannot be made in this format, which holds wires and no states."))
        self._rules = limits
        self._models = [model] if model else [cast(LightsPuzzle, each) for each in limits.models]
        self._keeps_sizes = bool(limits.models) and not limits.any_size

    def fits(self, puzzle: Puzzle) -> bool:
        """A board with no light is no test, though an own format can hold it."""
        return super().fits(puzzle) and (not self._rules.models or bool(cast(LightsPuzzle, puzzle).lights().any()))

    def like(self, puzzle: Puzzle) -> Maker:
        return LightsMaker(self._rules, cast(LightsPuzzle, puzzle))

    def _blanks(self, rows: int, cols: int) -> list[LightsPuzzle]:
        """A board of this size for each set of rules that can have it."""
        if not self._models:
            return [LightsPuzzle(Grid.empty(rows, cols), goal=self._rules.goal or Goal.OFF, rules=self._rules.rules)]
        if not self._rules.models:
            return [self._models[0].resized(rows, cols)]
        blanks = []
        for model in self._models:
            with contextlib.suppress(GridwrightError):  # as for a ring of two rows
                if not self._keeps_sizes or (model.rows, model.cols) == (rows, cols):
                    resized = _resized(model, rows, cols)
                    blanks.append(boards.with_wrong(resized, boards.marked(resized, [])))
        return list(filter(self.fits, dict.fromkeys(blanks)))

    def _largest(self) -> list[LightsPuzzle]:
        for size in reversed(self.sizes()):
            if blanks := self._blanks(*size):
                return blanks
        raise GridwrightError(tr("No board within these limits has the problem's rules."))

    def sizes(self) -> list[tuple[int, int]]:
        sizes = [(rows, cols) for rows, cols in super().sizes() if rows == cols or not self._rules.square]
        drawn = {(model.rows, model.cols) for model in self._models}
        return [size for size in sizes if size in drawn] if self._keeps_sizes else sizes

    def traps(self) -> Iterator[Entry]:
        return self.fitting(trap for blank in self._largest() for trap in boards.traps(blank))

    def edge_cases(self, rng: Random, budget: Budget) -> Iterator[Entry]:
        turns, takes_every_size = count(), self._keeps_sizes or (self._rules.models and self.rows[-1] == 1)
        for rows, cols in self.sizes():
            is_corner = rows in (self.rows[0], self.rows[-1]) and cols in (self.cols[0], self.cols[-1])
            if rows == cols or is_corner or (rows, cols) in _SIZES_WITH_CHOICES or takes_every_size:
                blanks = self._blanks(rows, cols)
                for blank in blanks if self._keeps_sizes or not blanks else [blanks[next(turns) % len(blanks)]]:
                    yield from self.fitting(boards.cases_of_size(blank, rng, budget))
        yield from self.fitting(boards.few_presses(self._largest()[0], rng, budget))

    def heaviest(self, rng: Random) -> Iterator[Entry]:
        blanks = filter(self.fits, self._models) if self._keeps_sizes else self._largest()
        blank = max(blanks, key=lambda each: (int(each.pressable().sum()), each.rules.states), default=None)
        return self.fitting(boards.heaviest(blank, rng) if blank else ())

    def random_case(self, rng: Random) -> Puzzle:
        rows, cols = rng.choice(self.sizes()) if self._keeps_sizes and self.sizes() else self.random_sides(rng)
        blank, *others = self._blanks(rows, rows if self._rules.square else cols) or self._largest()
        if self._rules.models:
            blank = rng.choice([blank, *others])
            for change in boards.REDRAWINGS:  # each is kept only where the cases may differ in it
                blank = changed if rng.random() < 0.6 and self.fits(changed := change(blank, rng)) else blank
        if found := next(filter(self.fits, (boards.random_board(blank, rng) for _ in range(_RANDOM_TRIES))), None):
            return found
        raise GridwrightError(tr("No board within these limits has the problem's rules."))

    def complexity(self, puzzle: Puzzle) -> Complexity:
        return boards.complexity(cast(LightsPuzzle, puzzle))

    def tiny(self) -> Iterator[Puzzle]:
        return filter(self.fits, boards.tiny(blank for size in self.sizes() for blank in self._blanks(*size)))

    def _cuts(self, puzzle: Puzzle, rng: Random, random_tries: int) -> Iterator[Puzzle]:
        maker = LightsMaker(self._rules, cast(LightsPuzzle, puzzle)) if self._rules.models else self
        sizes = ((rows, cols) for rows, cols in maker.sizes() if rows <= puzzle.rows and cols <= puzzle.cols)
        smaller = [blank for size in sizes for blank in maker._blanks(*size)]
        return boards.simpler(cast(LightsPuzzle, puzzle), smaller, rng, random_tries)

    def playable(self, difficulty: Difficulty, rng: Random, budget: Budget) -> tuple[Puzzle, int] | None:
        return boards.level(self._largest()[0], difficulty, rng, budget)

    def scrambled(self, puzzle: Puzzle, rng: Random, budget: Budget) -> Puzzle:
        return boards.scrambled(cast(LightsPuzzle, puzzle), rng)

    def harden(
        self, puzzle: Puzzle, rng: Random, budget: Budget, on_better: OnBetter | None, aim: Aim = HARDEST
    ) -> Puzzle:
        from .harden import climb, harden

        puzzle = cast(LightsPuzzle, puzzle)
        return (harden if puzzle.rules is CLASSIC else climb)(puzzle, rng.getrandbits(31), budget, on_better, aim.moves)
