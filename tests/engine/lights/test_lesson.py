import numpy as np
import pytest

from gridwright.engine.core.grid import Grid
from gridwright.engine.lights.lesson import can_chase, chase_lesson, row_cells
from gridwright.engine.lights.puzzle import LightsPuzzle


def chased_by_hand(puzzle, top, to_light):
    """The presses, and the wrong cells of the last row."""
    presses = [(0, col) for col in np.flatnonzero(row_cells(top, puzzle.cols))]
    for row in range(1, puzzle.rows):
        presses += [(row, col) for col in np.flatnonzero(puzzle.after(presses).lit.mask()[row - 1] != to_light)]
    return set(presses), (puzzle.after(presses).lit.mask()[-1] != to_light).tolist()


def facts(chase):
    return set(map(tuple, np.argwhere(chase.presses))), row_cells(chase.last, chase.presses.shape[1]).tolist()


@pytest.mark.parametrize("goal", ["off", "on", "either"])
def test_every_fact_agrees_with_chasing_by_hand(goal):
    rng, solvable = np.random.default_rng(1), set()
    for shape in [(1, 1), (1, 5), (5, 1), (2, 3), (3, 3), (4, 4), (5, 5), (5, 6), (2, 7)] * 3:
        blank = LightsPuzzle(Grid.empty(*shape), goal=goal)
        lit = rng.random(shape) < 0.5
        puzzle = blank.with_lit(blank.flips(lit) if rng.random() < 0.6 else lit)
        outcome = puzzle.solve()
        lesson = chase_lesson(puzzle, outcome.solution)
        assert facts(lesson.first) == chased_by_hand(puzzle, 0, lesson.to_light)
        table = [chased_by_hand(blank, top, False) for top in range(1 << shape[1])]
        assert all(facts(entry) == table[entry.top] for entry in lesson.entries)
        matches = [top for top, (_, last) in enumerate(table) if last == facts(lesson.first)[1]]
        solvable.add(bool(matches))
        assert sorted(chase.top for chase in lesson.solutions) == matches
        if matches:
            assert lesson.entries[lesson.match].top == matches[0] and len(matches) == 2**lesson.nullity
            assert all(puzzle.after(np.argwhere(chase.presses)).is_solved() for chase in lesson.solutions)
            assert min(chase.count for chase in lesson.solutions) == outcome.moves
        else:
            assert lesson.match is outcome.moves is None
    assert solvable == {True, False}


def test_the_optimum_is_among_the_few_solutions_shown_of_many():
    puzzle = LightsPuzzle(Grid.of(np.ones((19, 19))))
    outcome = puzzle.solve()
    lesson = chase_lesson(puzzle, outcome.solution)
    assert (lesson.nullity, len(lesson.solutions)) == (16, 16)
    assert min(chase.count for chase in lesson.solutions) == outcome.moves


@pytest.mark.parametrize(
    "puzzle",
    [
        LightsPuzzle(Grid.empty(3, 3), edges="wrapped"),
        LightsPuzzle(Grid.empty(1, 2), Grid.of([[0, 1]])),
        LightsPuzzle(Grid.empty(1, 201)),
    ],
)
def test_other_boards_have_no_lesson(puzzle):
    assert not can_chase(puzzle) and can_chase(LightsPuzzle(Grid.empty(1, 200)))
