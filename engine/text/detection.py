"""Read input in a given format, or find out which it is in.

Detection is reading: every format tries, the wrong ones stop at their first fault, and the right one's work is kept.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ..core.messages import tr
from .errors import Fault, ReadError
from .format import CaseFile, Format
from .input_text import InputText, Passage
from .passages import PassageFinder
from .syntax import MAX_SKIPPED, Cases

_CONVINCING = 12  # characters that a format must read before its complaint is worth more than "unknown"


class AmbiguousFormat(ReadError):
    """The input is sound in several formats, and means something else in each."""

    def __init__(self, candidates: list[CaseFile]) -> None:
        ids = ", ".join(candidate.format.id for candidate in candidates)
        super().__init__(tr("The input fits more than one format: {ids}. Choose one.", ids=ids))
        self.candidates = candidates


@dataclass(frozen=True)
class _Attempt:
    format: Format
    passage: Passage
    result: Cases | Fault

    def looks_right(self) -> bool:
        head = self.passage.text[self.passage.start : min(self.passage.stop, self.passage.start + 4096)]
        lines = islice((b" ".join(line.split()) + b"\n" for line in head.split(b"\n") if line.strip()), 20)
        return bool(re.match(self.format.syntax.opening, b"".join(lines)))

    def begins_well(self) -> bool:
        return self.passage.word(self.passage.start)[:1] in self.format.syntax.alphabet.encode()

    def is_empty_file(self) -> bool:
        """Such as "0 0 0", which is far less likely to be meant as a board of three dark lights."""
        syntax, passage = self.format.syntax, self.passage
        empty = ("0" * syntax.counted + syntax.ending).encode().split()
        return passage.stop - passage.start < 200 and passage.text[passage.start : passage.stop].split() == empty != []

    def reach(self) -> int:
        return (self.result.offset if isinstance(self.result, Fault) else self.passage.stop) - self.passage.start


def read_cases(input: InputText, formats: Sequence[Format], skip_broken: bool) -> CaseFile:
    """The cases in the likeliest of these formats."""
    finder = PassageFinder(input)
    attempts = [_attempt(format, finder.passage(format.syntax)) for format in formats]
    attempt = attempts[0] if len(formats) == 1 else _likeliest(attempts, finder)
    if isinstance(attempt.result, Cases):
        return _case_file(attempt, attempt.result, finder, [])
    cases, faults = _salvaged(attempt, attempt.result)
    if cases and skip_broken:
        return _case_file(attempt, cases, finder, [_explained(fault, input, attempt.format) for fault in faults])
    error = _explained(faults[0], input, attempt.format)
    error.others_readable = bool(cases)
    raise error


def _attempt(format: Format, passage: Passage) -> _Attempt:
    try:
        cases = format.syntax.read(passage) if passage.start < passage.stop else None
    except Fault as fault:
        return _Attempt(format, passage, fault.with_traceback(None))
    return _Attempt(format, passage, cases or Fault(passage.last, tr("There is no case in the input.")))


def _likeliest(attempts: list[_Attempt], finder: PassageFinder) -> _Attempt:
    sound = [attempt for attempt in attempts if isinstance(attempt.result, Cases)]
    # What one format reads, another may not leave out as a title.
    first = min((attempt.passage.start for attempt in sound), default=math.inf)
    if any(attempt.is_empty_file() and attempt.passage.start <= first for attempt in attempts):
        raise ReadError(tr("There is no case in the input."))
    sound = [attempt for attempt in sound if attempt.passage.start == first]
    if len(sound) > 1:
        raise AmbiguousFormat(
            [_case_file(one, one.result, finder, []) for one in sound if isinstance(one.result, Cases)]
        )
    if sound and (not sound[0].format.syntax.lax or sound[0].looks_right()):
        return sound[0]
    # A broken file in its usual layout can be sound by accident as the loose numbers of another format.
    if candidates := [attempt for attempt in attempts if attempt.looks_right()] or sound:
        return max(candidates, key=_Attempt.reach)
    hopeful = [attempt for attempt in attempts if attempt.begins_well() and attempt.reach() >= _CONVINCING]
    if hopeful:
        return max(hopeful, key=_Attempt.reach)
    input = attempts[0].passage.input
    whole = Passage(input, 0, len(input.clean))
    if whole.start == whole.stop:
        raise ReadError(tr("There is no case in the input."))
    starts = [attempt.passage.start for attempt in attempts if attempt.passage.start < attempt.passage.stop]
    reason = tr("This is not the start of any format that Gridwright reads.")
    error = _explained(Fault(min(starts, default=whole.start), reason), input, None)
    error.is_unknown = True
    raise error


def _salvaged(attempt: _Attempt, fault: Fault) -> tuple[Cases | None, list[Fault]]:
    try:
        salvage = attempt.format.syntax.salvage(attempt.passage)
    except Fault:
        salvage = None
    if not salvage or not salvage[1]:
        return None, [fault]
    cases, faults = salvage
    return cases if len(faults) <= MAX_SKIPPED else None, faults


def _case_file(attempt: _Attempt, cases: Cases, finder: PassageFinder, skipped: list[ReadError]) -> CaseFile:
    notes = finder.notes(attempt.passage) + cases.notes
    input, start = attempt.passage.input, attempt.passage.start
    titles = range(1, input.clean.count(b"\n", 0, start) + 1)
    return CaseFile(attempt.format, cases, input.text, notes, skipped, titles=titles)


def _explained(fault: Fault, input: InputText, format: Format | None) -> ReadError:
    return ReadError(fault.reason, input.line_at(fault.offset), fault.case, input.excerpt(fault.offset), format)
