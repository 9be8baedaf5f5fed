"""From the rows of each board to a rectangle of symbols: without labels and margins, and of the size that is stated."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby

from ....core.messages import tr, tr_later
from ....text.candidates import Doubts
from ....text.errors import ReadError
from ....text.tables.rows import BLANK, NOTHING, SOMETHING, Row, has_words, unwrapped
from .boards import Board, has_doubtful_key, numbers_on
from .labels import could_be_labels, counts, is_lone_label

Shape = tuple[int, int]
_LABELS_OR_CELLS = tr_later("A row or column that counts up or down may be labels, or cells.")


@dataclass
class Rectangle:
    """`cells` are those of `board.rows`, from column `left` on. Their rows may still differ in length."""

    board: Board
    cells: list[list[str]]
    left: int = 0
    is_labelled: bool = False
    named_cols: int = 0  # how many columns a row of labels has named

    @property
    def shape(self) -> Shape:
        return len(self.cells), max(map(len, self.cells), default=0)

    def crop(self, rows: slice = slice(None), cols: slice = slice(None)) -> None:
        self.board = replace(self.board, rows=self.board.rows[rows])
        self.cells = [row[cols] for row in self.cells[rows]]
        self.left += cols.start or 0


def symbols_of(rectangles: Sequence[Rectangle]) -> set[str]:
    return {cell for rectangle in rectangles for row in rectangle.cells for cell in set(row)}


def _size(shape: Shape) -> str:
    return "{} × {}".format(*shape)


def _takes_second(doubts: Doubts, key: str, text: str, shapes: tuple[Shape, Shape], likelier: bool) -> bool:
    """Choose between two shapes. There is a doubt only if the less likely one alone is square."""
    other, taken = shapes[not likelier], shapes[likelier]
    if other[0] == other[1] and taken[0] != taken[1]:
        return bool(doubts.pick(key, text, list(map(_size, shapes)), likelier))
    return likelier


def rectangles_of(boards: list[Board], states: int, doubts: Doubts) -> list[Rectangle]:
    rectangles = [Rectangle(board, [row.cells for row in board.rows]) for board in _joined_by_labels(boards, states)]
    for rectangle in rectangles:
        if not is_staggered(rectangle.board):
            _trim_labels(rectangle, states, doubts)
    symbols = symbols_of(rectangles) - {BLANK}
    lacks_dark = not symbols & NOTHING and (len(symbols) < states or symbols <= set("12345678"))
    if lacks_dark and not (states > 2 and all(map(_ends_rows_with_separator, rectangles))):
        for rectangle in rectangles:
            _keep_blanks(rectangle, symbols, doubts)
        return [each for each in rectangles if not _is_gap_under_title(each.board)]
    return [part for rectangle in rectangles for part in _without_blanks(rectangle, doubts)]


def _ends_rows_with_separator(rectangle: Rectangle) -> bool:
    """Whether the last cell of each row is its only blank one."""
    return all(len(row) > 1 and all(row[:-1]) and not row[-1] for row in rectangle.cells)


def _is_gap_under_title(board: Board) -> bool:
    return board.has_title and len(board.rows) == 1 and board.rows[0].is_spacer()


def _joined_by_labels(boards: list[Board], states: int) -> Iterator[Board]:
    """Where the labels of rows count on past an empty line or row, that does not end the board."""
    for run in _runs(boards):
        rows = [row for board in run for row in board.rows if any(row.cells)]
        labels = [row.cells[0] for row in rows[1:]]
        if len(labels) > 2 and counts(labels) and not set(labels) <= _digits(states):
            yield replace(run[0], rows=rows)
        else:
            yield from run


def _runs(boards: list[Board]) -> list[list[Board]]:
    """Boards that only empty lines part."""
    runs: list[list[Board]] = []
    for board in boards:
        if not runs or board.settings or board.sizes or board.has_title or board.rows[0].key:
            runs.append([])
        runs[-1].append(board)
    return runs


def is_staggered(board: Board) -> bool:
    return any(row.key == "shape" and "hex" in row.text.lower() for row in board.settings)


def _trim_labels(rectangle: Rectangle, states: int, doubts: Doubts) -> None:
    if len(rectangle.cells) < 2 or not any(chain(*rectangle.cells)):
        return
    _trim_first_row(rectangle, doubts)
    if not _trim_frame(rectangle, states, doubts) and not rectangle.board.rows[0].is_item:
        for side, is_row in ((0, True), (-1, True), (0, False), (-1, False)):
            _trim_side(rectangle, side, is_row, states, doubts)


def _trim_first_row(rectangle: Rectangle, doubts: Doubts) -> None:
    """Markdown's empty header, or a title such as "Level: 101"."""
    (height, width), (top, second, *_) = rectangle.shape, rectangle.board.rows
    is_empty_header = top.is_header and not any(top.cells)
    if is_empty_header or (has_doubtful_key(top) and not second.key):
        text = tr("Line {line} may be a heading, or the first row.", line=top.line)
        shapes = rectangle.shape, (height - 1, width)
        if _takes_second(doubts, "first", text, shapes, is_empty_header or width == height - 1):
            rectangle.crop(slice(1, None))


def _trim_frame(rectangle: Rectangle, states: int, doubts: Doubts) -> bool:
    """Labels above and at the left, with no cell in their corner. Those are labels even where they could be states."""
    if not any(chain(*rectangle.cells)):
        return False
    inner = replace(rectangle)
    inner.crop(*_filled(rectangle.cells))
    (heading, *body), top = inner.cells, inner.board.rows[0]
    lacks_corner = len(heading) < inner.shape[1] and top.text[0].isspace() and heading[0] != BLANK
    corner, *names = [BLANK] * lacks_corner + heading
    has_foot = bool(body) and [cell for cell in body[-1] if cell] == names
    body = body[: len(body) - has_foot]
    labels, symbols = [row[0] if row else BLANK for row in body], {cell for row in body for cell in row[1:]}
    if corner.isdigit() or corner in symbols - {BLANK} or not _are_frame(corner, names, labels, states):
        return False
    if {*names, *labels} <= _digits(states):
        is_short, has_zeros = min(len(names), len(labels)) < 3, bool(symbols & NOTHING - {BLANK})
        shapes = list(map(_size, (rectangle.shape, (len(labels), len(names)))))
        likelier = not is_short or (has_zeros and names[0] == labels[0] == "0")  # as pandas numbers them
        if (corner and is_short) or (
            (is_short or not has_zeros) and not doubts.pick("frame", tr(_LABELS_OR_CELLS), shapes, likelier)
        ):
            return False
    has_right_labels = all(row[len(names) + 1 :] == row[:1] for row in body)
    inner.crop(slice(1, len(body) + 1), slice(1, len(names) + 1 if has_right_labels else None))
    for cells in inner.cells:
        cells += [BLANK] * (len(names) - len(cells)) * ("\t" in top.text)  # editors trim the tabs that end a line
    top.cells = [BLANK] * lacks_corner + top.cells
    vars(rectangle).update(vars(inner), is_labelled=True, named_cols=len(names))
    return True


def _are_frame(corner: str, names: list[str], labels: list[str], states: int) -> bool:
    """Whether these can be the names of the columns and the labels of the rows."""
    if counts([corner, *labels]) or counts([corner, *names]):  # the corner labels the first row or column
        return False
    if corner and set(labels) <= _digits(states) and (len(labels) == 1 or not counts(names)):
        return False  # it names a column of cells
    if {*names, *labels} <= _digits(states):
        return counts(names) and counts(labels)
    return all(could_be_labels(side) or is_lone_label(side) for side in (names, labels))


def _trim_side(rectangle: Rectangle, side: int, is_row: bool, states: int, doubts: Doubts) -> None:
    """Labels along one side. Those that could be symbols of the board are likelier cells."""
    (height, width), rest = rectangle.shape, slice(1, None) if side == 0 else slice(-1)
    if min(height - 1 if is_row else width - 1, *map(len, rectangle.cells)) < 1:
        return
    if is_row:
        labels, without = rectangle.cells[side], (height - 1, width)
        labels = labels if could_be_labels(labels) or labels[0] in _digits(9) else labels[1:]
    else:
        labels, without = [row[side] for row in rectangle.cells], (height, width - 1)
    if not could_be_labels(labels):
        return
    body = rectangle.cells[rest] if is_row else [row[rest] for row in rectangle.cells]
    if not is_row and all(row[0] == row[-1] for row in rectangle.cells):  # they are on both sides
        body = [row[1:-1] for row in rectangle.cells]
    symbols = set(chain(*body))
    are_numbers = symbols.union(labels) <= _digits(9)
    are_cells = set(labels) <= symbols | _digits(states) or (are_numbers and len(labels) < 3) or not symbols
    are_cells |= not counts(labels) and any(map(has_words, symbols))
    key, text, shapes = f"labels {side} {is_row}", tr(_LABELS_OR_CELLS), (rectangle.shape, without)
    if not is_row and rectangle.named_cols:
        are_cells = rectangle.named_cols == width or (are_cells and rectangle.named_cols != width - 1)
    elif are_numbers and not are_cells and not (side == 0 and (without[0] == without[1] or len(labels) > 3)):
        are_cells = not doubts.pick(key, text, list(map(_size, shapes)), 1)  # states that no line has stated
    elif len(labels) > 2 and (are_cells or are_numbers):
        are_cells = not _takes_second(doubts, key, text, shapes, not are_cells)
    if not are_cells:
        rectangle.crop(*((rest, slice(None)) if is_row else (slice(None), rest)))
        rectangle.is_labelled = True
        rectangle.named_cols = len(labels) if is_row and not are_numbers and counts(labels) else rectangle.named_cols


def _digits(count: int) -> set[str]:
    return set(map(str, range(count)))


def _filled(cells: list[list[str]]) -> tuple[slice, slice]:
    """The rows and columns inside any blank margins."""
    rows = [at for at, row in enumerate(cells) if any(row)]
    starts = [next(at for at, cell in enumerate(cells[row]) if cell) for row in rows]
    stops = [len(cells[row]) - next(at for at, cell in enumerate(reversed(cells[row])) if cell) for row in rows]
    return slice(rows[0], rows[-1] + 1), slice(min(starts), max(stops))


def _keep_blanks(rectangle: Rectangle, symbols: set[str], doubts: Doubts) -> None:
    """Where no symbol stands for an empty cell, blanks and spaces do."""
    texts = [unwrapped(row.text).strip("|") for row in rectangle.board.rows]
    is_drawn = len(symbols) == 1 and not symbols & SOMETHING and set("".join(texts)) == symbols | {" "}
    if is_drawn and len(set(texts)) > 1 and len(set(map(len, texts))) == 1:
        if not any(text[1::2].strip() for text in texts):
            reason = tr("Spaces may be dark cells here, or only gaps. Write a dot for each dark cell.")
            raise ReadError(reason, rectangle.board.rows[0].line)
        rectangle.cells = [[cell.strip() for cell in text] for text in texts]
        for row, cells in zip(rectangle.board.rows, rectangle.cells, strict=True):
            row.cells = cells
    elif any(chain(*rectangle.cells)) and not rectangle.is_labelled:
        rows, cols = _filled(rectangle.cells)
        shapes = rectangle.shape, (rows.stop - rows.start, cols.stop - cols.start)
        is_under_title = (
            rectangle.board.has_title
            and (rows.start, rows.stop - 1, shapes[1][1]) == (1, shapes[0][1], shapes[0][1])
            and shapes[0][0] == rows.stop
        )
        if _takes_second(doubts, "margins", tr("The blank cells at the edge may be a margin."), shapes, is_under_title):
            rectangle.crop(rows, cols)


def _without_blanks(rectangle: Rectangle, doubts: Doubts) -> list[Rectangle]:
    """Where dark has a symbol of its own, a blank row ends a board, and an unnamed blank column is a margin."""
    parts = []
    pairs = zip(rectangle.board.rows, rectangle.cells, strict=True)
    for is_filled, run in groupby(pairs, lambda pair: any(pair[1])):
        if is_filled:
            rows, cells = map(list, zip(*run, strict=True))
            board = replace(rectangle.board, rows=rows) if not parts else Board(rows)
            parts.append(part := replace(rectangle, board=board, cells=cells))
            height, width = part.shape
            cols = slice(0, width) if part.named_cols == width else _filled(cells)[1]
            shapes = [_size((height, stop - cols.start)) for stop in (cols.stop, width)]
            is_doubtful = cols.stop < width and height != cols.stop - cols.start
            keeps = is_doubtful and doubts.pick("column", tr("The last column is blank."), shapes, 0)
            part.crop(cols=slice(cols.start, width if keeps else cols.stop))
    if len(parts) > 1 and any(rows != cols for rows, cols in (part.shape for part in parts)):
        return _joined_or_not(parts, tr("A blank row may end a board."), has_typed_states(rectangle), doubts)
    return parts


def _joined_or_not(parts: list[Rectangle], text: str, likelier: bool, doubts: Doubts) -> list[Rectangle]:
    if len({part.shape[1] for part in parts}) > 1:
        return parts
    board = replace(parts[0].board, rows=[row for part in parts for row in part.board.rows])
    whole = replace(parts[0], board=board, cells=[row for part in parts for row in part.cells])
    options = tr("{n:,} boards", n=len(parts)), tr("one board of {size}", size=_size(whole.shape))
    return [whole] if doubts.pick("join", text, options, likelier) else parts


def join_spaced_rows(rectangles: list[Rectangle], likelier: bool, doubts: Doubts) -> list[Rectangle]:
    """Boards of one row each may be one board with an empty line after each row, and so may the parts of a square."""
    if len(rectangles) < 2 or len(_runs([each.board for each in rectangles])) > 1:
        return rectangles
    height = sum(len(each.cells) for each in rectangles)
    if height == len(rectangles):
        return _joined_or_not(rectangles, tr("The rows have empty lines between them."), likelier, doubts)
    if height == rectangles[0].shape[1]:
        return _joined_or_not(rectangles, tr("An empty line may end a board."), has_typed_states(rectangles[0]), doubts)
    return rectangles


def has_typed_states(rectangle: Rectangle) -> bool:
    """Whether it has a line of states, and is not written in the text format, where that line is for one board."""
    return any(row.key == "states" for row in rectangle.board.settings) and not rectangle.board.rows[0].text.isdigit()


def folded(rectangle: Rectangle, doubts: Doubts) -> list[list[str]]:
    """The cells. A single row has the shape that its size gives, and without one it may be a square."""
    board, (height, width) = rectangle.board, rectangle.shape
    sizes = sorted(board.sizes, key=lambda row: bool(re.search(r"width|col|\bw\b", row.key)))
    stated, side = [number for row in sizes for number in numbers_on(row)], round(width**0.5)
    if height == 1 and stated and stated[0] * stated[-1] == width:
        side = stated[-1]
    elif height == 1 and not stated and side * side == width >= _least_to_fold(board.rows[0], board.settings):
        options = tr("one row of {n}", n=width), _size((side, side))
        side = side if doubts.pick("fold", tr("The cells may be one row, or a square."), options, 0) else width
    elif stated in ([], [height, width], [width, height]) or (
        stated in ([height], [width]) and (height == width or sizes[0].key)
    ):
        return rectangle.cells
    else:
        reason = tr("This looks like a size, but the board below it is {rows} × {cols}.", rows=height, cols=width)
        raise ReadError(reason, board.sizes[0].line)
    return [rectangle.cells[0][start : start + side] for start in range(0, width, side)]


def _least_to_fold(row: Row, settings: list[Row]) -> float:
    """A row under a name or a shape was written as one, and a short row is an ordinary board unless it is a list."""
    return float("inf") if any(each.key in ("name", "shape") for each in settings) else 4 if row.is_item else 9
