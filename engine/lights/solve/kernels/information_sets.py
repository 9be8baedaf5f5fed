"""Information-set decoding. A row is a set of cells, a bit each, followed by the mix that it stands for."""

import numpy as np

from ....jit import Words
from ....jit.bits import popcount, trailing_zeros
from ....jit.kernel import kernel
from .signatures import Indexes


@kernel
def lay_out_patterns(signatures: Words, rows: Words, start: int, stop: int) -> None:
    for cell in range(start, stop):
        for word in range(signatures.shape[1]):
            patterns = signatures[cell, word]
            while patterns:
                rows[64 * word + trailing_zeros(patterns), cell >> 6] |= np.uint64(1) << np.uint64(cell & 63)
                patterns &= patterns - np.uint64(1)


@kernel
def claim_cells(rows: Words, taken: Words, draws: Indexes, start: int, stop: int) -> bool:
    """Give each of these rows a random untaken cell, and clear that cell from all other rows. False if one has none."""
    for row in range(start, stop):
        choices = 0
        for word in range(len(taken)):
            choices += popcount(rows[row, word] & ~taken[word])
        if not choices:
            return False
        word, skip = 0, draws[row] % choices
        while skip >= popcount(rows[row, word] & ~taken[word]):
            skip -= popcount(rows[row, word] & ~taken[word])
            word += 1
        free = rows[row, word] & ~taken[word]
        for _ in range(skip):
            free &= free - np.uint64(1)
        cell = np.uint64(1) << np.uint64(trailing_zeros(free))
        taken[word] |= cell
        for other in range(len(rows)):
            if other != row and rows[other, word] & cell:
                for column in range(rows.shape[1]):
                    rows[other, column] ^= rows[row, column]
    return True


@kernel
def try_sums(
    patterns: Words, cell_words: int, sums: Words, next_rows: Indexes, depth: int, ceiling: int, steps: int
) -> tuple[int, int, int]:
    """Go on adding up to ``len(next_rows)`` patterns to ``sums[0]``, depth first, for a sum within `ceiling` presses.

    Return the depth to go on from (-1 at the end), and the place in `sums` and presses of such a sum, or 0 and 0.
    """
    while depth >= 0 and steps > 0:
        row = next_rows[depth]
        if row == len(patterns):
            depth -= 1
            continue
        next_rows[depth] += 1
        place, presses = depth + 1, 0
        for word in range(cell_words):
            presses += popcount(sums[depth, word] ^ patterns[row, word])
        steps -= cell_words + 4
        if place < len(next_rows) or presses <= ceiling:
            for word in range(sums.shape[1]):
                sums[place, word] = sums[depth, word] ^ patterns[row, word]
        if place < len(next_rows):
            depth, next_rows[place] = place, row + 1
        if presses <= ceiling:
            return depth, place, presses
    return depth, 0, 0
