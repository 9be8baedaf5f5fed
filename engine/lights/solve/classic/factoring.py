"""The linear algebra of a board's geometry: its size, holes and edges. It gives one solution and the quiet patterns."""

import threading

import numpy as np
from cachetools import LRUCache

from ....core.grid import Mask
from ....core.messages import GridwrightError
from ....jit import Words
from ..work import Work, chunks, require_memory
from .geometry import Geometry, forced_presses, too_many_holes
from .groups import Group, split_into_groups
from .kernels import chase as kernels
from .vectors import unit_rows, words_for

_GREEDY_GAINS = 4, 3, 2, 1, 1, 1  # for each pass, the least by which a press must lower the count of wrong cells
_SLOTS = 5  # rows of presses that a chase holds at once
_MOST_KEPT = 64  # factorings in the cache
_KEPT_BYTES = 256 << 20


class Factoring:
    """The chase and its linear system for one geometry.

    It runs down the rows or along them, whichever leaves fewer unknowns. Masks and cell numbers here are in the chase's
    frame; `turn` converts either way.
    """

    def __init__(self, geometry: Geometry) -> None:
        if refusal := too_many_holes(geometry):
            raise GridwrightError(refusal)
        self._geometry = geometry
        mask, wrapped = geometry.holes.mask(), geometry.wrapped
        down, along = _plan_course(mask, wrapped), _plan_course(np.ascontiguousarray(mask.T), wrapped)
        counts = [np.count_nonzero(course.roles & kernels.UNKNOWN) for course in (down, along)]
        self._unknowns = size = int(min(counts))
        self._turned = counts[1] < counts[0]
        self._course = along if self._turned else down
        self._has_holes = bool(mask.any())
        self._groups: list[Group] | None = None
        self._bytes = mask.size + 8 * size * words_for(size)

    def factor(self, memory: int) -> Work[None]:
        rows, cols = self._course.roles.shape
        size, words = self._unknowns, words_for(self._unknowns)
        require_memory(self._bytes + 48 * cols * words + 12 * rows * cols, memory)
        matrix = np.zeros((size, words), np.uint64)
        for part in chunks(size, cost=8 * words):
            columns = np.arange(part.start, part.stop, dtype=np.uint64)
            matrix[columns, columns >> 6] = np.uint64(1) << (columns & 63)
            yield
        yield from self._chase(self.blank(), matrix, keep=False)
        self._system = kernels.System(matrix, np.zeros(size, np.int64), np.zeros(size, np.int64), np.full(size, -1))
        for part in chunks(size, cost=size * (4 + min(words, cols // 16))):
            kernels.eliminate(self._system, part.start, part.stop)
            yield
        self._free = np.flatnonzero(self._system.row_of_column < 0)

    @property
    def nullity(self) -> int:
        """The number of independent quiet patterns."""
        return len(self._free)

    @property
    def nbytes(self) -> int:
        return self._bytes

    def blank(self) -> Mask:
        return np.zeros(self._course.roles.shape, np.bool_)

    def turn(self, mask: Mask) -> Mask:
        return np.ascontiguousarray(mask.T) if self._turned else mask

    def presses_for(self, wrong: Mask) -> Work[Mask | None]:
        """One set of presses that flips just these cells, if there is any."""
        size = self._unknowns
        unchased, values = np.zeros((size, 1), np.uint64), np.zeros((size, 1), np.uint64)
        packed = np.zeros(words_for(size), np.uint64)
        yield from self._chase(wrong, unchased, keep=False)
        for part in chunks(size, cost=len(packed)):
            if not kernels.substitute_forward(self._system, unchased, packed, values, part.start, part.stop):
                return None
            yield
        yield from self._substitute_back(values)
        return (yield from self._chase(wrong, values, keep=True))[:-1, :-1, 0] != 0

    def sparse_presses_for(self, wrong: Mask) -> Work[Mask | None]:
        """Like `presses_for`, but after greedy presses. These undo a light scramble, or at least its free unknowns."""
        wrong, pressed = wrong.copy(), self.blank()
        for least_gain in _GREEDY_GAINS:
            for part in chunks(len(wrong), cost=20 * wrong.shape[1]):
                kernels.press_greedily(self._course, wrong, pressed, least_gain, part.start, part.stop)
                yield
        rest = yield from self.presses_for(wrong)
        return None if rest is None else rest ^ pressed

    def groups(self, memory: int) -> Work[list[Group]]:
        """The quiet patterns, in groups that share no cell."""
        if self._groups is None:
            groups = []
            if self.nullity:
                rows, cols = self._course.roles.shape
                words, copies = words_for(self.nullity), 2 if self._has_holes else 1
                needed = 8 * words * self._unknowns + 8 * (words + 4) * copies * (rows + 1) * (cols + 1)
                require_memory(self._bytes + needed, memory)
                values = unit_rows(self._unknowns, self._free)
                yield from self._substitute_back(values)
                padded = yield from self._chase(self.blank(), values, keep=True)
                whole = yield from Group.of_board(padded, self.nullity)
                groups = (yield from split_into_groups(whole)) if self._has_holes else [whole]
            with _lock:
                if self._groups is None:
                    self._groups = groups
                    self._bytes += sum(group.nbytes for group in groups)
                    _kept[self._geometry] = self  # to be weighed again
        return self._groups

    def _substitute_back(self, values: Words) -> Work[None]:
        for part in chunks(len(values), cost=min(len(values), 2 * self._course.roles.shape[1]) * values.shape[1]):
            kernels.substitute_back(self._system, values, part.start, part.stop)
            yield

    def _chase(self, lit: Mask, values: Words, keep: bool) -> Work[Words]:
        """Chase the board, and return the presses. Without `keep`, all rows after the first two share three slots."""
        rows, cols = lit.shape
        slots = np.arange(rows)
        if not keep and rows > _SLOTS:
            slots[2:] = 2 + slots[2:] % (_SLOTS - 2)
        presses = np.zeros(((rows if keep else _SLOTS) + 1, cols + 1, values.shape[1]), np.uint64)
        counters = np.zeros(2, np.int64)
        for part in chunks(rows + 2, cost=cols * (8 + 4 * values.shape[1])):
            kernels.chase(self._course, lit, slots, presses, values, counters, part.start, part.stop)
            yield
        return presses


def _plan_course(holes: Mask, wrapped: bool) -> kernels.Course:
    # On a side of 1 or 2, wrapping finds no new neighbour.
    wrap_rows, wrap_cols = (wrapped and side > 2 for side in holes.shape)
    cells = ~holes
    forced = forced_presses(cells, wrapped)
    unknown, unchased = cells.copy(), cells
    unknown[1:] ^= forced
    unchased[:-1] ^= forced
    flags = (holes, kernels.HOLE), (unknown, kernels.UNKNOWN), (unchased, kernels.UNCHASED)
    roles = np.zeros(holes.shape, np.uint8)
    for marked, flag in flags:
        roles |= marked.view(np.uint8) * np.uint8(flag)
    return kernels.Course(roles, wrap_rows, wrap_cols)


def _weight(factoring: Factoring) -> int:
    """A factoring's weight in the cache. It is capped, so that the newest stays however large it is."""
    return min(max(factoring.nbytes, _KEPT_BYTES // _MOST_KEPT), _KEPT_BYTES)


_lock = threading.Lock()
_kept: LRUCache[Geometry, Factoring] = LRUCache(_KEPT_BYTES, _weight)


def factoring_of(geometry: Geometry, memory: int) -> Work[Factoring]:
    """The geometry's factoring, from the cache if possible. Two threads may both compute one, so that neither waits."""
    with _lock:
        if geometry in _kept:
            return _kept[geometry]
    factoring = Factoring(geometry)
    yield from factoring.factor(memory)
    with _lock:
        _kept[geometry] = factoring
    return factoring


def forget_factorings() -> None:
    with _lock:
        _kept.clear()
