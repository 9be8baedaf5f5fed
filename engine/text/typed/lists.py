"""Lists as programming languages print them, laid out again as a line a row with an empty line after each board."""

import re
from collections.abc import Callable

from ...core.messages import tr
from ..errors import ReadError
from ..quoting import quoted
from .cells import cells_in, is_boxed, rows_in
from .lines import Line

_BRACKET = re.compile(r"[\[\](){}]")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_DECLARED = re.compile(r"(?:\[\d*\])+(?=[a-z{]| \{)|(?:\[,\])|\bnew +\w+")
_WRAPPED_VALUE = re.compile(r"\bnp\.(?:\w+\(([\d.]+)\)|(True|False)_)")
_NAMED_VALUE = re.compile(r"""["']?(\w+)["']? *(?:=>|[:=])\s*(?:"[^"\n]*"|'[^'\n]*'|[\w.]++(?![\[(!]))?""")
_CALL = re.compile(r"[^\W\d][\w.:<>]*!?\s*(?=[\[({])")
_PUNCTUATION = " \t\n,;&[](){}"


def without_lists(lines: list[Line], fault: Callable[[int, str], ReadError]) -> list[Line]:
    result: list[Line] = []
    pending: list[Line] = []
    depth = 0
    for line in lines:
        opens = re.search(r"^\s*(?:(?:return |new )?[^\W\d][\w.:<>]*!?|&)?[\[({]", line.text)
        if not depth and (not opens or is_boxed(line.text) or line.key == "name"):
            result.append(line)
            continue
        pending.append(line)
        depth += sum(1 if bracket in "[({" else -1 for bracket in _BRACKET.findall(line.text))
        if depth < 0:
            raise fault(line.number, tr("A bracket closes here that was never opened."))
        if not depth:
            result += _laid_out(pending, fault)
            pending = []
    if pending:
        raise fault(pending[0].number, tr("A bracket opens here that is never closed."))
    return result


def _laid_out(lines: list[Line], fault: Callable[[int, str], ReadError]) -> list[Line]:
    text = _WRAPPED_VALUE.sub(r"\1\2", _DECLARED.sub("", "\n".join(line.text for line in lines)))
    groups = list(_INNERMOST.finditer(text))
    if not groups:
        return lines
    result = [line._replace(text="") for line in lines[1:] if line.key]
    end, at = 0, 0
    for group in [*groups, None]:
        gap = text[end : group.start() if group else len(text)]
        result += (Line(lines[at].number, "", named[1].lower()) for named in _NAMED_VALUE.finditer(gap))
        stray = _CALL.sub("", _NAMED_VALUE.sub("", gap.replace("return ", "") + "[")).strip(_PUNCTUATION)
        if stray:
            at += gap.count("\n", 0, gap.find(stray))
            raise fault(
                lines[at].number, tr("Expected only rows in this list, but found {found}.", found=quoted(stray))
            )
        at += gap.count("\n")
        if re.search(r"[\])}]", gap):
            result.append(Line(lines[at].number, ""))
        if group:
            first, *others = (Line(lines[at].number, row) for row in _rows(group[1], alone=len(groups) == 1))
            result += [first._replace(key=lines[0].key) if group is groups[0] else first, *others]
            end, at = group.end(), at + group[0].count("\n")
    return result


def _rows(inside: str, alone: bool) -> list[str]:
    """A line end inside a row only wraps it, unless this one list holds the whole board."""
    pieces = [piece.strip(" \t,;") for piece in inside.split("\n") if piece.strip(" \t,;")]
    if alone and len(pieces) > 1 and all(len(cells_in(piece)) > 1 for piece in pieces):
        return [*pieces, ""]
    rows = rows_in(" ".join(inside.replace("\t", " ").split("\n")).strip(" ,;"))
    return [*rows, ""] if len(rows) > 1 else rows
