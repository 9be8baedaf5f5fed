"""The fewest presses that solve a board."""

from collections.abc import Callable

from ...core.budget import Budget, Progress
from ...core.outcome import Outcome
from .problem import Problem
from .small import solve_small
from .work import BudgetSpent, Work, finish


def solve(problem: Problem, budget: Budget) -> Outcome:
    """The solution lists its presses row by row."""
    if not budget.spent() and (outcome := solve_small(problem)):
        return outcome
    from .press_search import PressSearch

    search = PressSearch(problem, budget.memory)
    try:
        finish(_reporting(search.run(), search.progress, budget) if budget.on_progress else search.run(), budget)
    except BudgetSpent as stop:
        return search.outcome(stop.limit)
    return search.outcome(None)


def _reporting(work: Work[None], progress: Callable[[], Progress], budget: Budget) -> Work[None]:
    for _ in work:
        budget.report(progress())
        yield
