"""The press counts of all mixes at once.

Give a cell the weight -1 if it is pressed and +1 if not. A mix negates the weights of the cells that it covers, and
their sum, its *score*, is ``cells - 2 * presses``. The scores are the Walsh-Hadamard transform of the weights.
"""

import functools
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ....jit import Words
from ..work import CALL_NS, Work, chunk_length
from .groups import BestMixes, Flags
from .kernels.searches import Table, scan_blocks
from .kernels.signatures import Indexes, merge_terms

_WIDEST = 62  # a mix must fit a signed word

_LANE_BITS = 8
_BLOCK_BITS = 16
_WORTH_MERGING = 2048


class Terms(NamedTuple):
    """Weights, each with a signature of one word."""

    signatures: Words
    weights: NDArray[np.int32]
    cells: int

    @classmethod
    def of(cls, signatures: Words, pressed: Flags) -> Self:
        """Make the terms of these cells.

        Equal signatures are merged, so a large board has far fewer terms than cells.
        """
        signatures, weights = signatures.copy(), (1 - 2 * pressed.view(np.int8)).astype(np.int32)
        if len(weights) > _WORTH_MERGING:
            kept = np.flatnonzero(weights[: merge_terms(signatures, weights)])
            signatures, weights = signatures[kept], weights[kept]
        return cls(signatures, weights, len(pressed))

    def presses(self, score: int) -> int:
        return (self.cells - score) // 2

    def score(self, presses: int) -> int:
        return self.cells - 2 * presses


class Scan:
    """A pass over all mixes of `bits` patterns, a chunk a call. Higher bits of the signatures play no part."""

    def __init__(self, terms: Terms, bits: int) -> None:
        self._terms = terms
        block_bits = min(bits, _BLOCK_BITS)
        lane_bits = block_bits if block_bits <= _LANE_BITS else _LANE_BITS - block_bits % 2
        narrow = terms.cells < 1 << 15 or np.abs(terms.weights).sum() < 1 << 15
        self._hadamard = _hadamard(lane_bits, np.int16 if narrow else np.int32)
        self._table = np.empty((1 << block_bits - lane_bits, 1 << lane_bits), self._hadamard.dtype)
        self._next, self._blocks = 0, 1 << bits - block_bits
        self._block_cost = self._table.size // 2 + len(terms.weights) * (4 + (1 << lane_bits) // 16)
        self.effort = 0  # of the last call
        room = min(self._blocks, 2) << block_bits
        self._mixes, self._scores = np.empty(room, np.int64), np.empty(room, np.int32)

    @property
    def fraction(self) -> float:
        return self._next / self._blocks

    @property
    def finished(self) -> bool:
        return self._next == self._blocks

    def take(self, least: int, best_only: bool) -> tuple[Indexes, NDArray[np.int32]]:
        """The next mixes that score at least `least`, and their scores. The next call overwrites both."""
        start, stop = self._next, min(self._blocks, self._next + chunk_length(self._block_cost))
        self._next, count = scan_blocks(
            *self._terms[:2], self._hadamard, self._table, start, stop, least, best_only, self._mixes, self._scores
        )
        self.effort = 10 * CALL_NS + (self._next - start) * self._block_cost
        return self._mixes[:count], self._scores[:count]

    def take_best(self, least: int) -> tuple[int, Indexes]:
        """The best score in the next chunk and the mixes that have it; none if it is below `least`."""
        mixes, scores = self.take(least, best_only=True)
        return (int(scores[-1]), mixes[scores == scores[-1]]) if len(mixes) else (least, mixes)


@functools.cache
def _hadamard(bits: int, dtype: type[np.signedinteger]) -> Table:
    lanes = np.arange(1 << bits)
    return np.where(np.bitwise_count(lanes[:, None] & lanes) & 1, -1, 1).astype(dtype)


def search_by_transform(best: BestMixes) -> Work[None]:
    """Try every mix. Of a group that is too large for that, try the first patterns around the best mix so far."""
    group, centre = best.group, best.mix
    pressed = yield from best.mixed(centre)
    terms = Terms.of(group.signatures[:, 0], pressed)
    scan = Scan(terms, min(group.size, _WIDEST))
    while not scan.finished:
        yield scan.effort or CALL_NS
        score, mixes = scan.take_best(terms.score(best.ceiling))
        for mix in mixes[: best.most].tolist():
            best.offer(terms.presses(score), centre ^ mix)
        best.fraction = scan.fraction
    if group.size <= _WIDEST:
        best.close()
