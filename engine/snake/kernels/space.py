"""What the parts of the search for long snakes share."""

from typing import Any, NamedTuple

import numpy as np

from ...jit.kernel import inline
from .distance import Array

NEVER = 1 << 29  # more moves than any solution has
MARK_SPAN = 1 << 26  # more than any level, depth or distance that is marked on a cell

# What the search is doing. A long flood or probe pauses when the work runs out.
CHOOSING, FLOODING, PROBING, FULL, FINISHED = range(5)

STATE = np.dtype(
    [
        (name, np.int64)
        for name in (
            "stride",
            "girth",
            "phase",
            "work",  # done so far, in units of about one cell visited
            "pause_at",
            "stretch_work",
            "nodes",
            "queued",
            "expanded",
            "best",  # moves of the best solution known, which is...
            "best_node",  # ...the way to this node,
            "best_steps",  # then so many cells of `ending`, then downhill
            "node",  # the one in hand
            "clock",  # `opens` minus this is the move, from the node in hand, at which a cell may be entered
            "base",  # `marks` minus this belongs to the flood, probe or detour in hand
            "level",  # the flood's: the moves that its present cells need from the head to the exit
            "now",  # the tops of its two stacks
            "later",
            "gate",  # the next segment that it may let in
            "release",  # the cell where it ended
            "limit",  # the probe's: it looks for solutions of at most so many moves
            "depth",
            "nearest",  # the body's least distance to the exit
            "hopeful",  # there may be such a solution
            "limited",  # a higher limit might change that
        )
    ]
)

NODE = np.dtype(
    [
        ("cell", np.int32),
        ("parent", np.int32),  # the chain of parents is the body
        ("moves", np.int32),
        ("bound", np.int32),  # no solution through here is shorter
        ("hash", np.int32),
        ("next_alike", np.int32),  # in the same bucket
        ("kept", np.int16),  # segments that can still be hit; 0 while it is not in the table
        ("delays", np.int16),  # how often a probe has put it off
    ]
)

# One cell on the probe's path, with what has been found in its block below it, by the colour of the depth.
FRAME = np.dtype(
    [(name, np.int32) for name in ("cell", "tried", "low", "even_cells", "odd_cells", "even_need", "odd_need")]
)


class Space(NamedTuple):
    """Arrays as large as the board or the snake. Nothing is cleared between uses: `clock` and `base` move on."""

    distance: Array  # to the exit
    opens: Array
    marks: Array
    came_by: Array  # the direction in which the flood or a detour entered each cell
    stack: Array
    frames: Array
    body: Array
    plan: Array
    places: Array  # where each cell is in `plan`, if it is
    walk: Array
    ending: Array  # of the best solution
    heat: Array


class Tree(NamedTuple):
    """Arrays that grow with the search."""

    nodes: Array
    heap: Array
    buckets: Array


@inline
def fresh_marks(state: Any) -> int:
    """After this, every old mark reads as MARK_SPAN or more."""
    state.base -= MARK_SPAN
    return state.base


@inline
def apart(a: int, b: int, stride: int) -> int:
    return abs(a // stride - b // stride) + abs(a % stride - b % stride)
