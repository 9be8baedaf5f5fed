"""The rows of the puzzle list: their model, and how one is painted."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ..widgets.labels import scaled_font
from ..widgets.tables import Index
from ..widgets.theme import colours
from ..workspace.board_preview import thumbnail
from ..workspace.document import shown_name
from ..workspace.summary_text import spelled_summary
from ..workspace.workspace import Workspace

ROW_HEIGHT = 70
_THUMBNAIL = 56
_TEXT_LEFT = _THUMBNAIL + 24


class PuzzleModel(QAbstractListModel):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.puzzles = workspace.document.puzzles

    def follow_document(self) -> None:
        puzzles = self._workspace.document.puzzles
        resized = len(puzzles) != len(self.puzzles)
        if resized:
            self.beginResetModel()
        self.puzzles = puzzles
        if resized:
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.puzzles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return shown_name(self.puzzles[index.row()], self.puzzles.number(index.row()))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return spelled_summary(self._workspace, self.puzzles[index.row()].puzzle)[0]
        return None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if value != self.data(index):
            self._workspace.document.rename(index.row(), value)
        return True


_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class PuzzleDelegate(QStyledItemDelegate):
    def __init__(self, model: PuzzleModel, workspace: Workspace) -> None:
        super().__init__(model)
        self._model, self._workspace = model, workspace

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, state, card = colours(), option.state, option.rect.adjusted(6, 1, -6, -1)
        entry = self._model.puzzles[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = state & QStyle.StateFlag.State_Selected and not self._workspace.visiting
        if selected or state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QColor(theme.accent) if state & QStyle.StateFlag.State_HasFocus else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.selection if selected else theme.field))
            painter.drawRoundedRect(card.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        picture = thumbnail(entry.puzzle, _THUMBNAIL, theme, painter.device().devicePixelRatioF())
        painter.drawImage(card.x() + 7, card.y() + (card.height() - _THUMBNAIL) // 2, picture)
        line = _name_rect(option)
        name = (self._model.data(index)[:200], theme.text)
        for (text, colour), bold in ((name, True), (spelled_summary(self._workspace, entry.puzzle), False)):
            painter.setFont(scaled_font(option.font, 1, bold))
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
