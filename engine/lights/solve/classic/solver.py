"""The classic solver's entry. All that loads a kernel is imported when it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ....core.budget import Budget
from ....core.grid import Cell, Codes, Mask
from ....core.outcome import UNDECIDED, UNSOLVABLE, Effects, Outcome
from ..interface import Solver
from ..work import BudgetSpent, finish
from .geometry import Geometry, too_many_holes
from .small import solve_small

if TYPE_CHECKING:
    from .search import ClassicSearch


class ClassicSolver(Solver):
    @property
    def geometry(self) -> Geometry:
        return Geometry(self.query.holes, self.query.wrapped)

    @cached_property
    def wrongs(self) -> list[Mask]:
        """For each ending that will do, the cells that must flip."""
        wrong = self.query.need.view(np.bool_)
        return [wrong, wrong ^ self.query.lights] if self.query.any_ending else [wrong]

    def refusal(self) -> str | None:
        return too_many_holes(self.geometry)

    def search(self, budget: Budget, most_ties: int = 1) -> "ClassicSearch":
        from .search import ClassicSearch

        return ClassicSearch(self.geometry, self.wrongs, budget, most_ties)

    def solve(self, budget: Budget) -> Outcome:
        return (not budget.spent() and solve_small(self.geometry, self.wrongs)) or super().solve(budget)

    def least_optimum(self, budget: Budget) -> Outcome:
        """Of the solutions with the fewest presses, the least when its grid of 0 and 1 is read row by row.

        It is undecided until the tie is broken, even if the count is proven.
        """
        from .search import least_optimum

        return least_optimum(self.geometry, self.wrongs, budget)

    def impossibility_proof(self, budget: Budget) -> Codes | None:
        from .proof import odd_pattern

        pattern = odd_pattern(self.geometry, self.wrongs[0], budget)
        return None if pattern is None else pattern.view(np.uint8)

    def effects(self, budget: Budget) -> Effects | None:
        """Only the flips that leave the board solvable need a search, and none does if it has just one solution."""
        from .factoring import factoring_of
        from .proof import solvable_flips

        try:
            factoring = finish(factoring_of(self.geometry, budget.memory), budget)
            groups = finish(factoring.groups(budget.memory), budget)
        except BudgetSpent:
            return None

        def count_only_solution(cell: Cell, budget: Budget) -> int:
            wrongs = self.with_light_raised(cell).wrongs
            try:
                solutions = [finish(factoring.presses_for(factoring.turn(wrong)), budget) for wrong in wrongs]
            except BudgetSpent:
                return UNDECIDED
            return min(int(presses.sum()) for presses in solutions if presses is not None)

        counts = self._pending_counts()
        solvable = factoring.turn(solvable_flips(groups, factoring.turn(self.wrongs[0])))
        counts[self.query.lights & ~solvable] = UNSOLVABLE
        return Effects(counts, self._count_raised if groups else count_only_solution)
