"""The Walsh-Hadamard transform of a few terms, one cache-sized block at a time.

A block is a table with a row of lanes for each value of its middle bits. Every inner loop runs along a row, so that it
vectorises: a term enters as a whole row of the Hadamard matrix, which spares the butterflies between lanes.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....jit import Words
from ....jit.bits import popcount, trailing_zeros
from ....jit.kernel import helper, inline, kernel

Table = NDArray[np.signedinteger]


@inline
def _enter_terms(signatures: Words, weights: NDArray[np.int32], hadamard: Table, table: Table, block: int) -> None:
    rows, lanes = table.shape
    lane_bits = np.uint64(trailing_zeros(lanes))
    high_bits = np.uint64(block * rows * lanes)
    for row in range(rows):
        for lane in range(lanes):
            table[row, lane] = 0
    for term in range(len(signatures)):
        signature = signatures[term]
        weight = weights[term] * (1 - 2 * (popcount(signature & high_bits) & 1))
        target = signature >> lane_bits & np.uint64(rows - 1)
        wave = signature & np.uint64(lanes - 1)
        for lane in range(lanes):
            table[target, lane] += weight * hadamard[wave, lane]


@helper
def _sum_and_difference(first: Any, second: Any) -> tuple[Any, Any]:
    """In the table's own type: numba would widen them to 64 bits, and a vector would hold a quarter as many."""
    return type(first)(first + second), type(first)(first - second)


@inline
def _butterflies(table: Table) -> None:
    """Two levels a pass; the number of rows is a power of four."""
    rows, lanes = table.shape
    stride = 1
    while stride < rows:
        for quartet in range(rows >> 2):
            a = np.uint64(4 * quartet - 3 * (quartet & (stride - 1)))
            b, c, d = a + np.uint64(stride), a + np.uint64(2 * stride), a + np.uint64(3 * stride)
            for lane in range(lanes):
                low_sum, low_difference = _sum_and_difference(table[a, lane], table[b, lane])
                high_sum, high_difference = _sum_and_difference(table[c, lane], table[d, lane])
                table[a, lane], table[c, lane] = _sum_and_difference(low_sum, high_sum)
                table[b, lane], table[d, lane] = _sum_and_difference(low_difference, high_difference)
        stride *= 4


@kernel
def scan_blocks(
    signatures: Words,
    weights: NDArray[np.int32],
    hadamard: Table,
    table: Table,
    start: int,
    stop: int,
    least: int,
    best_only: bool,
    mixes: NDArray[np.int64],
    scores: NDArray[np.int32],
) -> tuple[int, int]:
    """List the mixes that score at least `least`, until the list may overflow. Return the next block and the count.

    A mix scores each term's weight, negated where it shares an odd number of bits with the term's signature.
    With `best_only`, a mix is left out if one in its own or an earlier block beats it.
    """
    rows, lanes = table.shape
    tops = np.empty(rows, np.int32)
    count = 0
    for block in range(start, stop):
        if count + rows * lanes > len(mixes):
            return block, count
        _enter_terms(signatures, weights, hadamard, table, block)
        _butterflies(table)
        for row in range(rows):
            top = table[row, 0]
            for lane in range(lanes):
                top = max(top, table[row, lane])
            tops[row] = top
            if best_only:
                least = max(least, top)
        for row in range(rows):
            if tops[row] >= least:
                for lane in range(lanes):
                    if table[row, lane] >= least:
                        mixes[count], scores[count] = (block * rows + row) * lanes + lane, table[row, lane]
                        count += 1
    return stop, count
