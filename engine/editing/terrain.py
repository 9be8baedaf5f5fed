"""Mazes, rooms and caves. Each gives its walls, and leaves all free cells connected."""

from collections.abc import Callable
from random import Random

import numpy as np

from ..core.budget import Budget
from ..core.grid import Cell, Mask, bounds
from ..core.outcome import Status
from ..core.puzzle import Puzzle
from ..core.regions import region_labels
from .clip import Mirroring, filled, made_symmetric

Terrain = Callable[[Random, int, int], Mask]

_LEAST_ROOM = 3
_MOST_TRIES = 40


def maze(rng: Random, rows: int, cols: int) -> Mask:
    """The walls of a maze, by a depth-first walk over the cells at even places. An even side ends in a wall."""
    width = cols + 4
    walls, fresh = bytearray(b"\1") * (width * (rows + 4)), np.zeros((rows + 4, width), np.uint8)
    fresh[2:-2:2, 2:-2:2] = 1
    unseen, path = bytearray(fresh.tobytes()), [2 * width + 2]
    while path:
        here = path[-1]
        walls[here] = unseen[here] = 0
        if steps := [step for step in (-1, 1, -width, width) if unseen[here + 2 * step]]:
            step = rng.choice(steps)
            walls[here + step] = 0
            path.append(here + 2 * step)
        else:
            path.pop()
    return np.frombuffer(walls, np.bool_).reshape(-1, width)[2:-2, 2:-2]


def rooms(rng: Random, rows: int, cols: int) -> Mask:
    """Walls with doors, each cutting a room in two. Walls are at odd places and doors at even, so none is blocked."""
    walls = np.zeros((rows, cols), np.bool_)
    uncut = [walls]
    while uncut:
        room = uncut.pop()
        room = room if room.shape[0] >= room.shape[1] else room.T
        places = range(_LEAST_ROOM, len(room) - _LEAST_ROOM, 2)
        if places and (len(places) > 1 or room.size == walls.size or rng.random() < 0.5):
            place = rng.choice(places)
            room[place] = True
            room[place, rng.randrange(0, room.shape[1], 2)] = False
            uncut += [room[:place], room[place + 1 :]]
    return walls


def cave(rng: Random, rows: int, cols: int) -> Mask:
    """The walls of a cave: noise, smoothed by each cell's majority a few times. Only the largest hollow stays."""
    walls = np.random.default_rng(rng.getrandbits(32)).random((rows, cols), np.float32) < 0.45
    for _ in range(3):
        padded = np.pad(walls, 1, "reflect").view(np.uint8)
        columns = padded[:-2] + padded[1:-1] + padded[2:]
        walls = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:] > 4
    labels = region_labels(walls)
    return walls | (labels != np.bincount(labels[~walls], minlength=1).argmax())


def _dig_out(walls: Mask, cell: Cell, taken: Mask) -> None:
    """Dig from the cell to the nearest free one that no piece has taken."""
    free = np.argwhere(~walls & ~taken)
    if len(free):
        row, col = free[abs(free - cell).sum(axis=1).argmin()]
        walls[min(row, cell[0]) : max(row, cell[0]) + 1, col] = False
        walls[cell[0], min(col, cell[1]) : max(col, cell[1]) + 1] = False


def with_terrain(
    puzzle: Puzzle, area: Mask, terrain: Terrain, code: int, mirroring: Mirroring, seed: int, budget: Budget
) -> Puzzle:
    """Fill the area with walls of this `code`. It tries again, for a second, while they leave no solution."""
    rng, window, budget = Random(seed), bounds(area), budget.share(1)
    result = puzzle
    for _ in range(_MOST_TRIES):
        walls, taken = np.zeros_like(area), np.zeros_like(area)
        walls[window] = terrain(rng, *area[window].shape)
        paths = [path for path in puzzle.pieces().values() if path]
        for path in paths:
            taken[*np.array(path).T] = True
        for path in paths:
            _dig_out(walls, path[0], taken | ~area)
        result = made_symmetric(filled(puzzle, area, walls[window] * np.uint8(code)), mirroring, area)
        if result.refusal() or budget.spent() or result.solve(budget).status is not Status.UNSOLVABLE:
            break
    return result
