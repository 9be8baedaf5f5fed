"""Make a board harder under any rules, by pressing it and keeping what is proven no easier."""

import numpy as np

from ...core.budget import Budget, Progress
from ...core.maker import OnBetter
from ...core.outcome import Status
from ..puzzle import LightsPuzzle
from . import boards

_ROUNDS = 1500
_PROOF_SECONDS = 3


def climb(puzzle: LightsPuzzle, seed: int, budget: Budget, on_better: OnBetter | None = None) -> LightsPuzzle:
    """If none is proven harder, it is the board itself, or a solved one in place of an unsolvable one."""
    rng, places = np.random.default_rng(seed), np.flatnonzero(puzzle.pressable())
    first = puzzle.solve(budget.share(_PROOF_SECONDS))
    hardest = current = puzzle if first.status is not Status.UNSOLVABLE else boards.pressed(puzzle, 0 * puzzle.ending())
    most = moves = first.moves or 0
    stride, rounds = 1, min(_ROUNDS, 40 * len(places))
    for done in range(rounds):
        if budget.spent():
            break
        times = np.zeros((puzzle.rows, puzzle.cols), np.int64)
        np.add.at(times.ravel(), rng.choice(places, stride), -1)
        # Where a board has one solution, the hardest presses every cell as often as can be.
        tried = (
            current.pressed(times)
            if done
            else boards.pressed(puzzle, np.full(times.shape, puzzle.rules.states - 1, np.uint8))
        )
        outcome = tried.solve(budget.share(_PROOF_SECONDS))
        count = outcome.count
        stride = min(2 * stride, len(places)) if count >= moves + stride else int(rng.integers(1, 4))
        if count >= moves - (rng.random() < 0.1 * (1 - done / rounds)) and count >= 0:
            current, moves = tried, count
        if count > most:
            hardest, most = tried, count
            if on_better:
                on_better(hardest, most)
        budget.report(Progress(done / rounds, best=most))
    return hardest
