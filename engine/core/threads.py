"""Share bulk work between cores. Kernels run without the GIL, so plain threads do."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

_MOST_THREADS = 4


def threads_for(count: int, least: int) -> int:
    """How many threads to give `count` items, so that each has at least `least`."""
    return max(1, min(os.cpu_count() or 1, _MOST_THREADS, count // least))


def on_all_cores(work: Callable[[int, int], None], count: int, least: int) -> None:
    """Cut `range(count)` into a share for each thread, and work on each one's start and stop."""
    shares = threads_for(count, least)
    first, *others = pairwise(count * share // shares for share in range(shares + 1))
    with ThreadPoolExecutor(shares) as pool:
        running = [pool.submit(work, *span) for span in others]
        work(*first)
        for share in running:
            share.result()
