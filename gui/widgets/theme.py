"""The theme in force: palette, style sheet and icons."""

import functools
from dataclasses import asdict
from string import Template
from typing import Literal

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QColor, QGuiApplication, QIcon, QImage, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from ...assets import FOLDER
from .colours import DARK, LIGHT, Colours

ICONS = FOLDER / "icons"
Ink = Literal["text", "white"]

_colours = LIGHT


def colours() -> Colours:
    return _colours


def apply_style(app: QApplication) -> None:
    """What all themes share."""
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(ICONS / "gridwright.svg")))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 9.75))
    app.setFont(font)


def apply_theme(app: QApplication, choice: str) -> None:
    """`choice` is "light", "dark", or anything else to follow the system."""
    global _colours
    hints = QGuiApplication.styleHints()
    # Asking for a scheme also darkens the title bar on Windows and macOS.
    hints.setColorScheme(
        {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(choice, Qt.ColorScheme.Unknown)
    )
    dark = choice == "dark" or (choice != "light" and hints.colorScheme() == Qt.ColorScheme.Dark)
    _colours = DARK if dark else LIGHT
    sheet = Template((FOLDER / "window.qss").read_text("utf-8")).safe_substitute(
        asdict(_colours), icons=ICONS.as_posix()
    )
    if sheet == app.styleSheet():
        return
    app.setPalette(_palette(_colours))
    app.setStyleSheet(sheet)
    for window in app.topLevelWidgets():
        for holder in [*window.findChildren(QAction), *window.findChildren(QAbstractButton)]:
            if name := holder.property("glyph"):
                set_icon(holder, name, holder.property("ink"))


def _palette(theme: Colours) -> QPalette:
    palette = QPalette(QColor(theme.field), QColor(theme.panel))
    role = QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(text, QColor(theme.text))
        palette.setColor(QPalette.ColorGroup.Disabled, text, QColor(theme.faint))
    palette.setColor(role.Base, QColor(theme.field))
    palette.setColor(role.AlternateBase, QColor(theme.panel))
    palette.setColor(role.PlaceholderText, QColor(theme.muted))
    palette.setColor(role.Highlight, QColor(theme.accent))
    palette.setColor(role.HighlightedText, QColor("white"))
    return palette


def set_icon(holder: QAction | QAbstractButton, name: str, ink: Ink = "text") -> None:
    """Give it a glyph that follows the theme."""
    holder.setProperty("glyph", name)
    holder.setProperty("ink", ink)
    icon = QIcon(QPixmap.fromImage(_glyph(name, _colours.text if ink == "text" else ink)))
    icon.addPixmap(QPixmap.fromImage(_glyph(name, _colours.faint)), QIcon.Mode.Disabled)
    holder.setIcon(icon)


@functools.cache
def _glyph(name: str, colour: str) -> QImage:
    image = QImage(72, 72, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    svg = (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(svg)).render(painter)
    return image
