"""A board as equations modulo its states: one solution, and the quiet patterns in groups that share no press."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ....core.grid import Codes
from ..interface import Links, Query
from ..search import BestOfGroup
from ..work import CALL_NS, Work, chunks, effort_of, require_memory, sorted_by_key
from .kernels.rows import LANES, Bytes, Numbers, add_equations, shorten, substitute

_MOST_COMPARED = 32  # proofs of no solution, for the smallest


@dataclass(frozen=True, eq=False)
class Equations:
    """The board's links.

    Lights and presses are numbered along its longer side, so that an equation spans few unknowns.
    """

    board_cols: int
    light_cells: Numbers
    press_cells: Numbers  # those that change anything
    lights: Numbers  # of each link
    presses: Numbers
    steps: Bytes

    @classmethod
    def of(cls, query: Query, links: Links) -> Self:
        cells = np.arange(query.lights.size).reshape(query.lights.shape)
        cells = cells.T if len(cells.T) > len(cells) else cells
        if query.wrapped:  # the first line, the last, the second... keeps neighbours near
            lines = np.arange(len(cells))
            cells = cells[np.where(lines % 2, len(cells) - 1 - lines // 2, lines // 2)]
        order, useful = cells.ravel(), np.zeros(cells.size, np.bool_)
        useful[links.presses] = True
        light_cells, press_cells = order[query.lights.ravel()[order]], order[useful[order]]

        def numbered(chosen: Numbers, of_links: NDArray[np.int32]) -> Numbers:
            numbers = np.empty(cells.size, np.int64)
            numbers[chosen] = np.arange(len(chosen))
            return numbers[of_links]

        return cls(
            query.lights.shape[1],
            light_cells,
            press_cells,
            numbered(light_cells, links.lights),
            numbered(press_cells, links.presses),
            links.steps,
        )


def adjacency_lists(keys: Numbers, values: Numbers, steps: Bytes, count: int) -> tuple[Numbers, Numbers, Bytes]:
    """Where the values of each key start; all the values, by key and rising within each; and the step of each."""
    packed = np.sort(keys << 32 | values << 8 | steps)
    return np.append(0, np.bincount(keys, minlength=count).cumsum()), packed >> 8 & 0xFFFFFF, packed.astype(np.uint8)


@dataclass(frozen=True, eq=False)
class HowellForm:
    """The equations in echelon form over a ring.

    Once the later unknowns are chosen, each has as many values as its pivot.
    """

    modulus: int
    band: Bytes
    pivots: Bytes
    rests: Bytes
    unmet: Bytes  # right sides of equations whose left sides came to nothing

    @classmethod
    def of(
        cls, rows: Numbers, cols: Numbers, steps: Bytes, unknowns: int, sides: Bytes, modulus: int, memory: int
    ) -> Work[Self]:
        """Eliminate. `rows`, `cols` and `steps` give each term's equation, unknown and factor.

        `sides` has a row of right sides for each equation.
        """
        firsts, lasts = np.full(len(sides), unknowns), np.zeros(len(sides), np.int64)
        np.minimum.at(firsts, rows, cols)
        np.maximum.at(lasts, rows, cols)
        order, width = np.argsort(lasts, kind="stable"), (int((lasts - firsts).max(initial=0)) // LANES + 1) * LANES
        require_memory(unknowns * width, memory)
        yield
        starts, members, factors = adjacency_lists(np.argsort(order)[rows], cols, steps, len(sides))
        band, rests = np.zeros((unknowns, width), np.uint8), np.zeros((unknowns, sides.shape[1]), np.uint8)
        pivots, row, sides = np.full(unknowns, modulus, np.uint8), np.zeros(unknowns + LANES, np.uint8), sides[order]
        for part in chunks(len(sides), cost=width * (15 + width // 32)):
            add_equations(starts[part.start :], members, factors, sides[part], band, pivots, rests, row, modulus)
            yield
        return cls(modulus, band, pivots, rests, sides[sides.any(axis=1)])

    def _substituted(self, values: Bytes, rest: Bytes, stop: int) -> Work[Bytes]:
        cost = 10 + self.band.shape[1] // 8
        for part in chunks(stop, cost):
            substitute(self.band, self.pivots, rest, values, stop - part.stop, stop - part.start, self.modulus)
            yield 10 * CALL_NS + effort_of(part, cost)
        return values

    def solution(self, mix: tuple[int, ...]) -> Work[Bytes | None]:
        """One solution for the sum of so many times each right side, or None if there is none."""
        if (self.unmet @ mix % self.modulus).any():
            return None
        rest = (self.rests @ mix % self.modulus).astype(np.uint8)
        return (yield from self._substituted(np.zeros_like(rest), rest, len(rest)))

    @property
    def loose(self) -> Numbers:
        """The unknowns that have a choice."""
        return np.flatnonzero(self.pivots > 1)

    def quiet_pattern(self, last: int) -> Work[Bytes]:
        """A solution for a right side of nothing, which ends at this loose unknown."""
        values = np.zeros_like(self.pivots)
        values[last] = self.modulus // self.pivots[last]
        return self._substituted(values, np.zeros_like(values), last)


@dataclass(frozen=True, eq=False)
class ModularGroup:
    """Quiet patterns that share presses, sorted by their last press.

    Adding each pattern fewer times than its order gives every solution once.
    """

    modulus: int
    presses: Numbers  # the columns of `patterns`, among all presses
    patterns: Bytes
    orders: Numbers
    firsts: Numbers
    lasts: Numbers

    @cached_property
    def step(self) -> int:
        """Any two solutions differ by a multiple of so many presses, since each pattern and each wrap past m does."""
        return math.gcd(self.modulus, *self.patterns.sum(axis=1).tolist())


class BestPresses(BestOfGroup):
    """The best solutions known for one group, which tie. Each says how often to make each of the group's presses."""

    def __init__(self, group: ModularGroup, presses: Bytes) -> None:
        super().__init__(int(presses.sum()), group.step)
        self.group, self.ties = group, [presses]

    def offer(self, presses: Bytes) -> None:
        if (count := int(presses.sum())) < self.count:
            self.ties, self.count = [presses.copy()], count


def groups_of(echelon: HowellForm, memory: int) -> Work[list[ModularGroup]]:
    """The quiet patterns, each shortened by the earlier ones, in groups that share no press."""
    lasts, count = echelon.loose, len(echelon.pivots)
    require_memory(3 * len(lasts) * count, memory)
    patterns, firsts = np.zeros((len(lasts), count), np.uint8), np.empty_like(lasts)
    starting, covering = np.full(count, -1), np.full(count, -1)  # for each press, such a pattern
    leaders = np.arange(len(lasts))  # for each pattern, the latest of its group
    for index, last in enumerate(lasts.tolist()):
        patterns[index] = yield from echelon.quiet_pattern(last)
        firsts[index] = shorten(patterns, index, last, starting, echelon.modulus)
        covered = np.flatnonzero(patterns[index])
        joined, before = np.zeros(len(lasts), np.bool_), covering[covered]
        joined[leaders[before[before >= 0]]] = True
        leaders[joined[leaders]], covering[covered] = index, index
    covered, groups = np.flatnonzero(covering >= 0), []
    presses_of = sorted_by_key(leaders[covering[covered]], covered)
    for leader, members in sorted_by_key(leaders, np.arange(len(lasts))).items():
        presses, orders = presses_of[leader], echelon.pivots[lasts[members]].astype(np.int64)
        spans = (np.searchsorted(presses, ends[members]) for ends in (firsts, lasts))
        groups.append(ModularGroup(echelon.modulus, presses, patterns[members].take(presses, axis=1), orders, *spans))
        yield 10 * CALL_NS + groups[-1].patterns.size
    return groups


def constant_weights(query: Query, links: Links, memory: int) -> Work[Codes | None]:
    """Weights that prove that there is no solution. Of the first few found, those on the fewest cells.

    They are the quiet patterns of the transposed equations.
    Where all lights may end on any one state, the weights must also add up to 0. Euclid's steps on those totals
    leave such weights, and keep one set aside whose total divides all others.
    """
    equations, states = Equations.of(query, links), query.states
    need, sides = query.need.ravel()[equations.light_cells], np.zeros((len(equations.press_cells), 1), np.uint8)
    echelon = yield from HowellForm.of(
        equations.presses, equations.lights, equations.steps, len(need), sides, states, memory
    )
    found: list[Bytes] = []
    aside, divisor = np.zeros_like(need), states
    for last in echelon.loose.tolist():
        weights = yield from echelon.quiet_pattern(last)
        total = int(weights.sum()) % states * query.any_ending
        while total:
            times, total = divmod(total, divisor)
            weights = (weights + (states - times) * aside) % states
            if total:
                weights, aside, total, divisor = aside, weights, divisor, total
        if int((weights * need).sum()) % states:
            found.append(weights)
        if len(found) == _MOST_COMPARED:
            break
        yield
    if not found:
        return None
    board = np.zeros_like(query.need)
    board.ravel()[equations.light_cells] = min(found, key=np.count_nonzero)
    return board
