"""Timing a program on a file of the judge's full size, and finding out where the time goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from ..core.messages import sentences, tr, tr_count
from ..core.puzzle import Entry, Puzzle
from ..document.full_size import ASSUMED_CASES
from ..registry import mistakes_for
from ..text.syntax import Repeats
from .answer_key import Key
from .examiner import Examiner, Trial
from .probes import probe_of, random_boards
from .report import Verdict

_DISTINCT_CASES = 200
_CLOSE = 2 / 3  # of the time limit
_PATIENCE = 2  # a program that takes so many time limits is plainly too slow
_MOST_GROWTH = 30  # of the file, from one run to the next
_TELLING_SECONDS = 1.0  # a run so long says how long a larger one would take
_TRIVIAL_AMONG = 60  # random boards, of which the easiest is taken
_MUCH_TO_READ = 50_000  # words; no language takes long over fewer


@dataclass(frozen=True)
class FullInput:
    """A file of as many cases as the judge may send, and how the program fares on it."""

    entries: Sequence[Entry]
    words: int  # and numbers, in the whole file
    seconds: float  # measured, or reckoned from a part of the file
    was_stopped: bool = False  # so it takes longer than that
    failure: Trial | None = None  # on this file or a part of it, and not for time

    @property
    def _boards(self) -> str:
        puzzle = self.entries[0].puzzle
        size = {"rows": puzzle.rows, "cols": puzzle.cols}
        count = len((self.failure or self).entries)
        return tr_count("{n} board of {rows} × {cols}", "{n:,} boards of {rows} × {cols}", count, **size)

    @property
    def duration(self) -> str:
        seconds = f"{max(self.seconds, 0.01):,.{0 if self.seconds >= 10 else 1 if self.seconds >= 1 else 2}f}"
        return tr("over {seconds} s", seconds=seconds) if self.was_stopped else tr("about {seconds} s", seconds=seconds)

    def assurance(self, time_limit: float) -> str:
        return tr(
            "A full-size input, of {boards}, takes {seconds:.2f} s of the {limit:g} s.",
            boards=self._boards,
            seconds=self.seconds,
            limit=time_limit,
        )

    def warning(self, time_limit: float) -> str:
        """Empty if the program is right and fast enough."""
        values = {"boards": self._boards, "duration": self.duration, "limit": time_limit}
        if self.failure:
            return tr("On a file of {boards}, the verdict is: {verdict}.", verdict=self.failure.verdict.label, **values)
        if self.seconds > time_limit:
            return tr(
                "Too slow for a full-size input: a file of {boards} takes {duration}, which is {times:,.1f} times "
                "the limit of {limit:g} s.",
                times=self.seconds / time_limit,
                **values,
            )
        if self.seconds > _CLOSE * time_limit:
            return tr(
                "A file of {boards} takes {duration} here. On a slower judge it may exceed the time limit of "
                "{limit:g} s.",
                **values,
            )
        return ""


def try_full_input(examiner: Examiner, slowest: Trial | None, seed: int) -> FullInput | None:
    """Time the program on a full file of heavy boards. None if our own solver does not decide them.

    The file repeats the program's slowest board, if that took a time that can be measured.
    """
    if slowest and slowest.run.seconds > 2 * examiner.start_up_seconds + 0.01:
        return _time_full_file(examiner, [slowest.entries[0].puzzle])
    rng, rounds = Random(seed), min(_cases_in_full(examiner), _DISTINCT_CASES)
    boards = dict.fromkeys(entry.puzzle for _ in range(rounds) for entry in examiner.maker.heaviest(rng))
    return _time_full_file(examiner, list(boards)[:_DISTINCT_CASES])


def where_time_goes(heavy: FullInput, examiner: Examiner, seed: int) -> str:
    """Compare with a full file of trivial boards, which costs next to nothing to solve.

    They have half the side, since many programs search as long on a solved board of the full size as on any other.
    """
    format, board = examiner.format, heavy.entries[0].puzzle
    sizes = examiner.maker.sizes()
    size = min(sizes, key=lambda size: abs(2 * size[0] - board.rows) + abs(2 * size[1] - board.cols))
    boards = islice(random_boards(format, [size], Random(seed)), _TRIVIAL_AMONG)
    probes = filter(None, (probe_of(each, format, examiner.budget) for each in boards))
    easiest = min(
        (each for each in probes if each.right.moves is not None), key=lambda each: each.right.count, default=None
    )
    trivial = easiest and _time_full_file(examiner, [easiest.puzzle])
    if not trivial or trivial.failure:
        return ""
    measured = tr("A full file of trivial boards takes {duration}.", duration=trivial.duration)
    return sentences(measured, *_conclusion(heavy, trivial, mistakes_for(format.limits).speed_advice()))


def _conclusion(heavy: FullInput, trivial: FullInput, solve_faster: str) -> tuple[str, ...]:
    """What the two times show, and what to do about it."""
    if heavy.was_stopped and trivial.was_stopped:
        return ()
    has_much_to_read = heavy.words > _MUCH_TO_READ
    most_for_reading = trivial.seconds * (max(heavy.words / trivial.words, 1) if has_much_to_read else 1)
    if most_for_reading < heavy.seconds / 2:
        return tr("So most of the time goes on solving, and not on reading."), solve_faster
    if not has_much_to_read:
        return (
            tr(
                "There is little to read, so the time goes on work that is done whatever the board, such as clearing "
                "large tables or trying every choice."
            ),
        )
    read_faster = tr("Read the input in large blocks, and do not flush the output after each line.")
    if most_for_reading > 0.8 * heavy.seconds:
        return tr("So most of the time goes on reading and printing, or on setting up each case."), read_faster
    return tr("So reading and solving both take much of the time."), read_faster, solve_faster


def _cases_in_full(examiner: Examiner) -> int:
    return examiner.format.max_cases or ASSUMED_CASES


def _time_full_file(examiner: Examiner, boards: Sequence[Puzzle]) -> FullInput | None:
    """Run ever larger parts of a full file of these boards, until the whole or until that is plainly too slow."""
    if not boards:
        return None
    format, limit, total = examiner.format, examiner.time_limit, _cases_in_full(examiner)
    # With names, since a judge's format that needs one would name a case by its place.
    distinct = [Entry(board, f"board{number}" * format.is_judge) for number, board in enumerate(boards[:total], 1)]
    whole = Repeats(distinct, np.arange(total) % len(distinct))
    words = len(format.write(distinct, beyond_limits=True).split()) * total // len(distinct)
    size, aim = 1, max(limit, 2 * _TELLING_SECONDS)  # the longest that a run should take
    while True:
        part = whole[:size]
        answers = format.answer(part, examiner.budget.share(examiner.reference_seconds))
        examiner.budget.raise_if_cancelled()
        if answers.undecided:
            return None
        trial = examiner.judge(part, Key(format.write(part, beyond_limits=True), answers.text), _PATIENCE * aim)
        working = max(trial.run.seconds - examiner.start_up_seconds, 1e-6)
        seconds = trial.run.seconds + working * (total / size - 1)
        if trial.verdict is Verdict.TIME_LIMIT:
            return FullInput(whole, words, seconds, was_stopped=True)
        if trial.verdict.is_failure:
            return FullInput(whole, words, 0, failure=trial)
        if size == total or (working > _TELLING_SECONDS and seconds > _PATIENCE * limit):
            return FullInput(whole, words, seconds)
        size = min(round(size * min(max(aim / working, 2), _MOST_GROWTH)), total)
