"""The play mode: the user solves the puzzle by hand. The solution is hidden, and the puzzle does not change."""

from dataclasses import replace
from itertools import chain, filterfalse

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ....engine.core.grid import Cell, cell_array
from ....engine.core.messages import GridwrightError, tr, tr_later
from ....engine.core.puzzle import Puzzle
from ...board.canvas import Canvas
from ...board.scene import Scene, View
from ...widgets.actions import ARROWS, CURSOR_STEPS, ENTER, ERASE, make_action
from ...widgets.theme import colours
from ...workspace.workspace import Workspace
from ..mode import Mode
from ..playback import Playback
from .game import Attempt
from .panels import PlayBar, WinCard

_MOST_LEVELS = 1000  # a longer list is a test set, and its wins are not counted


class PlayMode(Mode):
    title = tr_later("Play")
    offers_lessons = False

    def __init__(self, workspace: Workspace, canvas: Canvas) -> None:
        super().__init__(workspace, canvas)
        self.attempt = Attempt(workspace.puzzle, workspace.settings, self)
        self.scene = Scene(workspace.puzzle)
        self._playback = Playback(self.show, workspace.settings, self)
        self.hint = make_action(self, tr("Hint"), self.attempt.ask_for_hint, "H", "light")
        self.restart = make_action(self, tr("Restart"), self.attempt.restart, "F5", "restart")
        self._next = make_action(self, tr("Next"), self._go_on, icon="forward")
        self.controls = self._bar = PlayBar(workspace, self.attempt, [self.restart, self.hint, self._next])
        self._card = WinCard(canvas, workspace, self.attempt, self.restart, self._next)
        self._enable_actions()
        self._playback.moved.connect(self.moved)
        self.attempt.moved.connect(self._animate_move)
        self.attempt.changed.connect(self._update_scene)
        workspace.changed.connect(self._follow_workspace)
        workspace.entry_switched.connect(self._leave_win)

    @property
    def step(self) -> float:
        return self._playback.step

    @property
    def reveals_solution(self) -> bool:
        return False

    @property
    def help(self) -> str:
        return tr(self._workspace.kind.play_help)

    @property
    def undo_text(self) -> str | None:
        return tr("Move") if self.attempt.can_undo else None

    @property
    def redo_text(self) -> str | None:
        return tr("Move") if self.attempt.can_redo else None

    def undo(self) -> None:
        self.attempt.undo()

    def redo(self) -> None:
        self.attempt.redo()

    def refusal(self) -> str | None:
        return self._workspace.puzzle.missing()

    def enter(self) -> None:
        super().enter()
        self.attempt.begin(self._workspace.puzzle)

    def leave(self) -> None:
        super().leave()
        self.attempt.pause()
        self._card.hide()
        self._enable_actions()

    def start_from(self, position: Puzzle, moves: int) -> None:
        """Play on from a position that this many moves have reached."""
        self.enter_requested.emit()
        self.attempt.take_over(position, moves)
        self._canvas.setFocus()

    def _leave_win(self) -> None:
        """Start afresh on a level that is a copy of the one just won."""
        if self.active and self.attempt.finished and self._workspace.puzzle == self.attempt.start:
            self.attempt.begin(self.attempt.start)

    @property
    def _levels(self) -> range:
        """The rows of the list, or none if that is no pack of levels."""
        total = len(self._workspace.document.puzzles)
        return range(total if 1 < total <= _MOST_LEVELS and not self._workspace.is_unlisted else 0)

    def _was_won(self, row: int) -> bool:
        return self._workspace.settings.scores.best(self._workspace.document.puzzles[row].puzzle) is not None

    def _next_row(self) -> int | None:
        """The next level that can be played. After the last, it is the first that was never won."""
        if self._workspace.is_unlisted:
            return None
        puzzles, current = self._workspace.document.puzzles, self._workspace.document.row
        skipped = filterfalse(self._was_won, self._levels[:current])
        rows = chain(range(current + 1, len(puzzles)), skipped)
        return next((row for row in rows if not puzzles[row].puzzle.missing()), None)

    def _go_on(self) -> None:
        if (row := self._next_row()) is not None:
            self._workspace.document.select(row)
        self._canvas.setFocus()

    def _pack_text(self) -> str:
        solved, total = sum(map(self._was_won, self._levels)), len(self._levels)
        if solved < total:
            return tr("{solved:,} of {total:,} solved", solved=solved, total=total)
        return tr("All {total:,} levels are solved!", total=total) if total else ""

    def _follow_workspace(self) -> None:
        if not self.active:
            return
        if self.refusal():
            self.finish()
        elif self._workspace.puzzle != self.attempt.start:
            self.attempt.begin(self._workspace.puzzle)
        else:
            self._update_scene()

    def _animate_move(self) -> None:
        last = self.attempt.last_move
        self.scene = (
            Scene(last[0], cell_array([last[1]]), False) if last else Scene(self.attempt.position, guided=False)
        )
        self._playback.load(self.show)
        self._playback.step_by(1)
        self._update_scene()

    def _update_scene(self) -> None:
        # The reason stays on the board, so that a player can try to beat it.
        self.scene = replace(self.scene, reason=self._workspace.answer.reason, hint=self.attempt.hint)
        self._enable_actions()
        self._bar.refresh()
        if self.active and (score := self.attempt.score):
            self._card.show_win(score, self._pack_text())
        else:
            self._card.hide()
        self.changed.emit()

    def _enable_actions(self) -> None:
        self.hint.setVisible(self.active)
        self.restart.setVisible(self.active)
        self.hint.setEnabled(not self.attempt.finished and not self.attempt.lost)
        self.restart.setEnabled(self.attempt.moves > 0 or self.attempt.hinted)
        self._next.setEnabled(self.active and self._next_row() is not None)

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
        elif key in ENTER and self.attempt.finished:
            self._go_on()
        elif key in ENTER or key == Qt.Key.Key_Space:
            self._move(self._canvas.move_cursor())
        elif key in ERASE:
            self.undo()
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

    def after_list_click(self) -> None:
        self._canvas.setFocus()
