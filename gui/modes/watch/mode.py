"""The timeline in motion."""

from PySide6.QtCore import Qt

from ....engine.core.grid import Cell
from ....engine.core.messages import tr, tr_later
from ...board.canvas import Canvas
from ...board.keys import ARROWS, ENTER
from ...workspace.playback import Playback
from ...workspace.timeline import Timeline
from ...workspace.workspace import Workspace
from ..mode import Mode
from .bar import PlaybackBar


class WatchMode(Mode):
    title = tr_later("Watch")
    shows_pointer = False

    def __init__(self, workspace: Workspace, canvas: Canvas, timeline: Timeline) -> None:
        super().__init__(workspace, canvas)
        self._timeline = timeline
        self.history, self.scene = workspace.document.history, timeline.scene
        self.playback = Playback(workspace.settings, self)
        self.controls = PlaybackBar(self.playback, self.take_over)
        timeline.changed.connect(self._follow_timeline)
        self.playback.moved.connect(self.moved)

    def take_over(self) -> Playback:
        """The playback, ready to be moved from any mode."""
        if self.scene.length:
            self.wanted.emit()
        return self.playback

    def _follow_timeline(self) -> None:
        before, self.scene = self.scene, self._timeline.scene
        if not self.scene.plays_like(before):
            self.playback.load(self.scene.length, self._workspace.kind.pace)
        self.changed.emit()

    @property
    def step(self) -> float:
        return self.playback.step

    @property
    def caption(self) -> str | None:
        if self.scene.reason:
            return self.scene.reason.text
        return self.scene.caption(self.step) if self._timeline.illustrated else None

    @property
    def help(self) -> str:
        if self.scene.length:
            return tr("Space plays or pauses. Left and Right step. Click the board to edit.")
        return tr("There are no moves to play. Click the board to edit.")

    def leave(self) -> None:
        super().leave()
        self.playback.seek(0)

    def press(self, cell: Cell, secondary: bool) -> None:
        self.finish()

    def use_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.playback.seek(0 if key == Qt.Key.Key_Home else self.playback.length)
        elif key == Qt.Key.Key_Escape or key in ENTER:
            self.finish()
        else:
            return self.use_list_key(key)
        return True

    def use_list_key(self, key: Qt.Key) -> bool:
        if key == Qt.Key.Key_Space:
            self.playback.toggle()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.playback.step_by(ARROWS[key][1])
        else:
            return False
        return True
