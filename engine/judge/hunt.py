"""Look for any input that the program fails on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from ...assets import FOLDER
from ..core.budget import Progress
from ..core.maker import Maker
from ..core.messages import tr, tr_count
from ..core.puzzle import Entry
from ..reading import read
from ..text.format import Format
from .examiner import Examiner, Trial, parts
from .report import Verdict

_FEW = 8  # so few cases that no judge would call them too many for one run
_TINY_BOARDS = 5000
_LIMITS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)


@dataclass
class _Supply:
    entries: Iterator[Entry | None]  # None stands for a puzzle that was passed over
    count: int
    seconds: float = 0.0


class Hunt:
    """The supplies of cases take turns, so that each gets an equal share of the time until it runs dry."""

    def __init__(self, examiner: Examiner, maker: Maker, say: Callable[[str], None]) -> None:
        self._examiner = examiner
        self._budget = examiner.budget
        self._maker = maker
        self._say = say
        self.cases_run = 0
        self.own_left_out = 0

    def find_failure(self, seed: int, own: Sequence[Entry], traps: bool) -> Trial | None:
        first_count = min(_FEW, self._examiner.most_cases)
        supplies = [_Supply(entries, first_count) for entries in self._streams(Random(seed), own, traps)]
        while not (self.cases_run and self._budget.spent()):
            supply = min(supplies, key=lambda each: each.seconds)
            started, worked = self._budget.elapsed(), self._examiner.work_seconds()
            taken = self._take(supply)
            if not taken:
                supplies.remove(supply)
            elif failure := self._examine([entry for entry in taken if entry]):
                return failure
            supply.seconds += self._budget.elapsed() - started
            supply.count = self._examiner.next_count(supply.count, since=worked)
            self._budget.report(Progress(fraction=min(self._budget.elapsed() / (self._budget.seconds or 1), 1.0)))
        return None

    def _streams(self, rng: Random, own: Sequence[Entry], traps: bool) -> Iterator[Iterator[Entry | None]]:
        maker = self._maker
        edge_rng = Random(rng.random())  # the turns depend on timing, so each supply needs a random state of its own
        yield map(self._if_fitting, own)
        yield _samples(self._examiner.format)
        if traps:
            yield maker.traps()
            yield maker.edge_cases(edge_rng, self._budget)
        yield map(Entry, islice(maker.tiny(), _TINY_BOARDS))
        yield map(Entry, iter(lambda: maker.random_case(rng), None))

    def _if_fitting(self, entry: Entry) -> Entry | None:
        fits = not self._examiner.format.misfits(entry)
        self.own_left_out += not fits
        return entry if fits else None

    def _take(self, supply: _Supply) -> list[Entry | None]:
        taken = []
        deadline = self._budget.elapsed() + 1
        for entry in islice(supply.entries, supply.count):
            taken.append(entry)
            if self._budget.cancelled or self._budget.elapsed() > deadline:
                break
        return taken

    def _examine(self, entries: list[Entry]) -> Trial | None:
        """A limit that many cases pass together proves nothing, so they are run again in parts."""
        examiner = self._examiner
        patience = examiner.time_limit if len(entries) == 1 else min(4 * examiner.run_seconds, examiner.time_limit)
        trial = examiner.trial(entries, patience)
        if not trial:
            return None
        few = len(trial.entries) <= _FEW
        if trial.verdict not in _LIMITS or len(entries) == 1 or (few and trial.verdict is not Verdict.TIME_LIMIT):
            return self._counted(trial)
        before = examiner.program_seconds
        for part in parts(trial.entries, _FEW):
            if failure := self._examine(part):
                return failure
            if self._budget.spent() and examiner.program_seconds - before > patience:
                return None  # merely slow, and the hunt's time is up
        if few and examiner.program_seconds - before < examiner.time_limit / 2:
            again = examiner.trial(trial.entries, examiner.time_limit)  # quick apart and slow together: it hangs
            return again if again and again.verdict.is_failure else None
        return None

    def _counted(self, trial: Trial) -> Trial | None:
        self.cases_run += trial.culprit + 1
        if trial.verdict.is_failure:
            return trial
        self._say(tr_count("{n} case has passed…", "{n:,} cases have passed…", self.cases_run))
        return None


def _samples(format: Format) -> Iterator[Entry]:
    """The cases in the problem's statement."""
    for path in sorted((FOLDER / "samples" / format.id).glob("*.in")):
        for entry in read(path.read_bytes(), format.id):
            yield Entry(entry.puzzle, entry.name or tr("Sample"))
