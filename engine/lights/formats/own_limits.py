"""Which rules the tests of a lights problem share, and which each case must state."""

import functools
import string
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, cast

import numpy as np

from ...core.grid import Cell, Grid, mask_lines
from ...core.limits import Bounds, Misfit
from ...core.messages import tr, tr_later
from ...core.puzzle import Puzzle
from ..limits import LightsLimits
from ..puzzle import LETTERS, LightsPuzzle
from ..rules import PATTERNS, Edges, Goal, Rules, Shape, light_cells, links_of
from ..words import has_flip

HEXAGONS, TARGET = "hexagons", "target"  # as a flip, and as a goal
_GOALS = [*Goal, TARGET]
_MOST_STATED = 1000  # cells or wires that a statement lists
_AS_FRAME = str.maketrans(string.digits, "." * 10)

Rows = tuple[str, ...]
Wires = tuple[tuple[Cell, int], ...]  # the lights that a press changes, each with its step, from 1
Wiring = tuple[tuple[Cell, Wires], ...]  # by the cell to press. In a list, lights and switches each count as one row


class Press(NamedTuple):
    flip: str
    wrapped: bool


class CaseParts(NamedTuple):
    """A puzzle as the parts that a case or the statement gives."""

    states: int
    press: Press
    goal: str
    rows: Rows
    target: Rows
    wiring: Wiring

    @property
    def frame(self) -> Rows:
        """The rows with a dot for each light."""
        return tuple(row.translate(_AS_FRAME) for row in self.rows)

    @property
    def has_steps(self) -> bool:
        return any(step > 1 for _, wires in self.wiring for _, step in wires)


def is_list(puzzle: LightsPuzzle) -> bool:
    """Whether the places of its cells mean nothing, so that it is best written as a list of switches."""
    is_plain_grid = puzzle.rules.shape is Shape.GRID and not puzzle.rules.presses
    return bool(not is_plain_grid and not has_flip(puzzle) and puzzle.lights().any())


def case_parts(puzzle: LightsPuzzle, as_list: bool) -> CaseParts:
    def rows_of(board: LightsPuzzle) -> Rows:
        return tuple(mask_lines(board.codes()[board.lights()][None] if as_list else board.codes(), LETTERS))

    rules = puzzle.rules
    press = Press(HEXAGONS if rules.shape is Shape.HEXAGONS else rules.flips, puzzle.edges is Edges.WRAPPED)
    return CaseParts(
        rules.states,
        Press("", False) if as_list else press,
        TARGET if rules.target else puzzle.goal.value,
        rows_of(puzzle),
        rows_of(puzzle.with_lit(puzzle.ending())) if rules.target else (),
        _wiring(puzzle.holes, press.wrapped, rules, as_list) if as_list or rules.presses else (),
    )


@functools.lru_cache(64)
def _wiring(holes: Grid, wrapped: bool, rules: Rules, as_list: bool) -> Wiring:
    """Only the wires that change something. A list has every switch, and a grid only the cells with their own sets."""
    links = sorted(zip(*(column.tolist() for column in links_of(holes, wrapped, rules)), strict=True))
    if as_list:
        numbers = (np.cumsum(light_cells(holes, rules)) - 1).tolist()
        switches: dict[int, list[tuple[Cell, int]]] = {}
        for press, light, step in links:
            switches.setdefault(press, []).append(((0, numbers[light]), step))
        return tuple(((0, number), tuple(wires)) for number, wires in enumerate(switches.values()))
    sets: dict[Cell, list[tuple[Cell, int]]] = {cell: [] for cell, _ in rules.presses if not holes[cell]}
    for press, light, step in links:
        sets.get(divmod(press, holes.cols), []).append((divmod(light, holes.cols), step))
    return tuple((cell, tuple(wires)) for cell, wires in sets.items())


def traits(puzzle: Puzzle) -> tuple[dict[str, Hashable], dict[str, Hashable], tuple[int, ...]]:
    """What a puzzle asks of a format: its rules, what is drawn on it, and its sizes."""
    lights = cast(LightsPuzzle, puzzle)
    as_list = is_list(lights)
    case = case_parts(lights, as_list=False)
    listed = case_parts(lights, as_list=True) if as_list else case
    cells = "".join(case.rows)
    rules = {
        "states": case.states,
        "press": case.press,
        "goal": case.goal,
        "parts": (as_list, "_" in cells, "+" in cells, bool(case.wiring), case.has_steps),
    }
    drawn = {
        "frame": case.frame,
        "wiring": case.wiring,
        "target": listed.target,
        "list": (listed.frame, listed.wiring),
        "listed frame": listed.frame,
    }
    return rules, drawn, (lights.rows, lights.cols, len(listed.rows[0]) * as_list, len(listed.wiring))


@dataclass(frozen=True, kw_only=True)
class OwnLimits(LightsLimits):
    """The rules that its models have. A rule with several values is stated by each case."""

    holes: bool = True
    wrapping: bool = True

    @cached_property
    def is_list(self) -> bool:
        return all(is_list(cast(LightsPuzzle, model)) for model in self.models)

    @cached_property
    def is_one_row(self) -> bool:
        rules = (cast(LightsPuzzle, model).rules for model in self.models)
        return self.is_list or all(each.shape is Shape.RING and each.flips == "cross" for each in rules)

    @cached_property
    def cases(self) -> list[CaseParts]:
        return [case_parts(cast(LightsPuzzle, model), self.is_list) for model in self.models]

    @cached_property
    def states(self) -> list[int]:
        return sorted({case.states for case in self.cases})

    @cached_property
    def presses(self) -> list[Press]:
        return sorted({case.press for case in self.cases}, key=lambda press: (press.flip != "cross", press))

    @cached_property
    def goals(self) -> list[str]:
        return sorted({case.goal for case in self.cases}, key=_GOALS.index)

    @cached_property
    def marks(self) -> str:
        """Those of the hole and the button that occur."""
        return "".join(mark for mark in "_+" if any(mark in row for case in self.cases for row in case.rows))

    @cached_property
    def has_steps(self) -> bool:
        return any(case.has_steps for case in self.cases)

    def _shared(self, name: str) -> Any:
        """The target or the wiring, if every model has the same one on the same board."""
        values = {(case.frame, getattr(case, name)) for case in self.cases}
        frame, value = values.pop()
        return () if values or len("".join(frame)) > _MOST_STATED else value

    @cached_property
    def target(self) -> Rows:
        return self._shared("target")

    @cached_property
    def wiring(self) -> Wiring:
        wiring = self._shared("wiring")
        return wiring if sum(len(wires) for _, wires in wiring) <= _MOST_STATED else ()

    @cached_property
    def frame(self) -> Rows:
        """The one board that a shared target or wiring belongs to."""
        return self.cases[0].frame if self.target or self.wiring else ()

    @cached_property
    def is_wiring_given(self) -> bool:
        return not self.wiring and (self.is_list or any(case.wiring for case in self.cases))

    @cached_property
    def most_listed(self) -> tuple[int, int]:
        """The most lights and switches in a list."""
        return max(len(case.rows[0]) for case in self.cases), max(len(case.wiring) for case in self.cases)

    def misfits(self, puzzle: Puzzle) -> list[Misfit]:
        if self.is_list and isinstance(puzzle, LightsPuzzle):
            return self._rule_misfits(puzzle)
        return super().misfits(puzzle)

    def _rule_misfits(self, puzzle: LightsPuzzle) -> list[Misfit]:
        if self.is_list and not is_list(puzzle):
            return [Misfit(tr("The format holds only switches with their own wires."), writable=False)]
        case = case_parts(puzzle, self.is_list)
        cells = "".join(case.rows)
        is_wired_otherwise = case.wiring != self.wiring and not self.is_wiring_given
        unlike = {
            tr_later("another number of states"): case.states not in self.states,
            tr_later("another shape of flip"): case.press.flip not in (press.flip for press in self.presses),
            tr_later("another goal"): case.goal not in self.goals,
            tr_later("another target picture"): self.target and case.target and case.target != self.target,
            tr_later("holes"): "_" in cells and "_" not in self.marks,
            tr_later("buttons with no light"): "+" in cells and "+" not in self.marks,
            tr_later("other wiring"): is_wired_otherwise or (case.has_steps and not self.has_steps),
        }
        names = [name for name, differs in unlike.items() if differs]
        if not names and case.press not in self.presses:
            names = [tr_later("other edges")]
        if not names and ((self.frame and case.frame != self.frame) or (self.is_one_row and len(case.rows) > 1)):
            names = [tr_later("a board of another shape")]
        if names:
            return [Misfit(tr("The format cannot hold {rules}.", rules=tr(", or ").join(map(tr, names))), False)]
        lights, switches = self.most_listed
        if self.is_list and (len(cells) > lights or len(case.wiring) > switches):
            text = tr_later("The limits are {lights} lights and {switches} switches, and the board has more.")
            return [Misfit(tr(text, lights=lights, switches=switches), writable=True)]
        return []

    def bounded(self, bounds: Bounds) -> Self:
        return super().bounded(bounds._replace(rows=1) if self.is_one_row else bounds)

    def description(self) -> dict[str, Any]:
        def numbers(cell: Cell) -> list[int]:
            return [place + 1 for place in cell[self.is_list :]]

        return {
            "size": "list" if self.is_list else "row" if self.is_one_row else "both",
            "lights": self.most_listed[0],
            "switches": self.most_listed[1],
            "states": self.states,
            "presses": [[PATTERNS.get(flip, flip), wrapped] for flip, wrapped in self.presses],
            "goals": self.goals,
            "marks": self.marks,
            "frame": list(self.frame),
            "target": list(self.target),
            "wiring": [[numbers(own), [[numbers(cell), step] for cell, step in wires]] for own, wires in self.wiring],
            "wiring_given": self.is_wiring_given,
            "steps": self.has_steps,
        }
