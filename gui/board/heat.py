"""Tinting cells by how often a search was there."""

import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.core.grid import Codes
from ..widgets.colours import blend, faded

SEEN = 255  # the level of a cell that the search has left behind


def heat_of(counts: NDArray[Any], most: int = 0) -> Codes:
    """A level for each cell, on a scale that reaches `most` at least. A short search looks mild."""
    top = math.log1p(max(30, most, counts.max()))
    return np.ceil(np.log1p(counts, dtype=np.float32) * (253 / top)).astype(np.uint8)


@functools.cache
def heat_colours() -> list[int]:
    """Hotter is both redder and more opaque."""
    ramp = [faded(blend("#ffc53d", "#f0402a", level / 255).name(), 0.35 + level / 640) for level in range(1, SEEN)]
    return [0, *(colour.rgba() for colour in ramp), faded("#4d94ff", 0.2).rgba()]
