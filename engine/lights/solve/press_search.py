"""The search for a board's fewest presses, over its goals and its groups of quiet patterns."""

import itertools
import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Limit, Progress
from ...core.grid import Cells, Grid, Mask
from ...core.outcome import Outcome
from .bounds import covering_bound
from .factoring import Factoring, factoring_of
from .groups import Mix
from .query import Geometry, Query
from .search.record import STEP, Record
from .search.strategy import QUICK_SIZE, minimise
from .work import BudgetSpent, Work, at_once, chunks

_LIGHT_SCRAMBLE = 0.35  # the share of wrong cells past which greedy presses find nothing
_LONGEST_PERIOD = 16
_BYTES_A_CELL = 32  # masks, terms and the solution itself


class GoalSearch:
    """The solutions that end on one colour: `base`, plus a mix from each group's record."""

    def __init__(self, factoring: Factoring, base: Mask) -> None:
        self.factoring = factoring
        self.records: list[Record] = []
        self.presses = int(np.count_nonzero(base))
        self._base = base
        self._floor = 0
        self._gap = self.presses if factoring.nullity else 0  # the most presses that the searches may still save

    @property
    def lower_bound(self) -> int:
        return max(self._floor, self.presses - self._gap)

    def raise_floor(self, floor: int) -> None:
        self._floor = floor + (floor - self.presses) % STEP

    def offer_base(self, base: Mask | None) -> None:
        """Before the records are opened."""
        if base is not None and (presses := int(np.count_nonzero(base))) < self.presses:
            self._base, self.presses, self._gap = base, presses, presses

    def open_records(self, most: int, memory: int) -> Work[None]:
        for group in (yield from self.factoring.groups(memory)):
            self.records.append(Record(group, self._base.ravel()[group.cells], most))
            yield
        self._gap = sum(record.presses - record.lower_bound for record in self.records)

    def advance(self, record: Record, search: Work[None]) -> None:
        """Run a chunk of the search, and take in what it adds to the record."""
        presses, gap = record.presses, record.presses - record.lower_bound
        try:
            next(search, None)
        finally:
            self.presses += record.presses - presses
            self._gap += record.presses - record.lower_bound - gap

    def with_mixes(self, mixes: tuple[Mix, ...]) -> Work[Mask]:
        """The presses, on the board as it was given, with one mix for each record."""
        presses = self._base.copy()
        for record, mix in zip(self.records, mixes, strict=True):
            if mix:
                presses.ravel()[record.group.cells] = yield from record.mixed(mix)
        return self.factoring.turn(presses)


class PressSearch:
    """What is known at any moment of `run`. With `most` over 1 it also gathers that many ties for each group."""

    def __init__(self, query: Query, memory: int, most: int = 1) -> None:
        self.goals: list[GoalSearch] = []
        self._query = query
        self._memory = memory
        self._most = most
        self._floor = 0
        self._fraction: float | None = None
        self._unsolvable = False
        self._all_goals_known = False

    @property
    def presses(self) -> int:
        return min(goal.presses for goal in self.goals)

    @property
    def lower_bound(self) -> int:
        return max(self._floor, min(goal.lower_bound for goal in self.goals) if self._all_goals_known else 0)

    def best_goals(self) -> list[GoalSearch]:
        return [goal for goal in self.goals if goal.presses == self.presses]

    def progress(self) -> Progress:
        return Progress(self._fraction, self.lower_bound, self.presses if self.goals else None)

    def run(self, patience: float = math.inf) -> Work[None]:
        """Give up after `patience` chunks of the searches that are not quick."""
        yield from self._find_goals()
        for goal in self.goals:
            if goal.factoring.nullity and self._matters(goal):
                yield from goal.open_records(self._most, self._memory)
        yield from self._search(patience)

    def _find_goals(self) -> Work[None]:
        geometry, wrongs = self._query
        self._floor = min(-(-int(np.count_nonzero(wrong)) // 5) for wrong in wrongs)
        factoring = yield from factoring_of(geometry, self._memory)
        for wrong in wrongs:
            base = yield from factoring.presses_for(factoring.turn(wrong))
            if base is None:  # then for both colours, since some presses always flip the whole board
                self._unsolvable = True
                return
            self.goals.append(goal := GoalSearch(factoring, base))
            if factoring.nullity > QUICK_SIZE:
                goal.raise_floor((yield from covering_bound(wrong, geometry.wrapped)))
                if np.count_nonzero(wrong) < _LIGHT_SCRAMBLE * wrong.size and goal.lower_bound < goal.presses:
                    goal.offer_base((yield from factoring.sparse_presses_for(factoring.turn(wrong))))
                if geometry.wrapped and goal.lower_bound < goal.presses:
                    yield from self._try_tiles(goal, wrong)
        self._all_goals_known = True

    def _try_tiles(self, goal: GoalSearch, wrong: Mask) -> Work[None]:
        """A wrapped board that repeats a tile is solved by repeating the tile's solution."""
        holes = self._query.geometry.holes.mask()
        cells = wrong + 2 * holes.view(np.uint8)
        for rows, cols in itertools.product(_periods(cells), _periods(cells.T)):
            if rows * cols < wrong.size and goal.lower_bound < goal.presses:
                tile = Query(Geometry(Grid.of(holes[:rows, :cols]), True), [wrong[:rows, :cols]])
                search = PressSearch(tile, self._memory)
                yield from search.run(patience=1)
                if search.goals:
                    best = search.goals[0]
                    presses = yield from best.with_mixes(tuple(record.best_mix for record in best.records))
                    repeats = len(wrong) // rows, wrong.shape[1] // cols
                    goal.offer_base(goal.factoring.turn(np.tile(presses, repeats)))

    def _matters(self, goal: GoalSearch) -> bool:
        return goal.lower_bound < self.presses + (self._most > 1)

    def _search(self, patience: float) -> Work[None]:
        """The searches take turns, so that a hard one starves no other and all have something to show."""
        pending = [(goal, record) for goal in self.goals for record in goal.records]
        if not pending:
            return
        spare = self._memory - self.goals[0].factoring.nbytes - _BYTES_A_CELL * self._query.wrongs[0].size
        share = spare // max(1, sum(record.group.size > QUICK_SIZE for _, record in pending))
        turns = deque((goal, record, minimise(record, share)) for goal, record in pending)
        short_of_memory = None
        while turns and patience > 0:
            goal, record, search = turns.popleft()
            if record.done or not self._matters(goal):
                continue
            try:
                goal.advance(record, search)
            except BudgetSpent as stop:
                short_of_memory = stop
                continue
            if record.group.size <= QUICK_SIZE:  # it keeps its turn, or thousands would hold their tables at once
                turns.appendleft((goal, record, search))
            else:
                turns.append((goal, record, search))
                patience -= 1
                self._fraction = record.fraction
            yield
        if short_of_memory:
            raise short_of_memory

    def outcome(self, stopped_by: Limit | None) -> Outcome:
        if self._unsolvable:
            return Outcome.unsolvable()
        best = None
        if self.goals:
            goal = self.best_goals()[0]
            best = cells_of(at_once(goal.with_mixes(tuple(record.best_mix for record in goal.records))))
        if best is not None and len(best) == self.lower_bound:
            return Outcome.optimal(best)
        assert stopped_by
        return Outcome.undecided(self.lower_bound, best, stopped_by)


def _periods(cells: NDArray[np.uint8]) -> list[int]:
    """On a side below 3, a press would reach a neighbour from both sides."""
    sides = (side for side in range(3, _LONGEST_PERIOD + 1) if len(cells) % side == 0)
    return [side for side in sides if (cells[side:] == cells[:-side]).all()]


def cells_of(presses: Mask) -> Cells:
    """Row by row, in slices: one call for a large board would hold the GIL for too long."""
    rows, cols = presses.shape
    cells, count = np.empty((np.count_nonzero(presses), 2), np.int32), 0
    for part in chunks(rows, cost=16 * cols):
        places = np.flatnonzero(presses[part]).astype(np.int32)
        found = cells[count : count + len(places)]
        row = places // cols
        found[:, 0], found[:, 1] = row + part.start, places - row * cols
        count += len(places)
    return cells
