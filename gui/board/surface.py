"""A widget on which a board is zoomed and panned."""

from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QNativeGestureEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from ...engine.core.grid import Cell
from .keys import ARROWS
from .scene import View
from .viewport import Viewport

_PAN_STEP = 80


class Surface(QWidget):
    view_changed = Signal()
    panned = Signal()  # by the user

    def __init__(self) -> None:
        super().__init__()
        self.viewport = Viewport()

    def _sized_viewport(self) -> Viewport:
        self.viewport.size, self.viewport.ratio = QSizeF(self.size()), self.devicePixelRatioF()
        return self.viewport

    @property
    def view(self) -> View:
        return self._sized_viewport().view

    @property
    def _size(self) -> Cell:
        return self.viewport.rows, self.viewport.cols

    def _show_view(self) -> None:
        self._sized_viewport()
        self.update()
        self.view_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_view()

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        self._sized_viewport().zoom(factor, self._zoom_anchor() if anchor is None else anchor)
        self._show_view()

    def pan(self, shift: QPointF) -> None:
        self.slide(shift)
        self.panned.emit()

    def slide(self, shift: QPointF) -> None:
        self._sized_viewport().pan(shift)
        self._show_view()

    def fit(self) -> None:
        self.viewport.fit()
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

    def _zoom_anchor(self) -> QPointF:
        return QPointF(self.rect().center())

    def _set_size(self, rows: int, cols: int) -> None:
        """The zoom stays when a few rows or columns come or go."""
        if abs(rows - self.viewport.rows) + abs(cols - self.viewport.cols) > max(rows, cols) // 10:
            self.viewport.fit()
        self.viewport.rows, self.viewport.cols = rows, cols

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _pan_by_key(self, event: QKeyEvent) -> bool:
        direction = ARROWS.get(Qt.Key(event.key()))
        if not (direction and event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            return False
        self.pan(QPointF(direction[1], direction[0]) * -_PAN_STEP)
        return True
