"""What the benchmark sections share: inputs, C++ baselines, timing and the table's rows."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from dataclasses import dataclass
from pathlib import Path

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
