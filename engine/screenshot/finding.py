"""Find the board in a screenshot: features give seeds, each seed grows to a block, and the best rated block wins."""

from collections.abc import Iterator

from ..core.messages import GridwrightError, tr
from .extent import board_around
from .features import find_features
from .lattice import Lattice
from .picture import Pixels
from .pyramid import Block, Pyramid
from .rating import rating
from .seeds import MAX_CELLS_A_SIDE, MIN_PITCH, Seed, find_seeds

MIN_CELLS_A_SIDE = 3
MAX_ASPECT = 3.2  # of a cell
MAX_SEEDS = 30


def find_lattice(pixels: Pixels) -> Lattice:
    """The upright lattice of the likeliest board."""
    best, best_rating = None, 0.0
    if min(pixels.shape[:2]) >= MIN_CELLS_A_SIDE * MIN_PITCH:
        pyramid = Pyramid(pixels)
        for block in _boards(pyramid):
            if (rated := rating(block, pyramid)) > best_rating:
                best, best_rating = block, rated
    if best is None:
        raise GridwrightError(
            tr("No grid of at least {least} × {least} cells was found in the picture.", least=MIN_CELLS_A_SIDE)
        )
    return best.lattice()


def _boards(pyramid: Pyramid) -> Iterator[Block]:
    shapes, corners = find_features(pyramid)
    tried: list[Seed] = []
    for seed in find_seeds(shapes, corners):
        aspect = seed.block.cell_width / seed.block.cell_height
        if not 1 / MAX_ASPECT < aspect < MAX_ASPECT or any(_repeats(seed, other) for other in tried):
            continue
        tried.append(seed)
        block = board_around(seed, pyramid, shapes)
        if all(MIN_CELLS_A_SIDE <= side <= MAX_CELLS_A_SIDE for side in (block.rows, block.cols)):
            yield block
        if len(tried) == MAX_SEEDS:
            return


def _repeats(seed: Seed, other: Seed) -> bool:
    one, two = seed.block, other.block
    drifts = (one.left - two.left, one.top - two.top, one.right - two.right, one.bottom - two.bottom)
    same_kind = seed.marked.shape == other.marked.shape and seed.marked.any() == other.marked.any()
    return same_kind and max(map(abs, drifts)) < 0.06 * one.cell_width
