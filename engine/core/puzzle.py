"""What every kind of puzzle offers. Code outside a kind's own folder uses nothing more."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self

from numpy.typing import NDArray

from .budget import Budget
from .effects import Effects
from .grid import HOLE_CODE, Cell, Cells, Codes, Grid, Symmetry
from .messages import GridwrightError
from .outcome import Outcome, Reason

Pieces = dict[str, tuple[Cell, ...]]  # what stands on a board, each as a path of cells; empty if it is not drawn
Move = Callable[[NDArray[Any]], NDArray[Any]]  # does to any values of cells what an edit did; new cells get 0


class Puzzle(ABC):
    """An immutable, validated board with its rules. What cannot be done raises `GridwrightError`, saying why.

    Making a puzzle never loads numba; solving one does.
    """

    kind: ClassVar[str]

    @property
    @abstractmethod
    def rows(self) -> int: ...

    @property
    @abstractmethod
    def cols(self) -> int: ...

    def missing(self) -> str | None:
        """What must still be drawn before the puzzle can be solved."""
        return None

    def refusal(self) -> str | None:
        """Why it cannot be solved at all, if so."""
        return self.missing()

    @abstractmethod
    def is_solved(self) -> bool: ...

    @abstractmethod
    def after(self, moves: Iterable[Cell] | Cells) -> Self:
        """The position after these moves. This is the one plain statement of the rules."""

    def apply(self, move: Cell) -> Self:
        return self.after([move])

    def ends_after(self, moves: Cells) -> int | None:
        """How many of these legal moves end the game at once, where reaching the goal does."""
        return None

    def solve(self, budget: Budget | None = None) -> Outcome:
        if missing := self.missing():
            raise GridwrightError(missing)
        return self._solve(budget or Budget())

    @abstractmethod
    def _solve(self, budget: Budget) -> Outcome: ...

    @abstractmethod
    def explain(self, budget: Budget) -> Reason | None:
        """Why this unsolvable puzzle is so; None if the budget ends before there is anything to show."""

    @abstractmethod
    def spell_solution(self, solution: Cells) -> Any:
        """The solution as a JSON value."""

    @abstractmethod
    def resized(self, rows: int, cols: int) -> Self: ...

    @abstractmethod
    def transformed(self, symmetry: Symmetry) -> Self: ...

    @abstractmethod
    def codes(self) -> Codes:
        """A fresh array of what is in each cell. Pieces that stand on the board are not part of it."""

    def pieces(self) -> Pieces:
        return {}

    @abstractmethod
    def rebuilt(self, codes: Codes, pieces: Pieces) -> Self:
        """A board of any size under the same rules. The cells under its pieces are left free."""

    def relaid(self, codes: Codes, pieces: Pieces, move: Move) -> Self:
        """Like `rebuilt`, where cells have changed places, so that rules which name cells can go along."""
        return self.rebuilt(codes, pieces)

    def inverse(self, codes: Codes) -> Codes:
        return codes ^ (codes != HOLE_CODE)

    def with_codes(self, codes: Codes) -> Self:
        return self.rebuilt(codes, self.pieces())

    @abstractmethod
    def effects(self, outcome: Outcome, budget: Budget) -> Effects | None:
        """`outcome` is this puzzle's, and proven. None if the budget ends first."""

    @classmethod
    @abstractmethod
    def of_marks(cls, marks: Grid, states: int = 2) -> Self:
        """A board under the usual rules, with a stone or a light on each marked cell. Lights may have more states."""

    @abstractmethod
    def cleared(self) -> Self: ...

    @abstractmethod
    def inverted(self) -> Self: ...

    @abstractmethod
    def randomly_filled(self, seed: int) -> Self: ...

    @abstractmethod
    def to_json(self) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def from_json(cls, fields: dict[str, Any]) -> Self: ...
