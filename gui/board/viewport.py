"""Zoom and pan: where a board of some size lies in an area of some size."""

import math

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF

from ...engine.core.grid import Cell
from ...engine.core.layout import Layout
from .scene import View
from .tiles import SMALLEST_TILE

_LARGEST_CELL = 160
_LARGEST_FITTED_CELL = 120
_KEPT_IN_SIGHT = 60  # pixels of the board that panning leaves in view


def _snapped(cell: float, ratio: float) -> float:
    device = cell * ratio
    return math.floor(device + 1e-6) / ratio if device >= SMALLEST_TILE - 1 else cell


def fitted_view(layout: Layout, size: QSizeF, margins: QMarginsF, ratio: float = 1) -> View:
    rows, cols = layout.size
    room = QRectF(QPointF(), size).marginsRemoved(margins)
    cell = _snapped(max(0.005, min(room.width() / cols, room.height() / rows, _LARGEST_FITTED_CELL)), ratio)
    left, top = room.center().x() - cols * cell / 2, room.center().y() - rows * cell / 2
    return View(round(left * ratio) / ratio, round(top * ratio) / ratio, cell, size.width(), size.height(), ratio)


class Viewport:
    """The zoom and pan of a board. It keeps the board fitted until the user changes either."""

    MARGINS = QMarginsF(44, 36, 30, 30)

    def __init__(self) -> None:
        self.layout = Layout(1, 1)
        self.size = QSizeF(1, 1)
        self.ratio = 1.0
        self._placement: tuple[QPointF, float] | None = None  # the board's corner, and the cell size before snapping

    def _fitted(self) -> View:
        return fitted_view(self.layout, self.size, self.MARGINS, self.ratio)

    @property
    def view(self) -> View:
        if self._placement is None:
            return self._fitted()
        corner, wanted = self._placement
        cell = _snapped(wanted, self.ratio)

        def clamped(start: float, length: float, extent: float) -> float:
            kept = min(_KEPT_IN_SIGHT, length)
            return round(min(max(start, kept - length), extent - kept) * self.ratio) / self.ratio

        width, height = self.size.width(), self.size.height()
        rows, cols = self.layout.size
        left, top = clamped(corner.x(), cols * cell, width), clamped(corner.y(), rows * cell, height)
        return View(left, top, cell, width, height, self.ratio)

    @property
    def shows_all(self) -> bool:
        return QRectF(QPointF(), self.size).contains(self.view.board_rect(self.layout))

    def set_layout(self, layout: Layout) -> None:
        """The zoom is kept when only a few rows or columns are added or removed."""
        (height, width), (old_height, old_width) = layout.size, self.layout.size
        if abs(height - old_height) + abs(width - old_width) > max(height, width) // 10:
            self.fit()
        self.layout = layout

    def fit(self) -> None:
        self._placement = None

    def _wanted_cell(self) -> float:
        return self._placement[1] if self._placement else self.view.cell

    def zoom(self, factor: float, anchor: QPointF) -> None:
        """Zoom so that the point of the board under `anchor` stays there."""
        view = self.view
        wanted = min(max(self._wanted_cell() * factor, self._fitted().cell / 2), _LARGEST_CELL)
        scale = _snapped(wanted, self.ratio) / view.cell
        self._placement = (anchor + (QPointF(view.left, view.top) - anchor) * scale, wanted)

    def pan(self, shift: QPointF) -> None:
        view = self.view
        self._placement = (QPointF(view.left, view.top) + shift, self._wanted_cell())

    def reveal(self, cell: Cell) -> None:
        if self._placement:
            room = QRectF(QPointF(), self.size).marginsRemoved(self.MARGINS)
            rect = self.view.cell_rect(self.layout, cell)
            right = max(0, room.left() - rect.left()) + min(0, room.right() - rect.right())
            down = max(0, room.top() - rect.top()) + min(0, room.bottom() - rect.bottom())
            self.pan(QPointF(right, down))
