"""Questions and messages, always in plain text, and the frame that all dialogs share."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from ...engine.core.messages import tr
from ..style.layouts import Item, column, row
from ..style.widgets import button, code_font, label, text_view

_MOST_LINES = 6


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    def lay_out(self, *items: Item, accept: str, cancel: bool = True, others: tuple[QWidget, ...] = ()) -> QPushButton:
        """The items above a row of buttons. It returns the one that accepts."""
        main = button(accept, self.accept, "primary")
        main.setDefault(True)
        buttons = row(*others, None, *([button(tr("Cancel"), self.reject)] if cancel else []), main)
        self.setLayout(column(*items, buttons, margin=20, spacing=14))
        return main


def run_dialog(dialog: QDialog) -> int:
    """Show it until it is answered. It can be read until the present event has been handled."""
    try:
        return dialog.exec()
    finally:
        dialog.deleteLater()


def _words(text: str, detail: str, quote: str) -> list[QWidget]:
    widgets = [label(text, "strong", wrap=True), label(detail, wrap=True), label(quote, "code", wrap=True)]
    widgets[2].setFont(code_font(widgets[2].font()))
    for widget in widgets:
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        widget.setFixedWidth(460)
    return [widget for widget in widgets if widget.text()]


def show_error(parent: QWidget, text: str, detail: str = "", quote: str = "") -> None:
    """`quote` is a line of the user's input."""
    if text.count("\n") > _MOST_LINES:
        show_listing(parent, *text.split("\n", 1))
        return
    dialog = Dialog(parent, "Gridwright")
    dialog.lay_out(*_words(text, detail, quote), accept=tr("OK"), cancel=False).setFocus()
    run_dialog(dialog)


def ask(parent: QWidget, text: str, detail: str, *choices: str, quote: str = "") -> int | None:
    """The index of the choice made, or None for Cancel. The first is the default."""
    dialog = Dialog(parent, "Gridwright")
    others = tuple(button(choice, partial(dialog.done, code)) for code, choice in enumerate(choices[1:], 2))
    dialog.lay_out(*_words(text, detail, quote), accept=choices[0], others=others).setFocus()
    code = run_dialog(dialog)
    return code - 1 if code else None


def show_listing(parent: QWidget, text: str, listing: str) -> None:
    dialog = Dialog(parent, "Gridwright")
    dialog.lay_out(label(text, "strong"), text_view(text, listing), accept=tr("OK"), cancel=False)
    dialog.resize(720, 380)
    run_dialog(dialog)
