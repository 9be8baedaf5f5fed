"""Clicks and keys become moves. The solution is hidden, and the puzzle does not change."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ....engine.core.grid import Cell, cell_array
from ....engine.core.messages import GridwrightError, tr, tr_later
from ....engine.core.puzzle import Puzzle
from ...board.canvas import Canvas
from ...board.keys import ARROWS, CURSOR_STEPS, ENTER, ERASE
from ...board.scene import Scene, View
from ...widgets.actions import make_action
from ...widgets.theme import colours
from ...workspace.playback import Playback
from ...workspace.workspace import Workspace
from ..mode import Mode
from .attempt import Attempt
from .bar import PlayBar


class PlayMode(Mode):
    title = tr_later("Play")
    offers_lessons = False

    def __init__(self, workspace: Workspace, canvas: Canvas) -> None:
        super().__init__(workspace, canvas)
        self.attempt = Attempt(workspace.puzzle, workspace.settings, self)
        self.history, self.scene = self.attempt.history, Scene(workspace.puzzle)
        self._playback = Playback(self.show, workspace.settings, self)
        self.hint = make_action(self, tr("Hint"), self.attempt.ask_for_hint, "H", "light")
        self.restart = make_action(self, tr("Restart"), self.attempt.restart, "F5", "restart")
        self.controls = self._bar = PlayBar(workspace, self.attempt, [self.restart, self.hint])
        self._enable_actions()
        self._playback.moved.connect(self.moved)
        self.attempt.moved.connect(self._animate_move)
        self.attempt.changed.connect(self._compose)
        workspace.changed.connect(self._follow_workspace)
        workspace.document.deleting.connect(self.finish)  # here Undo takes back moves, so a deletion would look final

    @property
    def step(self) -> float:
        return self._playback.step

    @property
    def reveals_solution(self) -> bool:
        return False

    @property
    def help(self) -> str:
        return tr(self._workspace.kind.play_help)

    def refusal(self) -> str | None:
        return self._workspace.puzzle.missing()

    def enter(self) -> None:
        super().enter()
        self.attempt.begin(self._workspace.puzzle)

    def leave(self) -> None:
        super().leave()
        self.attempt.pause()
        self._enable_actions()

    def take_up(self, position: Puzzle, moves: int) -> None:
        """Play on from a position that this many moves have reached."""
        self.attempt.take_up(self._workspace.puzzle, position, moves)
        self.wanted.emit()
        self._canvas.setFocus()

    def _follow_workspace(self) -> None:
        if not self.active:
            return
        if self.refusal():
            self.finish()
        elif self._workspace.puzzle != self.attempt.start:
            self.attempt.begin(self._workspace.puzzle)
        else:
            self._compose()

    def _animate_move(self) -> None:
        last = self.attempt.last_move
        self.scene = (
            Scene(last[0], cell_array([last[1]]), False) if last else Scene(self.attempt.position, guided=False)
        )
        self._playback.load(self.show)
        self._playback.step_by(1)
        self._compose()

    def _compose(self) -> None:
        # The reason stays on the board, so that a player can try to beat it.
        self.scene = replace(self.scene, reason=self._workspace.answer.reason, hint=self.attempt.hint)
        self._enable_actions()
        self._bar.refresh()
        self.changed.emit()

    def _enable_actions(self) -> None:
        self.hint.setEnabled(self.active and not self.attempt.finished and not self.attempt.lost)
        self.restart.setEnabled(self.active and self.attempt.moves > 0)

    def _move(self, cell: Cell) -> None:
        try:
            self.attempt.move(cell)
        except GridwrightError as error:
            self._workspace.notice.emit(str(error))

    def press(self, cell: Cell, secondary: bool) -> None:
        if not secondary:
            self._move(cell)

    def use_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        if key in ARROWS and (move := self._workspace.kind.steer(self.attempt.position, ARROWS[key])):
            self._move(move)
        elif key in ENTER or key == Qt.Key.Key_Space:
            self._move(self._canvas.move_cursor())
        elif key in ERASE:
            self.history.undo()
        elif key == Qt.Key.Key_Escape:
            self.finish()
        elif key in CURSOR_STEPS:
            self._canvas.move_cursor(CURSOR_STEPS[key])
        else:
            return False
        return True

    def paint_over(self, painter: QPainter, view: View) -> None:
        if (cell := self._canvas.pointer) and self._workspace.kind.has_more_rules(self.attempt.start):
            self._workspace.kind.paint_reach(painter, view, self.attempt.start, cell, colours())

    def follow_list_click(self) -> None:
        self._canvas.setFocus()
