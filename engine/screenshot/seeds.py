"""Guesses at a lattice, from marks of one size that stand in rows and columns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..core.grid import Mask
from .lattice import Floats
from .marks import Marks
from .pyramid import Block
from .regions import Indices, best_rectangle, best_stretch, components

MIN_PITCH = 6
MAX_CELLS_A_SIDE = 100
MAX_ASPECT = 3.2
GROUPS_A_PASS = 12
# (ratio of the sizes in one class, offset of the classes). Wide classes join lit and dark shapes of different sizes.
SHAPE_PASSES = ((1.3, 0.0), (1.3, 0.5), (2.5, 0.0), (2.5, 0.5))
CORNER_PASSES = ((100.0, 0.0), (100.0, 0.1))


class Seed(NamedTuple):
    block: Block
    marked: Mask  # the cells with a shape at their centre
    support: float


class _Axis(NamedTuple):
    origin: float
    pitch: float


def find_seeds(shapes: Marks, corners: Marks) -> list[Seed]:
    """The best supported first."""
    seeds = []
    for x, y, size in _groups(shapes, SHAPE_PASSES):
        if seed := _fit(x, y, size * 0.9):
            seeds += [seed, *_halved(seed, size)]
    for x, y, _ in _groups(corners, CORNER_PASSES):
        if (seed := _fit(x, y, np.zeros(2))) and min(seed.marked.shape) > 1:
            cells = seed.block.part(slice(0.5, seed.block.rows - 0.5), slice(0.5, seed.block.cols - 0.5))
            cells = replace(cells, rows=seed.block.rows - 1, cols=seed.block.cols - 1)
            seeds.append(Seed(cells, np.zeros((cells.rows, cells.cols), np.bool_), seed.support))
    return sorted(seeds, key=lambda seed: -seed.support)


def _links(along: Floats, across: Floats, size: Floats, ratio: float, offset: float) -> tuple[Indices, Indices]:
    """Each mark and the next one of its size on its line."""
    classes = np.floor(np.log(size) / np.log(ratio) + offset)
    slack = 2 + 0.12 * np.minimum(ratio ** (classes - offset + 0.5), 100 if ratio < 10 else 10)
    lines = np.floor(across / slack + (offset > 0) / 2 + 0.01)
    order = np.lexsort((along, lines, classes))
    first, second = order[:-1], order[1:]
    near = along[second] - along[first] < (20 if ratio < 10 else 200) * size[first]
    linked = (classes[first] == classes[second]) & (lines[first] == lines[second]) & near
    return first[linked], second[linked]


def _groups(marks: Marks, passes: tuple[tuple[float, float], ...]) -> Iterator[tuple[Floats, Floats, Floats]]:
    """The x, y and typical (width, height) of the weightiest groups of linked marks."""
    size = np.sqrt(marks.width * marks.height)
    for ratio, offset in passes:
        beside, below = _links(marks.x, marks.y, size, ratio, offset), _links(marks.y, marks.x, size, ratio, offset)
        roots = components(len(size), *np.concatenate([beside, below], axis=1))
        counts = [
            np.bincount(
                roots[first], np.where(along[second] - along[first] > size[first] / 2, size[first], 0), len(size)
            )
            for along, (first, second) in ((marks.x, beside), (marks.y, below))
        ]
        weights = np.minimum(*counts)
        for root in np.argsort(-weights)[:GROUPS_A_PASS]:
            if weights[root]:
                own = roots == root
                yield marks.x[own], marks.y[own], np.median([marks.width[own], marks.height[own]], axis=1)


def _slack(pitch: float) -> float:
    return 0.8 + 0.05 * pitch


def _fit_axis(places: Floats, least_pitch: float) -> _Axis | None:
    """The evenly spaced lines that hold most of the places, with few empty lines between."""
    least_pitch = max(least_pitch, MIN_PITCH)
    places = np.sort(places)
    starts = np.flatnonzero(np.diff(places, prepend=-np.inf) > 1 + 0.1 * least_pitch)
    counts = np.diff(starts, append=len(places))
    lines, weights = places[starts + counts // 2], np.sqrt(counts)
    best, best_gain = None, 0.0
    for axis in _likely_axes(lines, weights, least_pitch):
        for reach in (3, 8, MAX_CELLS_A_SIDE):
            index, on = _snapped(lines, axis)
            on &= np.abs(index) <= reach
            axis = _through(index[on], lines[on], weights[on]) or axis
        index, on = _snapped(lines, axis)
        if on.any():
            held = np.bincount(index[on] - index[on].min(), weights[on])
            gain = best_stretch(np.where(held > 0, held, -0.6 * weights[on].mean())[None])[0]
            if gain > best_gain:
                best, best_gain = axis, gain
    return best


def _likely_axes(lines: Floats, weights: Floats, least_pitch: float) -> Iterator[_Axis]:
    """The commonest distances between near lines, each from its weightiest pair."""
    first = np.concatenate([np.arange(len(lines) - 1), np.arange(len(lines) - 2)])
    second = np.concatenate([np.arange(1, len(lines)), np.arange(2, len(lines))])
    gaps, votes = lines[second] - lines[first], np.minimum(weights[first], weights[second]) ** 2
    votes[gaps < least_pitch] = 0
    same = np.abs(gaps[:, None] - gaps) <= 1 + 0.04 * gaps
    for _ in range(3):
        if not votes.any():
            return
        alike = same[(same @ votes * (votes > 0)).argmax()]
        pair = (votes * alike).argmax()
        yield _Axis(float(lines[first[pair]]), float(np.average(gaps[alike], weights=votes[alike] + 1e-9)))
        votes[alike] = 0
        votes[pair] = 0


def _snapped(places: Floats, axis: _Axis) -> tuple[Indices, Mask]:
    """The nearest line to each place, and whether the place is on it."""
    index = np.rint((places - axis.origin) / axis.pitch).astype(np.intp)
    return index, np.abs(axis.origin + index * axis.pitch - places) <= _slack(axis.pitch)


def _through(index: Indices, places: Floats, weights: Floats) -> _Axis | None:
    """The least-squares fit."""
    if not len(index) or index.min() == index.max():
        return None
    shares = weights / weights.sum()
    middle = shares @ index
    pitch = (shares * (index - middle)) @ places / (shares @ (index - middle) ** 2)
    return _Axis(float(shares @ places - middle * pitch), float(pitch))


def _fit(x: Floats, y: Floats, least_pitch: Floats) -> Seed | None:
    """The block that has most of these points at the centres of its cells."""
    across, down = _fit_axis(x, least_pitch[0]), _fit_axis(y, least_pitch[1])
    if not across or not down:
        return None
    (col, on_col), (row, on_row) = _snapped(x, across), _snapped(y, down)
    on = on_col & on_row & (np.abs(col) < MAX_CELLS_A_SIDE) & (np.abs(row) < MAX_CELLS_A_SIDE)
    if not on.any():
        return None
    row, col = row[on], col[on]
    marked = np.zeros((np.ptp(row) + 1, np.ptp(col) + 1), np.bool_)
    marked[row - row.min(), col - col.min()] = True
    rows, cols = best_rectangle(np.where(marked, 1, -0.1))
    marked = marked[rows, cols]
    left, top = across.origin + (col.min() - 0.5) * across.pitch, down.origin + (row.min() - 0.5) * down.pitch
    block = Block(float(left), float(top), across.pitch, down.pitch, 0, 0).part(rows, cols)
    if marked.sum() < 3:
        return None
    return Seed(block, marked, float(marked.sum() * np.sqrt(marked.mean() * across.pitch * down.pitch)))


def _halved(seed: Seed, size: Floats) -> Iterator[Seed]:
    """Shapes of one look may stand on every second line only."""
    block = seed.block
    down, across = 1 + (block.cell_height > 1.9 * size[1]), 1 + (block.cell_width > 1.9 * size[0])
    if max(block.rows, block.cols) > 5 or across == down == 1:
        return
    width, height = block.cell_width / across, block.cell_height / down
    marked = np.zeros(((block.rows - 1) * down + 1, (block.cols - 1) * across + 1), np.bool_)
    marked[::down, ::across] = seed.marked
    left, top = block.left + (block.cell_width - width) / 2, block.top + (block.cell_height - height) / 2
    yield Seed(Block(left, top, width, height, *marked.shape), marked, seed.support / 2)
