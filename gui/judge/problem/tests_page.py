"""The compact list. Its rows keep their places while they are edited, until it is sorted or filtered again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QTableView

from ....engine.core.budget import Progress
from ....engine.core.messages import tr
from ....engine.document.puzzle_list import spans_of
from ...widgets.actions import make_action
from ...widgets.buttons import button
from ...widgets.labels import label
from ...widgets.layouts import column, row
from ...widgets.progress import ProgressBar
from ...widgets.tables import set_up_grid
from ...workspace.jobs import LatestJob
from ...workspace.workspace import Workspace
from .draft import Draft
from .tests_model import Column, TestsModel, arranged

_WIDTHS = (5, 24, 7, 6, 9, 5, 6, 14, 15)  # in wide letters


class TestsPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft, generate: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._document, self._draft = workspace, workspace.document, draft
        self._job = LatestJob(self)
        self._is_new = False  # another document, which may have as many rows
        self._model, self._table = TestsModel(workspace, draft, self._chosen, self), QTableView()
        self._filter = QLineEdit(
            placeholderText=tr("Filter by name, size, group, file or note"), clearButtonEnabled=True
        )
        self._filter.setAccessibleName(tr("Filter"))
        self._filter.setFixedWidth(320)
        self._bar = ProgressBar(tr("Progress"))
        self._bar.hide()
        self._set_up_table()
        advice = label(tr("Tests of one group share a file. A change applies to all the selected rows."), "muted")
        advice.setMinimumWidth(1)
        self.setLayout(
            column(
                row(button(tr("Generate Tests…"), generate), self._filter, self._bar, None, advice),
                self._table,
                spacing=4,
            )
        )
        self._filter.textChanged.connect(self._arrange)
        self._document.loading.connect(partial(setattr, self, "_is_new", True))
        draft.changed.connect(self._follow_document)
        for signal in (draft.surveyed, workspace.summaries.changed):
            signal.connect(self._repaint)

    def _set_up_table(self) -> None:
        table, header = self._table, self._table.horizontalHeader()
        table.setModel(self._model)
        set_up_grid(table, tr("Table of tests"))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        for place, width in enumerate(_WIDTHS):
            table.setColumnWidth(place, width * table.fontMetrics().horizontalAdvance("m"))
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._arrange)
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
            self._document.delete(spans, self._workspace.kind.blank())

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and self._model.puzzles is self._document.puzzles:
            self._document.select(self._model.rows[index.row()])

    def _follow_document(self) -> None:
        puzzles = self._document.puzzles
        if len(puzzles) != len(self._model.puzzles) or self._is_new:
            self._is_new = False
            self._model.show_rows(puzzles, ())
            self._arrange()
        self._model.puzzles = puzzles
        self._follow_row()
        self._repaint()

    def _follow_row(self) -> None:
        rows, current, row = self._model.rows, self._table.currentIndex(), self._document.row
        if not (current.isValid() and rows[current.row()] == row) and row in rows:
            self._table.setCurrentIndex(self._model.index(rows.index(row), max(current.column(), 0)))

    def _arrange(self) -> None:
        self._job.abandon()
        header, puzzles, words = self._table.horizontalHeader(), self._document.puzzles, self._filter.text()
        column, backwards = header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        if column < 0 and not words.strip():
            self._show(range(len(puzzles)))
            return
        work = partial(arranged, puzzles, self._draft.survey, words, column, backwards and column >= 0)
        self._job.start(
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
