"""The parity method: about 2^(k/2) steps for k quiet patterns.

The cells fall into four classes by the parity of their row and column. The two classes of either *diagonal* have
independent indexes that together fix the mix. Call a class's presses above its own minimum its *loss*. Once all pairs
of indexes that lose less than a on one diagonal, and less than b on the other, have been tried, any other mix has at
least a + b presses more than the four minima.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ....core.budget import Limit
from ....jit import Words
from ..groups import Mix
from ..kernels.pairs import add_to_sieve, find_pair
from ..vectors import Echelon, set_bits, span_table
from ..work import BudgetSpent, Work, chunk_length, chunks
from .classes import CellClass, class_of, quarters
from .record import Record
from .shortlist import Shortlist

HALF = 32  # the bits of an image that one class's index may take

_BYTES_AN_ENTRY = 4 * (4 + 8) + 16  # an index and an image in each class, and the sieves
_PAIRS_FOR_AN_ENTRY = 50  # a sieve pays if it has fewer entries than this many times the pairs


class _Diagonal:
    """Two classes, whose indexes make an *image*: the first in the low half, the second in the high half."""

    def __init__(self, first: CellClass, second: CellClass) -> None:
        self.lists = Shortlist(first), Shortlist(second)
        self.rows = {HALF * half + bit: row for half in (0, 1) for bit, row in enumerate(self.lists[half].basis)}
        self.signatures = np.concatenate([first.terms.signatures, second.terms.signatures << np.uint64(HALF)])
        self.weights = np.concatenate([first.terms.weights, second.terms.weights])
        self.cells = first.terms.cells + second.terms.cells
        self.equations = Echelon()
        for bit, row in self.rows.items():
            self.equations.add(row, 1 << bit)

    @property
    def minimum(self) -> int:
        return sum(shortlist.minimum for shortlist in self.lists)

    def mix(self, image: int) -> Mix:
        equations = Echelon()
        for bit, row in self.rows.items():
            equations.add(row, image >> bit & 1)
        return equations.solution()


class _Pairing:
    """Tries the pairs of one diagonal in order of loss, and scores each on the other diagonal."""

    def __init__(self, ours: _Diagonal, theirs: _Diagonal) -> None:
        self.loss = 0  # the next to try
        self._ours, self._theirs = ours, theirs
        converted = np.zeros(2 * HALF, np.uint64)
        for their_bit, row in theirs.rows.items():
            converted[list(set_bits(ours.equations.reduce(row)[1]))] |= np.uint64(1 << their_bit)
        self._by_byte = span_table(converted.reshape(2, HALF // 8, 8))
        self._images: dict[tuple[int, int], Words] = {}
        self._sieve, self._sieve_entries = np.full(1, ~np.uint64(0)), math.inf

    @property
    def exhausted(self) -> bool:
        whole = all(shortlist.reach == math.inf for shortlist in self._ours.lists)
        return whole and self.loss > sum(len(shortlist.counts) - 1 for shortlist in self._ours.lists)

    @property
    def listed(self) -> bool:
        return all(self.loss <= shortlist.reach for shortlist in self._ours.lists)

    def pairs(self) -> int:
        return int(self._splits()[1].sum())

    def _splits(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The ways to share the next loss, as the first class's part, and the pairs of each."""
        first, second = (shortlist.counts for shortlist in self._ours.lists)
        parts = np.arange(max(0, self.loss - len(second) + 1), min(self.loss + 1, len(first)))
        return parts, first[parts] * second[self.loss - parts]

    def try_next_loss(self, record: Record) -> Work[None]:
        presses, theirs = self._ours.minimum + self.loss, self._theirs
        parts, pairs = self._splits()
        for part in parts[pairs > 0].tolist():
            yield from self._renew_sieve(record.ceiling - presses - theirs.minimum, int(pairs.sum()))
            first, second = (
                (yield from self._their_images(0, part)),
                (yield from self._their_images(1, self.loss - part)),
            )
            inner, outer = sorted((first, second), key=len)
            pair = 0
            while pair < len(outer) * len(inner) and not record.done:
                least = theirs.cells - 2 * (record.ceiling - presses)
                pair, score = find_pair(
                    outer, inner, self._sieve, theirs.signatures, theirs.weights, least, pair, chunk_length(1)
                )
                if score >= least:
                    row, column = divmod(pair - 1, len(inner))
                    record.offer(presses + (theirs.cells - score) // 2, theirs.mix(int(outer[row] ^ inner[column])))
                yield
        self.loss += 1

    def _their_images(self, half: int, loss: int) -> Work[Words]:
        """What each of our indexes with this loss adds to the other diagonal's image."""
        if (half, loss) not in self._images:
            indexes = np.concatenate(self._ours.lists[half].by_loss[loss])
            images = np.zeros(len(indexes), np.uint64)
            for part in chunks(len(indexes), cost=30):
                for byte, table in enumerate(self._by_byte[half]):
                    images[part] ^= table[indexes[part] >> 8 * byte & 255]
                yield
            self._images[half, loss] = images
        return self._images[half, loss]

    def _renew_sieve(self, allowed: int, pairs: int) -> Work[None]:
        """Two classes that lose at most `allowed` have one that loses about half of it at most. It never grows."""
        limits = list(zip(self._theirs.lists, (max(0, allowed) // 2, max(0, allowed - 1) // 2), strict=True))
        if any(most > shortlist.reach for shortlist, most in limits):
            return
        entries = sum(int(shortlist.counts[: most + 1].sum()) for shortlist, most in limits)
        if entries >= min(self._sieve_entries / 2, _PAIRS_FOR_AN_ENTRY * pairs):
            return
        self._sieve, self._sieve_entries = np.zeros(1 << min(24, entries.bit_length()), np.uint64), entries
        for half, (shortlist, most) in enumerate(limits):
            for loss in np.flatnonzero(shortlist.counts[: most + 1]).tolist():
                indexes = np.concatenate(shortlist.by_loss[loss])
                for part in chunks(len(indexes), cost=20):
                    add_to_sieve(self._sieve, indexes[part], HALF * half)
                    yield


def parity_classes(record: Record) -> Work[list[CellClass] | None]:
    """The four classes, if the method applies to them."""
    size, classes = record.group.size, []
    if size > 2 * HALF:
        return None
    for places in (yield from quarters(record.group, np.arange(len(record.pressed)), 0)):
        if not (found := (yield from class_of(record, places, HALF))):
            return None
        classes.append(found)
    direct_sums = all(len(diagonal.rows) == len(diagonal.equations) == size for diagonal in _diagonals(classes))
    return classes if direct_sums else None


def _diagonals(classes: list[CellClass]) -> tuple[_Diagonal, _Diagonal]:
    return _Diagonal(classes[0], classes[3]), _Diagonal(classes[1], classes[2])


def search_by_parity(record: Record, classes: list[CellClass], memory: int) -> Work[None]:
    """A random board needs about 2^(3r/4) of a class's 2^r indexes. If that is too few, start again with more."""
    capacity, room = 1 << max(len(basis) for basis, _ in classes) * 3 // 4, max(1, memory // _BYTES_AN_ENTRY)
    while True:
        yield from _search_shortlists(record, classes, min(capacity, room))
        if record.done:
            return
        if capacity >= room:
            raise BudgetSpent(Limit.MEMORY)
        capacity *= 4


def _search_shortlists(record: Record, classes: list[CellClass], capacity: int) -> Work[None]:
    main, anti = _diagonals(classes)
    for quarter, shortlist in enumerate((*main.lists, *anti.lists)):
        yield from shortlist.fill(capacity, record, quarter)
        record.rule_out_below(main.minimum + anti.minimum)
    record.fraction = None
    pairings = _Pairing(main, anti), _Pairing(anti, main)
    while not record.done and (possible := [pairing for pairing in pairings if pairing.listed]):
        pairing = min(possible, key=_Pairing.pairs)
        yield from pairing.try_next_loss(record)
        record.rule_out_below(main.minimum + anti.minimum + sum(pairing.loss for pairing in pairings))
        if pairing.exhausted:
            record.close()
        yield
