"""The state of the search for long snakes: its scratch space, a heap of waiting nodes, and a table of those seen."""

from typing import NamedTuple

import numpy as np

from ....jit import Array
from ....jit.kernel import helper, inline, kernel

NEVER = 1 << 29  # more moves than any solution has
MARK_SPAN = 1 << 26  # more than any level, depth or distance that is marked on a cell

# What the search is doing. A long flood or probe pauses when the work runs out.
CHOOSING, FLOODING, PROBING, FULL, FINISHED = range(5)
BOUND_SHIFT = 32
_NODE_MASK = (1 << BOUND_SHIFT) - 1
MIX = 0x2545F4914F6CDD1D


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
    fork: int  # the first node that offers a choice, which every solution passes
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
    """Start a new use of `marks`. After this, every old mark reads as MARK_SPAN or more."""
    state.base -= MARK_SPAN
    return state.base


@inline
def apart(a: int, b: int, stride: int) -> int:
    return abs(a // stride - b // stride) + abs(a % stride - b % stride)


@helper
def add_node(state: State, nodes: Array, parent: int, cell: int, bound: int) -> int:
    node = nodes[state.nodes]
    node.cell, node.parent, node.moves, node.bound = cell, parent, nodes[parent].moves + 1, bound
    node.kept = node.delays = 0
    state.nodes += 1
    return state.nodes - 1


@helper
def push(state: State, heap: Array, number: int, bound: int) -> None:
    """Queue a node. The lowest bound comes out first, and among equals the newest node."""
    key = bound << BOUND_SHIFT | _NODE_MASK - number
    at = state.queued
    state.queued += 1
    while at and heap[(at - 1) // 2] > key:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at] = key


@helper
def pop(state: State, heap: Array) -> int:
    first = heap[0]
    state.queued -= 1
    key, at, child = heap[state.queued], 0, 1
    while child < state.queued:
        child += child + 1 < state.queued and heap[child + 1] < heap[child]
        if key <= heap[child]:
            break
        heap[at] = heap[child]
        at, child = child, 2 * child + 1
    heap[at] = key
    return _NODE_MASK - (first & _NODE_MASK)


@helper
def is_new(state: State, tree: Tree, body: Array, kept: int) -> bool:
    """Enter the current node in the table, unless the same position was reached in as few moves.

    A position is the first `kept` cells of the body.
    Hashes only pick the candidates: bodies are compared cell by cell. Node 0, the root's tail, ends a bucket.
    """
    nodes, buckets = tree.nodes, tree.buckets
    node = nodes[state.node]
    mixed = 0
    for segment in range(kept):
        mixed = (mixed + body[segment]) * MIX
        mixed ^= mixed >> 29
    node.hash = mixed >> 16 & 0x7FFFFFFF
    bucket = node.hash % len(buckets)
    number = buckets[bucket]
    while number:
        other = nodes[number]
        if other.hash == node.hash and other.kept == kept and other.moves <= node.moves:
            segment = 0
            while segment < kept and nodes[number].cell == body[segment]:
                number = nodes[number].parent
                segment += 1
            if segment == kept:
                return False
        number = other.next_alike
    node.kept, node.next_alike = kept, buckets[bucket]
    buckets[bucket] = state.node
    return True


@kernel
def refill_buckets(nodes: Array, buckets: Array, first: int, last: int) -> None:
    for number in range(first, last):
        node = nodes[number]
        if node.kept:
            bucket = node.hash % len(buckets)
            node.next_alike = buckets[bucket]
            buckets[bucket] = number


@kernel
def trace(nodes: Array, number: int, route: Array) -> None:
    """Fill `route` with the cells that lead to the node."""
    for move in range(len(route) - 1, -1, -1):
        route[move] = nodes[number].cell
        number = nodes[number].parent
