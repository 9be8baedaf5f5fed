"""The fewest presses that solve a board."""

from ..budget import Budget
from ..outcome import Outcome
from .fewest import Fewest
from .puzzle import LightsPuzzle
from .work import Stopped, Work, finish


def solve(puzzle: LightsPuzzle, budget: Budget) -> Outcome:
    """The solution lists its presses row by row."""
    fewest = Fewest(puzzle, budget.memory)
    try:
        finish(_reporting(fewest, budget) if budget.on_progress else fewest.run(), budget)
    except Stopped as stop:
        return fewest.outcome(stop.limit)
    return fewest.outcome(None)


def _reporting(fewest: Fewest, budget: Budget) -> Work[None]:
    for _ in fewest.run():
        budget.report(fewest.progress())
        yield
