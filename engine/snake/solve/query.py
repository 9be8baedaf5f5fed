"""What the solver is asked, as plain data."""

from typing import NamedTuple

from ...core.grid import Cell, Cells, Mask


class Query(NamedTuple):
    stones: Mask
    body: Cells  # from the head, without a tail that moves first
    exit: Cell
