"""The watch mode's controls: its commands, the playback bar and the list of steps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ....engine.core.messages import format_cell, tr
from ....engine.core.puzzle import Entry, review
from ...board.show import Show
from ...kinds import kind_of
from ...widgets.actions import make_action
from ...widgets.controls import (
    Index,
    action_button,
    button,
    combo,
    divider,
    hbox,
    heading,
    icon_button,
    label,
    panel,
    set_role,
    set_up_list,
    vbox,
)
from ...widgets.theme import colours, set_icon
from ...workspace.workspace import Workspace
from ..mode import Mode
from ..playback import Playback
from ..timeline import Timeline

_REVIEW_SECONDS = 2  # for solving what the user's moves leave
_HANDLE = 16  # pixels of the slider's handle
_ROOMY = 520  # pixels of the bar's width
_SYNC_MS = 80  # scrolling at every frame would cost more than the board does


class WatchCommands(QObject):
    """Teaching, copying the solution, pasting the user's own, and going on from one of its steps."""

    play_requested = Signal(object, int)  # from this position, after this many moves
    handout_requested = Signal()

    def __init__(self, watch: Mode, workspace: Workspace, timeline: Timeline, playback: Playback) -> None:
        super().__init__(watch)
        self._watch, self._workspace, self._timeline = watch, workspace, timeline
        self._playback = playback
        self.teach = make_action(self, tr("Teach the &Method"), self._toggle_lesson, "F7")
        self.teach.setCheckable(True)
        self.handout = make_action(self, tr("Print a Handout…"), self.handout_requested.emit)
        self.copy = make_action(self, tr("Copy the Solution"), self._copy, "Ctrl+Shift+C", "copy")
        self.paste = make_action(self, tr("Paste My Solution"), self._paste, "Ctrl+Shift+V", "paste")
        self.keep = make_action(self, tr("New Puzzle from This Step"), self._keep, "", "add")
        self.play_on = make_action(self, tr("Play from This Step"), self._play_on, "", "play")
        timeline.changed.connect(self._refresh)
        self.set_enabled(False)

    def set_enabled(self, enabled: bool) -> None:
        self.keep.setVisible(enabled)
        self.play_on.setVisible(enabled)
        self._refresh()

    def _refresh(self) -> None:
        is_whole = not self._workspace.puzzle.missing()
        self.teach.setVisible(self._timeline.can_teach)
        self.teach.setChecked(self._timeline.teaching)
        self.handout.setVisible(self._timeline.show.is_lesson)
        self.copy.setEnabled(self._timeline.scene.length > 0)
        self.paste.setEnabled(is_whole)
        self.keep.setEnabled(self._timeline.show.length > 0)
        self.play_on.setEnabled(is_whole and not self._timeline.teaching)

    def _toggle_lesson(self) -> None:
        self._timeline.turn_to(lesson=not self._timeline.teaching)
        self._watch.enter_requested.emit()

    def _copy(self) -> None:
        scene, kind = self._timeline.scene, self._workspace.kind
        if (moves := scene.moves) is not None and (
            text := self._workspace.tasks.attempt(tr("Writing…"), lambda _: kind.format_moves(scene.puzzle, moves))
        ):
            QApplication.clipboard().setText(text)
            self._workspace.notice.emit(tr("Copied {count}.", count=kind.count(scene.length)))

    def _paste(self) -> None:
        puzzle, kind, text = self._workspace.puzzle, self._workspace.kind, QApplication.clipboard().text()
        budget = self._workspace.settings.budget(_REVIEW_SECONDS)
        own = self._workspace.tasks.attempt(
            tr("Checking the moves…"), lambda job: review(puzzle, kind.read_moves(puzzle, text), job.budget), budget
        )
        if own:
            self._watch.enter_requested.emit()
            self._timeline.turn_to(own=own)
            self._playback.seek(len(own.moves) if own.fault or own.rest else 0)

    def _keep(self) -> None:
        step = round(self._playback.step)
        name = tr("{name}, step {n:,}", name=self._workspace.name, n=step)
        entry = Entry(self._playback.show.position(step), name)
        self._watch.finish()
        self._workspace.document.insert(tr("New Puzzle"), [entry])

    def _play_on(self) -> None:
        step = round(self._playback.step)
        self.play_requested.emit(self._playback.show.position(step), step)


def fill_speeds(box: QComboBox, show: Show) -> None:
    box.clear()
    for speed in show.speeds:
        box.addItem(show.format_speed(speed), speed)


class _Scrubber(QSlider):
    """A slider on which a click jumps straight to its place."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = round(event.position().x()) - _HANDLE // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), place, self.width() - _HANDLE))
        super().mousePressEvent(event)


class PlaybackBar(QFrame):
    def __init__(self, playback: Playback, enter_and_get_playback: Callable[[], Playback]) -> None:
        super().__init__()
        self._playback = playback
        self._play = icon_button("play", tr("Play or pause"), lambda: enter_and_get_playback().toggle())
        self._play.setFixedSize(38, 38)
        self._play.setIconSize(QSize(20, 20))
        set_role(self._play, "primary")
        first = icon_button("first", tr("Go to the start"), lambda: enter_and_get_playback().seek(0))
        last = icon_button("last", tr("Go to the end"), lambda: enter_and_get_playback().seek(playback.length))
        self._ends = first, last
        back = icon_button("back", tr("Step back"), lambda: enter_and_get_playback().step_by(-1))
        forward = icon_button("forward", tr("Step forward"), lambda: enter_and_get_playback().step_by(1))
        buttons = hbox(first, back, self._play, forward, last, spacing=4)
        self._slider = _Scrubber(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Position in the solution"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(lambda step: enter_and_get_playback().seek(step))
        self._counter = label()
        self._counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._speed = combo([])
        self._speed.setAccessibleName(tr("Speed"))
        self._speed.setToolTip(tr("Speed"))
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._speed.currentIndexChanged.connect(lambda: playback.set_speed(self._speed.currentData()))
        self._speeds: tuple[float, ...] = ()
        loop = icon_button("loop", tr("Loop"))
        loop.setCheckable(True)
        loop.toggled.connect(partial(setattr, playback, "looping"))
        self.setLayout(
            hbox(buttons, self._slider, self._counter, hbox(loop, self._speed, spacing=6), margin=12, spacing=12)
        )
        self._playback.changed.connect(self._refresh)
        self._playback.moved.connect(self._show_step)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._ends:
            each.setVisible(self.width() >= _ROOMY)

    def _refresh(self) -> None:
        show, length = self._playback.show, self._playback.length
        with QSignalBlocker(self._speed):
            if self._speeds != show.speeds:
                self._speeds = show.speeds
                fill_speeds(self._speed, show)
            self._speed.setCurrentIndex(max(0, self._speed.findData(self._playback.speed)))
        self.setEnabled(length > 0)
        set_icon(self._play, "pause" if self._playback.playing else "play", "white")
        widest = "0" * max(2, len(str(length)))
        self._counter.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{widest} / {widest}") + 4)
        self._show_step()

    def _show_step(self) -> None:
        step, length = round(self._playback.step), self._playback.length
        with QSignalBlocker(self._slider):
            self._slider.setRange(0, length)
            self._slider.setValue(step)
        self._counter.setText(f"{step} / {length}")


class _StepModel(QAbstractTableModel):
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

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = index.row()
        if self.show.is_lesson:
            return self.show.chapters[row].title
        scene = self.show.chapters[0].scene_at(0)
        if scene.fault and row > scene.length:
            return tr("Not allowed: {cell}", cell=format_cell(scene.fault))
        if row == 0 or scene.moves is None:
            return tr("Start")
        return kind_of(scene.puzzle).describe_move(scene.puzzle, scene.moves, row - 1)


class _StepDelegate(QStyledItemDelegate):
    def __init__(self, steps: _StepModel, table: QTableView) -> None:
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
        if number := index.row() + steps.show.is_lesson:  # chapters count from 1, and the start has no number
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
    """Every step of the solution, or every chapter of the lesson. It follows the playback."""

    used = Signal()  # by the mouse

    def __init__(self, timeline: Timeline, playback: Playback, commands: WatchCommands) -> None:
        super().__init__()
        self._timeline, self._playback = timeline, playback
        self._steps = _StepModel(playback.show, self)
        self._table = table = QTableView()
        set_up_list(table, tr("Steps"), self.fontMetrics().height() + 10)
        table.setModel(self._steps)
        table.setItemDelegate(_StepDelegate(self._steps, table))
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the board's keys move through it
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setMinimumHeight(110)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.addActions([commands.keep, commands.play_on])
        table.pressed.connect(self._go_to)
        table.pressed.connect(self.used)
        self._title = heading("")
        self._show_answer = button(tr("Show the Answer"), timeline.turn_to)
        self._handout = button(commands.handout.text(), commands.handout.trigger)
        buttons = map(action_button, (commands.copy, commands.paste, commands.keep, commands.play_on))
        top = hbox(self._title, None, *buttons, spacing=2)
        top.setContentsMargins(16, 6, 10, 4)
        self._foot = panel(hbox(self._show_answer, self._handout, margin=10))
        self.setLayout(vbox(divider(), top, table, self._foot, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._refresh_timer = QTimer(self, singleShot=True, interval=_SYNC_MS)
        self._refresh_timer.timeout.connect(self._refresh)
        playback.changed.connect(self._refresh)
        timeline.changed.connect(self._refresh_soon)
        playback.moved.connect(self._refresh_soon)

    def _go_to(self, index: QModelIndex) -> None:
        show = self._steps.show
        self._playback.seek(show.starts[index.row()] if show.is_lesson else index.row())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._refresh_timer.isActive():
            self._refresh_timer.start()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        show, step = self._playback.show, self._playback.step
        if show is not self._steps.show or not self._title.text():
            self._steps.load(show)
            title = tr("Chapters") if show.is_lesson else tr("Your steps") if self._timeline.own else tr("Steps")
            self._title.setText(title.upper())
            self._show_answer.setHidden(show.is_lesson)
            self._handout.setVisible(show.is_lesson)
            self._foot.setVisible(show.is_lesson or self._timeline.own is not None)
        index = self._steps.index(show.chapter_index(step) if show.is_lesson else round(step), 0)
        if index != self._table.currentIndex():
            self._table.scrollTo(index.siblingAtRow(min(index.row() + 3, self._steps.rowCount() - 1)))
            self._table.setCurrentIndex(index)
            self._table.viewport().update()
