"""Where `gridwright` and `gridwright-cli` are, in a bundle or a Python environment."""

import sys
import sysconfig
from pathlib import Path


def find_command(name: str) -> Path | None:
    """Beside the one that was started, or else among this Python's scripts."""
    file = f"{name}.exe" if sys.platform == "win32" else name
    places = (Path(sys.argv[0]).absolute().with_name(file), Path(sysconfig.get_path("scripts"), file))
    return next(filter(Path.is_file, places), None)
