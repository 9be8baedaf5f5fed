"""How many solutions a board has, and those that tie for the fewest presses."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..budget import Budget, Limit
from ..grid import Cells, Mask
from ..outcome import Outcome, Status
from .fewest import Aim, Fewest, cells_of
from .groups import Mix
from .puzzle import LightsPuzzle
from .search.record import Record
from .shape import shape_of
from .work import Stopped, Work, finish, require_memory

_BYTES_A_TIE = 256


@dataclass(frozen=True, eq=False)
class Survey:
    """A board that has a solution has ``2 ** doublings`` of them, counting both colours under the goal *either*."""

    doublings: int
    optima: list[Cells]
    complete: bool  # these are all the solutions with the fewest presses


def survey(puzzle: LightsPuzzle, outcome: Outcome, budget: Budget, most: int = 200) -> Survey:
    """Up to `most` optimal solutions, the outcome's own first. One that is not proven stands alone."""
    if outcome.solution is None:
        return Survey(0, [], outcome.status is Status.UNSOLVABLE)
    doublings, optima, complete = 0, [outcome.solution], False
    try:
        # The solve has just factored this shape, and a count of solutions must not depend on the clock.
        shape = finish(shape_of(puzzle, budget.memory), budget.share(math.inf))
        doublings = shape.nullity + len(puzzle.wrong_cells()) - 1
        if outcome.status is Status.OPTIMAL:
            complete = not doublings or finish(_add_ties(puzzle, optima, most, budget.memory), budget)
    except Stopped:
        pass
    return Survey(doublings, optima, complete)


def _add_ties(puzzle: LightsPuzzle, optima: list[Cells], most: int, memory: int) -> Work[bool]:
    """Whether there was room for all."""
    fewest = Fewest(puzzle, memory, most + 1)
    yield from fewest.run()
    for aim, mixes in ties(fewest):
        cells = cells_of((yield from aim.with_mixes(mixes)))
        if not np.array_equal(cells, optima[0]):
            if len(optima) >= most:
                return False
            require_memory((len(optima) + 1) * cells.nbytes, memory // 4)
            optima.append(cells)
        yield
    return True


def ties(fewest: Fewest) -> Iterator[tuple[Aim, tuple[Mix, ...]]]:
    for aim in fewest.best_aims():
        for mixes in itertools.product(*(record.mixes for record in aim.records)):
            yield aim, mixes


def least_optimum(puzzle: LightsPuzzle, budget: Budget) -> Outcome:
    """Of the solutions with the fewest presses, the least when its grid of 0 and 1 is read row by row.

    It is undecided until the tie is broken, even if the count is proven.
    """
    fewest = Fewest(puzzle, budget.memory, max(2, budget.memory // 4 // _BYTES_A_TIE))
    try:
        finish(fewest.run(), budget)
        if not fewest.aims:
            return Outcome.unsolvable()
        candidates = [finish(_least_of_aim(aim), budget) for aim in fewest.best_aims()]
    except Stopped as stop:
        known = fewest.outcome(stop.limit)
        return Outcome.undecided(fewest.lower_bound, known.solution, stop.limit)
    return Outcome.optimal(cells_of(min(candidates, key=_reading)))


def _least_of_aim(aim: Aim) -> Work[Mask]:
    """Groups share no cell, so the least of each makes the least of all."""
    mixes = []
    for record in aim.records:
        mixes.append((yield from _least_of_group(aim, record)))
    return (yield from aim.with_mixes(tuple(mixes)))


def _least_of_group(aim: Aim, record: Record) -> Work[Mix]:
    if len(record.mixes) == record.most:
        raise Stopped(Limit.MEMORY)
    least, least_reading = record.best_mix, None
    if len(record.mixes) > 1:
        presses = aim.shape.blank()
        for mix in record.mixes:
            presses.ravel()[record.group.cells] = yield from record.mixed(mix)
            reading = _reading(aim.shape.turn(presses))
            if least_reading is None or reading < least_reading:
                least, least_reading = mix, reading
            yield
    return least


def _reading(presses: Mask) -> bytes:
    return np.packbits(presses).tobytes()
