"""The usual mistakes of programs, as hypotheses that a program's answers can refute."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from .budget import Budget
from .grid import Cell, Cells
from .limits import Limits
from .messages import format_cell, sentences, tr, tr_count
from .outcome import Outcome, Status
from .puzzle import Puzzle, review

Words = tuple[str, ...]  # the words and numbers of one case's answer, without its label

_FEWEST_WRONG = 3
_LARGEST_CAP = 1000  # on the counts that a judge wants to see


@dataclass(frozen=True, eq=False)
class Probe:
    """A board to try a program on, with its proven outcome and the way that the judge spells an outcome."""

    puzzle: Any
    right: Outcome
    spell: Callable[[Outcome], Words]

    @cached_property
    def answer(self) -> Words:
        return self.spell(self.right)

    def spell_count(self, count: int) -> Words:
        return self.spell(Outcome.optimal(np.zeros((count, 2), np.int32)))

    @cached_property
    def is_counted(self) -> bool:
        """Whether this judge's answers begin with the count of moves."""
        return self.spell_count(2)[0] == "2"

    def count_in(self, words: Words) -> int | None:
        is_number = words and len(words[0]) < 20 and words[0].removeprefix("-").isdecimal()
        return int(words[0]) if is_number and self.is_counted else None

    @cached_property
    def count(self) -> int | None:
        """The count that the right answer states, if it states one."""
        return self.right.moves if self.count_in(self.answer) == self.right.moves else None


class Observation(NamedTuple):
    """What a program answered. There are no words if it crashed, or printed something other than an answer."""

    probe: Probe
    words: Words

    @property
    def is_right(self) -> bool:
        return self.words == self.probe.answer

    @property
    def says_unsolvable(self) -> bool:
        return self.words == self.probe.spell(Outcome.unsolvable())

    @property
    def claims_a_solution(self) -> bool:
        """Whether it gave an answer for a board that has no solution."""
        return bool(self.words) and self.probe.right.moves is None and not self.says_unsolvable

    @property
    def excess(self) -> int | None:
        """The stated count less the right one, where there are both."""
        stated, right = self.probe.count_in(self.words), self.probe.count
        return None if stated is None or right is None or self.says_unsolvable else stated - right


@dataclass(frozen=True, eq=False)
class Replay:
    """Moves that show a mistake happening, or one part of it."""

    caption: str
    puzzle: Puzzle
    moves: Cells
    fault: Cell | None = None  # an illegal move after the last
    beside: Puzzle | None = None  # another position, to compare with


class Hypothesis(ABC):
    """One way to be wrong. An exact one predicts each answer, and any other only narrows it down."""

    cause: str
    is_exact: ClassVar[bool] = True

    @abstractmethod
    def can_show(self, probe: Probe, budget: Budget) -> bool:
        """Whether a program with this mistake may be wrong on the board."""

    @abstractmethod
    def allows(self, seen: Observation, budget: Budget) -> bool | None:
        """Whether a program with this mistake may answer so. None where the hypothesis says nothing."""

    @abstractmethod
    def evidence(self, explained: Sequence[Observation]) -> str:
        """What to tell the user, given the answers that it has allowed."""

    def is_supported_by(self, wrong: Sequence[Observation]) -> bool:
        """Whether these wrong answers, all of which it allows, are enough to name it."""
        return len(wrong) >= _FEWEST_WRONG

    def replays(self, wrong: Observation, budget: Budget) -> list[Replay]:
        """The mistake happening on a board where the program is wrong, if there is anything to see."""
        return []


@dataclass(frozen=True, eq=False)
class Variant(Hypothesis):
    """The program is right under other rules. `solve` gives the outcome under those, or None if they leave it open."""

    cause: str
    rule: str  # completes "it answers as if"
    advice: str
    solve: Callable[[Probe, Budget], Outcome | None]

    def _predict(self, probe: Probe, budget: Budget) -> Words | None:
        outcome = self.solve(probe, budget)
        return probe.spell(outcome) if outcome and outcome.status is not Status.UNDECIDED else None

    def can_show(self, probe: Probe, budget: Budget) -> bool:
        return self._predict(probe, budget) not in (None, probe.answer)

    def allows(self, seen: Observation, budget: Budget) -> bool | None:
        predicted = self._predict(seen.probe, budget)
        return None if predicted is None else predicted == seen.words

    def evidence(self, explained: Sequence[Observation]) -> str:
        seen = tr("On all {n:,} boards it answers as if {rule}.", n=len(explained), rule=self.rule)
        return sentences(seen, self.advice)

    def replays(self, wrong: Observation, budget: Budget) -> list[Replay]:
        probe = wrong.probe
        outcome = self.solve(probe, budget)
        if not outcome or outcome.solution is None:
            return []
        made, count = review(probe.puzzle, outcome.solution, budget), len(outcome.solution)
        caption = tr_count(
            "Your program's answer takes {n} move, as if {rule}.",
            "Your program's answer takes these {n} moves, as if {rule}.",
            count,
            rule=self.rule,
        )
        if cell := made.faulty_move:
            fault = tr("Move {number}, to {cell}, is not allowed.", number=len(made.moves) + 1, cell=format_cell(cell))
            return [Replay(sentences(caption, fault), probe.puzzle, made.moves, cell)]
        if made.rest:
            caption = sentences(caption, tr("That does not solve the puzzle."))
            return [Replay(caption, probe.puzzle, made.moves)]
        return []


class OffByConstant(Hypothesis):
    """Every count is wrong by the same number. That number is taken from the first answer with a count."""

    cause = "off-by-constant"

    def __init__(self) -> None:
        self._excess = 0

    def can_show(self, probe: Probe, budget: Budget) -> bool:
        return probe.count is not None

    def allows(self, seen: Observation, budget: Budget) -> bool | None:
        probe = seen.probe
        if not (seen.words and probe.is_counted):
            return False
        if not probe.count:  # programs often treat a solved board apart
            return None
        if not self._excess:
            if seen.says_unsolvable:  # a count that is off may be spelled so
                return None
            self._excess = seen.excess or 0
        wanted = probe.count + self._excess
        is_capped = seen.says_unsolvable and 0 < wanted < _LARGEST_CAP and probe.spell_count(wanted) == seen.words
        return bool(self._excess) and (is_capped or probe.count_in(seen.words) == wanted)

    def evidence(self, explained: Sequence[Observation]) -> str:
        values = {"n": len(explained), "by": abs(self._excess)}
        return sentences(
            tr("On all {n:,} boards that take a move, its count is {by} too high.", **values)
            if self._excess > 0
            else tr("On all {n:,} boards that take a move, its count is {by} too low.", **values),
            tr("Look at what the count starts from, and at what is printed."),
        )


class Trait(NamedTuple):
    """A number that describes a board, and the phrase for boards on which it is `{n}`."""

    phrase: str
    of: Callable[[Probe], int | None]
    phrase_for_one: str = ""


class Mistakes(ABC):
    """What programs for one kind of puzzle get wrong."""

    # By format: a pattern that the source of a solution is likely to hold. The first that matches is taken.
    source_signs: ClassVar[Mapping[str, str]] = {}

    def __init__(self, limits: Limits) -> None:
        self.limits = limits

    @abstractmethod
    def hypotheses(self) -> Iterator[Hypothesis]: ...

    def traits(self) -> Iterator[Trait]:
        """What describes a board of this kind, beyond its size and its answer."""
        return iter(())

    def speed_advice(self) -> str:
        """How a slow program is usually made fast enough. Empty where no one method fits the rules."""
        return ""
