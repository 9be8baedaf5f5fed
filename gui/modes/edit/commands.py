"""The edits that change a whole board."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ....engine.core.grid import Symmetry
from ....engine.core.messages import tr
from ....engine.puzzle_sets import scrambled
from ...kinds import KINDS
from ...widgets.actions import make_action
from ...workspace.tasks import Tasks
from ...workspace.workspace import Workspace
from .editor import Editor


class BoardCommands(QObject):
    def __init__(self, editor: Editor, workspace: Workspace, tasks: Tasks) -> None:
        super().__init__(editor)
        self._editor, self._workspace, self._tasks = editor, workspace, tasks
        self.of_kind = {
            kind.id: [self._edit(tr(command.label), command.change, command.shortcut) for command in kind.commands]
            for kind in KINDS.values()
        }
        self.rotate_right = self._symmetry(tr("Rotate Right"), Symmetry.ROTATE_RIGHT, "Ctrl+R", "rotate")
        self.rotate_left = self._symmetry(tr("Rotate Left"), Symmetry.ROTATE_LEFT, "Ctrl+Shift+R")
        self.mirror = self._symmetry(tr("Mirror Left to Right"), Symmetry.MIRROR_LEFT_RIGHT, "Ctrl+T", "mirror")
        self.flip = self._symmetry(tr("Mirror Top to Bottom"), Symmetry.MIRROR_TOP_BOTTOM, "Ctrl+Shift+T")
        self.invert = self._edit(tr("Invert"), lambda puzzle: puzzle.inverted(), "Ctrl+I", "invert")
        self.fill = self._edit(
            tr("Fill at Random"), lambda puzzle: puzzle.randomly_filled(random.getrandbits(31)), "Ctrl+Shift+I"
        )
        self.scramble = make_action(self, tr("Scramble (Solvable)"), self._scramble, "Ctrl+F", "dice")
        self.clear = self._edit(tr("Clear"), lambda puzzle: puzzle.cleared(), "Ctrl+Shift+Backspace", "clear")
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _edit(self, text: str, change: Callable[[Any], Any], keys: str, icon: str = "") -> QAction:
        return make_action(self, text, partial(self._editor.change, text, change), keys, icon)

    def _symmetry(self, text: str, symmetry: Symmetry, keys: str, icon: str = "") -> QAction:
        return self._edit(text, lambda puzzle: puzzle.transformed(symmetry), keys, icon)

    def _scramble(self) -> None:
        puzzle, seed = self._workspace.puzzle, random.getrandbits(31)
        if result := self._tasks.attempt(tr("Scrambling…"), lambda job: scrambled(puzzle, seed, job.budget)):
            self._editor.change(self.scramble.text(), lambda _: result)

    def _refresh(self) -> None:
        for kind, actions in self.of_kind.items():
            for action in actions:
                action.setVisible(kind == self._workspace.kind.id)
