"""Look for any input that the program fails on."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from ...assets import FOLDER
from ..core.budget import Progress
from ..core.messages import tr, tr_count
from ..core.puzzle import Entry
from ..reading import read
from ..text.format import Format
from .examiner import Examiner, Trial, parts
from .report import Verdict

_FEW = 8  # so few cases that no judge would call them too many for one run
_TINY_BOARDS = 5000
_LIMITS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)


@dataclass(eq=False)
class _Supply:
    """One source of cases for the hunt, with the time that it has had."""

    entries: Iterator[Entry | None]  # None stands for a puzzle that was passed over
    count: int
    seconds: float = 0.0
    is_edges: bool = False


class Hunt:
    """The search for a failing input. Its supplies of cases take turns, with equal time, until each runs out."""

    def __init__(self, examiner: Examiner, say: Callable[[str], None]) -> None:
        self._examiner = examiner
        self._budget = examiner.budget
        self._say = say
        self.cases_run = 0
        self.own_left_out = 0
        self.failed_on_own = False
        self.slowest: Trial | None = None  # among the runs of one case that the program passed
        self.most_memory = 0
        self._supplies: list[_Supply] = []

    def find_failure(self, seed: int, own: Sequence[Entry], traps: bool) -> Trial | None:
        """Run the user's puzzles, the samples and a few traps, then the heaviest cases, then all supplies in turns."""
        rng, maker, count = Random(seed), self._examiner.maker, min(_FEW, self._examiner.most_cases)
        edge_rng = Random(rng.random())  # the turns depend on timing, so each supply needs a random state of its own
        own_supply = _Supply(map(self._if_fitting, own), count)
        sample_supply = _Supply(samples(self._examiner.format), count)
        trap_supply = _Supply(maker.traps(), count, is_edges=True)
        heaviest = _Supply(maker.heaviest(Random(seed)), 1, is_edges=True)
        every_supply = (
            own_supply,
            sample_supply,
            trap_supply,
            _Supply(maker.edge_cases(edge_rng, self._budget), count, is_edges=True),
            _Supply(map(Entry, islice(maker.tiny(), _TINY_BOARDS)), count),
            _Supply(map(Entry, iter(lambda: maker.random_case(rng), None)), count),
            heaviest,
        )
        supplies = self._supplies = [supply for supply in every_supply if traps or not supply.is_edges]
        # A wrong answer on a small board teaches more than a limit that a large one exceeds, so traps go before those.
        trap_turns = [trap_supply] * math.ceil(_FEW / count)
        first_turns = (supply for supply in (own_supply, sample_supply, *trap_turns) if supply in supplies)
        while not (self.cases_run and self._budget.spent()):
            supply = next(first_turns, None) or min(supplies, key=lambda each: (each is not heaviest, each.seconds))
            started, worked = self._budget.elapsed(), self._examiner.work_seconds()
            taken = self._take(supply)
            if not taken:
                supplies.remove(supply)
            elif failure := self._examine([entry for entry in taken if entry]):
                self.failed_on_own = supply is own_supply
                return failure
            supply.seconds += self._budget.elapsed() - started
            if supply is not heaviest:
                supply.count = self._examiner.next_count(supply.count, since=worked)
            self._budget.report(Progress(fraction=min(self._budget.elapsed() / (self._budget.seconds or 1), 1.0)))
        return None

    def left_edges_untried(self) -> bool:
        return any(supply.is_edges and next(supply.entries, None) for supply in self._supplies)

    def _if_fitting(self, entry: Entry) -> Entry | None:
        fits = not self._examiner.format.misfits(entry)
        self.own_left_out += not fits
        return entry if fits else None

    def _take(self, supply: _Supply) -> list[Entry | None]:
        """The supply's next cases, or as many of them as it makes in a second."""
        taken = []
        deadline = self._budget.elapsed() + 1
        for entry in islice(supply.entries, supply.count):
            taken.append(entry)
            if self._budget.cancelled or self._budget.elapsed() > deadline:
                break
        return taken

    def _examine(self, entries: list[Entry]) -> Trial | None:
        """Run the cases. If they exceed a limit only together, that proves nothing, so they are run again in parts."""
        examiner = self._examiner
        patience = examiner.time_limit if len(entries) == 1 else min(4 * examiner.run_seconds, examiner.time_limit)
        trial = examiner.trial(entries, patience)
        if not trial:
            return None
        few = len(trial.entries) <= _FEW
        if trial.verdict not in _LIMITS or len(entries) == 1 or (few and trial.verdict is not Verdict.TIME_LIMIT):
            return self._record(trial)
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

    def _record(self, trial: Trial) -> Trial | None:
        """Count the run, and return it if it failed."""
        self.cases_run += trial.culprit + 1
        if trial.verdict.is_failure:
            return trial
        self.most_memory = max(self.most_memory, trial.run.memory)
        if len(trial.entries) == 1 and not (self.slowest and self.slowest.run.seconds >= trial.run.seconds):
            self.slowest = trial
        self._say(tr_count("{n} case has passed…", "{n:,} cases have passed…", self.cases_run))
        return None


def samples(format: Format) -> Iterator[Entry]:
    """The cases in the problem's statement."""
    for path in sorted((FOLDER / "samples" / format.id).glob("*.in")):
        for entry in read(path.read_bytes(), format.id):
            if not format.misfits(entry):
                yield Entry(entry.puzzle, entry.name or tr("Sample"))
