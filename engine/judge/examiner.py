"""Run the program on one list of cases, and give a verdict."""

import math
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeVar

from ..core.budget import Budget
from ..core.maker import Maker
from ..core.puzzle import Entry
from ..registry import maker_for
from ..text.format import Format
from .answer_key import Key
from .program import Executable, Program
from .report import Difference, Verdict, compare
from .runner import MEGABYTE, Run, Runner

Case = TypeVar("Case")

_REFERENCE_SECONDS = 1.0
_MOST_CASES = 2000
_RUN_SECONDS = 0.25
_EXCEEDED = {"time": Verdict.TIME_LIMIT, "memory": Verdict.MEMORY_LIMIT, "output": Verdict.OUTPUT_LIMIT}
_OUT_OF_MEMORY = re.compile(r"java\.lang\.OutOfMemoryError|^MemoryError|std::bad_alloc", re.MULTILINE)


@dataclass(frozen=True)
class Trial:
    """One run of the program on some cases, with its verdict."""

    entries: Sequence[Entry]
    verdict: Verdict
    input: str
    expected: str
    run: Run
    difference: Difference | None = None

    @property
    def culprit(self) -> int:
        """The index of the failing case. A run that crashed or was stopped names none, so the last is taken."""
        return self.difference.case if self.difference else len(self.entries) - 1

    def fails_like(self, other: "Trial") -> bool:
        same_death = self.verdict is not Verdict.CRASH or self.run.exit_code == other.run.exit_code
        return self.verdict is other.verdict and same_death


@dataclass
class Examiner:
    """Runs one built program on cases, and judges its output."""

    format: Format
    executable: Executable
    runner: Runner
    budget: Budget
    program_seconds: float = 0.0  # of all runs so far
    _quickest: float = math.inf
    reference_seconds: float = _REFERENCE_SECONDS  # for our own solver, on each case

    @classmethod
    def of(cls, program: Program, format: Format, runner: Runner, budget: Budget) -> Self:
        """Build the program and return its examiner. It may raise `CompileError`."""
        return cls(format, program.build(format.memory_limit, runner), runner, budget)

    @cached_property
    def maker(self) -> Maker:
        return maker_for(self.format.limits)

    @property
    def time_limit(self) -> float:
        return self.format.time_limit

    @property
    def most_cases(self) -> int:
        return min(self.format.max_cases or _MOST_CASES, _MOST_CASES)

    @property
    def start_up_seconds(self) -> float:
        """The program's start-up time: the seconds of its quickest run that was not stopped."""
        return self._quickest if self._quickest < math.inf else 0.0

    @property
    def run_seconds(self) -> float:
        """How long a run of many cases should take: enough to pay for the start-up, and little enough to feel live."""
        return self.start_up_seconds + min(
            max(_RUN_SECONDS, 2 * self.start_up_seconds), (self.time_limit - self.start_up_seconds) / 4
        )

    def work_seconds(self) -> float:
        """The seconds of our work and the program's so far. Unlike the wall clock, a busy machine adds nothing."""
        return time.thread_time() + self.program_seconds

    def next_count(self, count: int, since: float) -> int:
        """How many cases to put in the next run, given that `count` took all the work since `since`."""
        seconds = self.work_seconds() - since
        scale = min((self.run_seconds - self.start_up_seconds) / max(seconds - self.start_up_seconds, 1e-6), 4)
        return min(max(round(count * scale), 1), self.most_cases)

    def trial(self, entries: Sequence[Entry], seconds: float) -> Trial | None:
        """Run the cases, without those that our own solver leaves undecided. None if that leaves none."""
        entries = list(entries)
        while entries:
            # Some formats put names in the input, and ours may be stranger than a judge's.
            nameless = [Entry(entry.puzzle) for entry in entries]
            answers = self.format.answer(nameless, self.budget.share(self.reference_seconds))
            self.budget.raise_if_cancelled()
            if not answers.undecided:
                key = Key(self.format.write(nameless, beyond_limits=True), answers.text)
                return self.judge(entries, key, min(seconds, self.time_limit))
            entries = [entry for index, entry in enumerate(entries) if index not in answers.undecided]
        return None

    def judge(self, entries: Sequence[Entry], key: Key, seconds: float) -> Trial:
        """Run the program on the key's input for at most so many seconds, and compare its output with the answer."""
        text, expected = key
        memory = (self.format.memory_limit + self.executable.runtime_memory) * MEGABYTE
        output = 2 * MEGABYTE + 2 * len(expected)
        run = self.runner.run(self.executable.command, text, seconds, memory, output)
        self.program_seconds += run.seconds
        if run.exceeded:
            return Trial(entries, _EXCEEDED[run.exceeded], text, expected, run)
        if run.exit_code:
            verdict = Verdict.MEMORY_LIMIT if _OUT_OF_MEMORY.search(run.stderr) else Verdict.CRASH
            return Trial(entries, verdict, text, expected, run)
        self._quickest = min(self._quickest, run.seconds)
        difference = compare(expected, self.format.output.in_order(expected, run.stdout), len(entries) or 1)
        return Trial(entries, difference.verdict if difference else Verdict.ACCEPTED, text, expected, run, difference)


def parts(cases: Sequence[Case], count: int) -> list[list[Case]]:
    """Split the cases into at most `count` consecutive parts."""
    size = math.ceil(len(cases) / count)
    return [list(cases[start : start + size]) for start in range(0, len(cases), size)]
