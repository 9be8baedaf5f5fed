"""Clicks and drags become strokes, and strokes become edits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal

from ....engine.core.grid import Cell
from ....engine.core.messages import tr
from ....engine.core.puzzle import Puzzle
from ...board.canvas import Canvas
from ...board.scene import Scene
from ...board.strokes import Brush, Edit, Stroke, Tool
from ...widgets.theme import colours
from ...workspace.workspace import Workspace
from .editor import Editor
from .gesture import Gesture
from .selection import Selection
from .tool_box import ToolBox

_CARRYING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_CARRYING_BY_KEYS = Qt.KeyboardModifier.AltModifier
_PREVIEW_FROM = 12  # pixels a cell


@dataclass
class _Drawn:
    before: Puzzle
    stroke: Stroke
    handle: Tool[Any] | None  # takes over from the tool in hand once the pointer leaves the first cell
    refusal: str = ""


class Drawing(Gesture):
    picking = Signal()

    def __init__(
        self, workspace: Workspace, canvas: Canvas, editor: Editor, tools: ToolBox, selection: Selection
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._canvas, self._editor = workspace, canvas, editor
        self._tools, self._selection = tools, selection
        self._drawn: _Drawn | None = None
        self._typed: _Drawn | None = None  # the keyboard's last stroke, while nothing else has happened
        self._applying = False
        self.picked: Cell | None = None
        for signal in (workspace.turned, tools.chosen):
            signal.connect(self._unpick)
        selection.changed.connect(partial(setattr, self, "_typed", None))
        workspace.document.changed.connect(self._follow_document)

    @property
    def under_way(self) -> bool:
        return self._drawn is not None

    @property
    def has_changed_the_board(self) -> bool:
        return self._drawn is not None and (
            self._drawn.before != self._workspace.puzzle or bool(self._drawn.stroke.picked)
        )

    def _handle_at(self, cell: Cell) -> Tool[Any] | None:
        return self._workspace.kind.handle_at(self._workspace.puzzle, cell, self._tools.tool)

    def help(self, cell: Cell | None) -> str:
        if cell and self._canvas.by_keyboard and not self.picked:
            return tr("Enter uses the tool, Shift with an arrow drags it, and Delete erases. Digits choose the tool.")
        handle = self._drawn.handle if self._drawn else cell and self._handle_at(cell)
        return tr(self._tools.tool.help_once_picked if self.picked else (handle or self._tools.tool).help)

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor if self._handle_at(cell) else Qt.CursorShape.ArrowCursor

    def _stroke_from(self, cell: Cell, erasing: bool = False, carrying: bool = False) -> Stroke:
        brush = self._tools.brush if self._tools.tool.takes_brush else Brush.FREEHAND
        return Stroke([cell], erasing, brush, self._tools.mirroring, self._selection.area, carrying, self.picked)

    def click_at(self, cell: Cell) -> Callable[[], Puzzle]:
        tool, puzzle, stroke = self._tools.tool, self._workspace.puzzle, self._stroke_from(cell)
        return lambda: tool.attempt(puzzle, stroke).puzzle

    def point(self, cell: Cell) -> None:
        """A faint preview, of the cells nearby only."""
        if not (self._drawn or self._canvas.by_keyboard) and self._canvas.view.cell >= _PREVIEW_FROM:
            tool, puzzle, kind = self._tools.tool, self._workspace.puzzle, self._workspace.kind
            stroke = Stroke([cell], brush=Brush.FREEHAND if self._tools.brush is Brush.FLOOD else self._tools.brush)
            stroke.within = self._selection.area
            if (clicked := tool.attempt(puzzle, stroke).puzzle) != puzzle:
                reach = 0 if kind.has_more_rules(puzzle) else tool.reach
                self._canvas.show_preview(kind.painter(Scene(clicked), colours()), reach)

    def press(self, cell: Cell, secondary: bool) -> None:
        if secondary and cell in self._selection and not self._canvas.by_keyboard:
            return  # it asks for the selection's menu
        held = self._canvas.modifiers
        carrying = bool(held & (_CARRYING_BY_KEYS if self._canvas.by_keyboard else _CARRYING))
        handle = None if secondary else self._handle_at(cell)
        self._drawn = _Drawn(self._workspace.puzzle, self._stroke_from(cell, secondary, carrying), handle)
        self._apply()

    def begin_drag(self, cell: Cell) -> None:
        """From where the keys have just drawn, it draws on. A new stroke would start on a mark, and so erase."""
        if self._typed and self._typed.stroke.last == cell and not self._canvas.modifiers & _CARRYING_BY_KEYS:
            self._drawn = self._typed
        else:
            super().begin_drag(cell)

    def drag(self, cell: Cell) -> None:
        if self._drawn:
            self._drawn.stroke.samples.append(cell)
            self._apply()

    def release(self) -> None:
        drawn, self._drawn = self._drawn, None
        if drawn:
            is_plain = self._tools.tool.takes_brush and drawn.stroke.brush is Brush.FREEHAND and not drawn.handle
            self._typed = drawn if self._canvas.by_keyboard and is_plain else None
        if drawn and drawn.stroke.is_click and drawn.refusal:
            self._workspace.notice.emit(drawn.refusal)

    def forget(self) -> None:
        self._drawn = self._typed = None

    def cancel(self) -> bool:
        was_under_way = self.under_way or self.picked is not None
        self._apply(cancelled=True)
        self._drawn = None
        self._unpick()
        return was_under_way

    def _follow_document(self) -> None:
        """Any change but the stroke's own ends it, such as an undo with the button still down."""
        if not self._applying:
            self._drawn = self._typed = None
            puzzle = self._workspace.puzzle
            if self.picked and (self.picked[0] >= puzzle.rows or self.picked[1] >= puzzle.cols):
                self._unpick()

    def _unpick(self) -> None:
        self._typed = None
        self._pick(None)

    def _pick(self, cell: Cell | None) -> None:
        if cell != self.picked:
            self.picked = cell
            self.picking.emit()

    def _apply(self, cancelled: bool = False) -> None:
        if (drawn := self._drawn) is None:
            return
        stroke = drawn.stroke
        tool = drawn.handle if drawn.handle and not stroke.is_click else self._tools.tool
        edit = Edit(drawn.before) if cancelled else tool.attempt(drawn.before, stroke)
        drawn.refusal = edit.refusal
        self._pick(edit.picked)
        if (
            stroke.within is not None
            and tool.takes_brush
            and tool is not drawn.handle
            and not stroke.within[stroke.last]
        ):
            drawn.refusal = tr("Only selected cells can be drawn on. Esc deselects them.")
        self._applying = True
        try:
            self._workspace.drawing |= edit.puzzle != self._workspace.puzzle
            self._editor.change(tr("Erase") if stroke.erasing else tr(tool.label), lambda _: edit.puzzle, stroke)
        finally:
            self._applying = False
        self._workspace.notice.emit("" if stroke.is_click else drawn.refusal)  # a press may yet become a drag
