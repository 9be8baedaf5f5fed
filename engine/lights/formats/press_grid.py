"""The answer of the judges that want to see the presses."""

from dataclasses import dataclass
from typing import cast

from ...core.budget import Budget
from ...core.grid import Grid
from ...core.outcome import Outcome, Status
from ...core.puzzle import Puzzle
from ...text.answers import EachOutcome
from ..puzzle import LightsPuzzle
from .grids import grid_text


@dataclass(frozen=True)
class PressGrid(EachOutcome):
    """The fewest presses as a grid. Of several, the one that is least when read row by row."""

    title: str = ""

    def solve(self, puzzle: Puzzle, budget: Budget) -> Outcome:
        from ..solve.optima import least_optimum

        return least_optimum(cast(LightsPuzzle, puzzle).problem(), budget)

    def heading(self, number: int) -> str:
        return self.title.format(number=number)

    def spell(self, puzzle: Puzzle, outcome: Outcome) -> str | None:
        if outcome.status is Status.UNSOLVABLE:
            return "IMPOSSIBLE\n"
        if outcome.status is Status.UNDECIDED or outcome.solution is None:
            return None
        presses = Grid.empty(puzzle.rows, puzzle.cols).with_cells(outcome.solution, True)
        return grid_text(presses.mask(), "01", spaced=True)
