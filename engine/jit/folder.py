"""Where compiled kernels are kept."""

import atexit
import functools
import os
import shutil
import tempfile
from pathlib import Path

import platformdirs

CACHE_VARIABLE = "GRIDWRIGHT_CACHE"


@functools.cache
def cache_folder() -> Path:
    """The user's cache folder, or one for this run alone where that cannot be written."""
    folder = Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("gridwright", appauthor=False))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="gridwright-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
