"""The window by keyboard alone, and what its menus offer."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from gridwright.engine.core.grid import Grid
from gridwright.engine.lights import shapes
from gridwright.engine.lights.rules import Shape
from gridwright.engine.snake.puzzle import SnakePuzzle
from support.boards import board
from support.driver import buttons, field
from support.editing import editing_app  # noqa: F401

OPEN = "@.... ..... ..H<< ....."


def focused():
    widget = QApplication.focusWidget()
    return widget.accessibleName() or widget.text()


def tab_stops(app, key):
    stops = []
    while stops[-1:] != ["Board"]:
        app.keys(key)
        stops.append(focused())
        assert len(stops) < 60
    return stops[:-1]


def test_tab_goes_round_in_reading_order_with_one_stop_for_each_row_of_choices(app):
    app.load(shapes.blank(Shape.HEXAGONS), board(OPEN))
    assert "Invert, Scramble (Solvable), Clear, Side, Outline" in ", ".join(tab_stops(app, "Tab"))
    app.keys("Ctrl+PgDown")
    app.settle()
    stops = tab_stops(app, "Tab")
    assert ", ".join(stops).endswith("Tail, Edit, Stone, Freehand, Select, Export…, Add a puzzle, Puzzles")
    assert len(tab_stops(app, "Shift+Backtab")) == len(stops)
    buttons(app.window)["Stone"].setFocus()
    app.keys("Right", "Right", "Space")
    assert (app.modes.edit.tools.tool.label, focused()) == ("Exit", "Board")


@pytest.mark.parametrize("mode", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_the_board_shows_that_it_has_the_focus(app, mode):
    app.load(board(OPEN))
    app.keys(mode, "Shift+Backtab")
    without = app.canvas.grab().toImage()
    app.keys("Tab")
    assert app.canvas.hasFocus() and app.canvas.grab().toImage() != without


def test_the_cursor_leaves_with_the_focus_and_comes_back_to_its_cell(app):
    app.load(board(OPEN))
    app.canvas.put_cursor((1, 3))
    app.keys("F6")
    assert focused() == "Rows" and "column 4" not in app.says()
    app.keys("Esc")
    assert "Row 2, column 4" in app.says()


def test_the_first_arrow_leaves_a_zoomed_view_where_it_is(app):
    app.load(SnakePuzzle(Grid.empty(300, 300)))
    app.wheel(app.point((200, 200)), notches=12)
    app.hover((-1000, -1000))
    app.keys("Down")
    assert min(app.canvas.pointer) > 150


def test_ctrl_with_an_arrow_pans_only_a_board_that_does_not_fit(app):
    app.load(board(OPEN))
    fitted = app.canvas.view
    app.keys("Ctrl+Down")
    assert app.canvas.view == fitted
    app.wheel(QPointF(300, 300), notches=3)
    top = app.canvas.view.top
    app.keys("Ctrl+Down")
    assert app.canvas.view.top < top


def test_home_and_end_go_to_the_ends_of_the_list(app):
    app.load(*map(board, ["1", "11", "111"]))
    app.window.puzzles.setFocus()
    app.keys("End")
    assert app.document.row == 2
    app.keys("Shift+Home")
    assert app.window.puzzles.spans() == [range(3)]


def test_the_row_on_the_board_stays_marked_when_ctrl_moves_to_it_without_selecting(app):
    app.load(board("1"), board("11"))
    rows = app.window.puzzles
    second = rows.visualRect(rows.model().index(1))
    unmarked = rows.viewport().grab(second).toImage().pixelColor(100, 1)
    rows.setFocus()
    app.keys("Ctrl+Down", "F6")
    assert app.document.row == 1 and rows.viewport().grab(second).toImage().pixelColor(100, 1) != unmarked


def edit_menu(app):
    menu = next(action for action in app.window.menuBar().actions() if action.iconText() == "Edit").menu()
    return [action.iconText() for action in menu.actions() if action.isVisible() and not action.isSeparator()]


def test_the_edit_menu_hides_what_does_not_apply(app):
    app.load(board("110 100"), shapes.blank(Shape.HEXAGONS))
    assert "Cut" in edit_menu(app) and "Selection" not in edit_menu(app)
    app.keys("Ctrl+A")
    assert "Selection" in edit_menu(app)
    app.keys("Ctrl+2")
    assert edit_menu(app) == ["Undo", "Redo", "Copy", "Paste"]
    app.keys("Ctrl+1", "Ctrl+PgDown")
    assert edit_menu(app) == ["Undo", "Redo", "Copy", "Paste", "Fill", "Invert", "Clear", "Tool"]


def test_a_floating_paste_shows_its_help_and_its_size_and_a_button_cancels_it(app):
    app.load(start := board("110 100"))
    app.keys("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+R")
    assert "Enter drops it" in app.says() and "3 × 2" in app.says()
    assert not field(app.window, "Fill").isEnabled()
    app.push("Deselect")
    assert app.modes.current.scene.puzzle == app.puzzle == start
