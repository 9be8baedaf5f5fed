"""Commands: actions, the menus that hold them, and the keys that mean the same on every board."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QApplication, QMainWindow, QMenu

from .theme import set_icon

ARROWS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}
_LEAPS = {Qt.Key.Key_PageUp: (-10, 0), Qt.Key.Key_PageDown: (10, 0), Qt.Key.Key_Home: (0, -10), Qt.Key.Key_End: (0, 10)}
CURSOR_STEPS = ARROWS | _LEAPS
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ERASE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)

Key = TypeVar("Key")


def commit_typing() -> None:
    """Commit the text being typed. Shortcuts and our buttons leave the focus where it is, so Qt would not."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QAbstractSpinBox):
        focus.interpretText()
    elif (
        focus and (viewport := focus.parentWidget()) and isinstance(view := viewport.parentWidget(), QAbstractItemView)
    ):
        view.setFocus()


class SettlingWindow(QMainWindow):
    """A window that can hold unfinished work."""

    def settle(self) -> None: ...


def after_settling(origin: QObject, handler: Callable[[], object]) -> Callable[[], None]:
    """Wrap a command, so that it first settles the unfinished work in the window that `origin` belongs to."""

    def run() -> None:
        window = origin
        while parent := window.parent():
            window = parent
        if isinstance(window, SettlingWindow):
            window.settle()
        handler()

    return run


def make_action(
    parent: QObject, text: str, handler: Callable[[], object], keys: str = "", icon: str = "", settles: bool = True
) -> QAction:
    """An action that settles unfinished work before it runs. `keys` are shortcuts with "; " between them.

    Only what is used on a floating part, such as Rotate or Zoom, passes `settles=False`.
    """
    action = QAction(text, parent)
    action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    action.triggered.connect(after_settling(parent, handler) if settles else lambda: handler())
    set_action_text(action, text)
    if icon:
        set_icon(action, icon)
        action.setIconVisibleInMenu(False)
    return action


def set_action_text(action: QAction, text: str) -> None:
    action.setText(text)
    if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
        action.setToolTip(f"{action.iconText()}  ({keys})")


def exclusive(parent: QObject, actions: dict[Key, QAction]) -> dict[Key, QAction]:
    """Make the actions checkable, with at most one checked."""
    group = QActionGroup(parent)
    for action in actions.values():
        action.setCheckable(True)
        group.addAction(action)
    return actions


def escape_menu_text(text: str) -> str:
    """Escape user text for a menu, where & marks a shortcut key and a tab begins one."""
    return text.replace("&", "&&").replace("\t", " ")


def fill_menu(menu: QMenu, *items: QAction | QMenu | None) -> QMenu:
    """Add the items to the menu. None adds a separator."""
    for item in items:
        if item is None:
            menu.addSeparator()
        else:
            menu.addAction(item.menuAction() if isinstance(item, QMenu) else item)
    return menu
