"""Groups of quiet patterns, and the best solutions known for each.

A *quiet pattern* is a set of presses that changes nothing. A *mix* is a sum of them, and every solution is one
solution plus a mix. A cell's *signature* says which patterns cover it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ....jit import Words
from ..search import BestOfGroup
from ..work import Work, chunks, effort_of, sorted_by_key
from .kernels.signatures import Indexes, flip_covered, link_patterns, pick_bits
from .vectors import to_words, unit_rows, words_for

Flags = NDArray[np.bool_]  # one for each cell of a group
Mix = int  # bit i says that the group's pattern i is added
# A quiet pattern has an even number of cells, so two solutions differ by an even number of presses.
STEP = 2


@dataclass(frozen=True, eq=False)
class Group:
    """Independent quiet patterns, and the cells that they may cover."""

    size: int
    cells: Indexes  # numbered row by row
    signatures: Words  # a row for each cell, whose bit i says that pattern i covers it
    board_cols: int

    @classmethod
    def of_board(cls, padded: Words, size: int) -> Work[Self]:
        """Make a group from signatures laid out like the board with a spare row and column. It reuses their memory."""
        rows, cols, words = padded.shape[0] - 1, padded.shape[1] - 1, padded.shape[2]
        signatures = padded.reshape(-1, words)[: rows * cols]
        for part in chunks(rows, cost=4 * cols * words):
            signatures[part.start * cols : part.stop * cols] = padded[part, :cols].reshape(-1, words)
            yield
        return cls(size, np.arange(rows * cols), signatures, cols)

    @property
    def words(self) -> int:
        return self.signatures.shape[1]

    @property
    def nbytes(self) -> int:
        return self.cells.nbytes + self.signatures.nbytes

    def mixed(self, pressed: Flags, mix: Mix) -> Work[Flags]:
        """These presses with the mix added."""
        pressed, words = pressed.copy(), to_words(mix, self.words)
        for part in chunks(len(pressed) if mix else 0, cost=2 + self.words):
            flip_covered(self.signatures[part], words, pressed[part])
            yield effort_of(part, 2 + self.words)
        return pressed

    def part(self, places: Indexes, patterns: Indexes) -> Work["Group"]:
        """A group of some of the patterns, on the cells at these places."""
        picked = np.zeros((len(places), words_for(len(patterns))), np.uint64)
        for part in chunks(len(places), cost=4 + 2 * len(patterns)):
            pick_bits(self.signatures, places[part], patterns, picked[part])
            yield
        return Group(len(patterns), self.cells[places], picked, self.board_cols)


def split_into_groups(whole: Group) -> Work[list[Group]]:
    """The smallest groups that share no cell, and so can be minimised one by one. Uncovered cells are in none."""
    leader = np.arange(whole.size)
    members = unit_rows(whole.size, leader)
    first_pattern = np.empty(len(whole.cells), np.int64)
    for part in chunks(len(whole.cells), cost=8 + 2 * whole.words):
        link_patterns(whole.signatures[part], leader, members, first_pattern[part])
        yield
    places: dict[int, list[Indexes]] = {}
    for part in chunks(len(whole.cells), cost=500):
        covered = part.start + np.flatnonzero(first_pattern[part] >= 0)
        for key, found in sorted_by_key(leader[first_pattern[covered]], covered).items():
            places.setdefault(key, []).append(found)
        yield
    groups = []
    for key, patterns in sorted_by_key(leader, np.arange(whole.size)).items():
        groups.append((yield from whole.part(np.concatenate(places[key]), patterns)))
    return groups


class BestMixes(BestOfGroup):
    """The best mixes found for one group, up to `most` that tie. `pressed` is the group's part of the base."""

    def __init__(self, group: Group, pressed: Flags, most: int) -> None:
        super().__init__(int(np.count_nonzero(pressed)), STEP)
        self.group = group
        self.pressed = pressed
        self.most = most
        self.mixes: dict[Mix, None] = {0: None}
        self._packed: tuple[Mix, Words] | None = None

    @property
    def mix(self) -> Mix:
        """The first of the best."""
        return next(iter(self.mixes))

    @property
    def ceiling(self) -> int:
        """The most presses of a mix that is still wanted. It never rises."""
        return self.count if len(self.mixes) < self.most else self.count - STEP

    @property
    def done(self) -> bool:
        return self._floor > self.ceiling

    def mixed(self, mix: Mix) -> Work[Flags]:
        """The presses with this mix added."""
        if self._packed and self._packed[0] == mix:
            bits = np.unpackbits(self._packed[1].view(np.uint8), count=len(self.pressed), bitorder="little")
            return bits.view(np.bool_)
        return (yield from self.group.mixed(self.pressed, mix))

    def offer(self, count: int, mix: Mix, packed: Words | None = None) -> None:
        """Take a mix if it is as good as the best so far.

        `packed` is its presses, a bit each. Working them out again would delay a Stop on a huge board.
        """
        if count < self.count:
            self.count, self.mixes = count, {mix: None}
            self._packed = None if packed is None else (mix, packed.copy())
        elif count <= self.ceiling:
            self.mixes[mix] = None

    def close(self) -> None:
        """Note that every wanted mix has been offered."""
        self.rule_out_below(self.count + 1)
