"""Trims PySide6 to the modules that the sources import, and what those load."""

import re
from collections.abc import Iterable
from pathlib import Path

from .binaries import binaries_in, needed
from .project import ROOT

_PLUGINS = re.compile(
    r"""platforms/(lib)?q(windows|xcb|wayland-generic|offscreen)\.
    | platformthemes/libqxdgdesktopportal | platforminputcontexts/lib(compose|ibus)
    | wayland-shell-integration/libxdg | wayland-decoration-client/
    | imageformats/(lib)?q(svg|gif|jpeg|tiff|webp)\. | iconengines/ | printsupport/""",
    re.VERBOSE,
)


def trim(pyside: Path, sources: Iterable[Path]) -> None:
    code = "".join(path.read_text("utf-8") for folder in sources for path in folder.rglob("*.py"))
    modules = set(re.findall(r"PySide6(?:\.| import )(Qt\w+)", code))
    binaries = binaries_in(pyside)
    users = [path for path in binaries if path.name.split(".")[0] in modules or _PLUGINS.search(path.as_posix())]
    languages = [path.stem.removeprefix("gridwright_") for path in (ROOT / "assets/translations").glob("*.qm")]
    translations = [path for language in languages for path in pyside.rglob(f"qtbase_{language}.qm")]
    kept = {*users, *needed(users, binaries), *translations, *pyside.glob("*.py"), *pyside.glob("support/*.py")}
    for path in sorted(pyside.rglob("*"), reverse=True):
        if path.is_file() and path not in kept:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
