"""Connected parts of graphs and of boards, in whole-array steps."""

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]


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


def run_starts(values: NDArray) -> NDArray[np.bool_]:
    """For each cell, row by row, whether a run of equal values begins there."""
    flat = values.ravel()
    begins = np.empty(flat.size, np.bool_)
    begins[1:] = flat[1:] != flat[:-1]
    begins[:: values.shape[1]] = True
    return begins


def join_runs(values: NDArray, begins: NDArray[np.bool_]) -> Indices:
    """For each run, the first run of its region."""
    width, flat, starts = values.shape[1], values.ravel(), np.flatnonzero(begins)
    # Two runs that touch do so where one of them begins.
    touching = np.flatnonzero((begins[:-width] | begins[width:]) & (flat[:-width] == flat[width:]))
    above, below = (np.searchsorted(starts, touching + step, "right") - 1 for step in (0, width))
    return components(len(starts), above, below)


def region_labels(values: NDArray) -> Indices:
    """A number for each cell, shared by just the cells of its value that it is joined to."""
    begins = run_starts(values)
    return np.repeat(join_runs(values, begins), np.diff(np.flatnonzero(begins), append=values.size)).reshape(
        values.shape
    )
