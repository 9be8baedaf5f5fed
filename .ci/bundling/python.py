"""The interpreter's library: the standard one less what Gridwright has no use for, and the wheels."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import conda
from .files import remove
from .project import CARRIED, PROJECT, PYTHON_VERSION, QT_VERSION, ROOT

SPECIFICATION = f"python={PYTHON_VERSION}"
# hashlib does without OpenSSL.
UNUSED = shutil.ignore_patterns(
    *("site-packages", "__pycache__", "config-3*", "test", "_test*", "_ctypes_test*", "xx*", "_xx*"),
    *("ensurepip", "venv", "lib2to3", "distutils", "pydoc_data", "idlelib", "turtle*", "tkinter", "_tkinter*"),
    *("_ssl*", "_hashlib*", "_crypt*", "nis.*", "_uuid*", "sqlite3", "_sqlite3*", "readline*", "_curses*", "_msi*"),
)


def install_wheels(packages: Path, platform: str, extras: Sequence[str] = ()) -> None:
    """Install Gridwright and its dependencies. Unlike pip, uv picks them for the target system."""
    target = ["--target", packages, "--python-platform", platform, "--python-version", PYTHON_VERSION]
    options = ["--quiet", "--python", sys.executable, "--link-mode", "copy", "--only-binary", ":all:"]
    with tempfile.TemporaryDirectory() as scratch:
        wanted = [_build_wheel(Path(scratch)), f"PySide6-Essentials=={QT_VERSION}", *extras]
        subprocess.run([sys.executable, "-m", "uv", "pip", "install", *options, *target, *wanted], check=True)
    remove(packages, "bin", ".lock", "*.dist-info/direct_url.json", "**/tests", "**/*.pyi", "**/*.lib", "**/*.a")
    remove(packages, "numba/np/ufunc/omppool*", "numba/np/ufunc/tbbpool*")  # no kernel is parallel
    shutil.copy(CARRIED / "bundle_start.py", packages)


def _build_wheel(scratch: Path) -> Path:
    """Build Gridwright's wheel from a copy, since setuptools would also pack what an earlier build has left."""
    source = scratch / "source"
    for name in ("engine", "gui", "assets"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", PROJECT["readme"]):
        shutil.copy(ROOT / name, source)
    options = ["--quiet", "--wheel", "--python", sys.executable, "--out-dir", scratch]
    subprocess.run([sys.executable, "-m", "uv", "build", *options, source], check=True)
    return next(scratch.glob("*.whl"))


def compile_bytecode(folder: Path) -> None:
    """Compile ahead, since the bundle may be read-only. The bytecode ignores file times, which unpacking shifts."""
    python = conda.environment("linux-64", SPECIFICATION) / "bin/python"
    options = ["-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", folder]
    subprocess.run([python, "-I", "-m", "compileall", *options, folder], check=True)


def start_code(command: str) -> str:
    """What the launcher of one of the project's commands runs."""
    entry_point = (PROJECT["scripts"] | PROJECT["gui-scripts"])[command]
    return f"import bundle_start; bundle_start.run({entry_point!r})"
