"""Distances and splits among rows of numbers. A length is a root mean square, so it stays in colour levels."""

import numpy as np

from ..core.grid import Mask
from .lattice import Floats


def _mean_squares(vectors: Floats) -> Floats:
    return np.einsum("ij,ij->i", vectors, vectors) / vectors.shape[1]


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(_mean_squares(vectors))


def distances(some: Floats, others: Floats) -> Floats:
    """From each row of one to each row of the other."""
    squares = _mean_squares(some)[:, None] + _mean_squares(others) - some @ others.T * (2 / some.shape[1])
    return np.sqrt(np.maximum(squares, 0))


def halves(vectors: Floats) -> Mask:
    """One side of the best cut across the direction in which the rows vary most; none if they do not vary."""
    centred = vectors - vectors.mean(axis=0)
    direction = centred[_mean_squares(centred).argmax()]
    for _ in range(5):
        direction = (centred @ direction) @ centred
        direction /= np.linalg.norm(direction) + 1e-9
    along = centred @ direction
    ranked = np.sort(along)
    if ranked[-1] - ranked[0] < 1e-2:
        return np.zeros(len(vectors), np.bool_)
    below = np.arange(1, len(vectors))
    cut = (np.cumsum(ranked)[:-1] ** 2 / (below * below[::-1])).argmax()  # Otsu's rule
    return along > (ranked[cut] + ranked[cut + 1]) / 2
