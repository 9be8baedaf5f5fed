"""Split cells into three or more looks, for games with more states."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Mask
from .lattice import Floats

_ROUNDS = 8
_PLAIN_CONTRAST = 22.0  # in colour levels
_PLAIN_CLARITY = 4.0
_RARE = 0.08  # a look on fewer of the cells may be a cursor or a highlight


class Looks(NamedTuple):
    look: NDArray[np.intp]  # of each cell
    uncertain: Mask
    is_plain: bool  # nobody would see another number of looks


def looks_of(patches: Floats, count: int) -> Looks:
    """By k-means from the cells that are furthest apart. `patches` is (cells, 8, 8, 3)."""
    cells = patches.reshape(len(patches), 4, 2, 4, 2, 3).mean(axis=(2, 4)).reshape(len(patches), -1, 3)

    def gaps(to: Floats) -> Floats:
        return np.sqrt(((cells[:, None] - to) ** 2).mean(axis=(2, 3)))

    centres = cells[[gaps(cells[:1]).argmax()]]
    for _ in range(count - 1):
        centres = np.concatenate([centres, cells[[gaps(centres).min(axis=1).argmax()]]])
    look = np.zeros(len(cells), np.intp)
    for _ in range(_ROUNDS):
        look = gaps(centres).argmin(axis=1)
        centres = np.array(
            [cells[look == at].mean(axis=0) if (look == at).any() else old for at, old in enumerate(centres)]
        )
    own, other = np.sort(gaps(centres), axis=1).T[:2]
    is_clear = other.min() > max(_PLAIN_CONTRAST, _PLAIN_CLARITY * own.max())
    is_common = np.bincount(look, minlength=count).min() >= max(2, _RARE * len(cells))
    return Looks(look, own > 0.35 * other, bool(is_clear and is_common))
