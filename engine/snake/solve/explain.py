"""Why a snake cannot get out, and where the search went."""

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget
from ...core.grid import Grid, Mask
from ...core.messages import tr
from ...core.outcome import Reason
from .board import Board, Flat
from .kernels.distance import STONE, UNREACHED
from .query import Query
from .solver import search_for


def explain(query: Query, budget: Budget) -> Reason | None:
    """For a board that is known to be unsolvable.

    A head that once enters a cell where its body lay can follow the body round, and go anywhere from there.
    So a trapped head never does, and the cells that it can reach are those of a flood that the body stops.
    """
    if query.stones[query.exit]:
        return Reason(
            tr("The exit is blocked"),
            tr("A stone lies on the exit, so the head can never enter it."),
            Grid.empty(*query.stones.shape).with_cells([query.exit], True),
        )
    board = Board.build(*query)
    head = int(board.body[0])
    distance = board.floor.copy()
    if board.flood(distance, head, budget):
        return None
    if distance[board.exit] == UNREACHED:
        return Reason(
            tr("Walled off from the exit"),
            tr("No path between the stones leads from the marked cells to the exit."),
            Grid.of(_reached(board, distance)),
        )
    distance = board.floor.copy()
    distance[board.body] = STONE
    partial = board.flood(distance, head, budget) is not None
    reached = _reached(board, distance)
    if np.count_nonzero(reached) == 1:
        text = tr("The head has no first move: stones, the board's edge or its own body block every side.")
    else:
        text = tr(
            "The snake's own body is in the way, and there is no room to turn round or to wait for it to pass. "
            "The head can reach only the marked cells."
        )
    return Reason(tr("Trapped"), text, Grid.of(reached), partial)


def search_heat(query: Query, budget: Budget) -> NDArray[np.int32]:
    """How many states the search expanded with the head on each cell, as rows and columns."""
    board = Board.build(*query)
    search = search_for(board, budget)
    search.run()
    return board.inside(search.heat()).copy()


def _reached(board: Board, distance: Flat) -> Mask:
    return board.inside((distance != STONE) & (distance != UNREACHED))
