"""The pictures of the lights' cells. A code is a sum of these bits."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from ..board.scene import draw_disc, round_pen
from ..board.tiles import UNIT, TileSet
from ..widgets.colours import PAPER, faded

LIT, HOLE, TO_PRESS, MARKED, SMALL, DOT = 1, 2, 4, 8, 16, 32

PLATE = "#222733"
_LAMP = QRectF(-0.435, -0.435, 0.87, 0.87)
BADGE_RADIUS = 0.23
_DARK, _GLOW, _CORE, _MARK = "#3c4354", "#ffc648", "#fff1c0", "#e5484d"


def _draw_lamp(painter: QPainter, lit: bool, plain: bool = False) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    if lit and not plain:
        painter.setBrush(faded(_GLOW, 0.25))
        painter.drawRoundedRect(_LAMP.adjusted(-0.035, -0.035, 0.035, 0.035), 0.19, 0.19)
        shine = QRadialGradient(QPointF(), 0.56)
        shine.setColorAt(0, QColor(_CORE))
        shine.setColorAt(1, QColor(_GLOW))
        painter.setBrush(shine)
    else:
        painter.setBrush(QColor(_GLOW if lit else _DARK))
    painter.drawRoundedRect(_LAMP, 0.16, 0.16)


def _draw(painter: QPainter, code: int) -> None:
    painter.fillRect(UNIT, QColor(PLATE))
    if code & HOLE:
        return
    _draw_lamp(painter, bool(code & LIT), plain=bool(code & SMALL))
    _draw_marks(painter, code, PLATE if code & LIT else "#c5cddc")


def _draw_marks(painter: QPainter, code: int, dot: str) -> None:
    if code & DOT or (code & TO_PRESS and code & SMALL):
        draw_disc(painter, 0, 0, 0.2, dot)
    elif code & TO_PRESS:
        draw_disc(painter, 0, 0, BADGE_RADIUS, PLATE, round_pen("white", 0.03))
    if code & MARKED:
        painter.setPen(round_pen("white", 0.04))
        painter.setBrush(QColor(_MARK) if code & LIT else faded(_MARK, 0.35))
        painter.drawPolygon([QPointF(0, -0.31), QPointF(0.31, 0), QPointF(0, 0.31), QPointF(-0.31, 0)])


def _flat(code: int) -> str:
    if code & MARKED:
        return "#ff8f80" if code & LIT else "#9c2a30"
    return "#12151b" if code & HOLE else _GLOW if code & LIT else _DARK


def _draw_on_paper(painter: QPainter, code: int) -> None:
    painter.fillRect(UNIT, QColor("white"))
    if not code & HOLE:
        painter.setPen(round_pen(PAPER.border, 0.03))
        painter.setBrush(QColor(_GLOW if code & LIT else "white"))
        painter.drawRoundedRect(_LAMP, 0.16, 0.16)
        _draw_marks(painter, code, PLATE)


def _flat_on_paper(code: int) -> str:
    return _flat(code) if code & (MARKED | LIT) else PAPER.border if code & HOLE else "white"


TILES, PAPER_TILES = TileSet(_draw, _flat), TileSet(_draw_on_paper, _flat_on_paper)
