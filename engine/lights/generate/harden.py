"""Making a board harder: by annealing under the classic rules, and by hill climbing under any others."""

import contextlib
import itertools
import math
from typing import NamedTuple

import numpy as np

from ...core.budget import Budget, Progress
from ...core.grid import Cells, Mask, cell_array
from ...core.maker import HARDEST, OnBetter, solve_repeatably
from ...core.messages import GridwrightError, tr
from ...core.outcome import Status
from ..puzzle import LightsPuzzle
from ..rules import Goal
from ..solve.classic.factoring import Factoring, factoring_of
from ..solve.classic.solver import ClassicSolver
from ..solve.work import BudgetSpent, Work, chunks, finish
from . import boards

_ROUNDS = 3000
_CELL_ROUNDS = 30_000_000  # large boards get fewer rounds
_TIES = 8
_HOTTEST = 0.35
_LEAST_SECONDS = 1.0  # to learn whether the given board is solvable, without which there is nothing to return
_CLIMBING_ROUNDS = 1500
_PROOF_SECONDS = 3  # of effort, and not by the clock, so that a seed always gives the same board


class _Rated(NamedTuple):
    puzzle: LightsPuzzle
    presses: int
    optima: list[Mask]  # none if the proof took too long

    @property
    def merit(self) -> float:
        """The presses, less a little for ties: a board with fewer ties is nearer to a higher optimum."""
        return self.presses - math.log(len(self.optima), 2 * _TIES)


def harden(
    puzzle: LightsPuzzle, seed: int, budget: Budget, on_better: OnBetter | None = None, aim: int = HARDEST.moves
) -> LightsPuzzle:
    """The hardest board found of this shape and these rules, with at most `aim` presses.

    Every candidate is made by pressing, so it is solvable.
    If none is proven harder, it is the board itself, or a solved one in place of an unsolvable one.
    """
    budget.start()
    annealer = _Annealer(puzzle, np.random.default_rng(seed), budget, on_better, aim)
    first_look = budget.share(max(budget.seconds, _LEAST_SECONDS))
    try:
        factoring = finish(factoring_of(ClassicSolver(puzzle.query()).geometry, budget.memory), first_look)
        if finish(factoring.presses_for(factoring.turn(puzzle.lit.mask())), first_look) is not None:
            annealer.hardest = puzzle
    except BudgetSpent:
        raise GridwrightError(tr("The search stopped before it had found a solvable board.")) from None
    with contextlib.suppress(BudgetSpent):
        finish(annealer.run(factoring), budget)
    return annealer.hardest


def _eased(puzzle: LightsPuzzle, optimum: Cells, presses: int, rng: np.random.Generator) -> LightsPuzzle:
    """The board that needs exactly this many presses of its optimal solution, since the others are made already."""
    return puzzle.after(rng.permutation(optimum)[presses:])


class _Annealer:
    def __init__(
        self, puzzle: LightsPuzzle, rng: np.random.Generator, budget: Budget, on_better: OnBetter | None, aim: int
    ) -> None:
        self._aim = aim
        self._puzzle, self._rng, self._budget, self._on_better = puzzle, rng, budget, on_better
        self._cells = ~puzzle.holes.mask()
        self._solved = puzzle.with_lit(self._cells & (puzzle.goal is Goal.ON))
        self.hardest, self._to_beat = self._solved, 0

    def run(self, factoring: Factoring) -> Work[None]:
        current = yield from self._rate(self.hardest)
        self._to_beat = current.presses
        balanced = yield from self._try(self._solved, (yield from self._balanced_presses(factoring)))
        if balanced.optima and balanced.presses > current.presses:
            current = balanced
        if current.optima and (factoring.nullity or self._puzzle.goal is Goal.EITHER) and self._cells.any():
            yield from self._anneal(current)

    def _anneal(self, current: _Rated) -> Work[None]:
        rounds, stride = min(_ROUNDS, max(20, _CELL_ROUNDS // self._cells.size), 40 * self._cells.size), 1
        for done in range(rounds):
            if self._to_beat >= self._aim:
                break
            rated = yield from self._try(current.puzzle, self._extra_presses(current, stride))
            stride = 2 * stride if rated.optima and rated.presses >= current.presses + stride else max(1, stride // 2)
            allowed_loss = _HOTTEST * (1 - done / rounds) * self._rng.exponential()
            if rated.optima and rated.merit >= current.merit - allowed_loss:
                current = rated
            self._budget.report(Progress(done / rounds, best=self._to_beat))

    def _extra_presses(self, current: _Rated, count: int) -> Mask:
        """Of a few random cells, those that the fewest optimal solutions press: each lengthens all the others."""
        places = self._rng.choice(np.flatnonzero(self._cells), count * int(self._rng.integers(1, 16)))
        uses = np.sum([optimum.ravel()[places] for optimum in current.optima], axis=0, dtype=np.uint8)
        presses = np.zeros_like(self._cells)
        presses.ravel()[places[np.argsort(uses, kind="stable")[:count]]] = True
        return presses

    def _balanced_presses(self, factoring: Factoring) -> Work[Mask]:
        """Every cell that no mix can spare, and half of each set of cells that all mixes flip together.

        No mix then saves much. Under the goal "either", changing colour counts as one more pattern.
        """
        cells = factoring.turn(self._cells)
        labels = np.zeros(cells.size, np.uint64)
        if self._puzzle.goal is Goal.EITHER and (swap := (yield from factoring.presses_for(cells))) is not None:
            labels += swap.ravel()
        for group in (yield from factoring.groups(self._budget.memory)):
            factors = self._rng.integers(1 << 63, size=group.words, dtype=np.uint64) | np.uint64(1)
            for part in chunks(len(group.cells), cost=16 + 4 * group.words):
                signatures = group.signatures[part]
                labels[group.cells[part]] += (signatures ^ signatures >> np.uint64(31)) @ factors
                yield
        presses = cells.copy()
        for part in chunks(cells.size, cost=40):
            loose = part.start + self._rng.permutation(np.flatnonzero(labels[part]))
            presses.ravel()[loose[np.argsort(labels[loose], kind="stable")[::2]]] = False
            yield
        return factoring.turn(presses)

    def _try(self, start: LightsPuzzle, presses: Mask) -> Work[_Rated]:
        rated = yield from self._rate(start.with_lit(start.lit.mask() ^ start.flips(presses)))
        if rated.optima and min(rated.presses, self._aim) > self._to_beat:
            self.hardest, self._to_beat = rated.puzzle, min(rated.presses, self._aim)
            if rated.presses > self._aim:
                self.hardest = _eased(rated.puzzle, cell_array(np.argwhere(rated.optima[0])), self._aim, self._rng)
            if self._on_better:
                self._on_better(self.hardest, self._to_beat)
        return rated

    def _rate(self, puzzle: LightsPuzzle) -> Work[_Rated]:
        search = ClassicSolver(puzzle.query()).search(self._budget.share(effort=_PROOF_SECONDS * 1e9), _TIES)
        with contextlib.suppress(BudgetSpent):
            yield from search.run()
        optima = []
        if search.lower_bound == search.count:
            for tie in itertools.islice((tie for ending in search.best_endings() for tie in ending.masks()), _TIES):
                optima.append((yield from tie))
        return _Rated(puzzle, search.count, optima)


def climb(
    puzzle: LightsPuzzle, seed: int, budget: Budget, on_better: OnBetter | None = None, aim: int = HARDEST.moves
) -> LightsPuzzle:
    """A harder board under any rules, found by pressing and keeping what is proven no easier.

    If none is proven harder, it is the board itself, or a solved one in place of an unsolvable one.
    """
    rng, places = np.random.default_rng(seed), np.flatnonzero(puzzle.pressable())
    first = solve_repeatably(puzzle, _PROOF_SECONDS, budget)
    hardest = current = puzzle if first.status is not Status.UNSOLVABLE else boards.pressed(puzzle, 0 * puzzle.ending())
    most = moves = first.moves or 0
    stride, rounds = 1, min(_CLIMBING_ROUNDS, 40 * len(places))
    for done in range(rounds):
        if budget.spent() or most >= aim:
            break
        times = np.zeros((puzzle.rows, puzzle.cols), np.int64)
        np.add.at(times.ravel(), rng.choice(places, stride), -1)
        if done:
            tried = current.pressed(times)
        else:  # where a board has one solution, the hardest presses every cell as often as can be
            tried = boards.pressed(puzzle, np.full(times.shape, puzzle.rules.states - 1, np.uint8))
        outcome = solve_repeatably(tried, _PROOF_SECONDS, budget)
        count = outcome.count
        if count > aim and outcome.solution is not None:
            tried, count = _eased(tried, outcome.solution, aim, rng), aim
        stride = min(2 * stride, len(places)) if count >= moves + stride else int(rng.integers(1, 4))
        if count >= moves - (rng.random() < 0.1 * (1 - done / rounds)) and count >= 0:
            current, moves = tried, count
        if count > most:
            hardest, most = tried, count
            if on_better:
                on_better(hardest, most)
        budget.report(Progress(done / rounds, best=most))
    return hardest
