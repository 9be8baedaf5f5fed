"""Which shared libraries a program loads."""

import functools
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import lief

lief.logging.disable()


def binaries_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if re.search(r"\.(exe|dll|pyd|so(\.\d+)*)$", path.name)]


@functools.cache
def _imports(binary: Path) -> list[str]:
    parsed = lief.parse(binary)
    if parsed is None:
        sys.exit(f"{binary} is neither a program nor a library.")
    return [str(name).lower() for name in parsed.libraries]


def needed(users: Iterable[Path], offered: Iterable[Path]) -> set[Path]:
    """Those of `offered` that the users load, directly or through each other."""
    unused = {path.name.lower(): path for path in offered}
    found, waiting = set(), list(users)
    while waiting:
        loaded = [unused.pop(name) for name in _imports(waiting.pop()) if name in unused]
        found.update(loaded)
        waiting += loaded
    return found


def copy_needed(users: Iterable[Path], offered: Iterable[Path], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for library in needed(users, offered):
        shutil.copy(library, folder)


def require_libraries(folder: Path, system_libraries: str) -> None:
    """Exit if a binary needs a library that is neither carried nor matched by `system_libraries`.

    A trial cannot show this, since the building machine and Wine have libraries that a user's system lacks.
    """
    binaries = binaries_in(folder)
    carried = {path.name.lower() for path in binaries}
    lacking = {
        f"{name} (for {binary.name})"
        for binary in binaries
        for name in _imports(binary)
        if name not in carried and not re.fullmatch(system_libraries, name)
    }
    if lacking:
        sys.exit(f"The bundle lacks {', '.join(sorted(lacking))}.")
