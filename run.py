#!/usr/bin/env python3
"""Set Gridwright up in .venv, and run it.

python3 run.py [FILE]                  open the window
python3 run.py test [PYTEST ARGS]      run the tests
python3 run.py lint                    run ruff, import-linter and pyright
python3 run.py benchmark [SECTION]     measure against the speed targets
python3 run.py translate               update and compile the translations
"""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")

# Debian names a library's package after its file, but for these.
DEBIAN_NAMES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0", "libz.so.1": "zlib1g"}
ARCH_PACKAGES = "libglvnd fontconfig dbus libxkbcommon-x11 xcb-util-cursor xcb-util-keysyms xcb-util-wm"


def install(with_tests: bool) -> None:
    """Make the environment, unless it was made from this pyproject.toml in this folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("installed-with-tests" if with_tests else "installed")
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This happens once, and takes a minute or two.", flush=True)
    if not shutil.which("pip", path=SCRIPTS) and subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make .venv. On Debian and Ubuntu, first run: sudo apt-get install python3-venv")
    target = ".[test]" if with_tests else "."
    if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target], cwd=ROOT):
        sys.exit("pip could not install Gridwright; its words are above.")
    print("Compiling the solvers for this computer.", flush=True)
    subprocess.call([PYTHON, "-P", "-c", "from gridwright.engine.warm_up import first_answers; first_answers()"])
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def missing_libraries(platform_plugin: str) -> list[str]:
    qt = next(VENV.glob("lib/python*/site-packages/PySide6/Qt"))
    users = [qt / "lib/libQt6Widgets.so.6", qt / f"plugins/platforms/libq{platform_plugin}.so"]
    if not shutil.which("ldd"):
        return []
    listing = subprocess.run(["ldd", *users], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"}).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return DEBIAN_NAMES.get(library, f"{name}-{version}" if name[-1].isdigit() else name + version)


def install_commands(libraries: list[str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        return [["apt-get", "update"], ["apt-get", "install", "-y", *sorted(set(map(debian_package, libraries)))]]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries)]]
    return [["pacman", "-S", "--needed", "--noconfirm", *ARCH_PACKAGES.split()]] if shutil.which("pacman") else []


def provide_libraries(platform_plugin: str) -> None:
    """Install the system libraries that Qt lacks: as root at once, else after asking, else print the command."""
    if sys.platform != "linux" or not (libraries := missing_libraries(platform_plugin)):
        return
    print("Qt needs these system libraries:", ", ".join(libraries), flush=True)
    is_root = os.geteuid() == 0
    commands = [command if is_root else ["sudo", *command] for command in install_commands(libraries)]
    if not commands:
        sys.exit("Install them with your system's package manager, then run this again.")
    spelled = " && ".join(map(shlex.join, commands))
    can_ask = sys.stdin.isatty() and shutil.which("sudo")
    if is_root or (can_ask and input(f"Run `{spelled}` now? [y/N] ").strip().lower() in ("y", "yes")):
        for command in commands:
            subprocess.call(command)
    if missing_libraries(platform_plugin):
        sys.exit(f"Install them with this command, then run this again:\n\n    {spelled}")


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may start this file)
        sys.exit("Gridwright needs Python 3.11 or newer.")
    tasks = {
        "test": [["-m", "pytest", *(arguments[1:] or ["-n", "auto", "--maxprocesses", "4"])]],
        "lint": [
            ["-m", "ruff", "check", "."],
            ["-m", "ruff", "format", "--check", "."],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint()", "--no-cache"],
            ["-m", "pyright"],
        ],
        "benchmark": [["tests/benchmarks/run.py", *arguments[1:]]],
        "translate": [["tests/support/catalogue.py"]],
    }
    if arguments and arguments[0] in tasks:
        install(with_tests=True)
        provide_libraries("offscreen")
        return max(abs(subprocess.call([PYTHON, *step], cwd=ROOT)) for step in tasks[arguments[0]])
    install(with_tests=False)
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        provide_libraries("xcb")
    return subprocess.call([PYTHON, "-P", "-m", "gridwright.gui", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
