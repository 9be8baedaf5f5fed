"""A progress bar on the terminal."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator

from ..core.budget import Progress


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Callable[[Progress], None] | None]:
    """A budget's `on_progress`, which draws on standard error if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from tqdm import tqdm

    latest, finished = Progress(), threading.Event()

    def remember(progress: Progress) -> None:
        nonlocal latest
        latest = progress

    def draw() -> None:
        """On a thread of its own, so that the clock also runs while kernels compile."""
        layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
        with tqdm(desc=title, total=1.0, bar_format=layout, leave=False, delay=0.5, miniters=0) as bar:
            while not finished.wait(0.2):
                bar.update(0 if latest.fraction is None else min(latest.fraction, 1.0) - bar.n)

    drawing = threading.Thread(target=draw, daemon=True)
    drawing.start()
    try:
        yield remember
    finally:
        finished.set()
        drawing.join()
