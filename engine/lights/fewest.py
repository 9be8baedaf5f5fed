"""The search for a puzzle's fewest presses, over its goals and its groups of quiet patterns."""

import math
from collections import deque

import numpy as np

from ..budget import Limit, Progress
from ..grid import Cells, Mask
from ..outcome import Outcome
from .bounds import covering_bound
from .groups import Mix
from .puzzle import LightsPuzzle
from .search.record import STEP, Record
from .search.strategy import QUICK_SIZE, minimise
from .shape import Shape, shape_of
from .work import Stopped, Work, at_once, chunks

_LIGHT_SCRAMBLE = 0.35  # the share of wrong cells past which greedy presses find nothing
_BYTES_A_CELL = 32  # masks, terms and the solution itself


class Aim:
    """The solutions that end on one colour: `base`, plus a mix from each group's record."""

    def __init__(self, shape: Shape, base: Mask) -> None:
        self.shape = shape
        self.records: list[Record] = []
        self.presses = int(np.count_nonzero(base))
        self._base = base
        self._floor = 0
        self._gap = self.presses if shape.nullity else 0  # the most presses that the searches may still save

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
        for group in (yield from self.shape.groups(memory)):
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
        """The presses, on the puzzle's own board, with one mix for each record."""
        presses = self._base.copy()
        for record, mix in zip(self.records, mixes, strict=True):
            if mix:
                presses.ravel()[record.group.cells] = yield from record.mixed(mix)
        return self.shape.turn(presses)


class Fewest:
    """What is known at any moment of `run`. With `most` over 1 it also gathers that many ties for each group."""

    def __init__(self, puzzle: LightsPuzzle, memory: int, most: int = 1) -> None:
        self.aims: list[Aim] = []
        self._puzzle = puzzle
        self._memory = memory
        self._most = most
        self._floor = 0
        self._fraction: float | None = None
        self._unsolvable = False
        self._all_aims_known = False

    @property
    def presses(self) -> int:
        return min(aim.presses for aim in self.aims)

    @property
    def lower_bound(self) -> int:
        return max(self._floor, min(aim.lower_bound for aim in self.aims) if self._all_aims_known else 0)

    def best_aims(self) -> list[Aim]:
        return [aim for aim in self.aims if aim.presses == self.presses]

    def progress(self) -> Progress:
        return Progress(self._fraction, self.lower_bound, self.presses if self.aims else None)

    def run(self, patience: float = math.inf) -> Work[None]:
        """Give up after `patience` chunks of the searches that are not quick."""
        yield from self._find_aims()
        for aim in self.aims:
            if aim.shape.nullity and self._matters(aim):
                yield from aim.open_records(self._most, self._memory)
        yield from self._search(patience)

    def _find_aims(self) -> Work[None]:
        puzzle = self._puzzle
        wrongs = puzzle.wrong_cells()
        self._floor = min(-(-int(np.count_nonzero(wrong)) // 5) for wrong in wrongs)
        shape = yield from shape_of(puzzle, self._memory)
        for wrong in wrongs:
            base = yield from shape.presses_for(shape.turn(wrong))
            if base is None:  # then for both colours, since some presses always flip the whole board
                self._unsolvable = True
                return
            self.aims.append(aim := Aim(shape, base))
            if shape.nullity > QUICK_SIZE:
                aim.raise_floor((yield from covering_bound(wrong, puzzle.edges)))
                if np.count_nonzero(wrong) < _LIGHT_SCRAMBLE * wrong.size and aim.lower_bound < aim.presses:
                    aim.offer_base((yield from shape.sparse_presses_for(shape.turn(wrong))))
        self._all_aims_known = True

    def _matters(self, aim: Aim) -> bool:
        return aim.lower_bound < self.presses + (self._most > 1)

    def _search(self, patience: float) -> Work[None]:
        """The searches take turns, so that a hard one starves no other and all have something to show."""
        pending = [(aim, record) for aim in self.aims for record in aim.records]
        if not pending:
            return
        spare = self._memory - self.aims[0].shape.nbytes - _BYTES_A_CELL * self._puzzle.rows * self._puzzle.cols
        share = spare // max(1, sum(record.group.size > QUICK_SIZE for _, record in pending))
        turns = deque((aim, record, minimise(record, share)) for aim, record in pending)
        short_of_memory = None
        while turns and patience > 0:
            aim, record, search = turns.popleft()
            if record.done or not self._matters(aim):
                continue
            try:
                aim.advance(record, search)
            except Stopped as stop:
                short_of_memory = stop
                continue
            if record.group.size <= QUICK_SIZE:  # it keeps its turn, or thousands would hold their tables at once
                turns.appendleft((aim, record, search))
            else:
                turns.append((aim, record, search))
                patience -= 1
                self._fraction = record.fraction
            yield
        if short_of_memory:
            raise short_of_memory

    def outcome(self, stopped_by: Limit | None) -> Outcome:
        if self._unsolvable:
            return Outcome.unsolvable()
        best = None
        if self.aims:
            aim = self.best_aims()[0]
            best = cells_of(at_once(aim.with_mixes(tuple(record.best_mix for record in aim.records))))
        if best is not None and len(best) == self.lower_bound:
            return Outcome.optimal(best)
        assert stopped_by
        return Outcome.undecided(self.lower_bound, best, stopped_by)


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
