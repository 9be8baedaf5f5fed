"""The pictures of the snake board's cells. A code is a sum of these bits."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from ..board.scene import draw_disc, round_pen
from ..board.tiles import UNIT, TileSet
from ..widgets.colours import Colours, blend
from .passes import draw_passes

STONE, ODD, MARKED, BODY = 1, 2, 4, 8
# These join a segment or a stone to its neighbours. On a free cell they are the route's dots.
UP, DOWN, LEFT, RIGHT = 16, 32, 64, 128
LINKS = {(-1, 0): UP, (1, 0): DOWN, (0, -1): LEFT, (0, 1): RIGHT}
HEADING_SHIFT = 4  # a link shifted by this says where a segment's head end is

AHEAD, DONE = STONE | BODY, STONE | BODY | ODD  # no such cells exist, so these fill a small one with the route
ROUTE, PASS_SHIFT = 1 << 12, 2  # from here on, a code is ODD and the cell's passes, shifted

HEAD_COLOUR, NECK_COLOUR, TAIL_COLOUR = "#57dc8a", "#3fd07b", "#1f9488"


def route_colour(colours: Colours) -> str:
    return "#5aa2ff" if colours.dark else colours.accent


def route_colours(colours: Colours) -> tuple[str, str]:
    """Of what is done, and of what is ahead."""
    return "#3f7d62" if colours.dark else "#a3dcba", route_colour(colours)


def draw_chevrons(painter: QPainter, centres: NDArray[Any], ahead: NDArray[Any], size: float = 1) -> None:
    """Marks on the body that point to the head. Both arrays hold x and y."""
    ahead, side = ahead * 0.07 * size, ahead[:, ::-1] * (-0.13 * size, 0.13 * size)
    painter.setPen(round_pen(QColor(6, 60, 40, 130), 0.07 * size))
    for points in np.stack([centres - ahead + side, centres + ahead, centres - ahead - side], axis=1).tolist():
        painter.drawPolyline([QPointF(*point) for point in points])


@functools.cache
def _wall_shapes(links: int) -> tuple[QPolygonF, ...]:
    """Its side and its top. They run on where it has a neighbour, so that only free corners are round."""
    up, down, left, right = (0.5 * bool(links & bit) for bit in (UP, DOWN, LEFT, RIGHT))
    cell, shapes = QPainterPath(), []
    scale = 100  # Qt flattens curves by their size, when it cuts them
    cell.addRect(QTransform.fromScale(scale, scale).mapRect(UNIT.adjusted(-0.02, -0.02, 0.02, 0.02)))
    for shadow in (0, 0.12):
        wall = QPainterPath()
        wall.addRoundedRect(UNIT.adjusted(-left, -up, right, down - shadow), 0.24, 0.24)
        cut = QTransform.fromScale(scale, scale).map(wall).intersected(cell)  # an SVG would ignore a clip
        shapes.append(QTransform.fromScale(1 / scale, 1 / scale).map(cut.toFillPolygon()))
    return tuple(shapes)


@functools.cache
def tile_set(colours: Colours) -> TileSet:
    floors = ("#2f3541", "#2a2f3a") if colours.dark else ("#ffffff", "#e6e9ef" if colours.paper else "#f4f6fa")
    stone, stone_side = ("#7f899e", "#646d80") if colours.dark else ("#8892a6", "#6d778b")

    def floor(code: int) -> QColor:
        return blend(floors[bool(code & ODD)], colours.bad, 0.2 if code & MARKED else 0)

    def draw(painter: QPainter, code: int) -> None:
        painter.fillRect(UNIT, floor(code if code < ROUTE else code & ODD))
        if code >= ROUTE:
            draw_passes(painter, (code - ROUTE) >> PASS_SHIFT, bool(code & ODD), route_colours(colours), floors[0])
            return
        if code in (DONE, AHEAD):
            painter.fillRect(UNIT, QColor(flat(code)))
            return
        if code & STONE:
            for shape, colour in zip(_wall_shapes(code), (stone_side, stone), strict=True):
                painter.setBrush(QColor(colour))
                painter.drawPolygon(shape)
            return
        steps = [step for step, bit in LINKS.items() if code & bit]
        if code & BODY:
            painter.setPen(round_pen(NECK_COLOUR, 0.62))
            for down, across in steps:
                painter.drawLine(QPointF(), QPointF(across, down))
            for (down, across), bit in LINKS.items():
                if code & bit << HEADING_SHIFT:
                    draw_chevrons(painter, np.zeros((1, 2)), np.array([(across, down)]), 1.3)
        elif steps:
            for down, across in [(0, 0), *steps]:
                draw_disc(painter, across / 3, down / 3, 0.058, route_colour(colours))
        elif code & MARKED:
            painter.setPen(round_pen(colours.bad, 0.045))
            for slope in (-0.1, 0.1):
                painter.drawLine(QPointF(-0.1, -slope), QPointF(0.1, slope))

    def flat(code: int) -> str:
        if code in (DONE, AHEAD):
            return route_colours(colours)[code == AHEAD]
        if code & BODY:
            return NECK_COLOUR
        return stone if code & STONE else blend(floors[0], colours.bad, 0.55 if code & MARKED else 0).name()

    return TileSet(draw, flat)
