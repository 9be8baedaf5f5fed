import random
from dataclasses import replace

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.snake.generate import harden as annealing
from gridwright.engine.snake.generate.harden import harden
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from support.snake_oracle import fewest_moves, random_puzzle

AMPLE = 600


def lying(rows, cols, length, exit_cell=(0, 0), tail=Tail.SOLID):
    return SnakePuzzle(Grid.empty(rows, cols), [(rows - 1, col) for col in range(length)], exit_cell, tail)


def essentials(puzzle):
    return puzzle.rows, puzzle.cols, len(puzzle.body), puzzle.exit, puzzle.tail


def hardened(puzzle, seed=1, **options):
    """The result, and each record on the way."""
    records = []
    result = harden(puzzle, seed, Budget(AMPLE), lambda *record: records.append(record), **options)
    return result, records


@pytest.mark.parametrize("tail", Tail)
def test_any_small_board_becomes_solvable_and_no_easier(tail):
    rng = random.Random(tail)
    for seed in range(40):
        puzzle = random_puzzle(rng, tail, 14, side=5)
        result, records = hardened(puzzle, seed)
        assert essentials(result) == essentials(puzzle)
        assert fewest_moves(result) >= (fewest_moves(puzzle) or 0)
        assert result == (records[-1][0] if records else puzzle)
        scores = [moves for _, moves in records]
        assert scores == sorted(set(scores)) == [fewest_moves(record) for record, _ in records]


@pytest.mark.parametrize("length", [6, 11])
def test_a_seed_repeats_and_seeds_differ(length, monkeypatch):
    monkeypatch.setattr(annealing, "_MOST_WORK", 15_000_000)
    puzzle = lying(8, 12, length)
    first, again, other = (harden(puzzle, seed, Budget(AMPLE)) for seed in (5, 5, 6))
    assert first == again != other


def test_the_judges_size_passes_380_moves_early_in_the_schedule(monkeypatch):
    monkeypatch.setattr(annealing, "_MOST_WORK", 80_000_000)
    result, _ = hardened(lying(20, 20, 8), keep_exit_clear=True)
    assert fewest_moves(result) >= 380


@pytest.mark.parametrize("seed", range(5))
def test_the_exit_is_kept_clear(seed):
    result, records = hardened(lying(3, 4, 4, (2, 3)), seed, keep_exit_clear=True)
    assert records
    assert all(puzzle.exit not in puzzle.body for puzzle, _ in records)
    assert not result.stones[result.exit]


def test_a_stone_on_the_exit_goes():
    puzzle = replace(lying(4, 4, 3), stones=Grid.empty(4, 4).with_cells([(0, 0)], True))
    assert fewest_moves(hardened(puzzle)[0]) > 0


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 7), (7, 1), (6, 6)])
def test_a_board_with_no_snake_gets_one(rows, cols):
    assert hardened(SnakePuzzle(Grid.empty(rows, cols)))[0].solve().moves is not None


@pytest.mark.parametrize("exit_cell", [(0, 0), (0, 69), (59, 69), (55, 3)])
@pytest.mark.parametrize("length", [8, 60])
def test_a_large_board_is_hard_at_once(exit_cell, length):
    puzzle, budget = lying(60, 70, length, exit_cell), Budget(AMPLE)
    result = harden(puzzle, 1, budget, lambda *_: budget.cancel())
    assert essentials(result) == essentials(puzzle)
    assert result.solve().moves > 60 * 70 * 0.7


def test_an_impossible_wish_is_refused():
    with pytest.raises(GridwrightError, match="No solvable board"):
        harden(lying(1, 5, 3, (0, 2)), 1, Budget(), keep_exit_clear=True)


def test_a_cancel_before_the_start_keeps_a_solvable_board_and_refuses_another():
    budget = Budget()
    budget.cancel()
    assert harden(lying(5, 5, 3), 1, budget) == lying(5, 5, 3)
    with pytest.raises(GridwrightError, match="stopped"):
        harden(SnakePuzzle(Grid.empty(1, 3), [(0, 2), (0, 1)]), 1, budget)
