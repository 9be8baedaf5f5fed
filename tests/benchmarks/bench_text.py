"""Text in to text out: the lights against C++, scaling, peak memory, and the command line's start-up."""

import subprocess
import sys
import threading
import time
from functools import partial

from gridwright.engine.reading import read
from harness import HERE, SCRATCH, SHARED, Row, answered, build, cases, race, run_program

CLI = [sys.executable, "-c", "from gridwright.engine.cli import main; main()", "solve"]
ONE_KERNEL = "import numba\n\n@numba.njit(cache=True)\ndef one(x):\n    return x + 1\n\none(1)\n"
# A child's peak counts its parent's pages at the fork, so a small process starts the one that is measured.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True).stdout


def resident_megabytes(path):
    return int(output_of(sys.executable, "-c", PEAK, *CLI, path)) / 2**20


def compared(ours, theirs):
    return f"{ours * 1e3:.0f} ms against {theirs * 1e3:.0f} ms: {ours / theirs:.2f} times"


def eightfold(path, chase):
    """Each one's start-up is its time on the sample."""
    large, sample = SCRATCH / "lights-judge-eightfold.in", HERE.parent / "data/hdu4592/sample.in"
    large.write_bytes(b"8000000\n" + path.read_bytes().split(b"\n", 1)[1] * 8)
    works = [
        partial(work, file)
        for work in (partial(output_of, *CLI), partial(run_program, chase))
        for file in (large, sample)
    ]
    (ours, answers), (our_start, _), (theirs, expected), (their_start, _) = race(*works)
    assert answers == expected
    ours, theirs, peak = ours - our_start, theirs - their_start, resident_megabytes(large)
    large.unlink()
    work = "8 × 10^6 cases by the command, against `lights_chase.cpp`, less each one's start-up"
    return Row(work, f"{compared(ours, theirs)}; {peak:.0f} MB", "under 1; 300 MB", ours < theirs and peak < 300)


def against(program, path, work, target, rounds=7):
    (ours, answers), (theirs, expected) = race(
        lambda: answered(path), lambda: run_program(program, path), rounds=rounds
    )
    assert answers == expected, f"the answers differ from those of {program.name}"
    return Row(work, compared(ours, theirs), target, ours <= theirs if target else None)


def longest_stall(work):
    """The longest that another thread waits for the GIL meanwhile."""
    worker = threading.Thread(target=work)
    longest, last = 0, time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return longest


def lights(path):
    chase = build(HERE / "baselines" / "lights_chase.cpp")
    yield against(chase, path, "`lights-judge`, 10^6 cases, against `lights_chase.cpp`", "at most 1")
    if (published := SHARED / "published" / "boring_game.cpp").exists():
        program = build(published, ("-O2", "-std=gnu++98"))
        (ours, answers), (theirs, expected) = race(lambda: output_of(*CLI, path), lambda: run_program(program, path))
        assert answers == expected
        work = "The same by `gridwright-cli solve`, whole process, against the published `boring_game.cpp`"
        yield Row(work, compared(ours, theirs), "under 1, aiming for 0.8", ours < theirs)
    peak = resident_megabytes(path)
    yield Row("Its peak memory", f"{peak:.0f} MB", "under 400 MB", peak < 400)
    yield eightfold(path, chase)

    tenfold = SCRATCH / "lights-judge-tenfold.in"
    tenfold.write_bytes(b"10000000\n" + path.read_bytes().split(b"\n", 1)[1] * 10)
    works = [partial(work, cases) for work in (answered, partial(run_program, chase)) for cases in (path, tenfold)]
    small, large, their_small, their_large = (seconds for seconds, _ in race(*works, rounds=5))
    time_ratio, memory_ratio = large / small, resident_megabytes(tenfold) / peak
    tenfold.unlink()
    theirs = their_large / their_small
    measured = f"{time_ratio:.1f} times the time (the C++: {theirs:.1f}), {memory_ratio:.1f} times the memory"
    yield Row("10^7 cases against 10^6", measured, "about 10 (12 at most)", max(time_ratio, memory_ratio) < 12)


def opening(path):
    clean = path.read_bytes()
    notepad = ("样例输入\n" + clean.decode()).replace("\n", "\r\n").encode("utf-16")
    for work, data in (("Read and detect 10^6 cases", clean), ("The same in UTF-16 with CRLF and a title", notepad)):
        ((seconds, _),) = race(lambda data=data: read(data), rounds=3)
        stall = min(longest_stall(lambda data=data: read(data)) for _ in range(3))
        measured = f"{seconds * 1e3:.0f} ms; other threads wait {stall * 1e3:.0f} ms at most"
        yield Row(work, measured, "under 2 s; 100 ms", seconds < 2 and stall < 0.1)
    file = read(clean)
    ((seconds, _),) = race(lambda: file.format.write(file), rounds=3)
    yield Row("Write them again", f"{seconds * 1e3:.0f} ms")

    snakes = cases("snake-judge", 30_000)
    astar = build(HERE / "baselines" / "snake_astar.cpp")
    (ours, _), (theirs, _) = race(lambda: read(snakes.read_bytes()), lambda: run_program(astar, snakes), rounds=5)
    yield Row("Read 30,000 `snake-judge` cases", f"{ours * 1e3:.0f} ms: {ours / theirs:.0%} of `snake_astar.cpp`'s run")


def start_up():
    script = SCRATCH / "one_kernel.py"
    script.write_text(ONE_KERNEL)
    for name in ("poj1324", "hdu4592"):
        sample = HERE.parent / "data" / name / "sample.in"
        works = (lambda sample=sample: output_of(*CLI, sample), lambda: output_of(sys.executable, script))
        (ours, _), (floor, _) = race(*works)
        measured = f"{ours:.2f} s against {floor:.2f} s: {ours / floor:.2f} times"
        yield Row(
            f"Start-up on the `{name}` sample, against one cached kernel", measured, "at most 1.3", ours <= 1.3 * floor
        )


def measure():
    path = cases("lights-judge", 1_000_000)
    yield from lights(path)
    yield from opening(path)
    yield from start_up()
