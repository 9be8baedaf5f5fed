"""What the canvas draws on and around a board: the cursor, a prompt, the grips that resize it, and the rulers."""

import functools
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QStaticText

from ...engine.core.grid import MAX_SIDE, Cell
from ...engine.core.layout import Layout
from ...engine.editing.clip import Mirroring
from ...engine.editing.frame import Frame
from ..widgets.theme import Colours, faded
from .scene import View, cell_outline, draw_disc, round_pen

_GAP = 12  # from the board to the grips that always show
_SLIM = 9  # the others lie between the board and its rulers
_RULER_GAP = 9  # from the board


class Grip(NamedTuple):
    """A handle that resizes the board. Each field is -1 for the first side, 1 for the last, or 0 for neither."""

    down: int
    across: int

    def dragged(self, rows: int, cols: int, cells: QPointF) -> Frame:
        new_rows = min(max(rows + round(cells.y()) * self.down, 1), MAX_SIDE)
        new_cols = min(max(cols + round(cells.x()) * self.across, 1), MAX_SIDE)
        return Frame((rows - new_rows) * (self.down < 0), (cols - new_cols) * (self.across < 0), new_rows, new_cols)

    @property
    def cursor(self) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if self.down and self.across:
            return shapes.SizeFDiagCursor if self.down == self.across else shapes.SizeBDiagCursor
        return shapes.SizeVerCursor if self.down else shapes.SizeHorCursor


def paint_hover(painter: QPainter, view: View, layout: Layout, cell: Cell, colours: Colours, keyboard: bool) -> None:
    grow = max(0, (8 - view.cell) / 2)
    rect = view.cell_rect(layout, cell).adjusted(-grow, -grow, grow, grow)
    outline = cell_outline(layout.cell_shape, rect, min(12, view.cell * 0.18))
    pens = [round_pen("white", 5), round_pen(colours.accent, 3)] if keyboard else [round_pen(colours.accent, 1.5)]
    for pen in pens:
        painter.strokePath(outline, pen)


def paint_focus_frame(painter: QPainter, view: View, colours: Colours) -> None:
    painter.setPen(QPen(QColor(colours.accent), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(2, 2, view.width - 4, view.height - 4), 6, 6)


def paint_drag_line(painter: QPainter, start: QPointF, end: QPointF, colours: Colours) -> None:
    painter.setPen(QPen(QColor(colours.accent), 2, Qt.PenStyle.DotLine))
    painter.drawLine(start, end)


def grip_at(view: View, rows: int, cols: int, point: QPointF) -> Grip | None:
    board, x, y = view.rect(0, 0, rows, cols), point.x(), point.y()
    grip = Grip((y >= board.bottom()) - (y < board.top()), (x >= board.right()) - (x < board.left()))
    return grip if any(grip) and board.adjusted(-_SLIM, -_SLIM, 2 * _GAP, 2 * _GAP).contains(point) else None


def paint_grips(painter: QPainter, view: View, rows: int, cols: int, colours: Colours, hovered: object) -> None:
    board = view.rect(0, 0, rows, cols)
    middle, reach = board.center(), min(14, board.width() / 5, board.height() / 5)
    for grip in {Grip(0, 1), Grip(1, 0), Grip(1, 1), *([hovered] if isinstance(hovered, Grip) else [])}:
        x = (board.left() - _SLIM, middle.x(), board.right() + _GAP + 3)[grip.across + 1]
        y = (board.top() - _SLIM, middle.y(), board.bottom() + _GAP + 3)[grip.down + 1]
        if grip.down and grip.across:
            points = [(x - 10 * grip.across, y), (x, y), (x, y - 10 * grip.down)]
        else:
            points = [
                (x - reach * grip.down, y - reach * grip.across),
                (x + reach * grip.down, y + reach * grip.across),
            ]
        painter.setPen(round_pen(colours.accent if grip == hovered else colours.faint, 3))
        painter.drawPolyline([QPointF(*point) for point in points])


def paint_mirrors(painter: QPainter, board: QRectF, mirroring: Mirroring, colours: Colours) -> None:
    """Draw the axes of a symmetry, or the centre that it turns about."""
    middle = board.center()
    painter.setPen(QPen(faded(colours.accent, 0.8), 1, Qt.PenStyle.DashLine))
    if mirroring in (Mirroring.LEFT_RIGHT, Mirroring.BOTH):
        painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()))
    if mirroring in (Mirroring.TOP_BOTTOM, Mirroring.BOTH):
        painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()))
    if mirroring in (Mirroring.HALF_TURN, Mirroring.QUARTER_TURNS):
        draw_disc(painter, middle.x(), middle.y(), 4, colours.accent, round_pen("white", 1.5))


def paint_prompt(painter: QPainter, board: QRectF, text: str, colours: Colours) -> None:
    """Draw a hint in the middle of the visible part of the board."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    room = QRectF(0, 0, max(220, board.width() - 60), 200)
    room.moveCenter(board.center())
    words = painter.boundingRect(room, flags, text)
    painter.setPen(QColor(colours.border))
    painter.setBrush(faded(colours.panel, 0.88))
    painter.drawRoundedRect(words.adjusted(-16, -10, 16, 10), 10, 10)
    painter.setPen(QColor(colours.text))
    painter.drawText(room, flags, text)


def paint_new_size(painter: QPainter, view: View, frame: Frame, colours: Colours) -> None:
    outline = view.rect(frame.top, frame.left, frame.rows, frame.cols)
    painter.setPen(QPen(QColor(colours.accent), 2, Qt.PenStyle.DashLine))
    painter.setBrush(faded(colours.accent, 0.12))
    painter.drawRect(outline)
    text = f"{frame.rows} × {frame.cols}"
    tag = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 20, painter.fontMetrics().height() + 10)
    tag.moveBottomRight(QPointF(min(outline.right(), view.width) - 6, min(outline.bottom(), view.height) - 6))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.accent))
    painter.drawRoundedRect(tag, 6, 6)
    painter.setPen(QColor("white"))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)


class Line(NamedTuple):
    """A row (axis 0) or a column (axis 1)."""

    axis: int
    place: int


@dataclass(frozen=True)
class Gap:
    """The place on a ruler before a line, where a new one can be inserted."""

    line: Line


def numbered_lines(lines: slice, cell: float, room: float) -> range:
    """The lines that get a number, when each number needs `room` pixels."""
    interval = next(size for power in count() for m in (1, 2, 5) if (size := m * 10**power) * cell >= room)
    return range(lines.start + (-lines.start - 1) % interval, lines.stop, interval)


def paint_coordinates(painter: QPainter, view: View, layout: Layout, size: int, colours: Colours) -> None:
    """For a picture: draw the numbers of the rows and columns, `size` pixels high, if the layout has any."""
    if not layout.has_lines:
        return
    font = QFont(painter.font())
    font.setPixelSize(size)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    gap, free = size / 2 + min(7, view.cell * 0.12), Qt.TextFlag.TextDontClip
    rows = numbered_lines(slice(0, layout.rows), view.cell, 1.3 * size)
    for row, down in zip(rows, layout.line_places(0, rows), strict=True):
        place = QRectF(view.left - gap - 1, view.top + down * view.cell, 1, view.cell)
        painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | free, str(row + 1))
    cols = numbered_lines(slice(0, layout.cols), view.cell, coordinate_room(layout.cols, size) - size / 2)
    for col, across in zip(cols, layout.line_places(1, cols), strict=True):
        place = QRectF(view.left + across * view.cell, view.top - gap, view.cell, 1)
        painter.drawText(place, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter | free, str(col + 1))


def coordinate_room(lines: int, size: int) -> int:
    return round(size * (1 + 0.62 * len(str(lines))))


class Rulers:
    """The numbers of the rows and columns. They follow the board, and stay at the edge when it slides under them."""

    def __init__(self, view: View, layout: Layout, metrics: QFontMetrics) -> None:
        self._view, self._layout = view, layout
        self._size = rows, cols = layout.rows, layout.cols
        tall, wide = metrics.height() + 4, metrics.horizontalAdvance(str(rows)) + 10
        self._rooms = tall, metrics.horizontalAdvance(str(cols)) + 8
        self._strips = (
            QRectF(max(0, view.left - wide - _RULER_GAP), 0, wide, view.height),
            QRectF(0, max(0, view.top - tall - _RULER_GAP), view.width, tall),
        )

    def _point(self, axis: int, cells: float) -> QPointF:
        view, middle = self._view, self._strips[axis].center()
        if axis:
            return QPointF(view.left + cells * view.cell, middle.y())
        return QPointF(middle.x(), view.top + cells * view.cell)

    def part_at(self, point: QPointF) -> Line | Gap | None:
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

    def paint(self, painter: QPainter, colours: Colours, pointer: Cell | None, hovered: object) -> None:
        view, (side, top) = self._view, self._strips
        for strip, is_over_board in ((side, side.left() == 0), (top, top.top() == 0)):
            if is_over_board:
                painter.fillRect(strip, faded(colours.canvas, 0.94))
        if isinstance(hovered, Line):
            band = (
                view.rect(0, hovered.place, self._size[0], 1)
                if hovered.axis
                else view.rect(hovered.place, 0, 1, self._size[1])
            )
            painter.fillRect(band, faded(colours.accent, 0.18))
        pens = (QPen(QColor(colours.muted)), QPen(QColor(colours.text)))
        for axis, visible in enumerate(view.cells(self._layout)):
            room = self._rooms[axis]
            corner = (side.right() if axis else top.bottom()) + room / 2 - 4  # the other ruler has the part before it
            lines = numbered_lines(visible, view.cell, room)
            for place, middle in zip(lines, self._layout.line_places(axis, lines), strict=True):
                point = self._point(axis, middle + 0.5)
                if (point.x() if axis else point.y()) >= corner:
                    painter.setPen(pens[pointer is not None and pointer[axis] == place])
                    text, half_width, half_height = _laid_out(place + 1)
                    painter.drawStaticText(round(point.x() - half_width), round(point.y() - half_height), text)
        if isinstance(hovered, Gap):
            self._paint_plus(painter, colours, *hovered.line)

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
    """A number's laid-out text, with half its width and height."""
    text = QStaticText(str(number))
    return text, text.size().width() / 2, text.size().height() / 2
