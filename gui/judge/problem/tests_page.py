"""The tests as a table that sorts and filters. Edited rows keep their places until it is sorted again."""

import random
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from operator import itemgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QLineEdit, QTableView

from ....engine.core.budget import Budget, Progress, range_with_progress
from ....engine.core.messages import tr, tr_later
from ....engine.core.outcome import UNDECIDED
from ....engine.core.puzzle import Entry, Recipe
from ....engine.document.data_files import with_a_sample
from ....engine.document.puzzle_list import PuzzleList, spans_of
from ...widgets.actions import make_action
from ...widgets.controls import Index, ProgressBar, button, hbox, label, set_up_grid, vbox
from ...widgets.theme import colours
from ...workspace.jobs import Worker
from ...workspace.workspace import Workspace, summary_text
from .draft import Draft, FileLayout

ItemRole, Flag = Qt.ItemDataRole, Qt.ItemFlag
_SORTING_SECONDS = 1
_NO_ANSWER = UNDECIDED - 1  # sorts before every count
_WIDTHS = (4, 13, 5.5, 5, 7.5, 4, 5, 5.5, 7, 11)  # in wide letters


class Column(IntEnum):
    NUMBER, NAME, SIZE, LENGTH, ANSWER, USED, SAMPLE, FULL_SIZE, GROUP, FILE, NOTE = range(11)


_TITLES = (
    tr_later("Case"),
    tr_later("Name"),
    tr_later("Size"),
    tr_later("Length"),
    tr_later("Answer"),
    tr_later("Used"),
    tr_later("Sample"),
    tr_later("Full size"),
    tr_later("Group"),
    tr_later("File"),
    tr_later("Note"),
)
_TYPED = (Column.NAME, Column.GROUP, Column.NOTE)
_TICKED = (Column.USED, Column.SAMPLE, Column.FULL_SIZE)
_SEARCHED = (Column.NUMBER, Column.SIZE, Column.FILE, *_TYPED)


def value_of(puzzles: PuzzleList, file_layout: FileLayout, row: int, column: int) -> Any:
    """The value that sorts a cell, for every column but the answer."""
    entry: Entry = puzzles[row]
    match column:
        case Column.NUMBER:
            return puzzles.number(row)
        case Column.NAME:
            return entry.name
        case Column.SIZE:
            return entry.puzzle.rows * entry.puzzle.cols, entry.puzzle.rows, entry.puzzle.cols
        case Column.LENGTH:
            return max(map(len, entry.puzzle.pieces().values()), default=0)
        case Column.USED:
            return not entry.marks.left_out
        case Column.SAMPLE:
            return entry.marks.sample or bool((file := file_layout.file_of(row)) and file.is_sample)
        case Column.FULL_SIZE:
            return bool(entry.marks.recipe)
        case Column.FILE:
            return file.name if (file := file_layout.file_of(row)) else ""
    return entry.marks.group if column == Column.GROUP else entry.marks.note


def _text(puzzles: PuzzleList, file_layout: FileLayout, row: int, column: int) -> str:
    value = value_of(puzzles, file_layout, row, column)
    return f"{value[1]} × {value[2]}" if column == Column.SIZE else str(value) if value != 0 else ""


def filter_and_sort(
    puzzles: PuzzleList, file_layout: FileLayout, words: str, column: int, backwards: bool, budget: Budget
) -> list[int]:
    """The rows that hold all the words, sorted. It may be slow, so it runs on a worker."""
    wanted, keyed = _searchable(words).split(), []
    for row in range_with_progress(len(puzzles), budget):
        if wanted:
            text = " ".join(_searchable(_text(puzzles, file_layout, row, each)) for each in _SEARCHED)
            if not all(word in text for word in wanted):
                continue
        if column == Column.ANSWER:
            puzzle = puzzles[row].puzzle
            keyed.append((_NO_ANSWER if puzzle.refusal() else puzzle.solve(budget.share(_SORTING_SECONDS)).count, row))
        else:
            keyed.append((value_of(puzzles, file_layout, row, column) if column >= 0 else row, row))
    return [row for _, row in sorted(keyed, key=itemgetter(0), reverse=backwards)]


def _searchable(text: str) -> str:
    return text.casefold().replace(" × ", "x").replace("×", "x")


class TestsModel(QAbstractTableModel):
    def __init__(
        self, workspace: Workspace, draft: Draft, chosen: Callable[[int], list[range]], parent: QObject
    ) -> None:
        """`chosen` gives the rows that an edit of one row applies to."""
        super().__init__(parent)
        self._workspace, self._draft, self._chosen = workspace, draft, chosen
        self.puzzles = workspace.document.puzzles
        self.rows: Sequence[int] = range(len(self.puzzles))

    def show_rows(self, puzzles: PuzzleList, rows: Sequence[int]) -> None:
        self.beginResetModel()
        self.puzzles, self.rows = puzzles, rows
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole) -> Any:
        return (
            tr(_TITLES[section]) if role == ItemRole.DisplayRole and orientation == Qt.Orientation.Horizontal else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS[index.column()]

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        row, column, file_layout = self.rows[index.row()], index.column(), self._draft.file_layout
        if column in _TICKED:
            state = (
                Qt.CheckState.Checked if value_of(self.puzzles, file_layout, row, column) else Qt.CheckState.Unchecked
            )
            return state if role == ItemRole.CheckStateRole else None
        if role == ItemRole.CheckStateRole:
            return None
        entry, theme = self.puzzles[row], colours()
        if column == Column.ANSWER:
            text, colour = summary_text(self._workspace, entry.puzzle)
        else:
            text, colour = (
                _text(self.puzzles, file_layout, row, column),
                theme.text if column in _TYPED else theme.muted,
            )
        return QColor(theme.faint if entry.marks.left_out else colour) if role == ItemRole.ForegroundRole else text

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        row, column = self.rows[index.row()], index.column()
        title = tr(_TITLES[column])
        if column in _TICKED:
            self._tick(title, self._chosen(row), column, Qt.CheckState(value) == Qt.CheckState.Checked)
        elif value != self.data(index) and column == Column.NAME:
            self._workspace.document.rename(row, value)
        elif value != self.data(index):
            self._draft.mark(title, self._chosen(row), **{Column(column).name.lower(): " ".join(value.split())})
        return True

    def _tick(self, title: str, spans: list[range], column: int, is_on: bool) -> None:
        if column == Column.USED:
            self._draft.mark(title, spans, left_out=not is_on)
        elif column == Column.FULL_SIZE:
            self._draft.mark(title, spans, recipe=Recipe(random.getrandbits(31)) if is_on else None)
        else:
            self._draft.change_tests(title, lambda puzzles: with_a_sample(puzzles).marked(spans, sample=is_on))


_ROLES = {
    int(role) for role in (ItemRole.DisplayRole, ItemRole.EditRole, ItemRole.CheckStateRole, ItemRole.ForegroundRole)
}
_PLAIN = Flag.ItemIsEnabled | Flag.ItemIsSelectable
_FLAGS = [
    _PLAIN | Flag.ItemIsEditable
    if column in _TYPED
    else _PLAIN | Flag.ItemIsUserCheckable
    if column in _TICKED
    else _PLAIN
    for column in Column
]


class TestsPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft, generate: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._document, self._draft = workspace, workspace.document, draft
        self._worker = Worker(self)
        self._is_new = False  # another document, which may have as many rows
        self._model, self._table = TestsModel(workspace, draft, self._chosen, self), QTableView()
        self._filter = QLineEdit(
            placeholderText=tr("Filter by name, size, group, file or note"), clearButtonEnabled=True
        )
        self._filter.setAccessibleName(tr("Filter"))
        self._bar = ProgressBar(tr("Progress"))
        self._bar.hide()
        self._set_up_table()
        advice = label(
            tr(
                "Tests of one group share a file. A full-size test is a whole file of boards like it. "
                "A change applies to all the selected rows."
            ),
            "muted",
            wrap=True,
        )
        self.setLayout(
            vbox(hbox(button(tr("Generate Tests…"), generate), self._filter, self._bar), self._table, advice)
        )
        self._filter.textChanged.connect(self._filter_and_sort)
        self._document.loading.connect(partial(setattr, self, "_is_new", True))
        draft.changed.connect(self._follow_document)
        for signal in (draft.laid_out, workspace.summaries.changed):
            signal.connect(self._repaint)

    def _set_up_table(self) -> None:
        table, header = self._table, self._table.horizontalHeader()
        table.setModel(self._model)
        set_up_grid(table, tr("Table of tests"))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        for place, width in enumerate(_WIDTHS):
            table.setColumnWidth(place, round(width * table.fontMetrics().horizontalAdvance("m")))
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._filter_and_sort)
        table.selectionModel().currentRowChanged.connect(self._choose)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, handler, keys in (
            (tr("Set the &Group"), partial(self._edit, Column.GROUP), ""),
            (tr("Set the &Note"), partial(self._edit, Column.NOTE), ""),
            (tr("Dele&te"), self._delete, "Del"),
        ):
            table.addAction(action := make_action(table, text, handler, keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def _repaint(self) -> None:
        self._table.viewport().update()

    def _selected(self) -> list[range]:
        selection, rows = self._table.selectionModel().selection(), self._model.rows
        parts = map(selection.at, range(selection.count()))
        return spans_of({row for part in parts for row in rows[part.top() : part.bottom() + 1]})

    def _chosen(self, row: int) -> list[range]:
        spans = self._selected()
        return spans if any(row in rows for rows in spans) else [range(row, row + 1)]

    def _edit(self, column: Column) -> None:
        selection, index = self._table.selectionModel(), self._table.currentIndex()
        if selection.hasSelection():
            index = index if selection.isSelected(index) else selection.selection().at(0).topLeft()
            self._table.edit(self._model.index(index.row(), column))

    def _delete(self) -> None:
        if spans := self._selected():
            self._document.delete(spans)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and self._model.puzzles is self._document.puzzles:
            self._document.select(self._model.rows[index.row()])

    def _follow_document(self) -> None:
        puzzles = self._document.puzzles
        if len(puzzles) != len(self._model.puzzles) or self._is_new:
            self._is_new = False
            self._model.show_rows(puzzles, ())
            self._filter_and_sort()
        self._model.puzzles = puzzles
        self._table.setColumnHidden(Column.LENGTH, not self._draft.problem.format.limits.bounds.length)
        self._table.setColumnHidden(Column.FULL_SIZE, self._draft.problem.format.syntax.single)
        self._follow_row()
        self._repaint()

    def _follow_row(self) -> None:
        rows, current, row = self._model.rows, self._table.currentIndex(), self._document.row
        if not (current.isValid() and rows[current.row()] == row) and row in rows:
            self._table.setCurrentIndex(self._model.index(rows.index(row), max(current.column(), 0)))

    def _filter_and_sort(self) -> None:
        self._worker.abandon()
        header, puzzles, words = self._table.horizontalHeader(), self._document.puzzles, self._filter.text()
        column, backwards = header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        if column < 0 and not words.strip():
            self._show(range(len(puzzles)))
            return
        work = partial(filter_and_sort, puzzles, self._draft.file_layout, words, column, backwards and column >= 0)
        self._worker.submit(
            lambda job: work(job.budget),
            self._show,
            lambda _: self._show(range(len(puzzles))),
            on_progress=self._advance,
        )

    def _advance(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.fraction)
        self._bar.show()

    def _show(self, rows: Sequence[int]) -> None:
        self._bar.hide()
        if max(rows[-1:] if isinstance(rows, range) else rows, default=0) < len(self._document.puzzles):
            self._model.show_rows(self._document.puzzles, rows)
            self._follow_row()
