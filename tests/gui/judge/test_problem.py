"""Setting a problem in the dock."""

from dataclasses import replace
from xml.etree import ElementTree

import psutil
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from gridwright.engine.core.grid import Grid
from gridwright.engine.core.puzzle import Entry, Marks
from gridwright.engine.document.problem import Expected, Problem, Solution, Subtask
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import read_contents
from gridwright.engine.reading import read
from gridwright.engine.registry import main_format_for
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.gui.judge.problem.dock import ProblemDock
from gridwright.gui.workspace.document import Origin
from support.boards import board
from support.driver import LEFT, buttons, field, naming, pick, pushing, replying, type_into, wait_until
from support.exporting import choosing, export, exporting, showing
from support.packages import contents, zipped
from support.programs import lights_counter

SLOW_ON_A_DARK_BOARD = """import time
answer = open(0).read().split()[-1]
while answer == "0" and time.process_time() < 0.8: pass
print(answer)"""


def cells(table, column=None):
    model = table.model()
    rows = [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]
    return rows if column is None else [row[column] for row in rows]


def click(table, row, column, keys=Qt.KeyboardModifier.NoModifier):
    place = table.visualRect(table.model().index(row, column))
    QTest.mouseClick(table.viewport(), LEFT, keys, place.center() - QPoint(place.width() // 2 - 16, 0))


def use_as(table, row, use):
    QTest.mousePress(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 5)).center())
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(next(a for a in menu.actions() if a.text() == use)).center())


def show(app, page):
    if "Close the problem" not in buttons(app.window):
        app.keys("Ctrl+J")
    app.push(page)
    app.settle()


def add_solution(app, path, code):
    path.write_text(code, "utf-8")
    with replying(naming(path)):
        app.push("Add Solutions…")


def test_looking_changes_nothing_and_a_refusal_comes_first_with_its_repairs(app):
    app.load(board("@H<"), board(">H@"), board("@" + "." * 30 + "H" + "<" * 11), board("1"))
    show(app, "Settings")
    assert "3 tests do not fit" in app.says()
    with replying(exporting(app, showing("3 tests do not fit"), "Open the Problem")):
        app.push("Export Package…")
    assert not app.document.modified
    for repair in ("Raise the Limits", "Mirror the Exit to the Top Left", "Leave Out"):
        app.push(repair)
        app.settle()
    assert "3 tests · 2 files" in app.says() and "not fit" not in app.says()
    assert [field(app.window, name).value() for name in ("Most rows", "Most columns", "Longest snake")] == [20, 43, 12]
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (app.document.problem, app.document.modified) == (None, False)


def test_a_problem_is_set_saved_reopened_and_exported_again_in_one_step(app, tmp_path):
    app.load(board("1"), board("11 10"))
    show(app, "Settings")
    type_into(field(app.window, "Title"), "灯 <&>")
    type_into(field(app.window, "Most rows"), "12")
    show(app, "Statement")
    type_into(field(app.window, "Statement in Markdown"), "Up to **{{rows}}** <b>")
    app.push("Draw the samples")
    preview = field(app.window, "Preview")
    wait_until(lambda: "灯 <&>\nUp to 12 <b>\nSample input 1" in preview.toPlainText() and "<img" in preview.toHtml())
    export(app, "Package", choosing("For", "HUSTOJ"), "Save Package…", to=tmp_path / "set")
    item = ElementTree.parse(tmp_path / "set.xml").find("item")
    assert (item.findtext("title"), item.findtext("img/base64")[:5]) == ("灯 <&>", "iVBOR")
    app.save_as(tmp_path / "a.gridwright")
    problem = app.document.problem
    app.keys("Ctrl+N")
    app.open(tmp_path / "a.gridwright")
    assert app.document.problem == problem
    app.drag((0, 0))
    with replying():
        app.keys("Ctrl+Shift+J")
    assert ElementTree.parse(tmp_path / "set.xml").findtext("item/sample_output") == "0\n"


def test_the_table_sorts_filters_and_marks_without_moving_a_row(app):
    app.load(Entry(board("11 11"), "Four"), Entry(board("1"), "One"), Entry(board("0"), "None"))
    show(app, "Tests")
    table = field(app.window, "Table of tests")
    table.horizontalHeader().setSortIndicator(4, Qt.SortOrder.AscendingOrder)
    app.settle()
    assert cells(table, 1) == ["None", "One", "Four"]
    use_as(table, 1, "Sample")
    app.settle()
    assert [entry.marks.sample for entry in app.document.puzzles] == [True, True, False]
    assert cells(table, 5) == ["Secret ▾", "Sample ▾", "Sample ▾"] and "in the file sample-1." in app.says()
    for use, says in (("Full size", "fill full-1, with 10 cases"), ("Left out", "2 tests"), ("Secret", "001-to-003")):
        use_as(table, 0, use)
        app.settle()
        assert cells(table, 5)[0] == f"{use} ▾" and says in app.says()
    type_into(field(app.window, "Filter"), "1x1 ONE")
    app.settle()
    assert cells(table, 1) == ["None", "One"]
    table.selectAll()
    table.actions()[1].trigger()
    type_into(QApplication.focusWidget(), "tiny")
    app.keys("Return")
    wait_until(lambda: [entry.marks.group for entry in app.document.puzzles] == ["", "tiny", "tiny"])
    table.setFocus()
    app.keys("Del")
    app.settle()
    assert (app.names, cells(table)) == (["Four"], [])


@pytest.mark.parametrize("puzzle", ["@H<", "1"])
def test_no_page_scrolls_sideways_on_a_small_screen(app, puzzle):
    app.window.resize(1280, 720)
    app.load(Entry(board(puzzle), "A long name " * 5, Marks(group="a group", note="A long note " * 9)), board(puzzle))
    solutions = tuple(Solution(f"a_long_name_{number}.py", "") for number in range(6))
    problem = Problem.new(main_format_for(board(puzzle)), 2)
    app.document.set_problem("", replace(problem, solutions=solutions, subtasks=(Subtask("a group", 100),)))
    for page in ("Settings", "Tests", "Statement", "Solutions"):
        show(app, page)
        areas = [
            each for each in app.window.findChild(ProblemDock).findChildren(QAbstractScrollArea) if each.isVisible()
        ]
        assert areas and not any(each.horizontalScrollBar().maximum() for each in areas), page


def test_a_survivor_is_killed_and_a_click_shows_the_board_that_fails(app, tmp_path):
    app.load(board("1"), board("0"))
    show(app, "Solutions")
    add_solution(app, tmp_path / "wa.py", lights_counter())
    assert app.document.problem.solutions[0].expected is Expected.WRONG_ANSWER
    app.push("Run")
    assert "wa.py survives" in app.says()
    table = field(app.window, "Verdicts")
    assert "solution.cpp (Gridwright's)" in app.says() and cells(table, 3) == ["", "kills nothing"]
    app.push("Kill the Survivors")
    wait_until(lambda: "Every solution gets its expected verdict." in app.says())
    assert (app.names[2], cells(table)[2][0], cells(table)[2][2][:2]) == ("Kills wa.py", "kills-wa-py-1", "WA")
    click(table, 0, 0)
    click(table, 2, 2)
    assert (app.document.row, app.puzzle.rows, "The output has" in app.says()) == (2, 2, True)
    app.drag((0, 0))
    app.settle()
    assert [text[:2] for text in cells(table, 2)] == ["AC", "AC", "–"]
    export(app, "Package", "Save Package…", to=(tmp_path / "set"))
    assert "submissions/wrong_answer/wa.py" in contents((tmp_path / "set.zip").read_bytes())


def test_the_case_of_a_crash_is_looked_for(app, tmp_path):
    app.load(board("1"), board("0"), board("11 10"), board("1"))
    show(app, "Solutions")
    add_solution(app, tmp_path / "a.py", lights_counter(largest=1))
    app.push("Run")
    assert "a.py gets “Crash” on 001-to-004, not “Accepted”" in app.says()
    click(field(app.window, "Verdicts"), 1, 1)
    app.settle()
    assert app.document.row == 2


def test_an_opened_package_tells_its_wrong_answers_and_runs_nothing_unasked(app, tmp_path):
    mark = tmp_path / "ran"
    files = {"data/secret/1.in": "1\n3\n4 3 2\n", "data/secret/1.ans": "5\n"}
    files["submissions/accepted/a.py"] = f"open({str(mark)!r}, 'w'); print(2)"
    (tmp_path / "p.zip").write_bytes(zipped(files))
    with replying(naming(tmp_path / "p.zip"), pushing("OK", "1 stored answer differs", "“5”, and ours has “2”")):
        app.keys("Ctrl+O")
    show(app, "Solutions")
    with replying(pushing("Cancel", "a.py")):
        app.push("Run")
    app.settle()
    assert not mark.exists()
    with replying(pushing("Run", "not a sandbox")):
        app.push("Run")
    assert "Every solution gets" in app.says() and mark.exists()


def test_stop_keeps_the_grades_so_far(app, tmp_path):
    app.load(board("1"), board("0"))
    show(app, "Solutions")
    add_solution(app, tmp_path / "a.py", "import sys\nwhile sys.stdin.read().split()[-1:] != ['1']: pass\nprint(1)")
    app.push("Run")
    table = field(app.window, "Verdicts")
    wait_until(lambda: cells(table, 1)[0] != "–")
    app.push("Stop")
    app.settle()
    assert [text[:2] for text in cells(table, 1)] == ["AC", "–"]


def test_a_folder_is_added(app, tmp_path):
    (tmp_path / "set").mkdir()
    for name in ("1.in", "2.in"):
        (tmp_path / "set" / name).write_text("1\n3\n4 3 2\n")
    app.load(board("1"))
    with replying(naming(tmp_path / "set")):
        app.menu("File", "Add a Folder")
    assert app.names == ["", "1", "2"]


def test_the_last_version_of_a_solution_outlives_its_file(app, tmp_path):
    app.load(board("1"))
    show(app, "Solutions")
    add_solution(app, source := tmp_path / "a.py", "print(1)")
    pick(field(app.window, "Expected of a.py"), "Wrong")
    source.write_text("print(2)")
    app.save_as(path := tmp_path / "a.gridwright")
    source.unlink()
    app.canvas.setFocus()
    app.keys("Ctrl+Z", "Ctrl+S")
    (solution,) = read_contents(path.read_bytes()).problem.solutions
    assert (solution.text(), solution.expected) == ("print(2)", Expected.ACCEPTED)


def test_a_removed_solution_is_ended_and_the_others_go_on(app, tmp_path):
    app.load(board("1"))
    show(app, "Settings")
    field(app.window, "Time limit").setValue(3000)
    show(app, "Solutions")
    mark = tmp_path / "pid"
    add_solution(app, tmp_path / "a.py", f"import os\nprint(os.getpid(), file=open({str(mark)!r}, 'w'))\nwhile 1: pass")
    add_solution(app, tmp_path / "b.py", "print(1)")
    app.push("Run")
    wait_until(lambda: mark.exists() and mark.read_text())
    app.push("Remove a.py")
    wait_until(lambda: not psutil.pid_exists(int(mark.read_text())))
    assert "Every solution gets its expected verdict." in app.says()


@pytest.fixture
def package(app, tmp_path):
    """Exported from a saved document, which has been edited since."""
    app.load(board("1"))
    app.save_as(tmp_path / "a.gridwright")
    show(app, "Settings")
    export(app, "Package", "Save Package…", to=(path := tmp_path / "a.zip"))
    app.drag((0, 0))
    app.settle()
    return path


def test_a_copy_of_the_document_does_not_export_over_the_first_ones_package(app, package, tmp_path):
    app.keys("Ctrl+S")
    before = package.read_bytes()
    app.save_as(tmp_path / "b.gridwright")
    assert "Export to a.zip" not in buttons(app.window)
    with replying(exporting(app, "Save Package…"), naming(tmp_path / "b.zip")):
        app.keys("Ctrl+Shift+J")
    assert package.read_bytes() == before
    app.open(tmp_path / "a.gridwright")
    with replying():
        app.keys("Ctrl+Shift+J")
    assert package.read_bytes() != before


@pytest.mark.parametrize("choice", ["Cancel", "Overwrite"])
def test_a_package_that_another_program_changed_is_replaced_only_if_the_user_agrees(app, package, choice):
    package.write_bytes(b"mine")
    with replying(pushing(choice, "has changed a.zip")):
        app.keys("Ctrl+Shift+J")
    assert package.read_bytes()[:2] == (b"PK" if choice == "Overwrite" else b"mi")


def test_the_proposal_follows_the_kind_of_the_puzzles(app):
    app.keys("Ctrl+N")
    show(app, "Settings")
    app.new_lights()
    assert "not fit" not in app.says() and field(app.window, "Format").currentText().startswith("HDU 4592")
    app.load(SnakePuzzle(Grid.empty(2, 2)), board("1"))  # a snake that is not drawn has no vote
    assert field(app.window, "Format").currentText().startswith("HDU 4592")


def test_the_judges_limits_are_shown_only_for_a_problem_or_a_judges_file(app):
    app.load(board("11 10"))
    assert "Judge limits" not in app.says()
    show(app, "Settings")
    field(app.window, "Most rows").setValue(1)
    assert "outside your problem" in app.says()
    app.document.load(PuzzleList.imported(read("1\n2\n3 2\n", "hdu4592")), Origin())
    assert "fits HDU 4592" in app.says()


def test_subtasks_are_generated_scored_and_remembered_with_their_grades(app, tmp_path):
    app.load(board("1"))
    show(app, "Settings")
    field(app.window, "Most rows").setValue(2)
    for _ in range(2):
        app.push("Add a Subtask")
    field(app.window, "Rows of subtask 1").setValue(1)
    assert "“subtask 2” has no test yet." in app.says()
    show(app, "Tests")
    with replying(pushing("Generate")):
        app.push("Generate Tests…")
    show(app, "Settings")
    type_into(field(app.window, "Group of subtask 1"), "tiny")
    app.keys("Return")
    sizes = {(entry.marks.group, entry.puzzle.rows) for entry in app.document.puzzles if entry.marks.recipe}
    assert sizes == {("tiny", 1), ("subtask 2", 2)} and "has no test" not in app.says()
    show(app, "Solutions")
    add_solution(app, tmp_path / "a.py", lights_counter(modulo=2))
    add_solution(app, tmp_path / "wa.py", lights_counter())
    export(app, "Package", showing("have not been run on all the tests: a.py, wa.py"), "Cancel")
    app.push("Run")
    assert "✓ WA · 50 points" in app.says()
    app.save_as(path := tmp_path / "a.gridwright")
    app.keys("Ctrl+N")
    app.open(path)
    assert "✓ WA · 50 points" in app.says()


def test_export_tells_of_a_survivor_after_reopening_and_a_time_limit_is_advised(app, tmp_path):
    app.load(board("1"), board("0"))
    show(app, "Settings")
    field(app.window, "Time limit").setValue(1.5)
    show(app, "Solutions")
    add_solution(app, tmp_path / "a.py", SLOW_ON_A_DARK_BOARD)
    add_solution(app, tmp_path / "wa.py", lights_counter())
    app.push("Run")
    assert "The time limit of 1.5 s is less than twice that." in app.says()
    app.save_as(path := tmp_path / "a.gridwright")
    app.keys("Ctrl+J", "Ctrl+N")
    app.open(path)
    export(app, "Package", showing("wa.py survives", "less than twice"), "Save Package…", to=tmp_path / "a.zip")
    assert "wa.py survives" in app.says()
    show(app, "Solutions")
    with replying(pushing("Run")):
        app.push(advised := next(name for name in buttons(app.window) if name.startswith("Use ")))
    assert advised == f"Use {app.document.problem.time_limit} s" and app.document.problem.time_limit >= 2


def test_a_picture_of_the_setters_own_is_kept_shown_and_removed(app, tmp_path):
    Image.new("RGB", (30, 20), "red").save(source := tmp_path / "图 One.bmp")
    app.load(board("1"))
    show(app, "Statement")
    menu = buttons(app.window)["Pictures"].menu()
    with replying(naming(source)):
        app._choose(menu, ["Add a Picture"])
    ((name, data),) = app.document.problem.pictures
    assert (name, data[1:4]) == ("one.png", b"PNG") and "![](one.png)" in app.document.problem.statement
    wait_until(lambda: "<img" in field(app.window, "Preview").toHtml())
    app._choose(menu, ["Remove one.png"])
    assert not app.document.problem.pictures and "one.png" not in app.document.problem.statement
