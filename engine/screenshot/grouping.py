"""Split cells into two looks.

No one measure suits every game: a number spoils the mean colour of a cell, and a small lamp does not move its median.
So several *views* of the cells each offer splits, and the one of most merit wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..core.grid import Mask
from .lattice import Floats
from .vectors import distances, halves, lengths

NOISE = 1.5  # in colour levels, as are all distances here
LEAST_CONTRAST = 6.0
CLEAR = 5.5  # halving cells that vary smoothly gives a clarity of about 4


class Groups(NamedTuple):
    """One value a cell. `second` is all false for a board of one look."""

    second: Mask
    uncertain: Mask
    more_looks: bool


class _Split(NamedTuple):
    second: Mask
    stray: Floats  # each cell's distance from its look, over its distance from the other
    contrast: float  # between the looks
    clarity: float  # the contrast over the spread within them

    @property
    def minority(self) -> Mask:
        return self.second if self.second.mean() <= 0.5 else ~self.second

    @property
    def merit(self) -> float:
        """A cursor splits clearly too, but takes few cells; stray pixels split with little contrast."""
        capped_clarity = (self.clarity**-3 + 10.0**-3) ** (-1 / 3)
        return capped_clarity**2 * self.contrast**0.4 * min(int(self.minority.sum()), 8) ** 0.6

    def disputes(self, other: "_Split") -> Mask:
        differs = self.second != other.second
        return differs if differs.mean() <= 0.5 else ~differs


def group_cells(patches: Floats, places: Floats) -> Groups:
    """`patches` is (cells, 8, 8, 3), and `places` has the row and column of each cell."""
    views = _views(patches)
    shading = _shading_terms(places)
    splits = [split for view in views for split in _splits(view, shading) if split.contrast > LEAST_CONTRAST]
    best = max(splits, key=lambda split: split.merit, default=None)
    if best is None or best.clarity < CLEAR:
        plain = _plain_against_rest(views[0])
        if plain is not None:
            return Groups(~plain, ~plain, True)
        rough = lengths(_unshaded(views[0], shading, np.zeros(len(patches), np.bool_)) - np.median(views[0], axis=0))
        if best is None or (rough.max() < LEAST_CONTRAST and best.clarity < 0.7 * CLEAR):
            nothing = np.zeros(len(patches), np.bool_)
            return Groups(nothing, nothing, False)
        return Groups(best.second, np.ones(len(patches), np.bool_), True)

    uncertain = best.stray > 0.2
    for rival in splits:
        disputed = rival.disputes(best)
        if rival.clarity > CLEAR and rival.merit > 0.6 * best.merit and rival.contrast > 0.3 * best.contrast:
            uncertain |= disputed if disputed.sum() < rival.minority.sum() else rival.minority
    if best.minority.sum() == 1 and (best.contrast < 40 or best.clarity < 2 * CLEAR):
        uncertain |= best.minority  # it may be a hovered cell on a board of one look
    return Groups(best.second, uncertain, bool(uncertain.sum() > max(2, 0.1 * len(patches))))


def _views(patches: Floats) -> list[Floats]:
    """The median colour, the extremes, three means of widening reach, and the pattern."""
    count, inner = len(patches), patches[:, 1:7, 1:7]
    ranked = np.sort(inner.reshape(count, -1, 3), axis=1)
    pairs = inner[:, 1:] + inner[:, :-1]
    return [
        ranked[:, 18],
        ranked[:, -3:].mean(axis=1),
        ranked[:, :3].mean(axis=1),
        patches[:, 3:5, 3:5].mean(axis=(1, 2)),
        inner.mean(axis=(1, 2)),
        patches.mean(axis=(1, 2)),
        (pairs[:, :, 1:] + pairs[:, :, :-1]).reshape(count, -1) / 4,
    ]


def _shading_terms(places: Floats) -> Floats:
    """What a smooth backdrop may add to a cell is a mix of these: a slope, and on a larger board a bowl."""
    slopes = (places - places.mean(axis=0)) / (np.ptp(places, axis=0) + 1)
    terms = np.hstack([slopes, slopes**2])[:, : 0 if len(places) < 9 else 2 if len(places) < 25 else 4]
    return terms - terms.mean(axis=0)


def _unshaded(view: Floats, shading: Floats, second: Mask) -> Floats:
    """The view less the shading that fits best, beside one colour a look."""
    terms = np.column_stack([second, ~second, shading]).astype(np.float32)
    weights = np.linalg.solve(terms.T @ terms + 1e-3 * np.eye(terms.shape[1], dtype=np.float32), terms.T @ view)
    return view - shading @ weights[2:]


def _splits(view: Floats, shading: Floats) -> Iterator[_Split]:
    second = halves(view)
    if not second.any():
        return
    split = _nearest(view, view[~second], view[second])
    yield split
    if 0 < split.minority.sum() <= max(2, 0.1 * len(view)):
        # These few may be a cursor that stands out more than the lights do.
        rest = view[~split.minority]
        if (second := halves(rest)).any():
            yield _nearest(view, rest[~second], rest[second])
    if split.clarity < 3 * CLEAR and view.shape[1] == 3:
        second = np.zeros(len(view), np.bool_)
        even = view
        for _ in range(2):
            even = _unshaded(view, shading, second)
            second = halves(even)
        if second.any():
            split = _nearest(even, even[~second], even[second])
            # The fit itself takes away some spread, most of all on a small board.
            yield split._replace(clarity=split.clarity * (1 - 2 * shading.shape[1] / len(view)) * 0.9)


def _nearest(view: Floats, one: Floats, other: Floats) -> _Split:
    """Each cell goes to the nearer of the looks that these two sets of cells show."""
    looks = np.stack([np.median(cells[:: len(cells) // 200 + 1], axis=0) for cells in (one, other)])
    first, second = distances(view, looks).T
    own, contrast = np.minimum(first, second), float(lengths(looks[:1] - looks[1:])[0])
    usual = np.sort(own)[: len(own) - 1 - len(own) // 25]  # leaves room for a cursor
    spread = float(np.sqrt(np.mean(usual**2)))
    return _Split(second < first, own / (np.maximum(first, second) + 1e-6), contrast, contrast / (spread + NOISE))


def _plain_against_rest(colours: Floats) -> Mask | None:
    """The cells of the dullest colour, if they stand well apart from all others, as where lamps have many colours."""
    apart = distances(colours, colours[[colours.max(axis=1).argmin()]])[:, 0]
    plain = apart < 2 * LEAST_CONTRAST
    return plain if plain.sum() > 1 and not plain.all() and apart[~plain].min() > 8 * LEAST_CONTRAST else None
