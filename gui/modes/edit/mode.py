"""The edit mode: its parts, and which of them gets the pointer and the keys."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QPainter

from ....engine.core.grid import Cell
from ....engine.core.messages import tr, tr_later
from ...board import guides
from ...board.canvas import Canvas
from ...board.guides import Line
from ...board.scene import Scene, View, cell_outline
from ...board.tools import TextTool
from ...widgets.actions import CURSOR_STEPS, ENTER, ERASE
from ...widgets.controls import divider, panel, vbox
from ...widgets.theme import colours, faded
from ...workspace.workspace import Workspace
from ..mode import Mode
from ..timeline import Timeline
from ..watch.mode import WatchMode
from .commands import BoardCommands, CellClipboard, SizeCommands
from .context import EditContext, Selection, ToolBox
from .gestures import Drawing, Gesture, Typing
from .overlay import Forecast, Overlay, OverlayPanel
from .panels import BoardForm, SelectionBar
from .selecting import Floating, Selecting


class EditMode(Mode):
    title = tr_later("Edit")
    presentable = False
    menu_requested = Signal(QPoint, object)  # with the axis, if it is for a ruler

    def __init__(self, workspace: Workspace, canvas: Canvas, timeline: Timeline, watch: WatchMode) -> None:
        super().__init__(workspace, canvas)
        self._timeline, self._watch = timeline, watch
        self.tools, self.selection = ToolBox(workspace), Selection(workspace)
        context = EditContext(workspace, canvas, self.tools, self.selection)
        self.floating = Floating(context)
        self._drawing, self._selecting = Drawing(context), Selecting(context, self.floating)
        self._typing = Typing(context)
        self.commands, self.lines = BoardCommands(context, self.floating), SizeCommands(context, self.floating)
        self.clipboard = CellClipboard(context, self.floating)
        self.forecast, self.overlay = Forecast(workspace), Overlay(workspace, canvas)
        self.form = BoardForm(context, self.commands)
        self.side_panel = panel(vbox(OverlayPanel(workspace, self.overlay), divider(), self.form, spacing=0))
        self.history, self.scene = workspace.document.history, timeline.scene
        self.tool_bar, self.controls = self.tools.bar, watch.controls
        self._selection_bar = SelectionBar(self.selection, self.floating, self.commands, self.clipboard)
        self.bars = (watch.controls, self._selection_bar)
        self.tools.symmetry_menu.addSeparator()
        self.tools.symmetry_menu.addAction(self.commands.make_symmetric)
        self.commands.select_all.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # the list has its own
        canvas.addAction(self.commands.select_all)
        workspace.editing.connect(self.enter_requested)
        workspace.document.settling.connect(self._settle)
        self.tools.chosen.connect(self._follow_tool)
        for signal in (self.history.indexChanged, self.history.undoTextChanged):
            signal.connect(self.history_changed)
        for source in (timeline, workspace.settings, self.selection, self.floating, self._drawing, self._typing):
            source.changed.connect(self._update_scene)

    @property
    def _active_gesture(self) -> Gesture:
        if self.floating.active:
            return self.floating
        if self.tools.selecting:
            return self._selecting
        return self._typing if isinstance(self.tools.tool, TextTool) else self._drawing

    @property
    def _pointer(self) -> Cell | None:
        """The cell under the pointer, if it is on the board. The canvas may still have an older, larger board."""
        cell, puzzle = self._canvas.pointer, self._workspace.puzzle
        return cell if cell and self.active and cell[0] < puzzle.rows and cell[1] < puzzle.cols else None

    @property
    def reveals_solution(self) -> bool:
        return self._workspace.settings.show_solution

    @property
    def help(self) -> str:
        return self._active_gesture.help(self._pointer)

    @property
    def undo_text(self) -> str | None:
        return self.floating.name if self.floating.is_unplaced else super().undo_text

    @property
    def redo_text(self) -> str | None:
        return None if self.floating.is_unplaced else super().redo_text

    def undo(self) -> None:
        """Cancel an unplaced part, or undo. A stamp keeps floating, so that a wrong copy can be undone and redone."""
        if self.floating.is_unplaced:
            self.floating.cancel()
            return
        if not self.floating.active:
            self._workspace.settle()
        super().undo()

    def redo(self) -> None:
        if not self.floating.active:
            self._workspace.settle()
        super().redo()

    def _settle(self) -> None:
        for gesture in (self._drawing, self._typing, self._selecting, self.floating):
            gesture.settle()

    def _update_scene(self) -> None:
        scene = self._timeline.scene
        if self.floating.preview:
            scene = Scene(self.floating.preview)
        elif not self.reveals_solution:
            scene = replace(scene, guided=False, reason=None)
        elif self._workspace.is_drawing and scene.reason:
            scene = replace(scene, reason=None)
        self.scene = scene
        has_part = self.floating.active or self.selection.area is not None
        self.controls = self._selection_bar if has_part else self._watch.controls
        self._ask_forecast()
        self.changed.emit()
        self._canvas.update()

    def _ask_forecast(self) -> None:
        cell, gesture = self._pointer, self._active_gesture
        self.forecast.ask(
            gesture.click_at(cell) if cell and (gesture is self.floating or not gesture.is_under_way) else None
        )

    def _set_enabled(self, enabled: bool) -> None:
        self._canvas.editable = enabled
        for part in (self.commands, self.lines, self.clipboard, self.overlay, self.tools):
            part.set_enabled(enabled)

    def enter(self) -> None:
        super().enter()
        self._set_enabled(True)

    def leave(self) -> None:
        super().leave()
        self.selection.clear()
        self._set_enabled(False)
        self._workspace.set_drawing(False)
        self.point()

    def _follow_tool(self) -> None:
        self._canvas.setFocus()
        self.point()
        self.changed.emit()

    def point(self) -> None:
        cell, gesture = self._pointer, self._active_gesture
        self._canvas.show_preview(None)
        if not gesture.is_under_way:
            self._canvas.show_cell_cursor(gesture.cursor(cell) if cell else Qt.CursorShape.ArrowCursor)
        if cell:
            gesture.point(cell)
        self._ask_forecast()

    def press(self, cell: Cell, secondary: bool) -> None:
        self._active_gesture.press(cell, secondary)

    def drag(self, cell: Cell) -> None:
        self._active_gesture.drag(cell)

    def release(self) -> None:
        self._active_gesture.release()
        self._ask_forecast()

    def open_menu(self, place: QPoint, line: Line | None) -> None:
        if not self._drawing.has_changed_the_board:
            self._drawing.cancel()
            if line:
                self.lines.select_for_menu(line)
            self.menu_requested.emit(place, line.axis if line else None)

    def paint_over(self, painter: QPainter, view: View) -> None:
        puzzle = self.scene.puzzle
        board = view.board_rect(puzzle.layout)
        guides.paint_mirrors(painter, board, self.tools.mirroring, colours())
        if self.floating.active:
            self.floating.paint(painter, view)
            return
        if cell := self._drawing.picked or (self._workspace.kind.has_more_rules(puzzle) and self._pointer):
            self._workspace.kind.paint_reach(painter, view, puzzle, cell, colours())
        if self._drawing.picked:
            square = view.cell_rect(puzzle.layout, self._drawing.picked)
            painter.fillPath(
                cell_outline(puzzle.layout.cell_shape, square, view.cell / 5), faded(colours().accent, 0.35)
            )
        self.overlay.paint(painter, view)
        if self.selection.outline:
            self.selection.outline.paint(painter, view)
        elif puzzle.missing() and self.tools.tool is self._workspace.kind.tool_to_start(puzzle):
            in_view = view.rect_of(view.window(puzzle.rows, puzzle.cols))
            guides.paint_prompt(painter, in_view, tr(self._workspace.kind.how_to_start), colours())

    def use_key(self, key: Qt.Key, modifiers: Qt.KeyboardModifier) -> bool:
        cursor, floating = self._canvas.move_cursor, self.floating
        if key in CURSOR_STEPS:
            if floating.active or not modifiers & Qt.KeyboardModifier.ShiftModifier:
                self.release()
            elif not self._active_gesture.is_under_way:
                self._active_gesture.begin_drag(cursor())
            self.drag(cursor(CURSOR_STEPS[key]))
        elif key == Qt.Key.Key_Escape:
            if not self._active_gesture.cancel():
                self.selection.clear()
        elif floating.active:
            return floating.use_key(key)
        elif key in ERASE and self.selection.area is not None:
            self.commands.clear.trigger()
        elif key in ENTER or key in ERASE:
            self.press(cursor(), key in ERASE)
            self.release()
        else:
            return self.use_list_key(key)
        return True

    def use_list_key(self, key: Qt.Key) -> bool:
        if key == Qt.Key.Key_Space:
            self._watch.enter_and_get_playback().toggle()
        return key == Qt.Key.Key_Space
