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
from ..work import CALL_NS, CHUNK_NS, BudgetSpent, Work, chunks, effort_of, sorted_by_key
from .classes import CellClass, class_of, quarters
from .groups import BestMixes, Mix
from .kernels.searches import add_to_sieve, find_pair
from .transform import Scan
from .vectors import Echelon, set_bits, span_table

_HEAD_START = 1 << 15  # the room that a shortlist has when its scan begins
_HALF = 32  # the bits of an image that one class's index may take

_BYTES_AN_ENTRY = 4 * (4 + 8) + 16  # an index and an image in each class, and the sieves
_PAIRS_FOR_AN_ENTRY = 50  # a sieve pays if it has fewer entries than this many times the pairs


class Shortlist:
    """A class's best indexes by *loss*, the presses above its minimum. It has all that lose at most `reach`."""

    def __init__(self, cell_class: CellClass) -> None:
        self.basis, self.terms = cell_class
        self.minimum = 0
        self.reach: float = -1
        self.by_loss: dict[int, list[NDArray[np.uint32]]] = {}
        self.counts = np.zeros(1, np.int64)

    def fill(self, capacity: int, best: BestMixes, quarter: int) -> Work[None]:
        """Keep at most `capacity` indexes, dropping the worst score's whole set whenever there are too many."""
        scan, least, size = Scan(self.terms, len(self.basis)), -self.terms.cells, 0
        by_score: dict[int, list[NDArray[np.uint32]]] = {}
        while not scan.finished:
            indexes, scores = scan.take(least, best_only=False)
            # Filling the list early would only gather entries that later ones push out.
            room = min(capacity, int(capacity * 1.5 * scan.fraction) + _HEAD_START)
            if len(scores) > room:
                least = max(least, int(np.partition(scores, -room)[-room]))
                indexes, scores = indexes[scores >= least], scores[scores >= least]
            keys = scores.astype(np.int16) if self.terms.cells < 1 << 15 else scores  # these sort much faster
            for score, found in sorted_by_key(keys, indexes.astype(np.uint32)).items():
                by_score.setdefault(score, []).append(found.copy())  # a view would keep dropped entries alive
            size += len(indexes)
            for worst in sorted(by_score) if size > room else ():
                size -= sum(map(len, by_score.pop(worst)))
                least = max(least, worst + 1)
                if size <= room:
                    break
            best.fraction = (quarter + scan.fraction) / 4
            yield scan.effort + 20 * len(scores)
        if by_score:
            top = max(by_score)
            self.minimum = self.terms.presses(top)
            self.reach = math.inf if least == -self.terms.cells else (top - least) // 2
            self.by_loss = {(top - score) // 2: pieces for score, pieces in by_score.items()}
            self.counts = np.zeros(max(self.by_loss) + 1, np.int64)
            self.counts[list(self.by_loss)] = [sum(map(len, pieces)) for pieces in self.by_loss.values()]


class _Diagonal:
    """Two classes, whose indexes make an *image*: the first in the low half, the second in the high half."""

    def __init__(self, first: CellClass, second: CellClass) -> None:
        self.lists = Shortlist(first), Shortlist(second)
        self.rows = {_HALF * half + bit: row for half in (0, 1) for bit, row in enumerate(self.lists[half].basis)}
        self.signatures = np.concatenate([first.terms.signatures, second.terms.signatures << np.uint64(_HALF)])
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
        converted = np.zeros(2 * _HALF, np.uint64)
        for their_bit, row in theirs.rows.items():
            converted[list(set_bits(ours.equations.reduce(row)[1]))] |= np.uint64(1 << their_bit)
        self._by_byte = span_table(converted.reshape(2, _HALF // 8, 8))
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

    def try_next_loss(self, best: BestMixes) -> Work[None]:
        presses, theirs = self._ours.minimum + self.loss, self._theirs
        parts, pairs = self._splits()
        for part in parts[pairs > 0].tolist():
            yield from self._renew_sieve(best.ceiling - presses - theirs.minimum, int(pairs.sum()))
            first, second = (
                (yield from self._their_images(0, part)),
                (yield from self._their_images(1, self.loss - part)),
            )
            inner, outer = sorted((first, second), key=len)
            pair = 0
            while pair < len(outer) * len(inner) and not best.done:
                least = theirs.cells - 2 * (best.ceiling - presses)
                start = pair
                pair, score = find_pair(
                    outer, inner, self._sieve, theirs.signatures, theirs.weights, least, start, CHUNK_NS
                )
                if score >= least:
                    row, column = divmod(pair - 1, len(inner))
                    best.offer(presses + (theirs.cells - score) // 2, theirs.mix(int(outer[row] ^ inner[column])))
                yield 10 * CALL_NS + 4 * (pair - start)
        self.loss += 1

    def _their_images(self, half: int, loss: int) -> Work[Words]:
        """What each of our indexes with this loss adds to the other diagonal's image."""
        if (half, loss) not in self._images:
            indexes = np.concatenate(self._ours.lists[half].by_loss[loss])
            images = np.zeros(len(indexes), np.uint64)
            for part in chunks(len(indexes), cost=30):
                for byte, table in enumerate(self._by_byte[half]):
                    images[part] ^= table[indexes[part] >> 8 * byte & 255]
                yield effort_of(part, 30)
            self._images[half, loss] = images
        return self._images[half, loss]

    def _renew_sieve(self, allowed: int, pairs: int) -> Work[None]:
        """Rebuild the filter of promising images, if a much smaller one is possible.

        Of two classes that lose at most `allowed` together, one loses at most about half of it.
        """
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
                    add_to_sieve(self._sieve, indexes[part], _HALF * half)
                    yield effort_of(part, 20)


def parity_classes(best: BestMixes) -> Work[list[CellClass] | None]:
    """The four classes, if the method applies to them."""
    size, classes = best.group.size, []
    if size > 2 * _HALF:
        return None
    for places in (yield from quarters(best.group, np.arange(len(best.pressed)), 0)):
        if not (found := (yield from class_of(best, places, _HALF))):
            return None
        classes.append(found)
    direct_sums = all(len(diagonal.rows) == len(diagonal.equations) == size for diagonal in _diagonals(classes))
    return classes if direct_sums else None


def _diagonals(classes: list[CellClass]) -> tuple[_Diagonal, _Diagonal]:
    return _Diagonal(classes[0], classes[3]), _Diagonal(classes[1], classes[2])


def search_by_parity(best: BestMixes, classes: list[CellClass], memory: int) -> Work[None]:
    """Search with shortlists, and again with longer ones if they prove too short.

    A random board needs about 2^(3r/4) of a class's 2^r indexes.
    """
    capacity, room = 1 << max(len(basis) for basis, _ in classes) * 3 // 4, max(1, memory // _BYTES_AN_ENTRY)
    while True:
        yield from _search_shortlists(best, classes, min(capacity, room))
        if best.done:
            return
        if capacity >= room:
            raise BudgetSpent(Limit.MEMORY)
        capacity *= 4


def _search_shortlists(best: BestMixes, classes: list[CellClass], capacity: int) -> Work[None]:
    main, anti = _diagonals(classes)
    for quarter, shortlist in enumerate((*main.lists, *anti.lists)):
        yield from shortlist.fill(capacity, best, quarter)
        best.rule_out_below(main.minimum + anti.minimum)
    best.fraction = None
    pairings = _Pairing(main, anti), _Pairing(anti, main)
    while not best.done and (possible := [pairing for pairing in pairings if pairing.listed]):
        pairing = min(possible, key=_Pairing.pairs)
        yield from pairing.try_next_loss(best)
        best.rule_out_below(main.minimum + anti.minimum + sum(pairing.loss for pairing in pairings))
        if pairing.exhausted:
            best.close()
        yield 10 * CALL_NS
