"""Which lines are rows, and which rows make a board.

The symbols are those of the most usual rows. Any other line must be a size, a heading or plain words.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...core.messages import tr
from ..errors import ReadError
from ..input_text import InputText
from ..keys import names_a_rule, unknown_key
from ..plain_text import PlainText
from ..quoting import printable, quoted
from .cells import BLANK, HOLE, NOTHING, are_few, cells_in, is_word, rows_in
from .lines import Line, counts_up
from .lists import without_lists

_SIZE = re.compile(r"\s*(\d{1,7})(?:\s*(?:[x×*,;]|by|\s)\s*(\d{1,4}))?[\s,;]*", re.IGNORECASE)
_SIZE_KEY = re.compile(r"(?:(?:board|grid) )?(?:size|dim\w*|[nmwh]|rows|col(?:umn)?s|width|height)|大小|尺寸")
_ANSWER_KEYS = ("output", "explanation", "输出", "解释")


class ShortRow(ReadError):
    """A row has fewer cells than the others. Holes could fill it."""


class UnknownKey(ReadError):
    """A line looks like a setting, and is none."""


@dataclass
class Rectangle:
    rows: list[list[str]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # of each row
    settings: dict[str, Line] = field(default_factory=dict)
    sizes: list[Line] = field(default_factory=list)
    titled: bool = False


class RectangleFinder:
    def __init__(self, input: InputText, syntax: PlainText) -> None:
        self._input, self._syntax = input, syntax
        self.rectangles: list[Rectangle] = []
        self.left_out: list[int] = []  # the numbers of lines with words on them
        self._symbols: set[str] = set()
        self._width = 0
        self._interruption: Line | None = None  # words straight under the rows of a board that had no title

    def fault(self, line: int, reason: str, kind: type[ReadError] = ReadError) -> ReadError:
        return kind(reason, line, excerpt=printable(self._input.written_lines[line - 1][:120]))

    def find(self, lines: list[Line]) -> None:
        """It finds none in text that has no row at all."""
        answer_at = next((at for at, line in enumerate(lines) if at and line.key.startswith(_ANSWER_KEYS)), len(lines))
        self.left_out += (line.number for line in lines[answer_at:] if line.key or line.text.strip())
        lines = self._unjoined(without_lists(lines[:answer_at], self.fault))
        cells = [[] if line.key in self._syntax.keys else cells_in(line.text) for line in lines]
        self._choose_symbols([(line, row) for line, row in zip(lines, cells, strict=True) if any(row)])
        if not self._symbols:
            return
        blank_is_dark = len(self._symbols) == 1 and not self._symbols <= NOTHING and any(BLANK in row for row in cells)
        self.rectangles = [Rectangle()]
        for line, row in zip(lines, cells, strict=True):
            self._take(line, row if any(row) or (blank_is_dark and len(row) > 1) else [])
        if not (last := self.rectangles[-1]).rows:
            for line in [*last.settings.values(), *last.sizes]:
                raise self.fault(line.number, tr("Expected a board below this line."))
            self.rectangles.pop()

    def _unjoined(self, lines: list[Line]) -> list[Line]:
        """Rows joined by a slash are a board. Other joins count where no line beside them is like that."""
        split = [
            [line.text] if line.key in self._syntax.keys or _is_size(line) else rows_in(line.text) for line in lines
        ]
        result = []
        for at, (line, rows) in enumerate(zip(lines, split, strict=True)):
            crowded = sum(len(other) > 1 for other in split[max(0, at - 1) : at + 2]) > 1
            if len(rows) == 1 or (crowded and "/" not in line.text and not line.key):
                result.append(line)
            else:
                result += [line._replace(text=rows[0]), *(Line(line.number, row) for row in [*rows[1:], ""])]
        return result

    def _choose_symbols(self, rows: list[tuple[Line, list[str]]]) -> None:
        leading = Counter(row[0] for _, row in rows)
        likely = [
            (line, row)
            for line, row in rows
            if are_few(row)
            and not _SIZE_KEY.fullmatch(line.key)
            and not _is_numbered_title(row)
            and not (leading[row[0]] == 1 and _is_padded_title(row))
        ]
        widths: Counter[int] = Counter()
        for line, row in reversed(likely):
            widths[len(row)] += len(row) if _are_bits(row) or not _is_size(line) else 0
        self._width = max(widths, key=widths.__getitem__, default=0)
        usual: Counter[str] = Counter()
        for line, row in reversed(likely):
            if len(row) == self._width and (_are_bits(row) or not _is_size(line)):
                usual.update(row)
        others = (cell for line, row in likely if not _is_size(line) for cell in row if len(cell) == 1 or is_word(cell))
        ranked = dict.fromkeys([*(cell for cell, _ in usual.most_common()), *dict.fromkeys(others)])
        self._symbols = set([cell for cell in ranked if cell not in (BLANK, HOLE)][:2]) or set(ranked) & {HOLE}
        if self._symbols & {"0", "1"} and len(self._symbols) == 1 and any({"0", "1"} <= set(row) for _, row in likely):
            self._symbols = {"0", "1"}

    def _open(self) -> Rectangle:
        """The board that a line above its rows belongs to."""
        if self.rectangles[-1].rows:
            self.rectangles.append(Rectangle())
        return self.rectangles[-1]

    def _take(self, line: Line, cells: list[str]) -> None:
        keys, board = self._syntax.keys, self.rectangles[-1]
        is_row = bool(cells) and set(cells) <= self._symbols | {BLANK, HOLE}
        if line.key in keys and line.is_setting:
            if self._open().settings.setdefault(line.key, line) is not line:
                raise self.fault(
                    line.number, tr("Expected a board, but found a second {found}.", found=quoted(line.key))
                )
        elif _is_size(line) and (_SIZE_KEY.fullmatch(line.key) or not is_row or self._heads_board(line, cells)):
            self._open().sizes.append(line)
        elif names_a_rule(line.key, keys) or (
            cells
            and line.is_setting
            and re.fullmatch("[a-z]+", line.key)
            and not (is_row and (len(cells) > 1 or self._width == 1))
        ):
            raise self.fault(line.number, unknown_key(line.key, keys), UnknownKey)
        elif is_row and self._interruption:
            raise self.fault(self._interruption.number, tr("These words stand between the rows of a board."))
        elif is_row:
            if (
                line.key
                and board.lines
                and line.key.strip("0123456789[] ") not in ("row", "r", "line", "")
                and "[" not in line.key
            ):
                board = self._open()
            board.rows.append(cells)
            board.lines.append(line)
        elif not cells:
            self._open().titled |= bool(line.key)
            self._interruption = None
        else:
            self._leave_out(line, cells)

    def _heads_board(self, line: Line, cells: list[str]) -> bool:
        """For a size that is spelled with the board's own symbols, such as 10."""
        return len(cells) != self._width and not self.rectangles[-1].rows and self._width in numbers_on(line)

    def _leave_out(self, line: Line, cells: list[str]) -> None:
        board = self.rectangles[-1]
        filled = [cell for cell in cells if cell]
        is_heading = not board.rows and (
            counts_up(filled) or counts_up(filled[1:]) or re.fullmatch(r"\s*[-=]{3,}\s*", line.text)
        )
        if not is_heading and not self._is_prose(line, cells):
            stray = next(cell for cell in cells if cell not in self._symbols | {BLANK, HOLE})
            symbols = ", ".join(map(quoted, sorted(self._symbols)))
            reason = tr("Expected a row of {symbols}, but found {found}.", symbols=symbols, found=quoted(stray))
            raise self.fault(line.number, reason)
        if board.rows and not board.titled:
            self._interruption = line
        self._open().titled = True
        self.left_out.append(line.number)

    def _is_prose(self, line: Line, cells: list[str]) -> bool:
        text = line.text.strip()
        if self._syntax.claims(text.encode(), 0) or could_hold_a_row(text, self._symbols, self._width):
            return False
        foreign = [letter for letter in text.replace(" ", "") if letter not in self._symbols]
        known = sum(cell in self._symbols for cell in cells)
        like_a_row = len(cells) == self._width and known and 2 * (known + cells.count(BLANK)) >= len(cells)
        return (_is_numbered_title(cells) or not like_a_row) and len(
            {letter for letter in foreign if letter.isalpha()}
        ) > 1


def could_hold_a_row(text: str, symbols: Iterable[str], width: int) -> bool:
    text = re.sub(r"^#+ |(?<=\w)\.\.\.", "", text)  # a heading's marks and an ellipsis
    cell = "|".join(map(re.escape, symbols))
    return bool(re.search(rf"(?<![^\W\d])(?:(?:{cell})[\s,;|]*){{{max(2, width)}}}(?![^\W\d])", text, re.IGNORECASE))


def _are_bits(cells: list[str]) -> bool:
    return set(cells) <= {"0", "1", BLANK}


def _is_numbered_title(cells: list[str]) -> bool:
    return len(cells) == 2 and cells[1].isdigit() and cells[0].isalpha() and len(cells[0]) > 2 and not is_word(cells[0])


def _is_padded_title(cells: list[str]) -> bool:
    """A spreadsheet pads its title with blank cells."""
    return len(cells) > 1 and " " in cells[0] and not any(cells[1:])


def _is_size(line: Line) -> bool:
    numbers = numbers_on(line)
    return bool(numbers) and 0 not in numbers and (not line.key or bool(_SIZE_KEY.fullmatch(line.key)))


def numbers_on(line: Line) -> list[int]:
    size = _SIZE.fullmatch(line.text)
    return [int(number) for number in size.groups() if number] if size else []
