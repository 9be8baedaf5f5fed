"""Naming a program's mistake on evidence.

A mistake is either a hypothesis about the answers, or a change to the input after which the program is right. It is
named only if it explains every answer that was seen, and no other mistake does.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from ..core.budget import Budget
from ..core.messages import sentences, tr
from ..core.mistakes import Hypothesis, Observation, OffByConstant
from ..core.puzzle import Entry, Puzzle
from ..registry import FORMATS, mistakes_for
from ..text.format import Format
from .examiner import Examiner, Trial
from .hunt import samples
from .probes import SOLVE_SECONDS, ProbeChooser, answers_in, observe, probe_of, small_boards
from .report import Diagnosis, Verdict
from .symptoms import describe_symptoms, narrowest_condition

DIAGNOSIS_SECONDS = 4.7
_FEWEST_BOARDS = 8
_OTHER_PROBLEMS_BOARDS = 40
_VARIED = 4  # different right answers, which no constant or garbled output gives


class Evidence:
    """A program's answers so far, and the hypotheses that none of them has refuted."""

    def __init__(self, format: Format, budget: Budget) -> None:
        mistakes = mistakes_for(format.limits)
        self.traits = list(mistakes.traits())
        self.hypotheses = [OffByConstant(), *mistakes.hypotheses()]
        self.standing = list(self.hypotheses)
        self.observations: list[Observation] = []
        self._explained: dict[Hypothesis, list[Observation]] = {each: [] for each in self.hypotheses}
        self._budget = budget

    def add(self, seen: Observation) -> None:
        self.observations.append(seen)
        for hypothesis in list(self.standing):
            match hypothesis.allows(seen, self._budget.share(SOLVE_SECONDS)):
                case True:
                    self._explained[hypothesis].append(seen)
                case False:
                    self.standing.remove(hypothesis)

    def diagnosis(self, exact_only: bool = False) -> Diagnosis | None:
        """The one mistake that the answers support, as it happens on the first board that was wrong."""
        supported = list(filter(self._is_supported, self.standing))
        fitting = [hypothesis for hypothesis in supported if hypothesis.is_exact]
        if not (fitting or exact_only):
            fitting = [hypothesis for hypothesis in supported if not self._has_plainer_rival(hypothesis)]
        if len({hypothesis.cause for hypothesis in fitting}) != 1:
            return None
        best = max(fitting, key=lambda hypothesis: len(self._explained[hypothesis]))
        shown = next(seen for seen in self.observations if not seen.is_right)
        replays = best.replays(shown, self._budget.share(SOLVE_SECONDS))
        return Diagnosis(best.cause, best.evidence(self._explained[best]), replays)

    def _has_plainer_rival(self, loose: Hypothesis) -> bool:
        """Whether a simple condition, such as one size, picks out the wrong boards better than the hypothesis does."""
        condition = narrowest_condition(self.observations, self.traits)
        passed = (seen.probe for seen in self.observations if seen.is_right)
        could_fail = (loose.can_show(probe, self._budget.share(SOLVE_SECONDS)) for probe in passed)
        return bool(condition and condition.is_exact) and any(could_fail)

    def _is_supported(self, hypothesis: Hypothesis) -> bool:
        explained = self._explained[hypothesis]
        wrong = [seen for seen in explained if not seen.is_right]
        return len(explained) >= _FEWEST_BOARDS and hypothesis.is_supported_by(wrong)


def diagnose(examiner: Examiner, failure: Trial, first_failing: Puzzle, seed: int) -> Diagnosis | None:
    """Run the program some more, to name the cause of its shrunk failure or else to say what was seen."""
    if failure.verdict is Verdict.WRONG_FORMAT:
        return None
    return _Investigation(examiner, failure, first_failing, seed).diagnosis()


def diagnose_output(
    format: Format, entries: Sequence[Entry], expected: str, output: str, budget: Budget
) -> Diagnosis | None:
    """Name the cause from the output for these cases alone. The first wrong one is the one that is shown.

    The boards were not chosen to test a loose hypothesis, so only an exact one is named.
    """
    clock = budget.share(DIAGNOSIS_SECONDS)
    evidence = Evidence(format, clock)
    for seen in _answers_to(entries, expected, output, format, clock):
        evidence.add(seen)
        if not evidence.standing or clock.spent():
            return None
    return evidence.diagnosis(exact_only=True)


def _answers_to(
    entries: Sequence[Entry], expected: str, output: str, format: Format, clock: Budget
) -> list[Observation]:
    """The answers in an output, or none if they cannot all be told."""
    probes = [probe for entry in entries if not clock.spent() and (probe := probe_of(entry.puzzle, format, clock))]
    return answers_in(output, expected, probes, format) if len(probes) == len(entries) else []


class _Investigation:
    def __init__(self, examiner: Examiner, failure: Trial, first_failing: Puzzle, seed: int) -> None:
        self._examiner, self._format, self._failure, self._seed = examiner, examiner.format, failure, seed
        self._clock = examiner.budget.share(DIAGNOSIS_SECONDS)
        self._clock.start()
        self._board = failure.entries[failure.culprit].puzzle
        self._chooser = ProbeChooser(self._format, [self._board, first_failing], seed, self._clock)
        self._evidence = Evidence(self._format, self._clock)
        self._has_ended = failure.verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH)
        # A program that hangs on one input may hang on many, and each must cost little.
        self._patience = 0.4 + 3 * max(examiner.start_up_seconds, failure.run.seconds * self._has_ended)

    def diagnosis(self) -> Diagnosis | None:
        if len(self._failure.entries) > 1 and _all_right(list(self._observe(self._examiner, [self._board]))):
            return self._needs_earlier_case()
        evidence = self._evidence
        probes = self._chooser.probes(evidence.hypotheses, evidence.standing) if self._has_ended else ()
        answers = observe(self._examiner, probes, self._clock, self._patience)
        for seen in answers:
            evidence.add(seen)
            # With no hypothesis left, more answers only sharpen the symptoms, and the tests below need the time.
            if not evidence.standing and (not seen.words or self._clock.elapsed() > DIAGNOSIS_SECONDS / 4):
                break
        if self._is_repeated() and (named := evidence.diagnosis()):
            return named
        if named := self._right_with_sizes_swapped() or self._other_problem():
            return named
        evidence.observations.extend(answers)
        if not self._is_repeated() or len(evidence.observations) < _FEWEST_BOARDS:
            return None
        return Diagnosis(None, describe_symptoms(evidence.observations, evidence.traits, self._chooser.near_copies))

    def _is_repeated(self) -> bool:
        """Whether the program has failed again on the board that will be shown."""
        return any(seen.probe.puzzle == self._board and not seen.is_right for seen in self._evidence.observations[:1])

    def _count_if_all_right(self, answers: Iterable[Observation]) -> int:
        """How many answers there are, if they are enough, begin with the failing board's, and are all right."""
        count = 0
        for count, seen in enumerate(answers, 1):
            if not seen.is_right or (count == 1 and seen.probe.puzzle != self._board):
                return 0
        return count if count >= _FEWEST_BOARDS else 0

    def _needs_earlier_case(self) -> Diagnosis:
        changes_answer = self._earlier_case_changes_answer()
        alone = replace(self._examiner, format=replace(self._format, max_cases=1))
        probes = self._chooser.probes(self._evidence.hypotheses)
        if not (count := self._count_if_all_right(observe(alone, probes, self._clock, self._patience))):
            return Diagnosis(None, tr("It is right on the failing case alone, and fails on it after the others."))
        seen = tr("It is right on all {n:,} boards when each has a run of its own.", n=count)
        if not changes_answer:
            return Diagnosis(None, sentences(seen, tr("Look at how it goes on to the next case, and at the labels.")))
        advice = tr(
            "So one case affects the next: look for a table, a queue or a count that is not reset, or for input that "
            "is left unread."
        )
        return Diagnosis("stale-state", sentences(seen, advice))

    def _earlier_case_changes_answer(self) -> bool:
        """Whether the failure is more than a missing answer or a wrong label."""
        failure = self._failure
        if not failure.difference:
            return True
        answers = _answers_to(failure.entries, failure.expected, failure.run.stdout, self._format, self._clock)
        return bool(answers and answers[failure.culprit].words)

    def _right_with_sizes_swapped(self) -> Diagnosis | None:
        board = self._board
        states_size = self._format.syntax.spell(Entry(board), 1).split()[:2] == [str(board.rows), str(board.cols)]
        if board.rows == board.cols or not states_size:
            return None
        probes, write = self._chooser.probes(self._evidence.hypotheses), partial(_with_sizes_swapped, self._format)
        if not (count := self._count_if_all_right(observe(self._examiner, probes, self._clock, self._patience, write))):
            return None
        seen = tr("It is right on all {n:,} boards once the numbers of rows and of columns are exchanged.", n=count)
        return Diagnosis("swapped-axes", sentences(seen, tr("The row comes first, and then the column.")))

    def _other_problem(self) -> Diagnosis | None:
        """Find the judge's problem that the program was written for. Those whose sample it gets right go first."""
        if _all_right(self._answers_to_samples(self._examiner, 2)):
            return None
        answering = []
        for format in FORMATS.values():
            if format.is_judge and format.id != self._format.id:
                memory = max(format.memory_limit, self._format.memory_limit)
                examiner = replace(self._examiner, format=replace(format, memory_limit=memory))
                for seen in self._answers_to_samples(examiner, 1):
                    if seen.is_right and (named := self._as_written_for(examiner)):
                        return named
                    if seen.words and not seen.is_right:
                        answering.append(examiner)
        return next(filter(None, map(self._as_written_for, answering)), None)

    def _answers_to_samples(self, examiner: Examiner, count: int) -> list[Observation]:
        return list(self._observe(examiner, (entry.puzzle for entry in islice(samples(examiner.format), count))))

    def _as_written_for(self, examiner: Examiner) -> Diagnosis | None:
        """Test the program on this problem. It may have a fault of its own, so it need only beat luck by far."""
        format, right, wrong = examiner.format, [], 0
        for seen in self._observe(examiner, islice(small_boards(format, Random(self._seed)), _OTHER_PROBLEMS_BOARDS)):
            if seen.is_right:
                right.append(seen.words)
            elif (wrong := wrong + 1) > len(right) + _VARIED:
                return None
        if len(right) < max(_FEWEST_BOARDS, wrong) or len(set(right)) < (_VARIED if wrong else 2):
            return None
        text = tr(
            "It is a program for {title}, {problem}: given that problem's input, it is right on {right} of {n} boards.",
            title=format.title,
            problem=format.problem,
            right=len(right),
            n=len(right) + wrong,
        )
        return Diagnosis("wrong-problem", text, problem=format)

    def _observe(self, examiner: Examiner, boards: Iterable[Puzzle]) -> Iterator[Observation]:
        probes = filter(None, (probe_of(board, examiner.format, self._clock) for board in boards))
        return observe(examiner, probes, self._clock, self._patience)


def _all_right(answers: Sequence[Observation]) -> bool:
    return bool(answers) and all(seen.is_right for seen in answers)


def _with_sizes_swapped(format: Format, entries: Sequence[Entry]) -> str:
    """The input with the first two numbers of each case exchanged."""
    syntax = format.syntax
    cases = (re.sub(r"(\d+) (\d+)", r"\2 \1", syntax.spell(entry, 1), count=1) for entry in entries)
    return f"{len(entries)}\n" * syntax.counted + syntax.separator.join(cases) + syntax.ending
