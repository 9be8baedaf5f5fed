"""Take away the stones that the answer does not depend on."""

from dataclasses import replace

from ...core.budget import Budget, Progress
from ...core.grid import Grid, Mask
from ...core.messages import GridwrightError, tr
from ...core.outcome import UNDECIDED
from ..puzzle import SnakePuzzle

_SECONDS_A_TRIAL = 1


def without_idle_stones(puzzle: SnakePuzzle, area: Mask, budget: Budget) -> SnakePuzzle:
    """A batch of stones goes if the answer is proven the same without it; else each half is tried.

    Fewer stones never make a route longer, so a stone that was needed when it was tried stays needed.
    """
    answer = puzzle.solve(budget.share()).count
    if answer == UNDECIDED:
        raise GridwrightError(tr("This needs a proven answer first."))
    stones = Grid.of(puzzle.stones.mask() & area).cells()
    batches, decided = [stones] if len(stones) else [], 0
    while batches and not budget.cancelled:
        batch = batches.pop()
        trial = replace(puzzle, stones=puzzle.stones.with_cells(batch, False))
        if trial.solve(budget.share(_SECONDS_A_TRIAL)).count == answer:
            puzzle = trial
        elif len(batch) > 1:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
            continue
        decided += len(batch)
        budget.report(Progress(decided / len(stones)))
    return puzzle
