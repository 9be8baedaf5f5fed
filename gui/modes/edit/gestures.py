"""What the pointer is doing in the edit mode, and the gestures that use a tool: drawing, and typing on a cell."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from ....engine.core.grid import Cell, cell_array
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ...board.scene import Scene
from ...board.tools import Brush, Edit, Stroke, TextTool, Tool
from ...widgets.actions import ENTER
from ...widgets.theme import colours
from .context import EditContext, EditPart

_CARRYING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_CARRYING_BY_KEYS = Qt.KeyboardModifier.AltModifier
_PREVIEW_FROM = 12  # pixels a cell


class Gesture(EditPart):
    """The edit mode passes the pointer and the keys to one gesture at a time."""

    changed = Signal()

    @property
    def is_under_way(self) -> bool:
        """Whether the button, or Shift, is down."""
        return False

    def help(self, cell: Cell | None) -> str:
        return ""

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def click_at(self, cell: Cell) -> Callable[[], Puzzle] | None:
        """A function that computes, on any thread, the puzzle that a click would leave."""
        return None

    def point(self, cell: Cell) -> None: ...

    def press(self, cell: Cell, secondary: bool) -> None: ...

    def begin_drag(self, cell: Cell) -> None:
        """Called when Shift and an arrow are pressed on this cell."""
        self.press(cell, False)

    def drag(self, cell: Cell) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> bool:
        """Undo what is under way, and return whether anything was."""
        return False

    def settle(self) -> None:
        """End what is under way, and keep its result."""


@dataclass
class _ActiveStroke:
    before: Puzzle
    stroke: Stroke
    handle: Tool[Any] | None  # takes over from the chosen tool once the pointer leaves the first cell
    refusal: str = ""


class Drawing(Gesture):
    """Clicks and drags become strokes. A stroke edits the document as it goes, in one undo step."""

    def __init__(self, context: EditContext) -> None:
        super().__init__(context)
        self._active: _ActiveStroke | None = None
        self._last_key_stroke: _ActiveStroke | None = None  # until anything else happens
        self.picked: Cell | None = None  # by the first click of a tool that takes two
        for signal in (self._workspace.entry_switched, self._tools.chosen, self._selection.changed):
            signal.connect(self._unpick)
        self._workspace.changed.connect(self._follow_size)

    @property
    def is_under_way(self) -> bool:
        return self._active is not None

    @property
    def has_changed_the_board(self) -> bool:
        return self._active is not None and (
            self._active.before != self._workspace.puzzle or bool(self._active.stroke.picked)
        )

    def _handle_at(self, cell: Cell) -> Tool[Any] | None:
        return self._workspace.kind.handle_at(self._workspace.puzzle, cell, self._tools.tool)

    def help(self, cell: Cell | None) -> str:
        if cell and self._canvas.by_keyboard and not self.picked:
            return tr("Enter uses the tool, Shift with an arrow drags it, and Delete erases. Digits choose the tool.")
        handle = self._active.handle if self._active else cell and self._handle_at(cell)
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
        """Preview the click faintly, on the nearby cells only."""
        if not (self._active or self._canvas.by_keyboard) and self._canvas.view.cell >= _PREVIEW_FROM:
            tool, puzzle, kind = self._tools.tool, self._workspace.puzzle, self._workspace.kind
            brush = Brush.FREEHAND if self._tools.brush is Brush.FLOOD else self._tools.brush
            stroke = Stroke([cell], brush=brush, within=self._selection.area)
            if (clicked := tool.attempt(puzzle, stroke).puzzle) != puzzle:
                reach = 0 if kind.has_more_rules(puzzle) else tool.reach
                self._canvas.show_preview(kind.painter(Scene(clicked), colours()), reach)

    def press(self, cell: Cell, secondary: bool) -> None:
        if secondary and cell in self._selection and not self._canvas.by_keyboard:
            return  # it asks for the selection's menu
        held = self._canvas.modifiers
        carrying = bool(held & (_CARRYING_BY_KEYS if self._canvas.by_keyboard else _CARRYING))
        handle = None if secondary else self._handle_at(cell)
        self._active = _ActiveStroke(self._workspace.puzzle, self._stroke_from(cell, secondary, carrying), handle)
        self._canvas.line_from = cell if self._tools.tool.joins_cells else None
        self._apply()

    def begin_drag(self, cell: Cell) -> None:
        """Continue the stroke that the keys have just drawn. A new one would start on a mark, and so erase."""
        last = self._last_key_stroke
        if last and last.stroke.last == cell and not self._canvas.modifiers & _CARRYING_BY_KEYS:
            self._active = last
        else:
            super().begin_drag(cell)

    def drag(self, cell: Cell) -> None:
        if self._active:
            self._active.stroke.samples.append(cell)
            self._apply()

    def release(self) -> None:
        active, self._active, self._canvas.line_from = self._active, None, None
        if active is None:
            return
        is_plain = self._tools.tool.takes_brush and active.stroke.brush is Brush.FREEHAND and not active.handle
        self._last_key_stroke = active if self._canvas.by_keyboard and is_plain else None
        if active.stroke.is_click and active.refusal:
            self._workspace.notice.emit(active.refusal)

    def settle(self) -> None:
        self._active = self._last_key_stroke = self._canvas.line_from = None

    def cancel(self) -> bool:
        was_under_way = self.is_under_way or self.picked is not None
        self._apply(cancelled=True)
        self._active = self._canvas.line_from = None
        self._unpick()
        return was_under_way

    def _follow_size(self) -> None:
        puzzle = self._workspace.puzzle
        if self.picked and puzzle.layout.clamped(self.picked) != self.picked:
            self._unpick()

    def _unpick(self) -> None:
        self._last_key_stroke = None
        self._pick(None)

    def _pick(self, cell: Cell | None) -> None:
        if cell != self.picked:
            self.picked = cell
            self.changed.emit()

    def _apply(self, cancelled: bool = False) -> None:
        if (active := self._active) is None:
            return
        stroke = active.stroke
        tool = active.handle if active.handle and not stroke.is_click else self._tools.tool
        edit = Edit(active.before) if cancelled else tool.attempt(active.before, stroke)
        active.refusal = edit.refusal
        self._pick(edit.picked)
        is_outside = stroke.within is not None and not stroke.within[stroke.last]
        if is_outside and tool.takes_brush and tool is not active.handle:
            active.refusal = tr("Only selected cells can be drawn on. Esc deselects them.")
        self._workspace.is_drawing |= edit.puzzle != self._workspace.puzzle
        self._workspace.replace_puzzle(tr("Erase") if stroke.erasing else tr(tool.label), edit.puzzle, stroke)
        self._workspace.notice.emit("" if stroke.is_click else active.refusal)  # a press may yet become a drag


class Typing(Gesture):
    """For a tool that takes text: a click opens a field on the cell."""

    def __init__(self, context: EditContext) -> None:
        super().__init__(context)
        self._open: tuple[TextTool[Any], Cell, str] | None = None  # with the text that it began with
        self._field = QLineEdit(self._canvas, alignment=Qt.AlignmentFlag.AlignCenter)
        self._field.hide()
        self._field.installEventFilter(self)
        self._canvas.view_changed.connect(self._place_field)
        self._workspace.entry_switched.connect(self.cancel)

    def help(self, cell: Cell | None) -> str:
        return tr("Enter confirms, and Esc cancels.") if self._open else tr(self._tools.tool.help)

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.IBeamCursor

    def press(self, cell: Cell, secondary: bool) -> None:
        self.settle()
        tool = cast(TextTool[Any], self._tools.tool)
        if not secondary and (text := tool.text_at(self._workspace.puzzle, cell)) is not None:
            self._open = tool, cell, text
            self._field.setAccessibleName(tr(tool.label))
            self._field.setText(text)
            self._field.selectAll()
            self._place_field()
            self._field.show()
            self._field.setFocus()
            self.changed.emit()

    def _place_field(self) -> None:
        if self._open:
            self._field.resize(150, self._field.sizeHint().height())
            layout = self._canvas.board
            (place,) = layout.label_places(cell_array([layout.clamped(self._open[1])])).tolist()
            centre = self._canvas.view.rect(*place).center().toPoint()
            self._field.move(centre - self._field.rect().center())

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in ENTER:
                self.settle()
            return event.key() in (*ENTER, Qt.Key.Key_Up, Qt.Key.Key_Down)  # or they would reach the board
        if event.type() == QEvent.Type.FocusOut and not QApplication.activePopupWidget():
            self.settle()
        return False

    def settle(self) -> None:
        opened, text = self._open, self._field.text()
        if self.cancel() and opened and text != opened[2]:
            tool, cell, _ = opened
            try:
                self._workspace.replace_puzzle(tr(tool.label), tool.with_text(self._workspace.puzzle, cell, text))
            except GridwrightError as error:
                self._workspace.notice.emit(str(error))

    def cancel(self) -> bool:
        was_open, self._open = self._open is not None, None
        if was_open:
            if self._field.hasFocus():
                self._canvas.setFocus()
            self._field.hide()
            self.changed.emit()
        return was_open
