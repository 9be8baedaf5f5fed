"""Rows of small numbers modulo m, a byte each. Euclid's steps stand in for division, since m need not be prime."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .....jit.kernel import helper, inline, kernel

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]

LANES = 64  # rows are padded to whole vectors, since a remainder would take longer than the rest


@inline
def _multiply_add(value: Any, other: Any, times: Any, m: Any) -> Any:
    """In bytes and with no division, so that it vectorises: an unsigned min(v, v - k) takes off k where it can."""
    total = np.uint8(value + np.uint8(times * other))
    total = min(total, np.uint8(total - np.uint8(4 * m)))
    total = min(total, np.uint8(total - np.uint8(4 * m)))
    total = min(total, np.uint8(total - np.uint8(2 * m)))
    return min(total, np.uint8(total - m))


@helper
def _add_multiple(row: Bytes, other: Bytes, factor: int, modulus: int) -> None:
    times, m = np.uint8(factor), np.uint8(modulus)
    for at in range(len(row)):
        row[at] = _multiply_add(row[at], other[at], times, m)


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
    m = np.uint8(modulus)
    for equation in range(len(sides)):
        first, stop = len(row), 0
        for member in members[starts[equation] : starts[equation + 1]]:
            row[member] = 1
            first, stop = min(first, member), max(stop, member + 1)
        for col in range(np.uint64(first), np.uint64(stop)):
            lead, length = row[col], np.uint64((stop - np.int64(col) + LANES - 1) // LANES * LANES)
            while lead:
                pivot = pivots[col]
                if lead >= pivot:
                    times = np.uint8(m - (lead if pivot == 1 else lead // pivot))
                    for at in range(length):
                        row[col + at] = _multiply_add(row[col + at], band[col, at], times, m)
                    for side in range(sides.shape[1]):
                        sides[equation, side] = _multiply_add(sides[equation, side], rests[col, side], times, m)
                    lead = np.uint8(0 if pivot == 1 else lead % pivot)
                else:
                    _swap(row[col : col + length], band[col])
                    _swap(sides[equation], rests[col])
                    lead, pivots[col] = pivot, lead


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
