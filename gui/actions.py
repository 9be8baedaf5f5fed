"""The actions that both a menu and a button offer, kept in step with the workbench."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from ..engine.core.grid import Symmetry
from ..engine.core.messages import tr
from ..engine.puzzle_sets import scrambled
from .board.strokes import Shape
from .controller import Controller
from .dialogs.tasks import Tasks
from .kind import Kind
from .kinds import KINDS
from .model.workbench import Mode, Workbench
from .style.pending_text import after_typing
from .style.theme import set_icon


def make_action(parent: QObject, text: str, handler: Callable[[], object], keys: str = "", icon: str = "") -> QAction:
    """`keys` are shortcuts with "; " between them."""
    action = QAction(text, parent)
    action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    action.triggered.connect(after_typing(handler))
    if keys:
        action.setToolTip(
            f"{action.iconText()}  ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
    if icon:
        set_icon(action, icon)
        action.setIconVisibleInMenu(False)
    return action


def exclusive(parent: QObject, actions: dict[Any, QAction]) -> dict[Any, QAction]:
    group = QActionGroup(parent)
    for action in actions.values():
        action.setCheckable(True)
        group.addAction(action)
    return actions


class Actions(QObject):
    def __init__(self, window: QWidget, bench: Workbench, controller: Controller, tasks: Tasks) -> None:
        super().__init__(window)
        self._bench, self._controller, self._tasks = bench, controller, tasks
        action = partial(make_action, self)
        self.undo = action(tr("&Undo"), bench.history.undo, "Ctrl+Z", "undo")
        self.redo = action(tr("&Redo"), bench.history.redo, "Ctrl+Shift+Z; Ctrl+Y", "redo")
        modes = {Mode.EDIT: tr("Edit"), Mode.PLAY: tr("Play"), Mode.WATCH: tr("Watch")}
        self.modes = exclusive(
            self, {mode: action(text, partial(self._enter, mode), f"Ctrl+{mode.value}") for mode, text in modes.items()}
        )
        shapes = {
            Shape.FREEHAND: (tr("Freehand"), "B", "brush"),
            Shape.LINE: (tr("Line"), "L", "line"),
            Shape.RECTANGLE: (tr("Rectangle"), "R", "rectangle"),
        }
        self.shapes = exclusive(
            self,
            {
                shape: action(text, partial(controller.choose_shape, shape), *rest)
                for shape, (text, *rest) in shapes.items()
            },
        )
        self.tools = {kind.id: self._tool_actions(kind) for kind in KINDS.values()}
        self.commands = {kind.id: self._command_actions(kind) for kind in KINDS.values()}
        self.rotate_right = self._symmetry(tr("Rotate Right"), Symmetry.ROTATE_RIGHT, "Ctrl+R", "rotate")
        self.rotate_left = self._symmetry(tr("Rotate Left"), Symmetry.ROTATE_LEFT, "Ctrl+Shift+R")
        self.mirror = self._symmetry(tr("Mirror Left to Right"), Symmetry.MIRROR_LEFT_RIGHT, "Ctrl+T", "mirror")
        self.flip = self._symmetry(tr("Mirror Top to Bottom"), Symmetry.MIRROR_TOP_BOTTOM, "Ctrl+Shift+T")
        self.invert = self._edit(tr("Invert"), lambda puzzle: puzzle.inverted(), "Ctrl+I", "invert")
        self.fill = self._edit(
            tr("Fill at Random"), lambda puzzle: puzzle.randomly_filled(random.getrandbits(31)), "Ctrl+Shift+I"
        )
        self.scramble = action(tr("Scramble (Solvable)"), self._scramble, "Ctrl+F", "dice")
        self.clear = self._edit(tr("Clear"), lambda puzzle: puzzle.cleared(), "Ctrl+Shift+Backspace", "clear")
        self.hint = action(tr("Hint"), bench.attempt.ask_for_hint, "H", "light")
        self.restart = action(tr("Restart"), bench.attempt.restart, "F5", "restart")
        for signal in (bench.changed, controller.changed, bench.history.canUndoChanged, bench.history.canRedoChanged):
            signal.connect(self._refresh)
        self._refresh()

    def _enter(self, mode: Mode) -> None:
        self._bench.set_mode(mode)
        self._controller.focus_board()

    def _tool_actions(self, kind: Kind[Any]) -> dict[Any, QAction]:
        actions = {
            tool: make_action(self, tr(tool.label), partial(self._controller.choose_tool, tool), str(key), tool.icon)
            for key, tool in enumerate(kind.tools, 1)
        }
        return exclusive(self, actions)

    def _command_actions(self, kind: Kind[Any]) -> list[QAction]:
        return [self._edit(tr(command.label), command.change, command.shortcut) for command in kind.commands]

    def _edit(self, text: str, change: Callable[[Any], Any], keys: str, icon: str = "") -> QAction:
        return make_action(self, text, lambda: self._bench.edit(text, lambda: change(self._bench.puzzle)), keys, icon)

    def _symmetry(self, text: str, symmetry: Symmetry, keys: str, icon: str = "") -> QAction:
        return self._edit(text, lambda puzzle: puzzle.transformed(symmetry), keys, icon)

    def _scramble(self) -> None:
        puzzle, seed = self._bench.puzzle, random.getrandbits(31)
        if result := self._tasks.attempt(tr("Scrambling…"), lambda job: scrambled(puzzle, seed, job.budget)):
            self._bench.edit(self.scramble.text(), lambda: result)

    def _refresh(self) -> None:
        bench, controller = self._bench, self._controller
        self.undo.setEnabled(bench.history.canUndo())
        self.redo.setEnabled(bench.history.canRedo())
        self.modes[bench.mode].setChecked(True)
        self.shapes[controller.shape].setChecked(True)
        self.tools[bench.kind.id][controller.tool].setChecked(True)
        for action in self.shapes.values():
            action.setEnabled(controller.tool.shaped)
        for kind in KINDS:
            for action in (*self.tools[kind].values(), *self.commands[kind]):
                action.setVisible(kind == bench.kind.id)
        playing = bench.mode is Mode.PLAY
        self.hint.setEnabled(playing and not bench.attempt.finished and not bench.attempt.lost)
        self.restart.setEnabled(playing and bench.attempt.moves > 0)
