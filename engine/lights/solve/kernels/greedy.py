"""Undo a light scramble by eye: press wherever that puts more cells right than wrong."""

import numpy as np
from numpy.typing import NDArray

from ....jit.kernel import kernel
from .chase import HOLE, Course


@kernel
def press_greedily(
    course: Course, wrong: NDArray[np.bool_], pressed: NDArray[np.bool_], least_gain: int, start: int, stop: int
) -> None:
    """In these rows, press each cell that lowers the count of wrong cells by at least `least_gain`."""
    rows, cols = wrong.shape
    cross = np.empty((5, 2), np.int64)
    for row in range(start, stop):
        for col in range(cols):
            if course.roles[row, col] & HOLE:
                continue
            size, gain = 0, 0
            for down, right in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)):
                r, c = row + down, col + right
                if not 0 <= r < rows:
                    r = r % rows if course.wrap_rows else -1
                if not 0 <= c < cols:
                    c = c % cols if course.wrap_cols else -1
                if r >= 0 and c >= 0 and not course.roles[r, c] & HOLE:
                    cross[size, 0], cross[size, 1] = r, c
                    size += 1
                    gain += 2 * wrong[r, c] - 1
            if gain >= least_gain:
                pressed[row, col] = not pressed[row, col]
                for arm in range(size):
                    wrong[cross[arm, 0], cross[arm, 1]] = not wrong[cross[arm, 0], cross[arm, 1]]
