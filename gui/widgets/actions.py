"""Actions, and the menus that hold them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from .pending_text import after_typing
from .theme import set_icon


def make_action(parent: QObject, text: str, handler: Callable[[], object], keys: str = "", icon: str = "") -> QAction:
    """`keys` are shortcuts with "; " between them."""
    action = QAction(text, parent)
    action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    action.triggered.connect(after_typing(handler))
    rename(action, text)
    if icon:
        set_icon(action, icon)
        action.setIconVisibleInMenu(False)
    return action


def rename(action: QAction, text: str) -> None:
    action.setText(text)
    if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
        action.setToolTip(f"{action.iconText()}  ({keys})")


def exclusive(parent: QObject, actions: dict[Any, QAction]) -> dict[Any, QAction]:
    group = QActionGroup(parent)
    for action in actions.values():
        action.setCheckable(True)
        group.addAction(action)
    return actions


def literal(text: str) -> str:
    """In a menu, & marks a shortcut key and a tab begins one."""
    return text.replace("&", "&&").replace("\t", " ")


def fill_menu(menu: QMenu, *items: QAction | QMenu | None) -> QMenu:
    """None is a separator."""
    for item in items:
        if item is None:
            menu.addSeparator()
        else:
            menu.addAction(item.menuAction() if isinstance(item, QMenu) else item)
    return menu
