import sys

import psutil
import pytest
from PySide6.QtWidgets import QApplication

from gridwright.engine.core.puzzle import Entry
from gridwright.engine.judge import Report, Verdict
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.boards import board
from support.driver import buttons, field, naming, pick, push, pushing, replying, texts, type_into, wait_until
from support.programs import lights_counter


def checking(source, problem="HDU 4592"):
    def reply(dialog):
        assert "not a sandbox" in texts(dialog)
        type_into(field(dialog, "Source file"), str(source))
        pick(field(dialog, "Problem"), problem)
        push(dialog, "Check")

    return reply


@pytest.fixture
def source(tmp_path):
    return tmp_path / "my 程序.py"


def test_a_wrong_program_is_caught_shown_kept_and_run_again(app, source):
    source.write_text(lights_counter())
    own = app.document.puzzles
    with replying(checking(source)):
        app.keys("Ctrl+K")
    assert "Wrong answer" in app.says()
    failing = app.workspace.puzzle
    assert (failing.rows, app.modes.current, app.document.puzzles) == (2, app.modes.watch, own)
    assert field(app.window, "Expected").toPlainText() == str(app.modes.watch.playback.length)
    assert field(app.window, "Your output").toPlainText() == str(failing.lit.count())
    app.push("Keep as Puzzle")
    assert (app.puzzle, app.document.entry.name) == (failing, "Fails my 程序.py")
    source.write_text("def (")
    app.push("Run Again")
    assert "Compile error" in app.says() and "SyntaxError" in app.says()
    app.push("Close the check")
    assert "Compile error" not in app.says()


@pytest.mark.parametrize("ending", ["Stop", "Ctrl+Q"])
def test_a_program_that_loops_does_not_outlive_the_check(app, source, ending):
    mark = source.with_name("pid")
    source.write_text(f"import os\nopen({str(mark)!r}, 'w').write(str(os.getpid()))\nwhile True: pass", "utf-8")
    with replying(checking(source)):
        app.keys("Ctrl+K")
    wait_until(lambda: mark.exists() and mark.read_text())
    if ending == "Stop":
        app.push(ending)
        app.settle()
    else:
        app.keys(ending)
    assert not psutil.pid_exists(int(mark.read_text()))


def test_with_no_compiler_pasted_output_is_compared(app, tmp_path, monkeypatch):
    (source := tmp_path / "a.cpp").write_text("int main() {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    app.load(own := board("110 001 100"))

    def paste_with_one_error(dialog):
        push(dialog, "Copy Input")
        assert read(QApplication.clipboard().text(), "hdu4592")[0].puzzle == own
        lines = FORMATS["hdu4592"].answer(read(QApplication.clipboard().text(), "hdu4592")).text.splitlines()
        field(dialog, "Your output").setPlainText("\n".join([*lines[:-1], "99"]))
        push(dialog, "Compare")

    with replying(checking(source), pushing("Compare Pasted Output…", "g++"), paste_with_one_error):
        app.keys("Ctrl+K")
    assert "Wrong answer" in app.says()
    assert app.workspace.is_unlisted


def test_a_board_that_no_judge_takes_is_told_where_to_get_a_format(app):
    told = []

    def look(dialog):
        told.append("Set a Problem" in texts(dialog))
        dialog.reject()

    for puzzle in (read("states: 3\n012\n120\n")[0].puzzle, board("10 01")):
        app.load(puzzle)
        with replying(look):
            app.keys("Ctrl+K")
    assert told == [True, False]


def test_another_programs_failing_board_does_not_stay_under_a_compile_error(app, source):
    for code, is_on_the_board in ((lights_counter(), True), ("def (", False)):
        source.write_text(code)
        with replying(checking(source)):
            app.keys("Ctrl+K")
        app.settle()
        assert app.workspace.is_unlisted == is_on_the_board


def test_a_mistyped_path_keeps_the_dialog_open(app, source):
    def mistype(dialog):
        checking(source)(dialog)
        assert dialog.isVisible()
        dialog.reject()

    with replying(mistype, pushing("OK", "no such file")):
        app.keys("Ctrl+K")
    assert "Run Again" not in buttons(app.window)


def test_any_command_can_be_checked(app):
    def reply(dialog):
        push(dialog, "More options")
        pick(field(dialog, "Check"), "A command")
        type_into(field(dialog, "Command"), f'"{sys.executable}" -c "raise SystemExit(3)"')
        push(dialog, "Check")

    with replying(reply):
        app.keys("Ctrl+K")
    assert "Crash" in app.says()


HEAD_ALONE = """
words = iter(map(int, open(0).read().split()))
for case, rows in enumerate(iter(words.__next__, 0), 1):
    cols, length = next(words), next(words)
    head, *_ = [complex(next(words), next(words)) for _ in range(length)]
    stones = {complex(next(words), next(words)) for _ in range(next(words))}
    steps, queue = {head: 0}, [head]
    for here in queue:
        for cell in (here + 1, here - 1, here + 1j, here - 1j):
            if 0 < cell.real <= rows and 0 < cell.imag <= cols and cell not in stones and cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    print(f"Case {case}: {steps.get(1 + 1j, -1)}")
"""


def test_a_program_for_another_problem_is_switched_to_it_and_its_mistake_is_played(app, source, monkeypatch):
    monkeypatch.setattr("gridwright.engine.judge.diagnosis.DIAGNOSIS_SECONDS", 300)
    monkeypatch.setattr("gridwright.engine.judge.probes.MOST_PROBES", 40)
    source.write_text(HEAD_ALONE)

    def overrule_the_suggestion(dialog):
        assert "Problem" not in texts(dialog) and "Time limit" not in texts(dialog)
        type_into(field(dialog, "Source file"), str(source))
        assert field(dialog, "Problem").currentText().startswith("POJ 1324") and "Suggested" in texts(dialog)
        pick(field(dialog, "Problem"), "HDU 4592")
        push(dialog, "Check")

    app.load(board("1"))
    with replying(overrule_the_suggestion):
        app.keys("Ctrl+K")
    assert "It is a program for POJ 1324" in app.says()
    app.push("Check It as POJ 1324")
    assert "answers as if the snake had no body" in app.says() and "is not allowed" in app.says()
    assert app.modes.watch.show.chapters[0].scene.fault in app.workspace.puzzle.body
    app.push("Show the Right Answer")
    assert "is not allowed" not in app.says()
    app.push("Show the Mistake")
    assert "is not allowed" in app.says()


def test_a_pass_stands_alone_and_the_full_size_input_can_be_saved(app, source, tmp_path, monkeypatch):
    full, given = [Entry(board("10 01"))] * 3, []

    def too_slow(program, format, budget, own, on_status):
        given.append(list(own))
        return Report(Verdict.ACCEPTED, "Right.", warnings=["Too slow."], full_input=full)

    monkeypatch.setattr("gridwright.gui.judge.check_panel.check", too_slow)
    source.touch()
    assert "Proven" in app.says()
    with replying(checking(source)):
        app.keys("Ctrl+K")
    assert "Too slow." in app.says() and "Proven" not in app.says()
    assert given == [[]]  # the examples that came with the window are not the user's
    with replying(naming(path := tmp_path / "full.in")):
        app.push("Save the Full-Size Input…")
    assert list(read(path.read_bytes(), "hdu4592")) == full
    app.push("Close the check")
    assert "Proven" in app.says()


def test_generating_is_repeatable_and_one_undo_step(app):
    def reply(dialog):
        pick(field(dialog, "Puzzle"), "Lights")
        for name, value in (("Rows", "4"), ("Columns", "6"), ("How many", "3"), ("Seed", "5")):
            type_into(field(dialog, name), value)
        push(dialog, "Generate")

    app.load(board("1"))
    for _ in range(2):
        with replying(reply):
            app.keys("Ctrl+G")
    made = [entry.puzzle for entry in app.document.puzzles[1:]]
    assert made[:3] == made[3:] and {(puzzle.rows, puzzle.cols) for puzzle in made} == {(4, 6)}
    app.keys("Ctrl+Z")
    assert len(app.document.puzzles) == 4


def test_a_test_set_fits_its_judge(app):
    def reply(dialog):
        pick(field(dialog, "Make"), "A test set")
        push(dialog, "Generate")

    app.load(board("@H<"))
    with replying(reply):
        app.keys("Ctrl+G")
    assert len(app.document.puzzles) > 20
    assert not any(FORMATS["poj1324"].misfits(entry) for entry in app.document.puzzles)


def test_making_it_harder_is_one_undo_step(app):
    def keep(dialog):
        wait_until(lambda: buttons(dialog)["Keep This Board"].isEnabled() and app.is_idle())
        push(dialog, "Keep This Board")

    app.load(easy := board("@H<. .... ...."))
    with replying(keep):
        app.keys("Ctrl+Shift+H")
    assert app.puzzle.solve().moves > 5
    app.keys("Ctrl+Z")
    assert app.puzzle == easy


def test_a_failure_leaves_a_game_alone_and_its_input_can_be_copied_and_exported(app, source):
    source.write_text(lights_counter())
    app.keys("Ctrl+2", "Up")
    with replying(checking(source)):
        app.keys("Ctrl+K")
    assert "Wrong answer" in app.says() and app.modes.play.active
    app.push("Show Case 1 on the Board")
    (shown := field(app.window, "Input")).setFocus()
    app.keys("Ctrl+A", "Ctrl+C", "Ctrl+D")
    assert QApplication.clipboard().text() == shown.toPlainText()
    assert not app.document.modified

    def copy(dialog):
        wait_until(lambda: app.is_idle())
        push(dialog, "Copy Input")

    with replying(copy):
        app.keys("Ctrl+E")
    assert QApplication.clipboard().text() == shown.toPlainText() + "\n"
    app.push("Close the check")
    app.keys("Ctrl+2")
    assert app.modes.play.attempt.moves == 1


def test_one_board_is_run_again_on_saving_and_the_verdict_goes_with_the_document(app, source):
    source.write_text(lights_counter())
    app.load(board("1"), board("11 10"))
    with replying(checking(source)):
        app.keys("Ctrl+Shift+K")
    assert "The output is right, after" in app.says()
    app.keys("Ctrl+PgDown", "Ctrl+Shift+K")
    assert "The output has “3” where “1” is right." in app.says()
    app.push("Run again when it is saved")
    source.with_name("new").write_text("print(1)")
    source.with_name("new").replace(source)
    wait_until(lambda: "The output is right" in app.says())
    app.keys("Ctrl+N")
    assert "Accepted" not in app.says()
