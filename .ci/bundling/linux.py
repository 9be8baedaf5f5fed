"""The Linux bundle, for x86-64 with glibc 2.28 or later."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import lief

from . import conda, licences, python, qt
from .binaries import binaries_in, copy_needed, require_libraries
from .project import CARRIED, PYTHON_VERSION, SOURCES

# Spare libraries are loaded only where the system lacks them.
_SPARE_PACKAGES = (
    *("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm", "libxkbcommon", "libgl", "libegl"),
    "icu=73",  # only for its licence: Qt brings its own copy
)
_SPARE_LIBRARIES = ("libxcb-*", "libxkbcommon*", "libGL*", "libEGL*")
_PYTHON_LIBRARIES = ("libz.*", "libzstd*", "libbz2*", "liblzma*", "libffi*", "libexpat*")
# Whatever shows a window has these. Qt does without the last row.
_SYSTEM_LIBRARIES = r"""(?x) ( ld-linux-x86-64 | lib(
    c | m | dl | rt | util | pthread | gcc_s | stdc\+\+
    | x11 | x11-xcb | xcb | fontconfig | freetype | glib-2\.0 | gthread-2\.0 | dbus-1
    | wayland-client | wayland-cursor | cups
))\.so\.\d+"""


def build(folder: Path) -> None:
    origin, home = conda.environment("linux-64", python.SPECIFICATION, *_SPARE_PACKAGES), folder / "python"
    library = f"lib/python{PYTHON_VERSION}"
    shutil.copytree(origin / library, home / library, ignore=python.UNUSED)
    (home / "bin").mkdir()
    _run_tool("strip", "-o", home / "bin/python", origin / "bin/python")
    python.install_wheels(packages := home / library / "site-packages", "x86_64-manylinux_2_28")
    qt.trim(packages / "PySide6", SOURCES)
    for patterns, place in ((_PYTHON_LIBRARIES, "lib"), (_SPARE_LIBRARIES, "lib/spare")):
        offered = [path for pattern in patterns for path in (origin / "lib").glob(pattern)]
        copy_needed(binaries_in(home), offered, home / place)
    for command in ("gridwright", "gridwright-cli"):
        _build_launcher(folder / command)
    require_libraries(folder, _SYSTEM_LIBRARIES)
    licences.collect(folder, origin)
    python.compile_bytecode(folder)


def _build_launcher(path: Path) -> None:
    code = f"-DCODE={json.dumps(python.start_code(path.name))}"
    _run_tool("gcc", "-Os", "-s", code, "-o", path, CARRIED / "launcher.c")
    if program := lief.ELF.parse(path):
        program.remove(lief.ELF.DynamicEntry.TAG.RPATH)  # conda's compiler adds its own folder
        program.write(path)


def _run_tool(name: str, *arguments: str | Path) -> None:
    """Run a tool of conda's toolchain for glibc 2.28. The system's would require the system's glibc."""
    tools = conda.environment("linux-64", "gcc_impl_linux-64", "sysroot_linux-64=2.28")
    subprocess.run([tools / f"bin/x86_64-conda-linux-gnu-{name}", *arguments], check=True)


def pack(folder: Path, stem: Path) -> Path:
    with tarfile.open(archive := Path(f"{stem}.tar.xz"), "w:xz", preset=3) as file:
        file.add(
            folder, folder.name, filter=lambda member: member.replace(uid=0, gid=0, uname="", gname="", deep=False)
        )
    return archive
