"""Run commands through the warden, in a scratch folder that lasts as long as the check."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from . import warden

MEGABYTE = 1 << 20
_SHOWN_BYTES = 8000


class Stopped(Exception):
    """The user stopped the check."""


@dataclass(frozen=True)
class Run:
    exit_code: int
    seconds: float
    exceeded: warden.Exceeded
    stdout: str
    stderr: str


def console_python() -> str:
    """This interpreter, or its twin with standard streams when the window runs under pythonw."""
    python = Path(sys.executable)
    twin = python.with_name(python.name.lower().replace("pythonw", "python"))
    return str(twin if python.name.lower().startswith("pythonw") and twin.exists() else python)


class Runner:
    def __init__(self, folder: Path, process: subprocess.Popen[bytes], budget: Budget) -> None:
        self.folder = folder
        self._warden = process
        self._budget = budget

    def run(self, argv: Sequence[str], stdin: str, cwd: Path, seconds: float, memory: int, output: int) -> Run:
        """Memory and output are in bytes. Bytes that are not UTF-8 come back as U+FFFD."""
        source, stdout, stderr = (self.folder / name for name in warden.STREAMS)
        source.write_bytes(stdin.encode())
        result = self._ask(warden.Request(list(argv), str(cwd), seconds, memory, output))
        if result.start_error:
            raise GridwrightError(tr("{program} cannot be run: {cause}", program=argv[0], cause=result.start_error))
        printed = _read(stdout, _SHOWN_BYTES if result.exceeded else output)
        return Run(result.exit_code, result.seconds, result.exceeded, printed, _read(stderr, _SHOWN_BYTES))

    def _ask(self, request: warden.Request) -> warden.Result:
        requests, replies = self._warden.stdin, self._warden.stdout
        if requests and replies:
            with contextlib.suppress(OSError):
                requests.write(json.dumps(request).encode() + b"\n")
                requests.flush()
                for line in replies:
                    if self._budget.cancelled:
                        raise Stopped
                    if line.strip():
                        return warden.Result(*json.loads(line))
        raise GridwrightError(tr("The process that watches your program ended unexpectedly."))


@contextlib.contextmanager
def open_runner(budget: Budget) -> Iterator[Runner]:
    """Leaving the block closes the warden's pipes, and waits while it ends all that still runs."""
    with (
        tempfile.TemporaryDirectory(prefix="gridwright-check-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            [console_python(), "-P", warden.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env={**os.environ, "ONLINE_JUDGE": "1", "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # programs inherit its hidden console
        ) as process,
    ):
        try:
            yield Runner(Path(folder), process, budget)
        finally:
            for pipe in filter(None, (process.stdout, process.stdin)):
                with contextlib.suppress(OSError):
                    pipe.close()
            process.wait()


def _read(path: Path, most: int) -> str:
    """The text of a file, or its two ends if it is longer than `most` bytes."""
    with path.open("rb") as file:
        if path.stat().st_size <= most:
            data = file.read()
        else:
            data = file.read(most // 2) + "\n…\n".encode()
            file.seek(-most // 2, os.SEEK_END)
            data += file.read()
    return data.decode(errors="replace")
