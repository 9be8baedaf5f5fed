"""Ask which of several formats an input is in."""

from PySide6.QtWidgets import QListWidget, QWidget

from ...engine.core.messages import tr, tr_count
from ...engine.text.format import CaseFile
from ..kinds import kind_of
from ..widgets.controls import label
from ..widgets.dialogs import Dialog
from ..widgets.layouts import column, row
from ..workspace.board_preview import BoardPreview
from ..workspace.format_choices import format_name


class PickFormatDialog(Dialog):
    def __init__(self, parent: QWidget, candidates: list[CaseFile]) -> None:
        super().__init__(parent, tr("Choose a Format"))
        self._candidates = candidates
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Format"))
        self._list.addItems([format_name(cases.format) for cases in candidates])
        self._preview, self._about = BoardPreview(candidates[0][0].puzzle, 260), label(role="muted", wrap=True)
        self.lay_out(
            label(tr("This input fits several formats, and they read it differently. Which is it?"), wrap=True),
            row(self._list, column(self._preview, self._about), spacing=14),
            accept=tr("Open"),
        )
        self._list.currentRowChanged.connect(self._show_chosen)
        self._list.itemDoubleClicked.connect(self.accept)
        self._list.setCurrentRow(0)

    def chosen(self) -> CaseFile:
        return self._candidates[self._list.currentRow()]

    def _show_chosen(self) -> None:
        cases = self.chosen()
        first = cases[0].puzzle
        rules = [f"{tr(rule.label)}: {tr(rule.choices[getattr(first, rule.field)])}" for rule in kind_of(first).rules]
        self._preview.show_puzzle(first)
        self._about.setText(" · ".join([tr_count("{n:,} case", "{n:,} cases", len(cases)), *rules]))
