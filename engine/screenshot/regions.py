"""Connected parts of graphs and of masks, in whole-array steps."""

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Mask

Indices = NDArray[np.intp]

MAX_RUNS = 400_000  # a mask with more is noise, and slow to label


def components(count: int, first: Indices, second: Indices) -> Indices:
    """For each node, the lowest node that the links from `first` to `second` join it to."""
    roots = np.arange(count)
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        first, second = roots[first], roots[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return roots


def region_boxes(mask: Mask) -> tuple[Indices, Mask]:
    """A row (left, top, right, bottom) for each connected region of either value, and the values."""
    width, flat = mask.shape[1], mask.ravel()
    begins = np.empty(flat.size, np.bool_)
    begins[1:] = flat[1:] != flat[:-1]
    begins[::width] = True
    starts = np.flatnonzero(begins)
    if len(starts) > MAX_RUNS:
        return np.empty((0, 4), np.intp), np.empty(0, np.bool_)
    # Two runs that touch do so where one of them begins.
    touching = np.flatnonzero((begins[:-width] | begins[width:]) & (flat[:-width] == flat[width:]))
    above, below = (np.searchsorted(starts, touching + step, "right") - 1 for step in (0, width))
    roots = components(len(starts), above, below)

    top, left = np.divmod(starts, width)
    right, bottom = left + np.diff(starts, append=flat.size), top + 1
    np.minimum.at(left, roots, left.copy())
    np.maximum.at(right, roots, right.copy())
    np.maximum.at(bottom, roots, bottom.copy())
    kept = np.flatnonzero(roots == np.arange(len(roots)))
    return np.column_stack([side[kept] for side in (left, top, right, bottom)]), flat[starts[kept]]


def best_stretch(values: NDArray[np.floating]) -> tuple[float, int, int, int]:
    """(sum, row, start, stop) of the stretch of any one row that has the greatest sum."""
    sums = np.zeros((len(values), values.shape[1] + 1))
    np.cumsum(values, axis=1, out=sums[:, 1:])
    gains = sums - np.minimum.accumulate(sums, axis=1)
    row, stop = divmod(int(gains.argmax()), gains.shape[1])
    return float(gains[row, stop]), row, int(sums[row, : stop + 1].argmin()), stop


def best_rectangle(values: NDArray[np.floating]) -> tuple[slice, slice]:
    """The rows and columns of the rectangle that has the greatest sum."""
    sums = np.zeros((len(values) + 1, values.shape[1]))
    np.cumsum(values, axis=0, out=sums[1:])
    tops, bottoms = np.triu_indices(len(sums), 1)
    _, band, left, right = best_stretch(sums[bottoms] - sums[tops])
    return slice(int(tops[band]), int(bottoms[band])), slice(left, right)
