"""Gathers the licence of all that a bundle carries into its `licences` folder."""

import json
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from .binaries import binaries_in
from .project import CARRIED, PROJECT, QT_VERSION

_TEXTS = CARRIED / "licences"
_LGPL = ["LGPL-3.0.txt", "GPL-3.0.txt"]
# Qt's wheels hold only the commercial terms, and latex2mathml's holds none.
_SUPPLIED = {
    "PySide6_Essentials": [*_LGPL, f"qt-{QT_VERSION.rpartition('.')[0]}-third-party.txt"],
    "shiboken6": _LGPL,
    "latex2mathml": ["latex2mathml.txt"],
}
# Other libraries in Qt's wheel, such as ICU, are not under Qt's licence.
_NOT_QTS = re.compile(r"PySide6/(Qt/lib/)?(?!(lib)?(Qt|pyside))[^/]+")


class Part(NamedTuple):
    name: str
    version: str
    texts: list[Path]
    file_names: set[str]  # what the texts cover


def collect(bundle: Path, environment: Path, *others: metadata.Distribution) -> None:
    """Exit if a package or a library has no licence text.

    `environment` gave the interpreter and its libraries, and `others` gave something without being installed.
    """
    binaries = {path.name for path in binaries_in(bundle / "python")}
    wheels = [*metadata.distributions(path=[str(next(bundle.rglob("site-packages")))]), *others]
    parts = [part for part in _conda_parts(environment) if part.file_names & binaries]
    parts += (_wheel_part(wheel) for wheel in wheels if wheel.name != PROJECT["name"])
    lacking = {part.name for part in parts if not (part.texts and all(map(Path.is_file, part.texts)))}
    lacking |= binaries.difference(*(part.file_names for part in parts))
    if lacking:
        sys.exit(f"There is no licence text for {', '.join(sorted(lacking))}. Add it to {_TEXTS}, and list it.")
    (folder := bundle / "licences").mkdir()
    for part in parts:
        (folder / f"{part.name}-{part.version}.txt").write_bytes(b"\n\n".join(map(Path.read_bytes, part.texts)))
    notice = (_TEXTS / "README.txt").read_text("utf-8")
    (folder / "README.txt").write_text(notice.format(qt=QT_VERSION), "utf-8")


def _conda_parts(environment: Path) -> Iterator[Part]:
    for path in environment.glob("conda-meta/*.json"):
        record = json.loads(path.read_text("utf-8"))
        texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
        plain = [text for text in texts if text.is_file() and text.suffix.lower() not in (".docx", ".rtf")]
        yield Part(record["name"], record["version"], sorted(plain), {Path(file).name for file in record["files"]})


def _wheel_part(wheel: metadata.Distribution) -> Part:
    files = wheel.files or []
    if wheel.name in _SUPPLIED:
        texts = [_TEXTS / name for name in _SUPPLIED[wheel.name]]
    else:
        own = (file for file in files if re.search(r"(?i)\.dist-info/.*(licen[cs]e|copying)", str(file)))
        texts = [Path(str(file.locate())) for file in own]
    return Part(wheel.name, wheel.version, texts, {file.name for file in files if not _NOT_QTS.fullmatch(str(file))})
