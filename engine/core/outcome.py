"""What a solver returns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from .budget import Limit
from .grid import Cells, Grid

# Bulk solvers return one count a case, or one of these.
UNSOLVABLE = -1
UNDECIDED = -2


class Status(StrEnum):
    OPTIMAL = "optimal"
    UNSOLVABLE = "unsolvable"
    UNDECIDED = "undecided"


@dataclass(frozen=True, eq=False)
class Outcome:
    """`solution` has a row a move: the cell that the head enters, or the cell pressed.

    It is the best one found so far, if any, when the status is undecided. `lower_bound` is always proven.
    """

    status: Status
    solution: Cells | None = None
    lower_bound: int | None = None
    stopped_by: Limit | None = None

    @classmethod
    def optimal(cls, solution: Cells) -> Self:
        return cls(Status.OPTIMAL, solution, len(solution))

    @classmethod
    def unsolvable(cls) -> Self:
        return cls(Status.UNSOLVABLE)

    @classmethod
    def undecided(cls, lower_bound: int, best: Cells | None, stopped_by: Limit) -> Self:
        return cls(Status.UNDECIDED, best, lower_bound, stopped_by)

    @property
    def moves(self) -> int | None:
        return None if self.solution is None else len(self.solution)

    @property
    def count(self) -> int:
        """The outcome as a bulk solver gives it."""
        if self.status is Status.UNDECIDED:
            return UNDECIDED
        return UNSOLVABLE if self.solution is None else len(self.solution)


@dataclass(frozen=True)
class Reason:
    """Why a puzzle has no solution: a few words, a sentence or two, and the cells that they speak of."""

    title: str
    text: str
    cells: Grid
    partial: bool = False  # the budget ended before all the cells were found
