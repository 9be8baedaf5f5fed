"""Reading and writing whole files, with errors that name the file and the cause."""

import contextlib
import errno
import os
import secrets
import shutil
from pathlib import Path
from typing import BinaryIO

from ..core.messages import GridwrightError, tr
from .input_text import check_file_size

_PIECE = 1 << 20


def read_file(path: Path) -> bytes:
    try:
        check_file_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read() if path.is_file() else read_stream(file)
    except OSError as error:
        raise GridwrightError(tr("Cannot read {path}: {cause}.", path=path, cause=_cause(error))) from error


def read_stream(stream: BinaryIO) -> bytes:
    """A pipe does not tell its size, and may never end."""
    parts = [stream.read(_PIECE)]
    while len(parts[-1]) == _PIECE:
        check_file_size(len(parts) * _PIECE)
        parts.append(stream.read(_PIECE))
    return b"".join(parts)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens meanwhile, the file ends up as it was or as `data`, whole."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise GridwrightError(tr("Cannot write {path}: {cause}.", path=path, cause=_cause(error))) from error


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".gridwright-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _cause(error: OSError) -> str:
    match error.errno:
        case errno.ENOSPC:
            return tr("the disk is full")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return tr("permission is denied")
        case errno.ENOENT:
            return tr("there is no such file or folder")
        case _:
            return error.strerror or str(error)
