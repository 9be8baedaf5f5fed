"""The tables and small boards of the lesson on chasing."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ...engine.core.grid import Mask
from ...engine.core.messages import tr
from ...engine.lights.lesson import Chase, ChaseLesson, row_cells
from ..board.figure import BODY, CENTRE, RIGHT, Figure

_NOTHING, _FIRST, _SECOND, _BOTH, _WRONG = range(5)
_ROWS_IN_A_COLUMN = 16
_MOST_COLUMNS_SIDE_BY_SIDE = 8  # of a board whose table is set in two columns


def _inks(figure: Figure) -> list[int]:
    colours = figure.colours
    return [QColor(ink).rgba() for ink in (colours.border, "#3b82f6", "#d65db1", "#8b95a7", "#f5b324")]


def draw_presses(title: str, presses: Mask, figure: Figure, step: float) -> None:
    made = presses & (presses.cumsum().reshape(presses.shape) <= step + 0.5)
    figure.title(title, tr("Presses so far: {n:,}", n=int(made.sum())))
    figure.grid(BODY, made.view(np.uint8), _inks(figure))


def draw_table(lesson: ChaseLesson, cols: int, figure: Figure, filled: int, chosen: int | None) -> None:
    colours, inks, page = figure.colours, _inks(figure), lesson.page
    figure.title(tr("Top row → last row"))

    def strip(room: QRectF, row: int, code: int) -> None:
        cells = row_cells(row, cols)[None] * np.uint8(code)
        figure.grid(
            room, cells.repeat(max(1, int(0.7 * room.height() * cols / room.width())) if cols > 30 else 1, 0), inks
        )

    figure.text(QRectF(BODY.left(), 40, 130, 20), tr("Our last row"), 13, colours.muted, RIGHT)
    strip(QRectF(BODY.center().x() + 10, 43, min(BODY.width() / 2 - 14, 14 * cols), 14), lesson.first.last, _WRONG)
    columns = 2 if cols <= _MOST_COLUMNS_SIDE_BY_SIDE and len(page) > _ROWS_IN_A_COLUMN else 1
    in_column = max(_ROWS_IN_A_COLUMN, len(page) // columns)
    width, height = BODY.width() / columns, BODY.height() / in_column
    for place, entry in enumerate(page[:filled]):
        across, down = divmod(place, in_column)
        line = QRectF(BODY.left() + across * width, BODY.top() + down * height, width - 4 * (columns - 1), height)
        fits = entry.last == lesson.first.last and filled == len(page) and chosen == lesson.match
        if place == chosen or fits:
            figure.box(line, colours.selection, colours.accent if place == chosen else "", 4)
        half = line.adjusted(4, 0.15 * height, -line.width() / 2 - 10, -0.15 * height)
        strip(half, entry.top, _SECOND)
        strip(half.translated(line.width() / 2 + 6, 0), entry.last, _WRONG)
        figure.text(line, "→", min(12, int(height)), colours.muted, CENTRE)


def draw_sum(first: Mask, second: Mask, figure: Figure, step: float) -> None:
    inks, muted = _inks(figure), figure.colours.muted
    figure.title(tr("Two sets of presses"), tr("Grey cells are pressed twice"))
    half = QRectF(BODY.left(), BODY.top(), BODY.width() / 2 - 14, 112)
    both = first * np.uint8(_FIRST) + second * np.uint8(_SECOND)
    both[int(step) :] = _NOTHING
    boards = (
        (half, first * np.uint8(_FIRST), tr("Our chase")),
        (half.translated(BODY.width() / 2 + 14, 0), second * np.uint8(_SECOND), tr("The table's entry")),
        (BODY.adjusted(0, 150, 0, -22), both, tr("Together")),
    )
    for room, codes, name in boards:
        figure.grid(room, codes, inks)
        figure.text(QRectF(room.left(), room.bottom() + 3, room.width(), 18), name, 12, muted, CENTRE)
    figure.text(QRectF(BODY.left(), half.top(), BODY.width(), half.height()), "+", 20, muted, CENTRE)


def draw_variants(variants: list[Chase], total: str, figure: Figure, step: float) -> None:
    figure.title(tr("Solutions and their presses"), tr("{shown} of {total}", shown=len(variants), total=total))
    for room, chase in zip(figure.cards([f"{each.count:,}" for each in variants], int(step)), variants, strict=True):
        figure.grid(room, chase.presses.view(np.uint8), _inks(figure))
