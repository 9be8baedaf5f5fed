"""What is installed: our commands, the packages' versions, and what Qt needs from a Linux system.

run.py imports this before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations

import ctypes
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

# Debian names a library's package after its file, but for these.
_DEBIAN_NAMES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0", "libz.so.1": "zlib1g"}
_ARCH_PACKAGES = "libglvnd fontconfig dbus libxkbcommon-x11 xcb-util-cursor xcb-util-keysyms xcb-util-wm"


def find_command(name: str) -> Path | None:
    """The path of one of our commands: beside the one that was started, or else among this Python's scripts."""
    file = f"{name}.exe" if sys.platform == "win32" else name
    places = (Path(sys.argv[0]).absolute().with_name(file), Path(sysconfig.get_path("scripts"), file))
    return next(filter(Path.is_file, places), None)


def version(package: str) -> str:
    from importlib import metadata  # too slow to import for start-up

    return metadata.version(package)


def platforms() -> list[str]:
    """Those of Qt's platforms that could show a window here."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [choice.partition(":")[0] for choice in chosen.split(";")]
    return [name for name, display in (("xcb", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY")) if os.environ.get(display)]


def input_method_variables(pyside: Path) -> dict[str, str]:
    """The environment that lets Qt reach Fcitx. PySide6 has no plugin for it, but Fcitx 5 also serves IBus's."""
    plugins = " ".join(path.name for path in pyside.glob("Qt/plugins/platforminputcontexts/*"))
    wanted = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE", "")
    if not wanted and platforms() == ["xcb"]:  # on Wayland, Qt would ask the compositor
        wanted = os.environ.get("XMODIFIERS", "").removeprefix("@im=")
    if "fcitx" not in wanted or "fcitx" in plugins or "ibus" not in plugins:
        return {}
    # Without the portal, the plugin gives up unless IBus itself is installed.
    return {"QT_IM_MODULES": re.sub(r"fcitx5?", "ibus", wanted), "IBUS_USE_PORTAL": "1"}


def _plugins(pyside: Path, platform: str) -> list[Path]:
    return sorted(pyside.glob(f"Qt/plugins/platforms/libq{platform}*.so"))


def _loads(library: Path) -> bool:
    try:
        return bool(ctypes.CDLL(str(library)))
    except OSError:
        return False


def lacking_for_window(pyside: Path) -> list[str]:
    """The missing libraries that keep a window from opening. Loading a plugin is the quick test, as Qt will load it."""
    if any(_loads(plugin) for platform in platforms() for plugin in _plugins(pyside, platform)):
        return []
    return missing_libraries(pyside, platforms()[0])


def missing_libraries(pyside: Path, platform: str) -> list[str]:
    """The libraries that this platform's plugin needs and ldd does not find."""
    if not (plugins := _plugins(pyside, platform)) or not shutil.which("ldd"):
        return []
    listing = subprocess.run(["ldd", *plugins], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _DEBIAN_NAMES.get(library, f"{name}-{version}" if name[-1].isdigit() else name + version)


def install_commands(libraries: list[str]) -> list[list[str]]:
    """The commands that install these libraries. There are none where the package manager is unknown."""
    sudo = ["sudo"] if os.geteuid() else []
    if shutil.which("apt-get"):
        packages = sorted(set(map(debian_package, libraries)))
        return [[*sudo, "apt-get", "update"], [*sudo, "apt-get", "install", "-y", *packages]]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[*sudo, manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries)]]
    if shutil.which("pacman"):
        return [[*sudo, "pacman", "-S", "--needed", "--noconfirm", *_ARCH_PACKAGES.split()]]
    return []


def advice(libraries: list[str]) -> str:
    """The message that names these libraries, and the command that installs them."""
    commands = " && ".join(map(shlex.join, install_commands(libraries)))
    how = f"this command:\n\n    {commands}\n" if commands else "your system's package manager."
    return f"Qt needs these system libraries: {', '.join(libraries)}\nInstall them with {how}"
