"""Text that is typed and not yet entered."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QApplication


def commit_typing() -> None:
    """Make what is being typed count. Shortcuts and our buttons leave the focus where it is, so Qt would not."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QAbstractSpinBox):
        focus.interpretText()
    elif (
        focus and (viewport := focus.parentWidget()) and isinstance(view := viewport.parentWidget(), QAbstractItemView)
    ):
        view.setFocus()


def after_typing(handler: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        commit_typing()
        handler()

    return run
