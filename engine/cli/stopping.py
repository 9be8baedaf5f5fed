"""Ctrl+C, for commands that run programs."""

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
