import math

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.core.outcome import Status
from gridwright.engine.lights.generate.harden import harden
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Edges, Goal
from support.lights_oracle import board


def hardened(puzzle, seed=1):
    return harden(puzzle, seed, Budget(math.inf))


@pytest.mark.parametrize(("side", "hardest"), [(1, 1), (3, 9), (4, 7), (5, 15), (8, 64)])
def test_reaches_the_known_hardest(side, hardest):
    assert hardened(board(side, side, 0.1)).solve().moves == hardest


@pytest.mark.parametrize("edges", Edges)
@pytest.mark.parametrize("goal", Goal)
def test_keeps_the_rules_and_reports_each_proven_step(goal, edges):
    puzzle, steps = board(4, 5, 0.1, 0.15, goal=goal, edges=edges), []
    result = harden(puzzle, 1, Budget(math.inf), lambda better, moves: steps.append((better, moves)))
    assert (result.holes, result.goal, result.edges) == (puzzle.holes, goal, edges)
    assert result == steps[-1][0]
    counts = [puzzle.solve().moves, *(moves for _, moves in steps)]
    assert counts == sorted(set(counts))
    assert all(better.solve().moves == moves for better, moves in steps)


def test_a_seed_repeats():
    assert hardened(board(4, 4, 0.1), 7) == hardened(board(4, 4, 0.1), 7)


def test_an_unsolvable_board_becomes_solvable():
    unsolvable = LightsPuzzle(Grid.empty(4, 4).with_cells([(0, 0)], True))
    assert hardened(unsolvable).solve().moves == 7
    assert harden(unsolvable, 1, Budget(0)).solve().status is Status.OPTIMAL


def test_no_time_or_no_cells_changes_nothing():
    assert harden(board(9, 9), 1, Budget(0)) == board(9, 9)
    assert hardened(board(2, 2, holes=1, goal=Goal.EITHER)) == board(2, 2, holes=1, goal=Goal.EITHER)


def test_stopping_before_the_board_is_factored_is_an_error_and_never_a_blank_board():
    cancelled = Budget()
    cancelled.cancel()
    for budget in (cancelled, Budget(memory=1)):
        with pytest.raises(GridwrightError, match="stopped before"):
            harden(board(37, 43, holes=0.2), 1, budget)
