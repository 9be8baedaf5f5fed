"""A lower bound on the presses that needs no algebra."""

import numpy as np
from numpy.typing import NDArray

from ...core.grid import Mask
from .work import Work, chunks

_WHOLE = 60  # divisible by 1 to 5
_SHARES = np.array([0, *(_WHOLE // count for count in range(1, 6))], np.uint8)


def covering_bound(wrong: Mask, wrapped: bool) -> Work[int]:
    """Every wrong cell needs a press beside it or on it.

    Charge each 1/m, where m is the most wrong cells that one such press covers. No press then covers more than 1 in
    charges, so their sum is a lower bound. It is exact where the presses lie apart, or in pairs.
    """
    padded = wrong.view(np.uint8)
    for axis, side in enumerate(wrong.shape):
        margins = [(2, 2) if padded_axis == axis else (0, 0) for padded_axis in range(2)]
        padded = np.pad(padded, margins, "wrap" if wrapped and side > 2 else "constant")
    total = 0
    for part in chunks(len(wrong), cost=10 * wrong.shape[1]):
        covered = _over_crosses(np.add, padded[part.start : part.stop + 4])
        total += int(_SHARES[_over_crosses(np.maximum, covered)[wrong[part]]].sum())
        yield
    return -(-total // _WHOLE)


def _over_crosses(combine: np.ufunc, values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each cell off the border, its value combined with those of its four neighbours."""
    upright, level = combine(values[:-2, 1:-1], values[2:, 1:-1]), combine(values[1:-1, :-2], values[1:-1, 2:])
    return combine(values[1:-1, 1:-1], combine(upright, level))
