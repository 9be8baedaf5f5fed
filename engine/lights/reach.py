"""Which lights each press changes, under any rules."""

import functools

import numpy as np

from ..core.grid import Cell, Grid, Mask, cell_array
from .rules import ROW_AND_COLUMN, Rules
from .solve.query import Links


@functools.lru_cache(8)
def links_of(holes: Grid, wrapped: bool, rules: Rules) -> Links:
    rows, cols = holes.rows, holes.cols
    pressable, lit = pressable_cells(holes, rules).ravel(), light_cells(holes, rules).ravel()
    by_pattern = pressable.copy()
    own = [(row * cols + col, r * cols + c) for (row, col), cells in rules.presses for r, c in cells]
    by_pattern[[press for press, _ in own]] = False
    row, col = np.divmod(np.flatnonzero(by_pattern).astype(np.int32), cols)
    pairs = [np.array(own, np.int32).reshape(-1, 2).T]
    for down, across in _offsets(rules, rows, cols, wrapped):
        to_row, to_col = row + down, col + across
        if wrapped or rules.flips == ROW_AND_COLUMN:
            to_row, to_col = to_row % rows, to_col % cols
        inside = (to_row >= 0) & (to_row < rows) & (to_col >= 0) & (to_col < cols)
        pairs.append(np.stack([row * cols + col, to_row * cols + to_col])[:, inside])
    presses, lights = np.concatenate(pairs, axis=1)
    real = pressable[presses] & lit[lights]
    return Links(presses[real], lights[real])


def _offsets(rules: Rules, rows: int, cols: int, wrapped: bool) -> set[Cell]:
    """A cell that is reached twice changes once."""
    if (pattern := rules.pattern) is None:
        return {(down, 0) for down in range(rows)} | {(0, across) for across in range(cols)}
    offsets = np.argwhere(pattern) - np.array(pattern.shape) // 2
    return {(down, across) for down, across in (offsets % (rows, cols) if wrapped else offsets).tolist()}


def light_cells(holes: Grid, rules: Rules) -> Mask:
    return ~(holes.mask() | rules.buttons.mask()) if rules.buttons else ~holes.mask()


def pressable_cells(holes: Grid, rules: Rules) -> Mask:
    cells = ~holes.mask()
    cells[*cell_array(cell for cell, own in rules.presses if not own).T] = False
    return cells
