"""Drawing the wires of a board of lights, and the names of its cells."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from ...engine.core.grid import Cell, cell_array, cell_list
from ...engine.lights.colours import PLATE, ink_on, lamp_colour
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import Shape
from ...engine.lights.wires import Tag, along, curves_of, step_tags
from ...engine.lights.words import labels
from ..board.scene import View, cell_outline, round_pen
from ..widgets.theme import PAPER, faded

_QUIET, _POINTED, _NAME = "#8f9bb3", "#7db4ff", "#b9c2d4"
_PIECES = 12  # of a curve
_MOST_THICK, _MOST_DRAWN, _MOST_TAGGED, _MOST_NAMED = 40, 3000, 60, 300  # wires or names in view
_ARROWS_FROM, _TAGS_FROM, _RINGS_FROM = 14, 22, 6  # pixels a cell
_LEAST_FONT = 7


def _lines(pairs: NDArray[np.floating]) -> list[QLineF]:
    return [QLineF(*pair) for pair in pairs.reshape(-1, 4).tolist()]


def _in_view(view: View, points: NDArray[np.floating]) -> NDArray[np.bool_]:
    """Whether the box around each run of points meets the surface."""
    low, high = points.min(axis=1) - view.cell, points.max(axis=1) + view.cell
    return ((high > 0) & (low < (view.width, view.height))).all(axis=1)


def _font(size: float) -> QFont:
    font = QFont()
    font.setPixelSize(round(size))
    return font


class WirePainter:
    def __init__(self, puzzle: LightsPuzzle, paper: bool) -> None:
        self._puzzle, self._paper, self._curves = puzzle, paper, curves_of(puzzle)
        self._tags = step_tags(puzzle)
        self._backing = QColor("white" if paper else PLATE)

    def paint(self, painter: QPainter, view: View) -> None:
        """Draw all wires as quiet lines, unless they would only be a blur."""
        if not len(self._curves.steps):
            return
        shown = _in_view(view, view.points(self._curves.points))
        if (count := int(shown.sum())) <= _MOST_DRAWN:
            colour = QColor(PAPER.text) if self._paper else faded(_QUIET, 0.85 if count <= _MOST_THICK else 0.45)
            self._paint_wires(painter, view, shown, colour, min(2, view.cell / 40))

    def paint_reach(self, painter: QPainter, view: View, cell: Cell) -> None:
        """Make the wires of this cell stand out, and ring the lights that it changes."""
        curves, layout = self._curves, self._puzzle.layout
        starts_here, ends_here = ((ends == cell).all(axis=1) for ends in (curves.presses, curves.lights))
        is_switch = self._puzzle.pressable()[cell]
        chosen = starts_here | (ends_here & (curves.mutual | ~is_switch))
        self._paint_wires(painter, view, chosen, QColor(_POINTED), min(3, view.cell / 10))
        self._paint_tags(painter, view, [tag for tag in self._tags if tag.wire is not None and chosen[tag.wire]])
        if view.cell >= _RINGS_FROM:
            pen, inset = round_pen(_POINTED, min(3, view.cell / 8)), 0.03 * view.cell
            for light in cell_list(self._puzzle.reach(cell)):
                square = view.cell_rect(layout, light).adjusted(inset, inset, -inset, -inset)
                painter.strokePath(cell_outline(layout.cell_shape, square, view.cell / 5), pen)

    def _paint_wires(
        self, painter: QPainter, view: View, chosen: NDArray[np.bool_], colour: QColor, width: float
    ) -> None:
        curves = view.points(self._curves.points[chosen])
        is_straight = np.isclose(curves[:, 0] + curves[:, 2], 2 * curves[:, 1]).all(axis=1)
        bent = along(curves[~is_straight], np.linspace(0, 1, _PIECES + 1 if len(curves) <= 10 * _MOST_THICK else 5))
        lines = _lines(curves[is_straight][:, ::2]) + _lines(np.stack([bent[:, :-1], bent[:, 1:]], axis=2))
        if view.cell >= _ARROWS_FROM and self._puzzle.rules.shape is not Shape.LEVERS:
            lines += _lines(_arrowheads(curves[~self._curves.mutual[chosen]], min(0.13 * view.cell, 11)))
        # Qt draws a line of one device pixel many times faster than any other.
        pen = QPen(colour, width if width > 1 and len(curves) <= _MOST_THICK else 0.6 * view.vector)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen)
        painter.drawLines(lines)
        painter.restore()

    def paint_steps(self, painter: QPainter, view: View) -> None:
        self._paint_tags(painter, view, self._tags)

    def _paint_tags(self, painter: QPainter, view: View, tags: Sequence[Tag]) -> None:
        if not tags:
            return
        points = view.points(np.array([tag.place for tag in tags]))
        shown = _in_view(view, points[:, None])
        if not view.vector and (view.cell < _TAGS_FROM or shown.sum() > _MOST_TAGGED):
            return
        size = min(max(view.cell / 5, _LEAST_FONT if view.vector else 9), 15)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(_font(size))
        painter.setBrush(self._backing)
        for (x, y), tag in compress(zip(points.tolist(), tags, strict=True), shown):
            box = QRectF(x - 0.95 * size, y - 0.65 * size, 1.9 * size, 1.3 * size)
            painter.setPen(QColor(PAPER.text if self._paper else _QUIET))
            painter.drawRoundedRect(box, size / 2, size / 2)
            painter.setPen(QColor(PAPER.text if self._paper else "white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tag.text)
        painter.restore()

    @cached_property
    def _names(self) -> dict[Cell, str]:
        return labels(self._puzzle)

    def paint_names(self, painter: QPainter, view: View, position: LightsPuzzle) -> None:
        layout = self._puzzle.layout
        size = min(view.cell * (0.16 if layout.has_lines else 0.25), 18)
        size = max(size, _LEAST_FONT) if view.vector else size
        if size < _LEAST_FONT or not self._names:
            return
        points = view.points(layout.label_places(cell_array(self._names)))
        if (shown := _in_view(view, points[:, None])).sum() > _MOST_NAMED:
            return
        room, levels = view.cell * (0.8 if layout.has_lines else 1.36), position.lit.levels()
        painter.save()
        painter.setFont(_font(size))
        metrics = QFontMetricsF(_font(size))
        for (cell, name), (x, y) in compress(zip(self._names.items(), points.tolist(), strict=True), shown):
            on_lamp = ink_on(lamp_colour(int(levels[cell]), position.rules.states))
            painter.setPen(QColor(PAPER.text if self._paper else on_lamp if layout.has_lines else _NAME))
            text = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)
            box = QRectF(0, 0, metrics.horizontalAdvance(text) + 2, 1.2 * size)
            box.moveCenter(QPointF(x, y))
            if self._puzzle.rules.shape is Shape.GRAPH:  # a wire may pass behind it
                painter.fillRect(box, self._backing)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
        painter.restore()


def _arrowheads(curves: NDArray[np.floating], length: float) -> NDArray[np.floating]:
    """Two short lines at the end of each curve."""
    back = (curves[:, 1] - curves[:, 2]) @ (1, 1j)
    barbs = (back / abs(back) * length)[:, None] * np.exp([0.45j, -0.45j])
    tips = np.repeat(curves[:, 2:], 2, axis=1)
    return np.stack([tips, tips + np.dstack([barbs.real, barbs.imag])], axis=2)
