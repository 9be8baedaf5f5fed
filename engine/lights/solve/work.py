"""Long work is a generator that yields every few milliseconds. Only `finish` looks at the clock.

It may yield its *effort*: about how many nanoseconds it has worked since it last yielded. None means a whole chunk.
"""

import heapq
import itertools
import math
from collections.abc import Generator, Iterator
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget, Limit

Result = TypeVar("Result")
Work = Generator[int | None, None, Result]

CALL_NS = 4000  # the effort of one call to a kernel or to numpy
CHUNK_NS = 1 << 22


class BudgetSpent(Exception):
    """The budget ended before the work did."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


def finish(work: Work[Result], budget: Budget) -> Result:
    """Run the work to its end and return its result. Raises `BudgetSpent` if the budget ends first."""
    while not (limit := budget.spent()):
        try:
            next(work)
        except StopIteration as end:
            return end.value
    work.close()
    raise BudgetSpent(limit)


def at_once(work: Work[Result]) -> Result:
    """Run short work to its end, whatever is left of the budget."""
    return finish(work, Budget(math.inf))


def interleave(*searches: Work[None]) -> Work[None]:
    """Give the searches equal effort, until all have ended. No clock decides, so the result is the same each time."""
    waiting = [(0, number, search) for number, search in enumerate(searches)]
    while waiting:
        spent, number, search = waiting[0]
        for effort in search:
            heapq.heapreplace(waiting, (spent + (effort or CHUNK_NS), number, search))
            yield effort
            break
        else:
            heapq.heappop(waiting)


def require_memory(needed: int, allowed: int) -> None:
    if needed > allowed:
        raise BudgetSpent(Limit.MEMORY)


def chunk_length(cost: int) -> int:
    """How many items fit between two yields, when each takes about `cost` nanoseconds."""
    return max(1, CHUNK_NS // max(1, cost))


def chunks(count: int, cost: int) -> Iterator[slice]:
    length = chunk_length(cost)
    return (slice(start, min(start + length, count)) for start in range(0, count, length))


def effort_of(part: slice, cost: int) -> int:
    """The effort of one of `chunks`, with the call of a kernel."""
    return CALL_NS + cost * (part.stop - part.start)


def sorted_by_key(keys: NDArray[np.integer], values: NDArray) -> dict[int, NDArray]:
    """The values that have each key, in their order."""
    if not len(keys):
        return {}
    order = np.argsort(keys, kind="stable")
    keys, values = keys[order], values[order]
    cuts = [0, *(np.flatnonzero(keys[1:] != keys[:-1]) + 1).tolist(), len(keys)]
    return {int(keys[start]): values[start:stop] for start, stop in itertools.pairwise(cuts)}
