"""From bytes as people save them to text."""

import contextlib
import math

from ..core.messages import tr
from .errors import ReadError
from .tidying import highest_byte

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32, GBK or Windows-1252, without its byte-order mark or a closing Ctrl-Z."""
    return as_utf8(data).decode()


def as_utf8(data: bytes | str) -> bytes:
    text = (data.encode(errors="replace") if isinstance(data, str) else _recoded(data)).removeprefix("\ufeff".encode())
    return text.rstrip(b"\x1a\r\n \t") + b"\n" if b"\x1a" in text[-16:] else text


def _recoded(data: bytes) -> bytes:
    """The library judges by how much a text is like prose, and a board is not.

    So it is not asked about sound UTF-8, or it reads "●○" as GBK; nor about UTF-16 with no zero byte.
    """
    wide = b"\0" in data
    with contextlib.suppress(UnicodeError):
        if not wide and (highest_byte(data) < 0x80 or data.decode()):
            return data
    from charset_normalizer import from_bytes

    isolation = _ENCODINGS + _UNMARKED if wide else _ENCODINGS
    if best := from_bytes(data, cp_isolation=isolation, threshold=math.inf, language_threshold=1).best():
        return str(best).encode()
    raise ReadError(tr("This is not text in UTF-8, UTF-16, GBK or Windows-1252."))
