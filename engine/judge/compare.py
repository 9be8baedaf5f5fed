"""Compare a program's output with the right one."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from .report import Verdict

_LINE_END = re.compile(r"\r*\n|\r")
_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+|\ufffd")


class Difference(NamedTuple):
    verdict: Verdict
    case: int
    expected: str  # the first line that differs, on each side; empty where that side has ended
    actual: str


def output_lines(text: str) -> list[str]:
    """Line ends of any system, spaces at a line's end and blank lines at the very end make no difference."""
    text = text.rstrip(" \t\r\n")
    return [line.rstrip(" \t") for line in _LINE_END.split(text)] if text else []


def compare(expected: str, actual: str, cases: int) -> Difference | None:
    """Only the format is wrong when the words and numbers are right but for spacing, punctuation or capitals.

    Every case of one output takes the same number of lines.
    """
    if expected == actual:
        return None
    wanted, found = output_lines(expected), output_lines(actual)
    if wanted == found:
        return None
    ended = (max(len(wanted), len(found)), "")
    pairs = zip_longest(_tokens(wanted), _tokens(found), fillvalue=ended)
    wrong = next(((ours[0], theirs[0]) for ours, theirs in pairs if ours[1] != theirs[1]), None)
    unlike = next(index for index, (ours, theirs) in enumerate(zip_longest(wanted, found)) if ours != theirs)
    verdict = Verdict.WRONG_ANSWER if wrong else Verdict.WRONG_FORMAT
    line, found_line = wrong or (unlike, unlike)
    case = min(line * cases // len(wanted), cases - 1)
    return Difference(verdict, case, "".join(wanted[line : line + 1]), "".join(found[found_line : found_line + 1]))


def _tokens(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((index, token[0].casefold()) for index, line in enumerate(lines) for token in _TOKEN.finditer(line))
