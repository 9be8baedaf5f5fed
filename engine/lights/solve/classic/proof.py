"""Why a board has no solution, and which single flips give it one. Both follow from the quiet patterns."""

import contextlib
from operator import attrgetter

import numpy as np

from ....core.budget import Budget
from ....core.grid import Mask
from ..work import BudgetSpent, Work, at_once, chunks, finish
from .factoring import factoring_of
from .geometry import Geometry
from .groups import BestMixes, Flags, Group
from .search import minimise
from .vectors import to_int, to_words

_SHRINK_SECONDS = 0.25


def odd_pattern(geometry: Geometry, lights: Mask, budget: Budget) -> Mask | None:
    """A quiet pattern that covers an odd number of these cells, which proves that no presses flip just them.

    It is the smallest there is, unless finding that one would take more than a moment. A quiet pattern has an even
    number of cells, so the same one serves every ending.
    """
    best_per_group: list[BestMixes] = []
    try:
        factoring = finish(factoring_of(geometry, budget.memory), budget)
        lit = factoring.turn(lights).ravel()
        odd = finish(_odd_groups(finish(factoring.groups(budget.memory), budget), lit), budget)
        if not odd:
            return None
        first = finish(_any_odd_pattern(*odd[0]), budget)
    except BudgetSpent:
        return None
    with contextlib.suppress(BudgetSpent):
        moment = budget.share(min(_SHRINK_SECONDS, budget.seconds - budget.elapsed()))
        finish(_shrink(odd, best_per_group, budget.memory - factoring.nbytes), moment)
    pattern = factoring.blank()
    if best_per_group:
        best = min(best_per_group, key=attrgetter("count"))
        pattern.ravel()[best.group.cells] = at_once(best.mixed(best.mix))
    else:
        pattern.ravel()[odd[0][0].cells] = first
    return factoring.turn(pattern)


def _odd_groups(groups: list[Group], lit: Flags) -> Work[list[tuple[Group, int]]]:
    """Each group that has any odd patterns, with a bit for each of those; the smallest groups first."""
    found = []
    for group in groups:
        odd = 0
        for part in chunks(len(group.cells), cost=16 + 4 * group.words):
            odd ^= to_int(np.bitwise_xor.reduce(group.signatures[part][lit[group.cells[part]]]))
            yield
        if odd:
            found.append((group, odd))
    return sorted(found, key=lambda pair: len(pair[0].cells))


def _any_odd_pattern(group: Group, odd: int) -> Work[Flags]:
    return group.mixed(np.zeros(len(group.cells), np.bool_), 1 << odd.bit_length() - 1)


def _shrink(odd_groups: list[tuple[Group, int]], best_per_group: list[BestMixes], memory: int) -> Work[None]:
    """Search for the smallest odd pattern. Each is one of them plus a mix of even ones, so `minimise` finds it."""
    for group, odd in odd_groups:
        pattern = yield from _any_odd_pattern(group, odd)
        others = np.delete(np.arange(group.size), odd.bit_length() - 1)
        even = yield from group.part(np.arange(len(pattern)), others)
        # Adding the chosen pattern to each other odd one makes that one even.
        still_odd = to_words(odd ^ 1 << odd.bit_length() - 1, even.words)
        for part in chunks(len(pattern), cost=16 + 4 * group.words):
            even.signatures[part][pattern[part]] ^= still_odd
            yield
        best_per_group.append(best := BestMixes(even, pattern, most=1))
        if even.size:
            yield from minimise(best, memory - even.nbytes)


def solvable_flips(groups: list[Group], wrong: Mask) -> Mask:
    """The cells whose flip leaves the board solvable.

    A board is solvable when every quiet pattern covers an even number of its wrong cells. So these are the cells that
    are covered by just the patterns that are odd now.
    """
    odd = [np.bitwise_xor.reduce(group.signatures[wrong.ravel()[group.cells]], axis=0) for group in groups]
    odd_groups = sum(bool(patterns.any()) for patterns in odd)
    solvable = np.full(wrong.size, odd_groups == 0)
    for group, patterns in zip(groups, odd, strict=True):
        solvable[group.cells] = (group.signatures == patterns).all(axis=1) & (odd_groups == patterns.any())
    return solvable.reshape(wrong.shape)
