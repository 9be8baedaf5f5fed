"""How far a board reaches, given a seed that lies on it."""

import numpy as np

from ..core.grid import Mask
from .lattice import Floats
from .marks import Marks
from .pyramid import Block, Pyramid, cut_cells
from .regions import best_rectangle
from .seeds import MAX_CELLS_A_SIDE, Seed

SIDE = 12  # samples along a cell
MARGIN = 3  # cells looked at beyond each side
MAX_EXAMPLES = 64
NOISE = 3.0  # in colour levels


def board_around(seed: Seed, pyramid: Pyramid, shapes: Marks) -> Block:
    """The rectangle of cells that are like those of the seed."""
    block, marked = seed.block, seed.marked
    for _ in range(5):
        window = block.padded(MARGIN)
        mosaic = pyramid.mosaic(window, SIDE)
        visible = _visible(window, pyramid)
        inside = np.pad(np.ones_like(marked), MARGIN)
        outlined = _like_marked(mosaic, np.pad(marked, MARGIN)) | (_filled(window, shapes) & marked.any())
        coloured, blank = _like_unmarked(mosaic, inside & ~outlined, inside, visible)
        values = np.select([~visible, outlined | coloured, blank], [-10, 1, -0.01], -1)
        rows, cols = best_rectangle(values)
        block, marked = window.part(rows, cols), (outlined & visible)[rows, cols]
        at_rim = rows.start == 0 or cols.start == 0 or rows.stop == window.rows or cols.stop == window.cols
        if not at_rim or not marked.size or max(block.rows, block.cols) > MAX_CELLS_A_SIDE:
            break
    return block


def _visible(window: Block, pyramid: Pyramid) -> Mask:
    """The cells whose middle is in the picture. A tight crop takes off the gap around the outer ones."""
    x = window.left + (np.arange(window.cols) + 0.5) * window.cell_width
    y = window.top + (np.arange(window.rows) + 0.5) * window.cell_height
    across = np.minimum(x, pyramid.width - x) > 0.22 * window.cell_width
    down = np.minimum(y, pyramid.height - y) > 0.22 * window.cell_height
    return down[:, None] & across


def _filled(window: Block, shapes: Marks) -> Mask:
    """The cells that a shape fills, about their centre."""
    col, x = np.divmod((shapes.x - window.left) / window.cell_width, 1)
    row, y = np.divmod((shapes.y - window.top) / window.cell_height, 1)
    fits = (np.abs(x - 0.5) < 0.06) & (np.abs(y - 0.5) < 0.06)
    fits &= (np.abs(shapes.width / window.cell_width - 0.8) < 0.3) & (
        np.abs(shapes.height / window.cell_height - 0.8) < 0.3
    )
    fits &= (row >= 0) & (row < window.rows) & (col >= 0) & (col < window.cols)
    filled = np.zeros((window.rows, window.cols), np.bool_)
    filled[row[fits].astype(np.intp), col[fits].astype(np.intp)] = True
    return filled


def _examples(cells: Mask) -> np.ndarray:
    chosen = np.flatnonzero(cells)
    return chosen[:: len(chosen) // MAX_EXAMPLES + 1]


def outlines(mosaic: Floats) -> Floats:
    """A unit vector a cell of where its edges are, whatever their colours; shorter for a cell with hardly any."""
    padded = np.pad(mosaic, ((0, 0), (1, 1), (1, 1)), "edge")
    across, down = (
        np.abs(np.diff(padded[:, 1:-1], axis=2)).max(axis=0),
        np.abs(np.diff(padded[:, :, 1:-1], axis=1)).max(axis=0),
    )
    edges = np.sqrt(np.maximum(np.stack([across[:, 1:] + across[:, :-1], down[1:] + down[:-1]]) - NOISE, 0))
    cells = cut_cells(edges, SIDE)
    vectors = (cells - cells.mean(axis=(3, 4), keepdims=True)).reshape(-1, 2 * SIDE**2)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 0.3 * SIDE)


def _like_marked(mosaic: Floats, marked: Mask) -> Mask:
    """The cells with the outline of some other, marked cell."""
    if not marked.any():
        return marked
    vectors, examples = outlines(mosaic), _examples(marked)
    likeness = vectors @ vectors[examples].T
    likeness[examples, np.arange(len(examples))] = 0
    # One odd example must not vouch for its like.
    return ((likeness > 0.7).sum(axis=1) > 0.1 * len(examples)).reshape(marked.shape)


def squared_distances(some: Floats, others: Floats) -> Floats:
    """The mean squared difference between each row of one and each row of the other."""
    squares = np.einsum("ij,ij->i", some, some)[:, None] + np.einsum("ij,ij->i", others, others)
    return np.maximum(squares - 2 * some @ others.T, 0) / some.shape[1]


def _like_unmarked(mosaic: Floats, unmarked: Mask, inside: Mask, visible: Mask) -> tuple[Mask, Mask]:
    """The cells with the colours of some other, unmarked cell, and those that show only the page."""
    cells = cut_cells(mosaic, SIDE)[..., 2:-2, 2:-2].reshape(inside.size, 3, -1)
    ring = np.pad(np.ones(np.subtract(inside.shape, 2 * MARGIN - 2), np.bool_), MARGIN - 1) & ~inside & visible
    from_page = np.full(inside.size, np.var(cells[inside.ravel()], axis=(0, 2)).mean())
    if ring.any():
        page = np.median(cells[ring.ravel()][..., ::5], axis=(0, 2))
        from_page = ((cells - page[:, None]) ** 2).mean(axis=(1, 2))
    blank = (from_page < (2 * NOISE) ** 2).reshape(inside.shape)
    examples = _examples(unmarked & ~blank)
    vectors = cells.reshape(inside.size, -1)
    distances = squared_distances(vectors, vectors[examples])
    distances[examples, np.arange(len(examples))] = np.inf
    near = distances < 0.1 * np.minimum(from_page[:, None], from_page[examples])
    return (near.sum(axis=1) > 0.05 * len(examples)).reshape(inside.shape) & ~blank, blank
