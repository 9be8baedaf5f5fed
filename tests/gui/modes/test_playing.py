import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from support.boards import board
from support.driver import LEFT, texts, wait_until


def test_steering_to_the_exit_leaves_the_puzzle_alone(app):
    app.load(puzzle := board("@... .H<."))
    app.push("Play")
    app.keys("Right")
    assert "cross itself" in app.says()
    app.keys("Up")
    assert "1 move, against a best of 2" in app.says()
    app.drag((0, 0))
    assert "cannot be done in fewer" in app.says()
    assert app.puzzle == puzzle and not app.document.modified


def test_a_lost_position_is_announced_and_undo_mends_it(app):
    app.load(board("@.H.. ##^## ##^##"))
    app.keys("Ctrl+2", "Right")
    assert "Lost from here" in app.says()
    app.keys("Ctrl+Z")
    assert "Your move." in app.says()
    assert app.modes.play.attempt.moves == 0


@pytest.mark.parametrize("picture", ["@#.. ..H< ...^", "110 001 011"])
def test_hints_lead_to_the_end_from_wherever_the_player_stands(app, picture):
    app.load(board(picture))
    app.keys("Ctrl+2")
    app.drag((0, 2))
    attempt = app.modes.play.attempt
    needed = attempt.position.solve().moves
    for _ in range(needed):
        app.keys("H")
        wait_until(lambda: attempt.hint)
        assert app.modes.current.scene.hint == attempt.hint
        app.keys("H")
    assert "Solved" in app.says()
    assert attempt.moves == needed + 1


def test_a_finish_by_keyboard_or_by_redo_is_noticed(app):
    app.load(board("010 111 010"))
    app.keys("Ctrl+2", "Down", "Space", "Space", "Down", "Right", "Return")
    assert "Solved, in 2 presses more than the best" in app.says()
    app.keys("Ctrl+Z")
    assert "Solved" not in app.says()
    app.keys("Ctrl+Y")
    assert "Solved" in app.says()
    app.keys("F5")
    assert "0 presses, against a best of 1" in app.says()


def test_play_hides_the_solution_and_follows_the_list(app):
    app.load(board("@... .H<."), board("11 10"))
    assert "Route" in app.says()
    app.keys("Ctrl+2")
    assert "Route" not in app.says() and not app.modes.current.scene.guided
    app.keys("Ctrl+PgDown")
    app.drag((0, 0))
    assert "Solved" in app.says()


def test_a_board_with_no_snake_cannot_be_played(app):
    app.keys("Ctrl+Shift+N", "Ctrl+2")
    assert app.modes.edit.active
    assert "The snake is not drawn yet." in texts(app.window.statusBar())


def test_a_puzzle_clicked_in_the_list_can_be_steered_at_once(app):
    app.load(board("11 10"), board("@H<"))
    app.keys("Ctrl+2", "F6", "F6")
    QTest.mouseClick(app.window.puzzles.viewport(), LEFT, pos=QPoint(100, 100))
    app.keys("Left")
    assert "Solved" in app.says()


def test_the_reason_stays_on_the_board_while_a_player_tries_to_beat_it(app):
    app.load(board("10000 00000 00000 00000 00000"))
    app.keys("Ctrl+2")
    app.drag((0, 1))
    assert "This puzzle has no solution." in app.says()
    assert app.modes.current.scene.reason is app.workspace.answer.reason is not None


def test_a_puzzle_deleted_in_play_comes_back_with_undo(app):
    app.load(board("11 10"), board("@H<"))
    app.keys("Ctrl+2")
    app.menu("Puzzle", "Delete")
    app.keys("Ctrl+Z")
    assert len(app.document.puzzles) == 2
