import subprocess
import sys

from hypothesis import given, settings

from gridwright.engine.lights.lesson import chase_lesson
from gridwright.engine.lights.rules import Edges, Goal
from support.lights_oracle import all_lit, board, puzzles


@settings(max_examples=200)
@given(puzzles(holes=[0], edges=[Edges.FLAT]))
def test_the_lesson_ends_on_a_solved_board(puzzle):
    if (solution := puzzle.solve().solution) is not None:
        lesson = chase_lesson(puzzle, solution)
        starts = [stage.start for stage in lesson.stages]
        assert puzzle.after(lesson.moves).is_solved()
        assert starts[0] == 0
        assert starts == sorted(set(starts))
        assert starts[-1] < max(1, len(lesson.moves))


def test_the_stages_do_what_they_say():
    puzzle = all_lit(5)
    lesson = chase_lesson(puzzle, puzzle.solve().solution)
    _, top_row, again = lesson.stages
    chased = puzzle.after(lesson.moves[: top_row.start])
    assert set(chased.lit.cells()[:, 0]) == {4}
    assert top_row.text.startswith(f"{chased.lit.count()} cells stay lit")
    for index, (row, col) in enumerate(lesson.moves):
        if top_row.start <= index < again.start:
            assert row == 0
        else:
            assert row > 0
            assert puzzle.after(lesson.moves[:index]).lit[row - 1, col]


def test_the_words_follow_the_colour_that_the_solution_ends_on():
    puzzle = board(6, 6, presses=0, goal=Goal.EITHER).inverted().after([(0, 2)])
    assert all("dark" in stage.text for stage in chase_lesson(puzzle, puzzle.solve().solution).stages)


def test_no_lesson_with_holes_or_wrapping():
    for puzzle in board(5, 5, holes=0.3), board(5, 5, edges=Edges.WRAPPED):
        assert chase_lesson(puzzle, puzzle.solve().solution) is None


def test_the_lesson_does_not_load_numba():
    code = "import sys, gridwright.engine.lights.lesson; print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "False"
