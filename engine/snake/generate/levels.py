"""Snake boards for people to play."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from ...core.budget import DEFAULT_SECONDS, Budget
from ...core.grid import Cell, Grid, Mask, Symmetry
from ...core.maker import Difficulty, random_mask, solve_repeatably
from ...core.messages import GridwrightError, tr
from ...core.outcome import Status
from ..puzzle import SnakePuzzle
from .layouts import around, distances, random_body, serpentine, walls, winding

_TILE = 40  # a larger board repeats the walls of one this large
_NARROWEST_FOLD = 4
_QUICK_SECONDS = 0.5
_LONGEST_COIL = 200  # a longer random coil nearly always shuts its head in


class _Level(NamedTuple):
    length: int
    density: float
    route: float  # the moves wanted, in units of rows + columns
    detour: int  # the moves wanted beyond those of a head with no body
    layouts: int
    doors: int  # tries at closing a passage


_LEVELS = {
    Difficulty.EASY: _Level(length=3, density=0.13, route=0.5, detour=0, layouts=1, doors=0),
    Difficulty.MEDIUM: _Level(length=5, density=0.22, route=1.0, detour=6, layouts=3, doors=0),
    Difficulty.HARD: _Level(length=8, density=0.3, route=4.0, detour=60, layouts=4, doors=150),
}


def level(
    blank: SnakePuzzle, difficulty: Difficulty, lengths: range, with_stones: bool, rng: Random, budget: Budget
) -> tuple[SnakePuzzle, int] | None:
    """The best of some random boards, with its optimum. A board is hard if the snake's own body forces a detour."""
    wanted = _LEVELS[difficulty]
    rows, cols = _tile_sides(blank.rows, blank.cols, lengths[0])
    length = min(max(min(wanted.length, max(rows * cols // 3, 2), rows * cols - 1), lengths[0]), lengths[-1])
    if length >= rows * cols:
        raise GridwrightError(tr("The board is too small for the snake and the exit."))
    tile = blank.resized(rows, cols)
    search = _Search(replace(tile, body=tuple(winding(rows, cols, -length))), wanted, budget)
    for _ in range(wanted.layouts):
        stones = walls(rng, rows, cols, wanted.density * with_stones)
        steps = distances(stones, tile.exit)
        for body in _placements(stones, steps, length, rng):
            search.offer(replace(tile, stones=Grid.of(stones), body=body), steps)
    for _ in range(wanted.doors * with_stones):
        search.close_a_door(rng)
    if budget.spent():
        return None
    best = _enlarged(search.best, blank.rows, blank.cols, wanted.route)
    outcome = solve_repeatably(best, DEFAULT_SECONDS, budget)
    return (best, outcome.moves) if outcome.status is Status.OPTIMAL and outcome.moves else None


class _Search:
    def __init__(self, fallback: SnakePuzzle, wanted: _Level, budget: Budget) -> None:
        self.best = fallback
        self._route: list[list[int]] = []
        self._score = -np.inf
        self._wanted = wanted
        self._budget = budget

    def offer(self, puzzle: SnakePuzzle, steps: dict[Cell, int]) -> None:
        outcome = None if self._budget.spent() else solve_repeatably(puzzle, _QUICK_SECONDS, self._budget)
        if outcome and outcome.status is Status.OPTIMAL and outcome.solution is not None:
            moves = len(outcome.solution)
            detour = min(moves - steps[puzzle.body[0]], self._wanted.detour)
            score = 2 * detour - abs(moves - self._wanted.route * (puzzle.rows + puzzle.cols))
            if score >= self._score:
                self.best, self._route, self._score = puzzle, outcome.solution.tolist(), score

    def close_a_door(self, rng: Random) -> None:
        """Try a stone on the best route, where it makes no clump and shuts no cell in."""
        if self._route:
            row, col = rng.choice(self._route)
            puzzle = self.best.with_stones(self.best.stones.with_cells([(row, col)], True).mask())
            stones = puzzle.stones.mask()
            clumps = stones[1:, 1:] & stones[1:, :-1] & stones[:-1, 1:] & stones[:-1, :-1]
            if puzzle != self.best and not clumps.any():
                steps = distances(stones, puzzle.exit)
                if len(steps) == np.count_nonzero(~stones):
                    self.offer(puzzle, steps)


def _placements(stones: Mask, steps: dict[Cell, int], length: int, rng: Random) -> Iterator[tuple[Cell, ...]]:
    """Snakes that lie on a shortest way to the exit, facing it or not, and snakes that lie at random."""
    far = [cell for cell, distance in steps.items() if distance >= length]
    for _ in range(8):
        if far:
            body = [rng.choice(far)]
            while len(body) < length:
                nearer = [cell for cell in around(body[-1], *stones.shape) if steps.get(cell) == steps[body[-1]] - 1]
                body.append(rng.choice(nearer))
            yield from (tuple(body), tuple(body[::-1]))
        if (coiled := random_body(rng, stones, length)) and all(steps[cell] for cell in coiled):
            yield coiled


def _tile_sides(rows: int, cols: int, length: int) -> tuple[int, int]:
    """The size of the part that is searched: `_TILE` each way at most, unless the snake would fill over half."""
    tile_cols = min(cols, max(_TILE, math.isqrt(2 * length), 2 * length // rows))
    return min(rows, max(_TILE, 2 * length // tile_cols)), tile_cols


def _enlarged(tile: SnakePuzzle, rows: int, cols: int, route: float) -> SnakePuzzle:
    """A large board with the tile as a room, among copies with lanes between them, about `route` from the exit."""
    if (rows, cols) == (tile.rows, tile.cols):
        return tile
    if cols - tile.cols > rows - tile.rows:
        return _transposed(_enlarged(_transposed(tile), cols, rows, route))
    top, left = (math.ceil(spare * min(route, 1)) for spare in (rows - tile.rows, cols - tile.cols))
    stones = _copies(tile.stones.mask(), rows, cols, (top, left))
    _wall_in(stones, tile.stones.mask(), (top, left))
    # A route longer than the diagonal goes to and fro between walls across the board.
    if (folds := round((route - 1) * (rows + cols) / cols)) > 0:
        for fold, row in enumerate(range(1, top - 2, max(top // folds, _NARROWEST_FOLD))):
            wall = serpentine(3, cols)
            stones[row - 1 : row + 2] = np.fliplr(wall) if fold % 2 else wall
    return replace(tile, stones=Grid.of(stones), body=tuple((row + top, col + left) for row, col in tile.body))


def _copies(room: Mask, rows: int, cols: int, corner: Cell) -> Mask:
    """The room again and again with a free lane after each, so that one copy begins at `corner`."""
    with_lanes = np.pad(room, ((0, 1), (0, 1)))
    down = (np.arange(rows) - corner[0]) % with_lanes.shape[0]
    across = (np.arange(cols) - corner[1]) % with_lanes.shape[1]
    return with_lanes[np.ix_(down, across)]


def _wall_in(stones: Mask, room: Mask, corner: Cell) -> None:
    """Put a wall round the room at `corner`, with a door above that cell and free ways from there to the top."""
    top, left = corner
    bottom, right = top + room.shape[0], left + room.shape[1]
    stones[top - 1 : bottom + 1, max(left - 1, 0) : right + 1] = True
    stones[top:bottom, left:right] = room
    stones[top - 1, left] = False
    stones[max(top - 2, 0), : left + 1] = False
    stones[: top - 1, [0, -1]] = False


def _transposed(puzzle: SnakePuzzle) -> SnakePuzzle:
    return puzzle.transformed(Symmetry.ROTATE_RIGHT).transformed(Symmetry.MIRROR_LEFT_RIGHT)


def scrambled(puzzle: SnakePuzzle, rng: Random, budget: Budget) -> SnakePuzzle:
    """New stones round the same snake. A snake that is missing, is out already or cannot get out is drawn afresh."""
    rows, cols = puzzle.rows, puzzle.cols
    empty = np.zeros((rows, cols), np.bool_)
    length = len(puzzle.body) or min(max((rows + cols) // 3, 2), 8, max(rows * cols - 1, 1))
    bare = puzzle.with_stones(empty)
    for _ in range(3):
        if bare.body and not bare.is_solved():
            for _ in range(4 if rows * cols < 250_000 else 1):
                stony = bare.with_stones(random_mask(rng, rows, cols, 0.25))
                if solve_repeatably(stony, _QUICK_SECONDS, budget).solution is not None:
                    return stony
            if budget.cancelled:
                break
            if (route := solve_repeatably(bare, _QUICK_SECONDS, budget).solution) is not None:
                return _stones_beside(bare, route.tolist(), rng)
        if length > _LONGEST_COIL:
            break
        bare = replace(bare, body=random_body(rng, empty, length) or ())
    return _laid_out(bare, length, rng)


def _laid_out(puzzle: SnakePuzzle, length: int, rng: Random) -> SnakePuzzle:
    """Lay the snake on a winding path through the exit, head first, so that it is solvable without a search."""
    row, col = puzzle.exit
    at = row * puzzle.cols + (puzzle.cols - 1 - col if row % 2 else col)
    reach = length + rng.randint(1, min(puzzle.rows + puzzle.cols, 200))
    path = max(
        winding(puzzle.rows, puzzle.cols, at, at + reach),
        winding(puzzle.rows, puzzle.cols, max(at + 1 - reach, 0), at + 1)[::-1],
        key=len,
    )
    return _stones_beside(replace(puzzle, body=tuple(path[1:][-length:] or path)), path, rng)


def _stones_beside(puzzle: SnakePuzzle, route: list[Cell], rng: Random) -> SnakePuzzle:
    stones = random_mask(rng, puzzle.rows, puzzle.cols, 0.25)
    stones[*zip(*route, strict=True)] = False
    return puzzle.with_stones(stones)
