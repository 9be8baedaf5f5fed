"""The input and answer files of a package."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.budget import Budget, Progress, share_of
from ..core.messages import GridwrightError, tr
from ..core.puzzle import Entry
from ..text.errors import Cancelled
from ..text.format import CaseFile, Format, about

MAX_FILES = 10_000
_MOST_NAMED = 20


class UndecidedCases(GridwrightError):
    """No answer file may hold a guess, so there is no package."""


class DataFile(NamedTuple):
    input: str
    answer: str


class DataMaker:
    """Writes and answers groups of the puzzles. Progress takes it that each is asked for about once."""

    def __init__(self, entries: Sequence[Entry], format: Format, budget: Budget) -> None:
        format.check(entries, budget=budget)
        self.count = len(entries)
        self._entries = entries
        self._format = format
        self._budget = budget
        self._done = 0

    def files(self, indices: Sequence[int], per_file: int | None) -> list[DataFile]:
        starts = range(0, len(indices), per_file or len(indices) or 1)
        if len(starts) > MAX_FILES:
            raise GridwrightError(
                tr("That would make {count} test files, and the limit is {most}.", count=len(starts), most=MAX_FILES)
            )
        return [self._file(indices[start : start + starts.step]) for start in starts]

    def _file(self, indices: Sequence[int]) -> DataFile:
        entries = self._entries
        picked = entries.pick(indices) if isinstance(entries, CaseFile) else [entries[index] for index in indices]
        part = share_of(self._budget, self._done, len(indices), self.count)
        answers = self._format.answer(picked, part)
        if part.cancelled:
            raise Cancelled
        if answers.undecided:
            text = tr("The search ended before it was decided.")
            named = (about(indices[index], picked[index], text) for index in answers.undecided[:_MOST_NAMED])
            advice = tr("A package needs every answer. Allow the search more time or memory, or leave these out:")
            raise UndecidedCases("\n".join([advice, *named]))
        self._done += len(indices)
        self._budget.report(Progress(min(1.0, self._done / self.count)))
        return DataFile(self._format.write(picked, budget=self._budget.share()), answers.text)
