"""The fewest presses over all mixes of a group's patterns, by dynamic programming along its presses.

The table at a press has an entry for each choice of the patterns that span it. Where that is too many, some long
patterns are fixed, and the sweep is made again for each choice of those.
"""

import itertools
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from ..work import CALL_NS, Work, chunk_length, sorted_by_key
from .kernels.rows import Bytes, Numbers
from .kernels.trellis import Table, add_presses, narrow, widen
from .system import BestPresses, ModularGroup

_MOST_BITS = 22  # of a table's size
_CACHED_BITS = 18  # of a table that stays in the processor's cache
_LEAST_BITS = 14  # no more patterns are fixed to make a table smaller than this
_EARLY = 32  # a pattern that starts within so many presses joins the table at once
_MOST_KEPT = 1 << 25  # entries of the tables that a way back needs
_HOPELESS_BITS = 50  # of the number of sweeps


class _Section(NamedTuple):
    """Presses between two changes in which patterns span them."""

    entering: list[tuple[int, int]]  # the entries below each new digit, and its order
    presses: slice
    active: list[int]
    patterns: Bytes
    orders: Numbers
    leaves: bool  # the first active pattern ends here


def _entries(group: ModularGroup) -> Numbers:
    """Where each pattern joins the table. A table that is wide from the start is cheaper than one that soon grows."""
    return group.firsts * (group.firsts > min(_EARLY, group.lasts[0]))


def _choose_fixed(group: ModularGroup, memory: int) -> Work[tuple[list[int], float]]:
    """The patterns to fix, and the binary logarithm of the nanoseconds that all sweeps will take."""
    firsts = _entries(group)
    bits, spans = np.log2(group.orders), group.lasts - firsts
    changes = np.zeros(len(group.presses) + 1)
    np.add.at(changes, firsts, bits)
    np.add.at(changes, group.lasts + 1, -bits)
    widths, free, fixed, plans = changes.cumsum()[:-1], np.ones(len(bits), np.bool_), [], []
    while True:
        widest, sweep_bits = int(widths.argmax()), float(bits[~free].sum())
        if widths[widest] <= _MOST_BITS:
            sizes = np.exp2(widths)
            kept = sizes[group.lasts[free]].sum()
            sweep = sizes.sum() / 24 + 2 * sizes[firsts[free & (firsts > 0)]].sum() + kept / 2
            sweep = sweep * (1 + 0.6 * (widths[widest] > _CACHED_BITS)) + CALL_NS * (10 + 12 * free.sum())
            if kept <= min(_MOST_KEPT, memory // 8) or not free.any():
                plans.append((math.log2(sweep) + sweep_bits, len(fixed)))
        if plans and (widths[widest] <= _LEAST_BITS or sweep_bits > _HOPELESS_BITS):
            cost, count = min(plans)
            return fixed[:count], cost
        longest = int(np.where(free & (firsts <= widest) & (group.lasts >= widest), spans, -1).argmax())
        fixed.append(longest)
        free[longest] = False
        widths[firsts[longest] : group.lasts[longest] + 1] -= bits[longest]
        yield 20 * CALL_NS + 10 * len(widths)


class Trellis:
    """The sweeps of one group. `cost` is the binary logarithm of the nanoseconds that they will take."""

    def __init__(self, group: ModularGroup, fixed: list[int], cost: float) -> None:
        self.group, self.cost, self._fixed = group, cost, fixed
        self._sweeps = math.prod(group.orders[fixed].tolist())

    @classmethod
    def of(cls, group: ModularGroup, memory: int) -> Work[Self]:
        return cls(group, *(yield from _choose_fixed(group, memory)))

    @cached_property
    def _sections(self) -> list[_Section]:
        group, sections, active = self.group, [], []
        free = np.setdiff1d(np.arange(len(group.orders)), self._fixed)
        starting, ends = sorted_by_key(_entries(group)[free], free), (group.lasts[free] + 1).tolist()
        orders, cuts = group.orders.tolist(), {*starting, *ends, len(group.presses)}
        for start, stop in pairwise(sorted(cuts.union(range(0, len(group.presses), 255 // (group.modulus - 1))))):
            entering = []
            for pattern in map(int, starting.get(start, ())):
                entering.append((math.prod(orders[other] for other in active if other > pattern), orders[pattern]))
                active = sorted([*active, pattern])
            leaves = bool(active) and group.lasts[active[0]] == stop - 1
            patterns = group.patterns[active, start:stop]
            sections.append(_Section(entering, slice(start, stop), active, patterns, group.orders[active], leaves))
            active = active[int(leaves) :]
        return sections

    def _sweep(self, presses: Bytes) -> Work[tuple[int, list[tuple[_Section, Table]]]]:
        """The fewest presses, and the table from which each pattern was taken out."""
        table, kept, effort = np.zeros(self._sections[0].orders.prod(), np.int32), [], 0
        for section in self._sections:
            for inner, order in section.entering if section.presses.start else ():
                widen(table, table := np.empty(len(table) * order, np.int32), inner, order)
            add_presses(table, section.patterns, section.orders, presses[section.presses], self.group.modulus)
            effort += len(table) * (2 + section.patterns.shape[1] // 16) + 3 * CALL_NS
            if section.leaves:
                kept.append((section, table))
                narrow(table, table := np.empty(len(table) // section.orders[0], np.int32))
            if chunk_length(effort) == 1:
                yield effort
                effort = 0
        yield CALL_NS + effort
        return int(table[0]), kept

    def _ways_back(self, kept: list[tuple[_Section, Table]]) -> Iterator[Numbers]:
        """Each choice of the patterns that gives the fewest presses."""
        stack = [(len(kept), np.zeros(len(self.group.orders), np.int64))]
        while stack:
            left, times = stack.pop()
            if not left:
                yield times
                continue
            section, table = kept[left - 1]
            choices = table.reshape(section.orders)[:, *times[section.active[1:]]]
            for choice in np.flatnonzero(choices == choices.min())[::-1]:
                stack.append((left - 1, chosen := times.copy()))
                chosen[section.active[0]] = choice

    def _mixed(self, presses: Bytes, times: Numbers) -> Bytes:
        used = np.flatnonzero(times)
        gains = (self.group.patterns[used] * times[used, None].astype(np.uint8)).sum(axis=0)
        return ((presses + gains) % self.group.modulus).astype(np.uint8)

    def minimise(self, best: BestPresses, most: int) -> Work[None]:
        """Search every sweep, and keep up to `most` solutions that tie."""
        start, ties = best.ties[0], []
        times = np.zeros(len(self.group.orders), np.int64)
        for done, choice in enumerate(itertools.product(*map(range, self.group.orders[self._fixed].tolist())), 1):
            times[self._fixed] = choice
            presses = self._mixed(start, times)
            count, kept = yield from self._sweep(presses)
            if count < best.count:
                ties = []
            if count <= best.count:
                for way in itertools.islice(self._ways_back(kept), most - len(ties)):
                    ties.append(self._mixed(presses, way))
                    best.ties, best.count = ties, count
                    yield CALL_NS * len(kept)
            best.fraction = done / self._sweeps
        best.rule_out_below(best.count)
