"""The bold route, cell by cell. A pass is one way through a cell, and a cell shows two, one over the other."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ...engine.core.grid import Cells, Window
from ..board.scene import draw_disc, in_window, round_pen

_SIDES = (QPointF(0, -0.5), QPointF(-0.5, 0), QPointF(), QPointF(0.5, 0), QPointF(0, 0.5))  # the third is no side
_WAYS = len(_SIDES) ** 2
_PASSES = 2 * _WAYS + 1  # each way done or ahead, and none
_WIDTH = 0.3


def ways_of(route: Cells) -> NDArray[np.uint16]:
    """For each cell of a route, the sides by which it comes and goes."""
    steps = np.diff(2 * route[:, 0] + route[:, 1])
    return ((2 - np.append(0, steps)) * len(_SIDES) + 2 + np.append(steps, 0)).astype(np.uint16)


def passes_in(window: Window, route: Cells, ways: NDArray[np.uint16], made: int) -> NDArray[np.uint16]:
    """Where there are several, the next to be made lies on top, or else the last one made."""
    rows, cols = window
    seen = np.flatnonzero(in_window(route, window))
    order = np.concatenate([seen[seen < made], seen[seen >= made][::-1]])
    places = (route[order, 0] - rows.start) * (cols.stop - cols.start) + route[order, 1] - cols.start
    passes = 1 + ways[order] + np.uint16(_WAYS) * (order >= made)
    top, under = np.zeros((2, rows.stop - rows.start, cols.stop - cols.start), np.uint16)
    top.put(places, passes)
    covered = top.take(places) != passes
    under.put(places[covered], passes[covered])
    return top + under * _PASSES


def draw_passes(painter: QPainter, passes: int, pointed: bool, inks: tuple[str, str], floor: str) -> None:
    under, top = divmod(passes, _PASSES)
    for each in filter(None, (under, top)):
        ahead, way = divmod(each - 1, _WAYS)
        start, end = (_SIDES[side] for side in divmod(way, len(_SIDES)))
        path = QPainterPath(start)
        path.quadTo(QPointF(), end)
        if under and each == top:
            painter.strokePath(_middle(start, end), _flat_pen(floor, 1.7 * _WIDTH))
        painter.strokePath(path, _flat_pen(inks[ahead], _WIDTH))
        if start.isNull() or end.isNull():
            draw_disc(painter, 0, 0, _WIDTH / 2, inks[ahead])
        if ahead and (pointed or under) and start == -end != QPointF():
            forward = end * 0.1
            side = QPointF(-forward.y(), forward.x()) * 1.7
            painter.setPen(round_pen("white", 0.05))
            painter.drawPolyline([side - forward, forward, -forward - side])


def _middle(start: QPointF, end: QPointF) -> QPainterPath:
    """Of the curve. A gap along all of it would show as a notch in a pass that shares a side."""
    path = QPainterPath(start * 0.64 + end * 0.04)
    path.quadTo((start + end) * 0.16, start * 0.04 + end * 0.64)
    return path


def _flat_pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
