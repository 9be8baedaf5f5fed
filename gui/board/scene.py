"""What is drawn, where and how. One painter serves the canvas, thumbnails and picture files."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from ...engine.core.grid import Cell, Cells, Codes, Window
from ...engine.core.layout import HEXAGON_HEIGHT, CellShape, Layout, Place, Places
from ...engine.core.outcome import Reason
from ...engine.core.puzzle import Puzzle

P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True, eq=False)
class Scene(Generic[P]):
    """A puzzle with all that is drawn on it: its moves, a reason, a hint or a heat map."""

    puzzle: P
    moves: Cells | None = None
    guided: bool = True  # show the moves that are still to come
    bold: bool = False  # draw the moves strongly, as Watch does; Edit draws them faintly
    reason: Reason | None = None
    hint: Cell | None = None
    fault: Cell | None = None  # an illegal move after the last
    note: str = ""
    heat: Codes | None = None  # from `heat_of`
    counts: NDArray[Any] | None = None  # for each cell, how many of what a lesson is counting

    @property
    def length(self) -> int:
        return 0 if self.moves is None else len(self.moves)

    def position(self, step: int) -> P:
        return self.puzzle.after(self.moves[:step]) if self.moves is not None and step else self.puzzle


@dataclass(frozen=True)
class View:
    """Where the board lies on a surface, in logical pixels. A cell is a whole number of device pixels, unless tiny."""

    left: float
    top: float
    cell: float
    width: float
    height: float
    ratio: float = 1  # device pixels to a logical one
    vector: bool = False  # the surface keeps shapes, not pixels

    def window(self, rows: int, cols: int) -> Window:
        def visible(start: float, extent: float, count: int) -> slice:
            first = min(count, max(0, math.floor(-start / self.cell)))
            return slice(first, max(first, min(count, math.ceil((extent - start) / self.cell))))

        return visible(self.top, self.height, rows), visible(self.left, self.width, cols)

    def cells(self, layout: Layout) -> Window:
        """The rows and columns of which any cell may be in view."""
        return layout.window(self.window(*map(math.ceil, layout.size)))

    def cell_rect(self, layout: Layout, cell: Cell) -> QRectF:
        return self.rect(*layout.place(cell))

    def board_rect(self, layout: Layout) -> QRectF:
        return self.rect(0, 0, *layout.size)

    def rect(self, row: float, col: float, rows: float = 1, cols: float = 1) -> QRectF:
        return QRectF(self.left + col * self.cell, self.top + row * self.cell, cols * self.cell, rows * self.cell)

    def rect_of(self, window: Window) -> QRectF:
        rows, cols = window
        return self.rect(rows.start, cols.start, rows.stop - rows.start, cols.stop - cols.start)

    def within(self, part: QRectF) -> "View":
        """The same view for a surface that is only this part of the present one."""
        return replace(
            self, left=self.left - part.x(), top=self.top - part.y(), width=part.width(), height=part.height()
        )

    def points(self, places: Places) -> NDArray[np.floating]:
        """The x and y of each place on the surface."""
        return (places[..., ::-1] + 0.5) * self.cell + (self.left, self.top)

    def place_at(self, point: QPointF) -> Place:
        return (point.y() - self.top) / self.cell - 0.5, (point.x() - self.left) / self.cell - 0.5

    @contextmanager
    def in_cells(self, painter: QPainter) -> Iterator[None]:
        """Draw with a cell as the unit, and the place (row, col) at x = col, y = row."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self.left + self.cell / 2, self.top + self.cell / 2)
        painter.scale(self.cell, self.cell)
        painter.setPen(Qt.PenStyle.NoPen)
        try:
            yield
        finally:
            painter.restore()


def in_window(cells: NDArray[Any], window: Window, margin: int = 0) -> NDArray[np.bool_]:
    rows, cols = window
    inside_rows = (cells[:, 0] >= rows.start - margin) & (cells[:, 0] < rows.stop + margin)
    return inside_rows & (cells[:, 1] >= cols.start - margin) & (cells[:, 1] < cols.stop + margin)


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def cell_outline(shape: CellShape, square: QRectF, rounding: float) -> QPainterPath:
    """The outline of a cell that is as wide as this square. `rounding` is the radius of a square's corners."""
    path = QPainterPath()
    if shape is CellShape.HEXAGON:
        radius, turns = square.width() * HEXAGON_HEIGHT / 2, (corner * math.pi / 3 for corner in range(6))
        path.addPolygon(
            QPolygonF([square.center() + QPointF(math.sin(turn), math.cos(turn)) * radius for turn in turns])
        )
        path.closeSubpath()
    elif shape is CellShape.CIRCLE:
        path.addEllipse(square)
    else:
        path.addRoundedRect(square, rounding, rounding)
    return path


def draw_disc(
    painter: QPainter, x: float, y: float, radius: float, fill: QColor | str, rim: QPen | None = None
) -> None:
    painter.setPen(rim or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawEllipse(QPointF(x, y), radius, radius)


def draw_fault(painter: QPainter, cell: Place, radius: float) -> None:
    draw_disc(painter, cell[1], cell[0], radius, "#e5484d", round_pen("white", radius / 6))
    centre, arm = QPointF(cell[1], cell[0]), 0.38 * radius
    painter.setPen(round_pen("white", radius / 4))
    for way in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.drawLine(centre - way, centre + way)


class BoardPainter(ABC):
    """Draws one scene. It may cache what it computes, so each thread makes its own."""

    @abstractmethod
    def paint(self, painter: QPainter, view: View, step: float) -> None:
        """Draw the position after `step` moves; a fraction is a move under way."""

    @abstractmethod
    def focus(self, step: float) -> QPointF | None:
        """The point that the camera follows, with x as the column. It moves smoothly with the step."""
