"""Information sets for any number of states: presses that fix a group's solution, one for each of its patterns.

Once every solution with fewer than p presses in a set has been tried, any other has at least p there.
Over sets that share no press, these bounds add up.
"""

import heapq
import itertools
import math
from collections.abc import Generator

import numpy as np

from ..work import CALL_NS, Work, chunk_length, chunks, effort_of
from .kernels.rows import LANES, Basis, Bytes, Numbers, Trail, descend, reduce_columns, steer, try_patterns
from .system import BestPresses, ModularGroup

_MOST_SHARED = 100  # choices for the presses that a set shares with earlier ones; all of them are tried
_BEHIND = 8  # its effort counts so many times while another search has the better bound
_COPIES = 6  # of the patterns, while they are reduced


def _padded(rows: Bytes) -> Bytes:
    """A copy whose rows are whole vectors."""
    wider = np.zeros((*rows.shape[:-1], -(-rows.shape[-1] // LANES) * LANES), np.uint8)
    wider[..., : rows.shape[-1]] = rows
    return wider


def reduced_form(rows: Bytes, columns: Numbers, modulus: int) -> Work[tuple[Bytes, Numbers]]:
    """The rows in reduced Howell form, padded, and the column of each pivot: the earliest that will do."""
    rows, rank = _padded(rows), 0
    most = min(len(columns), len(rows) * (modulus.bit_length() - 1))  # each pivot at least doubles the span
    reduced, leads = np.zeros((most + 1, rows.shape[1]), np.uint8), np.empty(most, np.int64)
    cost = len(rows) * (20 + rows.shape[1] // 16)  # of a column with a pivot
    for part in chunks(len(columns), cost):
        before, rank = rank, reduce_columns(rows, columns[part], reduced, leads, rank, modulus)
        yield 10 * CALL_NS + effort_of(part, len(rows)) + (rank - before) * cost
        if not rows.any():
            break
    return reduced[:rank], leads[:rank]


def _basis_of(group: ModularGroup, order: Numbers) -> Work[Basis]:
    """The group's patterns, with their leads as early in this order of the presses as they can be."""
    patterns, leads = yield from reduced_form(group.patterns, order, group.modulus)
    pivots = patterns[np.arange(len(leads)), leads].astype(np.int64)
    units_first = np.argsort(pivots > 1, kind="stable")
    return Basis(
        patterns[units_first], leads[units_first], pivots[units_first], int((pivots == 1).sum()), group.modulus
    )


def descended(presses: Bytes, patterns: Bytes, firsts: Numbers, lasts: Numbers, modulus: int) -> Work[Bytes]:
    """Add single patterns while that saves presses."""
    presses, saved, cost = presses.copy(), True, modulus * (20 + len(presses) // 2)
    while saved:
        saved = False
        for part in chunks(len(patterns), cost):
            saved |= descend(patterns[part], firsts[part], lasts[part], presses, modulus)
            yield effort_of(part, cost)
    return presses


def offer_nearest(best: BestPresses, wanted: Bytes, order: Numbers) -> Work[None]:
    """Offer a solution that is as wanted on the earliest presses in this order, and then bettered."""
    basis, presses = (yield from _basis_of(best.group, order)), _padded(best.ties[0])
    steer(basis, presses, wanted)
    firsts = np.zeros_like(basis.leads)
    presses = yield from descended(presses, basis.patterns, firsts, firsts + len(presses) - 1, basis.modulus)
    best.offer(presses[: len(wanted)])


def search_by_information_sets(best: BestPresses, memory: int) -> Work[None]:
    """Allow one press more in one set at a time: that which has taken the least effort."""
    group, rng = best.group, np.random.default_rng(0)
    is_free, waiting = np.ones(len(group.presses), np.bool_), []
    while is_free.any() and memory >= _COPIES * group.patterns.nbytes:
        basis = yield from _basis_of(group, np.argsort(rng.random(len(is_free)) - is_free))
        is_own = is_free[basis.leads]
        if math.prod((group.modulus // basis.pivots[~is_own]).tolist()) > _MOST_SHARED:
            break
        is_free[basis.leads] = False
        memory -= basis.patterns.nbytes
        costs = basis.pivots * is_own
        yield from _try_set(best, basis, costs, 0)
        waiting.append((0, len(waiting), 1, basis, costs))
        best.rule_out_below(len(waiting))
    for floor in itertools.count(len(waiting) + 1) if waiting else ():
        spent, number, allowed, basis, costs = waiting[0]
        for effort in _try_set(best, basis, costs, allowed):
            spent += effort
            yield effort * (_BEHIND if floor <= best.lower_bound else 1)
        heapq.heapreplace(waiting, (spent, number, allowed + 1, basis, costs))
        best.rule_out_below(floor)


def _try_set(best: BestPresses, basis: Basis, costs: Numbers, allowed: int) -> Generator[int, None, None]:
    """Offer every solution with at most so many presses at the leads that have a cost."""
    depths, start = allowed + _MOST_SHARED + 1, _padded(best.ties[0])
    steer(basis, start, np.zeros_like(start))
    best.offer(start[: len(best.ties[0])])
    trail = Trail(np.empty((depths, len(start)), np.uint8), np.zeros(depths, np.int64), np.full(depths, allowed))
    trail.sums[0], depth = start, 0
    cost = 20 + len(start) // 16 * (2 + len(costs) - basis.units)
    yield 10 * CALL_NS
    while depth >= 0:
        depth, fewest, steps = try_patterns(basis, costs, trail, depth, best.count, chunk_length(4 * cost))
        if fewest < best.count:
            best.offer(trail.sums[depth, : len(best.ties[0])])
        yield CALL_NS + steps * cost
