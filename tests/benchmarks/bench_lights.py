"""Single lights boards. Each time includes factoring the shape, but not compiling."""

import re
import subprocess

import numba

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.outcome import Status
from gridwright.engine.lights.solve.classic.factoring import forget_factorings
from gridwright.engine.lights.solve.classic.kernels.searches import scan_blocks
from harness import HERE, Row, build, cancel_latency, cancelling, peak_megabytes, race, timed
from support.lights_oracle import all_lit, board

WALK_BITS = 26


def solve_afresh(puzzle, seconds=60):
    forget_factorings()
    return puzzle.solve(Budget(seconds))


def is_proven(puzzle, outcome):
    return outcome.status is Status.OPTIMAL and puzzle.after(outcome.solution).is_solved()


def warm_up():
    for puzzle in board(39, 39), board(154, 154), board(123, 123, 0.05), board(300, 300, holes=0.3), board(304, 304, 0):
        puzzle.solve(Budget(0.3))


def squares():
    makers = {
        "scrambled": lambda side: board(side, side, seed=side),
        "lightly scrambled": lambda side: board(side, side, 0.05, seed=side),
        "all lit": all_lit,
    }
    for name, make in makers.items():
        times, proven = {}, True
        for side in sorted(set(range(1, 101)) - {79, 95}):
            puzzle = make(side)
            times[side], outcome = timed(lambda p=puzzle: solve_afresh(p))
            proven &= is_proven(puzzle, outcome)
        slowest = max(times, key=times.get)
        puzzle = make(slowest)
        memory = peak_megabytes(lambda p=puzzle: solve_afresh(p))
        measured = f"slowest {times[slowest] * 1000:.0f} ms, at {slowest} × {slowest}; {memory:.0f} MB"
        work = f"Every square to 100 × 100 but 79 and 95, {name}"
        yield Row(work, measured, "proven within 1 s each", proven and times[slowest] < 1)


def against_walking():
    walker, puzzle = build(HERE / "baselines" / "lights_walk.cpp"), board(39, 39)
    (walk, _), (ours, outcome) = race(
        lambda: subprocess.run([walker], input=b"%d" % WALK_BITS, check=True, capture_output=True),
        lambda: solve_afresh(puzzle),
    )
    walk *= 2 ** (32 - WALK_BITS)
    measured = f"{ours * 1000:.1f} ms against {walk:.0f} s (from 2^{WALK_BITS}): {walk / ours:.0f} times"
    met = is_proven(puzzle, outcome) and walk >= 1000 * ours
    yield Row("39 × 39, against walking 2^32 solutions in C++", measured, "1000 times", met)


def large_boards():
    for work, puzzle, limit in (
        ("Scrambled 1000 × 1000", board(1000, 1000), 1),
        ("Scrambled 100 × 100, 20% holes", board(100, 100, holes=0.2), 1),
        ("Scrambled 300 × 300, 20% holes", board(300, 300, holes=0.2), None),
        ("Scrambled 2000 × 2000", board(2000, 2000), None),
        ("Scrambled 128 × 128 (nullity 56)", board(128, 128), None),
        ("239 × 239 (nullity 94), a tenth of the cells pressed", board(239, 239, 0.1), None),
    ):
        seconds, outcome = timed(lambda p=puzzle: solve_afresh(p))
        proven, memory = is_proven(puzzle, outcome), peak_megabytes(lambda p=puzzle: solve_afresh(p))
        measured = f"{'proven' if proven else 'not proven'} in {seconds:.3f} s; {memory:.0f} MB"
        yield Row(work, measured, *(("a solution within 1 s", proven and seconds < limit) if limit else ()))


def small_board():
    puzzle = board(5, 5)
    ((seconds, _),) = race(lambda: [puzzle.solve() for _ in range(1000)])
    yield Row("One 5 × 5 board, its shape known", f"{seconds:.2f} ms")


def cancels():
    latencies = []
    for puzzle in board(79, 79), board(123, 123), board(500, 500, holes=0.2), board(1279, 1279), board(1999, 1999):
        for delay in 0.02, 0.3, 1.2:
            forget_factorings()
            latencies.append(cancel_latency(puzzle, delay))
    yield cancelling("Cancel to answer, on boards up to 1999 × 1999", latencies)


def vectorised():
    """A cached kernel cannot be inspected, so this compiles another."""
    narrow = next(signature for signature in scan_blocks.signatures if signature[2].dtype == numba.int16)
    code = numba.njit(narrow, error_model="numpy")(scan_blocks.py_func).inspect_llvm(narrow)
    found = {name: re.findall(rf"{name}[\w. ]*\(?<(\d+) x i16>", code) for name in ("mul", "add", "sub", "smax")}
    lanes = {name: max(map(int, widths), default=1) for name, widths in found.items()}
    measured = ", ".join(f"{name} {count}" for name, count in lanes.items())
    yield Row("The transform's int16 lanes an instruction", measured, "vectorised", min(lanes.values()) >= 8)


def measure():
    warm_up()
    for section in squares, against_walking, large_boards, small_board, cancels, vectorised:
        yield from section()
