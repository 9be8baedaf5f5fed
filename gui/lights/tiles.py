"""The pictures of the lights' cells. A code is a face, plus these bits and fields."""

import functools
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QRadialGradient, QTransform, qGray

from ..board.scene import draw_disc, round_pen
from ..board.tiles import UNIT, TileSet
from ..widgets.colours import PAPER, blend, faded

FACE = 15  # the bits for a state, or for one of these
HOLE, BUTTON = 10, 11
TO_PRESS, MARKED, SMALL, DOT, LOCKED, WIRED = (16 << bit for bit in range(6))
TIMES_SHIFT = 10  # how often it is to be pressed, or its weight
TARGET_SHIFT = 14  # one more than its state in the target

PLATE = "#222733"
BADGE_RADIUS = 0.23
_LAMP = QRectF(-0.435, -0.435, 0.87, 0.87)
_DARK, _GLOW, _CORE, _MARK = "#3c4354", "#ffc648", "#fff1c0", "#e5484d"
_HUES = ("#5d56c9", "#2f86e0", "#d45fb0", "#27b3a6", "#f58a5c", "#86cf5c", "#8fdcf5")  # each lighter than the last


def lamp_colour(state: int, states: int) -> str:
    if state in (0, states - 1):
        return _GLOW if state else _DARK
    return _HUES[1 if states == 3 else round((state - 1) * min(2, 6 / (states - 3))) + (states < 6)]


def _ink_on(colour: str) -> str:
    return PLATE if qGray(QColor(colour).rgb()) > 112 else "#dde3ee"


def _write(painter: QPainter, x: float, y: float, size: float, text: str, colour: QColor | str) -> None:
    font = QFont()
    font.setPixelSize(100)
    font.setWeight(QFont.Weight.DemiBold)
    shape = QPainterPath()
    shape.addText(0, 0, font, text)
    shape.translate(-shape.boundingRect().center())
    painter.fillPath(QTransform(size / 100, 0, 0, size / 100, x, y).map(shape), QColor(colour))


@dataclass(frozen=True)
class _Lamps:
    states: int
    paper: bool

    def _colour(self, face: int) -> str:
        return "white" if self.paper and face in (0, BUTTON) else lamp_colour(face % BUTTON, self.states)

    def draw(self, painter: QPainter, code: int) -> None:
        painter.fillRect(UNIT, QColor("white" if self.paper else PLATE))
        if (face := code & FACE) == HOLE:
            return
        self._draw_face(painter, face, plain=self.paper or bool(code & SMALL))
        ink = _ink_on(self._colour(face))
        if self.states > 2 and face != BUTTON:
            is_covered = code & (TO_PRESS | MARKED | DOT)
            _write(
                painter,
                *((-0.29, -0.27, 0.24) if is_covered else (0, 0, 0.42)),
                str(face),
                faded(ink, 0.9 if face else 0.4),
            )
        if target := code >> TARGET_SHIFT:
            self._draw_target(painter, target - 1, ink)
        if code & LOCKED:
            _draw_lock(painter, ink)
        elif code & WIRED and face != BUTTON:
            painter.setPen(round_pen(ink, 0.03))
            painter.drawPolyline(
                [QPointF(-0.35, 0.33), QPointF(-0.29, 0.22), QPointF(-0.24, 0.33), QPointF(-0.18, 0.22)]
            )
        _draw_marks(painter, code, ink)

    def _draw_face(self, painter: QPainter, face: int, plain: bool) -> None:
        colour = self._colour(face)
        painter.setPen(round_pen(PAPER.border, 0.03) if self.paper else Qt.PenStyle.NoPen)
        if face == BUTTON:
            draw_disc(painter, 0, 0, 0.36, colour, round_pen("#8892a6", 0.05))
            return
        if face and not plain:
            painter.setBrush(faded(colour, 0.25))
            painter.drawRoundedRect(_LAMP.adjusted(-0.035, -0.035, 0.035, 0.035), 0.19, 0.19)
            shine = QRadialGradient(QPointF(), 0.56)
            shine.setColorAt(0, QColor(_CORE) if colour == _GLOW else blend(colour, "white", 0.4))
            shine.setColorAt(1, QColor(colour))
            painter.setBrush(shine)
        else:
            painter.setBrush(QColor(colour))
        painter.drawRoundedRect(_LAMP, 0.16, 0.16)

    def _draw_target(self, painter: QPainter, state: int, rim: str) -> None:
        painter.setPen(round_pen(rim, 0.02))
        painter.setBrush(QColor(colour := self._colour(state)))
        painter.drawRoundedRect(QRectF(0.16, -0.38, 0.22, 0.22), 0.05, 0.05)
        if self.states > 2:
            _write(painter, 0.27, -0.27, 0.18, str(state), _ink_on(colour))

    def flat(self, code: int) -> str:
        face = code & FACE
        if code & MARKED:
            return "#ff8f80" if face else "#9c2a30"
        if face >= self.states:
            return PAPER.border if self.paper or face == BUTTON else "#12151b"
        return self._colour(face)


def _draw_lock(painter: QPainter, ink: str) -> None:
    draw_disc(painter, -0.27, 0.225, 0.042, faded(ink, 0), round_pen(ink, 0.025))
    painter.fillRect(QRectF(-0.34, 0.24, 0.14, 0.11), QColor(ink))


def _draw_marks(painter: QPainter, code: int, ink: str) -> None:
    times = code >> TIMES_SHIFT & 15
    if code & DOT or (code & TO_PRESS and code & SMALL):
        draw_disc(painter, 0, 0, 0.34 if times > 1 else 0.2, ink)
        if times > 1:
            _write(painter, 0, 0, 0.6, str(times), "white" if ink == PLATE else PLATE)
    elif code & TO_PRESS:
        draw_disc(painter, 0, 0, BADGE_RADIUS, PLATE, round_pen("white", 0.03))
    if code & MARKED:
        painter.setPen(round_pen("white", 0.04))
        painter.setBrush(QColor(_MARK) if code & FACE else faded(_MARK, 0.35))
        painter.drawPolygon([QPointF(0, -0.31), QPointF(0.31, 0), QPointF(0, 0.31), QPointF(-0.31, 0)])
        if times:
            _write(painter, 0, 0, 0.24, f"×{times}", "white")


@functools.cache
def tile_set(states: int, paper: bool) -> TileSet:
    lamps = _Lamps(states, paper)
    return TileSet(lamps.draw, lamps.flat)
