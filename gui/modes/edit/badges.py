"""The badges that show what flipping a cell would do. Each has a shape of its own, and a number if there is room."""

import math
from enum import IntEnum

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath

from ....engine.core.effects import FIXED, PENDING
from ....engine.core.grid import Mask
from ....engine.core.outcome import UNDECIDED, UNSOLVABLE
from ...board.scene import draw_disc, round_pen
from ...board.tiles import TileCodes, TileSet
from ...widgets.colours import faded


class Badge(IntEnum):
    """A tile's code is a badge, a size and a number."""

    NONE = 0
    LONGER = 1
    SHORTER = 2
    CUTS = 3
    SOLVES = 4
    IDLE = 5
    UNKNOWN = 6
    WAITING = 7


_BADGE_BITS, _IN_CORNER, _NUMBER_SHIFT = 7, 8, 4
_NUMBERED_FROM, _CORNER_FROM = 17, 56  # pixels a cell
_COLOURS = {
    Badge.LONGER: "#b45309",
    Badge.SHORTER: "#1d5fd1",
    Badge.CUTS: "#b9281e",
    Badge.SOLVES: "#12753f",
    Badge.UNKNOWN: "#586377",
}


def badge_codes(counts: TileCodes, now: int, may_idle: Mask, cell: float) -> TileCodes:
    change = counts - max(now, 0)
    cases = {
        Badge.WAITING: counts == PENDING,
        Badge.UNKNOWN: counts == UNDECIDED,
        Badge.IDLE: may_idle & (counts == now),
        Badge.NONE: (counts == FIXED) | (counts == now),
        Badge.CUTS: counts == UNSOLVABLE,
        Badge.SOLVES: np.full(counts.shape, now == UNSOLVABLE),
        Badge.SHORTER: change < 0,
    }
    codes = np.select(list(cases.values()), list(cases), Badge.LONGER)
    if cell >= _NUMBERED_FROM:
        has_room = (counts >= 0) & (abs(change) < (100 if cell < 2 * _NUMBERED_FROM else 1000))
        codes |= abs(change) * (has_room & (counts != now)) << _NUMBER_SHIFT
    return codes | _IN_CORNER * (cell >= _CORNER_FROM)


def numbered(badge: Badge, number: int) -> int:
    return badge | number << _NUMBER_SHIFT


def draw_badge(painter: QPainter, code: int) -> None:
    badge, number = Badge(code & _BADGE_BITS), code >> _NUMBER_SHIFT
    if code & _IN_CORNER and badge is Badge.IDLE:
        painter.scale(0.6, 0.6)
    elif code & _IN_CORNER:
        painter.translate(0.26, -0.31)
        painter.scale(0.42, 0.42)
    rim, fill = round_pen("white", 0.05), QColor(_COLOURS.get(badge, "white"))
    painter.setPen(rim)
    painter.setBrush(fill)
    if number or badge is Badge.UNKNOWN:
        sign = {Badge.LONGER: "+", Badge.SHORTER: "−"}.get(badge, "")
        painter.drawRoundedRect(QRectF(-0.46, -0.34, 0.92, 0.68), 0.22, 0.22)
        _draw_text(painter, f"{sign}{number}" if number else "?")
    elif badge in (Badge.LONGER, Badge.SHORTER):
        up = 1 if badge is Badge.LONGER else -1
        painter.drawPolygon([QPointF(0, -0.42 * up), QPointF(0.44, 0.34 * up), QPointF(-0.44, 0.34 * up)])
    elif badge is Badge.SOLVES:
        turns = ((0.2 if tip % 2 else 0.48, tip * math.pi / 5) for tip in range(10))
        painter.drawPolygon([QPointF(reach * math.sin(turn), -reach * math.cos(turn)) for reach, turn in turns])
    elif badge is Badge.CUTS:
        for pen in (round_pen("white", 0.2), round_pen(fill, 0.11)):
            painter.setPen(pen)
            painter.drawLines([QLineF(-0.2, -0.2, 0.2, 0.2), QLineF(-0.2, 0.2, 0.2, -0.2)])
    elif badge is Badge.IDLE:
        draw_disc(painter, 0, -0.03, 0.13, faded("white", 0), round_pen(faded("white", 0.75), 0.06))
    elif badge is Badge.WAITING:
        for x in (-0.2, 0, 0.2):
            draw_disc(painter, x, 0, 0.06, "#586377", round_pen("white", 0.02))


def _draw_text(painter: QPainter, text: str) -> None:
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setWeight(QFont.Weight.DemiBold)
    path.addText(0, 0, font, text)
    ink = path.boundingRect()
    painter.scale(min(0.0056, 0.78 / max(1, ink.width())), 0.0056)
    painter.fillPath(path.translated(-ink.center()), QColor("white"))


BADGES = TileSet(draw_badge)
