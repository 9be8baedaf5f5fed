"""From a problem and its puzzles to a package."""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr, tr_later
from ..document.data_files import used_spans
from ..document.package_record import RECORD, record_as_comment
from ..document.problem import Problem
from ..document.puzzle_list import PuzzleList
from ..document.unfit import unfit_tests
from ..text.format import Format
from .data import Draw, Files, Material
from .fps import fps
from .kattis import kattis
from .scored import flat, hydro, luogu
from .templates import description, has_statement

_UNIX = 3
_PLAIN_FILE, _PROGRAM, _FOLDER = 0o100644, 0o100755, 0o40755
_PIECE = 1 << 18
_LONGEST_COMMENT = 0xFFFF
_LUOGU_PACKED, _LUOGU_UNPACKED = 50, 100  # MB


class Package(NamedTuple):
    data: bytes
    notes: list[str]


class Target(NamedTuple):
    judges: str
    files: Callable[[Material], Files]
    is_bare: bool = False  # its zip may hold only what Luogu takes


TARGETS = {
    "kattis": Target(tr_later("Kattis or DOMjudge"), kattis),
    "hydro": Target(tr_later("Hydro"), hydro),
    "luogu": Target(tr_later("Luogu"), luogu, is_bare=True),
    "flat": Target(tr_later("Tests alone"), flat, is_bare=True),
    "fps": Target(tr_later("HUSTOJ or QingdaoU"), fps),
}


def targets_for(format: Format) -> list[str]:
    """The kinds of package that a format can have. All need a statement; `kattis` needs a validator and a solution."""
    if not has_statement(format):
        return []
    return [target for target in TARGETS if target != "kattis" or description(format)["solution"]]


def build_package(
    puzzles: PuzzleList,
    problem: Problem,
    budget: Budget,
    file_name: str = "",
    draw: Draw | None = None,
    folder: Path | None = None,
) -> Package:
    """Solve the tests and pack them. A misfit, an undecided case or a cancel raises `GridwrightError`.

    The budget's time is for each case. `folder` is the document's, where the statement may have pictures.
    """
    _check(puzzles, problem.checked(), budget)
    material, target = Material(puzzles, problem, budget, draw, folder), TARGETS[problem.target]
    contents = {name: each.encode() if isinstance(each, str) else each for name, each in target.files(material).items()}
    if problem.target == "fps":
        if file_name.lower().endswith(".xml"):
            return Package(contents["problem.xml"], material.notes)
        material.notes.append(tr("Hydro and QingdaoU refuse a zipped FPS file. For them, end the name in .xml."))
    comment = _as_comment(contents.pop(RECORD), material) if target.is_bare and RECORD in contents else b""
    data = _zipped(contents, comment, budget)
    is_large = len(data) > _LUOGU_PACKED << 20 or sum(map(len, contents.values())) > _LUOGU_UNPACKED << 20
    if target.is_bare and is_large:
        note = tr(
            "Luogu takes at most {packed} MB, and {unpacked} MB when unpacked. This is more.",
            packed=_LUOGU_PACKED,
            unpacked=_LUOGU_UNPACKED,
        )
        material.notes.append(note)
    return Package(data, material.notes)


def _as_comment(record: bytes, material: Material) -> bytes:
    if len(comment := record_as_comment(record)) <= _LONGEST_COMMENT:
        return comment
    material.notes.append(tr("The zip has no room for the problem's rules, so keep the document to reopen it."))
    return b""


def _check(puzzles: PuzzleList, problem: Problem, budget: Budget) -> None:
    format = problem.format
    if not (targets := targets_for(format)):
        raise GridwrightError(tr("No judge uses {format}, so it has no package.", format=format.id))
    if problem.target not in targets:
        message = tr(
            "There is no {target} package for {format}, only: {targets}.",
            target=problem.target,
            format=format.id,
            targets=", ".join(targets),
        )
        raise GridwrightError(message)
    if not used_spans(puzzles):
        raise GridwrightError(tr("There is no puzzle to write."))
    if unfit := unfit_tests(puzzles, problem, budget):
        raise unfit.error(format)


def _zipped(contents: dict[str, bytes], comment: bytes, budget: Budget) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.comment = comment
        # DOMjudge finds a submission's folder only by its own entry.
        for folder in sorted({f"{folder}/" for name in contents for folder in PurePosixPath(name).parents[:-1]}):
            zipped.writestr(_header(folder, _FOLDER), b"")
        for name, data in contents.items():
            with zipped.open(_header(name, _PROGRAM if data.startswith(b"#!") else _PLAIN_FILE), "w") as file:
                for start in range(0, len(data), _PIECE):
                    budget.raise_if_cancelled()
                    file.write(data[start : start + _PIECE])
    return archive.getvalue()


def _header(name: str, mode: int) -> zipfile.ZipInfo:
    """A zip entry's header, with no trace of when or where it was made."""
    header = zipfile.ZipInfo(name)
    header.compress_type = zipfile.ZIP_STORED if mode == _FOLDER else zipfile.ZIP_DEFLATED
    header.create_system = _UNIX
    header.external_attr = mode << 16
    return header
