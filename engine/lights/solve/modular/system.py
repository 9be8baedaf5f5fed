"""A board as equations modulo its states, and their solutions."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..query import AnyQuery
from ..work import Work, chunks, require_memory
from .kernels.rows import LANES, Bytes, Numbers, substitute, take_in


@dataclass(frozen=True, eq=False)
class Equations:
    """Lights and presses are numbered along the board's longer side, so that an equation spans few unknowns."""

    light_cells: Numbers
    press_cells: Numbers  # those that change anything
    lights: Numbers  # of each link
    presses: Numbers

    @classmethod
    def of(cls, query: AnyQuery) -> Self:
        cells = np.arange(query.lights.size).reshape(query.lights.shape)
        cells = cells.T if len(cells.T) > len(cells) else cells
        if query.wrapped:  # the first line, the last, the second... keeps neighbours near
            lines = np.arange(len(cells))
            cells = cells[np.where(lines % 2, len(cells) - 1 - lines // 2, lines // 2)]
        order, useful = cells.ravel(), np.zeros(cells.size, np.bool_)
        useful[query.links.presses] = True
        light_cells, press_cells = order[query.lights.ravel()[order]], order[useful[order]]

        def numbered(chosen: Numbers, of_links: NDArray[np.int32]) -> Numbers:
            numbers = np.empty(cells.size, np.int64)
            numbers[chosen] = np.arange(len(chosen))
            return numbers[of_links]

        return cls(
            light_cells,
            press_cells,
            numbered(light_cells, query.links.lights),
            numbered(press_cells, query.links.presses),
        )


def listed(keys: Numbers, values: Numbers, count: int) -> tuple[Numbers, Numbers]:
    """Where the values of each key start, and all the values: by key, and rising within each."""
    return np.append(0, np.bincount(keys, minlength=count).cumsum()), np.sort(keys << 32 | values) & 0xFFFFFFFF


@dataclass(frozen=True, eq=False)
class HowellForm:
    """Any choice of the later unknowns that meets their rows leaves an unknown as many values as its pivot."""

    modulus: int
    band: Bytes
    pivots: Bytes
    rests: Bytes
    unmet: Bytes  # right sides of equations whose left sides came to nothing

    @classmethod
    def of(cls, rows: Numbers, cols: Numbers, unknowns: int, sides: Bytes, modulus: int, memory: int) -> Work[Self]:
        """Each pair of `rows` and `cols` puts an unknown in an equation. `sides` has a row for each equation."""
        firsts, lasts = np.full(len(sides), unknowns), np.zeros(len(sides), np.int64)
        np.minimum.at(firsts, rows, cols)
        np.maximum.at(lasts, rows, cols)
        order, width = np.argsort(lasts, kind="stable"), (int((lasts - firsts).max(initial=0)) // LANES + 1) * LANES
        require_memory(unknowns * width, memory)
        yield
        starts, members = listed(np.argsort(order)[rows], cols, len(sides))
        band, rests = np.zeros((unknowns, width), np.uint8), np.zeros((unknowns, sides.shape[1]), np.uint8)
        pivots, row, sides = np.full(unknowns, modulus, np.uint8), np.zeros(unknowns + LANES, np.uint8), sides[order]
        for part in chunks(len(sides), cost=width * (15 + width // 32)):
            take_in(starts[part.start :], members, sides[part], band, pivots, rests, row, modulus)
            yield
        return cls(modulus, band, pivots, rests, sides[sides.any(axis=1)])

    def _substituted(self, values: Bytes, rest: Bytes, stop: int) -> Work[Bytes]:
        for part in chunks(stop, cost=10 + self.band.shape[1] // 8):
            substitute(self.band, self.pivots, rest, values, stop - part.stop, stop - part.start, self.modulus)
            yield
        return values

    def solution(self, mix: tuple[int, ...]) -> Work[Bytes | None]:
        """For the sum of so many times each right side."""
        if (self.unmet @ mix % self.modulus).any():
            return None
        rest = (self.rests @ mix % self.modulus).astype(np.uint8)
        return (yield from self._substituted(np.zeros_like(rest), rest, len(rest)))

    @property
    def loose(self) -> Numbers:
        """The unknowns that have a choice."""
        return np.flatnonzero(self.pivots > 1)

    def quiet_pattern(self, last: int) -> Work[Bytes]:
        """A solution for a right side of nothing, which ends at this loose unknown."""
        values = np.zeros_like(self.pivots)
        values[last] = self.modulus // self.pivots[last]
        return self._substituted(values, np.zeros_like(values), last)
