"""What the canvas draws around and over a board: rulers, the cursor, and the grips that resize it."""

import functools
from itertools import count

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QStaticText

from ...engine.core.grid import Cell
from ..widgets.colours import Colours, faded
from .scene import View, round_pen

_GAP = 12  # from the board to its rulers and grips


def _numbers(visible: slice, cell: float, room: float) -> list[int]:
    """Which of these rows or columns get a number, so that each has `room` pixels."""
    interval = next(size for power in count() for m in (1, 2, 5) if (size := m * 10**power) * cell >= room)
    return list(range(visible.start + (-visible.start - 1) % interval, visible.stop, interval))


def paint_rulers(painter: QPainter, view: View, rows: int, cols: int, colours: Colours, mark: Cell | None) -> None:
    """They follow the board, and stay at the edge when it slides under them."""
    metrics = painter.fontMetrics()
    tall, wide = metrics.height() + 4, metrics.horizontalAdvance(str(rows)) + 10
    top, left = max(0, view.top - tall - _GAP + 4), max(0, view.left - wide - _GAP + 4)
    if top == 0:
        painter.fillRect(QRectF(0, 0, view.width, tall), faded(colours.canvas, 0.92))
    if left == 0:
        painter.fillRect(QRectF(0, 0, wide, view.height), faded(colours.canvas, 0.92))
    visible_rows, visible_cols = view.window(rows, cols)
    marked_row, marked_col = mark or (-1, -1)
    pens = (QPen(QColor(colours.muted)), QPen(QColor(colours.text)))
    for row in _numbers(visible_rows, view.cell, tall):
        painter.setPen(pens[row == marked_row])
        _paint_number(painter, row + 1, left + wide / 2, view.top + (row + 0.5) * view.cell)
    for col in _numbers(visible_cols, view.cell, metrics.horizontalAdvance(str(cols)) + 8):
        painter.setPen(pens[col == marked_col])
        _paint_number(painter, col + 1, view.left + (col + 0.5) * view.cell, top + tall / 2)


@functools.lru_cache(512)
def _laid_out(number: int) -> tuple[QStaticText, float, float]:
    """With half its width and height."""
    text = QStaticText(str(number))
    return text, text.size().width() / 2, text.size().height() / 2


def _paint_number(painter: QPainter, number: int, x: float, y: float) -> None:
    text, half_width, half_height = _laid_out(number)
    painter.drawStaticText(round(x - half_width), round(y - half_height), text)


def paint_hover(painter: QPainter, view: View, cell: Cell, colours: Colours, keyboard: bool) -> None:
    grow = max(0, (8 - view.cell) / 2)
    rect = view.rect(*cell).adjusted(-grow, -grow, grow, grow)
    radius = min(12, view.cell * 0.18)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    pens = [round_pen("white", 5), round_pen(colours.accent, 3)] if keyboard else [round_pen(colours.accent, 1.5)]
    for pen in pens:
        painter.setPen(pen)
        painter.drawRoundedRect(rect, radius, radius)


def grip_at(view: View, rows: int, cols: int, point: QPointF) -> tuple[bool, bool]:
    """Whether a drag from this point changes (the rows, the columns)."""
    board = view.rect(0, 0, rows, cols)
    if not board.adjusted(0, 0, 2 * _GAP, 2 * _GAP).contains(point):
        return False, False
    return point.y() >= board.bottom(), point.x() >= board.right()


def paint_grips(painter: QPainter, view: View, rows: int, cols: int, colours: Colours, hot: tuple[bool, bool]) -> None:
    board = view.rect(0, 0, rows, cols)
    x, y, middle = board.right() + _GAP + 3, board.bottom() + _GAP + 3, board.center()
    reach = min(14, board.width() / 5, board.height() / 5)
    grips = {
        (False, True): [(x, middle.y() - reach), (x, middle.y() + reach)],
        (True, False): [(middle.x() - reach, y), (middle.x() + reach, y)],
        (True, True): [(x - 10, y), (x, y), (x, y - 10)],
    }
    for grip, points in grips.items():
        painter.setPen(round_pen(colours.accent if grip == hot else colours.faint, 3))
        painter.drawPolyline([QPointF(*point) for point in points])


def paint_new_size(painter: QPainter, view: View, rows: int, cols: int, colours: Colours) -> None:
    outline = view.rect(0, 0, rows, cols)
    painter.setPen(QPen(QColor(colours.accent), 2, Qt.PenStyle.DashLine))
    painter.setBrush(faded(colours.accent, 0.12))
    painter.drawRect(outline)
    text = f"{rows} × {cols}"
    tag = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 20, painter.fontMetrics().height() + 10)
    tag.moveBottomRight(QPointF(min(outline.right(), view.width) - 6, min(outline.bottom(), view.height) - 6))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.accent))
    painter.drawRoundedRect(tag, 6, 6)
    painter.setPen(QColor("white"))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
