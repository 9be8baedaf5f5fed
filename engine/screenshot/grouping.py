"""Split cells into two looks.

No one measure suits every game: a number spoils the mean colour of a cell, and a small lamp does not move its median.
So several *views* of the cells each offer a split, and the cleanest wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.grid import Mask
from .lattice import Floats

NOISE = 1.5  # in colour levels
LEAST_CONTRAST = 6.0
CLEAN = 6.0  # contrast over spread. Halving cells that vary smoothly gives about 4


class Groups(NamedTuple):
    """One value a cell. `second` is all false for a board of one look."""

    second: Mask
    uncertain: Mask
    more_looks: bool


class _Split(NamedTuple):
    second: Mask
    contrast: float  # between the two looks
    spread: float  # within them
    own: Floats  # each cell's distance from its look
    other: Floats  # and from the other

    @property
    def clarity(self) -> float:
        return self.contrast / (self.spread + NOISE)

    @property
    def minority(self) -> int:
        return int(min(self.second.sum(), (~self.second).sum()))

    @property
    def merit(self) -> float:
        """A cursor also splits cleanly, but takes few cells, and stray pixels split with little contrast."""
        return (self.clarity**-3 + 12.0**-3) ** (-2 / 3) * self.contrast**0.4 * min(self.minority, 8) ** 0.6


def group_cells(patches: Floats, places: Floats) -> Groups:
    """`patches` is (cells, 8, 8, 3), and `places` has the row and column of each cell."""
    views = _views(patches)
    splits = [split for view in views for split in _splits(view, places) if split.contrast > LEAST_CONTRAST]
    nothing = np.zeros(len(patches), np.bool_)
    if not splits:
        return Groups(nothing, nothing, False)
    best = max(splits, key=lambda split: split.merit)
    uncertain = best.own > 0.25 * best.other
    return Groups(best.second, uncertain, False)


def _views(patches: Floats) -> list[Floats]:
    count = len(patches)
    inner = patches[:, 1:7, 1:7]
    ranked = np.sort(inner.reshape(count, -1, 3), axis=1)
    smooth = (inner[:, 1:, 1:] + inner[:, :-1, 1:] + inner[:, 1:, :-1] + inner[:, :-1, :-1]) / 4
    return [
        ranked[:, 18],
        ranked[:, -3:].mean(axis=1),
        ranked[:, :3].mean(axis=1),
        patches[:, 3:5, 3:5].mean(axis=(1, 2)),
        inner.mean(axis=(1, 2)),
        patches.mean(axis=(1, 2)),
        smooth.reshape(count, -1),
    ]


def _splits(view, places):
    second = _halves(view)
    if second is None:
        return
    yield _settled(view, second)
    major = second if second.mean() > 0.5 else ~second
    if (~major).sum() <= max(2, 0.1 * len(view)) and (inner := _halves(view[major])) is not None:
        yield _measured(view, view[major][~inner], view[major][inner])


def _halves(view):
    c = view - view.mean(axis=0)
    axis = c[np.einsum("ij,ij->i", c, c).argmax()]
    for _ in range(5):
        axis = (c @ axis) @ c
        axis /= np.linalg.norm(axis) + 1e-9
    along = c @ axis
    ranked = np.sort(along)
    if ranked[-1] - ranked[0] < 1:
        return None
    n = np.arange(1, len(view))
    cut = (np.cumsum(ranked)[:-1] ** 2 / (n * n[::-1])).argmax()
    return along > (ranked[cut] + ranked[cut + 1]) / 2


def _settled(view, second):
    return _measured(view, view[~second], view[second])


def _measured(view, one, two):
    a, b = np.median(one, axis=0), np.median(two, axis=0)
    da, db = np.sqrt(((view - a) ** 2).mean(1)), np.sqrt(((view - b) ** 2).mean(1))
    own = np.minimum(da, db)
    kept = np.sort(own)[: len(own) - 1 - len(own) // 25]
    return _Split(
        db < da, float(np.sqrt(((a - b) ** 2).mean())), float(np.sqrt((kept**2).mean())), own, np.maximum(da, db)
    )
