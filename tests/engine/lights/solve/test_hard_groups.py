"""The searches for groups that are too wide for the trellis. Small boards reach them only when forced to."""

import itertools
from collections import Counter
from random import Random

import numpy as np
import pytest

from gridwright.engine import read
from gridwright.engine.core.budget import Budget, Limit
from gridwright.engine.core.outcome import Status
from gridwright.engine.lights.solve.general import information_sets, relaxation, search
from gridwright.engine.lights.solve.general.solver import GeneralSolver
from gridwright.engine.lights.solve.general.system import BestPresses
from support import any_lights_oracle as oracle
from support.frontier import many_buttons, wired

AMPLE = 600


def nothing(*_):
    return iter(())


@pytest.fixture(params=["information sets", "relaxation", "bare relaxation", "all"])
def method(request, monkeypatch):
    monkeypatch.setattr(search, "_QUICK_COST", 0)
    if request.param == "all":
        monkeypatch.setattr(search, "_OTHERS_SHARE", 1)
        return
    # With no good solution found by luck, a bound that is too high ends the search on a wrong answer.
    monkeypatch.setattr(search.GeneralSearch, "_sweep_in_turn", nothing)
    monkeypatch.setattr(information_sets, "descend", lambda *_: False)
    if request.param == "information sets":
        monkeypatch.setattr(search, "search_by_relaxation", nothing)
    else:
        monkeypatch.setattr(search, "search_by_information_sets", nothing)
    if request.param == "bare relaxation":  # as on a large board
        monkeypatch.setattr(relaxation, "_MOST_CUT_ENTRIES", 0)
        monkeypatch.setattr(relaxation, "_MOST_DECODED_ENTRIES", 0)


def solved_step_by_step(puzzle, fewest):
    """Solve it, and check the bounds at every point where it could be stopped."""
    running = GeneralSolver(puzzle.query(), puzzle.links).search(Budget())
    for _ in running.run():
        progress = running.progress()
        assert progress.best is None or progress.lower_bound <= fewest <= progress.best, puzzle
    outcome = running.outcome(None)
    assert outcome.moves == fewest and (fewest is None or oracle.solves(puzzle, outcome.solution)), puzzle
    return outcome


@pytest.fixture(scope="module")
def small_boards():
    rng = Random(1)
    return [(puzzle, oracle.fewest_presses(puzzle)) for puzzle in (oracle.random_puzzle(rng, 500) for _ in range(150))]


@pytest.fixture(scope="module")
def wired_boards():
    """Steps of any size make pivots that are not 1, and random wiring leaves the relaxation a gap to close."""
    shapes = itertools.product((2, 3, 4, 6, 8, 9), range(4))
    puzzles = [wired(int(np.log(2000) / np.log(m)), 8 + 2 * seed + 8 * (m == 2), m, seed, m - 1) for m, seed in shapes]
    return [(puzzle, oracle.fewest_presses(puzzle)) for puzzle in puzzles]


def test_each_search_alone_agrees_with_breadth_first_search(method, small_boards, wired_boards):
    for puzzle, fewest in small_boards + wired_boards:
        solved_step_by_step(puzzle, fewest)


@pytest.fixture(scope="module")
def longer_boards():
    """Few enough solutions for the trellis, and enough lights for several information sets and for cuts."""
    puzzles = [wired(12, 15, states, seed, states - 1, 0.25) for states in (4, 6, 8, 9) for seed in range(3)]
    return [(puzzle, puzzle.solve().count) for puzzle in puzzles]


@pytest.mark.parametrize("method", ["information sets", "relaxation"], indirect=True)
def test_no_bound_passes_the_optimum_of_the_trellis(longer_boards, method, monkeypatch):
    floors, seen = [], Counter()
    rule_out_below = BestPresses.rule_out_below
    monkeypatch.setattr(BestPresses, "rule_out_below", lambda *given: (floors.append(given[1]), rule_out_below(*given)))
    for puzzle, fewest in longer_boards:
        floors.clear()
        solved_step_by_step(puzzle, fewest)
        seen[len(set(floors)) > 3] += 1
    assert seen[True] > seen[False]


def test_light_scrambles_with_many_buttons_are_proven():
    """The counts are those that OR-Tools CP-SAT proves."""
    for seed, fewest in {0: 33, 12: 48, 13: 87, 20: 64, 21: 44, 29: 61, 31: 54, 43: 71, 50: 104}.items():
        outcome = many_buttons(seed).solve(Budget(AMPLE))
        assert outcome.count == fewest and oracle.solves(many_buttons(seed), outcome.solution)


def test_the_known_answers_of_hard_boards(shared):
    counts = [
        entry.puzzle.solve(Budget(AMPLE)).count for entry in read((shared / "inputs/frontier/lights.txt").read_bytes())
    ]
    assert counts == [int(word) for word in (shared / "inputs/frontier/lights.ans").read_text().split()]


def test_a_search_with_little_memory_still_has_a_solution():
    outcome = many_buttons(10).solve(Budget(0.1, 100_000))
    assert (outcome.status, outcome.stopped_by) == (Status.UNDECIDED, Limit.TIME)
    assert oracle.solves(many_buttons(10), outcome.solution)
