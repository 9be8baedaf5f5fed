"""From bytes as people save them to text."""

import contextlib
import re

from ..core.messages import tr
from .errors import ReadError
from .tidying import highest_byte

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp1252"]
_CHINESE = "一要为时通同学系使实目前".encode("gb18030") * 32  # these bytes are sound in UTF-8 and Windows-1252 too

_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")  # a lone one, as in "Départ", is likelier Windows-1252


class NotText(ReadError):
    """The bytes are a file of another type."""


class PictureGiven(NotText):
    """Text was expected. The window and ``convert`` can read a board from it instead."""


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32, GBK or Windows-1252, without a closing Ctrl-Z. Raises `NotText`."""
    import chardet  # slow to import, and a judge's file does not need it

    found = chardet.detect(sample := _with_context(data), include_encodings=_ENCODINGS, max_bytes=len(sample))
    if not found["encoding"]:
        raise _not_text(found["mime_type"] or "")
    text = data.decode(found["encoding"], "replace").removeprefix("\ufeff")
    return text.rstrip("\x1a\r\n \t") + "\n" if "\x1a" in text[-16:] else text


def _with_context(data: bytes) -> bytes:
    """The library is made for prose. It needs some length to see UTF-16, and common words to see GBK in "□■□"."""
    if b"\0" in data:
        return data * (1 + 64 // len(data))
    first_line, end, rest = data.partition(b"\n")
    may_be_chinese = _TWO_HIGH_BYTES.search(data, 0, 1 << 20)  # a longer search would stall the window
    return first_line + (_CHINESE if may_be_chinese else b"") + end + rest + b"\n"


def as_utf8(data: bytes | str) -> bytes:
    """For the readers, which take bytes. Plain ASCII is theirs as it is."""
    if isinstance(data, bytes) and highest_byte(data) < 0x80 and b"\0" not in data:
        return data
    return (data if isinstance(data, str) else decode(data)).encode(errors="replace")


def text_start(data: bytes | str) -> bytes:
    """The first characters in UTF-8, to tell what a text holds. Empty for what is not text."""
    with contextlib.suppress(NotText):
        return as_utf8(data[:4096]).removeprefix("\ufeff".encode()).lstrip()
    return b""


def _not_text(mime_type: str) -> NotText:
    kind = re.split(r"[/.-]", mime_type)[-1].upper()
    if mime_type.startswith("image/"):
        return PictureGiven(tr("This is a picture ({kind}), not text.", kind=kind))
    if "spreadsheet" in mime_type:
        return NotText(tr("This is a spreadsheet. Copy its cells, or save it as CSV."))
    if re.search("zip|tar|rar|7z|xz|zstd", mime_type):
        return NotText(tr("This is an archive, not text. Unpack it first."))
    return NotText(tr("This is a binary file, not text."))
