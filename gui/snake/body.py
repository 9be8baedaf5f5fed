"""Drawing the snake as one smooth, tapering animal. Units are cells."""

import functools
import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath

from ...engine.core.grid import Cells
from ..board.scene import draw_disc
from ..widgets.colours import blend
from .tiles import HEAD_COLOUR, NECK_COLOUR, TAIL_COLOUR, draw_chevrons

Points = NDArray[np.float64]  # (row, column) pairs, between cells too
HEAD_RADIUS = 0.39
_SHADES = 255


def spine_at(trail: Cells, length: int, step: float) -> Points:
    """The snake's corners from tail to head. `trail` is its first body from the tail, then each cell that it enters."""
    whole = math.floor(step)
    part = step - whole
    cells = trail[whole : whole + length + (part > 0)].astype(np.float64)
    if part > 0:
        tail = cells[0] + (cells[1] - cells[0]) * part
        cells[-1] = cells[-2] + (cells[-1] - cells[-2]) * part
        cells[0] = tail
    return cells


@functools.cache
def _shade(level: int) -> QColor:
    return blend(TAIL_COLOUR, NECK_COLOUR, level / _SHADES)


def paint_body(painter: QPainter, spine: Points, visible: NDArray[np.bool_]) -> None:
    distance = np.concatenate([[0], np.cumsum(abs(np.diff(spine, axis=0)).sum(axis=1))])
    total = max(distance[-1], 1e-9)
    radius = 0.19 + 0.14 * np.minimum(1, distance / min(total, 6))
    shades = np.rint(distance * (_SHADES / total)).astype(int)
    # A straight run of even width is one piece.
    inner, steps = np.zeros_like(visible), np.diff(spine, axis=0)
    inner[1:-1] = (steps[1:] == steps[:-1]).all(axis=1) & visible[:-2] & visible[2:] & (distance[:-2] >= 6)
    joints = [
        (index, QPointF(spine[index, 1], spine[index, 0]), _shade(shades[index]))
        for index in np.flatnonzero(visible & ~inner).tolist()
    ]
    for (index, start, colour), (following, end, end_colour) in pairwise(joints):
        gap = distance[following] - distance[index]
        if not visible[index + 1] or gap < 1e-6:
            continue
        side = QPointF(start.y() - end.y(), end.x() - start.x()) / gap
        near, far = float(radius[index]), float(radius[following])
        shading = QLinearGradient(start, end)
        shading.setColorAt(0, colour)
        shading.setColorAt(1, end_colour)
        outline = QPainterPath()
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addPolygon([start - side * near, end - side * far, end + side * far, start + side * near])
        outline.addEllipse(start, near, near)
        painter.fillPath(outline, QBrush(shading))


def paint_headings(painter: QPainter, spine: Points, visible: NDArray[np.bool_]) -> None:
    """Between every other pair of cells. They are fixed to the ground, so that they do not jump as the snake moves."""
    starts, ends = spine[1:-2], spine[2:-1]
    chosen = visible[1:-2] & (starts.sum(axis=1) % 2 == 0)
    ahead = (ends - starts)[chosen, ::-1]
    draw_chevrons(painter, starts[chosen, ::-1] + ahead / 2, ahead)


def paint_head(painter: QPainter, spine: Points, radius: float) -> None:
    """It turns as it moves, by looking away from the point one cell behind it."""
    head = spine[-1]
    ahead = np.array([-1.0, 0.0])
    if len(spine) > 1:
        neck = spine[-2]
        left = 1 - abs(head - neck).sum()
        if len(spine) > 2 and (gap := abs(spine[-3] - neck).sum()):
            neck = neck + (spine[-3] - neck) * left / gap
        ahead = head - neck if (head != neck).any() else ahead
    painter.save()
    painter.translate(head[1], head[0])
    painter.rotate(math.degrees(math.atan2(ahead[0], ahead[1])))
    painter.scale(radius / HEAD_RADIUS, radius / HEAD_RADIUS)
    draw_disc(painter, 0, 0, HEAD_RADIUS, HEAD_COLOUR)
    for side in (-0.165, 0.165):
        draw_disc(painter, 0.1, side, 0.115, "white")
        draw_disc(painter, 0.135, side, 0.06, "#11151b")
    painter.restore()
