"""From text as people type and paste it to the plain lines that every reader sees.

Large inputs go through in blocks, so that no single call keeps the GIL from the window.
"""

from collections.abc import Iterator

import numpy as np

BLOCK = 1 << 18

_LINE_ENDS = (b"\r\r\n", b"\r\n", b"\r")
_WIDE_LINE_ENDS = tuple(end.encode() for end in "\x85\u2028\u2029")
_SEPARATORS = b"\t\v\f,;()[]"
_TO_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))
ZERO_WIDTH = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_WIDE_SPACES = "\xa0\u1680\u202f\u205f\u3000、" + "".join(map(chr, range(0x2000, 0x200B)))
NARROW = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)} | dict.fromkeys(map(ord, _WIDE_SPACES), " ")


def highest_byte(text: bytes) -> int:
    return int(np.frombuffer(text, np.uint8).max(initial=0))


def blocks(text: bytes, start: int = 0, stop: int | None = None, ends: bytes = b"\n") -> Iterator[tuple[int, int]]:
    """Spans that cover the text, each ending after the first of `ends` that occurs."""
    stop = len(text) if stop is None else stop
    while start < stop:
        cuts = (text.find(end, start + BLOCK, min(stop, start + 2 * BLOCK)) + 1 for end in ends)
        cut = next(filter(None, cuts), 0) or text.find(ends[0], start + BLOCK, stop) + 1 or stop
        yield start, cut
        start = cut


def with_plain_line_ends(text: bytes) -> bytes:
    ends = (_LINE_ENDS if b"\r" in text else ()) + (() if highest_byte(text) < 0x80 else _WIDE_LINE_ENDS)
    if not ends:
        return text
    parts = []
    for start, stop in blocks(text):
        part = text[start:stop]
        for end in ends:
            part = part.replace(end, b"\n")
        parts.append(part)
    return b"".join(parts)


def tidied(text: bytes) -> bytes:
    """The same lines, with full-width characters narrowed and every kind of separator made a space."""
    highest = highest_byte(text)
    if highest < 0x80 and not any(separator in text for separator in _SEPARATORS if separator <= highest):
        return text
    # A zero-width space is nothing, as it looks, unless the text has no other kind.
    spaced = any(space.encode() in text for space in " \t,;\xa0\u3000")
    table = NARROW | dict.fromkeys(map(ord, ZERO_WIDTH), "") | {0x200B: "" if spaced else " "}
    parts = (text[start:stop] for start, stop in blocks(text, ends=b"\n "))
    return b"".join(
        (part if part.isascii() else part.decode().translate(table).encode()).translate(_TO_SPACES) for part in parts
    )
