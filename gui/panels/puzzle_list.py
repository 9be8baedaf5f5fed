"""The list of puzzles: its model, how a row is painted, and its commands."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPoint,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QAction, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from ...engine.core.messages import tr
from ...engine.core.outcome import Status
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.puzzle_sets import order_by_difficulty
from ..modes.play.panels import best_text, draw_badge
from ..modes.switch import Modes
from ..widgets.controls import Index, scaled_font, set_up_list
from ..widgets.theme import colours
from ..workspace.document import display_name
from ..workspace.previews import thumbnail
from ..workspace.workspace import Workspace, summary_text

ROW_HEIGHT = 70
_THUMBNAIL = 56
_BADGE = 20
_MOST_SORTED = 10_000
_TEXT_LEFT = _THUMBNAIL + 24
_REPLACE = QItemSelectionModel.SelectionFlag.ClearAndSelect
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class PuzzleModel(QAbstractListModel):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.puzzles = workspace.document.puzzles

    def follow_document(self) -> None:
        puzzles = self._workspace.document.puzzles
        if len(puzzles) == len(self.puzzles):
            self.puzzles = puzzles
        else:
            self.beginResetModel()
            self.puzzles = puzzles
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.puzzles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return display_name(self.puzzles[index.row()], self.puzzles.number(index.row()))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            puzzle = self.puzzles[index.row()].puzzle
            answer, best = summary_text(self._workspace, puzzle)[0], self._workspace.settings.scores.best(puzzle)
            return f"{answer}\n{best_text(best)}" if best else answer
        return None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if value != self.data(index):
            self._workspace.document.rename(index.row(), value)
        return True


class PuzzleDelegate(QStyledItemDelegate):
    def __init__(self, model: PuzzleModel, workspace: Workspace) -> None:
        super().__init__(model)
        self._model, self._workspace = model, workspace

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, state, card = colours(), option.state, option.rect.adjusted(6, 1, -6, -1)
        entry = self._model.puzzles[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_listed = not self._workspace.is_unlisted
        selected = is_listed and state & QStyle.StateFlag.State_Selected
        is_on_board = is_listed and index.row() == self._workspace.document.row
        outlined = state & QStyle.StateFlag.State_HasFocus or (is_on_board and not selected)
        if selected or outlined or state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QColor(theme.accent) if outlined else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.selection if selected else theme.field))
            painter.drawRoundedRect(card.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        picture = thumbnail(entry.puzzle, _THUMBNAIL, theme, painter.device().devicePixelRatioF())
        painter.drawImage(card.x() + 7, card.y() + (card.height() - _THUMBNAIL) // 2, picture)
        line = _name_rect(option)
        lines = [(self._model.data(index)[:200], theme.text), summary_text(self._workspace, entry.puzzle)]
        if best := self._workspace.settings.scores.best(entry.puzzle):
            summary = self._workspace.summaries.of(entry.puzzle)
            par = summary.moves if summary and summary.status is Status.OPTIMAL else None
            corner = QRectF(card.x() + _THUMBNAIL - 9, card.bottom() - _BADGE - 1, _BADGE, _BADGE)
            draw_badge(painter, corner, best.grade(par))
            lines.append((best_text(best), theme.muted))
            line.adjust(0, -line.height() // 2 + 2, 0, -line.height() // 2 - 1)
        for number, (text, colour) in enumerate(lines):
            painter.setFont(scaled_font(option.font, 1, bold=number == 0))
            painter.setPen(QColor(colour))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
            line.translate(0, line.height())
        painter.restore()

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(_name_rect(option).adjusted(-7, -6, 0, 3))


def _name_rect(option: QStyleOptionViewItem) -> QRect:
    height, rect = option.fontMetrics.height() + 4, option.rect
    return QRect(rect.x() + _TEXT_LEFT, rect.center().y() - height + 1, rect.width() - _TEXT_LEFT - 10, height)


class PuzzleListView(QTableView):
    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._document, self._modes = workspace, workspace.document, modes
        self._model = PuzzleModel(workspace, self)
        self._grabbed_at: QPoint | None = None
        self._drop_row: int | None = None
        set_up_list(self, tr("Puzzles"), ROW_HEIGHT)
        self.setModel(self._model)
        self.setItemDelegate(PuzzleDelegate(self._model, workspace))
        self.setMouseTracking(True)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.selectionModel().currentChanged.connect(self._choose)
        self._document.changed.connect(self._follow_document)
        workspace.changed.connect(self._repaint)
        workspace.summaries.changed.connect(self._repaint)
        workspace.settings.scores.changed.connect(self._repaint)
        self._follow_document()

    def add_row_actions(self, actions: list[QAction]) -> None:
        """Add the commands on the selected rows. They are disabled while the board shows an unlisted puzzle."""
        self.addActions(actions)
        self._workspace.changed.connect(self._enable_actions)

    def _enable_actions(self) -> None:
        for action in self.actions():
            action.setEnabled(not self._workspace.is_unlisted)

    def spans(self) -> list[range]:
        """The selected rows, in order; the current one if none is selected."""
        spans: list[range] = []
        selection = self.selectionModel().selection()
        for top, bottom in sorted((part.top(), part.bottom()) for part in map(selection.at, range(selection.count()))):
            if spans and top <= spans[-1].stop:
                top, bottom = spans[-1].start, max(bottom, spans.pop().stop - 1)
            spans.append(range(top, bottom + 1))
        return spans or [range(self._document.row, self._document.row + 1)]

    def add(self, puzzle: Puzzle) -> None:
        self._modes.enter(self._modes.edit)
        self._document.insert(tr("New Puzzle"), [Entry(puzzle)], after=len(self._document.puzzles) - 1)

    def duplicate(self) -> None:
        self._document.duplicate(self.spans())

    def rename(self) -> None:
        self.edit(self.currentIndex())

    def delete(self) -> None:
        self._document.delete(self.spans())

    def shift(self, down: bool) -> None:
        spans = self.spans()
        self._move(spans[-1].stop + 1 if down else spans[0].start - 1)

    def sort_by_difficulty(self) -> None:
        """Sort the selected rows, or all if only one is selected."""
        puzzles, spans = self._document.puzzles, self.spans()
        if sum(map(len, spans)) == 1:
            spans = [range(len(puzzles))]
        chosen = puzzles.picked(spans)
        if len(chosen) > _MOST_SORTED:
            self._workspace.notice.emit(tr("At most {most:,} puzzles can be sorted at once.", most=_MOST_SORTED))
        elif order := self._workspace.tasks.attempt(
            tr("Solving…"), lambda job: order_by_difficulty(chosen, job.budget)
        ):
            self._modes.enter(self._modes.edit)  # where Undo takes it back
            self._document.sort(tr("Sort by Difficulty"), spans, order)
            self._workspace.notice.emit(tr("Sorted from the easiest to the hardest."))

    def step(self, rows: int) -> None:
        self._document.select(min(max(self._document.row + rows, 0), len(self._document.puzzles) - 1))

    def _move(self, before: int) -> None:
        place = self._document.move(self.spans(), before)
        self.selectionModel().select(
            QItemSelection(self._model.index(place[0]), self._model.index(place[-1])), _REPLACE
        )

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self._document.select(index.row())

    def _follow_document(self) -> None:
        rows_changed = self._model.puzzles is not self._document.puzzles
        self._model.follow_document()
        if self.currentIndex().row() != self._document.row or (rows_changed and sum(map(len, self.spans())) > 1):
            index = self._model.index(self._document.row)
            self.selectionModel().setCurrentIndex(index, _REPLACE)
            self.scrollTo(index)
        self._repaint()

    def _repaint(self) -> None:
        self.viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: Qt's search by typing would visit every row."""

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Make Home and End go to the first and last row, which in a table they do only with Ctrl."""
        return super().moveCursor(action, modifiers | Qt.KeyboardModifier.ControlModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if not (is_plain and self._modes.current.use_list_key(Qt.Key(event.key()))):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Leave a larger selection alone until the release, since a plain press may begin a drag."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._grabbed_at = point if plain and index.isValid() else None
        if index.isValid() and not (plain and self.selectionModel().isSelected(index)):
            super().mousePressEvent(event)
        if self._workspace.is_unlisted:
            self._workspace.show_listed()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()) == self.currentIndex():
            self.rename()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not event.buttons():
            super().mouseMoveEvent(event)
        elif self._grabbed_at and (point - self._grabbed_at).manhattanLength() >= QApplication.startDragDistance():
            first = self.rowAt(0)
            row = first + round((point.y() - self.rowViewportPosition(first)) / ROW_HEIGHT)
            self._drop_row = min(max(row, 0), self._model.rowCount())
            if not 0 <= point.y() < self.height():
                self.verticalScrollBar().setValue(first + (1 if point.y() > 0 else -1))
            self._repaint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grabbed_at, drop_row = self._grabbed_at, self._drop_row
        self._grabbed_at = self._drop_row = None
        if drop_row is not None:
            self._move(drop_row)
            self._repaint()
        elif grabbed_at:
            self.selectionModel().setCurrentIndex(self.indexAt(grabbed_at), _REPLACE)
            self._modes.current.after_list_click()
        else:
            super().mouseReleaseEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_row is not None:
            y = self.rowViewportPosition(0) + self._drop_row * ROW_HEIGHT
            with QPainter(self.viewport()) as painter:
                painter.fillRect(8, max(0, y - 1), self.viewport().width() - 16, 2, QColor(colours().accent))
