"""Read which cells of a lattice are lit."""

from dataclasses import dataclass

import numpy as np

from ..core.grid import Codes, Mask, check_size
from ..core.messages import tr
from .grouping import group_cells
from .lattice import Floats, Lattice
from .looks import Looks, looks_of
from .picture import Pixels

BLOCKS = 8  # along each side of a cell's patch
INSET = 0.08  # the share of a cell, on each side, that is left to gaps and to slack in the corners
SAMPLES = 120_000  # for the whole board, but at least one a block
_MOST_SEEN = 6  # looks that are told apart unasked
_MOST_SHARE = 1.8
LUMA = np.array([0.299, 0.587, 0.114])


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    lit: Mask | Codes  # with more than two looks, the state of each cell
    uncertain: Mask
    colours: tuple[str, ...]  # of each state, as "#rrggbb"
    note: str  # says which look was taken as lit


def read_cells(pixels: Pixels, lattice: Lattice, states: int | None = None) -> Reading:
    """Two states, unless told or plainly more. A cell whose centre is off the picture is dark and uncertain."""
    check_size(lattice.rows, lattice.cols)
    lit = np.zeros((lattice.rows, lattice.cols), np.bool_)
    uncertain = ~lit
    x, y = lattice.points(*np.indices(lit.shape) + 0.5)
    seen = (x >= 0) & (x < pixels.shape[1]) & (y >= 0) & (y < pixels.shape[0])
    if not seen.any():
        return Reading(lit, uncertain, ("#000000",) * (states or 2), tr("The grid lies outside the picture."))

    places = np.argwhere(seen).astype(np.float32)
    patches = _patches(pixels, lattice, places)
    more_looks = False
    for count in range(3, _MOST_SEEN + 1) if states is None else [states] * (states > 2):
        looks = looks_of(patches, count)
        more_looks |= looks.is_plain
        # Where one of many looks has far more than its share, the others may be the colours of one lit state.
        is_even = count == 3 or np.bincount(looks.look).max() < _MOST_SHARE * len(patches) / count
        if states or (looks.is_plain and is_even):
            return _of_more_states(patches, seen, looks, count)
    groups = group_cells(patches, places)
    uncertain[seen] = groups.uncertain
    if not groups.second.any():
        colour = np.median(patches[:, 2:-2, 2:-2].mean(axis=(1, 2)), axis=0)
        lit[seen] = glows = np.ptp(colour) > 80 and _liveliness(colour) > 255
        return Reading(lit, uncertain, (_spelled(colour),) * 2, _note_on_one_look(bool(glows)))

    first, second = _telling_colours(patches[~groups.second], patches[groups.second])
    swap = _liveliness(first) > _liveliness(second)
    lit_colour, dark_colour = (first, second) if swap else (second, first)
    lit[seen] = groups.second != swap
    note = _note_on_two_looks(bool(LUMA @ lit_colour >= LUMA @ dark_colour), more_looks or groups.more_looks)
    return Reading(lit, uncertain, (_spelled(dark_colour), _spelled(lit_colour)), note)


def _of_more_states(patches: Floats, seen: Mask, looks: Looks, states: int) -> Reading:
    """The dullest look is state 0. A look that no cell has comes last."""
    present = np.unique(looks.look)
    colours = [patches[looks.look == look, 2:-2, 2:-2].mean(axis=(0, 1, 2)) for look in present]
    order, state_of = np.argsort(list(map(_liveliness, colours))), np.zeros(states, np.uint8)
    state_of[present[order]] = np.arange(len(order))
    levels, uncertain = np.zeros(seen.shape, np.uint8), ~seen
    levels[seen], uncertain[seen] = state_of[looks.look], looks.uncertain
    spelled = (*(_spelled(colours[at]) for at in order), *["#808080"] * (states - len(order)))
    note = tr("A picture does not show the order of the colours. Press a cell in your game to check it.")
    return Reading(levels, uncertain, spelled, note)


def _patches(pixels: Pixels, lattice: Lattice, places: Floats) -> Floats:
    """The mean colours of the blocks of each cell, as (cells, BLOCKS, BLOCKS, 3)."""
    count = int(np.clip(SAMPLES // (len(places) * BLOCKS**2), 1, 32))
    # Samples are scattered in their block, since evenly spaced ones would beat against dither.
    scatter = (0.5 + np.arange(count * BLOCKS**2)[:, None] * (0.7548777, 0.5698403)) % 1
    scatter = scatter.T.reshape(2, BLOCKS, BLOCKS, count).transpose(0, 3, 1, 2)
    down, across = INSET + (1 - 2 * INSET) * (np.indices((BLOCKS, BLOCKS))[:, None] + scatter) / BLOCKS
    height, width = pixels.shape[:2]
    sums = np.zeros((len(places), BLOCKS, BLOCKS, 3), np.float32)
    for rows, cols in zip(down, across, strict=True):
        x, y = lattice.points(places[:, 0, None, None] + rows, places[:, 1, None, None] + cols)
        sums += pixels[y.clip(0, height - 1).astype(np.intp), x.clip(0, width - 1).astype(np.intp)]
    return sums / count


def _telling_colours(one: Floats, other: Floats) -> tuple[Floats, Floats]:
    """The colour of each look where the two differ: that of a small lamp, not of the tile around it."""
    first, second = one.mean(axis=0), other.mean(axis=0)
    weights = ((first - second) ** 2).sum(axis=2) + 1e-6
    return np.average(first, (0, 1), weights), np.average(second, (0, 1), weights)


def _liveliness(colour: Floats) -> float:
    """Brightness plus colourfulness, since a light theme shows blue lamps among pale grey ones."""
    return float(LUMA @ colour + np.ptp(colour))


def _spelled(colour: Floats) -> str:
    return "#" + np.rint(colour).astype(np.uint8).tobytes().hex()


def _note_on_one_look(lit: bool) -> str:
    if lit:
        return tr("All cells look alike, and were taken as lit.")
    return tr("All cells look alike, and were taken as dark.")


def _note_on_two_looks(brighter: bool, more_looks: bool) -> str:
    if more_looks and brighter:
        return tr("There seem to be more than two looks; the brighter cells were taken as lit.")
    if more_looks:
        return tr("There seem to be more than two looks; the more colourful cells were taken as lit.")
    if brighter:
        return tr("The brighter cells were taken as lit.")
    return tr("The more colourful cells were taken as lit.")
