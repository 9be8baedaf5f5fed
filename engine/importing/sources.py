"""The files of a test set, by their names inside it. Nothing is ever unpacked to disk."""

import contextlib
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from ..core.messages import GridwrightError, tr
from ..document.package_record import RECORD, record_in_comment
from ..text.encoding import as_utf8, text_start
from ..text.files import read_file
from ..text.input_text import MAX_BYTES
from ..text.quoting import printable

MAX_MEMBERS = 50_000
Members = dict[PurePosixPath, Callable[[], bytes]]
_FPS = re.compile(rb"(?:<\?xml[^>]*>\s*|<![^>]*>\s*)*<fps\b")
_FIRST_NAME = 30  # the offset in a zip of its first entry's name
_OFFICE_PART = re.compile(rb"\[Content_Types\]\.xml|mimetype|_rels/|docProps/|xl/|word/|ppt/")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


def is_fps(data: bytes | str) -> bool:
    return bool(_FPS.match(text_start(data)))


def is_zip(data: bytes) -> bool:
    """Whether it is a plain zip, and no Office document, which is a zip too."""
    return data.startswith((b"PK\3\4", b"PK\5\6")) and not _OFFICE_PART.match(data, _FIRST_NAME)


def is_set(data: bytes | str) -> bool:
    return (isinstance(data, bytes) and is_zip(data)) or is_fps(data)


def members_of(paths: Sequence[Path]) -> Members:
    """The files, and all that the folders hold."""
    members: Members = {}
    size = 0
    for name, path in _walk(paths):
        with contextlib.suppress(OSError):
            size += path.stat().st_size
        while name in members:
            name = "_" / name
        members[name] = partial(read_file, path)
        _check_limits(len(members), size)
    return members


def _walk(paths: Sequence[Path]) -> Iterator[tuple[PurePosixPath, Path]]:
    for top in (path.absolute() for path in paths):
        if not top.is_dir():
            yield PurePosixPath(top.parent.name, top.name), top
        for folder, folders, names in os.walk(top):
            folders[:] = (name for name in folders if not _is_litter(name))
            files = (Path(folder, name) for name in names if not _is_litter(name))
            yield from (
                (PurePosixPath(file.relative_to(top.parent).as_posix()), file) for file in files if file.is_file()
            )


def zip_members(data: bytes) -> Members:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE as error:
        raise GridwrightError(tr("The zip is damaged ({cause}).", cause=error)) from None
    headers = archive.infolist()
    _check_limits(len(headers), sum(header.file_size for header in headers))
    members: Members = {}
    for header in headers:
        place = PureWindowsPath(_name(header))  # it splits at either kind of slash
        if place.anchor or ".." in place.parts:
            raise GridwrightError(
                tr("The zip has a file outside its own folder: {name}", name=printable(header.filename))
            )
        if place.parts and not header.filename.endswith(("/", "\\")) and not any(map(_is_litter, place.parts)):
            members[PurePosixPath(*place.parts)] = partial(_unpacked, archive, header)
    if (record := record_in_comment(archive.comment)) is not None:
        members.setdefault(PurePosixPath(RECORD), lambda: record)
    return members


def _name(header: zipfile.ZipInfo) -> str:
    """A zip entry's name. Windows writes names in its own code page, and does not say which."""
    is_marked = header.flag_bits & 0x800 or re.search("[\0-\x1f]", header.orig_filename)
    return header.filename if is_marked else as_utf8(header.orig_filename.encode("cp437")).decode()


def _unpacked(archive: zipfile.ZipFile, header: zipfile.ZipInfo) -> bytes:
    name = printable(_name(header))
    if header.flag_bits & 1:
        raise GridwrightError(tr("{name} is locked with a password. Unpack the zip first.", name=name))
    if header.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack with no bound
        raise GridwrightError(tr("{name} is packed in an unusual way. Unpack the zip first.", name=name))
    try:
        with archive.open(header) as file:
            return file.read(header.file_size + 1)
    except _DAMAGE as error:
        raise GridwrightError(tr("The zip is damaged ({cause}).", cause=error)) from None


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def _check_limits(count: int, size: int) -> None:
    if count > MAX_MEMBERS or size > MAX_BYTES:
        message = tr(
            "A test set may have {count:,} files and {most} MB when unpacked. This one has more.",
            count=MAX_MEMBERS,
            most=MAX_BYTES >> 20,
        )
        raise GridwrightError(message)
