"""Make a failing input as small as can be, while it stays valid and fails in the same way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from random import Random

from ..core.budget import Progress
from ..core.messages import tr
from ..core.puzzle import Entry, Puzzle
from .examiner import Examiner, Trial, parts
from .report import Verdict

SHRINK_SECONDS = 25.0
_TINY_FIRST = 12
_FEWEST_TRIES, _MOST_TRIES = 40, 1500
_TRYING_SECONDS = 1.5


class Shrinker:
    """Makes a failure smaller. `best` is always a real failure under the full limits, so it may be stopped at will."""

    def __init__(self, examiner: Examiner, failure: Trial, say: Callable[[str], None]) -> None:
        self.best = failure
        self.erratic = False  # the program passed when the result was run again
        self._examiner = examiner
        self._maker = examiner.maker
        self._say = say
        self._current = failure
        self._clock = examiner.budget.share(SHRINK_SECONDS)
        self._tried: set[tuple[Puzzle, ...]] = set()
        self._slow = failure.verdict is Verdict.TIME_LIMIT
        # Waiting out the whole time limit at every step would take minutes.
        self._patience = 0.2 + 3 * examiner.start_up_seconds if self._slow else 1 + 4 * failure.run.seconds
        self._pack_size = 4

    def shrink(self, seed: int, with_tiny: bool = True) -> None:
        rng = Random(seed)
        self._announce()
        self._fewer_cases()
        tries = self._tries_allowed()
        if with_tiny:
            self._each_case(lambda puzzle: islice(self._tinier(puzzle), _TINY_FIRST))
            self._each_case(lambda puzzle: self._maker.simpler(puzzle, rng, 0), SHRINK_SECONDS / 2)
            self._each_case(lambda puzzle: islice(self._tinier(puzzle), tries))
        if not (with_tiny and all(self._is_tiny(entry.puzzle, tries) for entry in self._current.entries)):
            self._each_case(lambda puzzle: self._maker.simpler(puzzle, rng, 2 * tries))
        self._fewer_cases()
        self._confirm()

    def _tries_allowed(self) -> int:
        """How many tiny boards and random changes to try: more where runs are cheap."""
        if self._can_pack():
            return _MOST_TRIES
        seconds = self._patience if self._slow else max(self._current.run.seconds, 0.005)
        return max(round(_TRYING_SECONDS / seconds), _FEWEST_TRIES)

    def _confirm(self) -> None:
        """Run the result again, under the full limits."""
        if self._slow and self._current is self.best:
            return
        again = self._examiner.trial(self._current.entries, self._examiner.time_limit)
        if again and again.fails_like(self.best):
            self.best = again
        else:
            self.erratic = not self._slow

    def _fewer_cases(self) -> None:
        """Drop the cases that the failure does not need, by delta debugging."""
        entries, culprit = self._current.entries, self._current.culprit
        if len(entries) == 1:
            return
        if self._current.difference:
            guesses = (entries[start : culprit + 1] for start in (culprit, max(culprit - 1, 0), 0))
            any(map(self._adopt, guesses))
        count = 2
        while len(entries := self._current.entries) > 1 and not self._clock.spent():
            pieces = parts(entries, count)
            rests = ([entry for other in pieces if other is not piece for entry in other] for piece in pieces)
            if any(map(self._adopt, pieces)) or any(map(self._adopt, rests)):
                count = max(count // 2, 2)
            elif count >= len(entries):
                return
            else:
                count *= 2

    def _tinier(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        size = self._maker.complexity(puzzle)
        return takewhile(lambda board: self._maker.complexity(board) < size, self._maker.tiny())

    def _is_tiny(self, puzzle: Puzzle, among: int) -> bool:
        """Whether it is so early among the tiny boards that all smaller ones have been tried."""
        return any(
            self._maker.complexity(board) >= self._maker.complexity(puzzle)
            for board in islice(self._maker.tiny(), among)
        )

    def _each_case(self, candidates: Callable[[Puzzle], Iterable[Puzzle]], until: float = SHRINK_SECONDS) -> None:
        """Replace each case by a candidate, again and again, until none of them fails."""
        improved = True
        while improved:
            improved = False
            for place, entry in enumerate(self._current.entries):
                in_time = takewhile(lambda _: self._clock.elapsed() < until, candidates(entry.puzzle))
                improved |= self._replace(place, in_time)

    def _can_pack(self) -> bool:
        """Whether many candidates can be tried in one run."""
        return len(self._current.entries) == 1 and self._examiner.most_cases > 1 and not self._slow

    def _replace(self, place: int, candidates: Iterator[Puzzle]) -> bool:
        entries = self._current.entries
        if not self._can_pack():
            return any(self._adopt([*entries[:place], Entry(each), *entries[place + 1 :]]) for each in candidates)
        fresh = (puzzle for puzzle in candidates if (puzzle,) not in self._tried)
        while pack := list(dict.fromkeys(islice(fresh, self._pack_size))):
            worked = self._examiner.work_seconds()
            if self._adopt_from(list(map(Entry, pack))):
                self._pack_size = max(self._pack_size // 2, 4)
                return True
            self._tried.update((puzzle,) for puzzle in pack)
            self._pack_size = self._examiner.next_count(self._pack_size, since=worked)
        return False

    def _adopt_from(self, pack: Sequence[Entry]) -> bool:
        """Run a pack of candidates at once. If that fails, adopt the candidate that also fails alone."""
        while len(pack) > 1:
            trial = None if self._clock.spent() else self._examiner.trial(pack, self._patience)
            if not trial or not trial.verdict.is_failure:
                return False
            if not trial.difference:
                return any(map(self._adopt_from, parts(pack, 2)))
            if self._adopt([trial.entries[trial.culprit]]):
                return True
            pack = trial.entries[trial.culprit + 1 :]
        return bool(pack) and self._adopt(pack)

    def _adopt(self, entries: Sequence[Entry]) -> bool:
        """Take these cases as the current ones if they fail in the same way, and return whether they do."""
        key = tuple(entry.puzzle for entry in entries)
        if key in self._tried or self._clock.elapsed() >= self._clock.seconds:
            return False
        self._tried.add(key)
        trial = self._examiner.trial(entries, self._patience)
        if not trial or len(trial.entries) < len(entries) or not trial.fails_like(self._current):
            return False
        self._current = trial
        if not self._slow:
            self.best = trial
        self._announce()
        return True

    def _announce(self) -> None:
        self._examiner.budget.report(Progress())
        puzzle = self._current.entries[self._current.culprit].puzzle
        self._say(tr("Found a failure. Shrinking it, now at {rows} × {cols}…", rows=puzzle.rows, cols=puzzle.cols))
