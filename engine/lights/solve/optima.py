"""How many solutions a board has, and those that tie for the fewest presses."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...core.budget import Budget, Limit
from ...core.grid import Cells, Mask
from ...core.outcome import Outcome, Status
from .factoring import factoring_of
from .groups import Mix
from .press_search import GoalSearch, PressSearch, cells_of
from .query import Query
from .search.record import Record
from .work import BudgetSpent, Work, finish, require_memory

_BYTES_A_TIE = 256


@dataclass(frozen=True, eq=False)
class Optima:
    solutions: int  # for all endings together
    optima: list[Cells]
    complete: bool  # these are all the solutions with the fewest presses


def survey(query: Query, outcome: Outcome, budget: Budget, most: int = 200) -> Optima:
    """Up to `most` optimal solutions, the outcome's own first. One that is not proven stands alone."""
    if outcome.solution is None:
        return Optima(0, [], outcome.status is Status.UNSOLVABLE)
    solutions, optima, complete = 0, [outcome.solution], False
    try:
        # The solve has just factored this factoring, and a count of solutions must not depend on the clock.
        factoring = finish(factoring_of(query.geometry, budget.memory), budget.share(math.inf))
        solutions = len(query.wrongs) << factoring.nullity
        if outcome.status is Status.OPTIMAL:
            complete = solutions == 1 or finish(_add_ties(query, optima, most, budget.memory), budget)
    except BudgetSpent:
        pass
    return Optima(solutions, optima, complete)


def _add_ties(query: Query, optima: list[Cells], most: int, memory: int) -> Work[bool]:
    """Whether there was room for all."""
    search = PressSearch(query, memory, most + 1)
    yield from search.run()
    for goal, mixes in ties(search):
        cells = cells_of((yield from goal.with_mixes(mixes)))
        if not np.array_equal(cells, optima[0]):
            if len(optima) >= most:
                return False
            require_memory((len(optima) + 1) * cells.nbytes, memory // 4)
            optima.append(cells)
        yield
    return True


def ties(search: PressSearch) -> Iterator[tuple[GoalSearch, tuple[Mix, ...]]]:
    for goal in search.best_goals():
        for mixes in itertools.product(*(record.mixes for record in goal.records)):
            yield goal, mixes


def least_optimum(query: Query, budget: Budget) -> Outcome:
    """Of the solutions with the fewest presses, the least when its grid of 0 and 1 is read row by row.

    It is undecided until the tie is broken, even if the count is proven.
    """
    search = PressSearch(query, budget.memory, max(2, budget.memory // 4 // _BYTES_A_TIE))
    try:
        finish(search.run(), budget)
        if not search.goals:
            return Outcome.unsolvable()
        candidates = [finish(_least_for_goal(goal), budget) for goal in search.best_goals()]
    except BudgetSpent as stop:
        known = search.outcome(stop.limit)
        return Outcome.undecided(search.lower_bound, known.solution, stop.limit)
    return Outcome.optimal(cells_of(min(candidates, key=_reading)))


def _least_for_goal(goal: GoalSearch) -> Work[Mask]:
    """Groups share no cell, so the least of each makes the least of all."""
    mixes = []
    for record in goal.records:
        mixes.append((yield from _least_of_group(goal, record)))
    return (yield from goal.with_mixes(tuple(mixes)))


def _least_of_group(goal: GoalSearch, record: Record) -> Work[Mix]:
    if len(record.mixes) == record.most:
        raise BudgetSpent(Limit.MEMORY)
    least, least_reading = record.best_mix, None
    if len(record.mixes) > 1:
        presses = goal.factoring.blank()
        for mix in record.mixes:
            presses.ravel()[record.group.cells] = yield from record.mixed(mix)
            reading = _reading(goal.factoring.turn(presses))
            if least_reading is None or reading < least_reading:
                least, least_reading = mix, reading
            yield
    return least


def _reading(presses: Mask) -> bytes:
    return np.packbits(presses).tobytes()
