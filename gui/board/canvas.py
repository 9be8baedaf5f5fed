"""The widget that shows a board. It zooms and pans, and reports the mouse and the keys in cells."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QCursor,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from ...engine.core.grid import Cell
from ...engine.core.layout import Layout
from ...engine.core.messages import format_cell, tr
from ...engine.editing.frame import Frame
from ..widgets.actions import ARROWS, ERASE
from ..widgets.theme import colours
from . import guides
from .guides import Gap, Grip, Line, Rulers
from .scene import BoardPainter, View
from .viewport import Viewport

_PAN_STEP = 80
_CLICK_SLIP = 3  # pixels that a click may slip
_ACTIVATION_SECONDS = 0.25
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def _erases(event: QKeyEvent) -> bool:
    return event.key() in ERASE and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier


class Canvas(QWidget):
    view_changed = Signal()
    panned = Signal()  # by the user
    pressed = Signal(tuple, bool)  # the cell, and whether with the right button
    dragged = Signal(tuple)
    released = Signal()
    painted = Signal()
    resize_requested = Signal(object)
    lines_picked = Signal(int, int, int)  # the axis, the first and the last
    insert_requested = Signal(int, int)  # the axis, and the place of a new line
    menu_requested = Signal(QPoint, object)  # where on the screen, and on which line of a ruler if any
    pointed = Signal()  # `pointer` changed
    key_pressed = Signal(object)  # a receiver accepts the event if it has a use for it

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        self.viewport = Viewport()
        self.editable = False  # the grips and rulers of a grid respond to the mouse
        self.drags_pan = False  # so a press is reported only when it ends where it began
        self.paint_over: Callable[[QPainter, View], None] | None = None
        self.modifiers = Qt.KeyboardModifier.NoModifier  # at the last press
        self.shows_pointer = False
        self._cell_cursor = Qt.CursorShape.ArrowCursor
        self.pointer: Cell | None = None  # under the mouse, or the keyboard's cursor
        self.by_keyboard = False
        self._last_cell: Cell = (0, 0)  # that was clicked, or that the cursor was on
        self.line_from: Cell | None = None  # a drag shows a line from here to the mouse
        self._drag_point: QPointF | None = None
        self._painter: BoardPainter | None = None
        self._preview: BoardPainter | None = None
        self._reach = 0
        self._step = 0.0
        self._button = Qt.MouseButton.NoButton
        self._last_point = QPointF()
        self._hovered: Grip | Line | Gap | None = None  # under the mouse, beside the cells
        self._new_frame: Frame | None = None
        self._has_moved = False  # since the last press
        self._activation = (-math.inf, QPoint())  # when the window last came forward, and where the mouse was

    def _sized_viewport(self) -> Viewport:
        self.viewport.size, self.viewport.ratio = QSizeF(self.size()), self.devicePixelRatioF()
        return self.viewport

    @property
    def view(self) -> View:
        return self._sized_viewport().view

    @property
    def board(self) -> Layout:
        return self.viewport.layout

    @property
    def _size(self) -> Cell:
        return self.board.rows, self.board.cols

    def cell_rect(self, cell: Cell) -> QRectF:
        return self.view.cell_rect(self.board, cell)

    def show_board(self, painter: BoardPainter, layout: Layout) -> None:
        if layout != self.board:
            self.viewport.set_layout(layout)
            cursor = layout.clamped(self.pointer) if self.pointer and self.by_keyboard else None
            self._point_at(cursor, self.by_keyboard)
        self._painter, self._preview = painter, None
        self._show_view()

    @property
    def focus(self) -> QPointF | None:
        return self._painter.focus(self._step) if self._painter else None

    def show_preview(self, painter: BoardPainter | None, reach: int = 0) -> None:
        """Show faintly how a click would leave the cells within `reach` of the pointer."""
        self._preview, self._reach = painter, reach
        self.update()

    def show_step(self, step: float) -> None:
        self._step = step
        self.update()

    def _show_view(self) -> None:
        self._sized_viewport()
        self.update()
        self.view_changed.emit()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Zoom about the anchor, or else the pointer, or else the middle."""
        if anchor is None:
            anchor = self.cell_rect(self.pointer).center() if self.pointer else QPointF(self.rect().center())
        self._sized_viewport().zoom(factor, anchor)
        self._show_view()

    def pan(self, shift: QPointF) -> None:
        """Move the view for the user, which stops the camera from following the moves."""
        self.slide(shift)
        self.panned.emit()

    def slide(self, shift: QPointF) -> None:
        """Move the view for the camera."""
        self._sized_viewport().pan(shift)
        self._show_view()

    def fit(self) -> None:
        self.viewport.fit()
        self._show_view()

    @property
    def current_cell(self) -> Cell:
        """The pointer's cell. Without one, the last cell used if that is in view, and else the first in view."""
        if self.pointer:
            return self.pointer
        rows, cols = self.view.cells(self.board)
        row, col = self._last_cell
        is_in_view = rows.start <= row < rows.stop and cols.start <= col < cols.stop
        return self._last_cell if is_in_view else self.board.clamped((rows.start, cols.start))

    @property
    def marked_cell(self) -> Cell | None:
        """The pointer's cell, unless it is the keyboard's cursor in a mode that has none."""
        return self.pointer if self.shows_pointer or not self.by_keyboard else None

    def move_cursor(self, step: Cell = (0, 0)) -> Cell:
        """Move the keyboard's cursor. If there is none yet, it appears on the current cell."""
        return self.put_cursor(self.board.beside(self.pointer, step) if self.pointer else self.current_cell)

    def put_cursor(self, cell: Cell) -> Cell:
        self._last_cell = cell = self.board.clamped(cell)
        self._sized_viewport().reveal(cell)
        self._point_at(cell, by_keyboard=True)
        return cell

    def _point_at(self, cell: Cell | None, by_keyboard: bool = False) -> None:
        if (cell, by_keyboard) != (self.pointer, self.by_keyboard):
            self.pointer, self.by_keyboard = cell, by_keyboard
            self.setAccessibleDescription(format_cell(cell) if cell else "")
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
            if self.paint_over:
                self.paint_over(painter, view)
            if self.line_from and self._drag_point and not self.by_keyboard:
                guides.paint_drag_line(
                    painter, self.cell_rect(self.board.clamped(self.line_from)).center(), self._drag_point, theme
                )
            has_keys = self.by_keyboard and self.hasFocus()
            if self.pointer and self.shows_pointer:
                guides.paint_hover(painter, view, self.board, self.pointer, theme, has_keys)
            if self.editable and self.board.is_grid:
                guides.paint_grips(painter, view, *self._size, theme, self._hovered)
            if self.board.has_lines:
                self._rulers(view).paint(painter, theme, self.marked_cell, self._hovered)
            if self._new_frame:
                guides.paint_new_size(painter, view, self._new_frame, theme)
            if has_keys and not self.shows_pointer and not self.window().isFullScreen():
                guides.paint_focus_frame(painter, view, theme)

    def _rulers(self, view: View) -> Rulers:
        return Rulers(view, self.board, self.fontMetrics())

    def _paint_preview(self, painter: QPainter, view: View, preview: BoardPainter, cell: Cell) -> None:
        reach = self._reach * view.cell if self.board.is_grid else round(view.cell / 8 * view.ratio) / view.ratio
        near = view.cell_rect(self.board, cell).adjusted(-reach, -reach, reach, reach)
        painter.save()
        painter.setClipRect(near.intersected(view.board_rect(self.board)))
        painter.setOpacity(0.3)
        near = near.toAlignedRect().toRectF()
        painter.translate(near.topLeft())
        preview.paint(painter, view.within(near), 0)
        painter.restore()

    def _hover(self, point: QPointF) -> None:
        view, hovered = self.view, None
        if self.editable and self.board.is_grid:
            hovered = self._rulers(view).part_at(point) or guides.grip_at(view, *self._size, point)
        if type(hovered) is not type(self._hovered) or hovered != self._hovered:
            self._hovered = hovered
            self.update()
        self._point_at(None if hovered else self.board.cell_at(view.place_at(point)))
        if isinstance(hovered, Grip):
            self.setCursor(hovered.cursor)
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor if hovered else self._cell_cursor)

    def show_cell_cursor(self, shape: Qt.CursorShape) -> None:
        self._cell_cursor = shape
        if not self._hovered:
            self.setCursor(shape)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_view()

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._button & event.buttons() & ~event.button():
            return
        self._hover(event.position())
        if self.editable and self._only_activates(event):
            self.activateWindow()
            return
        self._button, self._last_point, self.modifiers = event.button(), event.position(), event.modifiers()
        self._has_moved, self._drag_point = False, None
        self._last_cell = self.pointer or self._last_cell
        match self._hovered if self._button == Qt.MouseButton.LeftButton else None:
            case Grip():
                self._new_frame = Frame(0, 0, *self._size)
            case Gap(line):
                self.insert_requested.emit(*line)
            case Line(axis, place):
                self.lines_picked.emit(axis, place, place)
            case None if self.pointer and self._button != Qt.MouseButton.MiddleButton and not self.drags_pan:
                self.pressed.emit(self.pointer, self._button == Qt.MouseButton.RightButton)
            case None:
                self._point_at(None)
                self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def _only_activates(self, press: QMouseEvent) -> bool:
        """Whether this is the click that brings the window forward. Systems activate it just before or just after."""
        (when, where), self._activation = self._activation, (-math.inf, QPoint())
        is_same_place = (press.globalPosition().toPoint() - where).manhattanLength() <= _CLICK_SLIP
        return not self.isActiveWindow() or (is_same_place and time.monotonic() - when < _ACTIVATION_SECONDS)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._button == Qt.MouseButton.NoButton:
            self._hover(point)
            return
        if self.line_from:
            self._drag_point = point
            self.update()
        cell, moved = self.board.nearest(self.view.place_at(point)), point - self._last_point
        match self._hovered if self._button == Qt.MouseButton.LeftButton else None:
            case Grip() as grip:
                self._new_frame = grip.dragged(*self._size, moved / self.view.cell)
                self.update()
            case Line(axis, place):
                self.lines_picked.emit(axis, place, cell[axis])
            case None if self.pointer is None:
                if self._has_moved or moved.manhattanLength() > _CLICK_SLIP:
                    self._has_moved, self._last_point = True, point
                    self.pan(moved)
            case None if cell != self.pointer:
                self._has_moved = True
                self._point_at(cell)
                self.dragged.emit(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != self._button:
            return
        self._button = Qt.MouseButton.NoButton
        new_frame, self._new_frame = self._new_frame, None
        if new_frame:
            self.resize_requested.emit(new_frame)
        if event.button() == Qt.MouseButton.RightButton and not self._has_moved:
            line = self._hovered.line if isinstance(self._hovered, Gap) else self._hovered
            self.menu_requested.emit(event.globalPosition().toPoint(), line if isinstance(line, Line) else None)
        cell, is_click = self.board.cell_at(self.view.place_at(event.position())), not self._has_moved
        if self.drags_pan and is_click and event.button() == Qt.MouseButton.LeftButton and cell:
            self.pressed.emit(cell, False)
        self.released.emit()
        self._hover(event.position())
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Handle the keyboard's menu key. The right button may erase, so its menu waits for the release."""
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            cell = self.move_cursor()
            self.menu_requested.emit(self.mapToGlobal(self.cell_rect(cell).center().toPoint()), None)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.by_keyboard and self._button == Qt.MouseButton.NoButton:
            self._hover(QPointF(-1e6, -1e6))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the cursor to a user of the keyboard, since nothing else shows that the board has the focus."""
        resumes = self.by_keyboard and not self.pointer and event.reason() != Qt.FocusReason.MouseFocusReason
        if resumes or event.reason() in _BY_TAB:
            self._point_at(self.current_cell, by_keyboard=True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._button, self._new_frame = Qt.MouseButton.NoButton, None
        self.released.emit()
        if event.reason() in _BY_TAB:
            self._point_at(None, by_keyboard=True)
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._activation = time.monotonic(), QCursor.pos()
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _erases(event):
            event.accept()  # or the menu bar of macOS would take the key, and delete the puzzle
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arrow = ARROWS.get(Qt.Key(event.key()))
        if arrow and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not self.viewport.shows_all:
                self.pan(QPointF(arrow[1], arrow[0]) * -_PAN_STEP)
        elif self._new_frame and event.key() == Qt.Key.Key_Escape:
            self._button, self._new_frame = Qt.MouseButton.NoButton, None
            self.update()
        else:
            event.ignore()
            self.modifiers = event.modifiers()
            self.key_pressed.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self._button == Qt.MouseButton.NoButton:
            self.released.emit()
