"""Ask how an input that can be read in several ways was meant, showing each way."""

from dataclasses import replace

from PySide6.QtWidgets import QListWidget, QWidget

from ...engine.core.entry import Entry
from ...engine.core.messages import tr, tr_count
from ...engine.text.format import CaseFile
from ...engine.text.quoting import quoted
from ...engine.text.typed.boards import WhichIsLit
from ..kinds import KINDS, as_kind, kind_of
from ..widgets.buttons import button
from ..widgets.dialogs import Dialog
from ..widgets.fields import combo
from ..widgets.labels import label
from ..widgets.layouts import column, row
from ..workspace.board_preview import BoardPreview


class PickReadingDialog(Dialog):
    def __init__(self, parent: QWidget, question: str, readings: dict[str, CaseFile]) -> None:
        super().__init__(parent, tr("Choose a Reading"))
        self._readings = list(readings.values())
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Format"))
        self._list.addItems(list(readings))
        self._preview, self._about = BoardPreview(self._readings[0][0].puzzle, 260), label(role="muted", wrap=True)
        self.lay_out(
            label(question, wrap=True),
            row(self._list, column(self._preview, self._about), spacing=14),
            accept=tr("Open"),
        )
        self._list.currentRowChanged.connect(self._show_chosen)
        self._list.itemDoubleClicked.connect(self.accept)
        self._list.setCurrentRow(0)

    def chosen(self) -> CaseFile:
        return self._readings[self._list.currentRow()]

    def _show_chosen(self) -> None:
        cases = self.chosen()
        first = cases[0].puzzle
        rules = kind_of(first).spell_rules(first)
        self._preview.show_puzzle(first)
        self._about.setText(" · ".join([tr_count("{n:,} case", "{n:,} cases", len(cases)), *rules]))


class SymbolsDialog(Dialog):
    """`cases` were read with the first of the question's symbols as lit."""

    def __init__(self, parent: QWidget, question: WhichIsLit, cases: CaseFile) -> None:
        super().__init__(parent, tr("Choose a Reading"))
        self._symbols, self._cases, self._swapped = question.symbols, cases, False
        first = cases[0].puzzle
        self._kind = combo(((tr(kind.from_marks), kind.id) for kind in KINDS.values()), first.kind)
        self._kind.setAccessibleName(tr("Puzzle"))
        self._kind.currentIndexChanged.connect(self._refresh)
        self._preview, self._meaning = BoardPreview(first, 260), label(role="strong")
        self.lay_out(
            label(str(question), wrap=True),
            self._preview,
            row(self._meaning, None, button(tr("Swap"), self._swap), self._kind),
            accept=tr("Open"),
        )
        self.resize(460, 440)
        self._refresh()

    def _as_chosen(self, entry: Entry) -> Entry:
        puzzle = entry.puzzle.inverted() if self._swapped else entry.puzzle
        return replace(entry, puzzle=as_kind(self._kind.currentData(), puzzle))

    def entries(self) -> list[Entry]:
        return list(map(self._as_chosen, self._cases))

    def _swap(self) -> None:
        self._swapped = not self._swapped
        self._refresh()

    def _refresh(self) -> None:
        marks = self._symbols[1:] if self._swapped else self._symbols[:1]
        meaning = KINDS[self._kind.currentData()].mark_meaning
        self._meaning.setText(tr(meaning, symbol=quoted(marks[0])) if marks else tr("Every cell is empty."))
        self._preview.show_puzzle(self._as_chosen(self._cases[0]).puzzle)
