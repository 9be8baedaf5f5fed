"""What the answer would be with the stone or light of any one cell flipped."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .budget import Budget
from .grid import Cell, Cells, Window, cell_array

# Beside the counts that bulk solvers give.
PENDING = -3
FIXED = -4  # the cell cannot be flipped

_SECONDS_A_CELL = 0.5


@dataclass(frozen=True, eq=False)
class Effects:
    """A count leaves PENDING once and is then final, so another thread may read them while they fill in."""

    counts: NDArray[np.int32]
    solve_flipped: Callable[[Cell, Budget], int]

    def pending(self, window: Window) -> Cells:
        """From the middle outwards."""
        rows, cols = window
        cells = np.argwhere(self.counts[window] == PENDING)
        from_middle = ((2 * cells + 1 - (rows.stop - rows.start, cols.stop - cols.start)) ** 2).sum(axis=1)
        return cell_array(cells[from_middle.argsort()] + (rows.start, cols.start))

    def settle(self, cell: Cell, budget: Budget) -> None:
        count = self.solve_flipped(cell, budget.share(_SECONDS_A_CELL))
        if not budget.cancelled:
            self.counts[cell] = count
