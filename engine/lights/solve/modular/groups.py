"""Quiet patterns, made as short as they can be and sorted into groups that share no press."""

from dataclasses import dataclass

import numpy as np

from ..groups import sorted_by_key
from ..work import Work, require_memory
from .kernels.rows import Bytes, Numbers, shorten
from .system import HowellForm


@dataclass(frozen=True, eq=False)
class ModularGroup:
    """Adding each pattern fewer times than its order gives every solution once. Patterns are sorted by their ends."""

    modulus: int
    presses: Numbers  # the columns of `patterns`, among all presses
    patterns: Bytes
    orders: Numbers
    firsts: Numbers
    lasts: Numbers


def groups_of(echelon: HowellForm, memory: int) -> Work[list[ModularGroup]]:
    lasts, count = echelon.loose, len(echelon.pivots)
    require_memory(3 * len(lasts) * count, memory)
    patterns, firsts = np.zeros((len(lasts), count), np.uint8), np.empty_like(lasts)
    owners, labels, leaders = np.full(count, -1), np.full(count, -1), np.arange(len(lasts))
    for index, last in enumerate(lasts.tolist()):
        patterns[index] = yield from echelon.quiet_pattern(last)
        firsts[index] = shorten(patterns, index, last, owners, echelon.modulus)
        covered = np.flatnonzero(patterns[index])
        joined, before = np.zeros(len(lasts), np.bool_), labels[covered]
        joined[leaders[before[before >= 0]]] = True
        leaders[joined[leaders]], labels[covered] = index, index
    covered, groups = np.flatnonzero(labels >= 0), []
    presses_of = sorted_by_key(leaders[labels[covered]], covered)
    for leader, members in sorted_by_key(leaders, np.arange(len(lasts))).items():
        presses, orders = presses_of[leader], echelon.pivots[lasts[members]].astype(np.int64)
        spans = (np.searchsorted(presses, ends[members]) for ends in (firsts, lasts))
        groups.append(ModularGroup(echelon.modulus, presses, patterns[members].take(presses, axis=1), orders, *spans))
        yield
    return groups
