"""The decorators for kernels. Kernels live in folders named ``kernels`` and call only their own folder and this one."""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
from numba.core import event

from ..core.budget import work_clock
from .cache import attach_cache

_njit: Any = numba.njit
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """An entry point that Python calls: cached on disk, and run without the GIL."""
    dispatcher = _njit(nogil=True, error_model="numpy")(function)
    attach_cache(dispatcher)
    return dispatcher


def helper(function: Function) -> Function:
    """A function that only kernels call. It is cached as part of them."""
    return _njit(error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True)(function)


def inline(function: Function) -> Function:
    """A small helper for hot loops. Inlining spares its array arguments their reference counting."""
    return _njit(inline="always", error_model="numpy")(function)


class _PauseWorkClock(event.Listener):
    def on_start(self, event: event.Event) -> None:
        work_clock.pause()

    def on_end(self, event: event.Event) -> None:
        work_clock.resume()


event.register("numba:compiler_lock", _PauseWorkClock())
