"""The symmetries that a board can be drawn with."""

from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Mask
from ..core.puzzle import Puzzle


class Mirroring(Enum):
    NONE = auto()
    LEFT_RIGHT = auto()
    TOP_BOTTOM = auto()
    BOTH = auto()
    HALF_TURN = auto()
    QUARTER_TURNS = auto()  # only a half turn on a board that is not square

    def images(self, cells: NDArray[Any]) -> list[NDArray[Any]]:
        """The board itself comes last."""
        across, down, turned = cells[:, ::-1], cells[::-1], cells[::-1, ::-1]
        quarters = [np.rot90(cells), np.rot90(turned)] if cells.shape[0] == cells.shape[1] else []
        others = {
            Mirroring.NONE: [],
            Mirroring.LEFT_RIGHT: [across],
            Mirroring.TOP_BOTTOM: [down],
            Mirroring.BOTH: [across, down, turned],
            Mirroring.HALF_TURN: [turned],
            Mirroring.QUARTER_TURNS: [*quarters, turned],
        }
        return [*others[self], cells]

    def spread(self, area: Mask) -> Mask:
        return area if self is Mirroring.NONE else np.logical_or.reduce(self.images(area))

    def copied(self, cells: NDArray[Any], source: Mask) -> NDArray[Any]:
        """With the source's cells copied to their images. Where it overlaps an image, the top left part wins."""
        if self is Mirroring.NONE:
            return cells
        places = np.arange(cells.size, dtype=np.int32).reshape(cells.shape)
        first = np.minimum.reduce(self.images(np.where(source, places, cells.size)))
        return cells.ravel()[np.where(first < cells.size, first, places)]


def made_symmetric(puzzle: Puzzle, mirroring: Mirroring, source: Mask) -> Puzzle:
    return puzzle.with_codes(mirroring.copied(puzzle.codes(), source))
