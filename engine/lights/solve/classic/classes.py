"""Classes of cells, by row and column modulo a power of two.

A quiet pattern obeys the cross rule at spacings 2, 4, 8 and so on too. On a full rectangle a class therefore sees
fewer independent patterns than the board does, and a fine enough one can be minimised by itself.
"""

from typing import NamedTuple

import numpy as np

from ..work import CALL_NS, Work, chunks, effort_of
from .groups import BestMixes, Group
from .kernels.signatures import Indexes, express
from .transform import Scan, Terms
from .vectors import Echelon, to_int

_QUICK_RANK = 20
_FEWEST_CELLS = 3 * _QUICK_RANK  # splitting a smaller class leaves parts that any mix can clear


class CellClass(NamedTuple):
    """Cells whose presses depend only on a mix's *index*, whose bit i is the product of the mix and ``basis[i]``."""

    basis: list[int]
    terms: Terms


def quarters(group: Group, places: Indexes, depth: int) -> Work[list[Indexes]]:
    """Split a class by this bit of its rows and columns. At depth 0: even-even, even-odd, odd-even, odd-odd."""
    pieces: list[list[Indexes]] = [[], [], [], []]
    for part in chunks(len(places), cost=40):
        rows, cols = np.divmod(group.cells[places[part]], group.board_cols)
        corners = 2 * (rows >> depth & 1) + (cols >> depth & 1)
        for corner, found in enumerate(pieces):
            found.append(places[part][corners == corner])
        yield 10 * CALL_NS + effort_of(part, 40)
    return [np.concatenate(found) for found in pieces]


def class_of(best: BestMixes, places: Indexes, most_rank: int) -> Work[CellClass | None]:
    """These cells as a class, or None if they see more than `most_rank` independent patterns."""
    group, rank = best.group, 0
    basis, pivots = np.zeros((most_rank, group.words), np.uint64), np.zeros(most_rank, np.int64)
    coordinates = np.empty(len(places), np.uint64)
    cost = most_rank * (3 + group.words)
    for part in chunks(len(places), cost):
        rank = express(group.signatures, places[part], basis, pivots, rank, coordinates[part])
        yield 10 * CALL_NS + effort_of(part, cost) * (rank >= 0)
        if rank < 0:
            return None
    return CellClass([to_int(row) for row in basis[:rank]], Terms.of(coordinates, best.pressed[places]))


class _Minimum(NamedTuple):
    basis: list[int]
    cells: int
    presses: int
    indexes: list[int]  # that have so few presses: two at most, which tells whether the first is the only one


def search_by_classes(best: BestMixes) -> Work[None]:
    """Add up the classes' own minima for a lower bound. On a light scramble they fit one mix, the optimum."""
    waiting = [(np.arange(len(best.pressed)), 0)]
    minima: list[_Minimum] = []
    floor = 0
    while waiting:
        places, depth = waiting.pop()
        if found := (yield from class_of(best, places, _QUICK_RANK)):
            minima.append((yield from _minimise(found)))
            floor += minima[-1].presses
            best.rule_out_below(floor)
        elif len(places) >= _FEWEST_CELLS:
            parts = yield from quarters(best.group, places, depth)
            waiting += [(part, depth + 1) for part in parts if len(part)]

    equations = Echelon()
    for minimum in sorted(minima, key=lambda minimum: minimum.presses / minimum.cells):
        for bit, row in enumerate(minimum.basis if len(equations) < best.group.size else []):
            equations.add(row, minimum.indexes[0] >> bit & 1)
        yield CALL_NS
    mix = equations.solution()
    presses = int(np.count_nonzero((yield from best.mixed(mix))))
    best.offer(presses, mix)
    if presses == floor and len(equations) == best.group.size and all(len(minimum.indexes) == 1 for minimum in minima):
        best.close()


def _minimise(cell_class: CellClass) -> Work[_Minimum]:
    basis, terms = cell_class
    scan, top, indexes = Scan(terms, len(basis)), -terms.cells, []
    while not scan.finished:
        score, found = scan.take_best(top)
        top, indexes = score, ((indexes if score == top else []) + found[:2].tolist())[:2]
        yield scan.effort
    return _Minimum(basis, terms.cells, terms.presses(top), indexes)
