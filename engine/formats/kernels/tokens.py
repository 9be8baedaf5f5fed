"""Text to numbers and back. Reading has no branch that depends on the text: short words would mispredict it."""

from typing import Any

import numpy as np

from ...jit.kernel import helper, inline, kernel

SPACE, NEWLINE, ZERO = 32, 10, 48
HUGE = 1 << 30


@inline
def in_word(code: int) -> bool:
    return (code != SPACE) & (code != NEWLINE)


@kernel
def count_words(text: np.ndarray) -> tuple[int, bool]:
    """How many words there are, and whether any holds more than digits."""
    words = np.int32(in_word(text[0]))
    for at in range(len(text) - 1):
        words = np.int32(words + np.int32(in_word(text[at + 1]) & (not in_word(text[at]))))
    strays = False
    for at in range(len(text)):
        strays |= in_word(text[at]) & (np.uint8(text[at] - ZERO) > 9)
    return int(words), bool(strays)


@kernel
def read_words(text: np.ndarray, fresh_line: bool, numbers: np.ndarray, opens_line: np.ndarray) -> None:
    """Each character writes the word's value so far into the word's slot, and the end of a word moves to the next."""
    stop = len(text)
    while stop and not in_word(text[stop - 1]):
        stop -= 1
    slot, value, inside, fresh = 0, 0, 0, int(fresh_line)
    for at in range(stop):
        code = text[at]
        was_inside, inside = inside, int(in_word(code))
        ended = was_inside & ~inside
        slot += ended
        fresh = int(code == NEWLINE) | (fresh & ~ended)
        value = min(value * 10 + (code & 15), HUGE) & -inside
        numbers[np.uint64(slot)] = value
        opens_line[np.uint64(slot)] = fresh


@helper
def put_number(text: np.ndarray, at: int, value: Any, after: Any) -> int:
    """Write a value below 1000 and the character after it. Returns where the next goes."""
    if value > 99:
        text[at] = ZERO + value // 100
        at += 1
    if value > 9:
        text[at] = ZERO + value // 10 % 10
        at += 1
    text[at] = ZERO + value % 10
    text[at + 1] = after
    return at + 2
