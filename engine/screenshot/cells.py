"""Reading the state of each cell of a lattice, by splitting the cells into two or more looks.

No one measure suits every game: a number spoils the mean colour of a cell, and a small lamp does not move its median.
So several *views* of the cells each offer splits, and the one of most merit wins.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Codes, Mask, check_size
from ..core.messages import tr
from .arrays import distances, halves, lengths, some_of
from .lattice import Floats, Lattice
from .picture import Pixels

NOISE = 1.5  # in colour levels, as are all distances here
LEAST_CONTRAST = 6.0
CLEAR = 5.5  # halving cells that vary smoothly gives a clarity of about 4
_ROUNDS = 8
_PLAIN_CONTRAST = 22.0  # in colour levels
_PLAIN_CLARITY = 4.0
_RARE = 0.08  # a look on fewer of the cells may be a cursor or a highlight
BLOCKS = 8  # along each side of a cell's patch
INSET = 0.08  # the share of a cell, on each side, that is left to gaps and to slack in the corners
SAMPLES = 120_000  # for the whole board, but at least one a block
_MOST_SEEN = 6  # looks that are told apart unasked
_MOST_SHARE = 1.8
_SHADE = 0.3  # looks that are nearer than this share of the widest difference are one state
LUMA = np.array([0.299, 0.587, 0.114])


class Groups(NamedTuple):
    """The cells split into two looks, with one value a cell. `second` is all false for a board of one look."""

    second: Mask
    uncertain: Mask
    more_looks: bool


class _Split(NamedTuple):
    second: Mask
    stray: Floats  # each cell's distance from its look, over its distance from the other
    contrast: float  # between the looks
    clarity: float  # the contrast over the spread within them

    @property
    def minority(self) -> Mask:
        return self.second if self.second.mean() <= 0.5 else ~self.second

    @property
    def merit(self) -> float:
        """How good the split is. A cursor splits clearly but takes few cells; stray pixels have little contrast."""
        capped_clarity = (self.clarity**-3 + 10.0**-3) ** (-1 / 3)
        return capped_clarity**2 * self.contrast**0.4 * min(int(self.minority.sum()), 8) ** 0.6

    def disputes(self, other: "_Split") -> Mask:
        differs = self.second != other.second
        return differs if differs.mean() <= 0.5 else ~differs


def group_cells(patches: Floats, places: Floats) -> list[Groups]:
    """The best split of the cells into two looks, and any that rivals it.

    `patches` is (cells, 8, 8, 3), and `places` has each cell's row and column.
    """
    views = _views(patches)
    shading = _shading_terms(places)
    splits = [split for view in views for split in _splits(view, shading) if split.contrast > LEAST_CONTRAST]
    best = max(splits, key=lambda split: split.merit, default=None)
    if best is None or best.clarity < CLEAR:
        plain = _plain_against_rest(views[0])
        if plain is not None:
            return [Groups(~plain, ~plain, True)]
        rough = lengths(_unshaded(views[0], shading, np.zeros(len(patches), np.bool_)) - np.median(views[0], axis=0))
        if best is None or (rough.max() < LEAST_CONTRAST and best.clarity < 0.7 * CLEAR):
            nothing = np.zeros(len(patches), np.bool_)
            return [Groups(nothing, nothing, False)]
        return [Groups(best.second, np.ones(len(patches), np.bool_), True)]

    uncertain = best.stray > 0.2
    for rival in splits:
        disputed = rival.disputes(best)
        if rival.clarity > CLEAR and rival.merit > 0.6 * best.merit and rival.contrast > 0.3 * best.contrast:
            uncertain |= disputed if disputed.sum() < rival.minority.sum() else rival.minority
    if best.minority.sum() == 1 and (best.contrast < 40 or best.clarity < 2 * CLEAR):
        uncertain |= best.minority  # it may be a hovered cell on a board of one look
    more_looks = bool(uncertain.sum() > max(2, 0.1 * len(patches)))
    groups = Groups(_voted(patches, best.second, uncertain), uncertain, more_looks)
    # Marks on many cells split them as clearly as the lights do, but in another way.
    for rival in (*sorted(splits, key=lambda split: -split.merit), *_across(views[-1], best.second)):
        if rival.clarity > CLEAR and min(rival.minority.sum(), rival.disputes(best).sum()) > max(
            2, 0.12 * len(patches)
        ):
            return [groups, Groups(rival.second, rival.stray > 0.2, True)]
    return [groups]


def _across(view: Floats, second: Mask) -> Iterator[_Split]:
    """The split that shows once the difference between these two looks is taken away, unless it is much fainter."""
    step = view[second].mean(axis=0) - view[~second].mean(axis=0)
    rest = view - np.outer(view @ step / (step @ step + 1e-6), step)
    if (other := halves(rest)).any():
        split = _nearest(rest, rest[~other], rest[other])
        if split.contrast > max(LEAST_CONTRAST, _SHADE * lengths(step[None])[0]):
            yield split


def _voted(patches: Floats, second: Mask, uncertain: Mask) -> Mask:
    """Give each uncertain cell the look that most of it has, since a cursor or a mark covers only a part."""
    sure = (~second & ~uncertain, second & ~uncertain)
    if not (uncertain.any() and all(map(np.any, sure))):
        return second
    one, other = (np.median(patches[some_of(cells)], axis=0) for cells in sure)
    weights = np.abs(one - other).sum(axis=2)
    nearer = ((patches - other) ** 2).sum(axis=3) < ((patches - one) ** 2).sum(axis=3)
    return np.where(uncertain, (nearer * weights).sum(axis=(1, 2)) > weights.sum() / 2, second)


def _views(patches: Floats) -> list[Floats]:
    """Several measures of each cell: the median colour, the extremes, three ever wider means, and the pattern."""
    count, inner = len(patches), patches[:, 1:7, 1:7]
    ranked = np.sort(inner.reshape(count, -1, 3), axis=1)
    pairs = inner[:, 1:] + inner[:, :-1]
    return [
        ranked[:, 18],
        ranked[:, -3:].mean(axis=1),
        ranked[:, :3].mean(axis=1),
        patches[:, 3:5, 3:5].mean(axis=(1, 2)),
        inner.mean(axis=(1, 2)),
        patches.mean(axis=(1, 2)),
        (pairs[:, :, 1:] + pairs[:, :, :-1]).reshape(count, -1) / 4,
    ]


def _shading_terms(places: Floats) -> Floats:
    """The terms of a smooth backdrop: a slope, and on a larger board a bowl."""
    slopes = (places - places.mean(axis=0)) / (np.ptp(places, axis=0) + 1)
    terms = np.hstack([slopes, slopes**2])[:, : 0 if len(places) < 9 else 2 if len(places) < 25 else 4]
    return terms - terms.mean(axis=0)


def _unshaded(view: Floats, shading: Floats, second: Mask) -> Floats:
    """The view with the best-fitting backdrop taken off, allowing each look a colour of its own."""
    terms = np.column_stack([second, ~second, shading]).astype(np.float32)
    weights = np.linalg.solve(terms.T @ terms + 1e-3 * np.eye(terms.shape[1], dtype=np.float32), terms.T @ view)
    return view - shading @ weights[2:]


def _splits(view: Floats, shading: Floats) -> Iterator[_Split]:
    second = halves(view)
    if not second.any():
        return
    split = _nearest(view, view[~second], view[second])
    yield split
    if 0 < split.minority.sum() <= max(2, 0.1 * len(view)):
        # These few may be a cursor that stands out more than the lights do.
        rest = view[~split.minority]
        if (second := halves(rest)).any():
            yield _nearest(view, rest[~second], rest[second])
    if split.clarity < 3 * CLEAR and view.shape[1] == 3:
        second = np.zeros(len(view), np.bool_)
        even = view
        for _ in range(2):
            even = _unshaded(view, shading, second)
            second = halves(even)
        if second.any():
            split = _nearest(even, even[~second], even[second])
            # The fit itself takes away some spread, most of all on a small board.
            yield split._replace(clarity=split.clarity * (1 - 2 * shading.shape[1] / len(view)) * 0.9)


def _nearest(view: Floats, one: Floats, other: Floats) -> _Split:
    """Give each cell to the nearer of the looks that these two sets of cells show."""
    looks = np.stack([np.median(cells[:: len(cells) // 200 + 1], axis=0) for cells in (one, other)])
    first, second = distances(view, looks).T
    own, contrast = np.minimum(first, second), float(lengths(looks[:1] - looks[1:])[0])
    usual = np.sort(own)[: len(own) - 1 - len(own) // 25]  # leaves room for a cursor
    spread = float(np.sqrt(np.mean(usual**2)))
    return _Split(second < first, own / (np.maximum(first, second) + 1e-6), contrast, contrast / (spread + NOISE))


def _plain_against_rest(colours: Floats) -> Mask | None:
    """The cells of the dullest colour, if they stand well apart from all others, as where lamps have many colours."""
    apart = distances(colours, colours[[colours.max(axis=1).argmin()]])[:, 0]
    plain = apart < 2 * LEAST_CONTRAST
    return plain if plain.sum() > 1 and not plain.all() and apart[~plain].min() > 8 * LEAST_CONTRAST else None


class Looks(NamedTuple):
    look: NDArray[np.intp]  # of each cell
    uncertain: Mask
    is_plain: bool  # nobody would see another number of looks


def looks_of(patches: Floats, count: int) -> Looks:
    """Split the cells into so many looks, by k-means from those furthest apart. `patches` is (cells, 8, 8, 3)."""
    cells = patches.reshape(len(patches), 4, 2, 4, 2, 3).mean(axis=(2, 4), dtype=np.float64).reshape(len(patches), -1)
    centres = cells[[distances(cells, cells[:1]).argmax()]]
    for _ in range(count - 1):
        centres = np.concatenate([centres, cells[[distances(cells, centres).min(axis=1).argmax()]]])
    look = np.full(len(cells), -1)
    for _ in range(_ROUNDS):
        before, look = look, distances(cells, centres).argmin(axis=1)
        if np.array_equal(before, look):
            break
        for at in np.unique(look):
            centres[at] = cells[look == at].mean(axis=0)
    own, other = np.sort(distances(cells, centres), axis=1).T[:2]
    is_clear = other.min() > max(_PLAIN_CONTRAST, _PLAIN_CLARITY * own.max())
    is_common = np.bincount(look, minlength=count).min() >= max(2, _RARE * len(cells))
    return Looks(look, own > 0.35 * other, bool(is_clear and is_common))


def _merged_looks(patches: Floats, looks: Looks) -> Mask | None:
    """The cells of one state, if the looks are only two states in several shades, or with and without a mark."""
    cells = np.stack([np.median(patches[looks.look == look], axis=0) for look in np.unique(looks.look)])
    grounds = np.median(cells[:, 1:7, 1:7], axis=(1, 2))
    for view in (grounds, cells.reshape(len(cells), -1)):
        apart = distances(view, view)
        second = np.less(*apart[list(np.unravel_index(apart.argmax(), apart.shape))])
        within = apart[second[:, None] == second].max()
        if apart.max() > _PLAIN_CONTRAST and within < _SHADE * apart.max():
            return second[looks.look]
    return None


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    lattice: Lattice
    levels: Codes  # the state of each cell
    uncertain: Mask
    colours: tuple[str, ...]  # of each state, as "#rrggbb"
    note: str  # says which look was taken as lit

    @property
    def states(self) -> int:
        return len(self.colours)


_States = tuple[Codes | Mask, Mask, tuple[str, ...], str]  # the fields of a reading, for the cells that are seen


def read_grid(pixels: Pixels, lattice: Lattice, states: int | None = None) -> list[Reading]:
    """The likeliest reading, and any that come close. It has two states, unless told or plainly more.

    A cell whose centre is off the picture is dark and uncertain.
    """
    check_size(lattice.rows, lattice.cols)
    x, y = lattice.points(*np.indices((lattice.rows, lattice.cols)) + 0.5)
    seen = (x >= 0) & (x < pixels.shape[1]) & (y >= 0) & (y < pixels.shape[0])
    if not seen.any():
        note = tr("The grid lies outside the picture.")
        return [Reading(lattice, seen.astype(np.uint8), ~seen, ("#000000",) * (states or 2), note)]

    places = np.argwhere(seen).astype(np.float32)
    patches = _patches(pixels, lattice, places)

    def placed(levels: Codes | Mask, uncertain: Mask, colours: tuple[str, ...], note: str) -> Reading:
        reading = Reading(lattice, np.zeros(seen.shape, np.uint8), ~seen, colours, note)
        reading.levels[seen], reading.uncertain[seen] = levels, uncertain
        return reading

    if states and states > 2:
        return [placed(*_of_more_states(patches, looks_of(patches, states), states))]
    tries = (looks_of(patches, count) for count in range(3, _MOST_SEEN + 1))
    looks = next((looks for looks in tries if looks.is_plain), None)
    second = _merged_looks(patches, looks) if looks else None
    splits = [Groups(second, looks.uncertain, True)] if looks and second is not None else group_cells(patches, places)
    readings = [placed(*_of_two_states(patches, groups)) for groups in splits]
    if looks and states is None:
        count = int(looks.look.max()) + 1
        # Where one of many looks has far more than its share, the others may be the colours of one lit state.
        is_even = count == 3 or np.bincount(looks.look).max() < _MOST_SHARE * len(patches) / count
        readings.insert(0 if is_even and second is None else 1, placed(*_of_more_states(patches, looks, count)))
    return readings


def _of_two_states(patches: Floats, groups: Groups) -> _States:
    if not groups.second.any():
        colour = np.median(patches[:, 2:-2, 2:-2].mean(axis=(1, 2)), axis=0)
        glows = bool(np.ptp(colour) > 80 and _vividness(colour) > 255)
        return groups.second | glows, groups.uncertain, (_hex_colour(colour),) * 2, _note_on_one_look(glows)
    first, second = _distinguishing_colours(patches[~groups.second], patches[groups.second])
    swap = _vividness(first) > _vividness(second)
    lit, dark = (first, second) if swap else (second, first)
    note = _note_on_two_looks(bool(LUMA @ lit >= LUMA @ dark), groups.more_looks)
    return groups.second != swap, groups.uncertain, (_hex_colour(dark), _hex_colour(lit)), note


def _of_more_states(patches: Floats, looks: Looks, states: int) -> _States:
    """A reading with three or more states. The dullest look is state 0, and one that no cell has comes last."""
    present = np.unique(looks.look)
    colours = [patches[looks.look == look, 2:-2, 2:-2].mean(axis=(0, 1, 2)) for look in present]
    order, state_of = np.argsort(list(map(_vividness, colours))), np.zeros(states, np.uint8)
    state_of[present[order]] = np.arange(len(order))
    hex_colours = (*(_hex_colour(colours[at]) for at in order), *["#808080"] * (states - len(order)))
    note = tr("A picture does not show the order of the colours. Press a cell in your game to check it.")
    return state_of[looks.look], looks.uncertain, hex_colours, note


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


def _distinguishing_colours(one: Floats, other: Floats) -> tuple[Floats, Floats]:
    """The colour of each look where the two differ: that of a small lamp, not of the tile around it."""
    first, second = one.mean(axis=0), other.mean(axis=0)
    weights = ((first - second) ** 2).sum(axis=2) + 1e-6
    return np.average(first, (0, 1), weights), np.average(second, (0, 1), weights)


def _vividness(colour: Floats) -> float:
    """Brightness plus colourfulness, since a light theme shows blue lamps among pale grey ones."""
    return float(LUMA @ colour + np.ptp(colour))


def _hex_colour(colour: Floats) -> str:
    return "#" + np.rint(colour).astype(np.uint8).tobytes().hex()


def _note_on_one_look(lit: bool) -> str:
    if lit:
        return tr("All cells look alike, and were taken as lit.")
    return tr("All cells look alike, and were taken as dark.")


def _note_on_two_looks(brighter: bool, more_looks: bool) -> str:
    if more_looks and brighter:
        return tr("There seem to be more than two colours; the brighter cells were taken as lit.")
    if more_looks:
        return tr("There seem to be more than two colours; the more colourful cells were taken as lit.")
    if brighter:
        return tr("The brighter cells were taken as lit.")
    return tr("The more colourful cells were taken as lit.")
