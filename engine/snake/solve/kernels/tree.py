"""The search's nodes: a heap of those that wait, and a table of those that have been seen."""

from ....jit import Array
from ....jit.kernel import helper, kernel
from .space import State, Tree

BOUND_SHIFT = 32
_NODE_MASK = (1 << BOUND_SHIFT) - 1
_MIX = 0x2545F4914F6CDD1D


@helper
def add_node(state: State, nodes: Array, parent: int, cell: int, bound: int) -> int:
    node = nodes[state.nodes]
    node.cell, node.parent, node.moves, node.bound = cell, parent, nodes[parent].moves + 1, bound
    node.kept = node.delays = 0
    state.nodes += 1
    return state.nodes - 1


@helper
def push(state: State, heap: Array, number: int, bound: int) -> None:
    """The lowest bound comes out first, and among equals the newest node."""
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
    """Enter the node in hand in the table, unless the same position was reached in as few moves.

    A position is the first `kept` cells of the body.
    Hashes only pick the candidates: bodies are compared cell by cell. Node 0, the root's tail, ends a bucket.
    """
    nodes, buckets = tree.nodes, tree.buckets
    node = nodes[state.node]
    mixed = 0
    for segment in range(kept):
        mixed = (mixed + body[segment]) * _MIX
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
def trace(nodes: Array, number: int, route: Array) -> int:
    """Fill `route` with the cells that lead to the node, and return the node before them."""
    for move in range(len(route) - 1, -1, -1):
        route[move] = nodes[number].cell
        number = nodes[number].parent
    return number
