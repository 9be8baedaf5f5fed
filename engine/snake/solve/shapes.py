"""The shapes of a short snake as a finite automaton, so that a move is one look-up.

Shapes that allow the same moves for ever are merged. The 2,172 shapes of length 8 and their beginnings become 414.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from .board import girth_of
from .kernels.short import SHAPE_BITS

LONGEST = 9

Shape = tuple[complex, ...]  # each segment behind the head as column + row * 1j, seen from the head
_STEPS = (-1j, -1, 1, 1j)
_BLOCKED = -1


def turns_for(length: int) -> NDArray[np.int16]:
    """Entry ``4 * shape + direction`` is the shape after that move, or -1. Shape 0 is a bare head."""
    return _turns(girth_of(length))


@functools.cache
def _turns(girth: int) -> NDArray[np.int16]:
    merged = _merge_alike(_explore(girth))
    turns = np.full(4 << SHAPE_BITS, _BLOCKED, np.int16)
    turns[: merged.size] = merged.ravel()
    return turns


def _explore(girth: int) -> NDArray[np.int64]:
    shapes: list[Shape] = [()]
    numbers: dict[Shape, int] = {(): 0}
    turns = []
    for shape in shapes:
        for step in _STEPS:
            if step in shape:
                turns.append(_BLOCKED)
                continue
            moved = [segment - step for segment in (0j, *shape)]
            while moved and len(moved) + abs(moved[-1].real) + abs(moved[-1].imag) >= girth:
                moved.pop()  # it will have left before the head can get there
            turns.append(numbers.setdefault(tuple(moved), len(shapes)))
            if turns[-1] == len(shapes):
                shapes.append(tuple(moved))
    return np.array(turns).reshape(-1, 4)


def _merge_alike(turns: NDArray[np.int64]) -> NDArray[np.int64]:
    """Moore's minimisation. The bare head allows the most, so it sorts first and stays shape 0."""
    classes = np.zeros(len(turns), np.int64)
    while True:
        after = np.where(turns == _BLOCKED, len(turns), classes[turns])
        keys = np.column_stack([classes, after]) @ (len(turns) + 1) ** np.arange(4, -1, -1)
        _, members, refined = np.unique(keys, return_index=True, return_inverse=True)
        if len(members) == classes.max() + 1:
            return np.where(turns == _BLOCKED, _BLOCKED, classes[turns])[members]
        classes = refined
