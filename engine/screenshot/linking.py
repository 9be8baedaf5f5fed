"""Groups of features of one size that stand in rows and columns."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.regions import Indices, components
from .features import Features
from .lattice import Floats


class Linking(NamedTuple):
    """How features are sorted into classes of size and onto lines. Each has a twin with borders half-way between."""

    ratio: float  # of the largest size in a class to the smallest
    reach: float  # the longest link, in sizes of its feature
    even: bool  # whether a link must be as long as the next on its line, which few between letters are
    groups: int  # how many to keep


# Wide classes join lit and dark shapes of different sizes.
SHAPE_LINKINGS = (
    Linking(1.3, 12, False, 6),
    Linking(1.3, 20, True, 6),
    Linking(2.5, 6, False, 4),
    Linking(2.5, 20, True, 6),
)
CORNER_LINKINGS = (Linking(16, 200, False, 6),)


def linked_groups(features: Features, rules: tuple[Linking, ...]) -> Iterator[Features]:
    """The weightiest groups under each rule."""
    size = np.sqrt(features.width * features.height)
    for rule in rules:
        for offset in (0.01, 0.51):
            beside, beside_weights = _links(features.x, features.y, size, rule, offset)
            below, below_weights = _links(features.y, features.x, size, rule, offset)
            roots = components(len(size), *np.hstack([beside, below]))
            weights = np.minimum(
                np.bincount(roots[beside[0]], beside_weights, len(size)),
                np.bincount(roots[below[0]], below_weights, len(size)),
            )
            heavy = np.flatnonzero(weights)
            for root in heavy[np.argsort(-weights[heavy], kind="stable")[: rule.groups]]:
                own = np.flatnonzero(roots == root)
                yield Features(*(values[own] for values in features))


def _links(along: Floats, across: Floats, size: Floats, rule: Linking, offset: float) -> tuple[Indices, Floats]:
    """Each feature and the next of its class on its line, as two rows, and the weight of each link."""
    classes = np.floor(np.log(size) / np.log(rule.ratio) + offset)
    line_width = 2 + 0.12 * np.minimum(rule.ratio ** (classes - offset + 0.5), 100)
    lines = np.floor(across / line_width + offset)
    order = np.argsort((classes * 2**16 + lines) * 2**20 + along)
    first, second = order[:-1], order[1:]
    length = along[second] - along[first]
    linked = (classes[first] == classes[second]) & (lines[first] == lines[second])
    linked &= length < rule.reach * size[first]
    apart = linked & (length > size[first] / 2)  # the others join two finds of one feature
    if rule.even:
        steps = np.flatnonzero(apart)
        one_line = np.diff(np.cumsum(~linked)[steps]) == 0
        equal = one_line & (np.abs(np.diff(length[steps])) <= 1 + 0.04 * length[steps[1:]])
        linked[steps] = False
        linked[steps[1:][equal]] = linked[steps[:-1][equal]] = True
    return np.stack([first[linked], second[linked]]), np.where(apart, size[first], 0)[linked]
