"""The colours of the two themes, and the theme in force: palette, style sheet and icons."""

import functools
from dataclasses import asdict, dataclass, replace
from string import Template
from typing import Literal

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFontDatabase,
    QFontInfo,
    QGuiApplication,
    QIcon,
    QImage,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from ...assets import FOLDER


@dataclass(frozen=True)
class Colours:
    dark: bool
    panel: str
    canvas: str
    field: str
    border: str
    hover: str
    selection: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    good: str
    bad: str
    warning: str
    paper: bool = False  # sparing with ink


LIGHT = Colours(
    dark=False,
    panel="#ffffff",
    canvas="#e9edf3",
    field="#f1f3f8",
    border="#d6dce6",
    hover="#e4e9f1",
    selection="#dce9ff",
    text="#1b2230",
    muted="#586377",
    faint="#a5aebd",
    accent="#1f6feb",
    accent_hover="#1a60cf",
    good="#12753f",
    bad="#b9281e",
    warning="#8f5a00",
)

DARK = Colours(
    dark=True,
    panel="#23272f",
    canvas="#191c22",
    field="#1b1e25",
    border="#363c48",
    hover="#303642",
    selection="#2b3c57",
    text="#e8ebf1",
    muted="#a3acbc",
    faint="#5b6475",
    accent="#2a70dd",
    accent_hover="#3b80ec",
    good="#5fd68f",
    bad="#ff8b82",
    warning="#ffc857",
)

PAPER = replace(LIGHT, canvas="#ffffff", border="#8892a6", paper=True)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def blend(start: str, end: str, share: float) -> QColor:
    a, b = QColor(start), QColor(end)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in pairs)
    return QColor(red, green, blue)


ICONS = FOLDER / "icons"
Ink = Literal["text", "white"]

_CHINESE_FONTS = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC")
_colours = LIGHT


def colours() -> Colours:
    return _colours


def apply_style(app: QApplication) -> None:
    """Set what all themes share: the widget style, the program's icon and the font."""
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(ICONS / "gridwright.svg")))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 9.75))
    # A system in another language would fall back on a Japanese font, in which many characters have another form.
    font.setFamilies([QFontInfo(font).family(), *filter(QFontDatabase.hasFamily, _CHINESE_FONTS)])
    app.setFont(font)


def apply_theme(app: QApplication, choice: str) -> None:
    """Switch the theme. `choice` is "light", "dark", or anything else to follow the system."""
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
    """Give an action or a button an icon whose colour follows the theme."""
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
