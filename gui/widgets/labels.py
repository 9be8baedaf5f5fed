"""Labels, which always show plain text, and the roles that the style sheet colours."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

Role = Literal["", "muted", "heading", "strong", "good", "bad", "warning", "hint", "code", "primary"]


def set_role(widget: QWidget, role: Role) -> None:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def scaled_font(font: QFont, scale: float, bold: bool = False) -> QFont:
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * scale)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


def label(text: str = "", role: Role = "", wrap: bool = False, scale: float = 1) -> QLabel:
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if scale != 1:
        result.setFont(scaled_font(result.font(), scale))
    return result


def show_text(target: QLabel, text: str, role: Role | None = None) -> None:
    """Set a label that takes no room while it is empty."""
    target.setText(text)
    target.setVisible(bool(text))
    if role is not None:
        set_role(target, role)


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading", scale=0.85)


def colour_square(colour: str) -> QPixmap:
    square = QPixmap(18, 18)
    square.fill(QColor("gray"))  # a rim, for a colour like the background's
    with QPainter(square) as painter:
        painter.fillRect(1, 1, 16, 16, QColor(colour))
    return square
