"""Finding the board in a screenshot: features give seeds, each seed grows to a block, and one score ranks the blocks.

To rate a block, it is redrawn from two looks alone. A board keeps its edges in the copy; text and photos lose theirs.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..core.grid import Mask
from ..core.messages import tr
from .arrays import halves
from .cells import Reading, read_grid
from .extent import extents, size_odds
from .features import find_features
from .growing import board_around
from .lattice import Floats
from .picture import SIDE, Block, Pixels, Pyramid, cut_cells, edge_strengths
from .seeds import MAX_CELLS_A_SIDE, MIN_CELLS_A_SIDE, MIN_PITCH, Seed, find_seeds

LEAST_EDGE_FIT = 0.6
LEAST_COLOUR_FIT = 0.25
_SQUARED_NOISE = 4.0  # a mean square, in colour levels
MAX_ASPECT = 3.2  # of a cell
MAX_SEEDS = 30
MAX_READINGS = 4
CLOSE = 0.4  # a block with this share of the best score is offered too
CLEAR = 0.4  # with less than this share of a perfect rating, the best block is uncertain
_PLAIN = 0.8  # with more, other seeds on the same cells can do little better
_SAME = 0.4  # in cells: blocks that drift less give the same reading


class Found(NamedTuple):
    readings: list[Reading]  # the likeliest, and then those that come close to it; none if there is no grid
    doubt: str  # why the first is uncertain as a whole, if it is


def read_picture(pixels: Pixels) -> Found:
    if min(pixels.shape[:2]) < MIN_CELLS_A_SIDE * MIN_PITCH or not (scores := _scores(Pyramid(pixels))):
        return Found([], "")
    blocks: list[Block] = []
    for block in sorted(scores, key=lambda block: -scores[block]):
        if scores[block] > CLOSE * max(scores.values()) and all(_drift(block, other) > _SAME for other in blocks):
            blocks.append(block)
    best = blocks[0]
    # Of boards side by side, the first is usually the puzzle, and the others show its solution or its goal.
    twins = sorted((best, *(block for block in blocks if _is_twin(block, best))), key=lambda b: b.left + 3 * b.top)
    first, *others = list(dict.fromkeys(twins + blocks))[:MAX_READINGS]
    readings = read_grid(pixels, first.lattice())
    readings += [read_grid(pixels, block.lattice())[0] for block in others]
    if len(twins) > 1:
        doubt = tr("The reading is uncertain: the picture seems to show several boards.")
    elif len(readings) > 1:
        doubt = tr("The reading is uncertain: another fits the picture nearly as well.")
    elif scores[best] < CLEAR * _perfect_rating(best):
        doubt = tr("The reading is uncertain: the grid fits the picture poorly.")
    else:
        doubt = ""
    return Found(readings[:MAX_READINGS], doubt)


def _scores(pyramid: Pyramid) -> dict[Block, float]:
    """The score of each board that a well-rated block may stand for."""
    ratings = _ratings(pyramid)
    scores: dict[Block, float] = {}
    tried: list[Block] = []
    for block in sorted(ratings, key=lambda block: -ratings[block] * _prior(block)):
        best = max(scores, key=scores.__getitem__, default=block)
        if ratings[block] <= CLOSE * scores.get(best, 0) or len(tried) == MAX_READINGS:
            continue
        if tried and (_is_part(block, best) or any(_drift(block, other) < _SAME for other in tried)):
            continue
        tried.append(block)
        odds = extents(block, pyramid)
        score = ratings[block] * _prior(max(odds, key=odds.__getitem__))
        for board, each in odds.items():
            scores[board] = max(scores.get(board, 0), score * each**0.5)
    return scores


def _ratings(pyramid: Pyramid) -> dict[Block, float]:
    """The rating of each block that a seed grows to."""
    shapes, corners = find_features(pyramid)
    tried: list[Seed] = []
    ratings: dict[Block, float] = {}
    for seed in find_seeds(shapes, corners):
        if len(tried) == MAX_SEEDS:
            break
        if seed.block.squareness <= 1 / MAX_ASPECT or any(_repeats(seed, other) for other in tried):
            continue
        tried.append(seed)
        if any(rated > _PLAIN * _perfect_rating(old) and _is_part(seed.block, old) for old, rated in ratings.items()):
            continue
        block = board_around(seed, pyramid, shapes)
        fits = all(MIN_CELLS_A_SIDE <= side <= MAX_CELLS_A_SIDE for side in (block.rows, block.cols))
        if fits and all(_drift(block, other) > 0.02 for other in ratings):
            ratings[block] = rating(block, pyramid)
    return ratings


def _prior(block: Block) -> float:
    return size_odds(block) ** 0.25


def _drift(one: Block, other: Block) -> float:
    """How far the sides of two blocks lie apart, in cells. It is infinite unless they have as many cells."""
    if (one.rows, one.cols) != (other.rows, other.cols):
        return np.inf
    drifts = (one.left - other.left, one.top - other.top, one.right - other.right, one.bottom - other.bottom)
    return max(map(abs, drifts)) / one.cell_width


def _repeats(seed: Seed, other: Seed) -> bool:
    return _drift(seed.block, other.block) < 0.06 and seed.marked.any() == other.marked.any()


def _is_part(part: Block, whole: Block) -> bool:
    """Whether a block has only cells of another, though it may cut them at other places."""
    width, height = whole.cell_width, whole.cell_height
    alike = abs(part.cell_width / width - 1) < 0.06 and abs(part.cell_height / height - 1) < 0.06
    across = max(whole.left - part.left, part.right - whole.right) / width
    down = max(whole.top - part.top, part.bottom - whole.bottom) / height
    return alike and max(across, down) < 0.6 and part.rows <= whole.rows and part.cols <= whole.cols


def _is_twin(one: Block, other: Block) -> bool:
    """Whether two blocks have one size, and stand apart."""
    gap = max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)
    return gap > -1 and _drift(one, replace(other, left=one.left, top=one.top)) < _SAME


class _Evidence(NamedTuple):
    edges: float  # how well the copy keeps the edges, from 0 to 1, in the worse direction
    rim: float  # the same in the worst of the four outer lines of cells
    colours: float  # the share of the colours' variance that the copy keeps
    two_looks: float  # the share of the differences between cells that it keeps
    outlined: float  # from 0 where neighbours of one look merge, to 1 where edges part them
    off_centre: float  # how far from their middle the cells differ most, in cells


def rating(block: Block, pyramid: Pyramid) -> float:
    """How much a block looks like a board, from 0."""
    evidence, second = _evidence(block, pyramid)
    if evidence.edges < LEAST_EDGE_FIT or evidence.colours < LEAST_COLOUR_FIT:
        return 0
    fit = (0.6 * evidence.edges + 0.4 * evidence.rim) ** 4 * evidence.colours**2 * (1 - evidence.off_centre) ** 3
    count = block.rows * block.cols
    # Cutting each cell in pieces adds lines of cells, but none that differ.
    distinct = len({row.tobytes() for row in second}) * len({col.tobytes() for col in second.T})
    distinct = max(distinct, MIN_CELLS_A_SIDE**2)  # designed levels are often symmetric
    as_two_looks = distinct**0.25 * (distinct / count) ** 0.15 * (0.1 if _periodic(second) else 1)
    as_one_look = 0.2 * min(count, 100) ** 0.25
    sureness = float(np.clip(2.5 * evidence.two_looks - 0.75, 0, 1))
    # Many cells that are each of one colour are more likely the pixels of an enlarged picture.
    as_cells = min(1, 64 / count) ** (0.6 * (1 - evidence.outlined))
    variety = sureness * as_two_looks + (1 - sureness) * as_one_look
    return fit * block.span * block.squareness**0.15 * as_cells * variety


def _perfect_rating(block: Block) -> float:
    return block.span * (block.rows * block.cols) ** 0.25


def _periodic(second: Mask) -> bool:
    """Whether the looks repeat as the pieces of larger cells would. A chequerboard is a likely puzzle."""
    if (second[1:] != second[:-1]).all() and (second[:, 1:] != second[:, :-1]).all():
        return False
    return all(
        any(len(lines) >= 3 * step and np.array_equal(lines[step:], lines[:-step]) for step in (2, 3))
        for lines in (second, second.T)
    )


def _rhythm(edges: Floats) -> Floats:
    """The edges less their mean along each line of samples. Text has many edges, but not at regular places."""
    across, down = edges
    return np.stack([across - across.mean(axis=1, keepdims=True), down - down.mean(axis=0)])


def _evidence(block: Block, pyramid: Pyramid) -> tuple[_Evidence, Mask]:
    """The evidence, and the cells of the second look."""
    mosaic = pyramid.mosaic(block)
    cells = cut_cells(mosaic)
    inner = cells[..., 1:-1, 1:-1]
    vectors = (inner - inner.mean(axis=(0, 1, 3, 4), keepdims=True)).reshape(block.rows * block.cols, -1)
    second = halves(vectors).reshape(block.rows, block.cols)
    copy, unexplained = np.empty_like(mosaic), 0.0
    for look in (second, ~second):
        if look.any():
            cut_cells(copy)[look] = cells[look].mean(axis=0)
            unexplained += float(vectors[look.ravel()].var(axis=0).mean() * look.mean())

    edges = edge_strengths(mosaic)
    seen, copied = _rhythm(edges), _rhythm(edge_strengths(copy))
    missed = cut_cells((seen - copied) ** 2).sum(axis=(3, 4))
    present = cut_cells(seen**2 + copied**2).sum(axis=(3, 4)) + SIDE
    rims = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])
    slack = 0.1 * present.mean()
    spread = inner.var(axis=(0, 1)).mean(axis=0) + _SQUARED_NOISE
    middle = [np.average(place, weights=spread) for place in np.indices(spread.shape) - (len(spread) - 1) / 2]
    evidence = _Evidence(
        edges=1 - float((missed.sum(axis=(0, 1)) / present.sum(axis=(0, 1))).max()),
        rim=1 - max(float(missed[rim].sum() / (present[rim].sum() + slack * len(present[rim]))) for rim in rims),
        colours=1 - (unexplained + _SQUARED_NOISE) / (float(np.mean(vectors**2)) + _SQUARED_NOISE),
        two_looks=1 - (unexplained + _SQUARED_NOISE) / (float(vectors.var(axis=0).mean()) + _SQUARED_NOISE),
        outlined=min(1, 2 * float(np.quantile(cut_cells(edges).mean(axis=(2, 3, 4)), 0.1))),
        off_centre=float(np.hypot(*middle)) / SIDE,
    )
    return evidence, second
