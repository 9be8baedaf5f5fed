"""Questions and messages, always in plain text, and the frame that all dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QPushButton, QWidget

from ...engine.messages import tr
from ..style.widgets import Item, button, column, label, row, text_view

Button = QMessageBox.StandardButton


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


def _box(parent: QWidget, text: str, detail: str, buttons: Button) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "Gridwright", f"{text}\n\n{detail}".strip(), buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def show_error(parent: QWidget, text: str, detail: str = "") -> None:
    run_dialog(_box(parent, text, detail, Button.Ok))


def ask(parent: QWidget, text: str, detail: str, *choices: str) -> int | None:
    """The index of the choice made, or None for Cancel. The first is the default."""
    box = _box(parent, text, detail, Button.Cancel)
    roles = QMessageBox.ButtonRole
    buttons = [
        box.addButton(choice, roles.DestructiveRole if i else roles.AcceptRole) for i, choice in enumerate(choices)
    ]
    box.setDefaultButton(buttons[0])
    run_dialog(box)
    return next((index for index, choice in enumerate(buttons) if choice is box.clickedButton()), None)


def show_listing(parent: QWidget, text: str, listing: str) -> None:
    dialog = Dialog(parent, "Gridwright")
    dialog.lay_out(label(text, "strong"), text_view(text, listing), accept=tr("OK"), cancel=False)
    dialog.resize(720, 380)
    run_dialog(dialog)
