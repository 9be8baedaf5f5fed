"""A board of lights with its rules, and the words for why it has no solution."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..core.budget import Budget
from ..core.grid import (
    HOLE_CODE,
    MARK_CODE,
    Cell,
    Cells,
    Codes,
    Grid,
    Mask,
    Symmetry,
    cell_array,
    codes_of_lines,
    mask_lines,
)
from ..core.json_fields import json_choice, json_lines
from ..core.layout import CellShape, HexagonLayout, Layout, RingLayout, RowsLayout
from ..core.messages import GridwrightError, format_cell, tr, tr_count, tr_later
from ..core.outcome import Effects, Outcome, Reason
from ..core.puzzle import Movement, Pieces, Puzzle
from .rules import (
    CLASSIC,
    Edges,
    Goal,
    Rules,
    Shape,
    format_pattern,
    light_cells,
    links_of,
    merge_rules,
    pressable_cells,
    remap_rules,
    rules_from_json,
    rules_to_json,
    validate_rules,
)
from .solve.classic.solver import ClassicSolver
from .solve.general.solver import GeneralSolver
from .solve.interface import Links, Query, Solver

LETTERS = "01_23456789+"  # by code: the states, with a hole among them, and a button
BUTTON_CODE = LETTERS.index("+")
_CODE_OF_LEVEL = np.array([LETTERS.index(str(level)) for level in range(10)], np.uint8)
_LEVEL_OF_CODE = np.array([int(letter) if letter.isdigit() else 0 for letter in LETTERS], np.uint8)


@dataclass(frozen=True, init=False)
class LightsPuzzle(Puzzle):
    """A board of lights. A move is the cell to press. A hole is never lit, pressed or flipped."""

    kind = "lights"

    lit: Grid
    holes: Grid
    goal: Goal
    edges: Edges
    rules: Rules

    def __init__(
        self,
        lit: Grid,
        holes: Grid | None = None,
        goal: Goal = Goal.OFF,
        edges: Edges = Edges.FLAT,
        rules: Rules = CLASSIC,
    ) -> None:
        if holes is None:
            holes = Grid.empty(lit.rows, lit.cols)
        elif (holes.rows, holes.cols) != (lit.rows, lit.cols):
            raise GridwrightError(tr("The lights and the holes are on boards of different sizes."))
        elif (np.frombuffer(lit.bits, np.uint8) & np.frombuffer(holes.bits, np.uint8)).any():
            cell = np.argwhere(lit.mask() & holes.mask())[0]
            raise GridwrightError(tr("The hole at {cell} cannot be lit.", cell=format_cell(tuple(cell))))
        if rules is not CLASSIC or lit.digits:
            edges = Edges.WRAPPED if rules.shape is Shape.RING else Edges(edges)
            rules = validate_rules(rules, lit, holes, Goal(goal), edges)
        vars(self).update(lit=lit, holes=holes, goal=Goal(goal), edges=Edges(edges), rules=rules)

    @property
    def rows(self) -> int:
        return self.lit.rows

    @property
    def cols(self) -> int:
        return self.lit.cols

    @cached_property
    def layout(self) -> Layout:  # pyright: ignore[reportIncompatibleMethodOverride]
        rows, cols = self.rows, self.cols
        match self.rules.shape:
            case Shape.GRID:
                return Layout(rows, cols)
            case Shape.HEXAGONS:
                return HexagonLayout(rows, cols)
            case Shape.RING:
                return RingLayout(rows, cols)
            case Shape.DIALS:  # wires arch over the row
                return RowsLayout(rows, cols, (cols,) * rows, (2, 1.5), headroom=0.7 + min(cols, 20) / 7)
            case Shape.LEVERS:
                lengths = tuple(int(np.flatnonzero(row)[-1]) + 1 for row in ~self.holes.mask())
                return RowsLayout(rows, cols, lengths, (2.4 + cols / 4, 1.4), headroom=0.7, names_first_row_above=True)
            case Shape.GRAPH:
                return RowsLayout(rows, cols, (cols,) * rows, (1.4, 1.4), CellShape.CIRCLE)

    def lights(self) -> Mask:
        return light_cells(self.holes, self.rules)

    def pressable(self) -> Mask:
        return pressable_cells(self.holes, self.rules)

    def refusal(self) -> str | None:
        return self.solver().refusal()

    def ending(self) -> Codes:
        """The state that each light must reach. Where all alike will do, it is all 0."""
        if self.rules.target:
            return self.rules.target.levels()
        return self.lights() * np.uint8((self.rules.states - 1) * (self.goal is Goal.ON))

    def is_solved(self) -> bool:
        if self.goal is Goal.EITHER:
            return not np.diff(self.lit.levels()[self.lights()]).any()
        if self.goal is Goal.OFF:  # with no unpacking, since play asks after every move
            return self.lit == (self.rules.target or Grid.empty(self.rows, self.cols))
        return self.lit == Grid.of_levels(self.ending())

    @property
    def links(self) -> Links:
        return links_of(self.holes, self.edges is Edges.WRAPPED, self.rules)

    def flips(self, presses: Mask) -> Mask:
        """The cells that change when each of these is pressed once."""
        return self.gains(presses.view(np.uint8)) != 0

    def reach(self, cell: Cell) -> Mask:
        """The cells that a press of this one changes."""
        return self.flips(self.times_of(cell_array([cell])).astype(np.bool_) & self.pressable())

    def gains(self, times: NDArray[Any]) -> Codes:
        """What each light gains when each cell is pressed so many times. A count may be negative."""
        if not self.rules.has_classic_presses:
            presses, lights, steps = self.links
            sums = np.bincount(lights, times.ravel()[presses] * steps, times.size).reshape(times.shape)
            return (sums % self.rules.states).astype(np.uint8)
        presses = (times & 1).astype(np.uint8, copy=False)
        flipped = presses.copy()
        for source, target in ((presses, flipped), (presses.T, flipped.T)):
            target[1:] ^= source[:-1]
            target[:-1] ^= source[1:]
            # On a side of 1 or 2, wrapping finds no neighbour that is not counted already.
            if self.edges is Edges.WRAPPED and len(source) > 2:
                target[0] ^= source[-1]
                target[-1] ^= source[0]
        return flipped & ~self.holes.mask()

    def pressed(self, times: NDArray[Any]) -> Self:
        levels, gains, states = self.lit.levels(), self.gains(times), self.rules.states
        return replace(self, lit=Grid.of(levels ^ gains) if states == 2 else Grid.of_levels((levels + gains) % states))

    def times_of(self, cells: Cells) -> NDArray[Any]:
        """How often each cell occurs among these, modulo a multiple of the number of states."""
        times = np.zeros(self.rows * self.cols, np.uint8 if self.rules.states == 2 else np.int64)
        np.add.at(times, cells[:, 0] * self.cols + cells[:, 1], times.dtype.type(1))
        return times.reshape(self.rows, self.cols)

    def after(self, moves: Iterable[Cell] | Cells) -> Self:
        cells = cell_array(moves)
        outside = ((cells < 0) | (cells >= (self.rows, self.cols))).any(axis=1)
        if outside.any():
            raise GridwrightError(tr("{cell} is off the board.", cell=format_cell(tuple(cells[outside][0]))))
        refused = ~self.pressable()[*cells.T] if self.rules.presses else self.holes.at(cells)
        if refused.any():
            raise GridwrightError(self.why_not_pressed(tuple(cells[refused][0].tolist())))
        return self.pressed(self.times_of(cells))

    def why_not_pressed(self, cell: Cell) -> str:
        """Why this cell cannot be pressed, given that it cannot."""
        if self.holes[cell] and self.layout.has_lines:
            return tr("The hole at {cell} cannot be pressed.", cell=format_cell(cell))
        if self.holes[cell]:
            return tr("There is no light here.")
        if self.rules.buttons and self.rules.buttons[cell]:
            return tr("This switch has no wires.")
        if self.rules.shape is Shape.LEVERS:
            return tr("A door cannot be pressed. Pull a lever.")
        return tr("{cell} is locked.", cell=dict(self.rules.names).get(cell, format_cell(cell)))

    def need(self) -> Codes:
        """What each light must gain to reach the goal, modulo the states."""
        levels, states = self.lit.levels(), self.rules.states
        if states > 2:
            return (self.ending() + states - levels) % states
        return levels ^ self.ending() if self.goal is Goal.ON or self.rules.target else levels

    def query(self) -> Query:
        lights = self.lights()
        any_ending = self.goal is Goal.EITHER and bool(lights.any())
        return Query(self.rules.states, self.holes, self.edges is Edges.WRAPPED, lights, self.need(), any_ending)

    def solver(self) -> Solver:
        """The one place that chooses a solver. The classic one is far faster where it applies."""
        query = self.query()
        return ClassicSolver(query) if self.rules.has_classic_presses else GeneralSolver(query, self.links)

    def _solve(self, budget: Budget) -> Outcome:
        return self.solver().solve(budget)

    def explain(self, budget: Budget) -> Reason | None:
        if cell := self._unreached_light():
            text = tr("No press changes the marked cell, so it can never meet the goal.")
            return Reason(tr("Nothing is wired to it"), text, Grid.empty(self.rows, self.cols).with_cells([cell], True))
        if (weights := self.solver().impossibility_proof(budget)) is None:
            return None
        if self.rules.states == 2 and not self.rules.target:
            return _odd_count_reason(weights.view(np.bool_), self.lit.mask(), self.goal)
        return _weighted_sum_reason(weights, self.lit.levels(), self.ending(), self.rules.states)

    def _unreached_light(self) -> Cell | None:
        """The first light that must change and that no press reaches, as while the wires are being drawn."""
        if not self.rules.presses or self.goal is Goal.EITHER:
            return None
        unreached = np.setdiff1d(np.flatnonzero(self.need()), self.links.lights)
        return divmod(int(unreached[0]), self.cols) if len(unreached) else None

    def transformed(self, symmetry: Symmetry) -> Self:
        turned = super().transformed(symmetry)
        pattern = self.rules.pattern
        return turned if pattern is None else turned.with_rules(flips=format_pattern(symmetry.of_mask(pattern)))

    def name_moves(self, moves: Cells) -> list[str] | None:
        names = dict(self.rules.names)
        return [names.get(cell, format_cell(cell)) for cell in map(tuple, moves.tolist())] if names else None

    def with_rules(self, **changes: Any) -> Self:
        """Change some rules. Cells are clamped to the new highest state, a target replaces the goal,
        and a step goes with its wire."""
        if "presses" in changes and "steps" not in changes:
            presses = dict(changes["presses"])
            changes["steps"] = {wire: step for wire, step in self.rules.steps if wire[1] in presses.get(wire[0], ())}
        rules = replace(self.rules, **changes)
        lit, target = (
            grid and Grid.of_levels(grid.levels().clip(0, rules.states - 1)) for grid in (self.lit, rules.target)
        )
        return replace(self, lit=lit, goal=Goal.OFF if target else self.goal, rules=replace(rules, target=target))

    def with_lit(self, lit: Mask | Codes) -> Self:
        """The board with these states. Those on cells with no light are ignored."""
        return replace(self, lit=Grid.of_levels(lit * self.lights()))

    def codes(self) -> Codes:
        codes = _CODE_OF_LEVEL[self.lit.levels()] if self.lit.digits else self.lit.levels()
        codes += self.holes.mask() * np.uint8(HOLE_CODE)
        return codes + self.rules.buttons.mask() * np.uint8(BUTTON_CODE) if self.rules.buttons else codes

    def rebuilt(self, codes: Codes, pieces: Pieces) -> Self:
        """A button that becomes anything else loses its wires."""
        rules = self.rules
        if rules.buttons and codes.shape == (self.rows, self.cols):
            gone = rules.buttons.mask() & (codes != BUTTON_CODE)
            rules = merge_rules(rules, CLASSIC, gone) if gone.any() else rules
        return self.of_codes(codes, self.goal, self.edges, rules)

    def with_rules_of(self, source: Self, movement: Movement) -> Self:
        if source.rules is self.rules is CLASSIC:
            return self
        copied = remap_rules(source.rules, source.rows, source.cols, movement)
        area = movement(np.ones((source.rows, source.cols), np.bool_))
        return replace(self, rules=merge_rules(self.rules, copied, area))

    def blank_codes(self) -> Codes:
        """The holes and buttons of a shape are part of it, so they stay."""
        return super().blank_codes() if self.layout.is_grid else self.codes() * ~self.lights()

    def rearranged(self, codes: Codes, pieces: Pieces, movement: Movement) -> Self:
        return self.of_codes(codes, self.goal, self.edges, remap_rules(self.rules, self.rows, self.cols, movement))

    @classmethod
    def of_codes(cls, codes: Codes, goal: Goal, edges: Edges, rules: Rules) -> Self:
        """A board from cell codes. The buttons are taken from the codes, and not from `rules`."""
        if codes.max() <= HOLE_CODE and not rules.buttons:
            return cls(Grid.of(codes == MARK_CODE), Grid.of(codes == HOLE_CODE), goal, edges, rules)
        rules = replace(rules, buttons=Grid.of(codes == BUTTON_CODE))
        return cls(Grid.of_levels(_LEVEL_OF_CODE[codes]), Grid.of(codes == HOLE_CODE), goal, edges, rules)

    def inverted_codes(self, codes: Codes) -> Codes:
        table, levels = np.arange(len(LETTERS), dtype=np.uint8), _CODE_OF_LEVEL[: self.rules.states]
        table[levels] = levels[::-1]
        return table[codes]

    def effects(self, outcome: Outcome, budget: Budget) -> Effects | None:
        return self.solver().effects(budget)

    @classmethod
    def of_marks(cls, marks: Grid, states: int = 2) -> Self:
        return cls(marks, rules=Rules(states))

    def randomly_filled(self, seed: int) -> Self:
        return self.with_lit(
            np.random.default_rng(seed).integers(0, self.rules.states, (self.rows, self.cols), np.uint8)
        )

    def variant(self, noise: NDArray[np.uint32]) -> Self:
        """The board after random presses, so that it has a solution exactly if this one has."""
        return self.pressed((noise % self.rules.states).astype(np.uint8) * self.pressable())

    def to_json(self) -> dict[str, Any]:
        rules = rules_to_json(self.rules)
        return {"goal": self.goal.value, "edges": self.edges.value, **rules, "board": mask_lines(self.codes(), LETTERS)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        codes = codes_of_lines(json_lines(fields, "board"), LETTERS)
        return cls.of_codes(
            codes, json_choice(fields, "goal", Goal), json_choice(fields, "edges", Edges), rules_from_json(fields)
        )


def _odd_count_reason(pattern: Mask, lights: Mask, goal: Goal) -> Reason:
    cells = int(np.count_nonzero(pattern))
    lit = int(np.count_nonzero(pattern & lights))
    match goal:
        case Goal.OFF:
            text = tr_count(
                "Of the {cells} marked cells, {n} is lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                lit,
                cells=cells,
            )
        case Goal.ON:
            text = tr_count(
                "Of the {cells} marked cells, {n} is dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                cells - lit,
                cells=cells,
            )
        case Goal.EITHER:
            text = tr(
                "The marked cells are {lit} lit and {dark} dark. Every press flips an even number of marked cells, "
                "so both numbers stay odd and neither can ever be 0.",
                lit=lit,
                dark=cells - lit,
            )
    return Reason(tr("An odd count that no press can change"), text, Grid.of(pattern))


def _weighted_sum_reason(weights: Codes, levels: Codes, ending: Codes, states: int) -> Reason:
    now, wanted = (int((weights * values).sum()) % states for values in (levels, ending))
    if states == 2:
        text = tr_later(
            "Every press flips an even number of the marked cells. The count of those that are lit is {now} now "
            "and {wanted} at the goal, modulo {states}, so it can never get there."
        )
    else:
        text = tr_later(
            "Multiply each marked cell's state by its weight, and add up. No press changes that sum modulo {states}, "
            "yet it is {now} now and {wanted} at the goal."
        )
    words = tr(text, now=now, wanted=wanted, states=states)
    return Reason(tr("A sum that no press can change"), words, Grid.of_levels(weights))
