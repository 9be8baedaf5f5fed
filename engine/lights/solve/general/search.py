"""The search for the fewest presses under any rules, over the endings and the groups of quiet patterns."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....core.budget import Budget
from ....core.grid import Cells, cell_array
from ..interface import Links, Query
from ..search import Ending, Search
from ..work import CALL_NS, Work, interleave
from .information_sets import descended, search_by_information_sets
from .kernels.rows import Bytes
from .relaxation import search_by_relaxation
from .system import BestPresses, Equations, HowellForm, groups_of
from .trellis import Trellis

_QUICK_COST = 26  # the binary logarithm of the nanoseconds that a trellis may take with no help
_OTHERS_SHARE = 64  # the trellis has so many times their effort
_NEAR = 0.7  # of the best count; once the bound is there, the others have as much effort as the trellis


class GeneralEnding(Ending[BestPresses]):
    def __init__(self, equations: Equations, need: Bytes, base: Bytes) -> None:
        super().__init__(int(base.sum()))
        self._equations, self.need, self.base = equations, need, base

    def solutions(self) -> Iterator[Work[Cells]]:
        return map(self._with_parts, itertools.product(*(best.ties for best in self.best_per_group)))

    def _with_parts(self, parts: tuple[Bytes, ...]) -> Work[Cells]:
        """The pressed cells with these presses for each group, each cell as often as it is pressed."""
        presses = self.base.copy()
        for best, part in zip(self.best_per_group, parts, strict=True):
            presses[best.group.presses] = part
        yield
        places = np.sort(self._equations.press_cells.repeat(presses))
        return cell_array(np.column_stack(np.divmod(places, self._equations.board_cols)))


class _Part(NamedTuple):
    """One group, for one ending."""

    ending: GeneralEnding
    best: BestPresses
    trellis: Trellis


class GeneralSearch(Search[GeneralEnding]):
    def __init__(self, query: Query, links: Links, budget: Budget, most_ties: int) -> None:
        super().__init__(budget, most_ties)
        self._query, self._equations = query, Equations.of(query, links)
        self._echelon: HowellForm | None = None

    def _eliminate(self) -> Work[HowellForm]:
        """Find a base for each ending that has any. It is done once."""
        if self._echelon is None:
            equations, states = self._equations, self._query.states
            need = self._query.need.ravel()[equations.light_cells]
            sides, unknowns = np.column_stack([need, np.ones_like(need)]), len(equations.press_cells)
            echelon = yield from HowellForm.of(
                equations.lights, equations.presses, equations.steps, unknowns, sides, states, self._budget.memory
            )
            for more in range(states if self._query.any_ending else 1):
                if (base := (yield from echelon.solution((1, more)))) is not None:
                    self.endings.append(GeneralEnding(equations, (need + more) % states, base))
            self._echelon, self._has_all_endings = echelon, True
        return self._echelon

    def count_solutions(self) -> Work[int]:
        echelon = yield from self._eliminate()
        return len(self.endings) * math.prod(echelon.pivots.tolist())

    def run(self) -> Work[None]:
        echelon = yield from self._eliminate()
        if not self.endings or not self.count:  # a solved board's base presses nothing
            return
        most_gain = int(np.bincount(self._equations.presses, self._equations.steps).max())
        for ending in self.endings:
            ending.floor = -(-int(ending.need.sum()) // most_gain)
        hard: list[_Part] = []
        yield from self._counted(self._sweep_quick_groups(echelon, hard))
        yield from self._search_hard_groups(hard)

    def _sweep_quick_groups(self, echelon: HowellForm, hard: list[_Part]) -> Work[None]:
        """Settle the groups whose trellis is quick. Give the others a fair solution, and add them to `hard`."""
        trellises = []
        for group in (yield from groups_of(echelon, self._budget.memory - echelon.band.nbytes)):
            trellises.append((yield from Trellis.of(group, self._budget.memory)))
            yield 30 * CALL_NS
        trellises.sort(key=lambda trellis: trellis.cost)
        for ending in self.endings:
            ending.open_groups([BestPresses(each.group, ending.base[each.group.presses]) for each in trellises])
            yield CALL_NS * (1 + len(trellises))
        for (place, trellis), ending in itertools.product(enumerate(trellises), self.endings):
            part = _Part(ending, ending.best_per_group[place], trellis)
            if trellis.cost <= _QUICK_COST or self._most_ties > 1:
                yield from ending.tracking(part.best, self._sweep(part))
            else:
                yield from ending.tracking(part.best, _descend(part.best))
                hard.append(part)

    def _search_hard_groups(self, parts: list[_Part]) -> Work[None]:
        others = []
        for part in parts:
            memory = self._budget.memory // 8 // len(parts)
            others.append(self._until_settled(part, search_by_information_sets(part.best, memory)))
            others.append(self._until_settled(part, search_by_relaxation(part.best, self._equations, 2 * memory)))
        return interleave(self._sweep_in_turn(parts), interleave(*others))

    def _sweep(self, part: _Part) -> Work[None]:
        for effort in part.trellis.minimise(part.best, self._most_ties):
            self._fraction = part.best.fraction
            yield effort

    def _sweep_in_turn(self, parts: list[_Part]) -> Work[None]:
        """A trellis ends in a known time, and the other searches may end far sooner or never.

        So its effort is told in such a way that they get a small share of that time, and get it first.
        """
        for part in parts:
            if not self._is_settled(part):
                yield int(2 ** min(part.trellis.cost, 60)) // _OTHERS_SHARE
            for effort in self._until_settled(part, self._sweep(part)):
                is_near = part.best.lower_bound >= _NEAR * part.best.count
                yield effort if is_near or effort is None else effort // _OTHERS_SHARE

    def _until_settled(self, part: _Part, search: Work[None]) -> Work[None]:
        if not self._is_settled(part):
            for effort in self._counted(part.ending.tracking(part.best, search)):
                yield effort
                if self._is_settled(part):
                    return

    def _is_settled(self, part: _Part) -> bool:
        return part.best.lower_bound == part.best.count or part.ending.lower_bound >= self.count


def _descend(best: BestPresses) -> Work[None]:
    """Find a fair solution first, in case no search can finish."""
    group = best.group
    best.offer((yield from descended(best.ties[0], group.patterns, group.firsts, group.lasts, group.modulus)))
