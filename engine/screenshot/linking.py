"""Groups of marks of one size that stand in rows and columns."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.regions import Indices, components
from .lattice import Floats
from .marks import Marks


class Rule(NamedTuple):
    """Marks are sorted into classes of size and onto lines. Each rule has a twin whose borders lie half-way between."""

    ratio: float  # of the largest size in a class to the smallest
    reach: float  # the longest link, in sizes of its mark
    even: bool  # whether a link must be as long as the next on its line, which few between letters are
    groups: int  # how many to keep


# Wide classes join lit and dark shapes of different sizes.
SHAPE_RULES = (Rule(1.3, 12, False, 6), Rule(1.3, 20, True, 6), Rule(2.5, 6, False, 4), Rule(2.5, 20, True, 6))
CORNER_RULES = (Rule(16, 200, False, 6),)


def linked_groups(marks: Marks, rules: tuple[Rule, ...]) -> Iterator[Marks]:
    """The weightiest groups under each rule."""
    size = np.sqrt(marks.width * marks.height)
    for rule in rules:
        for offset in (0.01, 0.51):
            beside, beside_weights = _links(marks.x, marks.y, size, rule, offset)
            below, below_weights = _links(marks.y, marks.x, size, rule, offset)
            roots = components(len(size), *np.hstack([beside, below]))
            weights = np.minimum(
                np.bincount(roots[beside[0]], beside_weights, len(size)),
                np.bincount(roots[below[0]], below_weights, len(size)),
            )
            heavy = np.flatnonzero(weights)
            for root in heavy[np.argsort(-weights[heavy], kind="stable")[: rule.groups]]:
                own = np.flatnonzero(roots == root)
                yield Marks(*(values[own] for values in marks))


def _links(along: Floats, across: Floats, size: Floats, rule: Rule, offset: float) -> tuple[Indices, Floats]:
    """Each mark and the next of its class on its line, as two rows, and the weight of each link."""
    classes = np.floor(np.log(size) / np.log(rule.ratio) + offset)
    line_width = 2 + 0.12 * np.minimum(rule.ratio ** (classes - offset + 0.5), 100)
    lines = np.floor(across / line_width + offset)
    order = np.argsort((classes * 2**16 + lines) * 2**20 + along)
    first, second = order[:-1], order[1:]
    length = along[second] - along[first]
    linked = (classes[first] == classes[second]) & (lines[first] == lines[second])
    linked &= length < rule.reach * size[first]
    apart = linked & (length > size[first] / 2)  # the others join two finds of one mark
    if rule.even:
        steps = np.flatnonzero(apart)
        one_line = np.diff(np.cumsum(~linked)[steps]) == 0
        equal = one_line & (np.abs(np.diff(length[steps])) <= 1 + 0.04 * length[steps[1:]])
        linked[steps] = False
        linked[steps[1:][equal]] = linked[steps[:-1][equal]] = True
    return np.stack([first[linked], second[linked]]), np.where(apart, size[first], 0)[linked]
