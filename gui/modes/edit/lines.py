"""Whole rows and columns: picked on the rulers, inserted and deleted."""

from functools import partial
from itertools import chain

import numpy as np
from PySide6.QtCore import QObject, Qt

from ....engine.core.grid import Cell, Mask, Window
from ....engine.core.messages import tr
from ....engine.editing.frame import with_lines, without_lines
from ...board.canvas import Canvas
from ...board.rulers import Line
from ...widgets.actions import make_action
from ...workspace.workspace import Workspace
from .editor import Editor
from .selection import Selection


class LineCommands(QObject):
    """They act on the lines that the selection reaches, or else on the cell last pointed at."""

    def __init__(self, workspace: Workspace, canvas: Canvas, editor: Editor, selection: Selection) -> None:
        super().__init__(editor)
        self._workspace, self._canvas, self._editor, self._selection = workspace, canvas, editor, selection
        self._pressed: Cell = (0, 0)
        self._picking_from: tuple[Mask | None] | None = None  # the selection before a drag along a ruler
        self.of_axis = (
            [
                make_action(self, tr("Insert Row Above"), partial(self._insert_beside, 0, False), "Ctrl+Shift+Up"),
                make_action(self, tr("Insert Row Below"), partial(self._insert_beside, 0, True), "Ctrl+Shift+Down"),
                make_action(self, tr("Delete Rows"), partial(self._delete, 0), "Ctrl+Del"),
            ],
            [
                make_action(
                    self, tr("Insert Column to the Left"), partial(self._insert_beside, 1, False), "Ctrl+Shift+Left"
                ),
                make_action(
                    self, tr("Insert Column to the Right"), partial(self._insert_beside, 1, True), "Ctrl+Shift+Right"
                ),
                make_action(self, tr("Delete Columns"), partial(self._delete, 1), "Ctrl+Shift+Del"),
            ],
        )
        canvas.pressed.connect(self._remember)
        canvas.line_asked.connect(self._insert)
        canvas.lines_picked.connect(self._pick)
        canvas.released.connect(self._end_picking)

    def set_enabled(self, enabled: bool) -> None:
        for action in chain(*self.of_axis):
            action.setEnabled(enabled)

    def _remember(self, cell: Cell) -> None:
        self._pressed = cell

    def _pick(self, axis: int, first: int, last: int) -> None:
        held, keys = self._canvas.modifiers, Qt.KeyboardModifier
        self._picking_from = self._picking_from or (self._selection.area,)
        base = self._picking_from[0] if held & (keys.ShiftModifier | keys.ControlModifier) else None
        self._selection.select_box(_band(axis, first, last), base, not held & keys.ControlModifier)

    def _end_picking(self) -> None:
        self._picking_from = None

    def aim_at(self, line: Line) -> None:
        """For a ruler's menu: this line, or the selected ones if it is wholly among them."""
        area, band = self._selection.area, _band(line.axis, line.place, line.place)
        if area is None or not area[band].all() or area.all():
            last = (self._workspace.puzzle.rows, self._workspace.puzzle.cols)[line.axis] - 1
            self._selection.select_box(_band(line.axis, min(line.place, last), min(line.place, last)))

    def _lines(self, axis: int) -> Mask:
        if self._selection.area is not None:
            return np.logical_or.reduce(self._selection.area, axis=1 - axis)
        size = (self._workspace.puzzle.rows, self._workspace.puzzle.cols)[axis]
        return np.arange(size) == min((self._canvas.pointer or self._pressed)[axis], size - 1)

    def _insert(self, axis: int, before: int) -> None:
        name = tr("Insert Column") if axis else tr("Insert Row")
        self._editor.change(name, lambda puzzle: with_lines(puzzle, axis, before))

    def _insert_beside(self, axis: int, after: bool) -> None:
        lines = np.flatnonzero(self._lines(axis)).tolist()
        self._insert(axis, lines[-1] + 1 if after else lines[0])

    def _delete(self, axis: int) -> None:
        self._editor.change(self.of_axis[axis][-1].text(), lambda old: without_lines(old, axis, self._lines(axis)))


def _band(axis: int, first: int, last: int) -> Window:
    lines = slice(min(first, last), max(first, last) + 1)
    return (slice(None), lines) if axis else (lines, slice(None))
