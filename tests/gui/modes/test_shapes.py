"""Hexagons, rings, dials, levers and graphs, entered as a newcomer would."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gridwright.engine import read
from gridwright.engine.core.grid import cell_list
from gridwright.engine.lights.colours import DARK
from gridwright.engine.lights.wires import steps_of, switches_of
from support.any_lights_oracle import fewest_presses
from support.driver import RIGHT, buttons, field, pick


def answers_rightly(app):
    return f"{fewest_presses(app.puzzle)} press" in app.says()


def type_name(app, cell, text, key=Qt.Key.Key_Return):
    app.drag(cell)
    QTest.keyClicks(QApplication.focusWidget(), text)
    if key:
        QTest.keyClick(QApplication.focusWidget(), key)


def test_four_cubes_of_four_directions(app):
    app.new_lights("Dials")
    for cube in (0, 1, 2, 2, 2):
        app.drag((0, cube))
    assert app.puzzle.lit.levels().tolist() == [[1, 1, 3, 0]] and answers_rightly(app)
    app.keys("Ctrl+Shift+Backspace", "2")
    app.drag((0, 0))
    pick(field(app.window, "Goal"), "All off")
    assert "Cube 1, three times" in app.says()
    app.keys("Ctrl+3")
    app.push("Copy the Solution")
    assert QApplication.clipboard().text() == "Cube 1, three times"


def test_a_ring_of_seven_by_keyboard(app):
    app.new_lights("Ring")
    app.keys("Right", "Return", "Left", "Return", "Ctrl+R", "Ctrl+Shift+Down", "Ctrl+A", "S", "R")
    assert app.puzzle == read("shape: ring\n1000001")[0].puzzle and answers_rightly(app)
    app.keys("Ctrl+Shift+Backspace")
    app.drag((0, 6), (0, 0))  # across the place where the ends meet
    assert app.puzzle.lit.count() == 2
    field(app.window, "Lights").setValue(9)
    assert app.puzzle.cols == 9


def test_a_hexagon_of_side_three(app):
    app.new_lights("Hexagons")
    app.drag((1, 1), (2, 2), (3, 1))
    assert cell_list(app.puzzle.lit.mask()) == [(1, 1), (2, 2), (3, 1)] and app.puzzle.lights().sum() == 19
    app.keys("Ctrl+Shift+Backspace", "2")
    app.drag((2, 2))
    assert app.puzzle.lit.count() == 7 and "1 press" in app.says()
    app.hover((0, 0))
    assert app.colour_at((4, 3), 0, 0.44).name() == DARK != app.colour_at((4, 3), 0.4, 0.4).name()
    pick(field(app.window, "Outline"), "Rectangle")
    field(app.window, "Rows").setValue(4)
    assert app.puzzle.lights().sum() == 20


def test_five_levers_and_six_doors(app):
    app.new_lights("Levers and doors")
    field(app.window, "Levers").setValue(5)
    field(app.window, "Doors").setValue(6)
    assert "Nothing is wired to it" in app.says()
    wires = {0: [0, 1], 1: [1, 2], 2: [2, 3, 5], 3: [3], 4: [4, 5]}
    plain = app.canvas.grab().toImage()
    for lever, doors in wires.items():
        for door in doors:
            app.drag((0, lever), (1, door))
    assert {lever[1]: [door for _, door in steps] for lever, steps in switches_of(app.puzzle).items()} == wires
    middle = ((app.point((0, 3)) + app.point((1, 3))) / 2).toPoint()
    assert app.canvas.grab().toImage().pixel(middle) != plain.pixel(middle)
    app.drag((1, 3), (0, 3))  # from the door, as well
    assert steps_of(app.puzzle, (0, 3)) == {}
    app.keys("Ctrl+Z")
    app.drag((0, 1), (1, 1))
    app.drag((1, 0))
    assert "use Toggle" in app.says() and field(app.window, "Goal").currentText() == "All open"
    assert answers_rightly(app) and "Lever 1\nLever 2\nLever 4\nLever 5" in app.says()
    assert not {"Hole", "Button", "Gear", "Select", "Rotate Right"} & set(buttons(app.window))


def test_a_wire_steps_up_and_down_by_mouse_and_by_keyboard(app):
    app.new_lights("Dials")
    app.push("Gear")
    seen = []
    for button in (Qt.MouseButton.LeftButton,) * 3 + (RIGHT,) * 2:
        app.drag((0, 0), (0, 1), button=button)
        seen.append(steps_of(app.puzzle, (0, 0))[0, 1])
    assert seen == [2, 3, 1, -1, -2]
    app.keys("Home", "Return", "Return", "Right", "Right", "Del")
    assert steps_of(app.puzzle, (0, 0)) == {(0, 0): 2, (0, 1): -2, (0, 2): -1}


def test_a_graph_is_joined_both_ways_and_its_nodes_come_move_and_go(app):
    app.new_lights("Graph")
    app.drag((0, 2), (2, 4))
    assert steps_of(app.puzzle, (0, 2)) == steps_of(app.puzzle, (2, 4)) == {(0, 2): 1, (2, 4): 1}
    app.push("Node")
    app.drag((2, 2))
    app.drag((0, 2), (0, 1), (0, 0))
    assert dict(app.puzzle.rules.names).items() >= {((0, 0), "A"), ((2, 2), "F")}
    assert list(steps_of(app.puzzle, (2, 4))) == [(0, 0), (2, 4)]
    app.drag((0, 0), button=RIGHT)
    field(app.window, "Room").setValue(8)
    app.keys("Ctrl+Shift+Backspace")
    assert app.puzzle.lights().sum() == 5 and list(steps_of(app.puzzle, (2, 4))) == [(2, 4)]


def test_a_new_button_on_a_grid_has_no_wires(app):
    app.new_lights()
    app.keys("4")
    app.drag((0, 0))
    app.keys("6")
    app.drag((0, 0), (0, 1))
    assert steps_of(app.puzzle, (0, 0)) == {(0, 1): 1}
    app.keys("4")
    app.drag((0, 0))
    assert not app.puzzle.rules.presses


@pytest.mark.parametrize("ending", ["Return", "a command", "another click"])
def test_a_name_is_kept_however_its_typing_ends(app, ending):
    app.new_lights("Levers and doors")
    app.push("Name")
    type_name(app, (0, 1), "<b>s 1", Qt.Key.Key_Return if ending == "Return" else None)
    if ending == "a command":
        app.keys("Ctrl+2")
    elif ending == "another click":
        app.drag((1, 0))
    assert app.puzzle.rules.names == (((0, 1), "<b>s 1"),)


def test_a_name_can_be_given_up_and_cannot_be_taken_twice(app):
    app.new_lights("Graph")
    app.push("Name")
    before = app.puzzle
    type_name(app, (0, 2), "Z", Qt.Key.Key_Escape)
    type_name(app, (0, 2), "B")
    assert app.puzzle == before and 'Two cells are named "B".' in app.says()
