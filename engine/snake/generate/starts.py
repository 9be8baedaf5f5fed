"""Boards from which the annealer may set out. Not all are solvable."""

from collections.abc import Iterator

import numpy as np

from ...core.grid import Cell, Cells, Mask, cell_array

Start = tuple[Mask, Cells]  # stones and body


def open_boards(rows: int, cols: int, length: int) -> Iterator[Start]:
    """No stones, and the snake at either end of a path that mows the whole board, facing either way."""
    stones = np.zeros((rows, cols), np.bool_)
    places = np.arange(length)
    for lanes, width, order in ((rows, cols, [0, 1]), (cols, rows, [1, 0])):
        lane, along = np.divmod(places, width)
        along = np.where(lane % 2, width - 1 - along, along)
        for far_lane in (lane, lanes - 1 - lane):
            for far_along in (along, width - 1 - along):
                body = cell_array(np.column_stack([far_lane, far_along])[:, order])
                yield stones, body
                yield stones, body[::-1]


def winding_boards(rows: int, cols: int, length: int, exit_cell: Cell) -> Iterator[Start]:
    """One corridor winds away from the exit. The snake must go to a room at its end to turn, or starts there."""
    row, col = exit_cell
    across = cols > 1 and (rows >= cols or rows == 1)
    if not across:
        rows, cols, row, col = cols, rows, col, row
    flips = (-1 if 2 * row >= rows else 1, -1 if 2 * col >= cols else 1)
    row, col = min(row, rows - 1 - row), min(col, cols - 1 - col)
    for stones, body in _winding_from_top_left(rows, cols, length, (row, col)):
        body = np.where(np.array(flips) < 0, (rows - 1, cols - 1) - body, body)
        stones = stones[:: flips[0], :: flips[1]]
        yield (stones, cell_array(body)) if across else (stones.T, cell_array(body[:, ::-1]))


def _winding_from_top_left(rows: int, cols: int, length: int, exit_cell: Cell) -> Iterator[Start]:
    track = _track(rows, cols, exit_cell)
    if len(track) <= length:
        return
    stones = np.ones((rows, cols), np.bool_)
    stones[*track.T] = False
    room = stones.copy()
    lanes = 2 * -(-(length + 2) // (2 * cols))  # an even number of rows holds a loop through all its cells
    last = track[-1, 0]
    room[max(0, last - lanes + (last < rows - 1)) :] = False
    yield room, track[length:0:-1]
    yield stones, track[-length:]


def _track(rows: int, cols: int, exit_cell: Cell) -> Cells:
    """From the exit to the right, and on to and fro along every other row below."""
    row, col = exit_cell
    lane = np.arange(cols + 1, dtype=np.int32)
    lanes = np.arange(row, rows, 2, dtype=np.int32)[:, None]
    track_rows = lanes + (lane == cols)
    along = np.minimum(lane, cols - 1)
    track_cols = np.where((lanes - row) % 4, cols - 1 - along, along)
    track = np.column_stack([track_rows.ravel(), track_cols.ravel()])[col:]
    return track[:-1] if track[-1, 0] == rows else track
