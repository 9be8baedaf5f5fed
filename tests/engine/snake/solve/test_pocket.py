import random
from collections import Counter

import numpy as np
import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import Status
from gridwright.engine.reading import read
from gridwright.engine.snake.generate.layouts import serpentine
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from gridwright.engine.snake.solve import long, pocket
from gridwright.engine.snake.solve.board import Board
from gridwright.engine.snake.solve.kernels.distance import UNREACHED
from gridwright.engine.snake.solve.kernels.space import NEVER
from support.frontier import coiled_snake
from support.snake_oracle import fewest_moves, random_puzzle, stony_room, turn_round

AMPLE = 600


@pytest.fixture(scope="module")
def boards():
    """Small boards where the head is shut in, with their true answers."""
    rng, tails = random.Random(1), list(Tail)
    puzzles = [random_puzzle(rng, tails[seed % 2], side=6) for seed in range(1200)]
    puzzles += [coiled_snake(5 + seed // 120, seed, 0.1, tails[seed % 2]) for seed in range(240)]
    puzzles += [turn_round(8 + seed % 9, stony_room(4, seed), tails[seed % 2]) for seed in range(40)]
    return [(each, fewest_moves(each)) for each in puzzles if (search := search_of(each)[1]) and search.lower_bound]


def search_of(puzzle, memory=1 << 26):
    board = Board.build(*puzzle.query())
    distance = board.floor.copy()
    board.flood(distance, board.exit, Budget())
    if distance[board.body[0]] == UNREACHED:
        return board, None
    return board, pocket.PocketSearch(distance, board.stride, board.body.tolist(), memory)


@pytest.mark.parametrize("memory", [1 << 26, 30_000, 4000])
def test_the_bound_holds_and_the_routes_are_legal_whatever_is_dropped(boards, memory):
    seen = Counter()
    for puzzle, fewest in boards:
        board, search = search_of(puzzle, memory)
        at_first = search.lower_bound
        for route in filter(None, search.routes(lambda: NEVER)):
            assert puzzle.after(board.cells(np.array(route))).body[0] == tuple(board.cells(np.array(route))[-1])
            seen["loop" if route[-1] in route[:-1] else "gate"] += 1
        assert search.lower_bound <= (fewest or NEVER), puzzle.to_json()
        seen["raised"] += at_first < search.lower_bound == fewest
        seen["none"] += search.lower_bound == NEVER
        if memory == 1 << 26:
            assert (search.lower_bound == NEVER) == (fewest is None), puzzle.to_json()
    assert min(seen[kind] for kind in ("loop", "gate", "raised", "none")) >= 3, seen


def test_the_answers_agree_with_brute_force_when_the_pocket_goes_first(boards, monkeypatch):
    for name, value in (("_POCKET_AFTER", 0), ("_CHUNK", 8), ("_POCKET_TURN", 1 << 40)):
        monkeypatch.setattr(long, name, value)
    monkeypatch.setattr(pocket, "_FIRST_BEAM", 1)
    from_pocket = 0
    for puzzle, fewest in boards:
        search = long.LongSearch(Board.build(*puzzle.query()), Budget(AMPLE))
        outcome = search.run()
        assert (outcome.status, outcome.moves) == (Status.OPTIMAL if fewest else Status.UNSOLVABLE, fewest)
        assert fewest is None or puzzle.after(outcome.solution).is_solved()
        from_pocket += len(search._pocket_route) == fewest
    assert from_pocket > 20


@pytest.mark.parametrize("side", [16, 20])
def test_coiled_snakes_are_decided(side):
    for seed in range(40):
        puzzle = coiled_snake(side, seed)
        outcome = puzzle.solve(Budget(AMPLE))
        assert outcome.status is Status.UNSOLVABLE or puzzle.after(outcome.solution).is_solved()


def behind_a_corridor(puzzle, rows):
    """The board with its exit moved from the top right to the end of a winding corridor above."""
    stones = np.ones((rows + 1 + puzzle.rows, 300), np.bool_)
    stones[:rows] = serpentine(rows, 300)[::-1]
    stones[rows, puzzle.cols - 1] = False
    stones[rows + 1 :, : puzzle.cols] = puzzle.stones.mask()
    return SnakePuzzle(Grid.of(stones), [(row + rows + 1, col) for row, col in puzzle.body])


@pytest.mark.parametrize(("side", "seed"), [(16, 31), (20, 22)])
def test_a_distance_to_the_exit_beyond_16_bits_only_adds_its_moves(side, seed):
    near, far = (behind_a_corridor(coiled_snake(side, seed), rows) for rows in (1, 241))
    outcome = far.solve(Budget(AMPLE))
    assert outcome.count == near.solve(Budget(AMPLE)).count + 36_120 - 2 * (side - 1)
    assert far.after(outcome.solution).is_solved()


def test_the_known_answers_of_hard_boards(shared):
    answers = (shared / "inputs/frontier/snakes.ans").read_text().split()
    for entry, answer in zip(read((shared / "inputs/frontier/snakes.txt").read_bytes()), answers, strict=True):
        assert answer in ("?", str(entry.puzzle.solve(Budget(AMPLE)).count))
