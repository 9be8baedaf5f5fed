"""The one way to change the puzzle shown."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing.frame import Frame, reframed
from ...workspace.workspace import Workspace


class Editor(QObject):
    editing = Signal()  # just before a change

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace

    def change(self, text: str, change: Callable[[Any], Puzzle], stroke: object = None) -> None:
        """Replace the puzzle with what `change` makes of it, or say why that cannot be."""
        try:
            puzzle = change(self._workspace.puzzle)
        except GridwrightError as error:
            self._workspace.notice.emit(str(error))
            self._workspace.changed.emit()  # so that controls go back to the values in force
            return
        self.editing.emit()
        self._workspace.replace_puzzle(text, puzzle, stroke)

    def reframe(self, frame: Frame) -> None:
        self.change(tr("Resize"), lambda puzzle: reframed(puzzle, frame))
