from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from gridwright.engine.core.grid import Grid
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.snake.generate.layouts import random_body
from gridwright.engine.snake.puzzle import SnakePuzzle, are_neighbours
from gridwright.gui.board.tools import walk
from gridwright.gui.snake.tools import rerouted
from support.boards import board
from support.driver import MIDDLE, RIGHT, SHIFT, buttons, field, pick, type_into, wait_until
from support.editing import editing_app  # noqa: F401

OPEN = "@.... ..... ..H<< ....."


def test_a_walk_has_no_gaps_and_no_detours():
    for end in [(row, col) for row in range(-7, 8) for col in range(-7, 8)]:
        cells = [(0, 0), *walk((0, 0), end)]
        assert cells[-1] == end
        assert len(cells) == abs(end[0]) + abs(end[1]) + 1
        assert all(map(are_neighbours, cells, cells[1:]))


def test_a_fast_stroke_has_no_gaps_and_is_one_undo_step(app):
    app.load(board(OPEN))
    app.drag((0, 1), (0, 4), (1, 4))
    assert app.puzzle == board("@#### ....# ..H<< .....")
    app.keys("Ctrl+Z")
    assert app.puzzle == board(OPEN)
    assert not app.window.isWindowModified()
    app.keys("Ctrl+Shift+Z")
    assert app.puzzle.stones.count() == 5
    assert app.window.isWindowModified()


def test_the_first_cell_decides_and_the_right_button_erases(app):
    app.load(board("@#.#. ##... ..H<< ....."))
    app.drag((0, 1), (0, 4))
    assert app.puzzle == board("@.... ##... ..H<< .....")
    app.drag((1, 3), (1, 1), button=RIGHT)
    assert app.puzzle == board("@.... #.... ..H<< .....")


def test_lines_and_rectangles_follow_the_pointer(app):
    app.load(board("0000 0000 0000"))
    app.keys("R")
    app.drag((0, 0), (2, 3), (1, 1))
    assert app.puzzle == board("1100 1100 0000")
    app.push("Line")
    app.drag((0, 3), (2, 0), (2, 3))
    assert app.puzzle == board("1101 1101 0001")


@pytest.mark.parametrize(
    ("cells", "result"),
    [
        ([(0, 1), (0, 3), (1, 3)], "@H<<. ...^. ..... ....."),
        ([(0, 1), (0, 4), (0, 3)], "@H<<. ..... ..... ....."),
        ([(0, 1), (0, 4), (1, 4), (1, 3), (0, 2)], "@H<.. ..... ..... ....."),
        ([(2, 2), (2, 1), (3, 1)], "@.... ..... .v<<< .H..."),
        ([(2, 2), (2, 3)], "@.... ..... ...H< ....."),
        ([(2, 4), (1, 4)], "@.... ....v ..H<< ....."),
        ([(2, 4), (2, 3)], "@.... ..... ..H<. ....."),
        ([(2, 3), (1, 3)], "@.... ..v<< ..H.^ ....."),
    ],
    ids=["draw", "back up", "back up fast", "extend head", "trim head", "extend tail", "trim tail", "re-route"],
)
def test_the_snake_tool(app, cells, result):
    app.load(board(OPEN))
    app.push("Snake")
    app.drag(*cells)
    assert app.puzzle == board(result)


@pytest.mark.parametrize(
    ("tool", "cells", "why"),
    [
        ("Stone", [(2, 3)], "cannot lie under the snake"),
        ("Stone", [(0, 0)], "cannot cover the exit"),
        ("Snake", [(1, 2)], "on the stone at (2, 3)"),
        ("Snake", [(2, 2), (1, 2)], "on the stone at (2, 3)"),
        ("Snake", [(0, 4)], "Click beside an end"),
        ("Exit", [(1, 2)], "cannot be under a stone"),
        ("Erase", [(0, 0)], "always has an exit"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(app, tool, cells, why):
    app.load(start := board("@.... ..#.. ..H<< ....."))
    app.push(tool)
    app.drag(*cells)
    assert why in app.says()
    assert app.puzzle == start
    assert not app.document.modified


def test_the_snake_does_not_cross_itself(app):
    app.load(board(OPEN))
    app.push("Snake")
    app.drag((2, 4), (3, 4), (3, 3), (2, 3))
    assert "cross itself at (3, 4)" in app.says()
    assert app.puzzle == board("@.... ..... ..H<< ...>^")


def test_moving_the_exit_and_erasing_the_snake(app):
    app.load(board(OPEN))
    app.keys("3")
    app.drag((0, 0), (3, 0))
    app.keys("4")
    app.drag((2, 4))
    assert app.puzzle == board("..... ..... ..H<. @....")
    app.drag((2, 2))
    assert "The snake is not drawn yet." in app.says()


def test_the_lights_tools(app):
    app.load(board("000 000 000"))
    app.push("Hole")
    app.drag((0, 1))
    app.push("Press")
    app.drag((1, 1))
    assert app.puzzle == board("0_0 111 010")
    app.drag((0, 1))
    assert "The hole at (1, 2) cannot be pressed." in app.says()
    app.push("Toggle")
    app.drag((1, 0), (2, 0), (2, 2))
    assert app.puzzle == board("0_0 011 000")


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("Ctrl+R", "H@ ^# .."),
        ("Ctrl+Shift+R", ".. #v @H"),
        ("Ctrl+T", ".#@ .>H"),
        ("Ctrl+Shift+T", "H<. @#."),
        ("Ctrl+I", "@.# H<#"),
        ("Ctrl+Shift+E", "@#. >H."),
    ],
)
def test_edits_of_the_whole_board(app, keys, result):
    app.load(board("@#. H<."))
    app.keys(keys)
    assert app.puzzle == board(result)


def test_clear_fill_and_scramble(app):
    app.load(LightsPuzzle(Grid.empty(9, 9)))  # 255 of 256 boards of this size have no solution
    app.keys("Ctrl+Shift+I")
    filled = app.puzzle
    app.keys("Ctrl+Shift+G")
    assert filled.lit.count() and app.puzzle != filled
    assert "Proven fewest" in app.says()
    app.keys("Ctrl+Shift+Backspace")
    assert app.puzzle.lit.count() == 0


def test_size_and_rules_in_the_form(app):
    app.load(board("10 01"), board(OPEN))
    type_into(field(app.window, "Columns"), "3")
    app.keys("Return")
    pick(field(app.window, "Goal"), "All alike")
    pick(field(app.window, "Edges"), "Wrapped")
    assert app.puzzle == board("100 010", "goal: either", "edges: wrapped")
    app.keys("Ctrl+PgDown")
    pick(field(app.window, "Tail"), "Moves first")
    type_into(field(app.window, "Rows"), "2")
    app.keys("Return")
    assert "would leave the board" in app.says()
    assert field(app.window, "Rows").value() == 4
    assert app.puzzle == board(OPEN, "tail: moves-first")


def test_dragging_the_corner_resizes(app):
    app.load(board(OPEN))
    view = app.canvas.view
    corner = view.rect(0, 0, 4, 5).bottomRight() + QPointF(12, 12)
    app.drag_points(corner, corner + QPointF(2, -1) * view.cell)
    assert app.puzzle == board("@...... ....... ..H<<..")


def test_zoom_keeps_the_cell_under_the_pointer_and_pan_moves_the_board(app):
    app.load(SnakePuzzle(Grid.empty(60, 60)))
    fitted, point = app.canvas.view, app.point((10, 45))
    for _ in range(6):
        app.wheel(point, notches=1)
    zoomed = app.canvas.view
    assert zoomed.cell > 2 * fitted.cell
    assert app.canvas.board.cell_at(zoomed.place_at(point)) == (10, 45)
    app.drag_points(point, point + QPointF(30, 0), button=MIDDLE)
    app.wheel(point, pixels=QPoint(0, -20))
    assert (app.canvas.view.left, app.canvas.view.top) == (zoomed.left + 30, zoomed.top - 20)
    app.keys("Ctrl+0")
    assert app.canvas.view == fitted
    assert not app.document.modified


def test_hovering_shows_the_place_and_a_preview(app):
    app.load(board("000 000 000"))
    before = app.colour_at((1, 2))
    app.hover((1, 2))
    assert "Row 2, column 3" in app.says()
    assert app.colour_at((1, 2)).red() > before.red() + 20
    assert not app.document.modified


def test_drawing_by_keyboard_alone(app):
    app.keys("Ctrl+Shift+N", "1", "Right", "Right", "Return", "Down", "2")
    QTest.keyPress(app.canvas, Qt.Key.Key_Shift)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        QTest.sendKeyEvent(QTest.KeyAction.Press, app.canvas, key, "", Qt.KeyboardModifier.ShiftModifier)
    QTest.keyRelease(app.canvas, Qt.Key.Key_Shift)
    assert app.puzzle.stones.cells().tolist() == [[0, 1]]
    assert app.puzzle.body == ((1, 1), (1, 2), (2, 2))
    app.keys("Del")
    assert app.puzzle.body == ((1, 1), (1, 2))


@pytest.mark.parametrize("key", ["Ctrl+Z", "Esc"])
def test_undo_or_escape_in_mid_stroke_ends_the_stroke(app, key):
    app.load(start := board("000 000"))
    app.mouse("press", app.point((0, 0)))
    app.mouse("move", app.point((0, 1)))
    app.keys(key)
    app.mouse("move", app.point((0, 2)))
    app.mouse("release", app.point((0, 2)))
    assert app.puzzle == start
    assert not app.document.modified


def test_shapes_that_start_on_a_wall_draw_and_a_flood_stops_at_walls(app):
    app.load(board("10000 00000 00000 00000"))
    app.keys("O")
    app.drag((0, 0), (3, 3))
    assert app.puzzle == board("11110 10010 10010 11110")
    app.keys("F")
    app.drag((1, 1))
    assert app.puzzle == board("11110 11110 11110 11110")
    app.drag((3, 0))
    assert app.puzzle.lit.count() == 0


@pytest.mark.parametrize(
    ("symmetry", "result"),
    [
        ("Left and Right", "0110 0000 0000 0000"),
        ("Top and Bottom", "0100 0000 0000 0100"),
        ("Both Ways", "0110 0000 0000 0110"),
        ("Half Turn", "0100 0000 0000 0010"),
        ("Quarter Turns, on a Square", "0100 0001 1000 0010"),
    ],
)
def test_symmetry_live_and_afterwards(app, symmetry, result):
    app.load(board("0000 0000 0000 0000"), board("0100 0000 0000 0000"))
    app.menu("Edit", "Symmetry", symmetry)
    app.drag((0, 1))
    assert app.puzzle == board(result)
    app.keys("Ctrl+PgDown")
    app.menu("Edit", "Symmetry", "Make the Board Symmetric")
    assert app.puzzle == board(result)


@pytest.mark.parametrize("name", ["Fill with a Maze", "Fill with Rooms", "Fill with a Cave"])
def test_terrain_fills_the_selection_and_leaves_a_way_out(app, monkeypatch, name):
    monkeypatch.setattr("random.getrandbits", lambda bits: 5)
    app.load(SnakePuzzle(Grid.empty(20, 24), [(19, 0), (19, 1)]))
    app.keys("S")
    app.drag((0, 0), (19, 17))
    app.menu("Edit", "Fill", name)
    assert app.puzzle.stones.count() == app.puzzle.stones.mask()[:, :18].sum() > 20
    assert "Proven shortest" in app.says()


@pytest.mark.parametrize("tool", ["Stone", "Exit", "Erase"])
@pytest.mark.parametrize(
    ("cells", "result"),
    [
        ([(2, 2), (2, 1), (3, 1)], "@.... ..... .v<.. .H..."),
        ([(2, 2), (2, 0), (2, 1)], "@.... ..... .H<<. ....."),
        ([(2, 4), (1, 4)], "@.... ....v ...H< ....."),
        ([(0, 0), (3, 0)], "..... ..... ..H<< @...."),
    ],
    ids=["head", "head and back", "tail", "exit"],
)
def test_the_ends_and_the_exit_are_dragged_whatever_the_tool(app, tool, cells, result):
    app.load(board(OPEN))
    app.push(tool)
    app.drag(*cells)
    assert (app.puzzle, app.document.history.count()) == (board(result), 1)


@pytest.mark.parametrize(("snake", "result"), [("@.. H..", "@.H ..."), ("@... H<..", "@.H< ....")])
def test_shift_carries_a_snake_of_any_length(app, snake, result):
    app.load(board(snake))
    app.drag((1, 0), (0, 2), keys=SHIFT)
    assert app.puzzle == board(result)
    app.drag((0, 2), (1, 0), (0, 0), keys=SHIFT)
    assert app.puzzle.body[0] == (0, 0)


def test_a_kink_is_mended_by_dragging_it_flat(app):
    app.load(board("@.v<... H<<^<<<"))
    app.drag((0, 2), (1, 2))
    assert app.puzzle == board("@...... H<<<<<<")


def test_any_rerouting_keeps_the_ends_and_passes_the_pointer():
    rng, made = Random(1), 0
    for seed in range(400):
        stones = np.random.default_rng(seed).random((9, 9)) < 0.15
        body = random_body(rng, stones, 14)
        puzzle, grabbed = SnakePuzzle(Grid.of(stones), body), rng.choice(body[1:-1])
        target = (rng.randrange(9), rng.randrange(9))
        if target != grabbed and (new := rerouted(puzzle, grabbed, target)):
            assert replace(puzzle, body=new).body[:: len(new) - 1] == (body[0], body[-1])
            assert target in new and grabbed not in new
            made += 1
    assert made > 200


def test_a_blank_snake_puzzle_is_built_click_by_click(app):
    app.keys("Ctrl+Shift+N")
    for cell in [(3, 3), (3, 4), (7, 9), (4, 4), (2, 3)]:
        app.drag(cell)
    assert app.puzzle.body == ((2, 3), (3, 3), (3, 4), (4, 4))
    app.keys("Ctrl+PgUp")
    assert app.modes.edit.tools.tool.label == "Stone"


def test_a_board_being_entered_is_not_marked_red_until_asked(app):
    app.load(board("00000 00000 00000 00000 00000"))
    app.drag((0, 0))
    assert "As drawn so far" in app.says()
    assert app.modes.current.scene.reason is None
    app.push("Show Why")
    assert "odd count" in app.says()
    assert app.modes.current.scene.reason


@pytest.mark.parametrize(
    "keys", ["Ctrl+R", "Ctrl+I", "Ctrl+Shift+I", "Ctrl+Shift+G", "Ctrl+Del", "Ctrl+Shift+H", "Shift+F"]
)
def test_nothing_in_play_changes_the_puzzle(app, keys):
    app.load(board("110 100"))
    app.keys("Ctrl+2", keys)
    assert app.modes.play.active and not app.document.modified
    assert not {"Rotate Right", "Toggle", "Freehand"} & set(buttons(app.window))


def test_ctrl_f_changes_nothing(app):
    app.keys("Ctrl+F")
    assert not app.document.modified


def test_the_keys_draw_on_from_where_they_drew_last(app):
    app.load(board("@..H ...."))
    app.canvas.put_cursor((1, 0))
    app.keys("Return")
    assert "Shift with an arrow" in app.says()
    app.hold(SHIFT, "Right")
    app.hold(SHIFT, "Right")
    assert app.puzzle == board("@..H ###.")
    app.keys("Left")
    app.hold(SHIFT, "Left")
    assert app.puzzle == board("@..H ..#.")


def test_more_rules_fit_a_screen_of_768_pixels_and_nothing_shifts_under_the_pointer(app):
    def place_of(widget):
        for _ in range(3):  # nested layouts settle one level at a time
            app.settle()
        return widget.mapTo(app.window, QPoint()), widget.visibleRegion().boundingRect()

    app.load(board("10000 00000 00000 00000 00000"))
    app.drag((0, 0))
    app.window.resize(1280, 690)
    tick = buttons(app.window)["More rules"]
    before = place_of(tick)
    app.push("More rules")
    assert place_of(tick) == before
    pick(field(app.window, "Show as"), "Colours")
    before = place_of(states := field(app.window, "States"))
    app.hover((2, 2))
    wait_until(lambda: "A click here" in app.says())
    assert place_of(states) == before
