"""The pictures of the snake board's cells. A code is a sum of these bits."""

import functools

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ..board.scene import draw_disc, round_pen
from ..board.tiles import UNIT, TileSet
from ..widgets.colours import Colours, blend

STONE, ODD, MARKED, BODY = 1, 2, 4, 8
# With BODY these join a segment to its neighbours; without, they are the route's dots.
LINKS = {(-1, 0): 16, (1, 0): 32, (0, -1): 64, (0, 1): 128}

HEAD_COLOUR, NECK_COLOUR, TAIL_COLOUR = "#57dc8a", "#3fd07b", "#1f9488"


def route_colour(colours: Colours) -> str:
    return "#5aa2ff" if colours.dark else colours.accent


@functools.cache
def tile_set(colours: Colours) -> TileSet:
    floors = ("#2f3541", "#2a2f3a") if colours.dark else ("#ffffff", "#f4f6fa")
    stone, stone_side = ("#7f899e", "#646d80") if colours.dark else ("#8892a6", "#6d778b")

    def floor(code: int) -> QColor:
        return blend(floors[bool(code & ODD)], colours.bad, 0.2 if code & MARKED else 0)

    def draw(painter: QPainter, code: int) -> None:
        painter.fillRect(UNIT, floor(code))
        if code & STONE:
            for colour, height in ((stone_side, 0.88), (stone, 0.78)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, height), 0.2, 0.2)
        steps = [step for step, bit in LINKS.items() if code & bit]
        if code & BODY:
            painter.setPen(round_pen(NECK_COLOUR, 0.62))
            for down, across in steps:
                painter.drawLine(QPointF(), QPointF(across, down))
        elif steps:
            for down, across in [(0, 0), *steps]:
                draw_disc(painter, across / 3, down / 3, 0.058, route_colour(colours))
        elif code & MARKED:
            painter.setPen(round_pen(colours.bad, 0.045))
            for slope in (-0.1, 0.1):
                painter.drawLine(QPointF(-0.1, -slope), QPointF(0.1, slope))

    def flat(code: int) -> str:
        if code & BODY:
            return NECK_COLOUR
        return stone if code & STONE else blend(floors[0], colours.bad, 0.55 if code & MARKED else 0).name()

    return TileSet(draw, flat)
