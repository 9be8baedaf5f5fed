"""The lines that may hold boards, without their comments, labels, numbering and rulers."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..input_text import InputText
from ..tidying import NARROW, ZERO_WIDTH

_NARROWED = NARROW | dict.fromkeys(map(ord, ZERO_WIDTH + "\ufe0e\ufe0f"), "") | dict.fromkeys(map(ord, "│┃║"), "|")
_WORDS = r"[^\n]*?(?:[^\W\d_]{3}|[\u4e00-\u9fff]{2})"
_COMMENT = re.compile(
    rf"""(?:^|(?<=[\s,;\]}}]))
    (?: (?:\#+\ |//|%\ |--\ |<-+\ |←|;;\ ) (?={_WORDS}) .*
      | \#(?![A-Z/0]+[!?])[A-Za-z]{{3}} .*  # but for a spreadsheet's errors
      | ^sep=.$
      | /\* .*? \*/
      | \( (?={_WORDS}) (?!(?i:true|false|on|off)\b) [^(),]* \) \s*$ )""",
    re.VERBOSE,
)
_LABEL = re.compile(r"\s*([^\W\d][\w .*<>&\[\]]{0,60}?(?:::[\w .*<>&\[\]]{0,30}?)*) ?(:=|=|<-|:(?!//|\w+:)) ?")
_NUMBERED = re.compile(r"(\s*\|?)\s*(?:row ?|r)?(\d{1,4}|[a-z])(?:[.):] *|\s*[|,;\t]| +)", re.IGNORECASE)
_RULER = re.compile(r"[\s|+:=\u2500-\u257f-]*")
_BULLET = re.compile(r"""^\s*- (?=[\["'])""")
_R_INDEX = re.compile(r"\[,\d+\]|^\s*\[\d+,\]")


class Line(NamedTuple):
    number: int
    text: str
    key: str = ""  # what stood before a colon or an equals sign, in lower case
    is_setting: bool = False  # the key had a colon


def lines_between(input: InputText, numbers: Iterable[int], keys: Collection[str]) -> list[Line]:
    """A line that was only a comment or a ruler is dropped. One with a key among `keys` keeps its text as written."""
    written = input.written_lines
    texts = {number: written[number - 1].translate(_NARROWED) for number in numbers}
    has_bars = any("|" in text and not _is_ruler(text) for text in texts.values())
    from_r = any("[,1]" in text for text in texts.values())
    lines = []
    for number, text in texts.items():
        key, colon, _ = text.partition(":")
        if colon and key.strip().lower() in keys:
            lines.append(Line(number, re.split("[:：]", written[number - 1], maxsplit=1)[1], key.strip().lower(), True))
            continue
        bare = _COMMENT.sub("", _R_INDEX.sub("", text) if from_r else text)
        if (bare == text or bare.strip()) and not (has_bars and _is_ruler(bare)):
            lines.append(_unlabelled(Line(number, _BULLET.sub("", bare))))
    return [line for _, run in groupby(lines, _is_plain) for line in _unnumbered(list(run))]


def _is_plain(line: Line) -> bool:
    return bool(line.text.strip()) and not line.key


def _is_ruler(text: str) -> bool:
    """``|---|`` alone may be a row of dark cells, and ``| - | - |`` is one."""
    return bool(_RULER.fullmatch(text) and re.search(r"[\u2500-\u257f]|\+-|-:|:-|==|--.*\|.*--|\| ---", text))


def _unlabelled(line: Line) -> Line:
    while label := _LABEL.match(line.text):
        key = " ".join(filter(None, [line.key, label[1].strip().lower()]))
        line = Line(line.number, line.text[label.end() :], key, line.is_setting or label[2] == ":")
    return line


def counts_up(labels: Sequence[str]) -> bool:
    """Such as 0 1 2, A B C or col1 col2 col3."""
    ends = [re.sub(r"^\D+(?=\d)", "", label.lower()) for label in labels]
    runs = (map(str, range(len(ends))), map(str, range(1, len(ends) + 1)), "abcdefghijklmnopqrstuvwxyz"[: len(ends)])
    return len(ends) > 2 and any(ends == list(run) for run in runs)


def _unnumbered(run: list[Line]) -> list[Line]:
    """Row numbers count only from three rows on, where they cannot be two symbols."""
    for first in range(min(3, len(run))):
        marks = [_NUMBERED.match(line.text) for line in run[first:]]
        if all(marks) and counts_up([mark[2] for mark in marks if mark]):
            rest = zip(run[first:], filter(None, marks), strict=True)
            return run[:first] + [Line(line.number, mark[1].strip() + line.text[mark.end() :]) for line, mark in rest]
    return run
