"""Which rows of a table make a board, and which are its settings, its size or a title.

The usual rows give a width and the symbols. Any other line must be a size or plain words, or it is a row too.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ....core.messages import tr
from ....text.candidates import Doubt, Doubts
from ....text.errors import ReadError
from ....text.plain_text import PlainText
from ....text.tables.parsing import INPUT_KEYS
from ....text.tables.rows import BLANK, Row, has_words, is_value
from ....text.titles import NUMBERED_TITLE, check_title
from .labels import counts, is_lone_label, is_numbered

_SIZE = re.compile(r"[\s\[(]*(\d{1,7})(?:\s*(?:([x×*]|by)|[,;\s])\s*(\d{1,4}))?[\s,;\])]*", re.IGNORECASE)
_SIZE_KEY = re.compile(r"(?:.*[ _])?(?:size|shape|dim\w*|[nmwh]|n?rows|n?col(?:umn)?s|width|height|大小|尺寸)=?")
_ROW_KEY = re.compile(r"(?:(?:row|r|line) ?)?\d+[:.)]?=?|第.{1,3}[行排]|[a-z]|.*\[\d+\]=")
_BOARD_KEY = re.compile(r".*(?:board|grid|puzzle|input|matrix|lights|cells|start|initial|棋盘|输入)=?")
_ANSWER_KEY = re.compile(r"output|explanation|输出|解释")
_UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")


@dataclass
class Board:
    rows: list[Row] = field(default_factory=list)
    settings: list[Row] = field(default_factory=list)
    sizes: list[Row] = field(default_factory=list)
    has_title: bool = False


def numbers_on(row: Row) -> list[int]:
    """The sides, if the row could be a size."""
    size = _SIZE.fullmatch(row.text)
    numbers = [int(number) for number in size.group(1, 3) if number] if size else []
    return numbers if 0 not in numbers and (not row.key or _SIZE_KEY.fullmatch(row.key)) else []


class BoardFinder:
    """Making it raises `ReadError` for a line that has no place. `boards` may be empty."""

    def __init__(self, rows: Sequence[Row], syntax: PlainText, states: int, doubts: Doubts) -> None:
        self._syntax, self._doubts = syntax, doubts
        self.boards = [Board()]
        self.left_out: list[int] = []  # line numbers
        rows = list(self._without_answers(rows))
        filled = [row for row in rows if any(row.cells) and not (numbers_on(row) and _is_plainly_size(row))]
        filled = [row for row in filled if not NUMBERED_TITLE.fullmatch(row.text)]
        filled = [row for row in filled if not _is_underline(row)] or filled
        # Rows after a key such as "Seed" count only where there are no others.
        self._has_unnamed = any(_is_named_as_board(row) and not _is_prose(row) for row in filled)
        filled = [row for row in filled if _is_named_as_board(row) or not self._has_unnamed]
        self._label, self._width, self._symbols = _usual(filled, states)
        self._interruption = 0  # the line of words straight under the rows of a board that had no title
        for row, below in pairwise([*rows, Row(0)]) if self._symbols else ():
            self._take(row, below)
        if not (last := self.boards[-1]).rows:
            for row in [*last.settings, *last.sizes]:
                raise ReadError(tr("Expected a board below this line."), row.line)
            self.boards.pop()

    def _without_answers(self, rows: Sequence[Row]) -> Iterator[Row]:
        """All from a line such as "Output: 3" to the next input is left out."""
        is_answer = False
        for at, row in enumerate(rows):
            is_answer = (is_answer and not row.key.startswith(INPUT_KEYS)) or (at > 0 and _begins_answer(row))
            if is_answer and (row.key or row.cells):
                self.left_out.append(row.line)
            yield Row(row.line) if is_answer else row

    def _next_board(self) -> Board:
        """The board that a line above its rows belongs to."""
        if self.boards[-1].rows:
            self.boards.append(Board())
        return self.boards[-1]

    def _take(self, row: Row, below: Row) -> None:
        rows = self.boards[-1].rows
        widths = self._width, len(below.cells), len(rows[-1].cells) if rows else 0
        is_alone = not (rows or below.cells or self.boards[-1].has_title)
        if row.is_setting and not numbers_on(row):
            self._next_board().settings.append(row)
        elif self._is_size(row):
            self._next_board().sizes.append(row)
        elif not row.cells or (row.is_spacer() and len(row.cells) not in widths and not is_alone):
            self._next_board().has_title |= bool(row.key)
            self._interruption = 0
        elif not (self._is_row(row, below) if _is_named_as_board(row) else self._is_named_row(row, below)):
            self._leave_out(row)
        elif self._interruption:
            raise ReadError(tr("These words stand between the rows of a board."), self._interruption)
        else:
            is_another = (
                rows and row.key and not _ROW_KEY.fullmatch(row.key) and not (row.is_item and row.key == rows[-1].key)
            )
            (self._next_board() if is_another else self.boards[-1]).rows.append(row)

    def _is_size(self, row: Row) -> bool:
        if not (numbers := numbers_on(row)) or _is_plainly_size(row) or row.key or row.is_item:
            return bool(numbers) and _is_plainly_size(row)
        is_first, is_as_wide = not self.boards[-1].rows, len(row.cells) == self._width
        if len(row.cells) > 2 and counts([cell for cell in row.cells if cell]):
            return False
        if set(row.cells) <= self._symbols | {BLANK}:  # such as 10
            return is_first and not is_as_wide and self._width in numbers
        return not is_as_wide or (is_first and len(row.cells) <= 2)

    def _is_row(self, row: Row, below: Row) -> bool:
        cells, known = row.cells[self._label :], self._symbols
        foreign = {letter for cell in set(cells) - known if not is_value(cell) for letter in cell if letter.isalpha()}
        if _is_underline(row) and not self.boards[-1].rows:
            is_symbol = cells[0] in known or len(known) < 2
            return is_symbol and (len(cells) == self._width or not self.boards[-1].has_title)
        if NUMBERED_TITLE.fullmatch(row.text) and not set(cells) <= known:
            return False
        is_like_a_row = 2 * sum(cell in known or not cell for cell in cells) >= len(cells) and set(cells) & known
        is_as_wide = len(row.cells) == self._width
        is_like_a_row = is_as_wide and bool(is_like_a_row or not row.cells[0])
        return len(foreign) < 2 or is_like_a_row or self._is_heading(row, below)

    def _is_heading(self, row: Row, below: Row) -> bool:
        """Whether the row labels the columns of the row below it, or else of the row above."""
        labels = [cell for cell in row.cells if cell]
        if is_lone_label(labels[-1:]) and len(row.cells) == len(below.cells) == 2:
            return has_words(below.cells[0]) and is_numbered(below.cells[0])
        beside = [below] if below.cells else self.boards[-1].rows[-1:]
        width = min([self._width, *(len(other.cells) for other in beside)])
        return (counts(labels) or counts(labels[1:])) and len(labels) >= width - 1

    def _is_named_row(self, row: Row, below: Row) -> bool:
        """For a row after a key such as "Level", which may as well be a title's or a rule's."""
        if not self._has_unnamed and row.is_item:
            return self._is_row(row, below) and not re.match("solution|answer|moves", row.key)
        if self._syntax.keys.may_be_rule(row.key, row.text):
            raise ReadError(self._syntax.keys.refusal(row.key.rstrip("=")), row.line)
        width = len(below.cells) if self._has_unnamed else self._width
        return not row.is_item and len(row.cells) == width and set(row.cells) <= self._symbols | {BLANK}

    def _leave_out(self, row: Row) -> None:
        if not row.key:
            if self._syntax.claims(row.text.strip().encode(), 0):
                raise ReadError(self._syntax.keys.refusal(row.text.strip()), row.line)
            if warning := check_title(row.text, row.line, self._syntax.keys, self._symbols, self._width):
                self._doubts["title"] = Doubt(warning)
        if self.boards[-1].rows and not self.boards[-1].has_title:
            self._interruption = row.line
        self._next_board().has_title = True
        if not row.key.endswith("=") or row.is_item:
            self.left_out.append(row.line)


def _is_plainly_size(row: Row) -> bool:
    """For a row of one or two numbers. A list that is called m or n is a board."""
    return (
        not (row.is_item and len(row.key) < 3)
        if row.key
        else bool(re.search(r"(?i)[×y]| x |[2-9].*[x*]|[x*].*[2-9]", row.text))
    )


def _is_underline(row: Row) -> bool:
    return not row.is_item and bool(_UNDERLINE.fullmatch(row.text))


def _begins_answer(row: Row) -> bool:
    return bool(_ANSWER_KEY.match(row.key) or (row.key in ("solution", "answer", "答案") and not row.cells))


def _is_named_as_board(row: Row) -> bool:
    return not row.key or bool(_ROW_KEY.fullmatch(row.key) or _BOARD_KEY.fullmatch(row.key))


def has_doubtful_key(row: Row) -> bool:
    return not _is_named_as_board(row) and not row.is_item


def _usual(rows: list[Row], states: int) -> tuple[int, int, set[str]]:
    """How many cells of a usual row are a label in words, how many it has in all, and its symbols."""
    labelled = [row for row in rows if len(row.cells) > 1 and has_words(row.cells[0]) and not _is_prose(row, 1)]
    labelled = [row for row in labelled if row.cells[0] not in row.cells[1:] and not has_words(row.cells[-1])]
    if not all(is_numbered(row.cells[0]) for row in labelled):  # a word and one cell are likelier a title
        labelled = [row for row in labelled if len(row.cells) > 2]
    label = int(len({row.cells[0] for row in labelled}) > 1 and 2 * len(labelled) >= len(rows))
    wordy = _of_usual_width([row for row in rows if _is_prose(row, label)])
    usual = _of_usual_width([row for row in rows if not _is_prose(row, label)])
    words = Counter(cell for row in wordy for cell in row.cells[label:])
    if len(wordy) > len(usual) and 2 * len(words) <= words.total() and len(words) <= states + 1:
        usual = wordy + [row for row in usual if len(row.cells) == len(wordy[0].cells)]  # those words are symbols
    usual = [row for row in usual if not numbers_on(row) or set(row.cells) <= {"0", "1", BLANK}] or usual
    cells = Counter(cell for row in usual for cell in dict.fromkeys(row.cells[label:]) if cell)
    symbols = {cell for place, (cell, count) in enumerate(cells.most_common()) if count > 1 or place < states}
    if len(symbols) < states:  # a board of another width may have the rest
        symbols.update(
            cell
            for row in rows
            if not _is_prose(row, label) and not numbers_on(row)
            for cell in row.cells[label:]
            if cell
        )
    if any(map(str.isdigit, symbols)):
        symbols.update(map(str, range(states)))
    return label, len(usual[0].cells) if usual else 0, symbols


def _is_prose(row: Row, label: int = 0) -> bool:
    """Words, other than two or three that repeat, as in "red blue red"."""
    cells = set(row.cells[label:])
    is_repeating = len(cells) < min(4, len(row.cells) - label) and all(len(cell) > 1 for cell in cells)
    return not is_repeating and has_words(row.text.replace(row.cells[0], "", label))


def _of_usual_width(rows: list[Row]) -> list[Row]:
    cells: Counter[int] = Counter()
    for row in reversed(rows):
        cells[len(row.cells)] += len(row.cells)
    width = max(cells, key=cells.__getitem__, default=0)
    return [row for row in rows if len(row.cells) == width]
