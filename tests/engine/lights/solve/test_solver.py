import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings

from gridwright.engine.core import budget as budget_module
from gridwright.engine.core.budget import Budget, Limit
from gridwright.engine.core.grid import Grid, Symmetry
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.core.outcome import Status
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Edges, Goal
from gridwright.engine.lights.solve.classic.factoring import forget_factorings
from support.frontier import many_buttons
from support.lights_oracle import (
    all_lit,
    board,
    number,
    optimal,
    puzzles,
    solutions_by_elimination,
    solutions_by_trying_all,
    table,
)


@pytest.fixture(autouse=True)
def by_kernels(monkeypatch):
    monkeypatch.setattr("gridwright.engine.lights.solve.classic.small._MOST_CELLS", 0)


def solved(puzzle, budget=None):
    """The outcome, with its solution replayed."""
    outcome = puzzle.solve(budget or Budget(math.inf))
    if outcome.solution is not None:
        assert puzzle.after(outcome.solution).is_solved()
        assert outcome.solution.dtype == np.int32
        assert (np.diff(outcome.solution @ [puzzle.cols, 1]) > 0).all()
        assert outcome.lower_bound <= outcome.moves
    return outcome


def check_against(puzzle, solutions):
    outcome = solved(puzzle)
    if solutions:
        assert outcome.status is Status.OPTIMAL
        assert number(puzzle, outcome.solution) in optimal(solutions)
    else:
        assert outcome.status is Status.UNSOLVABLE


@settings(max_examples=300)
@given(puzzles(most_cells=12))
def test_agrees_with_trying_every_set_of_presses(puzzle):
    check_against(puzzle, solutions_by_trying_all(puzzle))


@settings(max_examples=300)
@given(puzzles(longest=14, most_cells=130))
def test_agrees_with_schoolbook_elimination(puzzle):
    check_against(puzzle, solutions_by_elimination(puzzle))


@pytest.mark.parametrize("edges", Edges)
@pytest.mark.parametrize(("rows", "cols", "holes"), [(65, 66, 0), (3, 130, 0), (129, 2, 0), (30, 30, 0.12)])
def test_unknowns_and_sides_past_one_word(rows, cols, holes, edges):
    puzzle = board(rows, cols, holes=holes, edges=edges)
    check_against(puzzle, solutions_by_elimination(puzzle))


def test_published_minima_of_all_lit_boards(shared):
    expected = table(shared, "all-lit-fewest")
    assert {side: solved(all_lit(side)).moves for side in expected} == expected


@pytest.mark.parametrize(
    "puzzle",
    [
        board(61, 61),
        board(47, 47, goal=Goal.EITHER),
        board(34, 34, edges=Edges.WRAPPED),
        board(100, 100, holes=0.2, goal=Goal.ON),
        board(300, 300, holes=0.3, edges=Edges.WRAPPED),
        board(304, 309),
    ],
)
def test_large_boards_are_proven_and_agree_with_their_turned_selves(puzzle):
    outcome = solved(puzzle)
    assert outcome.status is Status.OPTIMAL
    assert solved(puzzle.transformed(Symmetry.ROTATE_LEFT)).moves == outcome.moves


def test_the_largest_board():
    presses = np.random.default_rng(0).random((2000, 2000)) < 0.5
    puzzle = all_lit(2000).with_lit(all_lit(2000).flips(presses))
    assert np.array_equal(puzzle.solve(Budget(math.inf)).solution, np.argwhere(presses))  # nullity 0: it is unique


@pytest.mark.parametrize(
    ("side", "share", "edges"),
    [(79, 0.03, "flat"), (123, 0.01, "flat"), (239, 0.1, "flat"), (639, 0.0005, "flat"), (33, 0.05, "wrapped")],
)
def test_a_light_scramble_is_proven_whatever_the_nullity(side, share, edges):
    presses = np.argwhere(np.random.default_rng(1).random((side, side)) < share)
    puzzle = LightsPuzzle(Grid.empty(side, side), edges=edges).after(presses)
    outcome = solved(puzzle, Budget(60))
    assert (outcome.status, outcome.moves) == (Status.OPTIMAL, len(presses))


def test_the_worst_holes_of_300_by_300_are_within_the_limit():
    holes = np.indices((300, 300)).sum(axis=0) % 2 == 0
    assert solved(LightsPuzzle(Grid.of(~holes), Grid.of(holes), edges=Edges.WRAPPED)).moves == 45_000


def test_too_many_holes_are_refused():
    with pytest.raises(GridwrightError, match=r"too many holes.*50000"):
        board(1000, 1000, holes=0.2).solve()


@pytest.mark.parametrize(
    "puzzle",
    [
        board(39, 39),
        board(47, 47, 0.1, goal=Goal.EITHER),
        board(60, 60, holes=0.3, goal=Goal.EITHER),
        board(19, 19, goal=Goal.ON),
    ],
)
def test_stopping_at_any_moment_is_honest(puzzle):
    truth = solved(puzzle).moves
    forget_factorings()
    fewest, bounds = puzzle.solver().search(Budget()), []
    for step, _ in enumerate(fewest.run()):
        bounds.append(fewest.lower_bound)
        if step < 30 or step % 25 == 0:
            outcome = fewest.outcome(Limit.USER)
            assert outcome.status is Status.UNDECIDED or outcome.moves == truth
            assert outcome.solution is None or puzzle.after(outcome.solution).is_solved()
    assert bounds == sorted(bounds)
    assert 0 < bounds[0] <= bounds[-1] <= truth


def test_out_of_time_with_a_solution_and_a_bound():
    outcome = solved(board(123, 123), Budget(0.5))
    assert (outcome.status, outcome.stopped_by) == (Status.UNDECIDED, Limit.TIME)
    assert 123 * 123 // 10 < outcome.lower_bound < outcome.moves


@pytest.mark.parametrize("puzzle", [board(123, 123), many_buttons(10)])
def test_a_limit_on_effort_stops_at_the_same_point_whatever_is_cached(puzzle):
    forget_factorings()
    first, second = (puzzle.solve(Budget(math.inf).share(effort=5e7)) for _ in range(2))
    assert (first.status, first.stopped_by, first.lower_bound) == (Status.UNDECIDED, Limit.TIME, second.lower_bound)
    assert np.array_equal(first.solution, second.solution) and puzzle.after(first.solution).is_solved()


@pytest.mark.parametrize(("side", "memory", "has_solution"), [(500, 1 << 20, False), (319, 3 << 20, True)])
def test_out_of_memory(side, memory, has_solution):
    forget_factorings()
    outcome = solved(board(side, side), Budget(math.inf, memory))
    assert (outcome.status, outcome.stopped_by) == (Status.UNDECIDED, Limit.MEMORY)
    assert (outcome.solution is not None) == has_solution
    assert outcome.lower_bound > 0


def test_progress_and_cancel(monkeypatch):
    monkeypatch.setattr(budget_module, "_REPORT_INTERVAL", 0)
    reports = []

    def cancel_once_measurable(progress):
        reports.append(progress)
        if progress.fraction:
            budget.cancel()

    budget = Budget(math.inf, on_progress=cancel_once_measurable)
    outcome = solved(board(79, 79), budget)
    assert outcome.stopped_by is Limit.USER
    assert sum(bool(report.fraction) for report in reports) == 1
    assert (reports[-1].lower_bound, reports[-1].best) == (outcome.lower_bound, outcome.moves)


def test_threads_share_sizes():
    boards = [board(side, side, seed=seed) for side in (19, 30, 39) for seed in range(4)]
    expected = [solved(puzzle).moves for puzzle in boards]
    forget_factorings()
    with ThreadPoolExecutor(4) as pool:
        assert [outcome.moves for outcome in pool.map(solved, boards)] == expected
