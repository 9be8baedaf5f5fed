"""A row for each test file, and a column for each solution."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QFont

from ....engine.core.messages import tr
from ....engine.document.layout import DataFile
from ....engine.document.problem import Expected
from ....engine.judge.grading import Contestant, GradeTable
from ...widgets.labels import scaled_font
from ...widgets.tables import Index
from ...widgets.theme import colours
from .grader import Grader
from .tests_model import ItemRole

_ROLES = {
    int(role)
    for role in (ItemRole.DisplayRole, ItemRole.ForegroundRole, ItemRole.FontRole, ItemRole.AccessibleDescriptionRole)
}


class GradeModel(QAbstractTableModel):
    """The first column names the file, and the last says whether it kills nothing."""

    def __init__(self, grader: Grader, parent: QObject) -> None:
        super().__init__(parent)
        self._grader = grader
        self._table = GradeTable((), ())
        grader.reshaped.connect(self._reshape)

    def _reshape(self) -> None:
        old, new = self._table, self._grader.table
        resized = (len(old.files), len(old.contestants)) != (len(new.files), len(new.contestants))
        if resized:
            self.beginResetModel()
        self._table = GradeTable(new.files, new.contestants)
        if resized:
            self.endResetModel()
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self.columnCount() - 1)

    def at(self, index: Index) -> tuple[DataFile, Contestant | None]:
        return self._table.files[index.row()], self._contestant(index.column())

    def _contestant(self, column: int) -> Contestant | None:
        return self._table.contestants[column - 1] if 0 < column <= len(self._table.contestants) else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._table.files)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._table.contestants) + 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole) -> Any:
        if role != ItemRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        if contestant := self._contestant(section):
            return (
                contestant.solution.name + "\n" + tr("should get {verdict}", verdict=contestant.solution.expected.short)
            )
        return "" if section else tr("File")

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        (file, contestant), table, theme = self.at(index), self._grader.table, colours()
        grade = contestant and table.grade(file, contestant)
        if role == ItemRole.AccessibleDescriptionRole:
            return grade and grade.summary
        if role == ItemRole.FontRole:
            return scaled_font(QFont(), 1, bold=True) if grade and grade.verdict.is_failure else None
        if contestant and grade:
            is_meant_right = contestant.solution.expected is Expected.ACCEPTED
            passed, failed = (theme.good, theme.bad) if is_meant_right else (theme.muted, theme.accent)
            text = f"{grade.verdict.short}  {grade.seconds:.2f} s"
            colour = failed if grade.verdict.is_failure else passed
        elif contestant:
            text, colour = "–", theme.faint
        elif index.column():
            text, colour = tr("kills nothing") * table.kills_nothing(file), theme.muted
        else:
            text, colour = file.name, theme.text
        return QColor(colour) if role == ItemRole.ForegroundRole else text
