"""Numbers as text, for the kernels that write files."""

from typing import Any

import numpy as np

from .kernel import helper

SPACE, NEWLINE, ZERO = 32, 10, 48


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
