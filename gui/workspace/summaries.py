"""Answers for the rows of the list."""

from collections import deque
from dataclasses import dataclass

from cachetools import LRUCache
from PySide6.QtCore import QObject, Signal

from ...engine.core.budget import Budget
from ...engine.core.outcome import Outcome, Status
from ...engine.core.puzzle import Puzzle
from .answers import Solver
from .jobs import Worker

_LIST_SECONDS = 1
_MOST_CELLS = 400_000_000  # the keys keep their boards alive
_LEAST_WEIGHT = 400_000


@dataclass(frozen=True)
class Summary:
    """As much of an answer as a row of the list shows. No status means that there can be none."""

    status: Status | None
    moves: int | None
    weight: int  # in the cache

    @classmethod
    def of(cls, puzzle: Puzzle, outcome: Outcome | None) -> "Summary":
        weight = max(puzzle.rows * puzzle.cols, _LEAST_WEIGHT)
        return cls(outcome and outcome.status, outcome and outcome.moves, weight)


class Summaries(QObject):
    """Answers for the rows in view, found briefly while the main solver rests."""

    changed = Signal()

    def __init__(self, main: Solver, parent: QObject) -> None:
        super().__init__(parent)
        self._main = main
        self._worker = Worker(self)
        self._known: LRUCache[Puzzle, Summary] = LRUCache(_MOST_CELLS, lambda summary: summary.weight)
        self._wanted: deque[Puzzle] = deque(maxlen=32)
        self._busy = False
        main.changed.connect(self._learn_from_main)

    def of(self, puzzle: Puzzle) -> Summary | None:
        """None while it is being found."""
        main = self._main.answer
        if main and main.puzzle == puzzle:
            return None if main.pending else Summary.of(puzzle, main.outcome)
        if puzzle not in self._known and puzzle not in self._wanted:
            self._wanted.append(puzzle)
            self._solve_next()
        return self._known.get(puzzle)

    def _learn_from_main(self) -> None:
        if (main := self._main.answer) and not main.pending:
            self._known[main.puzzle] = Summary.of(main.puzzle, main.outcome)
            self._solve_next()
        self.changed.emit()

    def _solve_next(self) -> None:
        main = self._main.answer
        if self._busy or not self._wanted or main is None or main.pending:
            return
        self._busy = True
        puzzle = self._wanted[0]
        self._worker.submit(
            lambda job: puzzle.solve(job.budget),
            lambda outcome: self._finish(puzzle, outcome),
            lambda _error: self._finish(puzzle, None),
            Budget(_LIST_SECONDS, 256 << 20),
        )

    def _finish(self, puzzle: Puzzle, outcome: Outcome | None) -> None:
        self._busy = False
        if puzzle not in self._known:
            self._known[puzzle] = Summary.of(puzzle, outcome)
        if puzzle in self._wanted:
            self._wanted.remove(puzzle)
        self._solve_next()
        self.changed.emit()
