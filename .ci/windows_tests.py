"""Run the tests under Wine, on the Python and the trimmed Qt of the Windows bundle. Arguments go to pytest."""

import hashlib
import os
import shutil
import sys
from pathlib import Path

from bundling import windows
from bundling.files import remove
from bundling.project import CACHE, PROJECT, ROOT, SOURCES
from wine import prefix

_LINTERS = ("import-linter", "pyright", "ruff")


def python_for_tests() -> Path:
    """The bundle's Python with the test tools, linked to this checkout. It is rebuilt when its recipe changes."""
    recipe = [ROOT / "pyproject.toml", *sorted(Path(__file__).parent.glob("bundling/*.py"))]
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()
    home = CACHE / f"测试 {hashlib.sha256(bytes(ROOT)).hexdigest()[:8]}"
    packages, stamp = home / "Lib/site-packages", home / "complete"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing Python for Windows.", flush=True)
        shutil.rmtree(home, ignore_errors=True)
        tools = [tool for tool in PROJECT["optional-dependencies"]["test"] if not tool.startswith(_LINTERS)]
        windows.assemble_python(home, [*SOURCES, ROOT / "tests"], tools)
        for installed in list((packages / "gridwright").iterdir()):
            remove(installed.parent, installed.name)
            installed.symlink_to(ROOT / installed.name)
        stamp.write_text(wanted)
    prefix.adapt(home)
    shutil.copy(Path(__file__).parent / "wine/gaps.py", packages / "wine_gaps.py")
    return home / "python.exe"


if __name__ == "__main__":
    prefix.provide_wine()
    python = python_for_tests()  # before the variables below, which are not for the Python of Linux
    os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"  # selenium brings one that needs ssl, which the bundle's Python lacks
    # Bytecode records its source's path, so Linux's must not be shared.
    os.environ["PYTHONPYCACHEPREFIX"] = prefix.windows_path(CACHE / "bytecode")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the many short processes would compile its imports
    options = ["-m", "pytest", "-p", "wine_gaps", "-p", "no:cacheprovider"]
    # A native dialog would wait for ever.
    options += ["-o", "faulthandler_timeout=600", "-o", "faulthandler_exit_on_timeout=true"]
    sys.exit(prefix.run(python, *options, *sys.argv[1:], cwd=ROOT))
