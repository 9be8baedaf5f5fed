"""Where compiled kernels are kept."""

import atexit
import functools
import hashlib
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


@functools.cache
def folder_for(kernels: Path) -> Path:
    """The cache of one folder of kernels, named after all the sources that they may call."""
    shared = (Path(__file__).with_name(name) for name in ("bits.py", "digits.py", "kernel.py", "cache.py"))
    sources = b"".join(source.read_bytes() for source in (*sorted(kernels.glob("*.py")), *shared))
    return cache_folder() / hashlib.sha256(sources).hexdigest()[:16]
