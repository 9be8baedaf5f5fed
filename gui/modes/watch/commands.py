"""The solution as data: copying it, pasting the user's own, and going on from one of its steps."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from ....engine.core.entry import Entry
from ....engine.core.messages import tr
from ....engine.core.review import review
from ...widgets.actions import make_action
from ...workspace.playback import Playback
from ...workspace.tasks import Tasks
from ...workspace.timeline import Timeline
from ...workspace.workspace import Workspace
from ..mode import Mode

_REVIEW_SECONDS = 2  # for solving what the user's moves leave


class WatchCommands(QObject):
    game_wanted = Signal(object, int)  # from this position, after this many moves

    def __init__(self, watch: Mode, workspace: Workspace, timeline: Timeline, playback: Playback, tasks: Tasks) -> None:
        super().__init__(watch)
        self._watch, self._workspace, self._timeline = watch, workspace, timeline
        self._playback, self._tasks = playback, tasks
        self.teach = make_action(self, tr("Teach the &Method"), self._toggle_lesson, "F7")
        self.teach.setCheckable(True)
        self.copy = make_action(self, tr("Copy the Solution"), self._copy, "Ctrl+Shift+C", "copy")
        self.paste = make_action(self, tr("Paste My Solution"), self._paste, "Ctrl+Shift+V", "paste")
        self.keep = make_action(self, tr("New Puzzle from This Step"), self._keep, "", "add")
        self.play_on = make_action(self, tr("Play from This Step"), self._play_on, "", "play")
        timeline.changed.connect(self._refresh)
        self.set_enabled(False)

    def set_enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        self._refresh()

    def _refresh(self) -> None:
        is_whole = not self._workspace.puzzle.missing()
        self.teach.setChecked(self._timeline.teaching)
        self.copy.setEnabled(self._timeline.scene.length > 0)
        self.paste.setEnabled(is_whole)
        self.keep.setEnabled(self._enabled and self._timeline.show.length > 0)
        self.play_on.setEnabled(self._enabled and is_whole and not self._timeline.teaching)

    def _toggle_lesson(self) -> None:
        self._timeline.turn_to(lesson=not self._timeline.teaching)
        self._watch.wanted.emit()

    def _copy(self) -> None:
        scene, kind = self._timeline.scene, self._workspace.kind
        if (moves := scene.moves) is not None and (
            text := self._tasks.attempt(tr("Writing…"), lambda _: kind.spell_moves(scene.puzzle, moves))
        ):
            QApplication.clipboard().setText(text)
            self._workspace.notice.emit(tr("Copied {count}.", count=kind.count(scene.length)))

    def _paste(self) -> None:
        puzzle, kind, text = self._workspace.puzzle, self._workspace.kind, QApplication.clipboard().text()
        budget = self._workspace.settings.budget(_REVIEW_SECONDS)
        own = self._tasks.attempt(
            tr("Checking the moves…"), lambda job: review(puzzle, kind.read_moves(puzzle, text), job.budget), budget
        )
        if own:
            self._watch.wanted.emit()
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
        self.game_wanted.emit(self._playback.show.position(step), step)
