"""Buttons in the house style."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
)

from .labels import Role
from .layouts import row
from .pending_text import after_typing
from .theme import set_icon


def button(text: str, on_click: Callable[[], object], role: Role = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.clicked.connect(after_typing(on_click))
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    result = QToolButton()
    set_icon(result, icon)
    result.setIconSize(QSize(18, 18))
    result.setToolTip(name)
    result.setAccessibleName(name)
    if on_click:
        result.clicked.connect(after_typing(on_click))
    return result


def action_button(action: QAction, with_text: bool = False) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    result.setIconSize(QSize(18, 18))
    result.setAccessibleName(action.iconText())
    if with_text:
        style = Qt.ToolButtonStyle
        result.setToolButtonStyle(
            style.ToolButtonTextOnly if action.icon().isNull() else style.ToolButtonTextBesideIcon
        )
    return result


def menu_button(icon: str, name: str, menu: QMenu) -> QToolButton:
    result = icon_button(icon, name)
    result.setMenu(menu)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return result


def segments(actions: Iterable[QAction], with_text: bool = True, role: Role = "") -> QFrame:
    """A row of buttons of which one is on."""
    frame = QFrame()
    frame.setObjectName("segments")
    frame.setProperty("role", role)
    buttons = [action_button(action, with_text) for action in actions]
    for each in buttons:
        each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    frame.setLayout(row(*buttons, margin=2, spacing=2))
    return frame
