"""Fill the kernel cache ahead of need. The window runs this once in a child process, at low priority."""

import contextlib
import hashlib
import sys
from importlib.metadata import version
from pathlib import Path

import psutil

from ..assets import FOLDER
from .core.budget import Budget
from .core.outcome import Status
from .document.saved_file import read_document
from .jit.folder import cache_folder, folder_for
from .puzzle_sets import harder
from .registry import main_format_for, read
from .text.errors import MisfitError


def main() -> None:
    kernels = [folder_for(folder).name for folder in sorted(Path(__file__).parent.glob("*/kernels"))]
    key = hashlib.sha256(repr((kernels, __file__, sys.version, version("numba"))).encode()).hexdigest()[:16]
    done = cache_folder() / f"warm-{key}"
    if not done.exists():
        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
        _use_every_kernel()
        done.touch()


def _use_every_kernel() -> None:
    entries = read_document((FOLDER / "examples/gallery.gridwright").read_bytes())
    for entry in entries:
        with contextlib.suppress(MisfitError):
            format = main_format_for(entry.puzzle)
            format.answer(read(format.write([entry])))
    for entry in entries:
        if entry.puzzle.solve().status is Status.UNSOLVABLE:
            entry.puzzle.explain(Budget())
    for entry in {entry.puzzle.kind: entry for entry in reversed(entries)}.values():
        harder(entry.puzzle, 0, Budget(0.1))
