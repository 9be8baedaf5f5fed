"""The edits in the menu. Most act on what floats, or else on the selection, or else on the whole board."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ....engine.core.budget import Budget, Cancelled
from ....engine.core.grid import Mask, Symmetry, bounds
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing import clip, terrain
from ....engine.editing.frame import cropped
from ....engine.editing.mirroring import Mirroring, made_symmetric
from ....engine.puzzle_sets import scrambled
from ...board.kind import KindCommand
from ...kinds import KINDS
from ...widgets.actions import make_action
from ...workspace.tasks import Tasks
from ...workspace.workspace import Workspace
from .editor import Editor
from .floating import Floating
from .selection import Selection
from .tool_box import ToolBox


class BoardCommands(QObject):
    def __init__(
        self,
        workspace: Workspace,
        editor: Editor,
        tasks: Tasks,
        tools: ToolBox,
        selection: Selection,
        floating: Floating,
    ) -> None:
        super().__init__(editor)
        self._editor, self._workspace, self._tasks = editor, workspace, tasks
        self._tools, self._selection, self._floating = tools, selection, floating
        self._enabled = False
        self.of_kind = {
            kind.id: [
                self._named(tr(each.label), partial(self._run_command, each), each.shortcut) for each in kind.commands
            ]
            for kind in KINDS.values()
        }
        self.rotate_right = self._turn(tr("Rotate Right"), Symmetry.ROTATE_RIGHT, "Ctrl+R", "rotate")
        self.rotate_left = self._turn(tr("Rotate Left"), Symmetry.ROTATE_LEFT, "Ctrl+Shift+R")
        self.mirror = self._turn(tr("Mirror Left to Right"), Symmetry.MIRROR_LEFT_RIGHT, "Ctrl+T", "mirror")
        self.flip = self._turn(tr("Mirror Top to Bottom"), Symmetry.MIRROR_TOP_BOTTOM, "Ctrl+Shift+T", "flip")
        self.invert = self._named(tr("Invert"), self._invert, "Ctrl+I", "invert")
        terrains = {
            tr("Fill with a Maze"): terrain.maze,
            tr("Fill with Rooms"): terrain.rooms,
            tr("Fill with a Cave"): terrain.cave,
        }
        self.fills = [
            self._named(tr("Fill Solid"), self._fill, "Shift+F"),
            self._named(tr("Fill at Random"), self._fill_at_random, "Ctrl+Shift+I"),
            *(self._named(name, partial(self._fill_with, each)) for name, each in terrains.items()),
        ]
        self.scramble = self._named(tr("Scramble (Solvable)"), self._scramble, "Ctrl+Shift+G", "dice")
        self.clear = self._named(tr("Clear"), self._clear, "Ctrl+Shift+Backspace", "clear")
        self.make_symmetric = self._named(tr("Make the Board Symmetric"), self._make_symmetric)
        self.select_all = make_action(self, tr("Select &All"), selection.select_all, "Ctrl+A")
        self.deselect = make_action(self, tr("Deselect"), selection.clear, "Ctrl+Shift+A", "close")
        self.pick_up = make_action(self, tr("Move"), floating.lift, "M")
        self.stamp = self._named(tr("Stamp"), self._stamp, "T", "stamp")
        self.crop = self._named(tr("Crop to the Selection"), self._crop, "Ctrl+Shift+X", "crop")
        self._all = list(self.findChildren(QAction))
        self._state: object = None
        for signal in (workspace.changed, selection.changed, tools.chosen, floating.changed):
            signal.connect(self._refresh)

    def set_enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        self._refresh()

    def adopt(self, action: QAction) -> None:
        """Another command that changes the board, and so rests outside the edit mode."""
        self._all.append(action)

    def _named(self, name: str, edit: Callable[[str], object], keys: str = "", icon: str = "") -> QAction:
        return make_action(self, name, partial(edit, name), keys, icon)

    def _turn(self, name: str, symmetry: Symmetry, keys: str, icon: str = "") -> QAction:
        return self._named(name, partial(self._transform, symmetry), keys, icon)

    @property
    def _area(self) -> Mask:
        return self._tools.mirroring.spread(self._selection.area_or_all())

    def _change_slowly(self, name: str, change: Callable[[Any, Budget], Puzzle]) -> None:
        puzzle = self._workspace.puzzle
        try:
            result = self._tasks.run(f"{name}…", lambda job: change(puzzle, job.budget))
        except Cancelled:
            pass
        except GridwrightError as error:
            self._workspace.notice.emit(str(error))
        else:
            self._editor.change(name, lambda _: result)
            self._workspace.notice.emit(tr("Nothing changed.") if result == puzzle else "")

    def _run_command(self, command: KindCommand[Any], name: str) -> None:
        area = self._area
        self._change_slowly(name, lambda puzzle, budget: command.change(puzzle, area, budget))

    def _transform(self, symmetry: Symmetry, name: str) -> None:
        if self._floating.active or not self._selection.area_or_all().all():
            self._floating.transform(name, symmetry)
        else:
            self._editor.change(name, lambda puzzle: puzzle.transformed(symmetry))

    def _invert(self, name: str) -> None:
        if self._floating.active:
            self._floating.invert()
        else:
            self._editor.change(name, lambda puzzle: clip.inverted(puzzle, self._area))

    def _clear(self, name: str) -> None:
        self._editor.change(name, lambda puzzle: clip.cleared(puzzle, self._area))

    def _fill(self, name: str) -> None:
        self._editor.change(name, lambda puzzle: clip.filled(puzzle, self._area, self._tools.tool.code))

    def _fill_at_random(self, name: str) -> None:
        area, puzzle = self._selection.area_or_all(), self._workspace.puzzle
        filled = clip.filled(puzzle, area, puzzle.randomly_filled(random.getrandbits(31)).codes()[bounds(area)])
        self._editor.change(name, lambda _: made_symmetric(filled, self._tools.mirroring, area))

    def _fill_with(self, walls: terrain.Terrain, name: str) -> None:
        how = self._selection.area_or_all(), walls, self._tools.tool.code, self._tools.mirroring, random.getrandbits(31)
        self._change_slowly(name, lambda puzzle, budget: terrain.with_terrain(puzzle, *how, budget))

    def _scramble(self, name: str) -> None:
        self._change_slowly(name, lambda puzzle, budget: scrambled(puzzle, random.getrandbits(31), budget))

    def _make_symmetric(self, name: str) -> None:
        self._editor.change(name, lambda old: made_symmetric(old, self._tools.mirroring, self._selection.area_or_all()))

    def _stamp(self, name: str) -> None:
        self._floating.paste(name, clip.Clip.of(self._workspace.puzzle, self._selection.area_or_all()))

    def _crop(self, name: str) -> None:
        self._editor.change(name, lambda puzzle: cropped(puzzle, self._selection.area_or_all()))

    def _refresh(self) -> None:
        has_selection = self._selection.area is not None
        state = (self._enabled, has_selection, self._floating.active, self._tools.mirroring, self._workspace.kind)
        if state == self._state:
            return
        self._state = state
        usable = dict.fromkeys((self.deselect, self.pick_up, self.stamp, self.crop), has_selection)
        usable |= {self.make_symmetric: self._tools.mirroring is not Mirroring.NONE, self.scramble: not has_selection}
        of_floating = (self.rotate_right, self.rotate_left, self.mirror, self.flip, self.invert)
        for action in self._all:
            fits = action in of_floating if self._floating.active else usable.get(action, True)
            action.setEnabled(self._enabled and fits)
        for kind, actions in self.of_kind.items():
            for action in actions:
                action.setVisible(kind == self._workspace.kind.id)
