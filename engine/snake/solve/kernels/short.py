"""A* for short snakes on small boards, where a state is the head's cell and a numbered shape."""

from ....jit import Array
from ....jit.kernel import inline, kernel
from .distance import STONE, UNREACHED, index, spread, step

SHAPE_BITS = 9
SEEN_WORDS = (1 << SHAPE_BITS) // 64  # for each cell
PARENT_SHIFT = 32
STATE_MASK = (1 << PARENT_SHIFT) - 1
_MOST_WORK = 1_000_000


@inline
def direction_of(offset: int) -> int:
    return (offset >= -1) + (offset > 0) + (offset > 1)


@inline
def _entry(parent: int, cell: int, shape: int) -> int:
    return (parent << PARENT_SHIFT) | (cell << SHAPE_BITS) | shape


@kernel
def search_short(
    distance: Array, stride: int, body: Array, exit_cell: int, turns: Array, queue: Array, seen: Array, states: Array
) -> tuple[int, int]:
    """The fewest moves or -1, and how many states were expanded. `distance` comes as STONE or UNREACHED.

    The expanded states are left at the front of `states`, each with its parent's index, the exit's last.
    The rest of that array holds two stacks, which replace a heap: a move keeps the bound or raises it by two.
    `seen` comes clear and is left so.
    """
    if distance[exit_cell] == STONE:
        return -1, 0
    distance[exit_cell] = 0
    queue[0] = exit_cell
    done, found = 0, 1
    while done < found and distance[body[0]] == UNREACHED:  # farther cells matter only if the bound has to rise
        done, found = spread(distance, queue, stride, done, found, done + 32)
    bound = distance[body[0]]
    if bound == UNREACHED:
        return -1, 0
    shape = 0
    for segment in range(len(body) - 1, 0, -1):
        shape = turns[4 * shape + direction_of(body[segment - 1] - body[segment])]

    floor, ceiling = len(states) // 4, len(states) - 1
    states[floor] = body[0] << SHAPE_BITS | shape
    now, later, expanded = floor + 1, ceiling, 0
    while True:
        if now == floor:
            if later == ceiling:
                bound = -1
                break
            bound += 2
            done, found = spread(distance, queue, stride, done, found, len(queue))
            while later < ceiling:
                later += 1
                states[index(now)] = states[index(later)]
                now += 1
        now -= 1
        entry = states[index(now)]
        state = entry & STATE_MASK
        if seen[index(state >> 6)] >> (state & 63) & 1:
            continue
        seen[index(state >> 6)] |= 1 << (state & 63)
        states[index(expanded)] = entry
        cell, shape = state >> SHAPE_BITS, state & ((1 << SHAPE_BITS) - 1)
        expanded += 1
        if cell == exit_cell:
            break
        here = distance[index(cell)]
        for direction in range(4):
            to = cell + step(direction, stride)
            turned, there = turns[index(4 * shape + direction)], distance[index(to)]
            legal = (turned >= 0) & (there != STONE)
            # Write to both stacks and keep the entry on at most one, since a test here would be mispredicted.
            child = _entry(expanded - 1, to, turned)
            states[index(now)] = child
            states[index(later)] = child
            now += legal & (there < here)
            later -= legal & (there > here)
    for number in range(expanded):
        seen[index((states[index(number)] & STATE_MASK) >> 6)] = 0
    return bound, expanded


@kernel
def solve_cases(
    numbers: Array, starts: Array, answers: Array, turns: Array, distance: Array, scratch: tuple[Array, Array, Array]
) -> int:
    """Answer the cases that fit the arrays, pass over the others, and return how far it came in about 10 ms."""
    queue, seen, states = scratch
    work = 0
    body = queue[-len(turns) :]
    for case in range(len(starts)):
        at = starts[case]
        rows, cols, length = numbers[at], numbers[at + 1], numbers[at + 2]
        stride = cols + 2
        cells = (rows + 2) * stride
        if cells > len(distance) or length >= len(turns):
            continue
        for cell in range(cells):
            distance[index(cell)] = UNREACHED
        for col in range(stride):
            distance[index(col)] = distance[index(cells - 1 - col)] = STONE
        for edge in range(stride, cells, stride):
            distance[index(edge - 1)] = distance[index(edge)] = STONE
        at += 3
        for segment in range(length):
            body[segment] = numbers[index(at)] * stride + numbers[index(at + 1)]
            at += 2
        for stone in range(at + 1, at + 1 + 2 * numbers[at], 2):
            distance[index(numbers[index(stone)] * stride + numbers[index(stone + 1)])] = STONE
        answers[case], expanded = search_short(
            distance, stride, body[:length], stride + 1, turns[length], queue, seen, states
        )
        work += cells + expanded
        if work > _MOST_WORK:
            return case + 1
    return len(starts)
