"""What commands read and print. Results go to standard output as exact bytes; all else goes to standard error."""

import contextlib
import errno
import os
import sys
from pathlib import Path

from ..core.messages import GridwrightError, tr
from ..text.files import is_same_file, read_file, read_stream, write_atomically

STANDARD = Path("-")


def say(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(text, file=sys.stderr, flush=True)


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


def protect(output: Path | None, *inputs: Path | None) -> None:
    """Refuse an output that would replace one of the inputs."""
    for path in filter(None, inputs) if output and output != STANDARD else ():
        if output and is_same_file(output, 0 if path == STANDARD else path):
            raise GridwrightError(tr("{path} is also the input, and would be lost. Name another file.", path=output))
