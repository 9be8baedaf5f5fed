"""The selected cells, and how they are outlined."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRegion, QTransform

from ....engine.core.grid import Cell, Mask, Window
from ...board.scene import View
from ...widgets.colours import faded
from ...widgets.theme import colours
from ...workspace.workspace import Workspace


class Outline:
    """The rim of some cells. Equal rows are taken together, so that a large rectangle is cheap."""

    def __init__(self, area: Mask) -> None:
        region, self._parts = QRegion(), []
        tops = [0, *(np.flatnonzero((area[1:] != area[:-1]).any(axis=1)) + 1).tolist(), len(area)]
        for top, bottom in pairwise(tops):
            for left, right in np.flatnonzero(np.diff(area[top], prepend=False, append=False)).reshape(-1, 2).tolist():
                self._parts.append(QRect(left, top, right - left, bottom - top))
                region += self._parts[-1]
        path = QPainterPath()
        path.addRegion(region)
        self._rim = path.simplified()

    def paint(self, painter: QPainter, view: View, corner: Cell = (0, 0), tint: float = 0.2) -> None:
        origin, surface = view.rect(*corner), QRectF(-4, -4, view.width + 8, view.height + 8)
        to_view = QTransform(view.cell, 0, 0, view.cell, origin.x(), origin.y())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in self._parts:
            painter.fillRect(to_view.mapRect(part.toRectF()) & surface, faded(colours().accent, tint))
        rim = to_view.map(self._rim)
        painter.strokePath(rim, QPen(QColor(colours().accent), 3, j=Qt.PenJoinStyle.MiterJoin))
        painter.strokePath(rim, QPen(QColor("white"), 1, Qt.PenStyle.DashLine))
        painter.restore()


class Selection(QObject):
    """It goes when another entry is shown, or the board changes its size."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.area: Mask | None = None
        self.outline: Outline | None = None
        workspace.turned.connect(self.clear)
        workspace.changed.connect(self._follow_size)

    def __contains__(self, cell: Cell) -> bool:
        return self.area is not None and bool(self.area[cell])

    @property
    def _shape(self) -> Cell:
        return self._workspace.puzzle.rows, self._workspace.puzzle.cols

    def area_or_all(self) -> Mask:
        return np.ones(self._shape, np.bool_) if self.area is None else self.area

    def select(self, area: Mask | None) -> None:
        area = area if area is not None and area.any() else None
        if area is not self.area:
            self.area, self.outline = area, None if area is None else Outline(area)
            self.changed.emit()

    def select_box(self, window: Window, base: Mask | None = None, adding: bool = True) -> None:
        area = np.zeros(self._shape, np.bool_) if base is None else base.copy()
        area[window] = adding
        self.select(area)

    def select_all(self) -> None:
        self.select(np.ones(self._shape, np.bool_))

    def clear(self) -> None:
        self.select(None)

    def _follow_size(self) -> None:
        if self.area is not None and self.area.shape != self._shape:
            self.clear()
