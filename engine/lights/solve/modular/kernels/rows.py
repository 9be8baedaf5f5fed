"""Rows of small numbers modulo m, a byte each. Euclid's steps stand in for division, since m need not be prime."""

import numpy as np
from numpy.typing import NDArray

from .....jit.kernel import helper, kernel

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]


@helper
def _add_multiple(row: Bytes, other: Bytes, factor: int, modulus: int) -> None:
    """In 16 bits and with no division, so that it vectorises. It is exact for sums below 100."""
    times, m, inverse = np.uint16(factor), np.uint16(modulus), np.uint16((1023 + modulus) // modulus)
    for at in range(len(row)):
        total = np.uint16(row[at] + np.uint16(times * other[at]))
        row[at] = np.uint8(total - np.uint16(m * np.uint16(np.uint16(total * inverse) >> np.uint16(10))))


@helper
def _swap(row: Bytes, other: Bytes) -> None:
    for at in range(len(row)):
        row[at], other[at] = other[at], row[at]


@kernel
def take_in(
    starts: Numbers, members: Numbers, sides: Bytes, band: Bytes, pivots: Bytes, rests: Bytes, row: Bytes, modulus: int
) -> None:
    """Add equations to a Howell form. They come in the order of their last unknown, so no row outgrows the band.

    `band` has a row for each unknown, from that unknown on; with none yet, its pivot is m. Each equation's right
    `sides` are left as what cannot be met of them.
    """
    for equation in range(len(sides)):
        first, stop, side = len(row), 0, sides[equation]
        for member in members[starts[equation] : starts[equation + 1]]:
            row[member] = 1
            first, stop = min(first, member), max(stop, member + 1)
        for col in range(first, stop):
            lead = np.int64(row[col])
            while lead:
                quotient, lead = lead // pivots[col], lead % pivots[col]
                factor = (modulus - quotient) % modulus
                if factor:
                    _add_multiple(row[col:stop], band[col], factor, modulus)
                    _add_multiple(side, rests[col], factor, modulus)
                if lead:
                    _swap(row[col:stop], band[col])
                    _swap(side, rests[col])
                    lead, pivots[col] = np.int64(pivots[col]), lead


@kernel
def substitute(band: Bytes, pivots: Bytes, rest: Bytes, values: Bytes, first: int, stop: int, modulus: int) -> None:
    """Work out the unknowns from before `stop` back to `first`, each as small as it can be."""
    for col in range(stop - 1, first - 1, -1):
        if pivots[col] < modulus:
            later, factors, total = values[col + 1 : col + band.shape[1]], band[col, 1:], np.int32(0)
            for at in range(len(later)):
                total = np.int32(total + np.int32(np.uint16(later[at] * factors[at])))
            values[col] = (rest[col] - total) % modulus // pivots[col]


@kernel
def shorten(patterns: Bytes, index: int, last: int, owners: Numbers, modulus: int) -> int:
    """Cancel the start of a pattern with earlier ones as far as they can, and return where it then starts."""
    row = patterns[index]
    for col in range(last + 1):
        if not row[col]:
            continue
        owner = owners[col]
        for factor in range(1, modulus if owner >= 0 else 0):
            if (row[col] + factor * patterns[owner, col]) % modulus == 0:
                _add_multiple(row[col : last + 1], patterns[owner, col:], factor, modulus)
                break
        if row[col]:
            if owner < 0 or np.gcd(np.int64(row[col]), modulus) < np.gcd(np.int64(patterns[owner, col]), modulus):
                owners[col] = index
            return col
    return last


@kernel
def descend(patterns: Bytes, firsts: Numbers, lasts: Numbers, presses: Bytes, modulus: int) -> bool:
    """Add each multiple of a single pattern that saves presses, and say whether any did."""
    saved = False
    for index in range(len(patterns)):
        part, pattern = presses[firsts[index] : lasts[index] + 1], patterns[index, firsts[index] :]
        least, best = part.sum(), modulus
        for times in range(1, modulus + 1):
            _add_multiple(part, pattern, 1, modulus)
            if part.sum() < least:
                least, best = part.sum(), times
        _add_multiple(part, pattern, best, modulus)
        saved |= best < modulus
    return saved
