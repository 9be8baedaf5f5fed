"""Dynamic programming over the paths through a pocket, one cell at a time.

The cells are taken row by row. The *frontier* is the grid's edges between those taken and the rest, from left to
right. All that the rest needs to know of a partial path is which of these edges it uses, and how its strands join
them. Strands never cross, so they nest like brackets, and two bits an edge say it all.
"""

from typing import Any

import numpy as np

from ....jit import Array
from ....jit.kernel import helper, kernel, popcount
from .space import MIX

# A strand has both ends on the frontier, or just one if it comes from an end of the path.
_OPENS, _CLOSES, _FROM_END = 1, 2, 3
_HAS_END, COMPLETE = 1, 2  # the flags in a key's lowest two bits
MOST_EDGES = 30
WINDOW = 64  # how many of a state's lengths are known, from the longest down in steps of two
# A choice is the sum of the edges on which the path leaves a cell, and of END times its way out there, if it has one.
DOWN, RIGHT, END = 1, 2, 4
_CHOICES = 3 * END
_LOW_BITS = 0x5555555555555555

# A cell, as the sweep meets it.
STOP = np.dtype(
    [
        ("place", np.int64),  # of its edges on the frontier
        ("entering", np.int64),  # how many edges it has up and to the left
        ("leaving", np.int64),  # DOWN and RIGHT, where it has those
        ("colour", np.int64),
        ("is_start", np.int64),
        ("may_loop", np.int64),
        ("onward", np.int64, 3),  # the moves onward by each way out; 0 for none, and for the first
        ("ahead", np.int64, 2),  # the most edges that later cells of each colour can add
        ("onward_ahead", np.int64),  # the largest `onward` of a later cell
    ]
)

# The partial paths that have one frontier. Each edge of a path has an end of either colour.
STATE = np.dtype(
    [
        ("key", np.int64),
        ("lengths", np.uint64),  # bit i: one of them is 2i shorter than the longest
        ("ends", np.int16, 2),  # of the longest one's edges, on cells of each colour so far; `onward` counts for both
        ("rank", np.int32),  # how promising it is, above a few bits of hash that mix the ties
    ]
)


@helper
def _relabel_partner(edges: int, place: int, bracket: int, label: int) -> int:
    """Give a label to the other end of the strand whose bracket stood at this place."""
    direction, depth = (1 if bracket == _OPENS else -1), 1
    place -= bracket == _OPENS
    while depth:
        place += direction
        found = edges >> 2 * place & 3
        depth += (found == bracket) - (found == 3 - bracket)
    return edges & ~(3 << 2 * place) | label << 2 * place


@helper
def _is_offered(stop: Any, choice: int) -> bool:
    """Whether the cell has the edges and the way out that this choice takes."""
    return not choice % END & ~stop.leaving and (choice < END or stop.onward[choice // END] > 0)


@helper
def _choose(key: int, stop: Any, choice: int) -> tuple[int, int]:
    """The key after this choice at a cell, or -1 if it is not allowed; and how many edges the cell then has."""
    down, right, ends = choice & DOWN, choice >> 1 & 1, choice >= END
    edges, flags, shift = key >> 2, key & 3, 2 * stop.place
    came = edges >> shift & (1 << 2 * stop.entering) - 1
    first, second = (came & 3, came >> 2) if came & 3 else (came >> 2, 0)
    degree = (first > 0) + (second > 0) + down + right
    links = degree + stop.is_start + ends
    if links and (links != 2 or flags & COMPLETE or (ends and flags & _HAS_END)):
        return -1, 0
    if stop.is_start or ends:
        first, second = (first, _FROM_END) if first else (_FROM_END, 0)
    below = (1 << shift) - 1
    edges = edges & below | edges >> 2 * stop.entering & ~below
    if first and second:
        low, high = min(first, second), max(first, second)
        if low == _FROM_END or (first == _OPENS and second == _CLOSES):
            return (COMPLETE if not edges and (low == _FROM_END or stop.may_loop) else -1), degree
        if low == high or high == _FROM_END:
            edges = _relabel_partner(edges, stop.place, low, high)
    made = _OPENS | _CLOSES << 2 if down and right else first * down | first * right << 2 * (stop.leaving & DOWN)
    edges = edges & below | made << shift | (edges & ~below) << 2 * ((stop.leaving + 1) // 2)
    return edges << 2 | flags | ends * _HAS_END, degree


@kernel
def extend(states: Array, stops: Array, number: int, least: int, table: Array, after: Array) -> int:
    """Fill `after` with the states past one more cell that can still reach `least` moves, and return their count.

    `table` is zeros, and its size is a power of two.
    """
    stop, count = stops[number], 0
    for choice in range(_CHOICES):
        if not _is_offered(stop, choice):
            continue
        onward = stop.onward[choice // END]
        for state in states:
            key, degree = _choose(state.key, stop, choice)
            if key < 0:
                continue
            even = state.ends[0] + onward + degree * (1 - stop.colour)
            odd = state.ends[1] + onward + degree * stop.colour
            most = even if key == COMPLETE else min(even + stop.ahead[0], odd + stop.ahead[1])
            if not key & 3 and not stop.may_loop:
                most = most + stop.onward_ahead if stop.onward_ahead else 0
            if most < least:
                continue
            mixed = (key ^ key >> 31) * MIX >> 40
            slot = mixed & len(table) - 1
            while table[slot] and after[table[slot] - 1].key != key:
                slot = slot + 1 & len(table) - 1
            lengths = state.lengths
            if table[slot]:
                known = after[table[slot] - 1]
                gain = (even - known.ends[0]) // 2
                if gain <= 0:
                    known.lengths |= _shifted(lengths, -gain)
                    continue
                lengths |= _shifted(known.lengths, gain)
            else:
                count += 1
                table[slot] = count
            new = after[table[slot] - 1]
            # Each edge on the frontier is likely to cost a cell further on.
            promise = most + MOST_EDGES - popcount((key >> 2 | key >> 3) & _LOW_BITS)
            new.key, new.lengths, new.rank = key, lengths, promise << 16 | mixed >> 8 & 0xFFFF
            new.ends[0], new.ends[1] = even, odd
    return count


@helper
def _shifted(lengths: Any, places: int) -> Any:
    return lengths << np.uint64(places) if places < WINDOW else np.uint64(0)


@kernel
def step_back(states: Array, stops: Array, number: int, key: int, even: int) -> tuple[int, int, int]:
    """Undo a step of `extend`: a choice that led to this key and count of even ends, and the key and count before."""
    stop = stops[number]
    for choice in range(_CHOICES):
        if not _is_offered(stop, choice):
            continue
        onward = stop.onward[choice // END]
        for state in states:
            reached, degree = _choose(state.key, stop, choice)
            before = even - onward - degree * (1 - stop.colour)
            shorter = (state.ends[0] - before) // 2
            if reached == key and shorter >= 0 and state.lengths & _shifted(np.uint64(1), shorter):
                return choice, state.key, before
    return -1, key, even
