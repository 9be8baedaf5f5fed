"""The answer with any one light flipped.

A board is solvable when every quiet pattern covers an even number of its wrong cells. So a flip leaves it solvable
only in a cell that is covered by just the patterns that are odd now, and only those cells need a search.
"""

import numpy as np

from ...core.budget import Budget
from ...core.effects import FIXED, PENDING, Effects
from ...core.grid import Cell, Mask
from ...core.outcome import UNDECIDED, UNSOLVABLE
from .factoring import factoring_of
from .groups import Group
from .query import Query
from .solver import solve
from .work import BudgetSpent, finish


def effects(query: Query, budget: Budget) -> Effects | None:
    try:
        factoring = finish(factoring_of(query.geometry, budget.memory), budget)
        groups = finish(factoring.groups(budget.memory), budget)
    except BudgetSpent:
        return None
    solvable = factoring.turn(_solvable_flips(groups, factoring.turn(query.wrongs[0])))
    counts = np.where(solvable, np.int32(PENDING), np.int32(UNSOLVABLE))
    counts[query.geometry.holes.mask()] = FIXED

    def solve_flipped(cell: Cell, budget: Budget) -> int:
        wrongs = [wrong.copy() for wrong in query.wrongs]
        for wrong in wrongs:
            wrong[cell] ^= True
        if groups:
            return solve(Query(query.geometry, wrongs), budget).count
        try:  # each ending has just one solution
            solutions = [finish(factoring.presses_for(factoring.turn(wrong)), budget) for wrong in wrongs]
        except BudgetSpent:
            return UNDECIDED
        return min(int(presses.sum()) for presses in solutions if presses is not None)

    return Effects(counts, solve_flipped)


def _solvable_flips(groups: list[Group], wrong: Mask) -> Mask:
    odd = [np.bitwise_xor.reduce(group.signatures[wrong.ravel()[group.cells]], axis=0) for group in groups]
    odd_groups = sum(bool(patterns.any()) for patterns in odd)
    solvable = np.full(wrong.size, odd_groups == 0)
    for group, patterns in zip(groups, odd, strict=True):
        solvable[group.cells] = (group.signatures == patterns).all(axis=1) & (odd_groups == patterns.any())
    return solvable.reshape(wrong.shape)
