"""Labels of rows and columns."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from ....text.tables.rows import has_words

_STEMS = "甲乙丙丁戊己庚辛壬癸"
_NUMBERED = re.compile(rf"(\D*?)([一二三四五六七八九十①-⑳{_STEMS}]|(?<![A-Za-z])[A-Za-z](?![A-Za-z]))(\D*)")


def _place(label: str) -> tuple[str, float] | None:
    """What a label has besides its number or letter, and that one's value."""
    if not (parts := re.fullmatch(r"(\D*)(\d{1,4})(\D*)", label) or _NUMBERED.fullmatch(label)):
        return None
    before, mark, after = parts.groups()
    if mark.isascii() and mark.isalpha():
        return f"{before}{'a' if mark.islower() else 'A'}{after}", ord(mark.lower()) - ord("a") + 1
    return f"{before}0{after}", int(mark) if mark.isdecimal() else _STEMS.find(mark) + 1 or unicodedata.numeric(mark)


def counts(labels: Sequence[str]) -> bool:
    """Such as 0 1 2, C B A, col1 col2 or 第一行 第二行. Two labels must be the first two."""
    if len(labels) < 2 or len(set(labels)) < len(labels) or None in (places := list(map(_place, labels))):
        return False
    stems, values = zip(*filter(None, places), strict=True)
    steps = {after - before for before, after in pairwise(values)}
    return len(set(stems)) == 1 and steps in ({1}, {-1}) and (len(labels) > 2 or min(values) <= 1)


def is_numbered(label: str) -> bool:
    return _place(label) is not None


def is_lone_label(labels: Sequence[str]) -> bool:
    """Whether this is one label that a count would begin with, such as 0, A or Row 1."""
    place = _place(labels[0]) if len(labels) == 1 else None
    return place is not None and place[1] <= 1


def could_be_labels(labels: Sequence[str]) -> bool:
    """Whether they count, or are all different words."""
    return counts(labels) or (len(set(labels)) == len(labels) > 1 and all(map(has_words, labels)))
