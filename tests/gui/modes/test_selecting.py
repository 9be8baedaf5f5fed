import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from gridwright.engine.core.puzzle import Entry
from support.boards import board
from support.driver import CTRL, RIGHT, SHIFT
from support.editing import editing_app  # noqa: F401

MOTIF = "1100 1000 0000 0000"


def selected(app):
    area = app.modes.edit.selection.area
    return None if area is None else " ".join("".join(str(int(cell)) for cell in row) for row in area)


def select(app, puzzle, *corners):
    app.load(puzzle)
    app.keys("S")
    app.drag(*corners)


def test_rectangles_are_added_and_subtracted_and_escape_deselects(app):
    select(app, board(MOTIF), (0, 0), (1, 1))
    app.drag((3, 2), (3, 3), keys=SHIFT)
    app.drag((1, 1), keys=CTRL)
    assert selected(app) == "1100 1000 0000 0011"
    app.keys("Esc")
    assert selected(app) is None
    assert not app.document.modified


def test_selecting_and_moving_by_keyboard(app):
    app.load(board(MOTIF))
    app.keys("S")
    app.hold(SHIFT, "Right", "Down")
    app.hold(SHIFT | Qt.KeyboardModifier.AltModifier, "Right")
    assert selected(app) == "1100 1000 0000 0000"
    app.keys("M", "Down", "Down", "Right")
    assert (app.puzzle, app.modes.current.scene.puzzle) == (board(MOTIF), board("0000 0000 0110 0100"))
    app.keys("Esc")
    assert app.modes.current.scene.puzzle == board(MOTIF)
    app.keys("M", "Right", "Return")
    assert (app.puzzle, selected(app)) == (board("0110 0100 0000 0000"), "0110 0100 0000 0000")


def test_a_drag_moves_the_selection_as_one_named_step_and_moving_on_spares_what_it_covered(app):
    select(app, start := board("1100 1000 0000 0001"), (0, 0), (1, 1))
    app.drag((0, 0), (1, 1), (2, 2))
    assert app.puzzle == board("0000 0000 0011 0010")
    assert app.modes.undo.iconText() == "Undo Move the Selection"
    app.drag((2, 2), (0, 2))
    assert app.puzzle == board("0011 0010 0000 0001")
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert app.puzzle == start


def test_a_snake_and_an_exit_go_with_the_selection_but_not_off_the_board(app):
    select(app, board("@#.. H<.. ...."), (0, 0), (1, 1))
    app.drag((0, 0), (1, 2), (2, 2))
    assert app.puzzle == board(".... ..@# ..H<")
    assert "leave the board" in app.says()


@pytest.mark.parametrize(
    ("keys", "result", "step"),
    [
        ("Ctrl+R", "1101 0100 0000", "Rotate Right"),
        ("Ctrl+T", "1101 0100 0000", "Mirror Left to Right"),
        ("Ctrl+Shift+T", "1001 1100 0000", "Mirror Top to Bottom"),
        ("Ctrl+I", "0001 0100 0000", "Invert"),
        ("Shift+F", "1101 1100 0000", "Fill Solid"),
        ("Del", "0001 0000 0000", "Clear"),
        ("Ctrl+X", "0001 0000 0000", "Cut"),
        ("Ctrl+Shift+X", "11 10", "Crop to the Selection"),
    ],
)
def test_commands_act_on_the_selection_alone(app, keys, result, step):
    select(app, board("1101 1000 0000"), (0, 0), (1, 1))
    app.keys(keys)
    assert (app.puzzle, app.document.history.count(), app.document.history.undoText()) == (board(result), 1, step)


def test_a_turn_that_would_lose_cells_is_refused(app):
    select(app, board("1110 0000"), (0, 0), (0, 2))
    app.keys("Ctrl+R")
    assert "would not fit" in app.says()
    assert not app.document.modified


def test_select_all_and_delete(app):
    app.load(board("@#. H<#"))
    app.keys("Ctrl+A", "Del")
    assert (app.puzzle.stones.count(), app.puzzle.body, len(app.document.puzzles)) == (0, (), 1)


def test_cells_are_pasted_into_another_puzzle_turned_and_stamped_again(app):
    app.load(board(MOTIF), board("0000 0000 0000 0000"))
    app.keys("S")
    app.drag((0, 0), (1, 1))
    app.keys("Ctrl+C", "Ctrl+PgDown", "Ctrl+V", "Ctrl+T")
    assert QApplication.clipboard().text() == "11\n10\n"
    assert not app.document.modified
    app.drag((0, 0))
    app.drag((2, 2))
    app.hover((0, 2))
    app.keys("Return")
    assert app.puzzle == board("1111 0101 0011 0001")
    assert (app.document.history.count(), app.modes.edit.floating.active) == (3, False)


def test_a_copy_never_moves_the_snake_but_a_cut_does(app):
    select(app, board("@#.. H<.. .... ...."), (0, 0), (1, 1))
    app.keys("T")
    app.drag((2, 2))
    app.keys("Esc")
    assert app.puzzle == board("@#.. H<.. ...# ....")
    app.drag((0, 0), (1, 1))
    app.keys("Ctrl+X", "Ctrl+V")
    app.hover((2, 0))
    app.keys("Return")
    assert app.puzzle == board("@... .... .#.# H<..")


def test_with_a_selection_typed_text_is_pasted_as_cells_and_strokes_stay_inside(app):
    select(app, board("000 000"), (0, 1), (1, 2))
    app.keys("1")
    app.drag((0, 2), (0, 0))
    assert app.puzzle == board("011 000")
    assert "Only selected cells" in app.says()
    app.paste("10\n01")
    app.keys("Return")
    assert list(app.document.puzzles) == [Entry(board("010 001"))]


@pytest.mark.parametrize(
    "puzzles",
    [["10", "0_ 11"], ["@.# .#.", "@H<"], ["@.# .#."], ["10", "@#."]],
    ids=["lights", "snakes", "maze", "mixed"],
)
def test_whole_puzzles_are_copied_and_pasted_back(app, puzzles):
    app.load(*map(board, puzzles))
    app.window.puzzles.setFocus()
    app.keys("Ctrl+A", "Ctrl+C", "Ctrl+V")
    assert [entry.puzzle for entry in app.document.puzzles] == [
        board(puzzles[0]),
        *map(board, puzzles),
        *map(board, puzzles[1:]),
    ]


def test_the_right_button_opens_a_menu_where_it_has_nothing_to_erase(app):
    app.load(board("100 000"))
    app.drag((0, 0), button=RIGHT)
    assert not QApplication.activePopupWidget()
    app.drag((1, 1), button=RIGHT)
    app.popup("Rows and Columns", "Insert Column to the Left")
    assert app.puzzle == board("0000 0000")
    app.keys("Ctrl+A", "Shift+F")
    app.drag((0, 0), button=RIGHT)
    app.popup("Selection", "Deselect")
    assert (app.puzzle, selected(app)) == (board("1111 1111"), None)


def test_the_rulers_select_insert_and_delete(app):
    def beside(row):
        return app.canvas.view.rect(row, 0).topLeft() - QPointF(18, 0)

    app.load(board("10 11 01"))
    app.drag_points(beside(0.5), beside(1.5))
    assert selected(app) == "11 11 00"
    app.drag_points(beside(1))
    assert app.puzzle == board("10 10 11 01")
    app.drag_points(beside(2.5), button=RIGHT)
    app.popup("Delete Rows")
    assert app.puzzle == board("10 10 01")
    app.keys("Esc", "Up", "Ctrl+Shift+Up", "Ctrl+Shift+Del")
    assert app.puzzle == board("0 0 0 1")


def test_the_top_left_corner_resizes_too(app):
    app.load(board("10 01"))
    corner = app.canvas.view.rect(0, 0).topLeft() - QPointF(4, 4)
    app.drag_points(corner, corner + QPointF(-1, 1) * app.canvas.view.cell)
    assert app.puzzle == board("001")


def test_while_a_part_floats_no_command_changes_the_board_under_it(app):
    select(app, board(MOTIF), (0, 0), (1, 1))
    app.keys("T", "Ctrl+Shift+I", "Ctrl+I")
    assert app.modes.current.scene.puzzle == board("0000 0100 0000 0000")
    app.keys("Ctrl+Shift+Backspace")
    assert not app.document.modified and not app.modes.edit.floating.active
