"""The snake: bulk speed against tuned C++, large boards, how soon a search stops, and the annealer."""

import statistics

import numpy as np

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import Status
from gridwright.engine.reading import read
from gridwright.engine.snake.generate.harden import harden, winding_boards
from gridwright.engine.snake.puzzle import SnakePuzzle
from harness import (
    HERE,
    Row,
    answered,
    build,
    cancel_latency,
    cases,
    peak_megabytes,
    race,
    run_program,
    timed,
    timed_solve,
)

BULK = 30_000
FAMILIES = {"snake-long": 1000, "snake-uturn": 1000, "snake-giant": 200, "snake-wide": 20}


def bulk():
    program = build(HERE / "baselines" / "snake_astar.cpp")
    for kind in ("snake-judge", "snake-turn"):
        path = cases(kind, BULK)
        (ours, text), (theirs, expected) = race(lambda p=path: answered(p), lambda p=path: run_program(program, p))
        memory = peak_megabytes(lambda p=path: answered(p))
        agree = "same answers" if text == expected else "ANSWERS DIFFER"
        yield Row(
            f"{kind}, {BULK:,} cases, text to text",
            f"{ours * 1e3:.0f} ms against {theirs * 1e3:.0f} ms: {ours / theirs:.2f} times; {memory:.0f} MB; {agree}",
            "at most 1 times snake_astar.cpp, aiming for 0.5",
            text == expected and ours <= theirs,
        )


def scaling():
    few = cases("snake-judge", BULK)
    many = few.with_name("snake-judge-tenfold.in")
    many.write_bytes(few.read_bytes().rpartition(b"0 0 0")[0] * 10 + b"0 0 0\n")
    (short, _), (long, _) = race(lambda: answered(few), lambda: answered(many), rounds=3)
    memory = peak_megabytes(lambda: answered(many)) / peak_megabytes(lambda: answered(few))
    many.unlink()
    measured = f"{long / short:.1f} times the time, {memory:.1f} times the memory"
    yield Row("snake-judge, ten times the cases", measured, "about 10 (12 at most)", max(long / short, memory) <= 12)


def solved_within(puzzle, seconds):
    """(time, whether it was decided)"""
    took, outcome = timed_solve(puzzle, seconds)
    return took, outcome.status is not Status.UNDECIDED and took <= seconds


def turn_round(length, side, density):
    """The snake faces away from the exit in a corridor that winds along the top and opens into the rest."""
    stones = np.random.default_rng(1).random((side, side)) < density
    corridor, body = next(winding_boards(side, side, length, (0, 0)))
    below = body[0, 0] + 4
    stones[:below] = corridor[:below]
    stones[below : below + 2] = False
    return SnakePuzzle(Grid.of(stones), body.tolist())


def large_boards():
    turn_round(300, 100, 0.25).solve()  # loads the kernels
    for kind, count in FAMILIES.items():
        runs = [solved_within(entry.puzzle, 1) for entry in read(cases(kind, count).read_bytes(), "poj1324")]
        times, decided = [run[0] * 1e3 for run in runs], sum(run[1] for run in runs)
        measured = f"{decided} of {count}; median {statistics.median(times):.2f} ms, slowest {max(times):.0f} ms"
        yield Row(f"{kind}, decided within 1 s", measured, "at least 99%", decided >= 0.99 * count)
    for length, side in ((256, 300), (1000, 1000), (10_000, 2000)):
        took, decided = solved_within(turn_round(length, side, 0.25), 10)
        measured = f"{took * 1e3:.0f} ms" if decided else "undecided"
        yield Row(f"Forced turn-round, length {length:,} on {side} × {side}, 25% stones", measured)


def small_boards():
    entries = read(cases("snake-judge", 1000).read_bytes(), "poj1324")
    median = statistics.median(solved_within(entry.puzzle, 1)[0] for entry in entries)
    yield Row("One snake-judge puzzle with its moves, median", f"{median * 1e3:.2f} ms")


def stopping():
    stones, body = next(winding_boards(2000, 2000, 8, (0, 0)))
    boards = {
        "floods of 2000 × 2000, length 10,000": turn_round(10_000, 2000, 0),
        "a tree that grows to 2 million nodes": SnakePuzzle(Grid.of(stones), body.tolist()),
    }
    for name, puzzle in boards.items():
        memory = peak_megabytes(puzzle.solve)
        whole = timed(puzzle.solve)[0]
        worst = max(cancel_latency(puzzle, whole * part / 20) for part in range(20))
        measured = f"{worst * 1e3:.0f} ms at worst of 20 moments; the whole search takes {memory:.0f} MB"
        yield Row(f"Cancel during {name}", measured, "100 ms", worst <= 0.1)


def annealing():
    puzzle = SnakePuzzle(Grid.empty(20, 20), [(10, col) for col in range(5, 13)])
    runs = [timed(lambda s=seed: harden(puzzle, s, Budget(30), keep_exit_clear=True)) for seed in (1, 2, 3)]
    moves = sorted(result.solve().moves for _, result in runs)
    measured = f"{', '.join(map(str, moves))} moves from three seeds, in {max(run[0] for run in runs):.0f} s at most"
    yield Row("Hardest 20 × 20 board, length 8", measured, "380 moves within 30 s", moves[0] >= 380)


def measure():
    for section in (bulk, scaling, small_boards, large_boards, stopping, annealing):
        yield from section()
