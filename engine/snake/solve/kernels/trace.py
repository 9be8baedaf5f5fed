"""The two searches as a textbook has them, over whole bodies, keeping every state for a lesson.

A state is the head's cell above two bits a segment. The lowest two say where the neck lies, seen from the head.
"""

from typing import NamedTuple

from ....jit import Array
from ....jit.kernel import helper, inline, kernel
from .distance import STONE, step

FOUND, EXHAUSTED, FULL = range(3)
_GOLDEN = 0x1E3779B97F4A7C15


class Arena(NamedTuple):
    floor: Array
    stride: int
    exit: int
    shape_bits: int
    solid_length: int


@helper
def _moved(arena: Arena, state: int, direction: int) -> int:
    """The state after a move, or -1 if that is illegal."""
    cell = state >> arena.shape_bits
    to = cell + step(direction, arena.stride)
    if arena.floor[to] == STONE:
        return -1
    for segment in range(arena.solid_length - 1):
        cell += step(state >> 2 * segment & 3, arena.stride)
        if cell == to:
            return -1
    return to << arena.shape_bits | (state << 2 | 3 - direction) & (1 << arena.shape_bits) - 1


@inline
def _slot(table: Array, states: Array, state: int) -> int:
    """Where the table has the state's place, counted from 1, or else a free slot."""
    slot = ((state ^ state >> 31) * _GOLDEN >> 32) & len(table) - 1
    while table[slot] and states[table[slot] - 1] != state:
        slot = slot + 1 & len(table) - 1
    return slot


@kernel
def breadth_first(arena: Arena, start: int, states: Array, table: Array, ends: Array) -> tuple[int, int]:
    """Layer k is left in `states` before ``ends[k]``. Return the number of whole layers, and how it ended."""
    states[0], ends[0] = start, 1
    table[_slot(table, states, start)] = 1
    first, count, layers, found = 0, 1, 1, start >> arena.shape_bits == arena.exit
    while not found:
        for place in range(first, ends[layers - 1]):
            for direction in range(4):
                state = _moved(arena, states[place], direction)
                if state < 0:
                    continue
                slot = _slot(table, states, state)
                if not table[slot]:
                    if count == len(states):
                        return layers, FULL
                    states[count] = state
                    count += 1
                    table[slot] = count
                    found |= state >> arena.shape_bits == arena.exit
        first = ends[layers - 1]
        if count == first:
            return layers, EXHAUSTED
        ends[layers] = count
        layers += 1
    return layers, FOUND


@kernel
def a_star(arena: Arena, start: int, states: Array, table: Array, distance: Array, stacks: Array) -> tuple[int, int]:
    """The states are left in the order taken. Return their number, and how it ended.

    A move keeps the bound or raises it by two, so a stack for each, from the two ends of one array, replaces a heap.
    """
    stacks[0], now, later, count = start, 1, len(stacks), 0
    while now or later < len(stacks):
        if not now:
            for waiting in range(later, len(stacks)):
                stacks[now] = stacks[waiting]
                now += 1
            later = len(stacks)
        now -= 1
        state = stacks[now]
        slot = _slot(table, states, state)
        if table[slot]:
            continue
        if count == len(states) or later - now < 4:
            return count, FULL
        states[count] = state
        count += 1
        table[slot] = count
        cell = state >> arena.shape_bits
        if cell == arena.exit:
            return count, FOUND
        for direction in range(4):
            moved = _moved(arena, state, direction)
            if moved >= 0 and distance[moved >> arena.shape_bits] < distance[cell]:
                stacks[now] = moved
                now += 1
            elif moved >= 0:
                later -= 1
                stacks[later] = moved
    return count, EXHAUSTED
