"""How much a search may spend, how it is told to stop, and how it shares the cores.

Kernels run in chunks of a few milliseconds, and their Python driver asks the budget between chunks.
"""

import math
import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from .messages import GridwrightError, tr

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY = 2 << 30
_REPORT_INTERVAL = 0.1
_MOST_THREADS = 4


class Limit(StrEnum):
    TIME = "time"
    MEMORY = "memory"
    USER = "user"


@dataclass(frozen=True)
class Progress:
    """How far a piece of work has come. Each field is None where the work cannot tell."""

    fraction: float | None = None
    lower_bound: int | None = None
    best: int | None = None
    states: int | None = None


class _WorkClock(threading.local):
    """A clock that stands still while this thread compiles or loads kernels."""

    def __init__(self) -> None:
        self._paused_for = 0.0
        self._depth = 0

    def now(self) -> float:
        return time.perf_counter() - self._paused_for

    def pause(self) -> None:
        self._depth += 1
        if self._depth == 1:
            self._paused_for -= time.perf_counter()

    def resume(self) -> None:
        self._depth -= 1
        if self._depth == 0:
            self._paused_for += time.perf_counter()


work_clock = _WorkClock()


class Budget:
    """Seconds and bytes for one piece of work. Any thread may call `cancel`.

    The time runs from the first `start` or `spent` and leaves out compilation, so one thread
    makes those calls. A second worker takes a `share` of its own.

    `effort` limits a search by its own estimate of the nanoseconds that it has worked. It stops as if time had run
    out, but at the same point on every machine.
    """

    def __init__(
        self,
        seconds: float = DEFAULT_SECONDS,
        memory: int = DEFAULT_MEMORY,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> None:
        self.seconds = seconds
        self.memory = memory
        self.effort = math.inf
        self.on_progress = on_progress
        self._cancelled = threading.Event()
        self._started: float | None = None
        self._reported = time.perf_counter()

    def share(self, seconds: float | None = None, memory: int | None = None, effort: float | None = None) -> "Budget":
        """A budget for one part of the work, with a fresh clock and no progress. Cancelling either cancels both."""
        part = Budget(self.seconds if seconds is None else seconds, self.memory if memory is None else memory)
        part.effort = self.effort if effort is None else effort
        part._cancelled = self._cancelled
        return part

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def raise_if_cancelled(self) -> None:
        if self.cancelled:
            raise Cancelled

    def start(self) -> None:
        self.elapsed()

    def elapsed(self) -> float:
        if self._started is None:
            self._started = work_clock.now()
        return work_clock.now() - self._started

    def spent(self) -> Limit | None:
        """Why the work must stop now, or None if it may go on. A search counts its own memory."""
        if self.cancelled:
            return Limit.USER
        return Limit.TIME if self.elapsed() >= self.seconds else None

    def report(self, progress: Progress) -> None:
        """Pass progress on, ten times a second at most."""
        if self.on_progress and time.perf_counter() - self._reported >= _REPORT_INTERVAL:
            self._reported = time.perf_counter()
            self.on_progress(progress)


def range_with_progress(count: int, budget: Budget) -> Iterator[int]:
    """Like `range(count)`, but it reports progress, and ends early if the budget is cancelled."""
    for index in range(count):
        if budget.cancelled:
            return
        if index < 1000 or index % 64 == 0:
            budget.report(Progress(index / count))
        yield index


def share_of(budget: Budget, done: int, size: int, total: int) -> Budget:
    """A budget for the next `size` of `total` cases, whose progress counts toward the whole."""
    share = budget.share()
    if budget.on_progress:
        share.on_progress = lambda part: budget.report(
            replace(part, fraction=min(1.0, (done + size * (part.fraction or 0)) / total))
        )
    return share


class Cancelled(GridwrightError):
    """The user stopped work that has no partial result."""

    def __init__(self) -> None:
        super().__init__(tr("Stopped before the end, so nothing was written."))


def threads_for(count: int, least: int) -> int:
    """How many threads to give `count` items, so that each has at least `least`."""
    return max(1, min(os.cpu_count() or 1, _MOST_THREADS, count // least))


def on_all_cores(work: Callable[[int, int], None], count: int, least: int) -> None:
    """Cut `range(count)` into a part for each thread, and call `work(start, stop)` on each. Kernels hold no GIL."""
    shares = threads_for(count, least)
    first, *others = pairwise(count * share // shares for share in range(shares + 1))
    with ThreadPoolExecutor(shares) as pool:
        running = [pool.submit(work, *span) for span in others]
        work(*first)
        for share in running:
            share.result()
