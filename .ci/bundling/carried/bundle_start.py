"""What a bundle's launchers run first."""

import ctypes
import os
import pkgutil
import sys
from pathlib import Path

_SPARE_LIBRARIES = Path(sys.prefix, "lib/spare")
# The spare libraries would look for these where they were built.
_SYSTEM_DATA = {
    "XKB_CONFIG_ROOT": "/usr/share/X11/xkb",
    "XLOCALEDIR": "/usr/share/X11/locale",
    "XCURSOR_PATH": "~/.local/share/icons:~/.icons:/usr/share/icons:/usr/share/pixmaps",
}


def run(entry_point: str) -> None:
    # This process ignores another Python's packages and another Qt's plugins, and so must its children.
    for name in ("PYTHONHOME", "PYTHONPATH", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"):
        os.environ.pop(name, None)
    os.environ["PYTHONNOUSERSITE"] = "1"
    if entry_point.startswith("gridwright.gui"):
        _load_spare_libraries()
    sys.exit(pkgutil.resolve_name(entry_point)())


def _load_spare_libraries() -> None:
    """Load our copy of each library that the system lacks. LD_LIBRARY_PATH would also reach the user's programs."""
    # In this order libxkbcommon-x11 comes before libxkbcommon, and brings its own: the two must be of one version.
    for library in sorted(_SPARE_LIBRARIES.glob("*")):
        try:
            ctypes.CDLL(library.name)
        except OSError:
            ctypes.CDLL(str(library))
            os.environ.update(_SYSTEM_DATA | dict(os.environ))
