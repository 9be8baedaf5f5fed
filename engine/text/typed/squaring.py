"""Make each board's rows a true rectangle, or say which row is wrong."""

import re
from collections import Counter
from dataclasses import replace

from ...core.grid import MAX_SIDE
from ...core.messages import tr
from ..lines import wrong_width
from .cells import BLANK, NOTHING, SOMETHING, unwrapped
from .rectangles import Rectangle, RectangleFinder, ShortRow, numbers_on

FILLER = "\n"  # a cell that a short row lacks; no line can hold it


def are_spaced_rows(boards: list[Rectangle]) -> bool:
    """Whether they may be one board, with an empty line after each row."""
    plain = not any(board.settings or board.sizes or board.titled for board in boards[1:])
    return (
        len(boards) > 1 and plain and {(len(b.rows), len(b.rows[0])) for b in boards} == {(1, len(boards[0].rows[0]))}
    )


def joined(boards: list[Rectangle]) -> Rectangle:
    return replace(boards[0], rows=[board.rows[0] for board in boards], lines=[board.lines[0] for board in boards])


def squared(finder: RectangleFinder, fill_short_rows: bool) -> list[Rectangle]:
    boards = finder.rectangles
    first_sizes = boards[0].sizes
    if len(first_sizes) > 1 and not first_sizes[0].key and numbers_on(first_sizes[0]) == [len(boards)]:
        del first_sizes[0]  # a count of boards
    symbols = {cell for board in boards for row in board.rows for cell in set(row)} - {BLANK}
    for board in boards:
        if len(symbols) > 1 or symbols <= NOTHING or all(re.search(r"\S, \S", line.text) for line in board.lines):
            _trim_margins(board)
        elif not symbols & SOMETHING:
            _read_spaces_as_cells(finder, board, *symbols)
        _fold_single_row(board)
        _check_widths(finder, board, fill_short_rows)
        _check_size(finder, board)
    return boards


def _trim_margins(board: Rectangle) -> None:
    """Where dark has a symbol of its own, a column of blanks at either side is only a margin or a trailing comma."""
    while all(row[0] == BLANK for row in board.rows):
        board.rows = [row[1:] for row in board.rows]
    width = max(
        max(at for at, cell in enumerate(row, 1) if cell) if row[-1] == BLANK else len(row) for row in board.rows
    )
    board.rows = [row[:width] for row in board.rows]


def _read_spaces_as_cells(finder: RectangleFinder, board: Rectangle, symbol: str) -> None:
    """Only lines of one length show where the board ends."""
    texts = [unwrapped(line.text) for line in board.lines]
    if len(set(texts)) > 1 and all(set(text) <= {symbol, " "} for text in texts) and len(set(map(len, texts))) == 1:
        if not any(text[1::2].strip() for text in texts):
            reason = tr("Spaces may be dark cells here, or only gaps. Write a dot for each dark cell.")
            raise finder.fault(board.lines[0].number, reason)
        board.rows = [[cell.strip() for cell in text] for text in texts]


def _stated(board: Rectangle) -> list[int]:
    return [number for line in board.sizes for number in numbers_on(line)]


def _fold_single_row(board: Rectangle) -> None:
    """A flat list has the shape that its size line gives."""
    stated = _stated(board)
    if len(board.rows) == 1 and stated and stated[0] * stated[-1] == len(board.rows[0]) and stated[0] == stated[-1]:
        board.rows = [board.rows[0][start : start + stated[0]] for start in range(0, len(board.rows[0]), stated[0])]
        board.lines *= stated[0]


def _check_widths(finder: RectangleFinder, board: Rectangle, fill_short_rows: bool) -> None:
    widths = [len(row) for row in board.rows]
    if max(*widths, len(widths)) > MAX_SIDE:
        reason = tr("The board has a side longer than the limit of {most} cells.", most=MAX_SIDE)
        raise finder.fault(board.lines[0].number, reason)
    usual = max(Counter(widths).items(), key=lambda pair: pair[::-1])[0]
    for row, line in zip(board.rows, board.lines, strict=True):
        if fill_short_rows:
            row += [FILLER] * (max(widths) - len(row))
        elif len(row) != usual:
            raise finder.fault(line.number, wrong_width(usual, len(row)), ShortRow)


def _check_size(finder: RectangleFinder, board: Rectangle) -> None:
    rows, cols, stated = len(board.rows), len(board.rows[0]), _stated(board)
    if stated not in ([], [rows], [cols], [rows, cols], [cols, rows]) or (
        len(stated) == 1 and rows != cols and not board.sizes[0].key
    ):
        reason = tr("This looks like a size, but the board below it is {rows} × {cols}.", rows=rows, cols=cols)
        raise finder.fault(board.sizes[0].number, reason)
