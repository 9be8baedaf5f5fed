"""The answer with any one stone laid or taken away. Two bounds settle most cells with no search.

A stone never shortens a route, so one that is off an optimal route changes nothing. And a route that is shorter
without a stone must cross its cell, so it is no shorter than the way from the head through that cell to the exit.
"""

from dataclasses import replace

import numpy as np

from ...core.budget import Budget
from ...core.effects import PENDING, Effects
from ...core.grid import Cell
from ...core.outcome import Outcome
from .board import Board, Flat
from .kernels.distance import STONE, UNREACHED
from .kernels.short import search_short
from .query import Query
from .shapes import turns_for
from .short import Scratch, fits
from .solver import search_for


def effects(query: Query, outcome: Outcome, budget: Budget) -> Effects | None:
    board = Board.build(*query)
    from_head, from_exit = board.floor.copy(), board.floor.copy()
    if board.flood(from_head, int(board.body[0]), budget) or board.flood(from_exit, board.exit, budget):
        return None
    through = _one_step_on(board, from_head).astype(np.int64) + _one_step_on(board, from_exit)
    counts = np.full(query.stones.shape, outcome.count, np.int32)
    counts[query.stones & (through < (UNREACHED if outcome.moves is None else outcome.moves))] = PENDING
    if outcome.solution is not None:
        counts[*outcome.solution.T] = PENDING
    scratch = Scratch.for_cells(len(board.floor)) if fits(board, budget.memory) else None

    def solve_flipped(cell: Cell, budget: Budget) -> int:
        floor = board.floor.copy()
        board.inside(floor)[cell] = UNREACHED if query.stones[cell] else STONE
        if scratch:
            return search_short(floor, board.stride, board.body, board.exit, turns_for(len(board.body)), *scratch)[0]
        return search_for(replace(board, floor=floor), budget).run().count

    return Effects(counts, solve_flipped)


def _one_step_on(board: Board, distance: Flat) -> Flat:
    """Each cell's distance if it were free."""
    free = np.where(distance == STONE, UNREACHED, distance).reshape(-1, board.stride)
    beside = np.minimum(np.minimum(free[:-2, 1:-1], free[2:, 1:-1]), np.minimum(free[1:-1, :-2], free[1:-1, 2:]))
    return np.minimum(beside + 1, free[1:-1, 1:-1])
