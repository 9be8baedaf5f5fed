"""Find the board in a screenshot."""

import numpy as np

from ..core.messages import GridwrightError, tr
from .extent import SIDE, board_around, outlines, squared_distances
from .lattice import Floats, Lattice
from .marks import find_marks
from .picture import Pixels
from .pyramid import Block, Pyramid, cut_cells
from .seeds import MAX_ASPECT, MAX_CELLS_A_SIDE, MIN_PITCH, Seed, find_seeds

MIN_CELLS_A_SIDE = 3
MAX_SEEDS = 30


def find_lattice(pixels: Pixels) -> Lattice:
    if min(pixels.shape[:2]) >= MIN_CELLS_A_SIDE * MIN_PITCH:
        score, block = max(_candidates(Pyramid(pixels)), key=lambda pair: pair[0], default=(0, None))
        if block and score:
            return block.lattice()
    raise GridwrightError(tr("No grid of cells was found in the picture."))


def _candidates(pyramid):
    shapes, corners = find_marks(pyramid)
    tried = []
    for seed in find_seeds(shapes, corners):
        if not 1 / MAX_ASPECT < seed.block.cell_width / seed.block.cell_height < MAX_ASPECT or any(
            _same(seed, other) for other in tried
        ):
            continue
        tried.append(seed)
        block = board_around(seed, pyramid, shapes)
        if min(block.rows, block.cols) >= MIN_CELLS_A_SIDE and max(block.rows, block.cols) <= MAX_CELLS_A_SIDE:
            yield rating(block, pyramid), block
        if len(tried) == MAX_SEEDS:
            return


def _same(seed: Seed, other: Seed) -> bool:
    one, two = seed.block, other.block
    drift = np.subtract((one.left, one.top, one.right, one.bottom), (two.left, two.top, two.right, two.bottom))
    return (
        seed.marked.shape == other.marked.shape
        and seed.marked.any() == other.marked.any()
        and np.abs(drift).max() < 0.06 * one.cell_width
    )


def two_means(v):
    d = ((v - v.mean(0)) ** 2).sum(1)
    c = v - v.mean(0)
    axis = c[d.argmax()]
    for _ in range(4):
        axis = (c @ axis) @ c
        axis /= np.linalg.norm(axis) + 1e-9
    side = c @ axis > 0
    for _ in range(3):
        if side.all() or not side.any():
            return side, d / v.shape[1]
        ds = squared_distances(c, np.stack([c[~side].mean(0), c[side].mean(0)]))
        old, side = side, ds[:, 1] < ds[:, 0]
    n = np.where(old, old.sum(), (~old).sum())
    return old, np.where(n > 1, np.where(old, ds[:, 1], ds[:, 0]) * (n / np.maximum(n - 1, 1)) ** 2, 0)


def parts(block, pyramid):
    m = pyramid.mosaic(block, SIDE)
    cells = cut_cells(m, SIDE)[..., 1:-1, 1:-1]
    cells = (cells - cells.mean(axis=(0, 1, 3, 4), keepdims=True)).reshape(block.rows * block.cols, -1)
    total = (cells**2).mean() + 4
    side, r = two_means(cells)
    fit = 1 - (r.mean() + 4) / total
    o = outlines(m)
    _, r2 = two_means(o)
    ofit = 1 - r2.mean() / ((o**2).mean() + 1e-9)
    between = cells.var(axis=0).mean()
    return fit, ofit, (between - r.mean()) / total, side


def rating(block, pyramid):
    fit, ofit, two, side = parts(block, pyramid)
    if max(fit, ofit) < 0.7:
        return 0
    n = block.rows * block.cols
    return (
        max(fit, (fit + ofit) / 2) ** 3
        * n**0.75
        * np.sqrt(block.cell_width * block.cell_height)
        * (0.3 + min(max(two, 0), 0.2) * 3.5)
    )
