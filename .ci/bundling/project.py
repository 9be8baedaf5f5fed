"""What the build knows of the project, and where it works."""

import tomllib
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]
CARRIED = Path(__file__).with_name("carried")
CACHE = platformdirs.user_cache_path("gridwright-build")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SOURCES = [ROOT / "engine", ROOT / "gui"]

# The newest that run under Wine 8, so that what is shipped is what was tested.
PYTHON_VERSION = "3.11"
QT_VERSION = "6.8.3"
