"""Playing a puzzle by hand. The puzzle itself never changes."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ....engine.core.grid import Cell
from ....engine.core.messages import tr
from ....engine.core.outcome import Status
from ....engine.core.puzzle import Puzzle
from ...workspace.answers import Solver
from ...workspace.settings import Settings


class _Move(QUndoCommand):
    def __init__(self, attempt: "Attempt", before: Puzzle, move: Cell) -> None:
        super().__init__(tr("Move"))
        self._attempt, self._before, self._move = attempt, before, move
        self._after = before.apply(move)

    def redo(self) -> None:
        self._attempt.arrive(self._after, self._attempt.moves + 1, (self._before, self._move))

    def undo(self) -> None:
        self._attempt.arrive(self._before, self._attempt.moves - 1, None)


class Attempt(QObject):
    moved = Signal()
    changed = Signal()  # anything, the advice included

    def __init__(self, puzzle: Puzzle, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.start = self.position = puzzle
        self.moves = 0
        self.last_move: tuple[Puzzle, Cell] | None = None  # and the position that it was made in
        self._hint_wanted = False
        self._adviser = Solver(settings, self, with_details=False)
        self._adviser.changed.connect(self.changed)

    def begin(self, puzzle: Puzzle) -> None:
        """Start on this puzzle, or go on with it if it is the one being played."""
        if puzzle == self.start:
            self.arrive(self.position, self.moves, None)
        else:
            self.take_up(puzzle, puzzle, 0)

    def take_up(self, start: Puzzle, position: Puzzle, moves: int) -> None:
        self.history.clear()
        self.start = start
        self.arrive(position, moves, None)

    def pause(self) -> None:
        self._adviser.drop()

    def restart(self) -> None:
        """From where the player took over; and if they are there, from the very start."""
        if self.history.index():
            self.history.setIndex(0)
        else:
            self.take_up(self.start, self.start, 0)

    def arrive(self, position: Puzzle, moves: int, last_move: tuple[Puzzle, Cell] | None) -> None:
        self.position, self.moves, self.last_move = position, moves, last_move
        self._hint_wanted = False
        self._adviser.drop()
        self.moved.emit()
        self._adviser.solve(position)

    @property
    def finished(self) -> bool:
        return self.position.is_solved()

    @property
    def lost(self) -> bool:
        return self._adviser.answer is not None and self._adviser.answer.status is Status.UNSOLVABLE

    @property
    def thinking(self) -> bool:
        return self._hint_wanted and self._adviser.answer is not None and self._adviser.answer.pending

    @property
    def stumped(self) -> bool:
        """A hint was asked for, and the search found none."""
        return self._hint_wanted and not self.thinking and self.hint is None

    @property
    def hint(self) -> Cell | None:
        outcome = self._adviser.answer and self._adviser.answer.outcome
        if not self._hint_wanted or not outcome or outcome.solution is None or not outcome.moves:
            return None
        row, col = outcome.solution[0].tolist()
        return row, col

    def ask_for_hint(self) -> None:
        """Show the next move, or make it if it is shown already."""
        if hint := self.hint:
            self.move(hint)
        elif not self.finished:
            self._hint_wanted = True
            self.changed.emit()

    def move(self, cell: Cell) -> None:
        """Raises GridwrightError if the rules forbid it."""
        if not self.finished:
            self.history.push(_Move(self, self.position, cell))
