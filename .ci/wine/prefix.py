"""A Windows 10 with MinGW, whose user has a Chinese name with a space in it."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from bundling import conda, windows
from bundling.project import CACHE

_NOISE = re.compile(rb"wine: Read access denied for device .*\n")  # from each file dialog
_INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "wine", "wine64", "fontconfig", "fonts-wqy-microhei"]


def find_wine() -> str | None:
    """The 64-bit loader if there is one, since Debian's `wine` asks for a 32-bit part."""
    return shutil.which("wine64", path="/usr/lib/wine") or shutil.which("wine64") or shutil.which("wine")


def provide_wine() -> None:
    if not find_wine() and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.call(["apt-get", "update"])
        subprocess.call(_INSTALL)
    if not find_wine():
        sys.exit(f"This needs Wine. On Debian and Ubuntu: sudo {' '.join(_INSTALL)}")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def adapt(python_home: Path) -> None:
    """Make this copy of Python fit for Wine."""
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), python_home / "Lib/site-packages")
    shutil.copy(windows.python_environment() / "ucrtbase.dll", python_home)  # Wine's lacks functions that numpy calls


def variables(name: str) -> dict[str, str]:
    """The environment for the prefix of this name, which is made if need be. All programs in one share a display."""
    prefix = CACHE / name
    compiler = conda.environment("win-64", "m2w64-gcc") / "Library/mingw-w64/bin"  # GCC 5.3, as old as Dev-C++'s
    result = os.environ | {
        "USER": "张 三",
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": windows_path(compiler),
    }
    if not (done := prefix / "complete").exists():
        print("Setting Wine up.", flush=True)
        for step in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run([str(find_wine()), *step], env=result, check=True, capture_output=True)
        _install_fonts(prefix)
        done.touch()
    return result


def _install_fonts(prefix: Path) -> None:
    for pattern in ("sans-serif", "sans-serif:bold", "monospace", "sans-serif:lang=zh-cn"):
        font = subprocess.check_output(["fc-match", "--format=%{file}", pattern], text=True)
        shutil.copy(font, prefix / "drive_c/windows/Fonts")


def run(*command: str | Path, cwd: Path) -> int:
    """Run a Windows program and relay its output. Python under Wine needs pipes for its standard streams."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = subprocess.Popen([str(find_wine()), *command], env=variables("wine"), cwd=cwd, **pipes)

    def relay() -> None:
        while process.stdout and (output := os.read(process.stdout.fileno(), 1 << 16)):
            os.write(sys.stdout.fileno(), _NOISE.sub(b"", output))

    # Wine's services inherit the pipe, and may keep it open long after the program has ended.
    (relaying := threading.Thread(target=relay, daemon=True)).start()
    process.wait()
    relaying.join(timeout=2)
    return process.returncode
