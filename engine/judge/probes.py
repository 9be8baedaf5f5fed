"""Choosing boards that tell mistakes apart, and collecting a program's answer to each."""

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count, islice, repeat, takewhile, tee
from random import Random

from ..core.budget import Budget
from ..core.grid import Symmetry
from ..core.maker import Maker
from ..core.messages import GridwrightError
from ..core.mistakes import Hypothesis, Observation, Probe, Words
from ..core.outcome import Outcome, Status
from ..core.puzzle import Entry, Puzzle
from ..registry import maker_for
from ..text.format import Format
from .answer_key import Key
from .examiner import Examiner, parts
from .report import Verdict, words_of
from .runner import allowance_within

Size = tuple[int, int]
Writer = Callable[[Sequence[Entry]], str]

MOST_PROBES = 240
SOLVE_SECONDS = 0.2  # for our own solver, on one board
_SMALL_SIDE = 6
_SEARCHED = 1500  # small boards, for those on which a mistake shows
_SEARCHED_A_TURN = 40


def probe_of(puzzle: Puzzle, format: Format, budget: Budget, any_tie: bool = False) -> Probe | None:
    """None if our own solver does not decide the board at once. Finding the tie that the judge wants takes longer."""

    def spell(outcome: Outcome) -> Words:
        return words_of(format.output.spell(puzzle, outcome) or "")

    budget = budget.share(SOLVE_SECONDS)
    right = puzzle.solve(budget) if any_tie else format.output.solve(puzzle, budget)
    return None if right.status is Status.UNDECIDED else Probe(puzzle, right, spell)


def random_boards(format: Format, sizes: Sequence[Size], rng: Random) -> Iterator[Puzzle]:
    """Random boards of these sizes, as many as anyone needs. Sizes with no room for a puzzle are passed over."""

    @cache
    def maker_of(rows: int, cols: int) -> Maker:
        return maker_for(replace(format.limits, rows=range(rows, rows + 1), cols=range(cols, cols + 1)))

    left = list(sizes)
    for _ in range(_SEARCHED):
        if not left:
            return
        size = rng.choice(left)
        try:
            yield maker_of(*size).random_case(rng)
        except GridwrightError:
            left.remove(size)


def small_boards(format: Format, rng: Random) -> Iterator[Puzzle]:
    sizes = maker_for(format.limits).sizes()
    return random_boards(format, [size for size in sizes if max(size) <= _SMALL_SIDE] or sizes[:1], rng)


def _shares_a_side(size: Size, puzzle: Puzzle) -> bool:
    """Whether it has the puzzle's rows or its columns, and is not much larger."""
    is_near = max(size) <= max(puzzle.rows, puzzle.cols) + _SMALL_SIDE
    return is_near and (size[0] == puzzle.rows or size[1] == puzzle.cols)


class ProbeChooser:
    """Takes boards in turn from several supplies, so that however few are run, they are a fair mix."""

    def __init__(self, format: Format, failing: Sequence[Puzzle], seed: int, budget: Budget) -> None:
        self._format, self._failing, self._seed, self._budget = format, failing, seed, budget
        self._maker = maker_for(format.limits)
        self._probe = cache(partial(probe_of, format=format, budget=budget))
        self.near_copies: set[Puzzle] = set(failing)  # of a failing board, so their failing too says little

    def probes(self, hypotheses: Sequence[Hypothesis], standing: Sequence[Hypothesis] = ()) -> Iterator[Probe]:
        """The failing boards and then others, each once. `standing` may shrink meanwhile, and gets more turns."""
        given: set[Puzzle] = set()
        for puzzle in chain(self._failing, self._in_turns(hypotheses, standing)):
            if len(given) == MOST_PROBES or self._budget.spent():
                return
            if puzzle and puzzle not in given and self._maker.fits(puzzle) and (probe := self._probe(puzzle)):
                given.add(puzzle)
                yield probe

    def _in_turns(self, hypotheses: Sequence[Hypothesis], standing: Sequence[Hypothesis]) -> Iterator[Puzzle | None]:
        format, rng, sizes, failing = self._format, Random(self._seed), self._maker.sizes(), self._failing[0]
        pools = dict(zip(hypotheses, tee(small_boards(format, rng), len(hypotheses)), strict=True))
        small = (
            small_boards(format, rng),
            (entry.puzzle for entry in self._maker.traps()),
            (self._near_copy(failing, rng) for _ in count()),
        )
        alike = random_boards(format, [size for size in sizes if _shares_a_side(size, failing)], rng)
        large = (  # these share a turn, since a program may be slow on them
            alike,
            map(self._maker.random_case, repeat(rng)),
            (self._near_copy(self._failing[-1], rng) for _ in count()),
        )
        for turn in range(MOST_PROBES):
            for hypothesis in (*standing[:2], hypotheses[turn % len(hypotheses)]):
                yield self._showing(hypothesis, pools[hypothesis])
            yield from (next(supply, None) for supply in (*small, large[turn % len(large)]))
            if not standing:  # what is left to learn is whether the size matters
                yield from islice(alike, 2)

    def _showing(self, hypothesis: Hypothesis, pool: Iterator[Puzzle]) -> Puzzle | None:
        for puzzle in islice(pool, _SEARCHED_A_TURN):
            probe = self._probe(puzzle, any_tie=True)
            if probe and hypothesis.can_show(probe, self._budget.share(SOLVE_SECONDS)):
                return puzzle
        return None

    def _near_copy(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """The board with a cell flipped, and perhaps larger or transposed, to meet a rare fault more than once."""
        with contextlib.suppress(GridwrightError):  # its rules may not allow that
            larger = puzzle.resized(puzzle.rows + rng.randrange(3), puzzle.cols + rng.randrange(3))
            transposed = puzzle.transformed(Symmetry.ROTATE_RIGHT).transformed(Symmetry.MIRROR_LEFT_RIGHT)
            puzzle = rng.choice([puzzle, *filter(self._maker.fits, (larger, transposed))])
            codes, cell = puzzle.codes(), (rng.randrange(puzzle.rows), rng.randrange(puzzle.cols))
            codes[cell] = puzzle.inverted_codes(codes)[cell]
            self.near_copies.add(copy := puzzle.with_codes(codes))
            return copy
        return None


def answers_in(output: str, expected: str, probes: Sequence[Probe], format: Format) -> list[Observation]:
    """Each case's answer in a program's output. There are none if the output cannot be cut into its cases."""
    wanted, found = words_of(expected), words_of(format.output.in_order(expected, output))
    if len(probes) > 1 and len(found) != len(wanted):
        return []
    width, answers = len(wanted) // len(probes), []
    for index, probe in enumerate(probes):
        start, end = index * width, (index + 1) * width
        label = slice(start, end - len(probe.answer))
        words = found[label.stop : end if len(probes) > 1 else None]
        answers.append(Observation(probe, words if found[label] == wanted[label] else ()))
    return answers


def _cells(probe: Probe) -> int:
    return probe.puzzle.rows * probe.puzzle.cols


def observe(
    examiner: Examiner, probes: Iterable[Probe], clock: Budget, patience: float, write: Writer | None = None
) -> Iterator[Observation]:
    """Run the program on the probes until the clock ends, many a run. One that exceeds a limit is left out.

    After a run has exceeded a limit, so are the larger boards, or a slow program would spend the whole clock on them.
    """
    format, probes, cases = examiner.format, iter(probes), 1
    most_cells, cells_always_run = math.inf, 0

    def allowance() -> float:
        return min(patience, allowance_within(clock.seconds - clock.elapsed()))

    def run(pack: Sequence[Probe]) -> Iterator[Observation]:
        nonlocal most_cells
        pack = [probe for probe in pack if _cells(probe) <= max(most_cells, cells_always_run)]
        if not pack or allowance() <= examiner.start_up_seconds:
            return
        entries = [Entry(probe.puzzle) for probe in pack]
        key = Key((write or format.write)(entries), format.answer(entries, clock.share(1)).text)
        trial = examiner.judge(entries, key, allowance())
        if trial.run.exceeded:
            most_cells = min(most_cells, max(map(_cells, pack)) / 2)
        has_ended = trial.verdict is Verdict.ACCEPTED or trial.difference
        if has_ended and (answers := answers_in(trial.run.stdout, key.answer, pack, format)):
            yield from answers
        elif len(pack) > 1:
            yield from chain.from_iterable(map(run, parts(pack, 4)))
        elif trial.verdict is Verdict.CRASH:
            yield Observation(pack[0], ())

    while allowance() > examiner.start_up_seconds:
        worked = examiner.work_seconds()
        if not (pack := list(islice(probes, cases))):
            return
        cells_always_run = cells_always_run or max(_SMALL_SIDE**2, _cells(pack[0]))  # the failing board comes first
        yield from takewhile(lambda _: not clock.spent(), run(pack))
        cases = examiner.next_count(len(pack), since=worked)
