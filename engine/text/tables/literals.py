"""Nested lists as any programming language writes them.

`ast` and `json` each know one language, and neither takes numpy's ``[[0 1] [1 1]]``, C's braces or a bare symbol.
So the brackets are parsed here, and what the innermost ones hold is split like any line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...core.messages import tr
from ..errors import ReadError
from ..quoting import quoted
from .rows import BOXED, Row, cells_in, has_words, is_value, rows_in, unwrapped

_DEEPEST = 20
_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_TOKEN = re.compile(rf"""(?:[^\[\](){{}}"']+|{_STRING}|["'])++|.""")
_CALL = r"(?:(?:return|new) +)?(?:[^\W\d][\w.:<>]*!?)?"
_OPENING = re.compile(rf"""\s*[&'#%]?{_CALL}[\[({{]|\s*[^\W\d][^\[({{]*[\[({{](?:\s*{_CALL}[\[({{]|\s*["'])""")
_TYPE = re.compile(r"(?<=[\w>])(?:\[(?:\w*|,+|\d+, ?\d+)\]){1,9}(?= *(?:[\w{]|$))|(?:\[\d*\]){1,9}(?=[a-z])")
_SCALAR = re.compile(r"\bnp\.(?:\w+\(([\d.]+)\)|(True|False)_)")
_RESHAPE = re.compile(r"\.(?:reshape|view)\(\(?(\d+), *(\d+)\)?\)")
_NAMED = re.compile(rf"""["']?\b([^\W\d]\w*)["']? *(=>|=|:(?![:\w]+?:))\s*({_STRING}|[\w.-]++(?!\s*[\[({{!]))?""")
_CODE = re.compile(r"[^\W\d][\w.:<>]*!?|[\s,;&'#%|.]")


@dataclass
class _Group:
    """What a pair of brackets holds: runs of text, each after its line's number, and other groups."""

    items: list["tuple[int, str] | _Group"] = field(default_factory=list)

    def is_innermost(self) -> bool:
        return not any(isinstance(item, _Group) for item in self.items)


def opens_literal(text: str) -> bool:
    return bool(_OPENING.match(_TYPE.sub("", text))) and not BOXED.fullmatch(text)


def literal_rows(first: Row, following: Iterator[tuple[int, str]]) -> list[Row]:
    """The rows of the literal that begins on this line. It takes lines from `following` until all brackets close."""
    statement = _parsed(first.line, first.text, following)
    groups = [item for item in statement.items if isinstance(item, _Group)]
    rows = list(_rows(statement, first.line, first.key, len(groups) == 1, is_statement=True))
    is_call = len(rows) == 1 and re.match(r"\s*[^\W\d][\w.]*\(", first.text) and not all(map(is_value, rows[0].cells))
    return [Row(first.line)] if is_call else rows


def _parsed(line: int, text: str, following: Iterator[tuple[int, str]]) -> _Group:
    first, open_groups = line, [_Group()]
    while True:
        text = _RESHAPE.sub(r' size="\1x\2"', _SCALAR.sub(r"\1\2", _TYPE.sub("", text)))
        for token in _TOKEN.findall(text + "\n"):
            if token in "[({":
                open_groups[-1].items.append(group := _Group([(line, "")]))
                open_groups.append(group)
                if len(open_groups) > _DEEPEST:
                    raise ReadError(tr("The brackets are nested too deeply."), line)
            elif token not in "])}":
                open_groups[-1].items.append((line, token))
            elif open_groups.pop() and not open_groups:
                raise ReadError(tr("A bracket closes here that was never opened."), line)
        if len(open_groups) == 1:
            return open_groups[0]
        line, text = next(following, (0, ""))
        if not line:
            raise ReadError(tr("A bracket opens here that is never closed."), first)


def _rows(group: _Group, line: int, key: str, is_alone: bool, is_statement: bool = False) -> Iterator[Row]:
    """Named values come first, since a setting stands above its board."""
    texts = [item for item in group.items if not isinstance(item, _Group)]
    for at, text in texts:
        for name, sign, value in _NAMED.findall(text) if "=" in text or ":" in text else ():
            yield from line_rows(at, unwrapped(value), name.lower() + sign.strip(">").strip(":")) if value else ()
    if group.is_innermost() and not is_statement:
        yield from _innermost_rows([(at, _NAMED.sub("", text)) for at, text in texts], key, is_alone)
        return
    inner = [item for item in group.items if isinstance(item, _Group)]
    before, passed = "", 0
    for item in group.items:
        if not isinstance(item, _Group):
            line, before = item[0], before + item[1]
            if (stray := _CODE.sub("", _NAMED.sub("", item[1]))) and not (is_statement and has_words(item[1])):
                raise ReadError(tr("Expected only rows in this list, but found {found}.", found=quoted(stray)), line)
            continue
        name, sign, value = [("", "", ""), *_NAMED.findall(before)][-1]
        is_argument = (sign == "=" and not value and not is_statement) or before.lstrip().startswith(".")
        if not (passed and is_argument):
            own_key = name.lower() if name and not value else key
            yield from _rows(item, line, own_key, (is_alone and len(inner) == 1) or own_key != key)
        before, passed = "", passed + 1
    if not is_statement:
        yield Row(line)


def _innermost_rows(texts: list[tuple[int, str]], key: str, is_alone: bool) -> Iterator[Row]:
    """A line end inside a row only wraps it, unless this one list holds the whole board."""
    lines = [(at, bare) for at, text in texts if (bare := text.strip(" \t\n,;|").replace("\t", " "))]
    if (
        is_alone
        and len(lines) > 1
        and (all(len(cells_in(text)) > 1 for _, text in lines) or not any("," in text for _, text in texts))
    ):
        rows = lines
    else:
        whole = " ".join(text.strip() for _, text in texts).replace("\t", " ").strip(" ,;|")
        rows = [(lines[0][0], row) for row in rows_in(whole)] if lines else []
    yield from (Row(at, text, cells_in(text), key, is_item=True) for at, text in rows)
    if len(rows) > 1:
        yield Row(rows[-1][0])


def line_rows(line: int, text: str, key: str) -> list[Row]:
    """The row on a line; or the board, where the line joins several rows."""
    rows = rows_in(text)
    if len(rows) == 1:
        return [Row(line, text, cells_in(text), key)]
    return [*(Row(line, row, cells_in(row), key, is_item=True) for row in rows), Row(line)]
