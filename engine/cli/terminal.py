"""The terminal: input and output, exit statuses, Ctrl+C and the progress bar.

Results go to standard output as exact bytes. All else goes to standard error.
"""

import contextlib
import errno
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from ..core.budget import Budget, Progress
from ..core.messages import GridwrightError, tr
from ..text.files import is_same_file, read_file, read_stream, write_atomically

FAILURE_FOUND = 1
BAD_INPUT = 2
SOME_UNDECIDED = 3
INTERRUPTED = 130  # as a shell reports SIGINT
CLOSED_PIPE = 141  # and SIGPIPE
STANDARD = Path("-")


def say(text: str) -> None:
    """Print a line to standard error."""
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(text, file=sys.stderr, flush=True)


def say_note(note: str) -> None:
    say(tr("Note: {note}", note=note))


def emit(data: str | bytes, path: Path | None = None) -> None:
    """Write UTF-8 with LF line ends to the file, atomically, or else to standard output."""
    data = data.encode(errors="replace") if isinstance(data, str) else data
    if path and path != STANDARD:
        write_atomically(path, data)
        return
    try:
        if not sys.stdout:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the second
            raise BrokenPipeError from None
        raise GridwrightError(tr("Cannot write the output: {cause}.", cause=error.strerror)) from None


def read_input(path: Path) -> bytes:
    if path != STANDARD:
        return read_file(path)
    try:
        if not sys.stdin:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        return read_stream(sys.stdin.buffer)
    except OSError as error:
        raise GridwrightError(tr("Cannot read the input: {cause}.", cause=error.strerror)) from None


def refuse_overwriting_input(output: Path | None, *inputs: Path | None) -> None:
    """Refuse an output that would replace one of the inputs."""
    if output is None or output == STANDARD:
        return
    if any(is_same_file(output, 0 if path == STANDARD else path) for path in inputs if path):
        raise GridwrightError(tr("{path} is also the input, and would be lost. Name another file.", path=output))


@contextlib.contextmanager
def cancel_on_interrupt(budget: Budget) -> Iterator[Budget]:
    """Make Ctrl+C cancel the budget, which keeps a failure that is found already. A second one quits at once."""
    before = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED) if budget.cancelled else budget.cancel())
    try:
        yield budget
    finally:
        signal.signal(signal.SIGINT, before)


@contextlib.contextmanager
def exit_on_interrupt() -> Iterator[None]:
    """Make Ctrl+C quit at once, for work with nothing to clean up. Inside numba's compiler it could be lost."""
    if (before := signal.getsignal(signal.SIGINT)) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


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
