import json
import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from gridwright.engine import Grid, GridwrightError, LightsPuzzle, Rules, read
from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Symmetry, cell_array, cell_list
from gridwright.engine.core.layout import HexagonLayout
from gridwright.engine.editing.clip import Clip, Mirroring
from gridwright.engine.lights import shapes, words
from gridwright.engine.lights.rules import Shape
from gridwright.engine.lights.wires import curves_of, step_tags, steps_of, with_wire
from gridwright.engine.registry import FORMATS
from support import any_lights_oracle as oracle
from support.command import run


def one(text):
    return read(text)[0].puzzle


def random_switchboard(rng):
    states, lights, things = rng.choice([2, 3, 4, 6]), rng.randint(1, 4), rng.randint(5, 9)
    levels = [rng.randrange(states) if thing < lights else None for thing in range(things)]
    switches = {
        thing: {light: rng.choice([1, 1, 2, -1]) for light in rng.sample(range(lights), rng.randint(0, lights))}
        for thing in range(rng.choice([0, lights]), things)
    }
    return shapes.switchboard(levels, switches, [f"no {thing}" for thing in range(things)], Rules(states))


def test_levers_and_graphs_with_signed_steps_agree_with_brute_force():
    rng = Random(1)
    puzzles = [random_switchboard(rng) for _ in range(150)]
    assert {puzzle.rules.shape for puzzle in puzzles} == {Shape.LEVERS, Shape.GRAPH}
    for puzzle in puzzles:
        outcome = puzzle.solve()
        assert outcome.moves == oracle.fewest_presses(puzzle)
        assert LightsPuzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
        if outcome.solution is not None:
            spelled = "\n".join(words.describe_presses(puzzle, outcome.solution))
            assert oracle.solves(puzzle, words.read_named_presses(puzzle, spelled))


@pytest.mark.parametrize("shape", Shape)
def test_a_layout_finds_each_cell_where_it_is_drawn_and_none_overlap(shape):
    puzzle = shapes.blank(shape)
    layout, cells = puzzle.layout, cell_list(~puzzle.holes.mask())
    for cell in cells:
        down, across = layout.place(cell)
        assert 0 <= down <= layout.size[0] - 1 and 0 <= across <= layout.size[1] - 1
        assert {
            layout.cell_at((down + 0.45 * math.sin(turn), across + 0.45 * math.cos(turn))) for turn in range(6)
        } == {cell}
    assert min(math.dist(*map(layout.place, pair)) for pair in combinations(cells, 2)) > 0.999
    assert layout.cell_at((-2, -2)) is None and layout.nearest((-2, -2)) == layout.clamped(layout.nearest((-2, -2)))


def test_the_window_of_hexagons_holds_every_cell_that_may_show():
    layout = HexagonLayout(20, 20)
    cells = cell_array(np.ndindex(20, 20))
    for top, left in np.ndindex(16, 18):
        touches = (abs(layout.places(cells) - (top + 1, left + 1)) < (1.5 + 0.57, 1.5 + 0.49)).all(axis=1)
        inside = np.zeros((20, 20), bool)
        inside[layout.window((slice(top, top + 3), slice(left, left + 3)))] = True
        assert inside.ravel()[touches].all()


@pytest.mark.parametrize("side", [2, 3, 4, 7])
def test_a_large_hexagon_has_six_corners_and_its_cells_touch_those_that_they_change(side):
    puzzle = shapes.as_hexagon(shapes.blank(Shape.HEXAGONS), side)
    cells, place = cell_list(puzzle.lights()), puzzle.layout.place
    assert len(cells) == 3 * side * (side - 1) + 1 and shapes.hexagon_side(puzzle) == side
    reaches = {cell: cell_list(puzzle.reach(cell)) for cell in cells}
    assert all(
        reaches[cell] == [each for each in cells if math.dist(place(cell), place(each)) < 1.01] for cell in cells
    )
    assert sum(len(each) == 4 for each in reaches.values()) == 6
    assert shapes.as_rectangle(puzzle).lights().all()


def test_levers_keep_their_wires_and_names_when_there_are_more_or_fewer():
    puzzle = one("states: 3\nA = 1\nB = 2\nleft -> A, B -1\nright -> B")
    more = shapes.with_lever_counts(puzzle, 4, 3)
    assert shapes.lever_counts(more) == (4, 3) and cell_list(more.pressable()) == [(0, 0), (0, 1)]
    assert shapes.with_lever_counts(more, 2, 2) == puzzle == more.cleared().with_lit(more.lit.levels()).resized(2, 2)
    assert shapes.with_lever_counts(puzzle, 1, 1) == one("states: 3\nA = 1\nleft -> A")


def test_a_pasted_graph_is_laid_out_with_joined_nodes_near_each_other():
    order = Random(2).sample(range(1, 21), 20)
    ring = one("20 20\n" + "".join(f"{a} {b}\n" for a, b in zip(order, order[1:] + order[:1], strict=True)))
    curves = curves_of(ring)
    assert ring.lights().sum() == 20 == len(curves.steps) and curves.mutual.all()
    assert abs(curves.presses - curves.lights).max() <= 2


def test_a_wire_bends_round_a_cell_in_its_way():
    dials = with_wire(shapes.blank(Shape.DIALS), ((0, 0), (0, 2)), -1)
    curves = curves_of(dials)
    rises = curves.points[:, 1, 0] < dials.layout.place((0, 0))[0] - 1
    assert curves.steps[rises].tolist() == [-1] and not curves.mutual[rises].any() and curves.mutual[~rises].all()
    assert with_wire(dials, ((0, 0), (0, 2)), 0) == shapes.blank(Shape.DIALS)


def test_steps_on_crossing_wires_are_written_apart_and_a_cells_own_in_its_corner():
    crossed = one("states: 3\nA = 1\nB = 2\nleft -> B +2\nright -> A -1")
    first, second = step_tags(crossed)
    assert (first.text, second.text) == ("+2", "−1") and math.dist(first.place, second.place) >= 0.5
    dials = with_wire(shapes.blank(Shape.DIALS), ((0, 1), (0, 1)), 3)
    (own,) = step_tags(dials)
    assert (own.text, own.wire, dials.layout.cell_at(own.place)) == ("+3", None, (0, 1))


def test_a_door_with_no_wire_is_the_reason_only_if_it_must_change():
    puzzle = one("goal: on\nA = 1\nB = 0\nC = 0\nD = 1\nlever -> C, D")
    reason = puzzle.explain(Budget())
    assert (reason.title, cell_list(reason.cells.mask())) == ("Nothing is wired to it", [(1, 1)])
    assert "odd count" in puzzle.with_lit(np.array([1, 1, 0, 1])).explain(Budget()).title
    assert words.rule_sentences(puzzle)[0] == "Open every door. An open door is lit."


def test_a_copy_carries_its_wires_turned_and_mirrored_but_no_name_twice():
    puzzle = one("states: 3\ncell: 1 1 = key\npress: 1 1 = 1 2 -1, 3 4\n+100\n0000\n0000")
    area = Grid.empty(3, 4).with_cells([(0, 0), (0, 1)], True).mask()
    placed = Clip.of(puzzle, area).transformed(Symmetry.ROTATE_RIGHT).placed(puzzle, (1, 0), Mirroring.LEFT_RIGHT)
    assert (steps_of(placed, (1, 0)), steps_of(placed, (1, 3))) == ({(2, 0): -1}, {(2, 3): -1})
    assert steps_of(placed, (0, 0)) == steps_of(puzzle, (0, 0)) and placed.rules.names == puzzle.rules.names


def test_presses_are_told_by_name():
    dials, moves = shapes.blank(Shape.DIALS), cell_array([(0, 1)] * 3 + [(0, 3)])
    assert [words.describe_press(dials, moves, at) for at in range(4)] == [
        "Cube 2, three times",
        "… 2 of 3",
        "… 3 of 3",
        "Cube 4",
    ]
    for typed in ("cube 2 x3, CUBE 4", "Cube2×3，Cube4"):
        assert words.read_named_presses(dials, typed).tolist() == moves.tolist()
    with pytest.raises(GridwrightError, match='Line 2: nothing on the board is named "Cube 41"'):
        words.read_named_presses(dials, "Cube 1\nCube 41")
    assert json.loads(run("solve", "--json", "-", stdin="A = 1\n左 -> A\n").stdout)["names"] == ["左"]


def test_the_rules_are_told_in_sentences():
    assert words.rule_sentences(one("states: 3\ngoal: either\nA = 1\nB = 0\nup -> A, B -1")) == [
        "Make all the lights alike.",
        "A lever changes the doors that its wires lead to.",
        "A change adds 1 to a light, and after 2 comes 0.",
        "A wire with a number moves its light by that many steps.",
        "up changes A, B (−1).",
    ]
    rng = Random(3)
    for puzzle in (oracle.random_puzzle(rng) for _ in range(200)):
        text = " ".join(words.rule_sentences(puzzle))
        assert (
            "/" not in text
            and "Other" not in text
            and ("padlock" in text) == (puzzle.lights() & ~puzzle.pressable()).any()
        )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Rules(steps={((0, 0), (0, 1)): 2}), r"\(1, 1\) has a step for \(1, 2\), but no wire"),
        (lambda: Rules(presses={(0, 0): [(0, 1)]}, steps={((0, 0), (0, 1)): 0}), "steps by 1 to 8"),
        (lambda: words.with_name(shapes.blank(Shape.DIALS), (0, 0), "Cube 2"), 'Two cells are named "Cube 2"'),
        (lambda: Rules(names={(0, 0): "A", (0, 1): " A"}), 'Two cells are named "A"'),
        (lambda: LightsPuzzle(Grid.empty(2, 2), rules=Rules(shape="ring")), "one row"),
        (lambda: LightsPuzzle(Grid.empty(2, 2), rules=Rules(shape="levers")), "a row of buttons"),
        (lambda: replace(shapes.blank(Shape.HEXAGONS), edges="wrapped"), "Only a grid or a ring"),
        (lambda: shapes.blank(Shape.HEXAGONS).with_rules(flips="x"), "six neighbours"),
    ],
)
def test_rules_that_do_not_fit_together_are_refused(make, message):
    with pytest.raises(GridwrightError, match=message):
        make()


def test_a_judge_refuses_a_shape_in_one_sentence():
    misfits = FORMATS["hdu4592"].limits.misfits(shapes.blank(Shape.LEVERS))
    assert [misfit.text for misfit in misfits] == ["The format cannot hold a board that is not a grid of squares."]
