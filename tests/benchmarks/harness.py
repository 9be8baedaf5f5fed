"""What the benchmark sections share: inputs, C++ baselines, timing and the table's rows."""

import math
import subprocess
import sys
import tempfile
import threading
import time
import tracemalloc
from dataclasses import dataclass
from pathlib import Path

from gridwright.engine.core.budget import Budget
from gridwright.engine.reading import read

HERE = Path(__file__).resolve().parent
SHARED = HERE.parents[2] / "shared"
SCRATCH = Path(tempfile.gettempdir()) / "gridwright-benchmark"


@dataclass
class Row:
    work: str
    measured: str
    target: str = ""
    met: bool | None = None  # None where the row only reports


def _scratch(name):
    SCRATCH.mkdir(exist_ok=True)
    return SCRATCH / name


def cases(kind, count, seed=1):
    """The path of a seeded input file, made once."""
    path = _scratch(f"{kind}-{count}-{seed}.in")
    if not path.exists():
        command = [sys.executable, HERE / "make_cases.py", kind, str(count), str(seed)]
        path.write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
    return path


def build(source, flags=("-O2", "-march=native", "-std=c++17")):
    program = _scratch(Path(source).stem)
    subprocess.run(["g++", *flags, "-w", "-o", program, source], check=True)
    return program


def run_program(program, input_path):
    with input_path.open("rb") as stdin:
        return subprocess.run([program], stdin=stdin, check=True, capture_output=True).stdout


def timed(work):
    """(seconds, result)"""
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def timed_solve(puzzle, seconds):
    """(seconds, outcome). A solution must replay."""
    took, outcome = timed(lambda: puzzle.solve(Budget(seconds)))
    assert outcome.solution is None or puzzle.after(outcome.solution).is_solved()
    return took, outcome


def cancel_latency(puzzle, delay):
    """Seconds from a cancel after this delay to the answer; 0 if the answer comes first."""
    budget, cancelled = Budget(math.inf), []
    timer = threading.Timer(delay, lambda: (cancelled.append(time.perf_counter()), budget.cancel()))
    timer.start()
    puzzle.solve(budget)
    ended = time.perf_counter()
    timer.cancel()
    return max(0, ended - cancelled[0]) if cancelled else 0


def cancelling(work, latencies):
    worst = max(latencies)
    return Row(work, f"worst {worst * 1000:.0f} ms", "100 ms", worst <= 0.1)


def answered(path):
    """The judge's answers for an input file."""
    file = read(path.read_bytes())
    return file.format.answer(file).text.encode()


def race(*works, rounds=7):
    """(best seconds, result) of each. They take turns, so that noise falls on all alike."""
    runs = [[timed(work) for work in works] for _ in range(rounds)]
    return [min(column, key=lambda run: run[0]) for column in zip(*runs, strict=True)]


def peak_megabytes(work):
    """What the work allocates at most, pages that it never touches included."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20
