"""The gestures that select cells, and that carry a floating part: a paste, a stamp or the selection."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ....engine.core.grid import Cell, Mask, Symmetry, bounds
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing.clip import Clip
from ...board.scene import View
from ...board.tools import box
from ...widgets.actions import ENTER, ERASE
from .context import EditContext, Outline
from .gestures import Gesture

_KEYS = Qt.KeyboardModifier


@dataclass(frozen=True)
class _Part:
    clip: Clip
    corner: Cell
    source: tuple[Puzzle, Mask] | None = None  # where it was lifted from. A paste has none, and can be put down again
    grip: Cell = (0, 0)  # which of its cells is under the pointer


class Floating(Gesture):
    """A part that floats over the board until it is put down: a paste, a stamp, or the selection being moved."""

    def __init__(self, context: EditContext) -> None:
        super().__init__(context)
        self._part: _Part | None = None
        self._outline: Outline | None = None
        self.name = ""  # of the undo step that it will make
        self._pasted_on: Puzzle | None = None
        self._is_button_down = False
        self._last_drop: tuple[_Part, Puzzle, Mask | None] | None = None  # with the board and selection that it left
        self.preview: Puzzle | None = None
        self._workspace.entry_switched.connect(self.cancel)
        self._workspace.document.changed.connect(self._refresh)
        self._tools.chosen.connect(self._refresh)

    @property
    def active(self) -> bool:
        return self._part is not None

    @property
    def area(self) -> Mask | None:
        """The part's cells, within the rectangle around them."""
        return self._part.clip.area if self._part else None

    @property
    def is_unplaced(self) -> bool:
        """Whether it floats and no copy has been stamped, so that cancelling would lose it."""
        return self._part is not None and (bool(self._part.source) or self._workspace.puzzle == self._pasted_on)

    @property
    def is_under_way(self) -> bool:
        return self._is_button_down

    def help(self, cell: Cell | None) -> str:
        if self._part and self._part.source:
            return tr("Move it with the mouse or the arrows. Enter drops it, and Esc puts it back.")
        return tr("Click or press Space to stamp it, as often as you like. Enter drops it, and Esc puts it away.")

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor

    def click_at(self, cell: Cell) -> Callable[[], Puzzle] | None:
        preview = self.preview
        return None if preview is None else lambda: preview

    def paste(self, name: str, clip: Clip) -> None:
        """Float a clip over the selection, or else at the current cell."""
        if self._selection.area is None:
            corner = self._canvas.pointer or self._canvas.move_cursor()
        else:
            rows, cols = bounds(self._selection.area)
            corner = self._canvas.put_cursor((rows.start, cols.start))
        self._selection.clear()
        self._workspace.notice.emit("")  # "Copied…" would hide how to place it
        self.name, self._pasted_on = name, self._workspace.puzzle
        self._show(_Part(clip, corner))
        self._canvas.setFocus()

    def _lifted(self, area: Mask) -> _Part:
        """The area as a part. One that was just dropped is lifted again without harm to what it covered."""
        puzzle = self._workspace.puzzle
        if self._last_drop and self._last_drop[1] == puzzle and self._last_drop[2] is area:
            return self._last_drop[0]
        rows, cols = bounds(area)
        return _Part(Clip.of(puzzle, area), (rows.start, cols.start), (puzzle, area))

    def lift(self, cell: Cell | None = None, held: bool = False) -> None:
        """Pick up the selection, by this cell or else by its corner."""
        if self._selection.area is not None and not self.active:
            part = self._lifted(self._selection.area)
            row, col = cell or self._canvas.put_cursor(part.corner)
            self.name, self._is_button_down = tr("Move the Selection"), held
            self._show(replace(part, grip=(row - part.corner[0], col - part.corner[1])))
            self._canvas.setFocus()

    def transform(self, name: str, symmetry: Symmetry) -> None:
        """Rotate or mirror the floating part, or else the selection where it lies."""
        if self._part:
            self._show(replace(self._part, clip=self._part.clip.transformed(symmetry)))
            return
        part, puzzle = self._lifted(self._selection.area_or_all()), self._workspace.puzzle
        clip = part.clip.transformed(symmetry)
        sides = list(zip(part.corner, part.clip.area.shape, clip.area.shape, (puzzle.rows, puzzle.cols), strict=True))
        if any(new > room for _, _, new, room in sides):
            self._workspace.notice.emit(tr("The rotated selection would not fit on the board."))
            return
        row, col = (min(max(start + int((old - new) / 2), 0), room - new) for start, old, new, room in sides)
        self.name = name
        self._show(replace(part, clip=clip, corner=(row, col)))
        self.drop()

    def invert(self) -> None:
        if self._part:
            self._show(replace(self._part, clip=self._part.clip.inverted(self._workspace.puzzle)))

    def _placed(self, part: _Part) -> Puzzle:
        if part.source:
            return part.clip.moved(*part.source, part.corner)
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
        self._part = part
        self.changed.emit()

    def point(self, cell: Cell) -> None:
        if part := self._part:
            corner = (cell[0] - part.grip[0], cell[1] - part.grip[1])
            if corner != part.corner:
                self._show(replace(part, corner=corner))

    def _refresh(self) -> None:
        if self._part:
            self._show(self._part)

    def press(self, cell: Cell, secondary: bool) -> None:
        self._is_button_down = not secondary

    def release(self) -> None:
        if self._is_button_down:
            self._is_button_down = False
            self.stamp()

    def use_key(self, key: Qt.Key) -> bool:
        if key in ENTER:
            self.drop()
        elif key == Qt.Key.Key_Space:
            self.stamp()
        elif key in ERASE:
            self.cancel()
        else:
            return False
        return True

    def settle(self) -> None:
        """Once a copy has been stamped, what still floats is only a preview of the next one."""
        if self.is_unplaced:
            self.drop()
        self.cancel()

    def stamp(self) -> None:
        if self._part and self._part.source:
            self.drop()
        elif preview := self.preview:
            self._workspace.replace_puzzle(self.name, preview)

    def drop(self) -> None:
        part, preview = self._part, self.preview
        if part and preview:
            self.cancel()
            self._workspace.replace_puzzle(self.name, preview)
            if part.source:
                self._selection.select(part.clip.area_on(preview, part.corner))
                self._last_drop = (part, preview, self._selection.area)

    def cancel(self) -> bool:
        was_active = self.active
        self._part, self.preview, self._is_button_down = None, None, False
        if was_active:
            self.changed.emit()
        return was_active

    def paint(self, painter: QPainter, view: View) -> None:
        if self._part and self._outline:
            self._outline.paint(painter, view, self._part.corner, tint=0.12)


@dataclass(frozen=True)
class _Marquee:
    first: Cell
    before: Mask | None
    keeps_selection: bool
    adds: bool


class Selecting(Gesture):
    """Dragging selects a rectangle, or picks the selection up."""

    def __init__(self, context: EditContext, floating: Floating) -> None:
        super().__init__(context)
        self._floating = floating
        self._marquee: _Marquee | None = None
        self._has_moved = False

    @property
    def is_under_way(self) -> bool:
        return self._marquee is not None

    def help(self, cell: Cell | None) -> str:
        if self._canvas.by_keyboard:
            return tr("Shift with the arrows selects, and with Alt too it subtracts. M moves the selection.")
        return tr("Drag to select. Shift adds, and Ctrl subtracts. Drag the selection to move it.")

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if cell in self._selection else Qt.CursorShape.CrossCursor

    def press(self, cell: Cell, secondary: bool) -> None:
        """Start a rectangle. By keyboard it always adds or subtracts, since the keyboard drags with Shift."""
        if not secondary:
            held = self._canvas.modifiers
            subtracts = bool(held & (_KEYS.ControlModifier | _KEYS.AltModifier))
            keeps_selection = subtracts or bool(held & _KEYS.ShiftModifier) or self._canvas.by_keyboard
            self._marquee, self._has_moved = _Marquee(cell, self._selection.area, keeps_selection, not subtracts), False
            if keeps_selection:
                self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if marquee := self._marquee:
            if not (marquee.keeps_selection or self._has_moved) and marquee.first in self._selection:
                self._marquee = None
                self._floating.lift(marquee.first, held=True)
                self._floating.point(cell)
            else:
                self._has_moved = True
                base = marquee.before if marquee.keeps_selection else None
                self._selection.select_box(box(marquee.first, cell), base, marquee.adds)

    def release(self) -> None:
        if self._marquee and not self._has_moved:
            self._selection.clear()
        self._marquee = None

    def cancel(self) -> bool:
        marquee, self._marquee = self._marquee, None
        if marquee:
            self._selection.select(marquee.before)
        return marquee is not None

    def settle(self) -> None:
        self._marquee = None
