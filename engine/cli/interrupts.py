"""What Ctrl+C does during long work."""

import contextlib
import os
import signal
from collections.abc import Iterator

from ..core.budget import Budget
from .status import INTERRUPTED


@contextlib.contextmanager
def stopping(budget: Budget) -> Iterator[Budget]:
    """Ctrl+C is Stop, which keeps a failure that is found already. A second one quits at once."""
    before = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED) if budget.cancelled else budget.cancel())
    try:
        yield budget
    finally:
        signal.signal(signal.SIGINT, before)


@contextlib.contextmanager
def quitting_at_once() -> Iterator[None]:
    """For work that leaves nothing to clean up. A KeyboardInterrupt inside numba's compiler can be lost, noisily."""
    if (before := signal.getsignal(signal.SIGINT)) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
