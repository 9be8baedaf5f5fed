"""What the edit mode hands the pointer to: a tool that draws, the one that selects, or a floating part."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from ....engine.core.grid import Cell
from ....engine.core.puzzle import Puzzle


class Gesture(QObject):
    changed = Signal()

    @property
    def under_way(self) -> bool:
        """The button, or Shift, is down."""
        return False

    def help(self, cell: Cell | None) -> str:
        return ""

    def cursor(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def click_at(self, cell: Cell) -> Callable[[], Puzzle] | None:
        """Works out, on any thread, what a click would leave."""
        return None

    def point(self, cell: Cell) -> None: ...

    def press(self, cell: Cell, secondary: bool) -> None: ...

    def begin_drag(self, cell: Cell) -> None:
        """Shift and an arrow were pressed on this cell."""
        self.press(cell, False)

    def drag(self, cell: Cell) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> bool:
        """Take back what is under way, and say whether anything was."""
        return False
