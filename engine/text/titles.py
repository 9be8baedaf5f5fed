"""Whether a line of words beside a board is a title, or may be a row or a rule such as ``wrap: true``."""

import difflib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.messages import sentences, tr
from .errors import ReadError
from .quoting import quoted

KEY_LINE = re.compile(r"\W*([^\W\d][\w -]{0,40}?)[*_\"' ]*[:：=](?!//)(.*)")
NUMBERED_TITLE = re.compile(r"\W*(?:(?:[^\W\d_]{3,}|no\.?|第)[ #]*|[#q])\d+\W*[关题]?\W*", re.IGNORECASE)


class Misspelling(NamedTuple):
    """How people may state a rule: by a word that matches `words` or is close to its key, and a value like `value`."""

    line: str  # the right line, as an example
    words: str
    value: str

    def is_named_by(self, key: str) -> bool:
        words = re.findall(r"[^\W\d_]+", key.lower())
        is_close = difflib.get_close_matches(self.line.partition(":")[0], words, cutoff=0.75)
        return bool(is_close) or any(re.fullmatch(self.words, word) for word in words)


class Keys(NamedTuple):
    """The keys of a format's ``key: value`` lines."""

    names: tuple[str, ...]
    misspellings: Sequence[Misspelling] = ()

    def may_be_rule(self, key: str, value: str) -> bool:
        return any(re.search(each.value, value.strip().lower()) and each.is_named_by(key) for each in self.misspellings)

    def may_state_rule(self, line: str) -> bool:
        keyed = KEY_LINE.match(line[:200])
        return bool(keyed and self.may_be_rule(keyed[1], keyed[2]))

    def refusal(self, key: str) -> str:
        """Why a line with this key is refused, with the line that was likely meant."""
        if key in self.names:
            line = next((each.line for each in self.misspellings if each.line.startswith(key)), f"{key}: …")
            return tr("To state this rule, write it on one line, as in {line}.", line=quoted(line))
        text = tr("There is no setting {key}. The settings are: {keys}.", key=quoted(key), keys=", ".join(self.names))
        meant = next((each.line for each in self.misspellings if each.is_named_by(key)), None)
        return sentences(text, tr("Did you mean {line}?", line=quoted(meant))) if meant else text


def check_title(title: str, line: int, keys: Keys, symbols: Iterable[str], width: int) -> str:
    """Raise `ReadError` if it may be a rule or a row of `width` symbols. Return a warning if it holds a row."""
    keyed = KEY_LINE.match(title)
    if keyed and keys.may_be_rule(keyed[1], keyed[2]):
        raise ReadError(keys.refusal(keyed[1].lower()), line)
    title = re.sub(r"^#+ |(?<=\w)\.\.\.", "", title)  # a heading's marks and an ellipsis
    cell = "|".join(map(re.escape, symbols))
    row = re.compile(rf"(?<!\w)(?:(?:{cell})[\s,;|]*){{{max(2, width)}}}(?:(?<!\w)|(?!\w))", re.IGNORECASE)
    fields = re.split(r"[,;\t]", title)
    is_spoilt_row = (
        len(fields) == width > 2 and 2 * sum(bool(re.fullmatch(cell, each.strip())) for each in fields) > width
    )
    if is_spoilt_row or row.match(title.strip()) or (keyed and row.fullmatch(keyed[2].strip())):
        raise ReadError(tr("Part of this line could be a row of the board, so it cannot be left out as a title."), line)
    if row.search(title) and not NUMBERED_TITLE.fullmatch(title):
        return tr("Line {line} was left out, though part of it could be a row.", line=line)
    return ""
