"""The widget that shows a board. It zooms and pans by itself, and reports all else in cells."""

from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from ...engine.core.grid import MAX_SIDE, Cell
from ...engine.core.messages import spell_cell, tr
from ..widgets.theme import colours
from . import guides
from .keys import ARROWS
from .scene import BoardPainter, View
from .viewport import Viewport

_NO_GRIP = (False, False)
_GRIP_CURSORS = {
    _NO_GRIP: Qt.CursorShape.ArrowCursor,
    (True, False): Qt.CursorShape.SizeVerCursor,
    (False, True): Qt.CursorShape.SizeHorCursor,
    (True, True): Qt.CursorShape.SizeFDiagCursor,
}
_PAN_STEP = 80


class Canvas(QWidget):
    pressed = Signal(tuple, bool)  # the cell, and whether with the right button
    dragged = Signal(tuple)
    released = Signal()
    painted = Signal()
    resize_asked = Signal(int, int)
    pointed = Signal()  # `pointer` changed
    key_pressed = Signal(object)  # a receiver accepts the event if it has a use for it

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setMinimumSize(320, 240)
        self.viewport = Viewport()
        self.resizable = False
        self.shows_pointer = False
        self.pointer: Cell | None = None  # under the mouse, or the keyboard's cursor
        self.by_keyboard = False
        self._painter: BoardPainter | None = None
        self._preview: BoardPainter | None = None
        self._reach = 0
        self._step = 0.0
        self._button = Qt.MouseButton.NoButton
        self._last_point = QPointF()
        self._grip = _NO_GRIP
        self._new_size: Cell | None = None

    def _sized_viewport(self) -> Viewport:
        self.viewport.size, self.viewport.ratio = QSizeF(self.size()), self.devicePixelRatioF()
        return self.viewport

    @property
    def view(self) -> View:
        return self._sized_viewport().view

    @property
    def _size(self) -> Cell:
        return self.viewport.rows, self.viewport.cols

    def show_board(self, painter: BoardPainter, rows: int, cols: int) -> None:
        if (rows, cols) != self._size:
            self.viewport.rows, self.viewport.cols = rows, cols
            self.viewport.fit()
            self._point_at(self._clamped(self.pointer) if self.pointer and self.by_keyboard else None, self.by_keyboard)
        self._painter, self._preview = painter, None
        self.update()

    def show_preview(self, painter: BoardPainter | None, reach: int = 0) -> None:
        """A faint picture of the cells around the pointer as a click would leave them."""
        self._preview, self._reach = painter, reach
        self.update()

    def show_step(self, step: float) -> None:
        self._step = step
        self.update()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        cursor = self.view.rect(*self.pointer).center() if self.pointer else QPointF(self.rect().center())
        self._sized_viewport().zoom(factor, cursor if anchor is None else anchor)
        self.update()

    def pan(self, shift: QPointF) -> None:
        self._sized_viewport().pan(shift)
        self.update()

    def fit(self) -> None:
        self.viewport.fit()
        self.update()

    def move_cursor(self, step: Cell = (0, 0)) -> Cell:
        """With no cursor yet, it appears in the first cell."""
        row, col = self.pointer or (-step[0], -step[1])
        cell = self._clamped((row + step[0], col + step[1]))
        self._sized_viewport().reveal(cell)
        self._point_at(cell, by_keyboard=True)
        return cell

    def _clamped(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self.viewport.rows - 1), min(max(cell[1], 0), self.viewport.cols - 1)

    def _point_at(self, cell: Cell | None, by_keyboard: bool = False) -> None:
        if (cell, by_keyboard) != (self.pointer, self.by_keyboard):
            self.pointer, self.by_keyboard = cell, by_keyboard
            self.setAccessibleDescription(spell_cell(cell) if cell else "")
            self.pointed.emit()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, theme = self.view, colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.canvas))
            if self._painter is None:
                return
            self.painted.emit()
            self._painter.paint(painter, view, self._step)
            if self._preview and self.pointer:
                self._paint_preview(painter, view, self._preview, self.pointer)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.pointer and self.shows_pointer:
                guides.paint_hover(painter, view, self.pointer, theme, self.by_keyboard)
            if self.resizable:
                guides.paint_grips(painter, view, *self._size, theme, self._grip)
            guides.paint_rulers(painter, view, *self._size, theme, self.pointer)
            if self._new_size:
                guides.paint_new_size(painter, view, *self._new_size, theme)

    def _paint_preview(self, painter: QPainter, view: View, preview: BoardPainter, cell: Cell) -> None:
        side = 2 * self._reach + 1
        near = view.rect(cell[0] - self._reach, cell[1] - self._reach, side, side)
        painter.save()
        painter.setClipRect(near.intersected(view.rect(0, 0, *self._size)))
        painter.setOpacity(0.3)
        painter.translate(near.topLeft())
        preview.paint(painter, view.within(near), 0)
        painter.restore()

    def _hover(self, point: QPointF) -> None:
        cell = self.view.cell_at(point)
        self._point_at(cell if cell == self._clamped(cell) else None)
        grip = guides.grip_at(self.view, *self._size, point) if self.resizable and not self.pointer else _NO_GRIP
        self.setCursor(_GRIP_CURSORS[grip])
        if grip != self._grip:
            self._grip = grip
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._button & event.buttons() & ~event.button():
            return
        self._hover(event.position())
        self._button, self._last_point = event.button(), event.position()
        if self._button != Qt.MouseButton.MiddleButton and self.pointer:
            self.pressed.emit(self.pointer, self._button == Qt.MouseButton.RightButton)
        elif self._button == Qt.MouseButton.LeftButton and self._grip != _NO_GRIP:
            self._new_size = self._size
        else:
            self._point_at(None)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._button == Qt.MouseButton.NoButton:
            self._hover(point)
        elif self._new_size:
            moved = (point - self._last_point) / self.view.cell
            rows, cols = (
                min(max(side + round(change) * held, 1), MAX_SIDE)
                for side, change, held in zip(self._size, (moved.y(), moved.x()), self._grip, strict=True)
            )
            self._new_size = (rows, cols)
            self.update()
        elif self.pointer is None:
            self.pan(point - self._last_point)
            self._last_point = point
        elif (cell := self._clamped(self.view.cell_at(point))) != self.pointer:
            self._point_at(cell)
            self.dragged.emit(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != self._button:
            return
        self._button = Qt.MouseButton.NoButton
        new_size, self._new_size = self._new_size, None
        if new_size:
            self.resize_asked.emit(*new_size)
        self._hover(event.position())
        self.released.emit()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.by_keyboard and self._button == Qt.MouseButton.NoButton:
            self._hover(QPointF(-1e6, -1e6))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._button, self._new_size = Qt.MouseButton.NoButton, None
        self.released.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a trackpad pan, and zoom with Ctrl, which is also how Windows sends a pinch."""
        turn = event.angleDelta()
        trackpad = (
            event.deviceType() == QInputDevice.DeviceType.TouchPad or event.phase() != Qt.ScrollPhase.NoScrollPhase
        )
        if (trackpad or turn.x()) and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(turn) / 2 if event.pixelDelta().isNull() else QPointF(event.pixelDelta()))
        else:
            self.zoom(1.2 ** (turn.y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = ARROWS.get(Qt.Key(event.key()))
        if direction and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(direction[1], direction[0]) * -_PAN_STEP)
        elif self._new_size and event.key() == Qt.Key.Key_Escape:
            self._button, self._new_size = Qt.MouseButton.NoButton, None
            self.update()
        else:
            event.ignore()
            self.key_pressed.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self._button == Qt.MouseButton.NoButton:
            self.released.emit()
