"""The proof of no solution: weights on the lights whose sum no press changes, and that is not the goal's."""

import numpy as np

from ....core.budget import Budget
from ....core.grid import Codes
from ..query import AnyQuery
from ..work import BudgetSpent, Work, finish
from .kernels.rows import Bytes
from .system import Equations, HowellForm

_MOST_COMPARED = 32


def constant_weights(query: AnyQuery, budget: Budget) -> Codes | None:
    """Of the first few, the one on the fewest cells. None if the budget ends first."""
    try:
        return finish(_weights(query, budget.memory), budget)
    except BudgetSpent:
        return None


def _weights(query: AnyQuery, memory: int) -> Work[Codes | None]:
    """They are the quiet patterns of the transposed equations.

    Where all lights may end on any one state, the weights must also add up to 0. Euclid's steps on those totals
    leave such weights, and keep one set aside whose total divides all others.
    """
    equations, states = Equations.of(query), query.states
    need, sides = query.need.ravel()[equations.light_cells], np.zeros((len(equations.press_cells), 1), np.uint8)
    echelon = yield from HowellForm.of(equations.presses, equations.lights, len(need), sides, states, memory)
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
