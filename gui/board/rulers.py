"""The numbers of the rows and columns. They follow the board, and stay at the edge when it slides under them."""

import functools
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QStaticText

from ...engine.core.grid import Cell
from ..widgets.colours import Colours, faded
from .scene import View, draw_disc, round_pen

_GAP = 9  # from the board


class Line(NamedTuple):
    """A row, on axis 0, or a column."""

    axis: int
    place: int


@dataclass(frozen=True)
class Gap:
    """The place before a line, where another can go."""

    line: Line


def numbered(lines: slice, cell: float, room: float) -> range:
    """Which of these lines get a number, where one needs this much room."""
    interval = next(size for power in count() for m in (1, 2, 5) if (size := m * 10**power) * cell >= room)
    return range(lines.start + (-lines.start - 1) % interval, lines.stop, interval)


class Rulers:
    def __init__(self, view: View, rows: int, cols: int, metrics: QFontMetrics) -> None:
        self._view, self._size = view, (rows, cols)
        tall, wide = metrics.height() + 4, metrics.horizontalAdvance(str(rows)) + 10
        self._rooms = tall, metrics.horizontalAdvance(str(cols)) + 8
        self._strips = (
            QRectF(max(0, view.left - wide - _GAP), 0, wide, view.height),
            QRectF(0, max(0, view.top - tall - _GAP), view.width, tall),
        )

    def _point(self, axis: int, cells: float) -> QPointF:
        view, middle = self._view, self._strips[axis].center()
        if axis:
            return QPointF(view.left + cells * view.cell, middle.y())
        return QPointF(middle.x(), view.top + cells * view.cell)

    def spot_at(self, point: QPointF) -> Line | Gap | None:
        view = self._view
        for axis, along in enumerate((point.y() - view.top, point.x() - view.left)):
            cells, size = along / view.cell, self._size[axis]
            if self._strips[axis].contains(point) and not self._strips[1 - axis].contains(point):
                if (
                    view.cell >= 14
                    and 0 <= round(cells) <= size
                    and abs(cells - round(cells)) < min(0.22, 9 / view.cell)
                ):
                    return Gap(Line(axis, round(cells)))
                if 0 <= cells < size:
                    return Line(axis, int(cells))
        return None

    def paint(self, painter: QPainter, colours: Colours, pointer: Cell | None, hot: object) -> None:
        view, (side, top) = self._view, self._strips
        for strip, is_over_board in ((side, side.left() == 0), (top, top.top() == 0)):
            if is_over_board:
                painter.fillRect(strip, faded(colours.canvas, 0.94))
        if isinstance(hot, Line):
            band = view.rect(0, hot.place, self._size[0], 1) if hot.axis else view.rect(hot.place, 0, 1, self._size[1])
            painter.fillRect(band, faded(colours.accent, 0.18))
        pens = (QPen(QColor(colours.muted)), QPen(QColor(colours.text)))
        for axis, visible in enumerate(view.window(*self._size)):
            room = self._rooms[axis]
            corner = (side.right() if axis else top.bottom()) + room / 2 - 4  # the other ruler has the part before it
            for place in numbered(visible, view.cell, room):
                point = self._point(axis, place + 0.5)
                if (point.x() if axis else point.y()) >= corner:
                    painter.setPen(pens[pointer is not None and pointer[axis] == place])
                    text, half_width, half_height = _laid_out(place + 1)
                    painter.drawStaticText(round(point.x() - half_width), round(point.y() - half_height), text)
        if isinstance(hot, Gap):
            self._paint_plus(painter, colours, *hot.line)

    def _paint_plus(self, painter: QPainter, colours: Colours, axis: int, place: int) -> None:
        centre = self._point(axis, place)
        far_end = self._view.rect(*((self._size[0], place) if axis else (place, self._size[1]))).topLeft()
        painter.setPen(round_pen(colours.accent, 2))
        painter.drawLine(centre, far_end)
        draw_disc(painter, centre.x(), centre.y(), 8, colours.accent)
        painter.setPen(round_pen("white", 1.6))
        for arm in (QPointF(4, 0), QPointF(0, 4)):
            painter.drawLine(centre - arm, centre + arm)


@functools.lru_cache(512)
def _laid_out(number: int) -> tuple[QStaticText, float, float]:
    """With half its width and height."""
    text = QStaticText(str(number))
    return text, text.size().width() / 2, text.size().height() / 2
