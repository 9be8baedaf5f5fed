"""The fewest presses that solve a board."""

from ..budget import Budget
from ..outcome import Outcome
from .fewest import Fewest
from .puzzle import LightsPuzzle
from .work import Stopped, finish


def solve(puzzle: LightsPuzzle, budget: Budget) -> Outcome:
    """The solution lists its presses row by row."""
    fewest = Fewest(puzzle, budget.memory)
    try:
        finish(fewest.run(budget.report), budget)
    except Stopped as stop:
        return fewest.outcome(stop.limit)
    return fewest.outcome(None)
