"""The edit mode's commands: on the selection or the whole board, on rows and columns, and on the clipboard."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from ....engine.core.budget import Budget, Cancelled
from ....engine.core.grid import Mask, Symmetry, Window, bounds, mask_lines
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing import clip, terrain
from ....engine.editing.clip import Clip, Mirroring, made_symmetric, without_clip
from ....engine.editing.frame import Frame, cropped, reframed, with_lines, without_lines
from ....engine.puzzle_sets import scrambled
from ...board.guides import Line
from ...board.kind import Kind, KindCommand
from ...kinds import KINDS
from ...widgets.actions import make_action
from .context import EditContext, EditPart
from .selecting import Floating

_Condition = Callable[[], bool]


def _always() -> bool:
    return True


class _Commands(EditPart):
    """Actions that are hidden outside Edit and on boards that they do not suit, and disabled while they cannot run."""

    def __init__(self, context: EditContext, floating: Floating) -> None:
        super().__init__(context)
        self._floating = floating
        self._is_editing = False
        self._conditions: dict[QAction, tuple[_Condition, _Condition, bool]] = {}
        for signal in (self._workspace.changed, self._selection.changed, self._tools.chosen, floating.changed):
            signal.connect(self._refresh)

    def set_enabled(self, enabled: bool) -> None:
        self._is_editing = enabled
        self._refresh()

    def add(
        self, action: QAction, shown: _Condition = _always, enabled: _Condition = _always, on_floating: bool = False
    ) -> QAction:
        """Keep the action's state up to date. While a part floats, only those that act on it are enabled."""
        self._conditions[action] = shown, enabled, on_floating
        return action

    def _action(
        self,
        name: str,
        run: Callable[[str], object],
        keys: str = "",
        icon: str = "",
        shown: _Condition = _always,
        enabled: _Condition = _always,
        on_floating: bool = False,
    ) -> QAction:
        """`run` is given the name, for its undo step."""
        action = make_action(self, name, partial(run, name), keys, icon, settles=not on_floating)
        return self.add(action, shown, enabled, on_floating)

    def _is_grid(self) -> bool:
        return self._workspace.puzzle.layout.is_grid

    def _has_selection(self) -> bool:
        return self._selection.area is not None

    def _refresh(self) -> None:
        for action, (shown, enabled, on_floating) in self._conditions.items():
            action.setVisible(self._is_editing and shown())
            action.setEnabled(on_floating if self._floating.active else enabled())


class BoardCommands(_Commands):
    """Each acts on the floating part, or else on the selection, or else on the whole board."""

    def __init__(self, context: EditContext, floating: Floating) -> None:
        super().__init__(context, floating)
        action = self._action
        on_grid = partial(action, shown=self._is_grid)
        on_selection = partial(on_grid, enabled=self._has_selection)
        self.of_kinds = [self._kind_action(kind, command) for kind in KINDS.values() for command in kind.commands]
        self.rotate_right = self._turn(tr("Rotate Right"), Symmetry.ROTATE_RIGHT, "Ctrl+R", "rotate")
        self.rotate_left = self._turn(tr("Rotate Left"), Symmetry.ROTATE_LEFT, "Ctrl+Shift+R")
        self.mirror = self._turn(tr("Mirror Left to Right"), Symmetry.MIRROR_LEFT_RIGHT, "Ctrl+T", "mirror")
        self.flip = self._turn(tr("Mirror Top to Bottom"), Symmetry.MIRROR_TOP_BOTTOM, "Ctrl+Shift+T", "flip")
        self.invert = action(tr("Invert"), self._invert, "Ctrl+I", "invert", on_floating=True)
        self.fills = [
            on_grid(tr("Fill Solid"), self._fill, "Shift+F"),
            action(tr("Fill at Random"), self._fill_at_random, "Ctrl+Shift+I"),
            on_grid(tr("Fill with a Maze"), partial(self._fill_with, terrain.maze)),
            on_grid(tr("Fill with Rooms"), partial(self._fill_with, terrain.rooms)),
            on_grid(tr("Fill with a Cave"), partial(self._fill_with, terrain.cave)),
        ]
        self.scramble = action(
            tr("Scramble (Solvable)"), self._scramble, "Ctrl+Shift+G", "dice", enabled=lambda: not self._has_selection()
        )
        self.clear = action(tr("Clear"), self._clear, "Ctrl+Shift+Backspace", "clear")
        self.make_symmetric = on_grid(
            tr("Make the Board Symmetric"),
            self._make_symmetric,
            enabled=lambda: self._tools.mirroring is not Mirroring.NONE,
        )
        self.select_all = on_grid(tr("Select &All"), lambda _: self._selection.select_all(), "Ctrl+A")
        self.deselect = on_selection(tr("Deselect"), self._deselect, "Ctrl+Shift+A", "close", on_floating=True)
        self.pick_up = on_selection(tr("Move the Selection"), lambda _: floating.lift(), "M")
        self.stamp = on_selection(tr("Stamp"), self._stamp, "T", "stamp")
        self.crop = on_selection(tr("Crop to the Selection"), self._crop, "Ctrl+Shift+X", "crop")

    def _kind_action(self, kind: Kind[Any], command: KindCommand[Any]) -> QAction:
        run = partial(self._run_command, command)
        return self._action(tr(command.label), run, command.shortcut, shown=lambda: self._workspace.kind is kind)

    def _turn(self, name: str, symmetry: Symmetry, keys: str, icon: str = "") -> QAction:
        return self._action(name, partial(self._transform, symmetry), keys, icon, self._is_grid, on_floating=True)

    @property
    def _area(self) -> Mask:
        return self._tools.mirroring.spread(self._selection.area_or_all())

    def _edit_on_worker(self, name: str, change: Callable[[Any, Budget], Puzzle]) -> None:
        puzzle = self._workspace.puzzle
        try:
            result = self._workspace.tasks.run(f"{name}…", lambda job: change(puzzle, job.budget))
        except Cancelled:
            pass
        except GridwrightError as error:
            self._workspace.notice.emit(str(error))
        else:
            self._workspace.edit(name, lambda _: result)
            self._workspace.notice.emit(tr("Nothing changed.") if result == puzzle else "")

    def _run_command(self, command: KindCommand[Any], name: str) -> None:
        area = self._area
        self._edit_on_worker(name, lambda puzzle, budget: command.change(puzzle, area, budget))

    def _transform(self, symmetry: Symmetry, name: str) -> None:
        if not self._floating.active:
            self._workspace.settle()
        if self._floating.active or not self._selection.area_or_all().all():
            self._floating.transform(name, symmetry)
        else:
            self._workspace.edit(name, lambda puzzle: puzzle.transformed(symmetry))

    def _invert(self, name: str) -> None:
        if self._floating.active:
            self._floating.invert()
        else:
            self._workspace.edit(name, lambda puzzle: clip.inverted(puzzle, self._area))

    def _clear(self, name: str) -> None:
        self._workspace.edit(name, lambda puzzle: clip.cleared(puzzle, self._area))

    def _fill(self, name: str) -> None:
        self._workspace.edit(name, lambda puzzle: clip.filled(puzzle, self._area, self._tools.tool.code))

    def _fill_at_random(self, name: str) -> None:
        area, puzzle = self._selection.area_or_all(), self._workspace.puzzle
        filled = clip.filled(puzzle, area, puzzle.randomly_filled(random.getrandbits(31)).codes()[bounds(area)])
        self._workspace.edit(name, lambda _: made_symmetric(filled, self._tools.mirroring, area))

    def _fill_with(self, walls: terrain.Terrain, name: str) -> None:
        how = self._selection.area_or_all(), walls, self._tools.tool.code, self._tools.mirroring, random.getrandbits(31)
        self._edit_on_worker(name, lambda puzzle, budget: terrain.with_terrain(puzzle, *how, budget))

    def _scramble(self, name: str) -> None:
        self._edit_on_worker(name, lambda puzzle, budget: scrambled(puzzle, random.getrandbits(31), budget))

    def _make_symmetric(self, name: str) -> None:
        self._workspace.edit(
            name, lambda old: made_symmetric(old, self._tools.mirroring, self._selection.area_or_all())
        )

    def _stamp(self, name: str) -> None:
        self._floating.paste(name, Clip.of(self._workspace.puzzle, self._selection.area_or_all()))

    def _crop(self, name: str) -> None:
        self._workspace.edit(name, lambda puzzle: cropped(puzzle, self._selection.area_or_all()))

    def _deselect(self, _name: str) -> None:
        """Also cancels a floating part. Dropping it would leave it where the pointer went off the board."""
        self._floating.cancel()
        self._workspace.settle()
        self._selection.clear()


class SizeCommands(_Commands):
    """Resizing, and inserting and deleting the rows or columns of the selection, or else of the current cell."""

    def __init__(self, context: EditContext, floating: Floating) -> None:
        super().__init__(context, floating)
        self._is_picking = False  # a drag along a ruler is under way
        self._selection_before: Mask | None = None
        action = partial(self._action, shown=self._is_grid)
        self.of_rows = [
            action(tr("Insert Row Above"), lambda _: self._insert_beside(0, after=False), "Ctrl+Shift+Up"),
            action(tr("Insert Row Below"), lambda _: self._insert_beside(0, after=True), "Ctrl+Shift+Down"),
            action(tr("Delete Rows"), partial(self._delete, 0), "Ctrl+Del"),
        ]
        self.of_columns = [
            action(tr("Insert Column to the Left"), lambda _: self._insert_beside(1, after=False), "Ctrl+Shift+Left"),
            action(tr("Insert Column to the Right"), lambda _: self._insert_beside(1, after=True), "Ctrl+Shift+Right"),
            action(tr("Delete Columns"), partial(self._delete, 1), "Ctrl+Shift+Del"),
        ]
        self._canvas.resize_requested.connect(self._resize)
        self._canvas.insert_requested.connect(self._insert)
        self._canvas.lines_picked.connect(self._pick)
        self._canvas.released.connect(self._end_picking)

    def _resize(self, frame: Frame) -> None:
        self._workspace.edit(tr("Resize"), lambda puzzle: reframed(puzzle, frame))

    def _pick(self, axis: int, first: int, last: int) -> None:
        held, keys = self._canvas.modifiers, Qt.KeyboardModifier
        if not self._is_picking:
            self._workspace.settle()
            self._is_picking, self._selection_before = True, self._selection.area
        base = self._selection_before if held & (keys.ShiftModifier | keys.ControlModifier) else None
        self._selection.select_box(_band(axis, first, last), base, not held & keys.ControlModifier)

    def _end_picking(self) -> None:
        self._is_picking = False

    def select_for_menu(self, line: Line) -> None:
        """Select the line that a ruler's menu is for, unless it is wholly selected already."""
        self._workspace.settle()
        place = min(line.place, self._selection.shape[line.axis] - 1)  # a gap may follow the last line
        area, band = self._selection.area, _band(line.axis, place, place)
        if area is None or not area[band].all() or area.all():
            self._selection.select_box(band)

    def _lines(self, axis: int) -> Mask:
        if self._selection.area is not None:
            return np.logical_or.reduce(self._selection.area, axis=1 - axis)
        return np.arange(self._selection.shape[axis]) == self._canvas.current_cell[axis]

    def _insert(self, axis: int, before: int) -> None:
        name = tr("Insert Column") if axis else tr("Insert Row")
        self._workspace.edit(name, lambda puzzle: with_lines(puzzle, axis, before))

    def _insert_beside(self, axis: int, after: bool) -> None:
        lines = np.flatnonzero(self._lines(axis)).tolist()
        self._insert(axis, lines[-1] + 1 if after else lines[0])

    def _delete(self, axis: int, name: str) -> None:
        self._workspace.edit(name, lambda old: without_lines(old, axis, self._lines(axis)))


def _band(axis: int, first: int, last: int) -> Window:
    lines = slice(min(first, last), max(first, last) + 1)
    return (slice(None), lines) if axis else (lines, slice(None))


class CellClipboard(_Commands):
    """Other programs get the cells as text. Pasted here, they keep their shape, pieces and wiring."""

    _copied: ClassVar[dict[str, Clip]] = {}  # the last copy by its text, for all windows

    def __init__(self, context: EditContext, floating: Floating) -> None:
        super().__init__(context, floating)
        action = partial(self._action, shown=self._is_grid, enabled=self._has_selection)
        self.cut = action(tr("Cu&t"), lambda _: self._cut(), "Ctrl+X", "cut")
        self.copy_cells = action(tr("Copy"), lambda _: self.copy(), icon="copy")

    def forget(self) -> None:
        self._copied.clear()

    def copy(self) -> None:
        clip = Clip.of(self._workspace.puzzle, self._selection.area_or_all())
        text = "\n".join([*mask_lines(clip.codes, self._workspace.kind.letters), ""])
        self.forget()
        self._copied[text] = clip
        QApplication.clipboard().setText(text)
        rows, cols = clip.area.shape
        self._workspace.notice.emit(tr("Copied {rows} × {cols} cells.", rows=rows, cols=cols))

    def _cut(self) -> None:
        self.copy()
        self._workspace.edit(tr("Cut"), lambda puzzle: without_clip(puzzle, self._selection.area_or_all()))

    def paste(self) -> bool:
        """Float the copied cells, and return whether the clipboard held any and the board takes them."""
        clip = self._copied.get(QApplication.clipboard().text()) if self._is_grid() else None
        if clip:
            self._float(clip)
        return clip is not None

    def paste_board(self, puzzle: Puzzle) -> None:
        self._float(Clip.of(puzzle, np.ones((puzzle.rows, puzzle.cols), np.bool_)))

    def _float(self, clip: Clip) -> None:
        self._workspace.editing.emit()
        self._floating.paste(tr("Paste"), clip)
