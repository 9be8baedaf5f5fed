"""From a list of puzzles to a zip."""

import io
import zipfile
from collections.abc import Sequence

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from ..core.puzzle import Entry
from ..text.errors import Cancelled
from ..text.format import Format
from .data import DataMaker
from .spec import PackageSpec
from .statement import TEMPLATES, paragraphs
from .targets import flat, fps, kattis

TARGETS = {"kattis": kattis, "flat": flat, "fps": fps}

_UNIX = 3
_PLAIN_FILE, _PROGRAM = 0o100644, 0o100755


def targets_for(format: Format) -> list[str]:
    """Any format with a statement can be packaged; `kattis` also needs a validator and a solution."""
    if not paragraphs(format):
        return []
    return [target for target in TARGETS if target != "kattis" or (TEMPLATES / format.id).is_dir()]


def build_package(
    entries: Sequence[Entry], format: Format, target: str, spec: PackageSpec, budget: Budget | None = None
) -> bytes:
    """The budget's time is for each case. A misfit, an undecided case or a cancel raises `GridwrightError`."""
    if not (targets := targets_for(format)):
        raise GridwrightError(tr("No judge uses {format}, so it has no package.", format=format.id))
    if target not in targets:
        message = tr(
            "There is no {target} package for {format}, only: {targets}.",
            target=target,
            format=format.id,
            targets=", ".join(targets),
        )
        raise GridwrightError(message)
    budget = budget or Budget()
    spec = spec.settled(format, len(entries))
    files = TARGETS[target](DataMaker(entries, format, budget), format, spec)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, text in files.items():
            with zipped.open(_header(name, is_program=text.startswith("#!")), "w") as file:
                for start in range(0, len(text), 1 << 18):
                    if budget.cancelled:
                        raise Cancelled
                    file.write(text[start : start + (1 << 18)].encode())
    return archive.getvalue()


def _header(name: str, is_program: bool) -> zipfile.ZipInfo:
    """With no trace of when or where it was made."""
    header = zipfile.ZipInfo(name)
    header.compress_type = zipfile.ZIP_DEFLATED
    header.create_system = _UNIX
    header.external_attr = (_PROGRAM if is_program else _PLAIN_FILE) << 16
    return header
