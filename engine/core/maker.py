"""What every kind of puzzle can make. The generator and the checker use nothing more."""

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import ClassVar

import numpy as np

from .budget import Budget
from .grid import Mask
from .limits import Limits
from .messages import GridwrightError, tr, tr_later
from .outcome import Outcome
from .puzzle import Entry, Puzzle

OnBetter = Callable[[Puzzle, int], None]  # a harder board, and its proven optimum
Complexity = tuple[int, ...]  # the count of cells first; less is simpler

_USUAL_SIDE = 20
_SETTERS_SIDE = 200


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        return tr({"easy": tr_later("Easy"), "medium": tr_later("Medium"), "hard": tr_later("Hard")}[self.value])


@dataclass(frozen=True)
class Aim:
    """What a search for a harder board is held to."""

    moves: int = sys.maxsize  # it ends with a board that needs this many
    keeps_pieces: bool = False


HARDEST = Aim()


class Maker(ABC):
    """Makes puzzles of one kind, all within `limits`. The same random state gives the same puzzles."""

    limits_type: ClassVar[type[Limits]]
    keep_label: ClassVar[str] = ""  # of the offer to leave the pieces where they are; none if empty

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        side = _SETTERS_SIDE if limits.set_by_setter else _USUAL_SIDE
        self.rows, self.cols = usual(limits.rows, side), usual(limits.cols, side)

    def fits(self, puzzle: Puzzle) -> bool:
        return not self.limits.misfits(puzzle)

    def fitting(self, named: Iterable[tuple[str, Puzzle | None]]) -> Iterator[Entry]:
        """The named puzzles that are within the limits, as entries."""
        return (Entry(puzzle, name) for name, puzzle in named if puzzle and self.fits(puzzle))

    def sizes(self) -> list[tuple[int, int]]:
        """The rows and columns that boards may have, smallest first."""
        return sorted(((rows, cols) for rows in self.rows for cols in self.cols), key=lambda s: s[0] * s[1])

    def random_sides(self, rng: Random) -> tuple[int, int]:
        """A random size. Small boards and the largest come often, since most faults show at one end or the other."""
        kind = rng.random()
        if kind < 0.2:
            return self.rows[-1], self.cols[-1]
        most = 6 if kind < 0.65 else None
        return rng.choice(self.rows[:most]), rng.choice(self.cols[:most])

    def like(self, puzzle: Puzzle) -> "Maker":
        """A maker of levels under this puzzle's rules."""
        return self

    def with_length(self, length: int) -> "Maker":
        """A maker of only the puzzles whose moving piece has this length."""
        raise GridwrightError(tr("These puzzles have no length to set."))

    @abstractmethod
    def traps(self) -> Iterator[Entry]:
        """Cases that published solutions get wrong, named by what they test."""

    @abstractmethod
    def edge_cases(self, rng: Random, budget: Budget) -> Iterator[Entry]:
        """Cases at the edges of the limits and the rules, named by their edge."""

    @abstractmethod
    def heaviest(self, rng: Random) -> Iterator[Entry]:
        """A few cases that cost a plain solution the most time and memory, the worst first."""

    @abstractmethod
    def random_case(self, rng: Random) -> Puzzle: ...

    @abstractmethod
    def complexity(self, puzzle: Puzzle) -> Complexity: ...

    @abstractmethod
    def tiny(self) -> Iterator[Puzzle]:
        """The smallest boards, in order of size."""

    def simpler(self, puzzle: Puzzle, rng: Random, random_tries: int) -> Iterator[Puzzle]:
        """Simpler boards like this one: the biggest cuts first, then about `random_tries` random ones."""
        most = self.complexity(puzzle)
        return (cut for cut in self._cuts(puzzle, rng, random_tries) if self.complexity(cut) < most and self.fits(cut))

    @abstractmethod
    def _cuts(self, puzzle: Puzzle, rng: Random, random_tries: int) -> Iterator[Puzzle]:
        """Finitely many candidates for `simpler`, which need be neither smaller nor within the limits."""

    @abstractmethod
    def playable(self, difficulty: Difficulty, rng: Random, budget: Budget) -> tuple[Puzzle, int] | None:
        """An unsolved board of the largest size with its proven optimum; None if the budget ends first."""

    @abstractmethod
    def scrambled(self, puzzle: Puzzle, rng: Random, budget: Budget) -> Puzzle:
        """A random solvable board of the same size and rules."""

    @abstractmethod
    def harden(
        self, puzzle: Puzzle, rng: Random, budget: Budget, on_better: OnBetter | None, aim: Aim = HARDEST
    ) -> Puzzle:
        """The board of the same size and rules with the longest proven optimum that the budget finds, up to the aim."""


def solve_repeatably(puzzle: Puzzle, seconds: float, budget: Budget) -> Outcome:
    """Solve with about so many seconds of effort and no clock, so that a busy machine makes the same puzzles."""
    return puzzle.solve(budget.share(math.inf, effort=seconds * 1e9))


def usual(allowed: range, most: int) -> range:
    """The part of a range up to `most`, which is quick to solve. A range that starts above it keeps its first value."""
    return range(allowed.start, max(min(allowed.stop, most + 1), allowed.start + 1))


def random_mask(rng: Random, rows: int, cols: int, density: float) -> Mask:
    return np.frombuffer(rng.randbytes(rows * cols), np.uint8).reshape(rows, cols) < round(density * 255)


def thinned(mask: Mask) -> Iterator[Mask]:
    """Masks with marks removed: all of them, then each half, each quarter, and so on down to each one."""
    marks = np.flatnonzero(mask)
    chunk = len(marks)
    while chunk:
        for start in range(0, len(marks), chunk):
            thinner = mask.copy()
            thinner.flat[marks[start : start + chunk]] = False
            yield thinner
        chunk = (chunk + 1) // 2 if chunk > 1 else 0
