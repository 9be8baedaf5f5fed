"""The tests as a table that sorts and filters. Edited rows keep their places until it is sorted again."""

import random
from collections.abc import Callable, Sequence
from enum import Enum, IntEnum
from functools import partial
from operator import itemgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QLineEdit, QMenu, QTableView

from ....engine.core.budget import Budget, Progress, range_with_progress
from ....engine.core.messages import sentences, tr, tr_later
from ....engine.core.outcome import UNDECIDED
from ....engine.core.puzzle import Entry, Recipe
from ....engine.document.data_files import DataFile, with_a_sample
from ....engine.document.puzzle_list import PuzzleList, spans_of
from ...widgets.actions import fill_menu, make_action
from ...widgets.controls import Index, ProgressBar, button, excerpt, hbox, label, set_up_grid, vbox
from ...widgets.theme import colours
from ...workspace.jobs import Worker
from ...workspace.workspace import Workspace, summary_text
from .draft import Draft, FileLayout

ItemRole, Flag = Qt.ItemDataRole, Qt.ItemFlag
_PLAIN = Flag.ItemIsEnabled | Flag.ItemIsSelectable
_EDITABLE = _PLAIN | Flag.ItemIsEditable
_SORTING_SECONDS = 1
_NO_ANSWER = UNDECIDED - 1  # sorts before every count


class Column(IntEnum):
    NUMBER, NAME, SIZE, LENGTH, ANSWER, USE, GROUP, NOTE = range(8)


class Use(Enum):
    """What a test is in the package."""

    SAMPLE = tr_later("Sample")
    SECRET = tr_later("Secret")
    FULL_SIZE = tr_later("Full size")
    LEFT_OUT = tr_later("Left out")


_TITLES = {
    Column.NUMBER: tr_later("Case"),
    Column.NAME: tr_later("Name"),
    Column.SIZE: tr_later("Size"),
    Column.LENGTH: tr_later("Length"),
    Column.ANSWER: tr_later("Answer"),
    Column.USE: tr_later("Used as"),
    Column.GROUP: tr_later("Group"),
    Column.NOTE: tr_later("Note"),
}
# In wide letters. The other columns share the room that is left.
_WIDTHS = {Column.NUMBER: 4, Column.SIZE: 5.5, Column.LENGTH: 5, Column.ANSWER: 7.5, Column.USE: 7, Column.GROUP: 7}
_TYPED = (Column.NAME, Column.GROUP, Column.NOTE)
_SEARCHED = (Column.NUMBER, Column.SIZE, Column.USE, *_TYPED)
_ROLES = {int(role) for role in (ItemRole.DisplayRole, ItemRole.EditRole, ItemRole.ForegroundRole)}


def _use_of(entry: Entry, file: DataFile | None) -> Use:
    if entry.marks.left_out:
        return Use.LEFT_OUT
    if entry.marks.sample or (file and file.is_sample):
        return Use.SAMPLE
    return Use.FULL_SIZE if entry.marks.recipe else Use.SECRET


def _value(puzzles: PuzzleList, file_layout: FileLayout, row: int, column: int) -> Any:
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
        case Column.USE:
            return tr(_use_of(entry, file_layout.file_of(row)).value)
    return entry.marks.group if column == Column.GROUP else entry.marks.note


def _text(puzzles: PuzzleList, file_layout: FileLayout, row: int, column: int) -> str:
    value = _value(puzzles, file_layout, row, column)
    return f"{value[1]} × {value[2]}" if column == Column.SIZE else str(value or "")


def _matching_rows(
    puzzles: PuzzleList, file_layout: FileLayout, words: str, column: int, backwards: bool, budget: Budget
) -> list[int]:
    """The rows that hold all the words, sorted. It may be slow, so it runs on a worker."""
    wanted, keyed = _searchable(words).split(), []
    for row in range_with_progress(len(puzzles), budget):
        if wanted:
            texts, file = [_text(puzzles, file_layout, row, each) for each in _SEARCHED], file_layout.file_of(row)
            text = _searchable(" ".join([*texts, file.name] if file else texts))
            if not all(word in text for word in wanted):
                continue
        if column == Column.ANSWER:
            puzzle = puzzles[row].puzzle
            keyed.append((_NO_ANSWER if puzzle.refusal() else puzzle.solve(budget.share(_SORTING_SECONDS)).count, row))
        else:
            keyed.append((_value(puzzles, file_layout, row, column) if column >= 0 else row, row))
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
        is_title = role == ItemRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return tr(_TITLES[Column(section)]) if is_title else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.column() in _TYPED else _PLAIN

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        row, column = self.rows[index.row()], index.column()
        entry, theme = self.puzzles[row], colours()
        if column == Column.ANSWER:
            text, colour = summary_text(self._workspace, entry.puzzle)
        elif column == Column.USE:
            text, colour = f"{_text(self.puzzles, self._draft.file_layout, row, column)} ▾", theme.text
        else:
            text = _text(self.puzzles, self._draft.file_layout, row, column)
            colour = theme.text if column in _TYPED else theme.muted
        return QColor(theme.faint if entry.marks.left_out else colour) if role == ItemRole.ForegroundRole else text

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        row, column = self.rows[index.row()], Column(index.column())
        if value == self.data(index):
            return True
        if column == Column.NAME:
            self._workspace.document.rename(row, value)
        else:
            self._draft.mark(tr(_TITLES[column]), self._chosen(row), **{column.name.lower(): " ".join(value.split())})
        return True


class TestsPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft, generate: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._document, self._draft = workspace, workspace.document, draft
        self._worker = Worker(self)
        self._is_other_document = False  # which may have as many rows
        self._model, self._table = TestsModel(workspace, draft, self._chosen, self), QTableView()
        self._filter = QLineEdit(
            placeholderText=tr("Filter by name, size, group, file or note"), clearButtonEnabled=True
        )
        self._filter.setAccessibleName(tr("Filter"))
        self._bar = ProgressBar(tr("Progress"))
        self._bar.hide()
        self._details = label(role="muted", wrap=True)
        self._details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._uses = {use: make_action(self, tr(use.value), partial(self._use_as, use)) for use in Use}
        self._use_menu = fill_menu(QMenu(tr("&Use As"), self), *self._uses.values())
        self._set_up_table()
        commands = hbox(button(tr("Generate Tests…"), generate), self._filter, self._bar)
        self.setLayout(vbox(commands, self._table, self._details))
        self._filter.textChanged.connect(self._filter_and_sort)
        self._document.loading.connect(partial(setattr, self, "_is_other_document", True))
        draft.changed.connect(self._follow_document)
        for signal in (draft.laid_out, workspace.summaries.changed):
            signal.connect(self._repaint)

    def _set_up_table(self) -> None:
        table, header = self._table, self._table.horizontalHeader()
        table.setModel(self._model)
        set_up_grid(table, tr("Table of tests"))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        header.setStretchLastSection(False)
        for column in Column:
            if column in _WIDTHS:
                table.setColumnWidth(column, round(_WIDTHS[column] * table.fontMetrics().horizontalAdvance("m")))
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._filter_and_sort)
        table.selectionModel().currentRowChanged.connect(self._choose)
        for signal in (table.pressed, table.activated):  # a whole click would leave one row selected
            signal.connect(self._offer_uses)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.addAction(self._use_menu.menuAction())
        for text, handler, keys in (
            (tr("Set the &Group"), partial(self._edit, Column.GROUP), ""),
            (tr("Set the &Note"), partial(self._edit, Column.NOTE), ""),
            (tr("Dele&te"), self._delete, "Del"),
        ):
            table.addAction(action := make_action(table, text, handler, keys))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def _repaint(self) -> None:
        self._table.viewport().update()
        self._details.setText(self._describe(self._document.row))

    def _describe(self, row: int) -> str:
        """What the table has no room for: the test's file, and its note."""
        note = excerpt(self._document.puzzles[row].marks.note, lines=1, width=300)
        file = self._draft.file_layout.file_of(row)
        if not file:
            return note
        if file.full_size:
            place = tr("This board and its variants fill {name}, with {n:,} cases.", name=file.name, n=file.count)
        else:
            place = tr("This test is in the file {name}.", name=file.name)
        return sentences(place, note or tr("Tests of one group share a file. A change applies to all selected rows."))

    def _offer_uses(self, index: QModelIndex) -> None:
        is_plain = not (QApplication.keyboardModifiers() or QApplication.mouseButtons() & Qt.MouseButton.RightButton)
        if index.column() == Column.USE and is_plain:
            self._use_menu.popup(self._table.viewport().mapToGlobal(self._table.visualRect(index).bottomLeft()))

    def _use_as(self, use: Use) -> None:
        if not (spans := self._selected()):
            return
        recipe = self._document.puzzles[spans[0].start].marks.recipe or Recipe(random.getrandbits(31))
        marks = {
            Use.SAMPLE: {"left_out": False, "sample": True},
            Use.SECRET: {"left_out": False, "sample": False, "recipe": None},
            Use.FULL_SIZE: {"left_out": False, "sample": False, "recipe": recipe},
            Use.LEFT_OUT: {"left_out": True},
        }[use]

        def change(puzzles: PuzzleList) -> PuzzleList:
            # The first test stays a sample when another joins it.
            return (with_a_sample(puzzles) if use is Use.SAMPLE else puzzles).marked(spans, **marks)

        self._draft.change_tests(tr(use.value), change)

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
            self._table.showColumn(column)
            self._table.edit(self._model.index(index.row(), column))

    def _delete(self) -> None:
        if spans := self._selected():
            self._document.delete(spans)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and self._model.puzzles is self._document.puzzles:
            self._document.select(self._model.rows[index.row()])

    def _follow_document(self) -> None:
        puzzles = self._document.puzzles
        if len(puzzles) != len(self._model.puzzles) or self._is_other_document:
            self._is_other_document = False
            self._model.show_rows(puzzles, ())
            self._filter_and_sort()
        self._model.puzzles = puzzles
        format = self._draft.problem.format
        self._table.setColumnHidden(Column.LENGTH, not format.limits.bounds.length)
        self._table.setColumnHidden(Column.NOTE, not any(part.marks.note for part in puzzles.parts))
        self._uses[Use.FULL_SIZE].setVisible(not format.syntax.single)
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
        work = partial(_matching_rows, puzzles, self._draft.file_layout, words, column, backwards and column >= 0)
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
