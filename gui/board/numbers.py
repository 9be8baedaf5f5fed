"""A number in each of many cells."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from ...engine.core.grid import Window
from .scene import View


def paint_numbers(
    painter: QPainter,
    view: View,
    window: Window,
    numbers: NDArray[np.integer],
    colour: str,
    room: float,
    prefix: str = "",
) -> None:
    """`numbers` covers the window, and `room` is in cells. A zero is not shown, nor a number too small to read."""
    size = round(view.cell * room * min(0.56, 1.3 / len(f"{prefix}{numbers.max(initial=0)}")))
    if size < 7:
        return
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.DemiBold)
    font.setPixelSize(size)
    painter.save()
    painter.setPen(QColor(colour))
    painter.setFont(font)
    metrics = QFontMetricsF(font)
    corner = view.rect(window[0].start, window[1].start).center()
    left, baseline = corner.x(), corner.y() + metrics.capHeight() / 2
    for (row, col), number in zip(np.argwhere(numbers).tolist(), numbers[numbers > 0].tolist(), strict=True):
        text = f"{prefix}{number}"
        x = left + col * view.cell - metrics.horizontalAdvance(text) / 2
        painter.drawText(QPointF(x, baseline + row * view.cell), text)
    painter.restore()
