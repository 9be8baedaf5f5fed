"""The text format as people type it: with no snake drawn yet, or with lines such as ``Author: ...`` in it."""

import re
from dataclasses import replace

from ...text.candidates import Candidate, Choices, Fit, Reading
from ...text.detection import format_candidates
from ...text.format import Format
from ...text.input_text import InputText
from ...text.passages import left_out_notes
from ...text.titles import KEY_LINE
from .snake_text import SnakeText

_SYNTAX = SnakeText(needs_snake=False)


def lenient_candidate(format: Format, input: InputText, choices: Choices, best: Candidate) -> Candidate | None:
    if best.is_sound or best.format is not format:
        return None
    lines = input.written_lines
    titles = {at for at, line in enumerate(lines, 1) if _is_title(line)}
    text = InputText("\n".join("" if at in titles else line for at, line in enumerate(lines, 1)).encode())
    (candidate,) = format_candidates(text, [replace(format, syntax=_SYNTAX)])
    reading = candidate.reading() if candidate.is_sound else None
    if not reading or not reading.cases:
        return None
    notes = left_out_notes(input, titles) + reading.cases.notes
    cases = replace(reading.cases, format=format, text=b"", notes=notes)
    return Candidate(format, Fit.TELLTALE, candidate.explained, True, lambda: Reading(cases, doubts=reading.doubts))


def _is_title(line: str) -> bool:
    keyed = KEY_LINE.match(line)
    if not keyed or _SYNTAX.claims(line.encode(), 0) or re.fullmatch(r"[.#@H^v<> ]+", keyed[2]):
        return False
    return keyed[1].lower() not in _SYNTAX.keys.names and not _SYNTAX.keys.may_be_rule(keyed[1], keyed[2])
