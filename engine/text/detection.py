"""Each format's candidate for a text.

Detection is reading: every format tries, the wrong ones stop at their first fault, and the right one's work is kept.
"""

import re
from collections.abc import Sequence
from itertools import islice
from typing import cast

from ..core.messages import tr
from .candidates import Candidate, Doubt, Fit, Reading
from .errors import Fault, ReadError
from .format import CaseFile, Format
from .input_text import InputText, Passage
from .passages import PassageFinder
from .plain_text import PlainText
from .syntax import MAX_SKIPPED, Cases
from .titles import check_title

_CONVINCING = 12  # characters that a format must read before its complaint is worth more than "unknown"
_HEAD = 4096  # characters in which a format's layout must show
_PADDED_BITS = re.compile(rb"(?m)^0[01]+ *$")


def format_candidates(input: InputText, formats: Sequence[Format]) -> list[Candidate]:
    finder = PassageFinder(input)
    attempts = [_Attempt(format, finder).with_titles_checked() for format in formats]
    # A broken file in its usual layout can be sound by accident as the loose numbers of another format.
    is_accident = sum(each.fault is None for each in attempts) == 1 and any(
        each.is_laid_out() for format, each in zip(formats, attempts, strict=True) if format.is_judge
    )
    return [attempt.candidate(is_accident) for attempt in attempts]


def read_stored(input: InputText, format: Format) -> CaseFile:
    """The sound cases of a text that a document embeds."""
    reading = _Attempt(format, PassageFinder(input, as_stored=True)).reading()
    if reading.cases is None:
        raise cast(ReadError, reading.error)
    return reading.cases


def unknown_format(input: InputText, formats: Sequence[Format]) -> ReadError:
    """The error for a text that no reader can begin."""
    whole, finder = Passage(input, 0, len(input.clean)), PassageFinder(input)
    if whole.start == whole.stop:
        return ReadError(tr("There is no case in the input."))
    passages = (finder.passage(format.syntax) for format in formats)
    start = min((passage.start for passage in passages if passage.start < passage.stop), default=whole.start)
    error = _explained(Fault(start, tr("This is not the start of any format that Gridwright reads.")), input, None)
    error.is_unknown = True
    return error


class _Attempt:
    """One format's try at reading a text."""

    def __init__(self, format: Format, finder: PassageFinder) -> None:
        self._format, self._finder, self._input = format, finder, finder.input
        self._passage = passage = finder.passage(format.syntax)
        self._head = passage.text[passage.start : min(passage.stop, passage.start + _HEAD)]
        self._doubts: dict[str, Doubt] = {}
        self._cases: Cases | None = None
        self.fault: Fault | None = None
        try:
            self._cases = format.syntax.read(passage) if self._head else None
            if not self._cases:
                raise Fault(passage.last, tr("There is no case in the input."))
        except Fault as fault:
            self.fault = fault.with_traceback(None)

    def with_titles_checked(self) -> "_Attempt":
        """A text format has no count or size that would show a row or a rule to be missing."""
        if self._cases and isinstance(syntax := self._format.syntax, PlainText):
            above = self._passage.text[: self._passage.start]
            width = self._cases[0].puzzle.cols if above.strip() else 0
            for line in re.finditer(rb"[^ \n].*", above):
                title, number = self._input.written_line(line.start()), self._input.line_at(line.start())
                try:
                    if warning := check_title(title, number, syntax.keys, syntax.alphabet, width):
                        self._doubts["title"] = Doubt(warning)
                except ReadError as error:
                    self.fault = Fault(line.start(), error.reason)
                    break
        return self

    def is_laid_out(self) -> bool:
        lines = islice((b" ".join(line.split()) + b"\n" for line in self._head.split(b"\n") if line.strip()), 20)
        return bool(re.match(self._format.syntax.opening, b"".join(lines)))

    def candidate(self, may_be_accident: bool) -> Candidate:
        syntax, passage = self._format.syntax, self._passage
        explained = len(passage.text) - passage.start
        is_padded = syntax.lax and _PADDED_BITS.search(self._head)  # 0010 is a number, but likelier a row
        if not self.fault:
            fit = Fit.SOUND
            if syntax.lax and may_be_accident and not self.is_laid_out():
                fit = Fit.BEGUN
            elif self._finder.is_output(passage):  # the lines that it took for titles may be the board
                fit = Fit.LAID_OUT
            elif is_padded:
                fit = Fit.TYPED
        elif self._head.split() == ("0" * syntax.counted + syntax.ending).encode().split() != []:
            fit = Fit.SOUND  # "0 0 0" is far likelier an empty file than a board
        else:
            explained = self.fault.offset - passage.start
            if (self.is_laid_out() and not is_padded) or self._cases:
                fit = Fit.TELLTALE if syntax.telltale and re.search(syntax.telltale, self._head) else Fit.LAID_OUT
            else:
                fit = Fit.BEGUN if self._head[:1] in syntax.alphabet.encode() and explained >= _CONVINCING else Fit.NONE
        return Candidate(self._format, fit, explained, not self.fault, self.reading)

    def reading(self) -> Reading:
        cases, faults = (self._cases, []) if not self.fault else self._salvaged(self.fault)
        errors = [_explained(fault, self._input, self._format) for fault in faults]
        if not cases:
            return Reading(None, errors[0])
        notes = self._finder.notes(self._passage) + cases.notes
        text = self._input.text if self._finder.reads_as_stored() else b""
        is_bare = self._format.syntax.assumes_rules(self._passage)
        file = CaseFile(self._format, cases, text, notes, errors, is_bare)
        return Reading(file, errors[0] if errors else None, self._doubts)

    def _salvaged(self, fault: Fault) -> tuple[Cases | None, list[Fault]]:
        try:
            salvage = self._format.syntax.salvage(self._passage)
        except Fault:
            salvage = None
        if not salvage or not salvage[1]:
            return None, [fault]
        cases, faults = salvage
        return cases if len(faults) <= MAX_SKIPPED else None, faults


def _explained(fault: Fault, input: InputText, format: Format | None) -> ReadError:
    return ReadError(fault.reason, input.line_at(fault.offset), fault.case, input.excerpt(fault.offset), format)
