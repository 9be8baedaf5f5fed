"""The tests that a problem's limits do not take."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..core.budget import Budget
from ..core.limits import Bounds, Misfit
from ..core.messages import sentences
from ..document.problem import Problem
from ..document.puzzle_list import CaseRange, PuzzleList, spans_of
from ..text.errors import MisfitError
from ..text.format import Format, about

_MOST_NAMED = 100


@dataclass
class Unfit:
    spans: list[range] = field(default_factory=list)
    reasons: list[Misfit] = field(default_factory=list)  # of the first few
    wider: Bounds | None = None  # that would take some of them
    mirrorable: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(map(len, self.spans))

    def error(self, format: Format) -> MisfitError:
        return MisfitError(format.title, self.reasons, len(self) - len(self.reasons), bool(self.wider))


def unfit_tests(puzzles: PuzzleList, format: Format, budget: Budget) -> Unfit:
    unfit, rows, limits = Unfit(), [], format.limits
    for row in _doubtful_rows(puzzles, format, budget):
        budget.raise_if_cancelled()
        if not (misfits := format.misfits(entry := puzzles[row])):
            continue
        rows.append(row)
        if len(rows) <= _MOST_NAMED:
            text = sentences(*(misfit.text for misfit in misfits))
            unfit.reasons.append(Misfit(about(puzzles.number(row) - 1, entry, text), writable=True))
        if format.repair(entry.puzzle):
            unfit.mirrorable.append(row)
        wider = limits.bounded((unfit.wider or limits.bounds).covering(limits.bounds_of(entry.puzzle)))
        if not wider.misfits(entry.puzzle):
            unfit.wider = wider.bounds
    unfit.spans = spans_of(rows)
    return unfit


def widened(problem: Problem, puzzles: PuzzleList, budget: Budget) -> Problem:
    """With its bounds raised to those of the tests."""
    return replace(problem, bounds=unfit_tests(puzzles, problem.format, budget).wider or problem.bounds)


def _doubtful_rows(puzzles: PuzzleList, format: Format, budget: Budget) -> Iterator[int]:
    """A run of imported cases can be cleared all at once."""
    for part, (rows, _, marks) in zip(puzzles.parts, puzzles.runs(), strict=True):
        with contextlib.suppress(MisfitError):
            if isinstance(part, CaseRange) and not marks.left_out:
                format.check(PuzzleList([part]).for_bulk_work(), budget=budget.share())
                continue
        yield from () if marks.left_out else rows
