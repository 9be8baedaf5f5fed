"""Boards up to 8 × 8 by table look-up."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...jit import Words
from ...jit.bits import popcount
from ...jit.kernel import kernel

ROW_ENTRIES = 256 + 8  # the spare cache line keeps the tables' first entries out of one another's cache set


class Tables(NamedTuple):
    """Each is indexed by the board's size first."""

    by_row: Words  # flat: for each row and mask, the presses, and above them the lights that stay stuck
    stuck_bits: Words
    quiet: Words  # every quiet pattern, the empty one first
    quiet_counts: NDArray[np.int64]


@kernel
def look_up(
    sizes: NDArray[np.uint8], rows: NDArray[np.uint8], tables: Tables, unsolvable: int, counts: NDArray[np.int8]
) -> None:
    """Solving is linear, so a board's presses and stuck lights are the sum of those of its eight rows."""
    by_row, stuck_bits, quiet, quiet_counts = tables
    for case in range(len(sizes)):
        size, presses = sizes[case], np.uint64(0)
        for row in range(8):
            presses ^= by_row[np.uint64(ROW_ENTRIES * (8 * size + row) + rows[np.uint64(8 * case + row)])]
        stuck = np.int64(presses & stuck_bits[size] != 0)
        fewest = popcount(presses)
        # Arithmetic in place of tests, which a file of mixed sizes would mispredict.
        for pattern in range(1 + stuck * quiet.shape[1], quiet_counts[size]):
            fewest = min(fewest, popcount(presses ^ quiet[size, pattern]))
        counts[case] = fewest + (unsolvable - fewest) * stuck
