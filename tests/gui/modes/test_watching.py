import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gridwright.engine.core.grid import Grid, cell_array
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Rules
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.gui.board.scene import Scene
from gridwright.gui.board.show import Show
from gridwright.gui.lights.painter import LightsPainter
from gridwright.gui.snake.route import route_colours
from gridwright.gui.widgets.theme import LIGHT, colours
from support.boards import board
from support.driver import LEFT, buttons, field, pick, pushing, replying, wait_until

ROOM = "@.... ..... ..H<< ....."


def corridor(length=300):
    return SnakePuzzle(Grid.empty(40, length), [(20, length - 2), (20, length - 1)], (20, 0))


def head_is_in_view(app):
    focus = app.canvas.focus
    return QRectF(app.canvas.rect()).contains(app.point((focus.y(), focus.x())))


def steps(app):
    model = field(app.window, "Steps").model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def paste_solution(app, text):
    QApplication.clipboard().setText(text)
    app.keys("Ctrl+Shift+V")
    return app.says()


def test_playback_plays_steps_scrubs_and_returns_to_editing(app):
    app.load(puzzle := board("@.... ..... ..H<< ....."))
    playback = app.modes.watch.playback
    pick(field(app.window, "Speed"), "20")
    app.keys("Space")
    assert app.modes.watch.active
    wait_until(lambda: not playback.playing)
    assert "4 / 4" in app.says()
    head = app.colour_at((0, 0), 0.25, 0.1)
    assert head.green() > head.red() + 60
    app.keys("Left", "Left", "Right")
    wait_until(lambda: playback.step == 3)
    app.push("Go to the start")
    assert playback.step == 0
    slider = field(app.window, "Position in the solution")
    QTest.mouseClick(slider, LEFT, pos=slider.rect().center())
    assert playback.step == 2
    app.drag((0, 3))
    assert (app.modes.current, playback.step, app.puzzle) == (app.modes.edit, 0, puzzle)


@pytest.mark.parametrize("reduced", [False, True])
def test_motion_is_smooth_unless_it_is_reduced(app, reduced):
    app.workspace.settings.reduced_motion = reduced
    app.load(board("@...... ....H<<"))
    playback, steps = app.modes.watch.playback, []
    playback.moved.connect(lambda: steps.append(playback.step))
    app.push("Play or pause")
    wait_until(lambda: playback.step >= 2)
    app.push("Play or pause")
    assert not playback.playing
    assert all(step == int(step) for step in steps) == reduced


def test_the_camera_keeps_the_head_in_view_at_any_speed_and_yields_to_a_pan(app):
    app.load(corridor())
    app.keys("Ctrl+3", *["Ctrl+="] * 7, "Right")
    playback = app.modes.watch.playback
    wait_until(lambda: head_is_in_view(app))
    pick(field(app.window, "Speed"), "200")
    app.keys("Space")
    while playback.step < 100:
        playback.advance(0.1)
        app.modes.watch.camera._start_gliding()
        assert head_is_in_view(app)
    app.drag_points(QPointF(200, 200), QPointF(260, 200))
    view = app.canvas.view
    wait_until(lambda: not playback.playing)
    assert app.modes.watch.active and playback.step == playback.length
    assert app.canvas.view == view and not head_is_in_view(app)
    app.keys("C")
    wait_until(lambda: head_is_in_view(app))


def test_the_map_shows_while_the_board_does_not_fit_and_moves_the_view(app):
    app.load(corridor(60))
    app.keys("Ctrl+3")
    small = app.modes.watch.minimap
    assert not small.isVisible()
    app.keys(*["Ctrl+="] * 5)
    QTest.mouseClick(field(app.window, "Map of the board"), LEFT, pos=QPoint(small.width() // 4, small.height() // 2))
    row, col = app.canvas.view.place_at(QPointF(app.canvas.rect().center()))
    assert app.modes.watch.active and 18 <= row <= 21 and 12 <= col <= 16
    app.keys("Ctrl+0")
    assert not small.isVisible()


def test_the_map_gets_out_of_the_way_of_the_head(app):
    app.load(SnakePuzzle(Grid.empty(60, 60), [(59, 58), (59, 59)]))
    app.keys("Ctrl+3", *["Ctrl+="] * 3, "Right")
    small = app.modes.watch.minimap
    wait_until(lambda: head_is_in_view(app) and small.x() < 100)
    app.keys("End")
    wait_until(lambda: head_is_in_view(app) and small.x() > 100)


def test_the_route_shows_what_is_done_and_what_is_ahead(app):
    app.load(board("@......H<"))
    app.keys("Ctrl+3")
    app.modes.watch.playback.seek(4)
    done, ahead = route_colours(colours())
    assert [app.colour_at((0, col), 0.3).name() for col in (1, 6)] == [ahead, done]


def test_it_loops_until_told_not_to(app):
    app.load(board(ROOM))
    playback = app.modes.watch.playback
    app.push("Loop")
    app.keys("Space")
    playback.advance(0.9)
    assert playback.playing and playback.step == 4
    playback.advance(1.3)
    assert playback.playing and playback.step < 4
    app.push("Loop")
    playback.advance(9)
    assert not playback.playing and playback.step == 4


@pytest.mark.parametrize(("moves", "usual", "fastest"), [(10, 5, 20), (400, 10, 200), (10_000, 200, 10_000)])
def test_the_speeds_suit_the_length(moves, usual, fastest):
    show = Show.of(Scene(board(ROOM), np.zeros((moves, 2), np.int32)), 5)
    assert (show.speeds[0], show.usual_speed, show.speeds[-1]) == (0.5, usual, fastest)


def test_presenting_shows_only_the_board_and_turns_the_puzzles(app):
    app.load(Entry(board(ROOM), "<b>One"), Entry(board("11 10"), "Two"))
    width = app.window.puzzles.width()
    app.keys("F11")
    assert app.window.isFullScreen() and not app.window.puzzles.isVisible() and app.window.menuBar().height() == 0
    assert "<b>One  ·  4 moves  ·  Proven shortest" in app.says() and "ANSWER" not in app.says()
    app.drag((0, 1))
    app.keys("1", "PgDown")
    assert "Two  ·  1 press" in app.says()
    app.window.presentation._hide_controls()
    assert "Play or pause" not in buttons(app.window)
    app.hover((0, 0))
    assert "Play or pause" in buttons(app.window)
    app.keys("PgUp", "Esc")
    assert "ANSWER" in app.says() and not app.window.isFullScreen() and app.modes.watch.active
    assert (app.document.row, app.document.modified, app.window.puzzles.width()) == (0, False, width)


def test_the_list_of_steps_follows_and_leads(app):
    app.load(board("@. .H"))
    app.keys("Ctrl+3")
    assert steps(app) in (["Start", "Up to (1, 2)", "Left to (1, 1)"], ["Start", "Left to (2, 1)", "Up to (1, 1)"])
    table = field(app.window, "Steps")
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(2, 0)).center())
    assert app.modes.watch.step == 2
    app.keys("Left")
    wait_until(lambda: table.currentIndex().row() == 1)


@pytest.mark.parametrize("puzzle", [corridor(), board("11111 11111 11111 11111 11111")])
def test_a_copied_solution_is_whole_and_pastes_back_as_optimal(app, puzzle):
    app.load(puzzle)
    app.keys("Ctrl+Shift+C")
    text = QApplication.clipboard().text()
    assert text == "L" * 298 or re.fullmatch(r"([1-5] [1-5]\n){15}", text)
    assert "that is optimal" in paste_solution(app, text)


@pytest.mark.parametrize(
    ("text", "verdict", "last"),
    [
        ("UR", "Your step 2 breaks a rule. The snake would lie on the stone at (2, 4).", "Not allowed: (2, 4)"),
        ("DLUUUL", "works, in 6 moves: 2 more than the optimum.", "Left to (1, 1)"),
        ("UULLD", "that is optimal. It then goes on for 1 move.", "Left to (1, 1)"),
        ("U", "after 1 move the puzzle is not solved. From there it takes 3 moves.", "Up to (2, 3)"),
    ],
)
def test_a_solution_of_ones_own_is_judged(app, text, verdict, last):
    app.load(board("@.... ...#. ..H<< ....."))
    assert verdict in paste_solution(app, text)
    assert steps(app)[-1] == last
    app.push("Show the Answer")
    assert "Your" not in app.says() and app.modes.watch.playback.length == 4


def test_a_cell_pressed_twice_shows_its_next_number(qapp):
    painter = LightsPainter(Scene(board("00 00"), cell_array([(0, 0), (1, 1), (0, 0)])), LIGHT)
    assert [painter._next_presses(made)[0, 0] for made in (0, 1, 0, 3)] == [1, 3, 1, 0]


def test_text_that_is_no_solution_is_refused_with_its_place(app):
    app.load(board(ROOM))
    with replying(pushing("OK", "Line 2", "X")):
        paste_solution(app, "UU\nLX")
    assert app.modes.edit.active


def test_a_step_becomes_a_puzzle_or_the_start_of_a_game(app):
    app.load(Entry(puzzle := board("@...H<"), "Hall"))
    app.keys("Ctrl+3")
    app.modes.watch.playback.seek(3)
    app.push("Play from This Step")
    app.keys("Left")
    assert "4 moves, par 4" in app.says()
    app.keys("F5")
    assert app.modes.play.attempt.position == board("@H<...")
    app.keys("F5")
    assert app.modes.play.attempt.position == puzzle
    app.keys("Ctrl+3")
    app.modes.watch.playback.seek(2)
    app.push("New Puzzle from This Step")
    assert (app.names, app.puzzle) == (["Hall", "Hall, step 2"], board("@.H<.."))


def test_clicking_along_follows_the_presses_to_the_end(app):
    app.load(puzzle := LightsPuzzle(Grid.of_levels([[1, 2, 0], [0, 1, 2], [2, 0, 1]]), rules=Rules(3)))
    app.keys("Ctrl+3")
    playback, presses = app.modes.watch.playback, list(map(tuple, app.workspace.answer.outcome.solution.tolist()))
    for made, press in enumerate(presses, 1):
        app.drag(press)
        assert (app.modes.current, playback.target) == (app.modes.watch, made)
        if made == 1:
            app.drag(presses[-1])
            assert playback.target == 1 and "The next move is at" in app.says()
    assert app.puzzle == puzzle and playback.show.position(playback.target).is_solved()


def test_a_narrow_window_keeps_just_the_board(app):
    app.keys("Ctrl+3")
    app.settle()
    app.window.resize(480, 600)
    app.settle()
    assert app.window.width() == app.canvas.width() == 480
    app.window.resize(1280, 800)
    assert "ANSWER" in app.says() and "PUZZLES" in app.says()
