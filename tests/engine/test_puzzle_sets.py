import math
from dataclasses import replace
from itertools import count, islice, pairwise
from random import Random
from statistics import mean

import numpy as np
import pytest

from gridwright.engine.core.budget import Budget, work_clock
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.maker import Aim, Difficulty
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.core.outcome import Status
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.lights import shapes
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Edges, Goal, Shape
from gridwright.engine.puzzle_sets import RISING, edge_cases, harder, playable, scrambled
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS, PUZZLE_TYPES, free_maker, main_format_for, maker_for
from gridwright.engine.snake.generate.layouts import distances, walls, winding
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from support.boards import board
from support.programs import PROGRAMS

MADE = {id: format for id, format in FORMATS.items() if id != "usaco-lights"}
every_format = pytest.mark.parametrize("format", MADE.values(), ids=MADE)


def ample():
    return Budget(120)


def answers_by_name(format_id):
    return {entry.name: entry.puzzle.solve(ample()).moves for entry in edge_cases(FORMATS[format_id], None, 1, ample())}


@every_format
def test_a_test_set_fits_and_repeats(format):
    entries = edge_cases(format, 120, 7, ample())
    assert len({entry.puzzle for entry in entries}) == len({entry.name for entry in entries}) == 120
    assert not any(map(format.misfits, entries))
    assert entries == edge_cases(format, 120, 7, ample()) != edge_cases(format, 120, 8, ample())
    assert len(edge_cases(format, 3, 7, ample())) == 3


@pytest.mark.parametrize(
    "make",
    [
        lambda budget: edge_cases(FORMATS["lights-text"], None, 1, budget),
        lambda budget: playable("lights", 2, 2, RISING, 8, 1, budget, like=board("100 000", "states: 3")),
    ],
)
def test_a_seed_gives_the_same_boards_however_slow_the_machine(make, monkeypatch):
    expected, ticks = make(Budget(math.inf)), count(step=60)
    monkeypatch.setattr(work_clock, "now", lambda: next(ticks))
    assert make(Budget(math.inf)) == expected


def test_a_format_of_wires_alone_is_refused():
    with pytest.raises(GridwrightError, match="holds wires and no states"):
        edge_cases(FORMATS["usaco-lights"], 3, 1, ample())


@every_format
def test_tiny_boards_grow_and_simpler_ones_shrink(format):
    maker = maker_for(format.limits)
    tiny = list(islice(maker.tiny(), 300))
    assert len(set(tiny)) == 300
    assert all(maker.complexity(a) <= maker.complexity(b) for a, b in pairwise(tiny))
    rng = Random(1)
    puzzle = max((maker.random_case(rng) for _ in range(5)), key=maker.complexity)
    simpler = list(maker.simpler(puzzle, rng, 100))
    assert simpler
    assert not any(format.misfits(Entry(board)) for board in tiny + simpler)


def test_the_snakes_edges_are_what_their_names_say():
    answers = answers_by_name("poj1324")
    for name in ("The exit is walled off", "A dead end with no room to turn", "Single row, facing away from the exit"):
        assert answers[name] is None
    assert (answers["Smallest board"], answers["Head on the exit"], answers["Head next to the exit"]) == (1, 0, 1)
    assert answers["Longest corridor, along the rows"] > 200
    assert answers["A long way out and back, to turn round"] > 300
    assert answers["Forced to turn round in a room"] > 30
    assert {f"Snake of length {length}" for length in range(2, 9)} <= set(answers)
    assert answers["Head behind the tail in a ring of 8"] is None
    assert answers_by_name("cf225d")["Head behind the tail in a ring of 8"] > 0


def test_the_published_traps_are_among_ours():
    ours = {entry.puzzle for entry in maker_for(FORMATS["poj1324"].limits).traps()}
    assert {entry.puzzle for entry in read((PROGRAMS.parent / "poj1324" / "traps.in").read_bytes())} <= ours


def test_every_size_of_lights_is_covered():
    answers = answers_by_name("hdu4592")
    for side in (4, 5):
        assert answers[f"{side} × {side}, no solution"] is None
        assert answers[f"{side} × {side}, several solutions"] > 0
    assert all(answers[f"{side} × {side}, one solution"] for side in (1, 2, 3, 6, 7, 8))
    assert answers["Exactly 7 presses"] == 7


@pytest.mark.parametrize("kind", PUZZLE_TYPES)
def test_difficulties_differ_and_the_name_holds_the_optimum(kind):
    means = []
    for difficulty in Difficulty:
        entries = playable(kind, 8, 8, difficulty, 8, 3, ample())
        assert entries == playable(kind, 8, 8, difficulty, 8, 3, ample())
        assert len({entry.puzzle for entry in entries}) == 8
        outcomes = [entry.puzzle.solve(ample()) for entry in entries]
        for entry, outcome in zip(entries, outcomes, strict=True):
            assert entry.puzzle.after(outcome.solution).is_solved()
            assert entry.name.endswith(f": {outcome.moves} moves")
            assert not main_format_for(entry.puzzle).misfits(entry)
        means.append(mean(outcome.moves for outcome in outcomes))
    assert all(harder_mean > 1.4 * easier_mean for easier_mean, harder_mean in pairwise(means))


@pytest.mark.parametrize("kind", PUZZLE_TYPES)
@pytest.mark.parametrize("shape", [(1, 2), (2, 1), (2, 2), (1, 9), (3, 2), (41, 3), (45, 90)])
def test_any_shape_is_playable(kind, shape):
    for entry in playable(kind, *shape, Difficulty.HARD, 2, 1, ample()):
        assert (entry.puzzle.rows, entry.puzzle.cols) == shape
        assert entry.puzzle.solve(ample()).moves > 0


@pytest.mark.parametrize("shape", [(41, 41), (150, 150), (12, 200), (200, 12)])
def test_difficulties_differ_on_large_snake_boards(shape):
    levels = (playable("snake", *shape, difficulty, 2, 1, ample()) for difficulty in Difficulty)
    means = [mean(entry.puzzle.solve(ample()).moves for entry in entries) for entries in levels]
    assert all(harder_mean > 1.4 * easier_mean for easier_mean, harder_mean in pairwise(means))


@pytest.mark.parametrize(("rows", "cols", "length"), [(2, 300, 100), (300, 2, 100), (70, 70, 1700)])
def test_a_long_snake_gets_the_room_that_the_board_has(rows, cols, length):
    puzzle, moves = free_maker("snake", rows, cols).with_length(length).playable(Difficulty.EASY, Random(1), ample())
    assert (puzzle.rows, puzzle.cols, len(puzzle.body), puzzle.solve(ample()).moves) == (rows, cols, length, moves)


def test_no_room_or_no_time_is_an_error_and_stop_is_not():
    with pytest.raises(GridwrightError, match="too small"):
        playable("snake", 1, 1, Difficulty.EASY, 1, 1, ample())
    with pytest.raises(GridwrightError, match="in time"):
        playable("lights", 5, 5, Difficulty.EASY, 1, 1, Budget(0))
    budget = ample()
    budget.cancel()
    assert playable("lights", 5, 5, Difficulty.EASY, 1, 1, budget) == []


def test_walls_leave_every_free_cell_in_reach():
    for seed in range(40):
        stones = walls(Random(seed), 1 + seed % 11, 2 + seed % 13, 0.5)
        assert len(distances(stones, (0, 0))) == (~stones).sum()


@pytest.mark.parametrize(
    "puzzle",
    [
        SnakePuzzle(Grid.empty(9, 7), exit=(4, 3), tail=Tail.MOVES_FIRST),
        SnakePuzzle(Grid.empty(1, 6), ((0, 3), (0, 2), (0, 1))),
        SnakePuzzle(Grid.empty(6, 6), tuple(winding(6, 6, 0, 34))),
        SnakePuzzle(Grid.empty(1, 1)),
        SnakePuzzle(Grid.empty(600, 600)),
        LightsPuzzle(Grid.empty(6, 6), Grid.of(np.eye(6)), Goal.ON, Edges.WRAPPED),
        LightsPuzzle(Grid.of(np.eye(4)), goal=Goal.EITHER),
    ],
)
def test_a_scramble_is_solvable_and_keeps_the_rules(puzzle):
    for seed in range(3):
        result = scrambled(puzzle, seed, ample())
        assert result.solve(ample()).status is Status.OPTIMAL
        if isinstance(puzzle, LightsPuzzle):
            assert replace(result, lit=puzzle.lit) == puzzle
        else:
            assert result.cleared() == puzzle.cleared()
            assert len(result.body) == len(puzzle.body) or not puzzle.body


@pytest.mark.parametrize("kind", PUZZLE_TYPES)
def test_harder_reports_each_gain(kind):
    puzzle = playable(kind, 5, 5, Difficulty.EASY, 1, 1, ample())[0].puzzle
    budget, gains = ample(), []
    start = puzzle.solve().moves

    def on_better(board, moves):
        gains.append((board, moves))
        if moves > start:
            budget.cancel()

    assert harder(puzzle, 1, budget, on_better).solve().moves > start
    assert all(board.solve().moves == moves for board, moves in gains)


@pytest.mark.parametrize(("kind", "side", "count"), [("snake", 8, 12), ("lights", 5, 12), ("lights", 7, 3)])
def test_a_rising_pack_rises_at_every_level(kind, side, count):
    entries = playable(kind, side, side, RISING, count, 1, ample())
    optima = [entry.puzzle.solve(ample()).moves for entry in entries]
    assert len(optima) == count and 0 < 2 * optima[0] < optima[-1] and optima == sorted(set(optima))
    assert [entry.name.split()[2] for entry in entries] == list(map(str, optima))


def test_a_rising_pack_with_more_levels_than_optima_never_falls():
    optima = [entry.puzzle.solve().moves for entry in playable("lights", 3, 3, RISING, 20, 1, ample())]
    assert len(optima) == 20 and optima == sorted(optima) and 0 < optima[0] < optima[-1]


@pytest.mark.parametrize(
    ("puzzle", "aim", "reached"),
    [
        (board("@..... ...H<< ...... ...... ......"), Aim(17), 17),
        (board("@..... ...H<< ...... ...... ......"), Aim(13, keeps_pieces=True), 14),  # all its routes are even
        (board("@#.... ##.H<< ...... ...... ......"), Aim(10, keeps_pieces=True), 10),
        (board("11000 10000 00000 00000 00000"), Aim(11), 11),
        (board("1100 1000 0000", "states: 3"), Aim(9), 9),
    ],
)
def test_harder_rises_to_its_aim_and_no_further(puzzle, aim, reached):
    gains = []
    result = harder(puzzle, 1, ample(), lambda *gain: gains.append(gain), aim)
    assert gains[-1] == (result, reached) and all(found.solve().moves == moves for found, moves in gains)
    assert all(before[1] < after[1] for before, after in pairwise(gains))
    assert not aim.keeps_pieces or all(found.pieces() == puzzle.pieces() for found, _ in gains)


@pytest.mark.parametrize("shape", [shape for shape in Shape if shape is not Shape.GRID])
def test_levels_and_harder_boards_keep_their_shape(shape):
    model = shapes.blank(shape)
    if shape is Shape.LEVERS:
        model = model.with_rules(presses=dict(model.rules.presses) | {(0, n): [(1, n), (1, n + 1)] for n in range(3)})
    levels = [entry.puzzle for entry in playable("lights", 9, 9, RISING, 2, 1, ample(), like=model)]
    hardest = harder(levels[0], 1, ample(), aim=Aim(levels[0].solve().moves + 1))
    assert 0 < levels[0].solve().moves == hardest.solve().moves - 1 < levels[1].solve().moves
    assert {puzzle.cleared() for puzzle in (*levels, hardest, scrambled(model, 1, ample()))} == {model}
