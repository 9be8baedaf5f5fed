"""The disk cache of compiled kernels.

numba's own does not notice edits to a callee in another file, fails at import where its folder is read-only,
and raises on a damaged file. This one is keyed by all the sources that a kernel may call, and treats trouble as a miss.
"""

import contextlib
import functools
import hashlib
from pathlib import Path
from typing import Any

from numba.core import caching, config

from .folder import cache_folder
from .remote import compiler


@functools.cache
def _folder_for(kernels: Path) -> str:
    digest = hashlib.sha256()
    for source in [
        *sorted(kernels.glob("*.py")),
        *(Path(__file__).with_name(name) for name in ("bits.py", "kernel.py")),
    ]:
        digest.update(source.read_bytes())
    return str(cache_folder() / digest.hexdigest()[:16])


class _ForgivingCache(caching.FunctionCache):
    def __init__(self, function: Any) -> None:
        self._function = function
        settings: Any = config
        theirs = settings.CACHE_DIR
        settings.CACHE_DIR = _folder_for(Path(function.__code__.co_filename).parent)
        try:
            super().__init__(function)
        finally:
            settings.CACHE_DIR = theirs

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        found = self._load_or_discard(sig, target_context)
        if found is None and compiler.compile(self._function, sig):
            found = self._load_or_discard(sig, target_context)
        return found

    def _load_or_discard(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling a damaged file can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(sig, data)


def attach_cache(dispatcher: Any) -> None:
    with contextlib.suppress(RuntimeError):  # numba found no folder to write to, so every run compiles
        dispatcher._cache = _ForgivingCache(dispatcher.py_func)
