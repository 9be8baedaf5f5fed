"""Clicks and keys become strokes, and strokes become edits."""

from dataclasses import replace

from PySide6.QtCore import Qt

from ....engine.core.grid import Cell
from ....engine.core.messages import tr, tr_later
from ....engine.core.puzzle import Puzzle
from ...board.canvas import Canvas
from ...board.keys import CURSOR_STEPS, ENTER, ERASE
from ...board.scene import Scene
from ...board.strokes import Edit, Stroke
from ...widgets.theme import colours
from ...workspace.tasks import Tasks
from ...workspace.timeline import Timeline
from ...workspace.workspace import Workspace
from ..mode import Mode
from ..watch.mode import WatchMode
from .commands import BoardCommands
from .editor import Editor
from .form import BoardForm
from .tool_box import ToolBox

_PREVIEW_FROM = 12  # pixels a cell


class EditMode(Mode):
    title = tr_later("Edit")

    def __init__(
        self, workspace: Workspace, canvas: Canvas, timeline: Timeline, watch: WatchMode, tasks: Tasks
    ) -> None:
        super().__init__(workspace, canvas)
        self._timeline, self._watch = timeline, watch
        self.editor = Editor(workspace)
        self.tools = ToolBox(workspace)
        self.commands = BoardCommands(self.editor, workspace, tasks)
        self.form = BoardForm(workspace, self.editor, self.commands, canvas)
        self.history, self.scene = workspace.document.history, timeline.scene
        self.tool_bar, self.controls = self.tools.bar, watch.controls
        self._stroke: tuple[Puzzle, Stroke] | None = None  # with the puzzle that it began on
        self._stroking = False
        self.editor.editing.connect(self.wanted)
        self.tools.chosen.connect(self._take_up_tool)
        canvas.resize_asked.connect(self.editor.resize)
        timeline.changed.connect(self._compose)
        workspace.settings.changed.connect(self._compose)
        workspace.document.changed.connect(self.release)

    @property
    def reveals_solution(self) -> bool:
        return self._workspace.settings.show_solution

    @property
    def caption(self) -> str | None:
        """It keeps its room while the lesson is made anew, or the board would jump under a stroke."""
        return self.scene.caption(0) if self._timeline.illustrated else None

    @property
    def help(self) -> str:
        return tr(self.tools.tool.help)

    def _compose(self) -> None:
        scene = self._timeline.scene
        self.scene = scene if self.reveals_solution else replace(scene, guided=False, reason=None)
        self.changed.emit()

    def enter(self) -> None:
        super().enter()
        self._canvas.resizable = True

    def leave(self) -> None:
        super().leave()
        self.release()
        self._canvas.resizable = False
        self._canvas.show_preview(None)

    def _take_up_tool(self) -> None:
        self.release()
        self.wanted.emit()
        self._canvas.setFocus()
        self.point()
        self.changed.emit()

    def point(self) -> None:
        canvas, puzzle, tool = self._canvas, self._workspace.puzzle, self.tools.tool
        canvas.show_preview(None)
        if canvas.pointer and not canvas.by_keyboard and not self._stroke and canvas.view.cell >= _PREVIEW_FROM:
            clicked = tool.apply(puzzle, Stroke([canvas.pointer])).puzzle
            if clicked != puzzle:
                canvas.show_preview(self._workspace.kind.painter(Scene(clicked), colours()), tool.reach)

    def press(self, cell: Cell, secondary: bool) -> None:
        self._stroke = (self._workspace.puzzle, Stroke([cell], secondary, self.tools.brush))
        self._apply_stroke()

    def drag(self, cell: Cell) -> None:
        if self._stroke:
            self._stroke[1].samples.append(cell)
            self._apply_stroke()

    def release(self) -> None:
        """Any change to the document but the stroke's own ends it too, such as an undo with the button still down."""
        if not self._stroking:
            self._stroke = None

    def _apply_stroke(self, cancelled: bool = False) -> None:
        if self._stroke is None:
            return
        (before, stroke), tool = self._stroke, self.tools.tool
        edit = Edit(before) if cancelled else tool.apply(before, stroke)
        self._stroking = True
        try:
            self.editor.change(tr("Erase") if stroke.erasing else tr(tool.label), lambda _: edit.puzzle, stroke)
        finally:
            self._stroking = False
        self._workspace.notice.emit(edit.refusal)

    def use_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        cursor = self._canvas.move_cursor
        if key in CURSOR_STEPS:
            if not modifiers & Qt.KeyboardModifier.ShiftModifier:
                self.release()
            elif not self._stroke:
                self.press(cursor(), False)
            self.drag(cursor(CURSOR_STEPS[key]))
        elif key in ENTER or key in ERASE:
            self.press(cursor(), key in ERASE)
            self.release()
        elif key == Qt.Key.Key_Escape and self._stroke:
            self._apply_stroke(cancelled=True)
            self.release()
        else:
            return self.use_list_key(key)
        return True

    def use_list_key(self, key: Qt.Key) -> bool:
        if key == Qt.Key.Key_Space:
            self._watch.take_over().toggle()
        return key == Qt.Key.Key_Space
