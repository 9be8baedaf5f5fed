import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridwright.engine.core.grid import Grid, Symmetry
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Edges, Goal
from support.lights_oracle import cross, open_cells, puzzles


def lit_cells(puzzle):
    return set(map(tuple, puzzle.lit.cells().tolist()))


def drawn(*lines, goal="off", edges="flat"):
    return LightsPuzzle.from_json({"goal": goal, "edges": edges, "board": list(lines)})


@given(puzzles(), st.data())
def test_each_press_flips_its_cross(puzzle, data):
    cells = open_cells(puzzle)
    moves = data.draw(st.lists(st.sampled_from(cells), max_size=12)) if cells else []
    expected = lit_cells(puzzle)
    for move in moves:
        expected ^= cross(puzzle, move)
    after = puzzle.after(moves)
    assert lit_cells(after) == expected
    assert (after.holes, after.goal, after.edges) == (puzzle.holes, puzzle.goal, puzzle.edges)


@pytest.mark.parametrize(
    ("before", "after"),
    [(["0"], ["1"]), (["00"], ["11"]), (["00", "00"], ["11", "10"]), (["0000", "0000"], ["1101", "1000"])],
)
def test_a_neighbour_twice_over_flips_once(before, after):
    assert drawn(*before, edges="wrapped").apply((0, 0)) == drawn(*after, edges="wrapped")


@pytest.mark.parametrize(("times", "lit"), [(255, 1), (256, 0), (257, 1)])
def test_only_the_parity_of_repeated_presses_counts(times, lit):
    assert drawn("0").after([(0, 0)] * times).lit.count() == lit


@pytest.mark.parametrize(
    ("line", "solved_under"),
    [("0_0", {"off", "either"}), ("1_1", {"on", "either"}), ("1_0", set()), ("___", {"off", "on", "either"})],
)
def test_goals(line, solved_under):
    assert {goal.value for goal in Goal if drawn(line, goal=goal).is_solved()} == solved_under


@pytest.mark.parametrize(("move", "words"), [((0, 1), r"hole at \(1, 2\)"), ((-1, 0), "off"), ((0, 3), "off")])
@pytest.mark.parametrize("edges", Edges)
def test_an_impossible_press_says_why(move, words, edges):
    with pytest.raises(GridwrightError, match=words):
        drawn("0_1", edges=edges).apply(move)


def test_holes_are_dark_and_on_the_same_board():
    with pytest.raises(GridwrightError, match=r"\(1, 2\) cannot be lit"):
        LightsPuzzle(Grid.of([[0, 1]]), Grid.of([[0, 1]]))
    with pytest.raises(GridwrightError, match="different sizes"):
        LightsPuzzle(Grid.of([[0, 1]]), Grid.of([[0], [0]]))


@given(puzzles(), st.sampled_from(Symmetry))
def test_the_rules_are_the_same_on_a_turned_board(puzzle, symmetry):
    moves = open_cells(puzzle)[::3]
    turned = [symmetry.of_cell(move, puzzle.rows, puzzle.cols) for move in moves]
    assert puzzle.after(moves).transformed(symmetry) == puzzle.transformed(symmetry).after(turned)


@given(puzzles())
def test_edits_keep_holes_dark(puzzle):
    assert lit_cells(puzzle.inverted()) == set(open_cells(puzzle)) - lit_cells(puzzle)
    assert lit_cells(puzzle.randomly_filled(1)) <= set(open_cells(puzzle))


@given(puzzles())
def test_json_round_trip(puzzle):
    assert LightsPuzzle.from_json(puzzle.to_json()) == puzzle
