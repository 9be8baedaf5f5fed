import random
from dataclasses import replace

import numpy as np
import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import UNDECIDED, UNSOLVABLE
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from gridwright.engine.snake.solve.batch import solve_batch
from support.snake_oracle import endless_puzzle, fewest_moves, random_puzzle, turn_round


def packed(puzzles, stone_copies=1):
    numbers, starts = [], []
    for puzzle in puzzles:
        starts.append(len(numbers))
        stones = np.tile(puzzle.stones.cells(), (stone_copies, 1)) + 1
        numbers += [puzzle.rows, puzzle.cols, len(puzzle.body), *np.ravel(puzzle.body) + 1]
        numbers += [len(stones), *stones.ravel()]
    return np.array(numbers, np.int32), np.array(starts, np.int64)


@pytest.fixture(scope="module")
def solved():
    """Short and long snakes, some with a stone on the exit."""
    rng = random.Random(1)
    puzzles = [replace(random_puzzle(rng, Tail.SOLID, 14, side=6), exit=(0, 0)) for _ in range(500)]
    assert any(puzzle.stones[0, 0] for puzzle in puzzles)
    return puzzles, [UNSOLVABLE if (moves := fewest_moves(puzzle)) is None else moves for puzzle in puzzles]


@pytest.mark.parametrize("stone_copies", [1, 2])
def test_agrees_with_brute_force(solved, stone_copies):
    puzzles, answers = solved
    assert solve_batch(*packed(puzzles, stone_copies), Budget()).tolist() == answers


def test_threads_keep_the_order(solved):
    puzzles, answers = solved
    numbers, starts = packed(puzzles)
    assert solve_batch(numbers, np.tile(starts, 9), Budget()).tolist() == answers * 9


def test_little_memory_gives_the_same_answers(solved):
    puzzles, answers = solved
    assert solve_batch(*packed(puzzles), Budget(memory=400_000)).tolist() == answers


@pytest.mark.parametrize(("rows", "cols"), [(40, 40), (41, 40), (1, 586), (1, 587), (300, 200)])
def test_boards_either_side_of_the_fast_size(rows, cols):
    puzzle = SnakePuzzle(Grid.empty(rows, cols), [(rows - 1, cols - 2), (rows - 1, cols - 1)])
    assert solve_batch(*packed([puzzle]), Budget()).tolist() == [rows + cols - 3]


def test_each_case_has_its_own_time():
    easy = turn_round(14, np.zeros((4, 4)))
    answers = solve_batch(*packed([endless_puzzle(), easy]), Budget(0.1))
    assert answers.tolist() == [UNDECIDED, fewest_moves(easy)]


def test_cancelled_cases_are_undecided(solved):
    budget = Budget()
    budget.cancel()
    assert set(solve_batch(*packed(solved[0]), budget)) == {UNDECIDED}


def test_no_cases():
    assert solve_batch(*packed([]), Budget()).tolist() == []
