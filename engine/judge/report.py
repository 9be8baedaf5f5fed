"""What a check returns."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from ..core.entry import Entry
from ..core.messages import tr, tr_later


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    WRONG_FORMAT = "wrong-format"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    CRASH = "crash"
    COMPILE_ERROR = "compile-error"
    UNCHECKED = "unchecked"  # stopped before any case was judged

    @property
    def label(self) -> str:
        return tr(_LABELS[self])

    @property
    def short(self) -> str:
        """As judges' tables have it, in any language."""
        return _SHORT[self]

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.UNCHECKED)


_LABELS = {
    Verdict.ACCEPTED: tr_later("Accepted"),
    Verdict.WRONG_ANSWER: tr_later("Wrong answer"),
    Verdict.WRONG_FORMAT: tr_later("Wrong output format"),
    Verdict.TIME_LIMIT: tr_later("Time limit exceeded"),
    Verdict.MEMORY_LIMIT: tr_later("Memory limit exceeded"),
    Verdict.OUTPUT_LIMIT: tr_later("Output limit exceeded"),
    Verdict.CRASH: tr_later("Crash"),
    Verdict.COMPILE_ERROR: tr_later("Compile error"),
    Verdict.UNCHECKED: tr_later("Not checked"),
}

_SHORT = dict(zip(Verdict, ("AC", "WA", "PE", "TLE", "MLE", "OLE", "RE", "CE", "–"), strict=True))


@dataclass(frozen=True)
class Report:
    """`entries` are the failing cases, and `entries[culprit]` is the one on which the failure shows."""

    verdict: Verdict
    summary: str
    cases_run: int = 0
    stopped: bool = False
    entries: list[Entry] = field(default_factory=list)
    culprit: int = 0
    input: str = ""
    expected: str = ""
    actual: str = ""
    details: str = ""  # the compiler's words, or the program's standard error
    hints: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # what a judge could refuse, whatever the verdict here
    slowest: Entry | None = None  # of an accepted program

    @classmethod
    def unchecked(cls) -> Self:
        return cls(Verdict.UNCHECKED, tr("The check was stopped before any case was judged."), stopped=True)
