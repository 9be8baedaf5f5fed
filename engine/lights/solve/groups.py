"""Quiet patterns: sets of presses that change nothing. Every solution is one solution plus a mix of them."""

import itertools
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...jit import Words
from .kernels.signatures import Indexes, flip_covered, link_patterns, pick_bits
from .vectors import to_words, unit_rows, words_for
from .work import Work, chunks

Flags = NDArray[np.bool_]  # one for each cell of a group
Mix = int  # bit i says that the group's pattern i is added


@dataclass(frozen=True, eq=False)
class Group:
    """Independent quiet patterns, and the cells that they may cover."""

    size: int
    cells: Indexes  # numbered row by row
    signatures: Words  # a row for each cell, whose bit i says that pattern i covers it
    board_cols: int

    @classmethod
    def of_board(cls, padded: Words, size: int) -> Work[Self]:
        """From signatures laid out like the board with a spare row and column, whose memory it takes over."""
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
            yield
        return pressed

    def part(self, places: Indexes, patterns: Indexes) -> Work["Group"]:
        """Some of the patterns, on the cells at these places."""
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


def sorted_by_key(keys: NDArray[np.integer], values: NDArray) -> dict[int, NDArray]:
    """The values that have each key, in their order."""
    if not len(keys):
        return {}
    order = np.argsort(keys, kind="stable")
    keys, values = keys[order], values[order]
    cuts = [0, *(np.flatnonzero(keys[1:] != keys[:-1]) + 1).tolist(), len(keys)]
    return {int(keys[start]): values[start:stop] for start, stop in itertools.pairwise(cuts)}
