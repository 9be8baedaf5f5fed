"""Gridwright's own text formats: a picture of the board, under lines such as ``name: ...`` for all else."""

import json
import re
import unicodedata
from abc import abstractmethod
from collections.abc import Callable
from enum import StrEnum
from typing import ClassVar

from ..core.grid import MAX_SIDE
from ..core.json_fields import Choice
from ..core.messages import tr, tr_later
from ..core.puzzle import Entry, Puzzle
from .errors import Fault
from .input_text import Passage
from .lines import LineSyntax, Parsed, any_case, check_row
from .quoting import quoted
from .tidying import ZERO_WIDTH
from .titles import Keys

KeyLines = dict[str, tuple[int, bytes]]  # each value, after its offset

_SETTING = re.compile(rb"([A-Za-z]++) *+: *+([^\n]*+)[ \n]*+")
_PICTURE = re.compile(rb"[^\n]*+(?:\n *+(?![A-Za-z]++ *+:)[^ \n][^\n]*+){0,%d}" % MAX_SIDE)
_PADDING = ZERO_WIDTH + " \t\xa0\u3000"


def spell_name(name: str) -> str:
    """As it is, or as a JSON string if it would not come back from a line of text."""
    breaks = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    return json.dumps(name) if breaks or read_name(name) != name else name


def read_name(text: str) -> str:
    text = text.strip(_PADDING)
    try:
        name = json.loads(text) if text.startswith('"') else text
    except ValueError:
        return text
    return name if name != text and spell_name(name) == text else text


def rule_pattern(keys: str, values: str) -> re.Pattern[bytes]:
    """Matches a line that has a name, one of these keys or one of these values. Both are parted by "|".

    Such a line is never a title: a misspelt rule that was left out would change the answer. Saved documents count their
    cases by the pattern, so a format's words may never change.
    """
    first_words = re.sub(r"s\b", "s?", keys)
    pattern = rf" *(?:name *:|(?:{first_words})\b|[^\n]{{0,8}}(?:{keys}) *:|\w+ *[:=] *(?:{values}) *(?:\n|\Z))"
    return re.compile(pattern.encode(), re.IGNORECASE)


class PlainText(LineSyntax):
    rule_lines: ClassVar[tuple[re.Pattern[bytes], ...]]
    keys: ClassVar[Keys]
    repeated: ClassVar[tuple[str, ...]] = ()  # keys that may come again; their settings have a suffix after a space
    rarer = ""  # more characters for cells, which do not help to tell a board from a title
    separator = "\n"

    def __init__(self) -> None:
        self._letters = any_case(self.alphabet + self.rarer)

    @abstractmethod
    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: KeyLines
    ) -> Callable[[], Puzzle]:
        """Check what the picture and the settings mean."""

    @abstractmethod
    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        """The settings that are not the default, and the picture."""

    def claims(self, text: bytes, offset: int) -> bool:
        return any(pattern.match(text, offset, offset + 200) for pattern in self.rule_lines)

    def parse(self, passage: Passage, offset: int) -> Parsed:
        settings: KeyLines = {}
        while setting := _SETTING.match(passage.text, offset, passage.stop):
            key = setting[1].decode().lower()
            if key not in self.keys.names:
                raise Fault(offset, self.keys.refusal(key))
            if key in self.repeated:
                key += f" {offset}"
            elif key in settings:
                raise passage.unexpected(offset, tr_later("Expected a board, but found a second {found}."))
            settings[key] = setting.start(2), setting[2]
            offset = setting.end()
        if offset >= passage.stop:
            raise passage.unexpected(offset, tr_later("Expected a board, but found {found}."))
        end = _picture_end(passage, offset)
        make = self.read_picture(passage, offset, end, settings)

        return end, lambda: Entry(make(), name_in(passage, settings))

    def read_picture(self, passage: Passage, start: int, end: int, settings: KeyLines) -> Callable[[], Puzzle]:
        """Check that the picture is a rectangle of cells, and then what it means."""
        return self.puzzle_maker(passage, start, end, self._width(passage.text[start:end], start), settings)

    def _width(self, picture: bytes, offset: int) -> int:
        rows = picture.split(b"\n")
        cols = len(rows[0]) - rows[0].count(b" ")
        if cols > MAX_SIDE or len(rows) > MAX_SIDE:
            raise Fault(offset, tr("The board has a side longer than the limit of {most} cells.", most=MAX_SIDE))
        if picture.translate(None, self._letters) != b"\n" * (len(rows) - 1) or len(set(map(len, rows))) > 1:
            for row in rows:
                check_row(row, offset, cols, self.alphabet + self.rarer)
                offset += len(row) + 1
        return cols

    def cuts(self, passage: Passage, offset: int, declared: int | None) -> list[int] | None:
        starts = []
        while offset < passage.stop:
            starts.append(offset)
            while setting := _SETTING.match(passage.text, offset, passage.stop):
                offset = setting.end()
            end = _picture_end(passage, offset)
            if passage.text.count(b"\n", offset, end) == MAX_SIDE:
                return None
            offset = passage.skip_space(end)
        return starts

    def spell(self, entry: Entry, number: int) -> str:
        rules, picture = self.describe(entry.puzzle)
        settings = {"name": spell_name(entry.name)} | rules if entry.name else rules
        return "\n".join([*(f"{key.split()[0]}: {value}" for key, value in settings.items()), *picture, ""])


def name_in(passage: Passage, settings: KeyLines) -> str:
    if "name" not in settings:
        return ""
    return read_name(re.split("[:：]", passage.input.written_line(settings["name"][0]), maxsplit=1)[1])


def _picture_end(passage: Passage, offset: int) -> int:
    picture = _PICTURE.match(passage.text, offset, passage.stop)
    return picture.end() if picture else offset


def chosen(settings: KeyLines, key: str, default: Choice) -> Choice:
    if key not in settings:
        return default
    offset, value = settings[key]
    try:
        return type(default)("-".join(value.decode().lower().split()))
    except ValueError:
        choices = ", ".join(type(default))
        raise Fault(
            offset, tr("Expected one of {choices}, but found {found}.", choices=choices, found=quoted(value))
        ) from None


def unusual(**rules: tuple[StrEnum, StrEnum]) -> dict[str, str]:
    return {key: value.value for key, (value, default) in rules.items() if value is not default}
