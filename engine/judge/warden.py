"""A small process that runs programs within limits, and ends whatever they leave behind.

It reads a `Request` a line and answers each with a `Result`. Meanwhile it writes empty lines, so that it notices
at once when Gridwright stops listening or dies. Being a process of its own lets it adopt orphans, and keeps
Gridwright's memory out of a program's peak. It runs as a script, so it imports nothing from the package.
"""

import contextlib
import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

STREAMS = ("stdin", "stdout", "stderr")  # files in the working folder: unlike pipes, they never block
_LOOK_INTERVAL = 0.025
_WINDOWS_TICK = 1 / 64  # a shorter run would seem to take no time
_MOST_STDERR = 64 << 20
_MOST_FILE = 256 << 20  # for a program that floods a file of its own, as after freopen
_STACK = 512 << 20  # judges let the stack take all of the memory limit

Exceeded = Literal["time", "memory", "output"] | None


class Request(NamedTuple):
    argv: list[str]
    cwd: str
    seconds: float
    memory: int
    output: int
    environment: dict[str, str]  # beyond the warden's own


class Result(NamedTuple):
    exit_code: int = 0
    seconds: float = 0.0
    memory: int = 0  # at most
    exceeded: Exceeded = None
    start_error: str | None = None


class _Family:
    """One program and all its descendants."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._family: set[psutil.Process] = set()
        self._cpu = 0.0
        self._memory = self._unseen_memory = 0
        stdin, stdout, stderr = map(Path, STREAMS)
        with stdin.open("rb") as source, stdout.open("wb") as output, stderr.open("wb") as errors:
            self._process = subprocess.Popen(
                request.argv,
                stdin=source,
                stdout=output,
                stderr=errors,
                cwd=request.cwd,
                env=os.environ | request.environment,
                start_new_session=True,
            )
        self._started = time.perf_counter()

    def watch(self) -> Result:
        looked = 0.0
        while not self._has_ended():
            if self._wall() - looked >= _LOOK_INTERVAL:
                looked = self._wall()
                self._measure()
                if self._exceeded():
                    break
                _send("")
            time.sleep(min(0.0002 + self._wall() / 10, 0.005))
        memory = max(self._memory, self._unseen_memory)
        return Result(self._process.returncode or 0, self._seconds(), memory, self._exceeded())

    def _wall(self) -> float:
        return time.perf_counter() - self._started

    def _seconds(self) -> float:
        """Processor time, so that a busy machine fails nobody. Long waits count in part, and threads count once."""
        wall = self._wall()
        return max(min(self._cpu, wall), (wall - 0.5) / 3)

    def _has_ended(self) -> bool:
        if sys.platform == "win32":
            if ended := self._process.poll() is not None:
                cpu, peak = _windows_usage(self._process)
                self._cpu, self._memory = max(self._cpu, cpu), max(self._memory, peak)
            return ended
        pid, status, usage = os.wait4(self._process.pid, os.WNOHANG)
        if pid:
            self._process.returncode = os.waitstatus_to_exitcode(status)
            self._cpu = max(self._cpu, usage.ru_utime + usage.ru_stime)
            self._unseen_memory = peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            if peak > psutil.Process().memory_info().rss + (2 << 20):  # a child's peak starts from its parent's size
                self._memory = max(self._memory, peak)
        return bool(pid)

    def _measure(self) -> None:
        cpu, memory = 0.0, 0
        for member in self._members():
            with contextlib.suppress(psutil.Error):
                cpu += sum(member.cpu_times()[:4])
                memory += member.memory_info().rss
        self._cpu, self._memory = max(self._cpu, cpu), max(self._memory, memory)

    def _members(self) -> set[psutil.Process]:
        """A descendant is remembered once seen, since only Linux hands orphans back."""
        if sys.platform == "win32":
            return _job_members()
        self._family = {member for member in self._family if member.is_running()}
        self._family.update(psutil.Process().children(recursive=True))
        return self._family

    def _exceeded(self) -> Exceeded:
        _, output, errors = (Path(name).stat().st_size for name in STREAMS)
        filled_a_file = self._floods() if sys.platform == "win32" else self._process.returncode == -signal.SIGXFSZ
        if output > self._request.output or errors > _MOST_STDERR or filled_a_file:
            return "output"
        if self._memory > self._request.memory:
            return "memory"
        return "time" if self._seconds() > self._request.seconds else None

    def _floods(self) -> list[Path]:
        """Windows cannot limit the size of files, so those of a scratch folder are watched. A user's folder is not."""
        folder = Path(self._request.cwd)
        with contextlib.suppress(OSError):
            if folder.parent.samefile("."):
                return [path for path in folder.iterdir() if path.stat().st_size > _MOST_FILE]
        return []

    def end(self) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        deadline = time.perf_counter() + 5
        while (_has_children() or self._family) and (members := self._members()) and time.perf_counter() < deadline:
            for member in members:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            time.sleep(0.001)
        if sys.platform == "win32":
            with contextlib.suppress(OSError):
                for flood in self._floods():  # or the next run would be blamed for it
                    flood.unlink()


if sys.platform == "win32":
    _KERNEL = ctypes.windll.kernel32
    _KERNEL.CreateJobObjectW.restype = ctypes.c_void_p
    _JOB = ctypes.c_void_p(_KERNEL.CreateJobObjectW(None, None))  # this process and all its descendants

    def _job_members() -> set[psutil.Process]:
        listing = (ctypes.c_size_t * 4096)()  # JOBOBJECT_BASIC_PROCESS_ID_LIST: two counts, and then the ids
        _KERNEL.QueryInformationJobObject(_JOB, 3, listing, ctypes.sizeof(listing), None)
        members = set()
        for pid in {*listing[1 : 1 + (listing[0] >> 32)]} - {os.getpid()}:
            with contextlib.suppress(psutil.Error):
                members.add(psutil.Process(pid))
        return members

    def _windows_usage(process: subprocess.Popen[bytes]) -> tuple[float, int]:
        """Processor time and peak memory. psutil refuses a process that has ended, but its handle still answers."""
        handle = ctypes.c_void_p(int(vars(process)["_handle"]))
        created, exited, kernel, user = (ctypes.c_uint64() for _ in range(4))
        _KERNEL.GetProcessTimes(handle, *map(ctypes.byref, (created, exited, kernel, user)))
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS
        _KERNEL.K32GetProcessMemoryInfo(handle, counters, ctypes.sizeof(counters))
        return max((kernel.value + user.value) / 1e7, _WINDOWS_TICK), counters[1]


def _has_children() -> bool:
    """Bury the dead children, and say whether any may be left."""
    if sys.platform != "win32":
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            return False
    return True


def _take_charge() -> None:
    """Keep hold of every descendant, and let crashes pass without a core file or a dialog."""
    if sys.platform == "win32":
        _KERNEL.SetErrorMode(0x8003)
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        _KERNEL.SetInformationJobObject(_JOB, 9, limits, ctypes.sizeof(limits))
        _KERNEL.AssignProcessToJobObject(_JOB, ctypes.c_void_p(-1))  # this process
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_FSIZE, (_MOST_FILE, _MOST_FILE))
        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        with contextlib.suppress(ValueError):  # macOS may refuse even its own ceiling
            resource.setrlimit(resource.RLIMIT_STACK, (most if 0 <= most < _STACK else _STACK, most))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER


def _send(line: str) -> None:
    os.write(sys.stdout.fileno(), line.encode() + b"\n")


def _carry_out(request: Request) -> Result:
    try:
        run = _Family(request)
    except (OSError, ValueError) as error:
        return Result(start_error=getattr(error, "strerror", None) or str(error))
    try:
        return run.watch()
    finally:
        run.end()


if __name__ == "__main__":
    _take_charge()
    for request in sys.stdin:
        _send(json.dumps(_carry_out(Request(*json.loads(request)))))
