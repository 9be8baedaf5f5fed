import random
from dataclasses import replace

import numpy as np
import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.snake.puzzle import SnakePuzzle, Tail
from gridwright.engine.snake.solve import board
from gridwright.engine.snake.solve.explain import search_heat
from support.snake_oracle import head_cells, random_puzzle, turn_round


def marked(reason):
    return set(map(tuple, reason.cells.cells().tolist()))


@pytest.mark.parametrize("tail", Tail)
def test_the_marked_cells_agree_with_brute_force(tail):
    rng = random.Random(tail)
    titles = []
    for _ in range(1200):
        puzzle = random_puzzle(rng, tail, side=6)
        if puzzle.solve().moves is not None:
            continue
        reason = puzzle.explain(Budget())
        region = head_cells(replace(puzzle, body=puzzle.body[:1]))
        trapped = puzzle.exit in region
        assert reason.title == ("Trapped" if trapped else "Walled off from the exit")
        assert marked(reason) == (head_cells(puzzle) if trapped else region)
        assert not reason.partial
        titles.append(reason.title)
    assert len(set(titles)) == 2


def test_a_stone_on_the_exit():
    reason = SnakePuzzle(Grid.of([[0, 0, 1]]), [(0, 0)], (0, 2)).explain(Budget())
    assert (reason.title, marked(reason)) == ("The exit is blocked", {(0, 2)})


def test_a_head_with_no_move():
    reason = SnakePuzzle(Grid.empty(1, 3), [(0, 2), (0, 1)]).explain(Budget())
    assert "no first move" in reason.text


class Countdown(Budget):
    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def spent(self):
        self.looks -= 1
        if self.looks < 0:
            self.cancel()
        return super().spent()


def test_a_flood_cut_short_gives_nothing_or_a_marked_part(monkeypatch):
    monkeypatch.setattr(board, "_FLOOD_CHUNK", 50)
    puzzle = turn_round(150, np.zeros((12, 12)))
    whole = marked(puzzle.explain(Budget()))
    reasons = [puzzle.explain(Countdown(looks)) for looks in range(12)]
    parts = [reason for reason in reasons if reason and reason.partial]
    assert reasons[0] is None
    assert parts
    assert all(marked(part) <= whole for part in parts)
    assert marked(parts[0]) != whole


@pytest.mark.parametrize("length", [6, 20])
def test_heat_covers_the_route_and_no_stone(length):
    puzzle = turn_round(length, np.zeros((5, 5)))
    heat = search_heat(puzzle.query(), Budget())
    assert (heat.shape, heat.dtype) == ((puzzle.rows, puzzle.cols), np.int32)
    assert heat[*puzzle.solve().solution.T].all()
    assert heat[puzzle.body[0]]
    assert not heat[puzzle.stones.mask()].any()


@pytest.mark.parametrize("length", [2, 12])
def test_heat_counts_each_state_of_a_dead_end_once(length):
    puzzle = SnakePuzzle(Grid.empty(1, length + 4), [(0, col) for col in range(length, 0, -1)])
    assert search_heat(puzzle.query(), Budget()).tolist() == [[0] * length + [1] * 4]
