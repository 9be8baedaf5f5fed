"""What the parts of the search for long snakes share."""

from typing import NamedTuple

import numpy as np

from ....jit import Array
from ....jit.kernel import inline

NEVER = 1 << 29  # more moves than any solution has
MARK_SPAN = 1 << 26  # more than any level, depth or distance that is marked on a cell

# What the search is doing. A long flood or probe pauses when the work runs out.
CHOOSING, FLOODING, PROBING, FULL, FINISHED = range(5)


class State:
    """All that a paused search needs to go on. Kernels see it as one record of type `STATE`."""

    stride: int  # of the board with its border
    girth: int  # the shortest loop that the head may close
    phase: int  # one of the five above
    work: int  # done so far, in units of about one cell visited
    pause_at: int  # the work at which the kernel returns
    stretch_work: int  # the part of it spent on detours
    nodes: int  # how many the tree has
    queued: int  # how many of them wait in the heap
    expanded: int  # how many have been taken from it
    best: int  # moves of the best solution known, which is...
    best_node: int  # ...the way to this node,
    best_steps: int  # then so many cells of `ending`, then downhill
    node: int  # the one in hand
    clock: int  # `opens` minus this is the move, from the node in hand, at which a cell may be entered
    base: int  # `marks` minus this belongs to the flood, probe or detour in hand
    level: int  # the flood's: the moves that its present cells need from the head to the exit
    now: int  # the tops of its two stacks
    later: int
    gate: int  # the next segment that it may let in
    release: int  # the cell where it ended
    limit: int  # the probe's: it looks for solutions of at most so many moves
    depth: int  # of the probe's path
    nearest: int  # the body's least distance to the exit
    hopeful: int  # there may be such a solution
    limited: int  # a higher limit might change that


STATE = np.dtype([(name, np.int64) for name in State.__annotations__])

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
def fresh_marks(state: State) -> int:
    """After this, every old mark reads as MARK_SPAN or more."""
    state.base -= MARK_SPAN
    return state.base


@inline
def apart(a: int, b: int, stride: int) -> int:
    return abs(a // stride - b // stride) + abs(a % stride - b % stride)
