"""How much a block of cells looks like a board.

The block is redrawn from two looks alone. A board keeps its edges in the copy; text and photos lose theirs.
"""

from typing import NamedTuple

import numpy as np

from ..core.grid import Mask
from .lattice import Floats
from .pyramid import SIDE, Block, Pyramid, cut_cells, edge_strengths
from .vectors import halves

LEAST_EDGE_FIT = 0.6
LEAST_COLOUR_FIT = 0.25
NOISE = 4.0  # a mean square, in colour levels


class _Evidence(NamedTuple):
    edges: float  # how well the copy keeps the edges, from 0 to 1, in the worse direction
    rim: float  # the same in the worst of the four outer lines of cells
    colours: float  # the share of the colours' variance that the copy keeps
    two_looks: float  # the share of the differences between cells that it keeps


def rating(block: Block, pyramid: Pyramid) -> float:
    """Zero for a block that is no board."""
    evidence, second = _evidence(block, pyramid)
    if evidence.edges < LEAST_EDGE_FIT or evidence.colours < LEAST_COLOUR_FIT:
        return 0
    fit = (0.6 * evidence.edges + 0.4 * evidence.rim) ** 4 * evidence.colours**2
    count = block.rows * block.cols
    # Cutting each cell in pieces adds lines of cells, but none that differ.
    distinct = len({row.tobytes() for row in second}) * len({col.tobytes() for col in second.T})
    as_two_looks = distinct**0.25 * (distinct / count) ** 0.15 * (0.1 if _periodic(second) else 1)
    as_one_look = 0.2 * min(count, 100) ** 0.25
    sureness = float(np.clip(2.5 * evidence.two_looks - 0.75, 0, 1))
    squareness = min(block.cell_width / block.cell_height, block.cell_height / block.cell_width)
    span = (count * block.cell_width * block.cell_height) ** 0.5
    return fit * span * squareness**0.15 * (sureness * as_two_looks + (1 - sureness) * as_one_look)


def _periodic(second: Mask) -> bool:
    """Whether the looks repeat as the pieces of larger cells would. A chequerboard is a likely puzzle."""
    if (second[1:] != second[:-1]).all() and (second[:, 1:] != second[:, :-1]).all():
        return False
    return all(
        any(len(lines) > step and np.array_equal(lines[step:], lines[:-step]) for step in (2, 3))
        for lines in (second, second.T)
    )


def _rhythm(mosaic: Floats) -> Floats:
    """The edges less their mean along each line of samples. Lines of text are dense with edges, but in no rhythm."""
    across, down = edge_strengths(mosaic)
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

    seen, copied = _rhythm(mosaic), _rhythm(copy)
    missed = cut_cells((seen - copied) ** 2).sum(axis=(3, 4))
    present = cut_cells(seen**2 + copied**2).sum(axis=(3, 4)) + SIDE
    rims = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])
    slack = 0.1 * present.mean()
    evidence = _Evidence(
        edges=1 - float((missed.sum(axis=(0, 1)) / present.sum(axis=(0, 1))).max()),
        rim=1 - max(float(missed[rim].sum() / (present[rim].sum() + slack * len(present[rim]))) for rim in rims),
        colours=1 - (unexplained + NOISE) / (float(np.mean(vectors**2)) + NOISE),
        two_looks=1 - (unexplained + NOISE) / (float(vectors.var(axis=0).mean()) + NOISE),
    )
    return evidence, second
