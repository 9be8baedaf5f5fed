"""Files that are not text."""

import re

from ..core.messages import tr
from .errors import ReadError

_HEAD = 2048
_CONTROLS = bytes([*range(1, 9), *range(14, 26), *range(28, 32)])


class PictureGiven(ReadError):
    """Text was expected. The window and ``convert`` can read a board from it instead."""


def refuse_known_binary(data: bytes) -> None:
    if not re.search(rb"[\0-\x08]|^%PDF", data[:_HEAD]):
        return
    import filetype

    if kind := filetype.guess(data[: 4 * _HEAD]):
        name = kind.extension.upper()
        if kind.mime.startswith("image/"):
            raise PictureGiven(tr("This is a picture ({kind}), not text.", kind=name))
        if kind.extension in ("xlsx", "xls", "ods"):
            raise ReadError(tr("This is a spreadsheet ({kind}). Copy its cells, or save it as CSV.", kind=name))
        if kind.extension in ("zip", "gz", "tar", "rar", "7z", "bz2", "xz"):
            raise ReadError(tr("This is an archive ({kind}), not text. Unpack it first.", kind=name))
        raise ReadError(tr("This is a binary file ({kind}), not text.", kind=name))


def refuse_other_binary(data: bytes) -> None:
    """For input that could not be read, since some UTF-16 would pass for binary too."""
    head = data[:_HEAD]
    controls = len(head) - len(head.translate(None, _CONTROLS))
    is_marked_wide = head.startswith((b"\xff\xfe", b"\xfe\xff"))
    if bytes(4) in head or (controls > 1 and 30 * controls > len(head) and not is_marked_wide):
        raise ReadError(tr("This is a binary file, not text."))
