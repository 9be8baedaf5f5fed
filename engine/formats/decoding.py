"""From bytes as people save them to the plain text that every reader sees.

Large inputs go through in blocks, so that no single call keeps the GIL from the window.
"""

import codecs
import re
from collections.abc import Iterator

import numpy as np

BLOCK = 1 << 18

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_ENDS = (b"\r\r\n", b"\r\n", b"\r")
_WIDE_LINE_ENDS = tuple(end.encode() for end in "\x85\u2028\u2029")
_SEPARATORS = b"\t\v\f,;()[]"
_TO_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))
ZERO_WIDTH = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"
_WIDE_SPACES = "\xa0\u1680\u202f\u205f\u3000、" + "".join(map(chr, range(0x2000, 0x200B)))
_NARROW = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)} | dict.fromkeys(map(ord, _WIDE_SPACES), " ")


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32, GBK or Windows-1252, without its byte-order mark or a closing Ctrl-Z."""
    return as_utf8(data).decode()


def as_utf8(data: bytes | str) -> bytes:
    if isinstance(data, str):
        text = data.encode(errors="replace")
    elif marked := _marked_encoding(data):
        text = _recoded(data, marked, "replace")
    else:
        text = data if highest_byte(data) < 0x80 else _guessed(data)
    text = text.removeprefix(codecs.BOM_UTF8)
    return text.rstrip(b"\x1a\r\n \t") + b"\n" if b"\x1a" in text[-16:] else text


def highest_byte(text: bytes) -> int:
    return int(np.frombuffer(text, np.uint8).max(initial=0))


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Mostly ASCII in UTF-16 with no mark: every other byte is zero.
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 8 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _guessed(data: bytes) -> bytes:
    try:
        return _recoded(data, "utf-8", "strict")
    except UnicodeError:
        pass
    # Chinese comes as pairs of high bytes; a Western accent or no-break space stands alone.
    if any(re.search(rb"[\x81-\x9f\xa1-\xfe][\x80-\xfe]", data[start:stop]) for start, stop in blocks(data)):
        try:
            return _recoded(data, "gb18030", "strict")
        except UnicodeError:
            pass
    return _recoded(data, "cp1252", "replace")


def _recoded(data: bytes, encoding: str, errors: str) -> bytes:
    parts = (data[start : start + BLOCK] for start in range(0, len(data), BLOCK))
    return b"".join(part.encode() for part in codecs.iterdecode(parts, encoding, errors))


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
    table = _NARROW | dict.fromkeys(map(ord, ZERO_WIDTH), "") | {0x200B: "" if spaced else " "}
    parts = (text[start:stop] for start, stop in blocks(text, ends=b"\n "))
    return b"".join(
        (part if part.isascii() else part.decode().translate(table).encode()).translate(_TO_SPACES) for part in parts
    )
