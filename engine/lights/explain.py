"""Why a board has no solution: a quiet pattern that covers an odd number of the cells that must flip."""

import contextlib

import numpy as np

from ..budget import Budget
from ..grid import Grid, Mask
from ..messages import tr, tr_count
from ..outcome import Reason
from .groups import Flags, Group
from .puzzle import Goal, LightsPuzzle
from .search.record import Record
from .search.strategy import minimise
from .shape import shape_of
from .vectors import to_int, to_words
from .work import Stopped, Work, at_once, chunks, finish

_SHRINK_SECONDS = 0.25


def explain(puzzle: LightsPuzzle, budget: Budget) -> Reason | None:
    """The pattern is the smallest there is, unless finding that one would take more than a moment.

    A quiet pattern has an even number of cells, so one with an odd number of lit cells serves every goal.
    """
    records: list[Record] = []
    try:
        shape = finish(shape_of(puzzle, budget.memory), budget)
        lit = shape.turn(puzzle.lit.mask()).ravel()
        odd = finish(_odd_groups(finish(shape.groups(budget.memory), budget), lit), budget)
        if not odd:
            return None
        first = finish(_odd_pattern(*odd[0]), budget)
    except Stopped:
        return None
    with contextlib.suppress(Stopped):
        moment = budget.share(min(_SHRINK_SECONDS, budget.seconds - budget.elapsed()))
        finish(_shrink(odd, records, budget.memory - shape.nbytes), moment)
    pattern = shape.blank()
    if records:
        best = min(records, key=lambda record: record.presses)
        pattern.ravel()[best.group.cells] = at_once(best.mixed(best.best_mix))
    else:
        pattern.ravel()[odd[0][0].cells] = first
    return _reason(puzzle, shape.turn(pattern))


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


def _odd_pattern(group: Group, odd: int) -> Work[Flags]:
    return group.mixed(np.zeros(len(group.cells), np.bool_), 1 << odd.bit_length() - 1)


def _shrink(odd_groups: list[tuple[Group, int]], records: list[Record], memory: int) -> Work[None]:
    """The odd patterns are one of them plus any mix of even ones, so the solver's searches find the smallest."""
    for group, odd in odd_groups:
        pattern = yield from _odd_pattern(group, odd)
        others = np.delete(np.arange(group.size), odd.bit_length() - 1)
        even = yield from group.part(np.arange(len(pattern)), others)
        # Adding the chosen pattern to each other odd one makes that one even.
        still_odd = to_words(odd ^ 1 << odd.bit_length() - 1, even.words)
        for part in chunks(len(pattern), cost=16 + 4 * group.words):
            even.signatures[part][pattern[part]] ^= still_odd
            yield
        records.append(record := Record(even, pattern, most=1))
        if even.size:
            yield from minimise(record, memory - even.nbytes)


def _reason(puzzle: LightsPuzzle, pattern: Mask) -> Reason:
    cells = int(np.count_nonzero(pattern))
    lit = int(np.count_nonzero(pattern & puzzle.lit.mask()))
    match puzzle.goal:
        case Goal.OFF:
            text = tr_count(
                "Of the {cells} marked cells, {n} is lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                lit,
                cells=cells,
            )
        case Goal.ON:
            text = tr_count(
                "Of the {cells} marked cells, {n} is dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                cells - lit,
                cells=cells,
            )
        case Goal.EITHER:
            text = tr(
                "The marked cells are {lit} lit and {dark} dark. Every press flips an even number of marked cells, "
                "so both numbers stay odd and neither can ever be 0.",
                lit=lit,
                dark=cells - lit,
            )
    return Reason(tr("An odd count that no press can change"), text, Grid.of(pattern))
