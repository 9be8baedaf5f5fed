"""Every step of the solution, or every chapter of the lesson, in step with the playback."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ....engine.core.messages import spell_cell, tr
from ...board.show import Show
from ...kinds import kind_of
from ...widgets.buttons import action_button, button
from ...widgets.labels import heading
from ...widgets.layouts import column, panel, row, rule
from ...widgets.tables import Index, set_up_list
from ...widgets.theme import colours
from ...workspace.playback import Playback
from ...workspace.timeline import Timeline
from .commands import WatchCommands

_SYNC_MS = 80  # scrolling at every frame would cost more than the board does


class _Steps(QAbstractTableModel):
    def __init__(self, show: Show, parent: QObject) -> None:
        super().__init__(parent)
        self.show = show

    def load(self, show: Show) -> None:
        self.beginResetModel()
        self.show = show
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        if self.show.is_lesson:
            return len(self.show.chapters)
        scene = self.show.chapters[0].scene_at(0)
        return 0 if scene.moves is None else 1 + scene.length + (scene.fault is not None)

    def columnCount(self, parent: Index | None = None) -> int:
        return 1

    def number(self, row: int) -> int:
        return row + self.show.is_lesson

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = index.row()
        if self.show.is_lesson:
            return self.show.chapters[row].title
        scene = self.show.chapters[0].scene_at(0)
        if scene.fault and row > scene.length:
            return tr("Not allowed: {cell}", cell=spell_cell(scene.fault))
        return (
            kind_of(scene.puzzle).describe_move(scene.puzzle, scene.moves, row - 1)
            if row and scene.moves is not None
            else tr("Start")
        )


class _Row(QStyledItemDelegate):
    def __init__(self, steps: _Steps, table: QTableView) -> None:
        super().__init__(steps)
        self._steps, self._table = steps, table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, steps, rect = colours(), self._steps, option.rect.adjusted(8, 1, -8, -1)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.selection))
            painter.drawRoundedRect(rect, 6, 6)
        room, middle = option.fontMetrics.horizontalAdvance(f"{steps.rowCount():,}") + 10, Qt.AlignmentFlag.AlignVCenter
        if number := steps.number(index.row()):
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                rect.adjusted(0, 0, room - rect.width(), 0), middle | Qt.AlignmentFlag.AlignRight, f"{number:,}"
            )
        painter.setPen(QColor(theme.bad if index.row() > steps.show.length else theme.text))
        painter.drawText(rect.adjusted(room + 12, 0, 0, 0), middle, index.data())
        if index.row() == self._table.currentIndex().row() + 1 and not steps.show.is_lesson:
            painter.setPen(QColor(theme.muted))
            painter.drawText(rect.adjusted(0, 0, -8, 0), middle | Qt.AlignmentFlag.AlignRight, tr("next"))


class StepList(QFrame):
    def __init__(self, timeline: Timeline, playback: Playback, commands: WatchCommands) -> None:
        super().__init__()
        self._timeline, self._playback = timeline, playback
        self._steps = _Steps(playback.show, self)
        self._table = table = QTableView()
        set_up_list(table, tr("Steps"), self.fontMetrics().height() + 10)
        table.setModel(self._steps)
        table.setItemDelegate(_Row(self._steps, table))
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the board's keys move through it
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setMinimumHeight(110)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.addActions([commands.keep, commands.play_on])
        table.pressed.connect(self._go_to)
        self._title = heading("")
        self._back = button(tr("Show the Answer"), timeline.turn_to)
        buttons = map(action_button, (commands.copy, commands.paste, commands.keep, commands.play_on))
        top = row(self._title, None, *buttons, spacing=2)
        top.setContentsMargins(16, 6, 10, 4)
        self._foot = panel(row(self._back, margin=10))
        self.setLayout(column(rule(), top, table, self._foot, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._due = QTimer(self, singleShot=True, interval=_SYNC_MS)
        self._due.timeout.connect(self._refresh)
        playback.changed.connect(self._refresh)
        timeline.changed.connect(self._ask_to_refresh)
        playback.moved.connect(self._ask_to_refresh)

    def _go_to(self, index: QModelIndex) -> None:
        show = self._steps.show
        self._playback.seek(show.starts[index.row()] if show.is_lesson else index.row())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _ask_to_refresh(self) -> None:
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        show, step = self._playback.show, self._playback.step
        if show is not self._steps.show or not self._title.text():
            self._steps.load(show)
            title = tr("Chapters") if show.is_lesson else tr("Your steps") if self._timeline.own else tr("Steps")
            self._title.setText(title.upper())
            self._foot.setVisible(self._timeline.own is not None)
        index = self._steps.index(show.place_of(step) if show.is_lesson else round(step), 0)
        if index != self._table.currentIndex():
            self._table.scrollTo(index.siblingAtRow(min(index.row() + 3, self._steps.rowCount() - 1)))
            self._table.setCurrentIndex(index)
            self._table.viewport().update()
