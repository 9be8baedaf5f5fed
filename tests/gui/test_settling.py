"""Whatever is unfinished goes into the document before a save, an export, a close or another edit."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gridwright.engine.document.saved_file import read_document
from support.boards import board
from support.driver import LEFT, buttons, field, push, pushing, replying, type_into, wait_until

START, ON_SCREEN = "100 000 000", "000 010 000"


def floating_paste(app):
    app.keys("S")
    app.drag((0, 0), (1, 1))
    app.keys("Ctrl+X", "Ctrl+V")
    app.hover((1, 1))


def lifted_selection(app):
    app.keys("S")
    app.drag((0, 0), (1, 1))
    app.keys("M", "Down", "Right")


def dragged_selection(app):
    app.keys("S")
    app.drag((0, 0), (1, 1))
    app.mouse("press", app.point((0, 0)))
    app.mouse("move", app.point((1, 1)))


def stroke(app):
    app.drag((0, 0))
    app.mouse("press", app.point((1, 1)))


def stamp(app):
    floating_paste(app)
    app.keys("Space")
    app.hover((0, 2))  # its next copy is only a preview


def save(app, path):
    app.keys("Ctrl+S")
    assert not app.document.modified
    return read_document(path.read_bytes())[0].puzzle


def close(app, path):
    with replying(pushing("Save", "Save the changes")):
        app.window.close()
    return read_document(path.read_bytes())[0].puzzle


def export(app, path):
    def copy(dialog):
        wait_until(buttons(dialog)["Copy Input"].isEnabled)
        push(dialog, "Copy Input")

    with replying(copy):
        app.push("Export…")
    masks = QApplication.clipboard().text().split()[2:]
    return board(" ".join(f"{int(mask):03b}" for mask in masks))


def edit_in_the_form(app, path):
    field(app.window, "Rows").setValue(4)
    return app.puzzle.resized(3, 3)


def duplicate(app, path):
    app.keys("Ctrl+D")
    assert app.document.row == 1
    return app.puzzle


def click_another_puzzle(app, path):
    rows = app.window.puzzles
    QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualRect(rows.model().index(1)).center())
    assert (app.document.row, rows.currentIndex().row()) == (1, 1)
    return app.document.puzzles[0].puzzle


def watch(app, path):
    app.keys("Ctrl+3")
    return app.modes.watch.scene.puzzle


def choose_a_tool(app, path):
    app.keys("3")
    return app.puzzle


@pytest.fixture
def path(app, tmp_path):
    app.load(board(START), board("1"))
    app.save_as(tmp_path / "a.gridwright")
    return tmp_path / "a.gridwright"


@pytest.mark.parametrize(
    "use", [save, close, export, edit_in_the_form, duplicate, click_another_puzzle, watch, choose_a_tool]
)
@pytest.mark.parametrize("begin", [floating_paste, lifted_selection, dragged_selection, stroke, stamp])
def test_what_is_on_screen_is_what_is_used(app, path, begin, use):
    begin(app)
    assert use(app, path) == board(ON_SCREEN)
    if use is not close:
        before = list(app.document.puzzles)
        app.mouse("move", app.point((0, 0)))
        app.mouse("release", app.point((0, 0)))
        assert list(app.document.puzzles) == before and app.modes.current.scene.puzzle == app.puzzle


def test_cut_paste_save_and_quit_keep_the_lights(app, path):
    with replying():
        app.keys("Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+S", "Ctrl+Q")
    assert read_document(path.read_bytes())[0].puzzle == board(START)


def test_a_paste_does_not_outlive_changes_of_states_and_size(app):
    app.load(board("000 000 000").with_rules(states=3).with_lit([[2, 0, 0]] * 3))
    app.push("More rules")
    app.canvas.setFocus()
    app.keys("Ctrl+A", "Ctrl+X", "Ctrl+V")
    field(app.window, "States").setValue(2)
    app.push("More rules")
    field(app.window, "Rows").setValue(6)
    expected = board("100 100 100 000 000 000")
    assert app.modes.current.scene.puzzle == app.puzzle == expected
    assert not app.modes.edit.floating.active


def test_a_size_being_typed_and_a_floating_part_both_reach_the_file(app, path):
    floating_paste(app)
    type_into(field(app.window, "Columns"), "2")
    assert save(app, path) == board("00 01 00")


def test_zooming_and_turning_leave_a_part_floating_and_undo_puts_it_away(app, path):
    floating_paste(app)
    app.keys("Ctrl+=", "Ctrl+0", "Ctrl+T", "W")
    assert app.modes.current.scene.puzzle == board("000 001 000") and app.modes.undo.text() == "&Undo Paste"
    app.keys("Ctrl+Z")
    assert (app.modes.current.scene.puzzle, app.modes.undo.text()) == (board("000 000 000"), "&Undo Cut")


def test_a_stamp_goes_on_after_one_copy_is_undone(app, path):
    stamp(app)
    app.keys("Ctrl+Z", "Space", "Esc")
    assert app.puzzle == board("001 000 000")


@pytest.mark.parametrize(
    ("activated_first", "is_long_ago", "expected"), [(False, False, "000"), (True, False, "000"), (True, True, "010")]
)
def test_the_click_that_brings_the_window_forward_changes_nothing(
    app, qtbot, monkeypatch, activated_first, is_long_ago, expected
):
    monkeypatch.setattr("gridwright.gui.board.canvas._ACTIVATION_SECONDS", 0 if is_long_ago else 1000)
    app.load(board("000"))
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    point = app.point((0, 1))
    QCursor.setPos(app.canvas.mapToGlobal(point).toPoint())
    if activated_first:
        app.activate()
    app.mouse("press", point)
    app.mouse("release", point)
    QCursor.setPos(QPoint())
    other.close()
    assert app.puzzle == board(expected)
    app.drag((0, 0))
    assert app.puzzle == board("1" + expected[1:])


def test_undo_in_watch_steps_back_and_leaves_the_document_alone(app):
    app.load(board("@...H"))
    app.drag((0, 0), (0, 1))
    edited = app.puzzle
    app.settle()
    app.keys("Ctrl+3", "Right", "Right", "Ctrl+Z")
    assert app.modes.watch.playback.target == 1
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (app.modes.watch.playback.target, app.modes.undo.isEnabled(), app.puzzle) == (0, False, edited)
    app.keys("Ctrl+Y")
    assert app.modes.watch.playback.target == 1
    app.keys("Ctrl+1", "Ctrl+Z")
    assert app.puzzle == board("@...H")


@pytest.mark.parametrize("mode", ["Ctrl+2", "Ctrl+3"])
def test_a_deletion_can_be_undone_from_any_mode(app, mode):
    app.load(board("1"), board("11"))
    app.keys(mode)
    app.menu("Puzzle", "Delete")
    app.keys("Ctrl+Z")
    assert len(app.document.puzzles) == 2
