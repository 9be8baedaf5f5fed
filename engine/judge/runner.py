"""Run commands through the warden, in a scratch folder that lasts as long as the check."""

import contextlib
import functools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from ..text.encoding import decode
from .warden.protocol import FREE_WAIT, STREAMS, WAIT_FACTOR, Exceeded, Request, Result

MEGABYTE = 1 << 20
_SHOWN_BYTES = 8000
_COMPILE_SECONDS = 60
# As a package of its own, since importing it by its full name would load numpy.
_START_WARDEN = """\
import sys
sys.path.insert(0, sys.argv[1])
import warden
del sys.path[0]
from warden.serve import serve
serve()
"""


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    cwd: Path
    environment: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Run:
    exit_code: int
    seconds: float
    memory: int  # bytes, at most
    exceeded: Exceeded
    stdout: str
    stderr: str


def allowance_within(seconds: float) -> float:
    """The time limit under which a run is over in so many seconds, even if it only waits."""
    return (seconds - FREE_WAIT) / WAIT_FACTOR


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

    def new_folder(self) -> Path:
        """A fresh folder for one build, so that programs never see each other's files."""
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run(self, command: Command, stdin: str, seconds: float, memory: int, output: int) -> Run:
        """Run a command within limits.

        Memory and output are in bytes; output that is not UTF-8 comes back as U+FFFD.
        """
        source, stdout, stderr = (self.folder / name for name in STREAMS)
        source.write_bytes(stdin.encode())
        argv = list(command.argv)
        result = self._ask(Request(argv, str(command.cwd), seconds, memory, output, command.environment))
        if result.start_error:
            raise GridwrightError(tr("{program} cannot be run: {cause}", program=argv[0], cause=result.start_error))
        printed = _read(stdout, _SHOWN_BYTES if result.exceeded else output)
        messages = _read(stderr, _SHOWN_BYTES)
        return Run(result.exit_code, result.seconds, result.memory, result.exceeded, printed, messages)

    def run_compiler(self, command: Command) -> tuple[bool, str]:
        """Run a compiler, and return whether it failed and all that it printed, in whatever encoding."""
        run = self.run(command, "", _COMPILE_SECONDS, 4096 * MEGABYTE, MEGABYTE)
        said = b"".join((self.folder / name).read_bytes()[:MEGABYTE] for name in STREAMS[1:])
        words = decode(said)
        if run.exceeded:
            words = tr("The compiler ran out of time or memory.") + "\n" + words
        return bool(run.exit_code or run.exceeded), words.replace("\r\n", "\n")

    def _ask(self, request: Request) -> Result:
        requests, replies = self._warden.stdin, self._warden.stdout
        if requests and replies:
            with contextlib.suppress(OSError):
                requests.write(json.dumps(request).encode() + b"\n")
                requests.flush()
                for line in replies:
                    self._budget.raise_if_cancelled()
                    if line.strip():
                        return Result(*json.loads(line))
        raise GridwrightError(tr("The process that watches your program ended unexpectedly."))


def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """A temporary folder with an ASCII path. Many MinGW tools cannot open that of a Chinese user name."""
    make = functools.partial(tempfile.TemporaryDirectory, prefix="gridwright-check-", ignore_cleanup_errors=True)
    if sys.platform == "win32" and not tempfile.gettempdir().isascii():
        with contextlib.suppress(OSError):
            return make(dir=os.environ.get("PROGRAMDATA"))
    return make()


@contextlib.contextmanager
def open_runner(budget: Budget) -> Iterator[Runner]:
    """Start a warden and give its runner. Leaving the block waits until all that it started has ended."""
    with (
        _scratch_folder() as folder,
        subprocess.Popen(
            [console_python(), "-P", "-c", _START_WARDEN, str(Path(__file__).parent)],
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
