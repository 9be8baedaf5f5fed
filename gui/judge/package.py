"""Turn puzzles into a zip that a judge can import."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from ...engine.core.messages import tr, tr_later
from ...engine.core.puzzle import Entry
from ...engine.document.puzzle_list import PuzzleList
from ...engine.packaging import PackageSpec, build_package, targets_for
from ...engine.text.format import Format
from ..widgets.controls import combo, seconds_spin, spin
from ..widgets.dialogs import Dialog
from ..widgets.forms import form
from ..workspace.choosers import choose_to_save
from ..workspace.document import shown_name
from ..workspace.settings import Settings
from ..workspace.tasks import Tasks

_TARGETS = {
    "kattis": tr_later("Kattis, DOMjudge or Hydro (kattis)"),
    "fps": tr_later("HUSTOJ or Hydro (fps)"),
    "flat": tr_later("Luogu: data files only (flat)"),
}
_MOST_OFFERED_AS_SAMPLES = 200


class PackageDialog(Dialog):
    def __init__(
        self, parent: QWidget, settings: Settings, tasks: Tasks, entries: Sequence[Entry], format: Format
    ) -> None:
        super().__init__(parent, tr("Judge Package"))
        self._settings, self._tasks, self._entries, self._format = settings, tasks, entries, format
        self._target = combo(((tr(_TARGETS[target]), target) for target in targets_for(format)), "kattis")
        self._title, self._author = QLineEdit(format.problem), QLineEdit()
        self._seconds = seconds_spin(format.time_limit)
        self._memory = spin(1, 65536, format.memory_limit, " MB")
        most = format.max_cases or 1_000_000
        self._per_file = spin(1, most, min(most, max(10, len(entries) // 20)))
        self._samples = QListWidget()
        for index in range(min(len(entries), _MOST_OFFERED_AS_SAMPLES)):
            item = QListWidgetItem(
                shown_name(entries[index], entries.number(index) if isinstance(entries, PuzzleList) else index + 1),
                self._samples,
            )
            item.setCheckState(Qt.CheckState.Checked if index == 0 else Qt.CheckState.Unchecked)
        fields = form(
            (tr("For"), self._target),
            (tr("Title"), self._title),
            (tr("Author"), self._author),
            (tr("Time limit"), self._seconds),
            (tr("Memory limit"), self._memory),
            (tr("Cases in a file"), self._per_file),
            (tr("Samples"), self._samples),
        )
        self.lay_out(fields, accept=tr("Save Package…"))
        self.resize(500, 500)

    def _spec(self) -> PackageSpec:
        rows = range(self._samples.count())
        return PackageSpec(
            title=self._title.text(),
            author=self._author.text(),
            time_limit=self._seconds.value(),
            memory_limit=self._memory.value(),
            samples=frozenset(row for row in rows if self._samples.item(row).checkState() == Qt.CheckState.Checked),
            cases_per_file=self._per_file.value(),
        )

    def accept(self) -> None:
        spec, target = self._spec(), self._target.currentData()
        data = self._tasks.attempt(
            tr("Solving and packing…"), lambda job: build_package(self._entries, self._format, target, spec, job.budget)
        )
        types = {".zip": tr("Zip files")}
        path = data and choose_to_save(
            self, self._settings, tr("Save Package"), self._format.id.replace("-", ""), types
        )
        if data and path and self._tasks.write_files({path: data}):
            super().accept()
