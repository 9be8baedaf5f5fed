"""What both solvers of lights are asked, and what they answer. `LightsPuzzle.solver` chooses between them."""

import contextlib
import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget
from ...core.grid import Cell, Cells, Codes, Grid, Mask
from ...core.outcome import FIXED, PENDING, Effects, Outcome, Status
from .search import Search
from .work import BudgetSpent, Work, finish, require_memory


class Links(NamedTuple):
    """Each press paired with each light that it changes. Cells are numbered row by row."""

    presses: NDArray[np.int32]
    lights: NDArray[np.int32]
    steps: Codes  # what the press adds to the light, from 1 to the highest state


class Query(NamedTuple):
    """A board as plain data."""

    states: int
    holes: Grid
    wrapped: bool
    lights: Mask
    need: Codes  # what each light must gain, modulo the states
    any_ending: bool  # all lights may also gain the same amount more


@dataclass(frozen=True, eq=False)
class Optima:
    solutions: int  # how many the board has, for all endings together; 0 if that is not known
    optima: list[Cells]
    complete: bool  # these are all the solutions with the fewest presses


@dataclass(frozen=True, eq=False)
class Solver(ABC):
    """Answers all questions about one board. Making one does no work, and loads no kernel."""

    query: Query

    @abstractmethod
    def search(self, budget: Budget, most_ties: int = 1) -> Search: ...

    @abstractmethod
    def impossibility_proof(self, budget: Budget) -> Codes | None:
        """A weight for each light, such that no press changes the weighted sum, which differs from the goal's.

        None if the board has a solution, or if the budget ends first.
        """

    def refusal(self) -> str | None:
        """Why the board is beyond this solver, if it is."""
        return None

    def solve(self, budget: Budget) -> Outcome:
        """The solution lists its presses row by row, each as often as it is made."""
        search = self.search(budget)
        try:
            finish(_run_with_progress(search, budget) if budget.on_progress else search.run(), budget)
        except BudgetSpent as stop:
            return search.outcome(stop.limit)
        return search.outcome(None)

    def optima(self, outcome: Outcome, budget: Budget, most: int = 200) -> Optima:
        """Up to `most` optimal solutions, the outcome's own first. One that is not proven is listed alone."""
        if outcome.solution is None:
            return Optima(0, [], outcome.status is Status.UNSOLVABLE)
        search = self.search(budget, most + 1)
        solutions, optima, complete = 0, [outcome.solution], False
        with contextlib.suppress(BudgetSpent):
            # The solve has just done this work in time, and the count must not depend on the clock.
            solutions = finish(search.count_solutions(), budget.share(math.inf))
            if outcome.status is Status.OPTIMAL:
                complete = solutions == 1 or finish(_add_ties(search, optima, most, budget.memory), budget)
        return Optima(solutions, optima, complete)

    def effects(self, budget: Budget) -> Effects | None:
        """The answer with any one light raised by one state. None if the budget ends first."""
        return Effects(self._pending_counts(), self._count_raised)

    def _pending_counts(self) -> NDArray[np.int32]:
        return np.where(self.query.lights, np.int32(PENDING), np.int32(FIXED))

    def _count_raised(self, cell: Cell, budget: Budget) -> int:
        return self.with_light_raised(cell).solve(budget).count

    def with_light_raised(self, cell: Cell) -> Self:
        need = self.query.need.copy()
        need[cell] = (int(need[cell]) - 1) % self.query.states
        return replace(self, query=self.query._replace(need=need))


def _run_with_progress(search: Search, budget: Budget) -> Work[None]:
    for _ in search.run():
        budget.report(search.progress())
        yield


def _add_ties(search: Search, optima: list[Cells], most: int, memory: int) -> Work[bool]:
    """Add the other optimal solutions to the list, and return whether all of them fitted."""
    yield from search.run()
    for tie in search.ties():
        cells = yield from tie
        if not np.array_equal(cells, optima[0]):
            if len(optima) >= most:
                return False
            require_memory((len(optima) + 1) * cells.nbytes, memory // 4)
            optima.append(cells)
        yield
    return True
