"""The pairing step of the parity method. An image holds the indexes of two classes, one in each half of a word."""

import numpy as np
from numpy.typing import NDArray

from ....jit import Words
from ....jit.bits import popcount
from ....jit.kernel import inline, kernel
from .signatures import SPREAD

_LOW_HALF = np.uint64(0xFFFFFFFF)


@inline
def _sieve_marks(key: np.uint64, words: int) -> tuple[np.uint64, np.uint64]:
    """The word of a Bloom filter that stands for the key, and four of its bits."""
    spread = (key ^ key >> np.uint64(29)) * SPREAD
    one, last = np.uint64(1), np.uint64(63)
    marks = one << (spread >> np.uint64(58)) | one << (spread >> np.uint64(52) & last)
    marks |= one << (spread >> np.uint64(46) & last) | one << (spread >> np.uint64(40) & last)
    return spread >> np.uint64(16) & np.uint64(words - 1), marks


@kernel
def add_to_sieve(sieve: Words, indexes: NDArray[np.uint32], shift: int) -> None:
    for index in indexes:
        word, marks = _sieve_marks(np.uint64(index) << np.uint64(shift), len(sieve))
        sieve[word] |= marks


@kernel
def find_pair(
    outer: Words,
    inner: Words,
    sieve: Words,
    signatures: Words,
    weights: NDArray[np.int32],
    least: int,
    pair: int,
    steps: int,
) -> tuple[int, int]:
    """From pair number `pair`, look for one whose images sum to a score of `least` or more.

    Return the number to go on from, and the score of the pair before it; that is below `least` if the steps or the
    pairs ran out. Only sums with a half in the sieve are scored.
    """
    first, start = divmod(pair, len(inner))
    for row in range(first, len(outer)):
        ours = outer[row]
        for column in range(np.uint64(start), np.uint64(len(inner))):
            image = ours ^ inner[column]
            low_word, low_marks = _sieve_marks(image & _LOW_HALF, len(sieve))
            high_word, high_marks = _sieve_marks(image & ~_LOW_HALF, len(sieve))
            if low_marks & ~sieve[low_word] and high_marks & ~sieve[high_word]:
                continue
            score = 0
            for term in range(len(signatures)):
                score += weights[term] * (1 - 2 * (popcount(signatures[term] & image) & 1))
            steps -= len(signatures)
            if score >= least or steps < 0:
                return row * len(inner) + int(np.int64(column)) + 1, score
        start = 0
        steps -= 4 * len(inner)
        if steps < 0:
            return (row + 1) * len(inner), least - 1
    return len(outer) * len(inner), least - 1
