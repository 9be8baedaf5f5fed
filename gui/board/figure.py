"""The sheet beside the board on which a lesson draws its charts and tables. It has one size, and is scaled to fit."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from ...engine.core.grid import Codes
from ..widgets.theme import Colours
from .scene import View
from .tiles import paint_flat

WIDTH, HEIGHT = 460, 400
BODY = QRectF(16, 68, WIDTH - 32, HEIGHT - 84)  # under the title
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_MOST_SPACED_CELLS = 150


@dataclass(frozen=True)
class Figure:
    painter: QPainter
    colours: Colours

    @classmethod
    @contextmanager
    def within(cls, painter: QPainter, room: QRectF, colours: Colours) -> Iterator["Figure"]:
        scale = min(room.width() / WIDTH, room.height() / HEIGHT)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(room.center() - QPointF(WIDTH, HEIGHT) * scale / 2)
        painter.scale(scale, scale)
        figure = cls(painter, colours)
        figure.box(QRectF(0, 0, WIDTH, HEIGHT), colours.panel, colours.border, 12)
        try:
            yield figure
        finally:
            painter.restore()

    def title(self, text: str, detail: str = "") -> None:
        self.text(QRectF(BODY.left(), 12, BODY.width(), 26), text, 17, bold=True)
        self.text(QRectF(BODY.left(), 38, BODY.width(), 20), detail, 13, self.colours.muted)

    def text(
        self, rect: QRectF, text: str, size: int = 13, ink: str = "", align: Qt.AlignmentFlag = LEFT, bold: bool = False
    ) -> None:
        """Draw one line of text, in a smaller size if it would not fit."""
        font = QFont(self.painter.font())
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # hinted widths do not scale
        font.setPixelSize(size)
        if (width := QFontMetricsF(font).horizontalAdvance(text)) > rect.width():
            font.setPixelSize(max(1, int(size * rect.width() / width)))
        self.painter.setFont(font)
        self.painter.setPen(QColor(ink or self.colours.text))
        self.painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)

    def box(self, rect: QRectF, fill: QColor | str, rim: str = "", radius: float = 6) -> None:
        self.painter.setPen(QPen(QColor(rim), 1.2) if rim else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill))
        self.painter.drawRoundedRect(rect, radius, radius)

    def card(self, rect: QRectF, is_chosen: bool = False) -> None:
        colours = self.colours
        self.box(rect, colours.selection if is_chosen else colours.field, colours.accent if is_chosen else "")

    def grid(self, room: QRectF, codes: Codes, inks: list[int]) -> None:
        """Draw a small board in the middle of `room`, with an ARGB colour for each code."""
        rows, cols = codes.shape
        cell = min(room.width() / cols, room.height() / rows, 48)
        view = View(room.center().x() - cols * cell / 2, room.center().y() - rows * cell / 2, cell, WIDTH, HEIGHT)
        if codes.size > _MOST_SPACED_CELLS or cell < 4:
            paint_flat(self.painter, view, (slice(0, rows), slice(0, cols)), codes, inks)
            return
        for (row, col), code in np.ndenumerate(codes):
            self.painter.fillRect(view.rect(row + 0.06, col + 0.06, 0.88, 0.88), QColor.fromRgba(inks[code]))

    def cards(self, labels: list[str], chosen: int) -> list[QRectF]:
        """Fill the body with a card for each label, and return the room above each label."""
        across = math.ceil(math.sqrt(len(labels)))
        width, height = BODY.width() / across, BODY.height() / across
        rooms = []
        for place, text in enumerate(labels):
            row, col = divmod(place, across)
            card = QRectF(BODY.left() + col * width, BODY.top() + row * height, width, height).adjusted(2, 2, -2, -2)
            self.card(card, place == chosen)
            self.text(card.adjusted(3, card.height() - 20, -3, -2), text, 12, align=CENTRE, bold=place == chosen)
            rooms.append(card.adjusted(6, 6, -6, -22))
        return rooms
