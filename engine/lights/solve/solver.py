"""The fewest presses that solve a board."""

from ...core.budget import Budget
from ...core.outcome import Outcome
from .press_search import PressSearch
from .problem import Problem
from .work import BudgetSpent, Work, finish


def solve(problem: Problem, budget: Budget) -> Outcome:
    """The solution lists its presses row by row."""
    search = PressSearch(problem, budget.memory)
    try:
        finish(_reporting(search, budget) if budget.on_progress else search.run(), budget)
    except BudgetSpent as stop:
        return search.outcome(stop.limit)
    return search.outcome(None)


def _reporting(search: PressSearch, budget: Budget) -> Work[None]:
    for _ in search.run():
        budget.report(search.progress())
        yield
