import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from gridwright.engine.core.puzzle import Entry
from gridwright.gui.files.examples import examples
from gridwright.gui.panels.puzzle_list import ROW_HEIGHT
from support.boards import board
from support.driver import LEFT, PLAIN, buttons, field, pick, push, pushing, replying, texts, type_into, wait_until


@pytest.fixture
def abc(app):
    app.load(Entry(board("1"), "a"), Entry(board("@H<"), "b"), Entry(board("10"), "c"))
    return app


def middle(row):
    return QPoint(100, row * ROW_HEIGHT + ROW_HEIGHT // 2)


def click(app, row, modifier=PLAIN):
    app.window.puzzles.setFocus()
    QTest.mouseClick(app.window.puzzles.viewport(), LEFT, modifier, middle(row))


def test_each_row_gets_its_answer(abc):
    model = abc.window.puzzles.model()
    described = [model.data(model.index(row), Qt.ItemDataRole.AccessibleDescriptionRole) for row in range(3)]
    assert described == ["1 press", "1 move", "No solution"]


def test_add_duplicate_rename_reorder_delete_and_undo_them_all(abc):
    click(abc, 1)
    abc.keys("Ctrl+D", "F2")
    type_into(abc.window.puzzles.findChild(QLineEdit), "<b>蛇 & co")
    abc.keys("Return")
    abc.settle()
    assert abc.names == ["a", "b", "<b>蛇 & co", "c"]
    abc.keys("Alt+Up", "Alt+Up", "Alt+Up")
    assert abc.names == ["<b>蛇 & co", "a", "b", "c"]
    click(abc, 1)
    click(abc, 3, Qt.KeyboardModifier.ControlModifier)
    abc.keys("Del")
    abc.new_lights()
    assert abc.names == ["<b>蛇 & co", "b", ""]
    assert abc.puzzle.kind == "lights"
    abc.keys(*["Ctrl+Z"] * 6)
    assert abc.names == ["a", "b", "c"]
    assert not abc.document.modified


def test_dragging_a_row_reorders(abc):
    rows = abc.window.puzzles.viewport()
    QTest.mousePress(rows, LEFT, pos=middle(0))
    QTest.mouseMove(rows, middle(2) + QPoint(0, 20))
    QTest.mouseRelease(rows, LEFT, pos=middle(2) + QPoint(0, 20))
    assert abc.names == ["b", "c", "a"]
    assert abc.document.entry.name == "a"


def test_deleting_everything_leaves_a_blank_board(abc):
    click(abc, 0)
    abc.keys("Ctrl+A", "Del")
    assert abc.names == [""]


def test_an_example_is_added_without_needing_a_save(app):
    with replying(pushing("A trillion solutions, 61 × 61", "SNAKE", "LIGHTS OUT")):
        app.menu("File", "Examples")
    assert "Solutions\n2⁴⁰" in app.says()
    assert "Proven fewest" in app.says()
    assert not app.document.modified


def test_every_example_is_decided_and_is_what_its_name_says():
    unsolvable = {entry.name for entry in examples() if entry.puzzle.solve().status != "optimal"}
    assert unsolvable == {"Trapped", "Walled off", "One light, no solution"}
    assert len(examples()) >= 20


def labels(app):
    model = app.window.puzzles.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def test_unnamed_puzzles_keep_their_labels_through_edits_and_saving(app, tmp_path):
    (source := tmp_path / "three.in").write_text("3\n1\n0\n1\n1\n2\n1 1\n")
    app.open(source)
    app.new_lights()
    assert labels(app) == ["Case 1", "Case 2", "Case 3", "Case 4"] and app.document.row == 3
    app.keys("Alt+Up", "Alt+Up", "Ctrl+PgDown", "Ctrl+I", "Alt+Down")
    assert labels(app) == ["Case 1", "Case 4", "Case 3", "Case 2"]
    app.save_as(path := tmp_path / "kept.gridwright")
    app.keys("Ctrl+N")
    app.open(path)
    assert labels(app) == ["Case 1", "Case 4", "Case 3", "Case 2"]


def test_what_is_added_replaces_a_lone_blank_board(app):
    app.keys("Ctrl+N")
    blank = app.puzzle
    app.new_lights("Hexagons")
    assert (labels(app), app.puzzle.rules.shape) == (["Case 1"], "hexagons")
    app.drag((2, 2))
    assert app.puzzle.lit.count()
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert list(app.document.puzzles) == [Entry(blank)]
    app.paste("2\n1\n1\n2\n1 1\n")
    assert labels(app) == ["Case 1", "Case 2"] and app.puzzle == board("1")


def test_a_blank_board_stays_beside_its_copy_or_once_it_is_drawn_on(app):
    app.keys("Ctrl+N", "Ctrl+Shift+N")
    assert labels(app) == ["Case 1", "Case 2"]
    app.keys("Ctrl+Z")
    app.drag((2, 2), (2, 3))
    app.new_lights()
    assert labels(app) == ["Case 1", "Case 2"]


def test_the_list_has_a_context_menu(app):
    app.load(board("10"))
    viewport, place = app.window.puzzles.viewport(), QPoint(30, 30)
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, viewport.mapToGlobal(place))
    )
    app.popup("Duplicate")
    assert labels(app) == ["Case 1", "Case 2"]


def test_duplicates_get_their_own_names(app, tmp_path):
    (source := tmp_path / "named.txt").write_text("name: Maze\n11\n10\n\nname: Maze (2)\n10\n11\n")
    app.open(source)
    app.keys("Ctrl+D", "Ctrl+D")
    assert app.names == ["Maze", "Maze (3)", "Maze (4)", "Maze (2)"]


def test_sorting_by_difficulty_keeps_kinds_apart_and_is_one_undo_step(app):
    pictures = {"none": "10", "two": "1111", "far": "@..H<", "one": "11", "near": "@H<", "undrawn": "@.."}
    app.load(*(Entry(board(picture), name) for name, picture in pictures.items()))
    app.menu("Puzzle", "Sort by Difficulty")
    assert "from the easiest to the hardest" in app.says()
    assert app.names == ["one", "two", "near", "far", "none", "undrawn"]
    app.keys("Ctrl+Z")
    assert app.names == list(pictures)
    click(app, 2)
    click(app, 4, Qt.KeyboardModifier.ControlModifier)
    app.menu("Puzzle", "Sort by Difficulty")
    assert app.names == ["none", "two", "near", "far", "one", "undrawn"]


def test_a_rising_pack_is_generated(app):
    def reply(dialog):
        pick(field(dialog, "Difficulty"), "Rising")
        push(dialog, "Generate")

    app.load(Entry(board("00000 " * 5), "Level 1"))
    with replying(reply):
        app.keys("Ctrl+G")
    assert app.names == ["Level 1", "Level 1 (2)", "Level 2", "Level 3", "Level 4", "Level 5"]
    assert app.document.puzzles[1].puzzle.solve().moves < app.document.puzzles[5].puzzle.solve().moves


@pytest.mark.parametrize("choice", ["Keep This Board", "Add All as Levels"])
def test_make_it_harder_keeps_the_snake_aims_and_offers_the_boards_on_its_way(app, choice):
    def reply(dialog):
        field(dialog, "Aim at").setValue(12)
        buttons(dialog)["Keep the snake where it is"].setChecked(True)
        wait_until(lambda: "The search has ended." in texts(dialog))
        assert "12 moves" in texts(dialog)
        QTest.keyClick(field(dialog, "Boards on the way"), Qt.Key.Key_Home)
        push(dialog, choice)

    app.load(Entry(easy := board("@..... ...H<< ...... ...... ......"), "Hall"))
    with replying(reply):
        app.keys("Ctrl+Shift+H")
    puzzles = [entry.puzzle for entry in app.document.puzzles]
    assert [puzzle.solve().moves for puzzle in puzzles] == ([6] if choice == "Keep This Board" else [4, 6, 8, 10, 12])
    assert {puzzle.body for puzzle in puzzles} == {easy.body} and len(set(app.names)) == len(puzzles)
