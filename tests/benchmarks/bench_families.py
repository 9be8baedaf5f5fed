"""Seeded families of hard boards, with 3 s for each, beside OR-Tools CP-SAT where that is installed."""

from statistics import median

import cp_sat
from bench_rules import cancels, scrambled

from gridwright.engine import read
from gridwright.engine.core.budget import Budget
from gridwright.engine.core.outcome import UNDECIDED, Status
from harness import SHARED, Row, timed_solve
from support.frontier import coiled_snake, many_buttons
from support.snake_oracle import stony_room, turn_round

SECONDS = 3
BEFORE_THE_POCKET = 4_900_000  # the effort that A* has alone
COMPARED_SNAKES = 6
DENSE = {
    "square, 4 states, wrapped 9 × 9": scrambled(9, "wrapped", flips="square", states=4),
    "square, wrapped 15 × 15": scrambled(15, "wrapped", flips="square"),
    "cross, 4 states, wrapped 12 × 12": scrambled(12, "wrapped", states=4),
    "square, 6 states, 17 × 17": scrambled(17, flips="square", states=6),
    "knight, 3 states, wrapped 16 × 16": scrambled(16, "wrapped", flips="knight", states=3),
    "row and column, 27 × 27": scrambled(27, flips="row-and-column"),
}


def solve_all(puzzles):
    return [timed_solve(puzzle, SECONDS) for puzzle in puzzles]


def summary(runs):
    """Of (seconds, whether it was decided)."""
    times = [1000 * seconds for seconds, _ in runs]
    count = sum(decided for _, decided in runs)
    return f"{count} of {len(runs)}; median {median(times):,.0f} ms, slowest {max(times):,.0f} ms"


def decided(runs):
    return [(seconds, outcome.status is not Status.UNDECIDED) for seconds, outcome in runs]


def snakes(work, puzzles):
    ours = decided(solve_all(puzzles))
    met = all(done for _, done in ours) and median(seconds for seconds, _ in ours) < 0.3
    yield Row(f"{work}, decided", summary(ours), "all; median 0.3 s", met)


def coiled(side):
    puzzles = (coiled_snake(side, seed) for seed in range(300))
    hard = [puzzle for puzzle in puzzles if puzzle.solve(Budget().share(effort=BEFORE_THE_POCKET)).count == UNDECIDED]
    yield from snakes(f"Coiled on {side} × {side}: those of 300 that A* does not decide at once", hard)
    if cp_sat.IS_INSTALLED:
        theirs = [cp_sat.snake(puzzle, SECONDS)[:2] for puzzle in hard[:COMPARED_SNAKES]]
        yield Row(f"CP-SAT on the pockets of the first {COMPARED_SNAKES}", summary(theirs))


def light_scrambles(work, puzzles):
    ours = solve_all(puzzles)
    yield Row(f"{work}, proven", summary(decided(ours)))
    if cp_sat.IS_INSTALLED:
        theirs = [cp_sat.lights(puzzle, SECONDS) for puzzle in puzzles]
        both = [(seconds, outcome, peer) for (seconds, outcome), peer in zip(ours, theirs, strict=True) if peer.decided]
        assert all(outcome.lower_bound <= peer.best <= outcome.moves for _, outcome, peer in both)
        proven = sum(outcome.status is Status.OPTIMAL for _, outcome, _ in both)
        own, other = sum(seconds for seconds, _, _ in both), sum(peer.seconds for _, _, peer in both)
        measured = f"{proven} of {len(both)}, in {own:.2f} s against {other:.2f} s"
        yield Row("Those that CP-SAT proves", measured, "all, in no more time", proven == len(both) and own <= other)


def dense():
    for name, puzzle in DENSE.items():
        outcome = timed_solve(puzzle, SECONDS)[1]
        row = Row(f"Scrambled {name}", f"{outcome.lower_bound} to {outcome.moves}")
        if cp_sat.IS_INSTALLED:
            peer = cp_sat.lights(puzzle, SECONDS)
            row.measured += f"; CP-SAT {peer.lower_bound} to {peer.best or 'no solution'}"
            row.target = "neither worse"
            row.met = outcome.lower_bound >= peer.lower_bound and outcome.moves <= (peer.best or outcome.moves)
        yield row


def public(name):
    return [entry.puzzle for entry in read((SHARED / f"inputs/frontier/{name}.txt").read_bytes())]


def measure():
    for puzzle in coiled_snake(20, 47), many_buttons(1), scrambled(19, flips="row-and-column"):
        puzzle.solve(Budget(0.3))  # loads every kernel
    if SHARED.is_dir():
        yield from snakes("The snakes of `frontier/snakes.txt`", public("snakes"))
        yield from light_scrambles("The boards of `frontier/lights.txt`", public("lights"))
    for side in 16, 20:
        yield from coiled(side)
    yield from light_scrambles("6 to 9 states with many buttons", [many_buttons(seed) for seed in range(20)])
    yield from dense()
    yield cancels(turn_round(489, stony_room(24, 24)), many_buttons(10), DENSE["row and column, 27 × 27"])
