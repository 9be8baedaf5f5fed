"""Boards up to 8 × 8 by table look-up."""

import numpy as np
from numpy.typing import NDArray

from ...jit.bits import popcount
from ...jit.kernel import kernel
from ..vectors import Words


@kernel
def look_up(
    sizes: NDArray[np.uint8],
    boards: Words,
    by_row: Words,
    stuck_bits: Words,
    quiet: Words,
    unsolvable: int,
    counts: NDArray[np.int8],
) -> None:
    """Solving is linear, so a board's presses and stuck lights are the sum of those of its rows.

    `quiet[size]` lists the quiet patterns from index 1, and ends with a zero.
    """
    for case in range(len(sizes)):
        size, board = sizes[case], boards[case]
        presses = np.uint64(0)
        for row in range(8):
            presses ^= by_row[size, row, np.uint8(board >> np.uint64(8 * row))]
        stuck = presses & stuck_bits[size]
        fewest = popcount(presses)
        # One rare branch: a test of the size alone would be mispredicted in a file of mixed sizes.
        if quiet[size, 1] * np.uint64(stuck == 0):
            pattern = 1
            while quiet[size, pattern]:
                fewest = min(fewest, popcount(presses ^ quiet[size, pattern]))
                pattern += 1
        counts[case] = fewest + (unsolvable - fewest) * (stuck != 0)
