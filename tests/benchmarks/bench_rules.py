"""Lights Out under other rules. The comparison needs ``pip install ortools``."""

import itertools
import math

import cp_sat
import numpy as np

from gridwright.engine import read
from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import Status
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import FLIPS, PATTERNS, Rules
from harness import SHARED, Row, cancel_latency, cancelling, timed_solve
from support.frontier import wired

RNG = np.random.default_rng(1)


def scrambled(side, edges="flat", **rules):
    blank = LightsPuzzle(Grid.empty(side, side), edges=edges, rules=Rules(**rules))
    return blank.pressed(RNG.integers(0, blank.rules.states, (side, side)))


def slowest(work, named, most):
    runs = {name: timed_solve(puzzle, 2 * most + 1) for name, puzzle in named}
    name = max(runs, key=lambda name: runs[name][0])
    decided = sum(outcome.status is not Status.UNDECIDED for _, outcome in runs.values())
    measured = f"{decided} of {len(runs)}; slowest {runs[name][0] * 1000:,.0f} ms, {name}"
    return Row(work, measured, f"{most:g} s", decided == len(runs) and runs[name][0] <= most)


def peers():
    puzzles = [entry.puzzle for entry in read((SHARED / "inputs/rules/peer.txt").read_bytes())]
    yield slowest("The ten peer boards", ((f"board {at}", each) for at, each in enumerate(puzzles, 1)), 0.1)
    if cp_sat.IS_INSTALLED:
        ours = sum(timed_solve(each, 20)[0] for each in puzzles)
        results = [cp_sat.lights(each, 10) for each in puzzles]
        assert all(peer.best == each.solve().moves for each, peer in zip(puzzles, results, strict=True) if peer.decided)
        theirs, proven = sum(peer.seconds for peer in results), sum(peer.decided for peer in results)
        measured = (
            f"{ours * 1000:.0f} ms against {theirs:.0f} s, in which it proved {proven:.0f}: {theirs / ours:,.0f} times"
        )
        yield Row("All ten against OR-Tools CP-SAT", measured, "100 times", theirs >= 100 * ours)


def cancels(*puzzles):
    delays = np.linspace(0.05, 1, 6)
    return cancelling("Cancel to answer", (cancel_latency(puzzle, delay) for puzzle in puzzles for delay in delays))


def measure():
    for puzzle in wired(20, 60, 2), wired(20, 40, 2):
        puzzle.solve(Budget(0.3))  # loads every kernel
    if SHARED.is_dir():
        yield from peers()
    for power, most in ((6, 0.03), (9, 10)):
        boards = ((f"{m} states", wired(100 - int(math.log(10**power + 1, m)), 100, m)) for m in range(2, 10))
        yield slowest(f"100 cells wired at random, with up to 10^{power} solutions, proven", boards, most)
    kinds = [*((flips, 2) for flips in FLIPS), ("cross", 3)]
    squares = (
        (f"{f} with {m} states on {n} × {n}", scrambled(n, flips=f, states=m))
        for (f, m), n in itertools.product(kinds, range(1, 21))
    )
    yield slowest("Every named flip, and the cross with three states, on squares to 20 × 20, proven", squares, 1)
    yield slowest("16 lights with 100 buttons, proven", ((f"{m} states", wired(16, 100, m)) for m in (2, 3)), 1)
    patterns = itertools.product((*PATTERNS, "110/111/011"), (2, 3, 4, 6, 9), ("flat", "wrapped"))
    large = (
        (f"{flips}, {m} states, {edges}", scrambled(100, edges, flips=flips, states=m)) for flips, m, edges in patterns
    )
    solved = {name: puzzle.solve(Budget(2)).solution is not None for name, puzzle in large}
    measured = f"{sum(solved.values())} of {len(solved)}" + "".join(
        f"; not {name}" for name in solved if not solved[name]
    )
    yield Row("A solution within 2 s, for local patterns on 100 × 100", measured, "all", all(solved.values()))
    seconds, outcome = timed_solve(LightsPuzzle(Grid.of(np.ones((40, 40))), edges="wrapped"), 20)
    measured = f"{outcome.moves} presses, {outcome.status} in {seconds * 1000:.0f} ms"
    yield Row("All lit, wrapped 40 × 40, classic", measured, "320, at once", outcome.count == 320 and seconds < 1)
    yield cancels(scrambled(49, flips="row-and-column"), scrambled(200, "wrapped", flips="knight", states=6))
