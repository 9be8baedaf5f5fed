"""The search for a board's fewest presses: which methods each group of quiet patterns gets, and what they add up to."""

import contextlib
import itertools
from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ....core.budget import Budget, Limit
from ....core.grid import Cells, Grid, Mask
from ....core.outcome import Outcome
from ..search import Ending, Search
from ..work import CALL_NS, CHUNK_NS, BudgetSpent, Work, chunks, finish, interleave
from .buckets import search_by_buckets
from .classes import search_by_classes
from .factoring import Factoring, factoring_of
from .geometry import Geometry
from .groups import STEP, BestMixes, Mix
from .information_sets import search_by_information_sets
from .parity import parity_classes, search_by_parity
from .transform import search_by_transform

_LIGHT_SCRAMBLE = 0.35  # the share of wrong cells past which greedy presses find nothing
_LONGEST_PERIOD = 16
_TILE_EFFORT = 5 * CHUNK_NS
_BYTES_A_CELL = 32  # masks, terms and the solution itself
_BYTES_A_TIE = 256
_QUICK_SIZE = 24  # the transform of so many patterns takes about ten milliseconds
_QUICK_PARITY_SIZE = 44
_FIRST_ROUNDS = range(1, 3)  # of information sets
_WHOLE = 60  # divisible by 1 to 5
_SHARES = np.array([0, *(_WHOLE // count for count in range(1, 6))], np.uint8)


class ClassicEnding(Ending[BestMixes]):
    def __init__(self, factoring: Factoring, base: Mask) -> None:
        super().__init__(int(np.count_nonzero(base)))
        self.factoring, self.base = factoring, base

    def set_floor(self, floor: int) -> None:
        self.floor = floor + (floor - self.count) % STEP

    def offer_base(self, base: Mask | None) -> None:
        """Take a base with fewer presses. It must be called before `open_groups`."""
        if base is not None and (count := int(np.count_nonzero(base))) < self.count:
            self.base, self.count = base, count

    def with_mixes(self, mixes: tuple[Mix, ...]) -> Work[Mask]:
        """The presses with one mix for each group, on the board as it was given."""
        presses = self.base.copy()
        for best, mix in zip(self.best_per_group, mixes, strict=True):
            if mix:
                presses.ravel()[best.group.cells] = yield from best.mixed(mix)
        return self.factoring.turn(presses)

    def masks(self) -> Iterator[Work[Mask]]:
        """Like `solutions`, with a mask for each."""
        return map(self.with_mixes, itertools.product(*(best.mixes for best in self.best_per_group)))

    def solutions(self) -> Iterator[Work[Cells]]:
        def listed(presses: Work[Mask]) -> Work[Cells]:
            return _cells_of((yield from presses))

        return map(listed, self.masks())


class ClassicSearch(Search[ClassicEnding]):
    def __init__(self, geometry: Geometry, wrongs: list[Mask], budget: Budget, most_ties: int = 1) -> None:
        super().__init__(budget, most_ties)
        self._geometry, self._wrongs = geometry, wrongs

    def count_solutions(self) -> Work[int]:
        return len(self._wrongs) << (yield from factoring_of(self._geometry, self._budget.memory)).nullity

    def run(self) -> Work[None]:
        self._floor = min(-(-int(np.count_nonzero(wrong)) // 5) for wrong in self._wrongs)
        factoring = yield from factoring_of(self._geometry, self._budget.memory)
        yield from self._find_endings(factoring)
        for ending in filter(self._can_improve, self.endings):
            best_per_group = []
            for group in (yield from factoring.groups(self._budget.memory)):
                best_per_group.append(BestMixes(group, ending.base.ravel()[group.cells], self._most_ties))
                yield
            ending.open_groups(best_per_group)
        spare = self._budget.memory - factoring.nbytes - _BYTES_A_CELL * self._wrongs[0].size
        yield from self._counted(self._search_groups(spare))

    def _find_endings(self, factoring: Factoring) -> Work[None]:
        """Find a base for each ending. Where the search will not be quick, also a floor and a sparser base."""
        wrapped = self._geometry.wrapped
        for wrong in self._wrongs:
            base = yield from factoring.presses_for(factoring.turn(wrong))
            if base is None:  # then for both colours, since some presses always flip the whole board
                break
            self.endings.append(ending := ClassicEnding(factoring, base))
            if not factoring.nullity:
                ending.set_floor(ending.count)
            elif factoring.nullity > _QUICK_SIZE:
                ending.set_floor((yield from covering_bound(wrong, wrapped)))
                if np.count_nonzero(wrong) < _LIGHT_SCRAMBLE * wrong.size and ending.floor < ending.count:
                    ending.offer_base((yield from factoring.sparse_presses_for(factoring.turn(wrong))))
                if wrapped and ending.floor < ending.count:
                    yield from self._try_tiles(ending, wrong)
        self._has_all_endings = True

    def _try_tiles(self, ending: ClassicEnding, wrong: Mask) -> Work[None]:
        """On a wrapped board that repeats a tile, offer the tile's solution, repeated."""
        holes = self._geometry.holes.mask()
        cells = wrong + 2 * holes.view(np.uint8)
        for rows, cols in itertools.product(_periods(cells), _periods(cells.T)):
            if rows * cols < wrong.size and ending.floor < ending.count:
                tile = Geometry(Grid.of(holes[:rows, :cols]), True)
                search = ClassicSearch(tile, [wrong[:rows, :cols]], self._budget.share(effort=_TILE_EFFORT))
                with contextlib.suppress(BudgetSpent):
                    yield from search.run()
                for solved in search.endings:
                    presses = np.tile((yield from next(solved.masks())), (len(wrong) // rows, wrong.shape[1] // cols))
                    ending.offer_base(ending.factoring.turn(presses))

    def _can_improve(self, ending: ClassicEnding) -> bool:
        return ending.lower_bound < self.count + (self._most_ties > 1)

    def _search_groups(self, memory: int) -> Work[None]:
        """Run the groups' searches in turns, so that a hard one starves no other."""
        pending = [(ending, best) for ending in self.endings for best in ending.best_per_group]
        share = memory // max(1, sum(best.group.size > _QUICK_SIZE for _, best in pending))
        turns = deque((ending, best, ending.tracking(best, minimise(best, share))) for ending, best in pending)
        short_of_memory = None
        while turns:
            ending, best, search = turn = turns.popleft()
            if best.done or not self._can_improve(ending):
                continue
            try:
                effort = next(search, CALL_NS)
            except BudgetSpent as stop:
                short_of_memory = stop
                continue
            if best.group.size <= _QUICK_SIZE:  # it keeps its turn, or thousands would hold their tables at once
                turns.appendleft(turn)
            else:
                turns.append(turn)
                self._fraction = best.fraction
            yield effort
        if short_of_memory:
            raise short_of_memory


def _periods(cells: NDArray[np.uint8]) -> list[int]:
    """The heights of tile that the rows repeat. Below 3, a press would reach a neighbour from both sides."""
    sides = (side for side in range(3, _LONGEST_PERIOD + 1) if len(cells) % side == 0)
    return [side for side in sides if (cells[side:] == cells[:-side]).all()]


def _cells_of(presses: Mask) -> Cells:
    """The pressed cells, row by row. It works in slices, since one call on a large board holds the GIL too long."""
    rows, cols = presses.shape
    cells, count = np.empty((np.count_nonzero(presses), 2), np.int32), 0
    for part in chunks(rows, cost=16 * cols):
        places = np.flatnonzero(presses[part]).astype(np.int32)
        found = cells[count : count + len(places)]
        row = places // cols
        found[:, 0], found[:, 1] = row + part.start, places - row * cols
        count += len(places)
    return cells


def minimise(best: BestMixes, memory: int) -> Work[None]:
    """Search one group until its best solutions are proven."""
    for effort in _searches(best, memory):
        if best.done:
            return
        yield effort


def _searches(best: BestMixes, memory: int) -> Work[None]:
    size = best.group.size
    if size <= _QUICK_SIZE:
        yield from search_by_transform(best)
    elif classes := (yield from parity_classes(best)):
        if size > _QUICK_PARITY_SIZE:
            yield from _cheap_searches(best, memory)
        yield from search_by_parity(best, classes, memory)
    else:
        yield from search_by_buckets(best, memory)
        yield CALL_NS  # so that `minimise` can stop here
        yield from _cheap_searches(best, memory)
        later_rounds = range(_FIRST_ROUNDS.stop, size + 1)
        yield from interleave(search_by_information_sets(best, later_rounds, memory), search_by_transform(best))


def _cheap_searches(best: BestMixes, memory: int) -> Work[None]:
    """Cheap searches that settle a light scramble, and give any other board a bound and a fair solution."""
    return interleave(search_by_classes(best), search_by_information_sets(best, _FIRST_ROUNDS, memory))


def covering_bound(wrong: Mask, wrapped: bool) -> Work[int]:
    """A lower bound on the presses that needs no algebra: every wrong cell needs a press beside it or on it.

    Charge each 1/m, where m is the most wrong cells that one such press covers. No press then covers more than 1 in
    charges, so their sum is a lower bound. It is exact where the presses lie apart, or in pairs.
    """
    padded = wrong.view(np.uint8)
    for axis, side in enumerate(wrong.shape):
        margins = [(2, 2) if padded_axis == axis else (0, 0) for padded_axis in range(2)]
        padded = np.pad(padded, margins, "wrap" if wrapped and side > 2 else "constant")
    total = 0
    for part in chunks(len(wrong), cost=10 * wrong.shape[1]):
        covered = _over_crosses(np.add, padded[part.start : part.stop + 4])
        total += int(_SHARES[_over_crosses(np.maximum, covered)[wrong[part]]].sum())
        yield
    return -(-total // _WHOLE)


def _over_crosses(combine: np.ufunc, values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each cell off the border, its value combined with those of its four neighbours."""
    upright, level = combine(values[:-2, 1:-1], values[2:, 1:-1]), combine(values[1:-1, :-2], values[1:-1, 2:])
    return combine(values[1:-1, 1:-1], combine(upright, level))


def least_optimum(geometry: Geometry, wrongs: list[Mask], budget: Budget) -> Outcome:
    search = ClassicSearch(geometry, wrongs, budget, max(2, budget.memory // 4 // _BYTES_A_TIE))
    try:
        finish(search.run(), budget)
        if not search.endings:
            return Outcome.unsolvable()
        candidates = [finish(_least_of_ending(ending), budget) for ending in search.best_endings()]
    except BudgetSpent as stop:
        known = search.outcome(stop.limit)
        return Outcome.undecided(search.lower_bound, known.solution, stop.limit)
    return Outcome.optimal(_cells_of(min(candidates, key=_row_by_row)))


def _least_of_ending(ending: ClassicEnding) -> Work[Mask]:
    """The least tie for one ending. Groups share no cell, so the least of each makes the least of all."""
    mixes = []
    for best in ending.best_per_group:
        mixes.append((yield from _least_of_group(ending, best)))
    return (yield from ending.with_mixes(tuple(mixes)))


def _least_of_group(ending: ClassicEnding, best: BestMixes) -> Work[Mix]:
    if len(best.mixes) == best.most:
        raise BudgetSpent(Limit.MEMORY)
    least, least_order = best.mix, None
    if len(best.mixes) > 1:
        presses = ending.factoring.blank()
        for mix in best.mixes:
            presses.ravel()[best.group.cells] = yield from best.mixed(mix)
            order = _row_by_row(ending.factoring.turn(presses))
            if least_order is None or order < least_order:
                least, least_order = mix, order
            yield
    return least


def _row_by_row(presses: Mask) -> bytes:
    return np.packbits(presses).tobytes()
