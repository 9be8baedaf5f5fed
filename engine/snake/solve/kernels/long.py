"""A* for any snake on any board. Each node that offers a choice is flooded, stretched and probed."""

from ....jit import Array
from ....jit.kernel import helper, kernel
from .distance import STONE, step
from .flood import flood, segments_that_matter, start_flood, stretch
from .probe import probe, start_probe
from .space import (
    BOUND_SHIFT,
    CHOOSING,
    FINISHED,
    FLOODING,
    FULL,
    NEVER,
    PROBING,
    Space,
    State,
    Tree,
    add_node,
    is_new,
    pop,
    push,
)

_NODE_WORK = 20
_EARLY_WORK = 100_000  # until then, probes seek any solution


@kernel
def advance(states: Array, space: Space, tree: Tree) -> None:
    """Search until the work reaches `pause_at`, or the phase is FULL or FINISHED."""
    state = states[0]
    while state.work < state.pause_at and state.phase < FULL:
        if state.phase == CHOOSING:
            state.phase = _choose(state, space, tree)
        elif state.phase == FLOODING:
            if flood(state, space):
                state.phase = _after_flood(state, space, tree)
        elif probe(state, space, tree.nodes[state.node].moves):
            _after_probe(state, space, tree)
            state.phase = CHOOSING


@helper
def _choose(state: State, space: Space, tree: Tree) -> int:
    if state.queued == 0 or tree.heap[0] >> BOUND_SHIFT >= state.best:
        return FINISHED
    if state.nodes + len(space.body) + 4 > len(tree.nodes):
        return FULL
    state.node = pop(state, tree.heap)
    _lay_body(state, space, tree.nodes)
    node = tree.nodes[state.node]
    if not node.kept and not is_new(
        state, tree, space.body, segments_that_matter(state, space, state.best - 2 - node.moves)
    ):
        return CHOOSING
    state.expanded += 1
    space.heat[space.body[0]] += 1
    if _follow_forced_moves(state, space, tree):
        return CHOOSING
    state.fork = state.fork or state.node
    start_flood(state, space)
    return FLOODING


@helper
def _lay_body(state: State, space: Space, nodes: Array) -> None:
    body, opens = space.body, space.opens
    state.clock += len(space.walk) + state.girth
    state.work += _NODE_WORK + len(body) // 2
    number = state.node
    for segment in range(len(body)):
        body[segment] = nodes[number].cell
        opens[body[segment]] = state.clock + state.girth - segment
        number = nodes[number].parent


@helper
def _follow_forced_moves(state: State, space: Space, tree: Tree) -> bool:
    """If the node offers no choice, queue the next that does, or one a body's length on, and return True."""
    distance, opens, nodes = space.distance, space.opens, tree.nodes
    number, made = state.node, 0
    while made < len(space.body) and distance[nodes[number].cell] > 0:
        node = nodes[number]
        choices = only = 0
        for direction in range(4):
            to = node.cell + step(direction, state.stride)
            if distance[to] != STONE and opens[to] - state.clock <= made + 1:
                choices, only = choices + 1, to
        if choices > 1:
            break
        if made:
            state.expanded += 1
            space.heat[node.cell] += 1
        if choices == 0:
            return True
        made += 1
        state.work += 1
        opens[only] = state.clock + made + state.girth
        number = add_node(state, nodes, number, only, max(node.bound, node.moves + 1 + distance[only]))
    if made:
        push(state, tree.heap, number, nodes[number].bound)
    return made > 0


@helper
def _after_flood(state: State, space: Space, tree: Tree) -> int:
    node = tree.nodes[state.node]
    node.bound = max(node.bound, node.moves + state.level)
    target = node.bound - node.moves
    if node.bound >= state.best:
        return CHOOSING
    # Stretching may fail, so it gets only a share of the work. At the exit it is what records the solution.
    if state.level == 0 or (target - state.level <= len(space.body) and 3 * state.stretch_work <= state.work + 1000):
        state.stretch_work -= state.work
        steps = stretch(state, space, target)
        state.stretch_work += state.work
        if steps >= 0:
            state.best, state.best_node, state.best_steps = node.bound, state.node, steps
            for move in range(steps):
                space.ending[move] = space.walk[move]
            return CHOOSING
        _lay_body(state, space, tree.nodes)
    # Until a solution is known, any will do. But a probe with no limit raises no bound, so in time few are made.
    # A limit doubles its lead each time that it puts a node off.
    seeks_any = state.best == NEVER and (state.work < _EARLY_WORK or state.expanded % 4 == 0)
    limit = NEVER if seeks_any else min(node.bound + (2 << node.delays) - 2, state.best - 2)
    start_probe(state, space, limit - node.moves)
    return PROBING


@helper
def _after_probe(state: State, space: Space, tree: Tree) -> None:
    node = tree.nodes[state.node]
    if state.hopeful:
        for direction in range(4):
            to = node.cell + step(direction, state.stride)
            if space.distance[to] != STONE and space.opens[to] - state.clock <= 1:
                bound = max(node.bound, node.moves + 1 + space.distance[to])
                push(state, tree.heap, add_node(state, tree.nodes, state.node, to, bound), bound)
    elif state.limited:
        node.bound = node.moves + state.limit + 2
        node.delays += 1
        push(state, tree.heap, state.node, node.bound)
