"""Joins the canvas to the workbench: scenes go to the screen, and clicks and keys become edits, moves or playback."""

from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from ..engine.core.grid import Cell
from ..engine.core.messages import spell_cell, tr
from ..engine.core.puzzle import Puzzle
from .board.canvas import ARROWS, Canvas
from .board.scene import Scene
from .board.strokes import Edit, Shape, Stroke, Tool
from .kinds import kind_of
from .model.workbench import Mode, Workbench
from .style.theme import colours

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ERASE = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_LEAPS = {Qt.Key.Key_PageUp: (-1, 0), Qt.Key.Key_PageDown: (1, 0), Qt.Key.Key_Home: (0, -1), Qt.Key.Key_End: (0, 1)}
_PREVIEW_FROM = 12  # pixels a cell


class Controller(QObject):
    changed = Signal()  # the tool or the shape

    def __init__(self, canvas: Canvas, bench: Workbench) -> None:
        super().__init__(canvas)
        self._canvas, self._bench = canvas, bench
        self.shape = Shape.FREEHAND
        self._tools: dict[str, Tool[Any]] = {}
        self._stroke: tuple[Puzzle, Stroke] | None = None  # with the puzzle that it began on
        self._stroking = False
        self._shown: object = None
        canvas.pressed.connect(self._press)
        canvas.dragged.connect(self._drag)
        canvas.released.connect(self._end_stroke)
        canvas.resize_asked.connect(self.resize_board)
        canvas.pointed.connect(self._preview)
        canvas.key_pressed.connect(self._press_key)
        bench.changed.connect(self.refresh)
        bench.playback.moved.connect(self._show_step)
        bench.document.changed.connect(self._end_stroke)
        self.refresh()

    @property
    def tool(self) -> Tool[Any]:
        return self._tools.get(self._bench.kind.id, self._bench.kind.tools[0])

    def choose_tool(self, tool: Tool[Any]) -> None:
        self._tools[self._bench.kind.id] = tool
        self._begin_editing()

    def choose_shape(self, shape: Shape) -> None:
        self.shape = shape
        self._begin_editing()

    def _begin_editing(self) -> None:
        self._end_stroke()
        self._bench.set_mode(Mode.EDIT)
        self.focus_board()
        self._preview()
        self.changed.emit()

    def focus_board(self) -> None:
        self._canvas.setFocus()

    def resize_board(self, rows: int, cols: int) -> None:
        self._bench.edit(tr("Resize"), lambda: self._bench.puzzle.resized(rows, cols))

    def refresh(self) -> None:
        bench, canvas = self._bench, self._canvas
        canvas.resizable = bench.mode is Mode.EDIT
        canvas.shows_pointer = bench.mode is not Mode.WATCH
        if bench.mode is not Mode.EDIT:
            self._end_stroke()
            canvas.show_preview(None)
        if self._shown != (shown := (bench.scene, colours())):
            self._shown = shown
            puzzle = bench.scene.puzzle
            canvas.show_board(kind_of(puzzle).painter(bench.scene, colours()), puzzle.rows, puzzle.cols)
        self._show_step()

    def _show_step(self) -> None:
        self._canvas.show_step(self._bench.playback.step)

    def _preview(self) -> None:
        bench, canvas = self._bench, self._canvas
        cell = canvas.pointer
        canvas.setAccessibleDescription(spell_cell(cell) if cell else "")
        canvas.show_preview(None)
        hovering = cell and not canvas.by_keyboard and not self._stroke and canvas.view.cell >= _PREVIEW_FROM
        if cell and hovering and bench.mode is Mode.EDIT:
            clicked = self.tool.apply(bench.puzzle, Stroke([cell])).puzzle
            if clicked != bench.puzzle:
                canvas.show_preview(bench.kind.painter(Scene(clicked), colours()), self.tool.reach)

    def _press(self, cell: Cell, secondary: bool) -> None:
        match self._bench.mode:
            case Mode.EDIT:
                self._stroke = (self._bench.puzzle, Stroke([cell], secondary, self.shape))
                self._apply_stroke()
            case Mode.PLAY if not secondary:
                self._bench.play_move(cell)
            case Mode.WATCH:
                self._bench.set_mode(Mode.EDIT)

    def _drag(self, cell: Cell) -> None:
        if self._stroke:
            self._stroke[1].samples.append(cell)
            self._apply_stroke()

    def _apply_stroke(self, cancelled: bool = False) -> None:
        if self._stroke is None:
            return
        before, stroke = self._stroke
        edit = Edit(before) if cancelled else self.tool.apply(before, stroke)
        self._stroking = True
        try:
            self._bench.edit(tr("Erase") if stroke.erasing else tr(self.tool.label), lambda: edit.puzzle, stroke)
        finally:
            self._stroking = False
        self._bench.told.emit(edit.refusal)

    def _end_stroke(self) -> None:
        """Any change to the document but the stroke's own ends it, such as an undo with the button still down."""
        if not self._stroking:
            self._stroke = None

    def _press_key(self, event: QKeyEvent) -> None:
        handlers = {Mode.EDIT: self._edit_by_key, Mode.PLAY: self._play_by_key, Mode.WATCH: self._watch_by_key}
        event.setAccepted(handlers[self._bench.mode](Qt.Key(event.key()), event.modifiers()))

    def _move_cursor(self, key: Qt.Key) -> Cell | None:
        if key in ARROWS:
            return self._canvas.move_cursor(ARROWS[key])
        return self._canvas.move_cursor(_LEAPS[key], 10) if key in _LEAPS else None

    def _cursor(self) -> Cell:
        return self._canvas.move_cursor((0, 0))

    def _edit_by_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        if key in ARROWS or key in _LEAPS:
            if not modifiers & Qt.KeyboardModifier.ShiftModifier:
                self._end_stroke()
            elif not self._stroke:
                self._press(self._cursor(), False)
            self._drag(self._move_cursor(key) or self._cursor())
        elif key in _ENTER or key in _ERASE:
            self._press(self._cursor(), key in _ERASE)
            self._end_stroke()
        elif key == Qt.Key.Key_Escape and self._stroke:
            self._apply_stroke(cancelled=True)
            self._end_stroke()
        elif key == Qt.Key.Key_Space:
            self._bench.watch().toggle()
        else:
            return False
        return True

    def _play_by_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        bench = self._bench
        if key in ARROWS and (move := bench.kind.steer(bench.attempt.position, ARROWS[key])):
            bench.play_move(move)
        elif key in _ENTER or key == Qt.Key.Key_Space:
            bench.play_move(self._cursor())
        elif key in _ERASE:
            bench.attempt.history.undo()
        elif key == Qt.Key.Key_Escape:
            bench.set_mode(Mode.EDIT)
        else:
            return self._move_cursor(key) is not None
        return True

    def _watch_by_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        playback = self._bench.playback
        if key == Qt.Key.Key_Space:
            playback.toggle()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            playback.step_by(ARROWS[key][1])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            playback.seek(0 if key == Qt.Key.Key_Home else playback.length)
        elif key == Qt.Key.Key_Escape or key in _ENTER:
            self._bench.set_mode(Mode.EDIT)
        else:
            return False
        return True
