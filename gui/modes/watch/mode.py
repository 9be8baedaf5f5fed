"""The watch mode: it plays the timeline's show."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt

from ....engine.core.grid import Cell
from ....engine.core.messages import format_cell, sentences, tr, tr_later
from ....engine.core.outcome import Status
from ...board.canvas import Canvas
from ...board.show import Show
from ...widgets.actions import ARROWS, ENTER
from ...workspace.workspace import Workspace
from ..mode import Mode
from ..playback import Playback
from ..timeline import Timeline
from .camera import Camera, Minimap
from .controls import PlaybackBar, StepList, WatchCommands


class WatchMode(Mode):
    title = tr_later("Watch")
    shows_pointer = False

    def __init__(self, workspace: Workspace, canvas: Canvas, timeline: Timeline) -> None:
        super().__init__(workspace, canvas)
        self._timeline = timeline
        self.scene = timeline.scene
        self.presenting = False
        self.playback = playback = Playback(timeline.show, workspace.settings, self)
        self.commands = WatchCommands(self, workspace, timeline, playback)
        self.camera = Camera(canvas, playback, workspace.settings)
        self.minimap = Minimap(canvas, playback, self.camera.follow)
        self.controls = PlaybackBar(playback, self.enter_and_get_playback)
        self.side_panel = self.steps = StepList(timeline, playback, self.commands)
        self.steps.used.connect(canvas.setFocus)  # the board has the keys, Esc among them
        self._chapter = playback.show.chapters[0]
        self._opens_at_end = False  # for the lesson that is being prepared
        timeline.changed.connect(self._follow_timeline)
        playback.moved.connect(self._follow_step)
        playback.changed.connect(self.history_changed)

    def enter_and_get_playback(self) -> Playback:
        """Switch to this mode if there is anything to play, and return the playback."""
        if self.playback.length:
            self.enter_requested.emit()
        return self.playback

    def _follow_timeline(self) -> None:
        before, self.scene, show = self.scene, self._timeline.scene, self._timeline.show
        same_moves = self.scene.puzzle is before.puzzle and self.scene.moves is before.moves
        if show is self.show or (
            same_moves and not show.is_lesson and not self.show.is_lesson and show.length == self.show.length
        ):
            self.playback.show = show
        else:
            self.playback.load(show, at_end=self._opens_at_end and show.is_lesson)
        self._opens_at_end &= self._timeline.is_preparing_lesson
        self.changed.emit()

    def _follow_step(self) -> None:
        before, self._chapter = self._chapter, self.show.locate(self.step)[0]
        (self.moved if self._chapter is before else self.changed).emit()

    @property
    def show(self) -> Show:
        return self.playback.show

    @property
    def step(self) -> float:
        return self.playback.step

    @property
    def caption(self) -> str | None:
        chapter, within = self.show.locate(self.step)
        caption = sentences(chapter.caption_at(within), tr("Click any cell to ask about it.") if chapter.pick else "")
        if self.presenting and self.show.is_lesson:
            return f"{self.show.chapter_index(self.step) + 1} / {len(self.show.chapters)}  ·  {caption}"
        if caption or not self.presenting:
            return caption or None
        kind, answer = self._workspace.kind, self._workspace.answer
        if self.scene.moves is None:
            words = tr(kind.unsolvable) if answer.status is Status.UNSOLVABLE else tr("No answer yet")
        else:
            proof = tr(kind.proven) if answer.status is Status.OPTIMAL else tr("Best so far, not proven")
            words = f"{kind.count(self.scene.length)}  ·  {proof}"
        return f"{self._workspace.name}  ·  {words}"

    @property
    def help(self) -> str:
        if self.show.is_lesson:
            return tr("PgDn and PgUp step, Down and Up turn the chapters, and Space plays. F11 presents, and Esc ends.")
        if self.show.length:
            return tr(
                "Space plays or pauses. Right, or a click on the next move, steps. Esc, or a click elsewhere, edits."
            )
        return tr("There are no moves to play. Click the board to edit.")

    @property
    def undo_text(self) -> str | None:
        """Undo steps back, and Redo steps forward. Neither touches the document."""
        return tr("Step") if self.playback.target else None

    @property
    def redo_text(self) -> str | None:
        return tr("Step") if self.playback.playing or self.playback.target < self.playback.length else None

    def undo(self) -> None:
        self.playback.step_by(-1)

    def redo(self) -> None:
        self.playback.step_by(1)

    def _set_enabled(self, enabled: bool) -> None:
        self._canvas.drags_pan = enabled
        for part in (self.camera, self.minimap, self.commands):
            part.set_enabled(enabled)

    def enter(self) -> None:
        super().enter()
        self._set_enabled(True)

    def leave(self) -> None:
        super().leave()
        self._set_enabled(False)
        if self._timeline.teaching or self._timeline.own or self._timeline.demonstration:
            self._timeline.turn_to()
        self.playback.seek(0)

    def press(self, cell: Cell, secondary: bool) -> None:
        place = self.show.chapter_index(self.step)
        if pick := self.show.chapters[place].pick:
            self._timeline.replace_lesson(pick(cell))
            self.playback.seek(self.show.starts[place])
        elif not (self._timeline.teaching or self._step_by_click(cell) or self.presenting):
            self.finish()

    def _step_by_click(self, cell: Cell) -> bool:
        """Step if the click is on the next move. A click on another move is taken for a slip.

        Returns whether the click was used.
        """
        moves, made = self.scene.moves, self.playback.target
        if moves is None or self.playback.playing or self._timeline.demonstration:
            return False
        places = np.flatnonzero((moves == cell).all(axis=1))
        if made in places:
            self.playback.step_by(1)
        elif len(places) and 0 < made < len(moves):
            row, col = moves[made].tolist()
            self._workspace.notice.emit(tr("The next move is at {cell}.", cell=format_cell((row, col))))
        else:
            return False
        return True

    def _next_stop(self, stops: Sequence[int], by: int) -> int | None:
        """The first of these steps after the present one, or with `by` -1 the last before it."""
        here = self.playback.settled_step
        return next((stop for stop in stops[::by] if (stop - here) * by > 0), None)

    def use_clicker(self, by: int, turn_puzzle: Callable[[int], None] | None = None) -> None:
        """Step on or back through the lesson. Past either end, or with no lesson, turn to another puzzle."""
        stop = self._next_stop(self.show.stops, by) if self.show.is_lesson else None
        if stop is not None:
            self.playback.glide_to(stop)
        elif turn_puzzle and not self._timeline.is_preparing_lesson:
            turn_puzzle(by)
            self._opens_at_end = by < 0 and self._timeline.is_preparing_lesson

    def use_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.playback.seek(0 if key == Qt.Key.Key_Home else self.playback.length)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.show.is_lesson:
            if (start := self._next_stop((*self.show.starts, self.show.length), ARROWS[key][0])) is not None:
                self.playback.seek(start)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.playback.step_by(ARROWS[key][0])
        elif key in ENTER and not self.presenting:
            self.finish()
        else:
            return self.use_list_key(key)
        return True

    def use_list_key(self, key: Qt.Key) -> bool:
        if key == Qt.Key.Key_Space:
            self.playback.toggle()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.playback.step_by(ARROWS[key][1])
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown) and self.show.is_lesson:
            self.use_clicker(1 if key == Qt.Key.Key_PageDown else -1)
        elif key == Qt.Key.Key_Escape:
            self.finish()
        else:
            return False
        return True
