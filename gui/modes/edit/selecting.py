"""The tool that selects rectangles, and picks the selection up."""

from dataclasses import dataclass

from PySide6.QtCore import Qt

from ....engine.core.grid import Cell, Mask
from ....engine.core.messages import tr
from ...board.canvas import Canvas
from ...board.strokes import box
from .floating import Floating
from .gesture import Gesture
from .selection import Selection

_KEYS = Qt.KeyboardModifier


@dataclass(frozen=True)
class _Marquee:
    first: Cell
    before: Mask | None
    keeps: bool  # what was selected before
    adds: bool


class Selecting(Gesture):
    def __init__(self, canvas: Canvas, selection: Selection, floating: Floating) -> None:
        super().__init__(selection)
        self._canvas, self._selection, self._floating = canvas, selection, floating
        self._marquee: _Marquee | None = None
        self._has_moved = False

    @property
    def under_way(self) -> bool:
        return self._marquee is not None

    def help(self, cell: Cell | None) -> str:
        return tr("Drag to select. Shift adds, and Ctrl subtracts. Drag the selection to move it.")

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if cell in self._selection else Qt.CursorShape.CrossCursor

    def press(self, cell: Cell, secondary: bool) -> None:
        """The keyboard always adds or subtracts, since it drags with Shift."""
        if not secondary:
            held = self._canvas.modifiers
            subtracts = bool(held & (_KEYS.ControlModifier | _KEYS.AltModifier))
            keeps = subtracts or bool(held & _KEYS.ShiftModifier) or self._canvas.by_keyboard
            self._marquee, self._has_moved = _Marquee(cell, self._selection.area, keeps, not subtracts), False
            if keeps:
                self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if marquee := self._marquee:
            if not (marquee.keeps or self._has_moved) and marquee.first in self._selection:
                self._marquee = None
                self._floating.lift(marquee.first, held=True)
                self._floating.point(cell)
            else:
                self._has_moved = True
                base = marquee.before if marquee.keeps else None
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

    def forget(self) -> None:
        self._marquee = None
