"""A picture at halving sizes, and upright blocks of cells cut from it."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from PIL import Image

from .lattice import Floats, Lattice
from .picture import Pixels

SIDE = 12  # samples along a cell
NOISE = 3.0  # in colour levels


@dataclass(frozen=True, slots=True)
class Block:
    """An upright lattice, in pixels of the full picture."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    rows: int
    cols: int

    @property
    def right(self) -> float:
        return self.left + self.cols * self.cell_width

    @property
    def bottom(self) -> float:
        return self.top + self.rows * self.cell_height

    def part(self, rows: slice, cols: slice) -> Self:
        """These rows and columns, which may reach beyond the block on any side."""
        return replace(
            self,
            left=self.left + cols.start * self.cell_width,
            top=self.top + rows.start * self.cell_height,
            rows=rows.stop - rows.start,
            cols=cols.stop - cols.start,
        )

    def padded(self, cells: int) -> Self:
        return self.part(slice(-cells, self.rows + cells), slice(-cells, self.cols + cells))

    def lattice(self) -> Lattice:
        return Lattice.upright(self.left, self.top, self.right, self.bottom, self.rows, self.cols)


class Pyramid:
    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        self.levels = {1: Image.fromarray(pixels)}  # by how many times smaller they are
        scale = 1
        while min(self.levels[scale].size) >= 64:
            self.levels[2 * scale] = self.levels[scale].reduce(2)
            scale *= 2

    def mosaic(self, block: Block) -> Floats:
        """The block at `SIDE` samples a cell, as (3, height, width). The picture's rim goes on beyond it."""
        step = min(block.cell_width, block.cell_height) / SIDE
        scale = max(scale for scale in self.levels if scale <= max(1, step / 1.5))
        level = self.levels[scale]
        box = np.array([block.left, block.top, block.right, block.bottom]) / scale
        whole = np.concatenate([np.floor(box[:2]), np.ceil(box[2:])]).astype(int)
        x0, y0 = np.clip(whole[:2], 0, np.subtract(level.size, 1))
        x1, y1 = np.clip(whole[2:], (x0 + 1, y0 + 1), level.size)
        before, after = np.maximum((x0, y0) - whole[:2], 0), np.maximum(whole[2:] - (x1, y1), 0)
        cut = level.crop((x0, y0, x1, y1))
        if before.any() or after.any():
            cut = Image.fromarray(
                np.pad(np.asarray(cut), ((before[1], after[1]), (before[0], after[0]), (0, 0)), "edge")
            )
        left, top, right, bottom = box - np.tile((x0, y0) - before, 2)
        size = (block.cols * SIDE, block.rows * SIDE)
        samples = np.asarray(cut.resize(size, Image.Resampling.BILINEAR, (left, top, right, bottom)))
        return np.ascontiguousarray(samples.transpose(2, 0, 1)).astype(np.float32)


def cut_cells(mosaic: Floats) -> Floats:
    """A view of (layers, height, width) as (rows, cols, layers, SIDE, SIDE)."""
    layers, height, width = mosaic.shape
    return mosaic.reshape(layers, height // SIDE, SIDE, width // SIDE, SIDE).transpose(1, 3, 0, 2, 4)


def edge_strengths(mosaic: Floats) -> Floats:
    """Two layers: the change across and the change down. The root lets a faint outline count beside a bright lamp."""
    changes = np.zeros((2, *mosaic.shape[1:]), np.float32)
    across, down = np.abs(np.diff(mosaic, axis=2)).max(axis=0), np.abs(np.diff(mosaic, axis=1)).max(axis=0)
    changes[0, :, 1:] = across
    changes[0, :, :-1] += across
    changes[1, 1:] = down
    changes[1, :-1] += down
    return np.sqrt(np.maximum(changes - NOISE, 0))
