"""What the classic and the general search share: how the groups and the endings add up to bounds and an outcome.

Every solution for an ending is one *base* solution plus a mix of quiet patterns from each group. Groups share no
press, so each is minimised by itself, and both the presses and the lower bounds of the groups add up.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from ...core.budget import Budget, Limit, Progress
from ...core.grid import Cells
from ...core.outcome import Outcome
from .work import CHUNK_NS, BudgetSpent, Work, at_once


class BestOfGroup:
    """The fewest presses found so far for one group, and a lower bound on those of any solution."""

    def __init__(self, count: int, step: int) -> None:
        self.count = count
        self.fraction: float | None = None  # of its search, where that is known
        self._step = step  # any two solutions differ by a multiple of so many presses
        self._floor = self.rounded_up(0)

    @property
    def lower_bound(self) -> int:
        return min(self._floor, self.count)

    def rounded_up(self, floor: int) -> int:
        """The fewest presses that a solution can have, if it has at least so many."""
        return floor + (self.count - floor) % self._step

    def rule_out_below(self, floor: int) -> None:
        """Note that every wanted solution with fewer presses than this has been offered."""
        self._floor = max(self._floor, self.rounded_up(floor))


Best = TypeVar("Best", bound=BestOfGroup)


class Ending(ABC, Generic[Best]):
    """The totals over all groups, for one final position that meets the goal."""

    def __init__(self, count: int) -> None:
        self.count = count  # the presses of the best solution so far
        self.floor = 0  # a lower bound that needs no search
        self.best_per_group: list[Best] = []
        self._gap: int | None = None  # the most presses that the groups' searches may still save

    @property
    def lower_bound(self) -> int:
        return self.floor if self._gap is None else max(self.floor, self.count - self._gap)

    def open_groups(self, best_per_group: list[Best]) -> None:
        self.best_per_group = best_per_group
        self._gap = sum(best.count - best.lower_bound for best in best_per_group)

    def tracking(self, best: Best, search: Work[None]) -> Work[None]:
        """Run a group's search, and keep the totals up to date. Other searches may take turns with it."""
        assert self._gap is not None
        while True:
            count, gap = best.count, best.count - best.lower_bound
            try:
                effort = next(search)
            except StopIteration:
                return
            finally:
                self.count += best.count - count
                self._gap += best.count - best.lower_bound - gap
            yield effort

    @abstractmethod
    def solutions(self) -> Iterator[Work[Cells]]:
        """For each of the best solutions that are kept, the work that lists its presses row by row."""


OneEnding = TypeVar("OneEnding", bound=Ending)


class Search(ABC, Generic[OneEnding]):
    """A search for the fewest presses, which can say what it knows whenever it is stopped.

    With `most_ties` over 1 it also gathers that many optimal solutions for each group.
    """

    def __init__(self, budget: Budget, most_ties: int) -> None:
        self.endings: list[OneEnding] = []  # those that have a solution
        self._has_all_endings = False
        self._floor = 0  # a lower bound for all endings, found or not
        self._fraction: float | None = None
        self._budget, self._most_ties = budget, most_ties
        self._effort = 0

    @abstractmethod
    def count_solutions(self) -> Work[int]:
        """For a board that has some. It needs only the linear algebra, and no search."""

    @abstractmethod
    def run(self) -> Work[None]:
        """Search to the end. Raises `BudgetSpent` when the budget's memory or effort is used up."""

    @property
    def count(self) -> int:
        return min(ending.count for ending in self.endings)

    @property
    def lower_bound(self) -> int:
        if not self._has_all_endings:
            return self._floor
        return max(self._floor, min((ending.lower_bound for ending in self.endings), default=0))

    def best_endings(self) -> list[OneEnding]:
        return [ending for ending in self.endings if ending.count == self.count]

    def ties(self) -> Iterator[Work[Cells]]:
        for ending in self.best_endings():
            yield from ending.solutions()

    def progress(self) -> Progress:
        return Progress(self._fraction, self.lower_bound, self.count if self.endings else None)

    def outcome(self, stopped_by: Limit | None) -> Outcome:
        if self._has_all_endings and not self.endings:
            return Outcome.unsolvable()
        best = at_once(next(self.ties())) if self.endings else None
        if best is not None and len(best) == self.lower_bound:
            return Outcome.optimal(best)
        assert stopped_by
        return Outcome.undecided(self.lower_bound, best, stopped_by)

    def _counted(self, work: Work[None]) -> Work[None]:
        """Count the work's effort against the budget's. The linear algebra is never counted: it may be cached."""
        for effort in work:
            self._effort += effort or CHUNK_NS
            if self._effort > self._budget.effort:
                raise BudgetSpent(Limit.TIME)
            yield effort
