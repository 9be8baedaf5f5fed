"""The Windows bundle, for Windows 10 and later."""

import shutil
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from . import conda, licences, python, qt
from .binaries import binaries_in, copy_needed, require_libraries
from .files import remove
from .project import SOURCES
from .windows_launcher import launcher

_RUNTIME = ("msvcp", "vc", "concrt")
_SYSTEM_LIBRARIES = r"""(?x) api-ms-win-.* | winspool\.drv | (
    advapi32 | authz | bcrypt | comdlg32 | d3d9 | d3d11 | d3d12 | dwmapi | dwrite | dxgi | gdi32 | imm32 | iphlpapi
    | kernel32 | mpr | netapi32 | ntdll | ole32 | oleaut32 | pdh | powrprof | psapi | setupapi | shell32 | shlwapi
    | uiautomationcore | user32 | userenv | uxtheme | version | winmm | ws2_32 | wtsapi32
)\.dll"""


def python_environment() -> Path:
    return conda.environment("win-64", python.SPECIFICATION)


def assemble_python(home: Path, sources: Sequence[Path] = SOURCES, extras: Sequence[str] = ()) -> None:
    origin, packages = python_environment(), home / "Lib/site-packages"
    for name in ("Lib", "DLLs"):
        shutil.copytree(origin / name, home / name, ignore=python.UNUSED)
    for name in ("python.exe", "pythonw.exe"):
        shutil.copy(origin / name, home)
    python.install_wheels(packages, "x86_64-pc-windows-msvc", extras)
    # A process loads one C++ runtime, and an older one crashes code that was built for a newer.
    remove(packages, *(f"{package}/{name}*.dll" for package in ("PySide6", "shiboken6") for name in _RUNTIME))
    qt.trim(packages / "PySide6", sources)
    offered = [*origin.glob("Library/bin/*.dll"), *origin.glob("*.dll")]
    copy_needed(binaries_in(home), (path for path in offered if not path.name.startswith("api-ms-")), home)


def build(folder: Path) -> None:
    assemble_python(folder / "python")
    (folder / "Gridwright.exe").write_bytes(launcher("gridwright", console=False))
    (folder / "gridwright-cli.exe").write_bytes(launcher("gridwright-cli", console=True))
    require_libraries(folder, _SYSTEM_LIBRARIES)
    licences.collect(folder, python_environment(), metadata.distribution("distlib"))
    python.compile_bytecode(folder)


def pack(folder: Path, stem: Path) -> Path:
    return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
