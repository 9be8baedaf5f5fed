"""What programs for the lights get wrong. Most try each set of presses in the top row, and chase the lights down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from typing import ClassVar, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..core.budget import Budget
from ..core.grid import Grid, Mask, cell_array
from ..core.messages import tr, tr_later
from ..core.mistakes import Hypothesis, Mistakes, Observation, Probe, Trait, Variant
from ..core.outcome import Outcome
from .limits import LightsLimits, has_holes, wraps
from .puzzle import LightsPuzzle
from .rules import CLASSIC, Goal

_WIDEST_CHASE = 16
_MOST_SOLUTIONS = 1024


class LightsMistakes(Mistakes):
    source_signs: ClassVar = {
        "poj1222": r"PUZZLE #",
        "poj3279": r"""["']IMPOSSIBLE""",
        "poj1753": r"""["']Impossible""",
        "poj1681": r"""(?<!float\()["']inf\b|["']y["']""",
        "uva10309": r"""["'](?:end|O)["']""",
        "poj2965": r"""==\s*["']\+["']""",
        "kattis-flipfive": r"""==\s*["']\*["']""",
        "acwing95": r"(?s)\A(?=.*[<>]=?\s*[67]\b)(?=.*['\"][01]['\"])(?=.*-1\b)",
        "hdu4592": r"(?s)\A(?=.*\^)(?=.*(?:<<|>>))(?=.*-1\b)",
    }

    def hypotheses(self) -> Iterator[Hypothesis]:
        limits = cast(LightsLimits, self.limits)
        advice = tr("The row comes first, and then the column.")
        yield Variant("swapped-axes", tr("the presses were wanted column by column"), advice, _transposed)
        if limits.goal is Goal.EITHER:
            advice = tr("Either colour will do, so both must be tried.")
            for goal in (Goal.OFF, Goal.ON):
                yield Variant("one-colour", tr("only one colour could be the goal"), advice, partial(_with_goal, goal))
        if limits.rules is not CLASSIC:
            return
        yield Variant("swapped-axes", tr("the numbers of rows and of columns were exchanged"), advice, _reshaped)
        rule = tr("the top row were never pressed")
        advice = tr("Chasing the lights down must be tried after every set of presses in the top row.")
        if limits.bounds[:2] != (4, 4):  # where the first chase solves every board that has a solution
            for any_end in (False, True):
                yield Variant("chase-only", rule, advice, partial(_chased, any_top=False, any_end=any_end))
        yield Variant(
            "ignores-last-row",
            tr("the last row did not have to reach the goal"),
            tr("A chase counts only if it leaves the last row right too."),
            partial(_chased, any_top=True, any_end=True),
        )
        rule = tr("the first solution that it finds were the best")
        advice = tr("Some boards have several solutions, and all must be compared.")
        for order in product((1, -1), repeat=3):
            yield Variant("not-fewest", rule, advice, partial(_first_solution, *order))
        yield NotFewest()

    def traits(self) -> Iterator[Trait]:
        yield Trait(
            tr_later("where the number of lights to change is {n}"),
            lambda probe: int(np.count_nonzero(probe.puzzle.need())),
        )

    def speed_advice(self) -> str:
        limits = cast(LightsLimits, self.limits)
        if limits.rules is not CLASSIC or limits.any_of or limits.holes or limits.wrapping:
            return ""
        return tr(
            "The presses in the top row decide all the others. Keep each row in one integer, and chase it down with "
            "XOR. What each top row does to the last row depends only on the board's size, so work that out once."
        )


def _outcome(presses: Mask) -> Outcome:
    return Outcome.optimal(cell_array(np.argwhere(presses)))


def _with_goal(goal: Goal, probe: Probe, budget: Budget) -> Outcome:
    return replace(probe.puzzle, goal=goal).solve(budget)


def _transposed(probe: Probe, budget: Budget) -> Outcome:
    if probe.right.solution is None:
        return probe.right
    presses = probe.puzzle.times_of(probe.right.solution)
    return _outcome(presses.T.reshape(presses.shape))


def _reshaped(probe: Probe, budget: Budget) -> Outcome | None:
    """The cells are read in their order, into rows of the wrong length."""
    puzzle = probe.puzzle
    if puzzle.rows == puzzle.cols or not _can_chase(puzzle):
        return probe.right
    misread = LightsPuzzle(Grid.of(puzzle.lit.mask().reshape(puzzle.cols, puzzle.rows)), goal=puzzle.goal)
    outcome = _best_chase(misread, any_top=True, any_end=False)
    if not outcome or outcome.solution is None:
        return outcome
    return _outcome(misread.times_of(outcome.solution).reshape(puzzle.rows, puzzle.cols))


class _Chases(NamedTuple):
    """A chase for each top row, and for each colour where either will do."""

    presses: NDArray[np.int64]  # for each chase, a bit mask for each row
    solves: NDArray[np.bool_]
    cols: int

    def mask(self, chase: int) -> Mask:
        return self.presses[chase, :, None] >> np.arange(self.cols) & 1 == 1


def _can_chase(puzzle: LightsPuzzle) -> bool:
    return puzzle.rules is CLASSIC and puzzle.cols <= _WIDEST_CHASE and not (has_holes(puzzle) or wraps(puzzle))


@lru_cache(4)
def _chases(puzzle: LightsPuzzle) -> _Chases:
    full = (1 << puzzle.cols) - 1
    colours = np.array([0, full] if puzzle.goal is Goal.EITHER else [0]).repeat(full + 1)
    presses = [np.zeros_like(colours), np.arange(len(colours)) & full]
    for wrong in puzzle.need() @ (1 << np.arange(puzzle.cols)):
        above, here = presses[-2:]
        presses.append((wrong ^ colours ^ above ^ here ^ here << 1 ^ here >> 1) & full)
    return _Chases(np.stack(presses[1:-1], axis=1), presses[-1] == 0, puzzle.cols)


def _chased(probe: Probe, budget: Budget, *, any_top: bool, any_end: bool) -> Outcome | None:
    return _best_chase(probe.puzzle, any_top, any_end)


def _best_chase(puzzle: LightsPuzzle, any_top: bool, any_end: bool) -> Outcome | None:
    """The fewest presses of a chase, which may begin with presses in the top row and may leave the last row wrong."""
    if not _can_chase(puzzle):
        return None
    chases = _chases(puzzle)
    allowed = np.flatnonzero((any_top | (chases.presses[:, 0] == 0)) & (any_end | chases.solves))
    if not len(allowed):
        return Outcome.unsolvable()
    counts = np.bitwise_count(chases.presses[allowed]).sum(axis=1)
    tied = map(chases.mask, allowed[counts == counts.min()][:_MOST_SOLUTIONS])
    return _outcome(min(tied, key=lambda presses: presses.tobytes()))


def _solutions(puzzle: LightsPuzzle) -> list[Mask] | None:
    if not _can_chase(puzzle) or (chases := _chases(puzzle)).solves.sum() > _MOST_SOLUTIONS:
        return None
    return [chases.mask(chase) for chase in np.flatnonzero(chases.solves).tolist()]


def _first_solution(down: int, across: int, order: int, probe: Probe, budget: Budget) -> Outcome | None:
    """The first or the last solution, read from one corner. Chases and eliminations both come to one of these first."""
    solutions = _solutions(probe.puzzle)
    if not solutions:
        return None if solutions is None else probe.right
    return _outcome(sorted(solutions, key=lambda presses: presses[::down, ::across].tobytes())[::order][0])


class NotFewest(Hypothesis):
    """Every answer is that of some solution of the board, in whatever order the program meets them."""

    cause = "not-fewest"
    is_exact = False

    def can_show(self, probe: Probe, budget: Budget) -> bool:
        return any(presses.sum() != probe.right.moves for presses in _solutions(probe.puzzle) or ())

    def allows(self, seen: Observation, budget: Budget) -> bool | None:
        if seen.is_right:
            return True
        solutions = _solutions(seen.probe.puzzle)
        return None if solutions is None else any(seen.probe.spell(_outcome(each)) == seen.words for each in solutions)

    def is_supported_by(self, wrong: Sequence[Observation]) -> bool:
        """Count only answers with more presses: not a tie, and not a -1, which may stand for any large count."""
        more = [seen for seen in wrong if sorted(seen.words) != sorted(seen.probe.answer) and not seen.says_unsolvable]
        return super().is_supported_by(more)

    def evidence(self, explained: Sequence[Observation]) -> str:
        return tr(
            "On all {n:,} boards it answers with a real solution if there is one, but not always with the fewest "
            "presses. Some boards have several solutions, and all must be compared.",
            n=len(explained),
        )
