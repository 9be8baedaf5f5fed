"""A part that floats over the board until it is put down: a paste, a stamp, or the selection on its way."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ....engine.core.grid import Cell, Mask, Symmetry, bounds
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing.clip import Clip
from ...board.canvas import Canvas
from ...board.keys import ENTER, ERASE
from ...board.scene import View
from ...workspace.workspace import Workspace
from .editor import Editor
from .gesture import Gesture
from .selection import Outline, Selection
from .tool_box import ToolBox


@dataclass(frozen=True)
class _Part:
    clip: Clip
    corner: Cell
    ground: tuple[Puzzle, Mask] | None = None  # where it was lifted from. A paste has none, and can be put down again
    grip: Cell = (0, 0)  # which of its cells is under the pointer


class Floating(Gesture):
    def __init__(
        self, workspace: Workspace, canvas: Canvas, editor: Editor, tools: ToolBox, selection: Selection
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._canvas, self._editor = workspace, canvas, editor
        self._tools, self._selection = tools, selection
        self._part: _Part | None = None
        self._outline: Outline | None = None
        self._name, self._mirroring = "", tools.mirroring
        self._held = False
        self._dropped: tuple[_Part, Puzzle, Mask | None] | None = None  # with the board and selection that it left
        self.preview: Puzzle | None = None
        workspace.turned.connect(self.cancel)
        workspace.document.changed.connect(self._follow_document)

    @property
    def active(self) -> bool:
        return self._part is not None

    @property
    def under_way(self) -> bool:
        return self._held

    def help(self, cell: Cell | None) -> str:
        if self._part and self._part.ground:
            return tr("Move it with the mouse or the arrows. Enter drops it, and Esc puts it back.")
        return tr("Click or press Space to stamp it, as often as you like. Enter drops it, and Esc puts it away.")

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor

    def click_at(self, cell: Cell) -> Callable[[], Puzzle] | None:
        preview = self.preview
        return None if preview is None else lambda: preview

    def paste(self, name: str, clip: Clip) -> None:
        """On the selection, or else at the pointer or the first cell in view."""
        self.cancel()
        puzzle, area, corner = self._workspace.puzzle, self._selection.area, self._canvas.pointer
        if corner is None or area is not None:
            rows, cols = self._canvas.view.window(puzzle.rows, puzzle.cols) if area is None else bounds(area)
            corner = self._canvas.put_cursor((rows.start, cols.start))
        self._selection.clear()
        self._name = name
        self._show(_Part(clip, corner))
        self._canvas.setFocus()

    def _lifted(self, area: Mask) -> _Part:
        """A part that was just dropped is lifted off again without harm to what it covered."""
        puzzle = self._workspace.puzzle
        if self._dropped and self._dropped[1] == puzzle and self._dropped[2] is area:
            return self._dropped[0]
        rows, cols = bounds(area)
        return _Part(Clip.of(puzzle, area), (rows.start, cols.start), (puzzle, area))

    def lift(self, cell: Cell | None = None, held: bool = False) -> None:
        """The selection, by this cell or else by its corner."""
        if self._selection.area is not None and not self.active:
            part = self._lifted(self._selection.area)
            row, col = cell or self._canvas.put_cursor(part.corner)
            self._name, self._held = tr("Move"), held
            self._show(replace(part, grip=(row - part.corner[0], col - part.corner[1])))
            self._canvas.setFocus()

    def transform(self, name: str, symmetry: Symmetry) -> None:
        """What floats, or else the selection where it lies."""
        if self._part:
            self._show(replace(self._part, clip=self._part.clip.transformed(symmetry)))
            return
        part, puzzle = self._lifted(self._selection.area_or_all()), self._workspace.puzzle
        clip = part.clip.transformed(symmetry)
        sides = list(zip(part.corner, part.clip.area.shape, clip.area.shape, (puzzle.rows, puzzle.cols), strict=True))
        if any(new > room for _, _, new, room in sides):
            self._workspace.notice.emit(tr("Turned, the selection would not fit on the board."))
            return
        row, col = (min(max(start + int((old - new) / 2), 0), room - new) for start, old, new, room in sides)
        self._name = name
        self._show(replace(part, clip=clip, corner=(row, col)))
        self.drop()

    def invert(self) -> None:
        if self._part:
            self._show(replace(self._part, clip=self._part.clip.inverted(self._workspace.puzzle)))

    def _placed(self, part: _Part) -> Puzzle:
        if part.ground:
            return part.clip.moved(*part.ground, part.corner)
        puzzle, mirroring = self._workspace.puzzle, self._tools.mirroring
        try:
            return part.clip.with_pieces_missing_from(puzzle).placed(puzzle, part.corner, mirroring)
        except GridwrightError:
            return replace(part.clip, pieces={}).placed(puzzle, part.corner, mirroring)

    def _show(self, part: _Part) -> None:
        try:
            self.preview = self._placed(part)
        except GridwrightError as error:
            self._workspace.notice.emit(str(error))
            return
        if self._part is None or self._part.clip is not part.clip:
            self._outline = Outline(part.clip.area)
        self._part, self._mirroring = part, self._tools.mirroring
        self.changed.emit()

    def point(self, cell: Cell) -> None:
        if part := self._part:
            corner = (cell[0] - part.grip[0], cell[1] - part.grip[1])
            if corner != part.corner:
                self._show(replace(part, corner=corner))

    def _follow_document(self) -> None:
        if self._part and self._part.ground:
            self.cancel()
        elif self._part:
            self._show(self._part)

    def press(self, cell: Cell, secondary: bool) -> None:
        self._held = not secondary

    def release(self) -> None:
        if self._held:
            self._held = False
            self.stamp()

    def use_key(self, key: Qt.Key) -> bool:
        use = (
            self.drop
            if key in ENTER
            else self.stamp
            if key == Qt.Key.Key_Space
            else self.cancel
            if key in ERASE
            else None
        )
        if use:
            use()
        return use is not None

    def take_up_tool(self) -> None:
        """A change of symmetry shows in what floats. Any other choice puts it away."""
        if self._part and self._mirroring is not self._tools.mirroring:
            self._show(self._part)
        else:
            self.cancel()

    def stamp(self) -> None:
        if self._part and self._part.ground:
            self.drop()
        elif preview := self.preview:
            self._editor.change(self._name, lambda _: preview)

    def drop(self) -> None:
        part, preview = self._part, self.preview
        if part and preview:
            self.cancel()
            self._editor.change(self._name, lambda _: preview)
            if part.ground:
                self._selection.select(part.clip.area_on(preview, part.corner))
                self._dropped = (part, preview, self._selection.area)

    def cancel(self) -> bool:
        was_active = self.active
        self._part, self.preview, self._held = None, None, False
        if was_active:
            self.changed.emit()
        return was_active

    def paint(self, painter: QPainter, view: View) -> None:
        if self._part and self._outline:
            self._outline.paint(painter, view, self._part.corner, tint=0.12)
