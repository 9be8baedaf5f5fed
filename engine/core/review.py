"""How someone's own moves fare on a puzzle."""

from bisect import bisect_left
from dataclasses import dataclass

from .budget import Budget
from .grid import Cell, Cells
from .messages import GridwrightError
from .outcome import Outcome
from .puzzle import Puzzle


@dataclass(frozen=True, eq=False)
class Review:
    moves: Cells  # as far as they are legal and needed
    spare: int = 0  # moves after the puzzle was solved
    fault: str = ""  # why the next move is illegal
    faulty_move: Cell | None = None
    rest: Outcome | None = None  # of the position after legal moves that do not solve it


def review(puzzle: Puzzle, moves: Cells, budget: Budget) -> Review:
    def fault_within(count: int) -> str:
        try:
            puzzle.after(moves[:count])
        except GridwrightError as error:
            return str(error)
        return ""

    legal = len(moves)
    if fault_within(legal):
        legal = bisect_left(range(legal), True, key=lambda last: bool(fault_within(last + 1)))
    if (needed := puzzle.ends_after(moves[:legal])) is not None:
        return Review(moves[:needed], spare=len(moves) - needed)
    if legal < len(moves):
        return Review(moves[:legal], 0, fault_within(legal + 1), (int(moves[legal, 0]), int(moves[legal, 1])))
    end = puzzle.after(moves)
    return Review(moves, rest=None if end.is_solved() else end.solve(budget))
