"""What the solver is asked, as plain data."""

from typing import NamedTuple

from ...core.grid import Grid, Mask


class Geometry(NamedTuple):
    """All that decides which cells a press flips. It is the key under which the algebra is kept."""

    holes: Grid
    wrapped: bool


class Problem(NamedTuple):
    geometry: Geometry
    wrongs: list[Mask]  # for each ending that will do, the cells that must flip
