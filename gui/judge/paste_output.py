"""For a user with no compiler: hand over an input, and take the output that their program gives elsewhere."""

from PySide6.QtWidgets import QApplication, QWidget

from ...engine.core.messages import tr
from ..widgets.buttons import button
from ..widgets.dialogs import Dialog
from ..widgets.labels import heading, label
from ..widgets.layouts import column, row
from ..widgets.text_views import excerpt, text_view


class PasteOutputDialog(Dialog):
    def __init__(self, parent: QWidget, input_text: str) -> None:
        super().__init__(parent, tr("Compare Pasted Output"))
        self.output = text_view(tr("Your output"), editable=True)
        given = column(heading(tr("Input")), text_view(tr("Input"), excerpt(input_text)))
        self.lay_out(
            label(tr("Copy the input, run your program on it wherever you can, and paste what it prints."), wrap=True),
            row(given, column(heading(tr("Your output")), self.output), spacing=12),
            accept=tr("Compare"),
            others=(button(tr("Copy Input"), lambda: QApplication.clipboard().setText(input_text)),),
        )
        self.output.setFocus()
        self.resize(680, 460)
