"""Text that is in doubt opens one preview, and all other text opens at once."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gridwright.engine import read
from support.boards import board
from support.driver import LEFT, buttons, field, naming, pick, pump, push, pushing, replying, texts, wait_until
from support.packages import zipped


def shown(dialog, expected):
    """Wait for the board, which follows each choice."""
    wait_until(lambda: field(dialog, "Board").puzzle == expected)
    pump()


def opening(*steps):
    """A reply that takes each step, sees the board that it gives, and opens the last."""

    def reply(dialog):
        for step, expected in steps:
            step(dialog)
            shown(dialog, expected)
        push(dialog, "Open")

    return reply


def meaning(symbol, name):
    return lambda dialog: pick(field(dialog, f"Meaning of {symbol}"), name)


def dragging(first, last):
    def drag(dialog):
        table = field(dialog, "Table")
        start, end = (table.visualRect(table.model().index(*cell)).center() for cell in (first, last))
        QTest.mousePress(table.viewport(), LEFT, pos=start)
        QTest.mouseMove(table.viewport(), end)
        QTest.mouseRelease(table.viewport(), LEFT, pos=end)

    return drag


@pytest.mark.parametrize("text", ["Author: Someone\n010\n111", ",A,B,C\n1,,x,\n2,x,x,x", "a = [[0,1,0],[1,1,1]]"])
def test_clear_text_opens_with_no_dialog(app, text):
    with replying():
        app.paste(text)
    assert app.puzzle == board("010 111")


@pytest.mark.parametrize(
    ("text", "option", "rows"),
    [
        ("[1,0,0,0,1,1,0,1,0]", "3 × 3", "100 011 010"),
        ("0,1,\n1,1,\n0,1,\n", "3 × 3", "010 110 010"),
        ("0,1,0\n,,\n1,1,1\n0,1,1\n", "One board of 3 × 3", "010 111 011"),
        ("010\n\n111\n", "One board of 2 × 3", "010 111"),
    ],
)
def test_the_other_reading_is_one_click_away(app, text, option, rows):
    app.load(board("1"))
    with replying(opening((pushing(option), board(rows)))):
        app.paste(text)
    assert (len(app.document.puzzles), app.puzzle) == (2, board(rows))


def test_symbols_are_swapped_and_the_goal_is_set(app):
    steps = (pushing("Swap"), board("100 011")), (pushing("All on"), board("100 011", "goal: on"))
    with replying(opening(*steps)):
        app.paste("ABB\nBAA")
    assert app.puzzle == board("100 011", "goal: on") and "assumed" not in app.says()


def test_each_symbol_is_given_a_state(app):
    guess, meant = read("states: 3\n210\n101")[0].puzzle, board("_10 101", "states: 3")
    with replying(opening((lambda dialog: None, guess), (meaning("R", "Hole"), meant))):
        app.paste("R G B\nG B G")
    assert app.puzzle == meant


def test_digits_may_have_more_states_than_they_show(app):
    meant = read("states: 4\n012\n211")[0].puzzle
    with replying(opening((lambda dialog: field(dialog, "States").setValue(4), meant))):
        app.paste("0 1 2\n2 1 1")
    assert app.puzzle == meant


def test_the_board_is_dragged_out_of_a_larger_table(app):
    with replying(opening((dragging((2, 1), (3, 3)), board("010 111", "edges: wrapped")))):
        app.paste("edges: wrapped\nday,a,b,c,sum\n7,0,1,0,1\n9,1,1,1,3\n")
    assert app.puzzle == board("010 111", "edges: wrapped")


def test_the_keyboard_chooses_a_rectangle_too(app):
    def select(dialog):
        table = field(dialog, "Table")
        table.setCurrentIndex(table.model().index(0, 0))
        for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
            QTest.keyClick(table, key, Qt.KeyboardModifier.ShiftModifier)

    with replying(opening((select, board("01 11")))):
        app.paste("010\n111\n10")


def test_a_misspelt_rule_is_named_and_nothing_opens_until_it_is_settled(app):
    def reply(dialog):
        assert 'Did you mean "edges: wrapped"?' in texts(dialog) and not buttons(dialog)["Open"].isEnabled()
        opening((dragging((1, 0), (2, 2)), board("010 111")))(dialog)

    with replying(reply):
        app.paste("wrap: true\n010\n111")
    assert app.puzzle == board("010 111")


def test_what_a_short_row_lacks_is_a_hole_or_dark(app):
    steps = (lambda dialog: None, board("010 111 10_")), (meaning("Missing", "Unlit"), board("010 111 100"))
    with replying(opening(*steps)):
        app.paste("010\n111\n10")
    assert app.puzzle == board("010 111 100")


def test_a_grid_can_become_stones(app):
    def reply(dialog):
        pick(field(dialog, "Puzzle"), "Use as Stones")
        wait_until(lambda: '"#" is a stone.' in texts(dialog))
        push(dialog, "Open")

    with replying(reply):
        app.paste("#..\n..#")
    assert (app.puzzle.kind, app.puzzle.stones.mask().sum()) == ("snake", 2)


def test_one_answer_holds_for_every_file_of_a_set(app, tmp_path):
    (path := tmp_path / "set.zip").write_bytes(zipped({"1.in": "OX\nXX\n", "2.in": "XO\nOO\n"}))
    with replying(naming(path), opening((pushing("Swap"), board("01 11")))):
        app.keys("Ctrl+O")
    assert [entry.puzzle for entry in app.document.puzzles] == [board("01 11"), board("10 00")]


@pytest.mark.parametrize("answer", ["accept", "reject"])
def test_a_choice_made_just_before_closing_is_applied_or_dropped(app, answer):
    def reply(dialog):
        buttons(dialog)["3 × 3"].click()
        getattr(dialog, answer)()
        assert not dialog._timer.isActive()

    before = app.puzzle
    with replying(reply):
        app.paste("[1,0,0,0,1,1,0,1,0]")
    app.settle()
    assert app.puzzle == (board("100 011 010") if answer == "accept" else before)
