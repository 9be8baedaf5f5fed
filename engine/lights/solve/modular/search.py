"""The search for the fewest presses under any rules, over the endings and the groups of quiet patterns."""

import contextlib
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np

from ....core.budget import Budget, Limit, Progress
from ....core.grid import Cells, cell_array
from ....core.outcome import Outcome, Status
from ..optima import Optima
from ..query import AnyQuery
from ..work import BudgetSpent, Work, chunk_length, chunks, finish
from .groups import ModularGroup, groups_of
from .kernels import deepening
from .kernels.rows import Bytes, descend
from .system import Equations, HowellForm, listed
from .trellis import Trellis

# Binary logarithms of nanoseconds. A longer search gets a little help from deepening, and a hopeless one much.
_QUICK_COST, _HOPELESS_COST = 26, 35


@dataclass(frozen=True, eq=False)
class _Ending:
    need: Bytes
    base: Bytes  # a solution
    choices: list[tuple[ModularGroup, list[Bytes]]] = field(default_factory=list)  # the best presses of each group

    def solutions(self) -> Iterator[Bytes]:
        for parts in itertools.product(*(best for _, best in self.choices)):
            presses = self.base.copy()
            for (group, _), part in zip(self.choices, parts, strict=True):
                presses[group.presses] = part
            yield presses


class AnySearch:
    """What is known at any moment of `run`. With `most` over 1 it also gathers that many ties for each group."""

    def __init__(self, query: AnyQuery, memory: int, most: int = 1) -> None:
        self._query, self._memory, self._most = query, memory, most
        self._equations = Equations.of(query)
        self._endings: list[_Ending] = []
        self._short: Bytes | None = None  # a solution that deepening found, which is optimal
        self._floor = 0
        self._fraction: float | None = None
        self.finished = False
        self.solution_count = 0

    def run(self) -> Work[None]:
        equations, states = self._equations, self._query.states
        need = self._query.need.ravel()[equations.light_cells]
        sides, unknowns = np.column_stack([need, np.ones_like(need)]), len(equations.press_cells)
        echelon = yield from HowellForm.of(equations.lights, equations.presses, unknowns, sides, states, self._memory)
        endings = []
        for more in range(states if self._query.any_ending else 1):
            if (base := (yield from echelon.solution((1, more)))) is not None:
                endings.append(_Ending((need + more) % states, base))
        self._endings, self.solution_count = endings, len(endings) * math.prod(echelon.pivots.tolist())
        if endings and len(echelon.loose):
            self._floor = min(-(-int(ending.need.sum()) // self._reach) for ending in endings)
            yield from self._minimise(echelon)
        self.finished = True

    @cached_property
    def _reach(self) -> int:
        return int(np.bincount(self._equations.presses).max())

    def _minimise(self, echelon: HowellForm) -> Work[None]:
        if not self._floor:
            self._endings = [_Ending(ending.need, 0 * ending.base) for ending in self._endings if not ending.need.any()]
            return
        trellises = []
        for group in (yield from groups_of(echelon, self._memory - echelon.band.nbytes)):
            trellises.append((yield from Trellis.of(group, self._memory)))
            yield
        trellises.sort(key=lambda trellis: trellis.cost)
        for ending, trellis in itertools.product(self._endings, trellises):
            ending.choices.append((trellis.group, [ending.base[trellis.group.presses]]))
            if trellis.cost > _QUICK_COST:
                yield from _descend(trellis.group, ending.choices[-1][1][0])
        effort = chunk_length(2 if trellises[-1].cost > _HOPELESS_COST else 64)
        helper = self._deepen(effort) if trellises[-1].cost > _QUICK_COST and self._most == 1 else iter(())
        for turn, _ in enumerate(self._exhaust(trellises)):
            if turn % 4 == 0 and next(helper, True) and self._short is not None:
                return
            yield

    def _exhaust(self, trellises: list[Trellis]) -> Work[None]:
        for (place, trellis), ending in itertools.product(enumerate(trellises), self._endings):
            yield from trellis.minimise(ending.choices[place][1], self._most, partial(setattr, self, "_fraction"))

    def _deepen(self, effort: int) -> Work[None]:
        """Raise the floor a press at a time, until it meets a solution."""
        equations, unknowns = self._equations, len(self._equations.press_cells)
        of_lights = listed(equations.lights, equations.presses, len(equations.light_cells))
        graph = deepening.Graph(
            *of_lights, *listed(equations.presses, equations.lights, unknowns), self._reach, self._query.states
        )
        while self._floor < (best := min(self._solutions(), key=np.sum)).sum():
            for ending in self._endings:
                path = deepening.Trail(
                    ending.need.copy(), *(np.zeros(size, np.int64) for size in (unknowns, self._floor, self._floor))
                )
                path.lights[0] = first = ending.need.astype(np.bool_).argmax()
                path.places[0] = graph.light_starts[first] - 1
                state, depth, total = deepening.SEARCHING, 0, int(ending.need.sum())
                while state == deepening.SEARCHING:
                    state, depth, total = deepening.deepen(graph, path, depth, total, effort)
                    yield
                if state == deepening.FOUND:
                    self._short = np.bincount(graph.presses[path.places[: depth + 1]], minlength=unknowns).astype(
                        np.uint8
                    )
                    return
            self._floor += 1
        self._short = best

    def _solutions(self) -> list[Bytes]:
        """The best so far for each ending."""
        return [next(ending.solutions()) for ending in self._endings] if self._short is None else [self._short]

    def cells(self, presses: Bytes) -> Cells:
        """Row by row, each as often as it is pressed."""
        places = np.sort(self._equations.press_cells.repeat(presses))
        return cell_array(np.column_stack(np.divmod(places, self._query.lights.shape[1])))

    def optima(self) -> Iterator[Bytes]:
        """Once it has finished."""
        counts = [int(presses.sum()) for presses in self._solutions()]
        best = (ending for ending, count in zip(self._endings, counts, strict=False) if count == min(counts))
        return itertools.chain.from_iterable(ending.solutions() for ending in best)

    def progress(self) -> Progress:
        return Progress(self._fraction, self._floor, min((int(each.sum()) for each in self._solutions()), default=None))

    def outcome(self, stopped_by: Limit | None) -> Outcome:
        best = min(self._solutions(), key=np.sum, default=None)
        if best is not None and (self.finished or best.sum() == self._floor):
            return Outcome.optimal(self.cells(best))
        if stopped_by is None:
            return Outcome.unsolvable()
        return Outcome.undecided(self._floor, None if best is None else self.cells(best), stopped_by)


def _descend(group: ModularGroup, presses: Bytes) -> Work[None]:
    """A fair solution, in case the search cannot finish."""
    saved = True
    while saved:
        saved = False
        for part in chunks(len(group.orders), cost=group.modulus * len(presses)):
            saved |= descend(group.patterns[part], group.firsts[part], group.lasts[part], presses, group.modulus)
            yield


def survey(query: AnyQuery, outcome: Outcome, budget: Budget, most: int = 200) -> Optima:
    """Up to `most` optimal solutions, the outcome's own first. The count is 0 if the budget ends before it is known."""
    if outcome.solution is None:
        return Optima(0, [], outcome.status is Status.UNSOLVABLE)
    search, optima = AnySearch(query, budget.memory, most + 1), [outcome.solution]
    is_proven = outcome.status is Status.OPTIMAL
    with contextlib.suppress(BudgetSpent):
        finish(
            (step for step in itertools.takewhile(lambda _: is_proven or not search.solution_count, search.run())),
            budget,
        )
    if not (is_proven and search.finished):
        return Optima(search.solution_count, optima, False)
    found = map(search.cells, itertools.islice(search.optima(), most + 1))
    optima += (cells for cells in found if not np.array_equal(cells, outcome.solution))
    return Optima(search.solution_count, optima[:most], len(optima) <= most)
