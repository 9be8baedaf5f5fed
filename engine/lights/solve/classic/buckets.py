"""Bucket elimination, for boards with holes, where most quiet patterns are small and meet few others.

The presses are a sum of tables, each over the few patterns that cover some cells. Taking a pattern out replaces the
tables that mention it by one over its neighbours, which holds the better of its two choices.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..work import CALL_NS, Work, chunks, effort_of
from .groups import BestMixes, Mix
from .vectors import set_bits

_WIDEST = 20


class _Table(NamedTuple):
    """An axis of length two for each pattern of the scope, in rising order."""

    scope: int
    values: NDArray[np.int32]


def search_by_buckets(best: BestMixes, memory: int) -> Work[None]:
    """Solve the group exactly, or do nothing if its patterns overlap too much."""
    changes = yield from _changes_by_signature(best)
    order = None if changes is None else (yield from _narrow_order(list(changes), best.group.size, memory))
    if changes is None or order is None:
        return
    turn_of = {pattern: turn for turn, pattern in enumerate(order)}
    buckets: list[list[_Table]] = [[] for _ in range(len(order) + 1)]

    def file(table: _Table) -> None:
        buckets[min((turn_of[pattern] for pattern in set_bits(table.scope)), default=-1)].append(table)

    for signature, change in changes.items():
        odd = np.bitwise_count(np.arange(1 << signature.bit_count())) & 1
        file(_Table(signature, np.int32(change) * odd.reshape((2,) * signature.bit_count())))
        yield 4 * CALL_NS + odd.size
    extra_costs = []
    for pattern, bucket in zip(order, buckets, strict=False):
        scope, total = yield from _add_up(pattern, bucket)
        without, within = np.moveaxis(total, (scope & (1 << pattern) - 1).bit_count(), 0)
        file(_Table(scope ^ 1 << pattern, np.minimum(without, within)))
        extra_costs.append((pattern, _Table(scope ^ 1 << pattern, within - without)))
    presses = int(np.count_nonzero(best.pressed)) + sum(int(table.values) for table in buckets[-1])
    for mix in _best_mixes(extra_costs):
        best.offer(presses, mix)
        if presses > best.ceiling:
            break
        yield CALL_NS * len(order)
    best.close()


def _changes_by_signature(best: BestMixes) -> Work[dict[int, int] | None]:
    """The presses gained when the cells of each signature all flip."""
    signatures, changes = best.group.signatures, Counter[bytes]()
    cost = 300 + 20 * best.group.words
    for part in chunks(len(signatures), cost):
        if np.bitwise_count(signatures[part]).sum(axis=1).max() > _WIDEST:
            return None
        keys = signatures[part].view(f"V{8 * best.group.words}").ravel()
        changes.update(keys[~best.pressed[part]].tolist())
        changes.subtract(keys[best.pressed[part]].tolist())
        yield effort_of(part, cost)
    return {int.from_bytes(key, "little"): change for key, change in changes.items() if change and any(key)}


def _narrow_order(scopes: list[int], size: int, memory: int) -> Work[list[int] | None]:
    """The patterns, each time the one with the fewest neighbours left. None if the tables would be too large."""
    around = [1 << pattern for pattern in range(size)]
    for part in chunks(len(scopes), cost=10_000):
        for scope in scopes[part]:
            for pattern in set_bits(scope):
                around[pattern] |= scope
        yield effort_of(part, 10_000)
    queue = sorted((neighbours.bit_count(), pattern) for pattern, neighbours in enumerate(around))
    order, entries = [], sum(1 << scope.bit_count() for scope in scopes)
    while queue:
        width, pattern = heapq.heappop(queue)
        if width != around[pattern].bit_count():
            continue
        entries += 1 << width
        if width > _WIDEST or 8 * entries > memory:
            return None
        order.append(pattern)
        neighbours, around[pattern] = around[pattern] ^ 1 << pattern, 0
        for other in set_bits(neighbours):
            around[other] = (around[other] | neighbours) ^ 1 << pattern
            heapq.heappush(queue, (around[other].bit_count(), other))
        yield CALL_NS
    return order


def _add_up(pattern: int, tables: list[_Table]) -> Work[_Table]:
    scope = 1 << pattern
    for table in tables:
        scope |= table.scope
    axes = list(set_bits(scope))
    total = np.zeros((2,) * len(axes), np.int32)
    for table in tables:
        total += table.values.reshape([1 + (table.scope >> axis & 1) for axis in axes])
        yield 2 * CALL_NS + 4 * total.size
    return _Table(scope, total)


def _best_mixes(extra_costs: list[tuple[int, _Table]]) -> Iterator[Mix]:
    """Choose the patterns in the reverse of the order in which they were taken out, forking at each tie."""
    forks = [(len(extra_costs), 0)]
    while forks:
        left, mix = forks.pop()
        for turn in reversed(range(left)):
            pattern, table = extra_costs[turn]
            cost = table.values[tuple(mix >> other & 1 for other in set_bits(table.scope))]
            if cost == 0:
                forks.append((turn, mix | 1 << pattern))
            elif cost < 0:
                mix |= 1 << pattern
        yield mix
