import math
import random
import threading

import numpy as np
import pytest

from gridwright.engine.core.budget import Budget, Limit
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import Status
from gridwright.engine.reading import read
from gridwright.engine.snake.generate.harden import winding_boards
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from gridwright.engine.snake.solve import long
from gridwright.engine.snake.solve.board import Board
from gridwright.engine.snake.solve.long import LongSearch
from gridwright.engine.snake.solve.short import LONGEST, ShortSearch
from support.snake_oracle import endless_puzzle, fewest_moves, random_puzzle, stony_room, turn_round

AMPLE = 600


def long_search(puzzle, most_work=math.inf):
    return LongSearch(Board.build(*puzzle.query()), Budget(AMPLE).share(effort=most_work * long.NS_A_WORK))


def without_stretching(puzzle):
    search = long_search(puzzle)
    search._state["stretch_work"] = 1 << 50
    return search.run()


def as_if_late(puzzle):
    """After much work with no solution, probes have limits."""
    search = long_search(puzzle)
    search._state["work"] = 1 << 30
    search._state["stretch_work"] = 1 << 50
    return search.run()


def assert_exact(puzzle, outcome, fewest):
    if fewest is None:
        assert (outcome.status, outcome.solution) == (Status.UNSOLVABLE, None), puzzle.to_json()
    else:
        assert (outcome.status, outcome.moves, outcome.lower_bound) == (Status.OPTIMAL, fewest, fewest)
        assert puzzle.after(outcome.solution).is_solved(), puzzle.to_json()


@pytest.fixture(scope="module", params=Tail)
def tricky(request):
    """Boards with their true answers, picked from many for the most nodes that they cost."""
    rng = random.Random(request.param)

    def cost(puzzle):
        search = long_search(puzzle)
        search.run()
        return search.work - len(Board.build(*puzzle.query()).floor)

    picked = [max((random_puzzle(rng, request.param) for _ in range(20)), key=cost) for _ in range(150)]
    return [(puzzle, fewest_moves(puzzle)) for puzzle in picked]


@pytest.mark.parametrize("tail", Tail)
def test_both_searches_agree_with_brute_force(tail):
    rng = random.Random(tail)
    kinds = set()
    for _ in range(1500):
        puzzle = random_puzzle(rng, tail, rng.choice([LONGEST, 24]), side=6)
        fewest = fewest_moves(puzzle)
        assert_exact(puzzle, long_search(puzzle).run(), fewest)
        if is_short := puzzle.solid_length <= LONGEST:
            assert_exact(puzzle, ShortSearch(Board.build(*puzzle.query())).run(), fewest)
        kinds.add((is_short, fewest is None))
    assert len(kinds) == 4


def test_tricky_boards_agree_with_brute_force(tricky):
    for puzzle, fewest in tricky:
        assert_exact(puzzle, puzzle.solve(), fewest)
        assert_exact(puzzle, long_search(puzzle).run(), fewest)


def test_the_bounds_are_sound_with_no_lucky_stretch_to_hide_them(tricky):
    for puzzle, fewest in tricky:
        assert_exact(puzzle, without_stretching(puzzle), fewest)
        assert_exact(puzzle, as_if_late(puzzle), fewest)


@pytest.mark.parametrize("tail", Tail)
def test_putting_off_a_node_skips_no_solution(tail):
    """In stony rooms the shortest loop is often missing, so probes raise bounds."""
    rng = np.random.default_rng(1)
    for case in range(120):
        room = rng.random((7, 6)) < 0.25
        room[0, -2] = False
        puzzle = turn_round(8 + case % 5, room, tail)
        fewest = fewest_moves(puzzle)
        assert_exact(puzzle, long_search(puzzle).run(), fewest)
        assert_exact(puzzle, without_stretching(puzzle), fewest)
        assert_exact(puzzle, as_if_late(puzzle), fewest)


def test_a_head_that_must_wait_long_in_a_pocket_gets_out(shared):
    puzzle = read((shared / "inputs/hard-snake.txt").read_bytes())[0].puzzle
    assert_exact(puzzle, long_search(puzzle, 3_000_000).run(), 144)


@pytest.mark.parametrize(
    ("lines", "body"),
    [
        (["...#..#.", "........"], [(1, 3), (1, 4), (1, 5), (1, 6), (1, 7)]),
        ([".....#...", ".........", ".......#.", ".#...##.."], [(0, 7), (0, 8), (1, 8), (2, 8), (3, 8)]),
    ],
)
def test_the_last_segment_in_reach_is_not_forgotten(lines, body):
    for exit_cell in body:
        puzzle = SnakePuzzle(Grid.from_lines(lines, "#", ".#"), body, exit_cell)
        assert_exact(puzzle, without_stretching(puzzle), fewest_moves(puzzle))


def test_pausing_anywhere_changes_nothing(tricky, monkeypatch):
    whole = [long_search(puzzle).run() for puzzle, _ in tricky]
    monkeypatch.setattr(long, "_CHUNK", 8)
    for (puzzle, _), expected in zip(tricky, whole, strict=True):
        assert np.array_equal(long_search(puzzle).run().solution, expected.solution)


def test_stopping_anywhere_is_honest(tricky):
    with_solution = without = 0
    for puzzle, fewest in tricky:
        for most_work in (1, 30, 100, 300, 1000):
            outcome = long_search(puzzle, most_work).run()
            if outcome.status is not Status.UNDECIDED:
                assert_exact(puzzle, outcome, fewest)
                continue
            assert outcome.lower_bound <= (fewest or 1000)
            if outcome.solution is None:
                without += 1
            else:
                with_solution += 1
                assert outcome.lower_bound < outcome.moves
                assert puzzle.after(outcome.solution).is_solved()
    assert min(with_solution, without) > 20


@pytest.mark.parametrize("seed", range(24))
def test_turning_in_a_cramped_room_agrees_with_brute_force(seed):
    puzzle = turn_round(12 + seed % 12, stony_room(5, seed), list(Tail)[seed // 12 % 2])
    assert_exact(puzzle, puzzle.solve(), fewest_moves(puzzle))


@pytest.mark.parametrize("name", ["sample", "traps"])
def test_samples_and_traps(name, request):
    path = request.config.rootpath / "tests" / "data" / "poj1324" / f"{name}.in"
    answers = [int(line.split()[-1]) for line in path.with_suffix(".ans").read_text().splitlines()]
    for entry, answer in zip(read(path.read_bytes(), "poj1324"), answers, strict=True):
        for outcome in (entry.puzzle.solve(), long_search(entry.puzzle).run()):
            assert_exact(entry.puzzle, outcome, None if answer < 0 else answer)


def test_a_stone_on_the_exit_is_unsolvable():
    puzzle = SnakePuzzle(Grid.of([[1, 0, 0]]), [(0, 1), (0, 2)])
    assert_exact(puzzle, puzzle.solve(), None)
    assert_exact(puzzle, long_search(puzzle).run(), None)


@pytest.mark.parametrize(("length", "side"), [(256, 40), (1000, 40), (898, 30)])
def test_a_long_snake_turns_on_the_shortest_loop(length, side):
    puzzle = turn_round(length, np.zeros((side, side)))
    door = puzzle.cols - 2
    there, loop, back = door - puzzle.body[0][1] + 2, length + 2, door + 2
    assert_exact(puzzle, puzzle.solve(Budget(AMPLE)), there + loop + back)


@pytest.mark.parametrize(("length", "side"), [(900, 30), (960, 31), (1500, 38)])
def test_a_room_too_small_to_turn_in_is_proven_so(length, side):
    puzzle = turn_round(length, np.zeros((side, side)))
    assert_exact(puzzle, long_search(puzzle, 100_000).run(), None)


def test_positions_that_differ_only_behind_a_narrow_place_are_merged():
    room = np.ones((60, 12), np.bool_)
    room[:, -2] = False
    for top in range(0, 45, 3):  # two ways round each of fifteen bends
        room[top : top + 2, -3:-1] = False
    room[48:] = False
    puzzle = turn_round(140, room)
    outcome = long_search(puzzle, 3_000_000).run()
    assert outcome.status is Status.OPTIMAL
    assert puzzle.after(outcome.solution).is_solved()


def test_the_longest_snake_on_the_largest_board():
    body = [(1999 - at // 2000, at % 2000 if at // 2000 % 2 else 1999 - at % 2000) for at in range(10_000)][::-1]
    puzzle = SnakePuzzle(Grid.empty(2000, 2000), body, (3, 1500))
    assert_exact(puzzle, puzzle.solve(Budget(AMPLE)), 1995 - 3 + 1500)


def test_a_long_corridor_grows_the_tree():
    stones, body = list(winding_boards(301, 300, 8, (0, 0)))[1]
    puzzle = SnakePuzzle(Grid.of(stones), body[::-1].tolist())
    assert_exact(puzzle, puzzle.solve(), None)
    stones, body = next(winding_boards(101, 100, 8, (0, 0)))
    puzzle = SnakePuzzle(Grid.of(stones), body.tolist())
    assert_exact(puzzle, puzzle.solve(), fewest_moves(puzzle))


def test_time_runs_out_with_a_bound_and_progress():
    reports = []
    outcome = endless_puzzle().solve(Budget(0.35, on_progress=reports.append))
    assert (outcome.status, outcome.stopped_by) == (Status.UNDECIDED, Limit.TIME)
    bounds = [report.lower_bound for report in reports]
    assert bounds == sorted(bounds)
    assert outcome.lower_bound >= bounds[-1] > 2 * 1340
    assert reports[-1].states > 0


@pytest.mark.parametrize("memory", [1000, 6_000_000])
def test_memory_runs_out(memory):
    outcome = endless_puzzle().solve(Budget(AMPLE, memory))
    assert (outcome.status, outcome.stopped_by) == (Status.UNDECIDED, Limit.MEMORY)
    assert outcome.lower_bound >= 1341


def test_cancel_from_another_thread():
    running = threading.Event()
    budget = Budget(AMPLE, on_progress=lambda _: running.set())
    outcomes = []
    worker = threading.Thread(target=lambda: outcomes.append(endless_puzzle().solve(budget)))
    worker.start()
    running.wait(AMPLE)
    budget.cancel()
    worker.join()
    assert (outcomes[0].status, outcomes[0].stopped_by) == (Status.UNDECIDED, Limit.USER)


def test_cancel_interrupts_the_first_flood_of_a_huge_board():
    budget = Budget()
    budget.cancel()
    outcome = SnakePuzzle(Grid.empty(2000, 2000), [(1999, 1999)]).solve(budget)
    assert (outcome.status, outcome.stopped_by, outcome.lower_bound) == (Status.UNDECIDED, Limit.USER, 3998)
