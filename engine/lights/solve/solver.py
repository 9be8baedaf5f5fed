"""The fewest presses that solve a board."""

from collections.abc import Callable
from typing import Protocol

from ...core.budget import Budget, Limit, Progress
from ...core.outcome import Outcome
from .query import AnyQuery, Query
from .small import solve_small
from .work import BudgetSpent, Work, finish


def solve(query: Query, budget: Budget) -> Outcome:
    """The solution lists its presses row by row."""
    if not budget.spent() and (outcome := solve_small(query)):
        return outcome
    from .press_search import PressSearch

    return _run(PressSearch(query, budget.memory), budget)


def solve_any(query: AnyQuery, budget: Budget) -> Outcome:
    from .modular.search import AnySearch

    return _run(AnySearch(query, budget.memory), budget)


class _Search(Protocol):
    def run(self) -> Work[None]: ...
    def progress(self) -> Progress: ...
    def outcome(self, stopped_by: Limit | None) -> Outcome: ...


def _run(search: _Search, budget: Budget) -> Outcome:
    try:
        finish(_reporting(search.run(), search.progress, budget) if budget.on_progress else search.run(), budget)
    except BudgetSpent as stop:
        return search.outcome(stop.limit)
    return search.outcome(None)


def _reporting(work: Work[None], progress: Callable[[], Progress], budget: Budget) -> Work[None]:
    for _ in work:
        budget.report(progress())
        yield
