import numpy as np
import pytest

from gridwright.engine.core.budget import Limit
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import FIXED, PENDING, UNDECIDED, UNSOLVABLE, Outcome
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.gui.modes.edit.overlay import Badge, badge_codes
from support.boards import board
from support.driver import texts, wait_until

BEND = "@#... .#.#. ...#H"


@pytest.mark.parametrize(
    ("puzzle", "cell", "words"),
    [
        (BEND, (0, 1), "10 moves → 6 moves"),
        (BEND, (1, 0), "10 moves → No way out"),
        ("@#H", (0, 1), "No way out → 2 moves"),
        ("@.H ...", (1, 1), "does not change"),
        ("000 000 000", (1, 1), "0 presses → 5 presses"),
    ],
)
def test_hovering_says_what_a_click_would_do_until_the_board_changes(app, puzzle, cell, words):
    app.load(board(puzzle))
    app.hover(cell)
    wait_until(lambda: words in texts(app.window))
    app.keys("Ctrl+I")
    assert words not in texts(app.window)


def test_the_overlay_marks_cells_and_never_outlives_its_board(app):
    app.load(board("@.H ..."))
    app.push("Show what each cell changes")
    overlay = app.modes.edit.overlay
    plain = app.canvas.grab().toImage()
    wait_until(lambda: overlay._effects and overlay._effects.counts[0, 1] == 4)
    assert app.canvas.grab().toImage() != plain
    app.drag((0, 1))
    assert overlay._effects is None
    wait_until(lambda: overlay._effects and overlay._effects.counts[1].tolist() == [-1, -1, -1])


def test_only_what_is_in_view_is_worked_out(app):
    app.load(LightsPuzzle(Grid.empty(150, 150)))
    app.keys("W")
    wait_until(lambda: "Zoom in" in texts(app.window))
    app.wheel(app.point((75, 75)), notches=18)
    overlay = app.modes.edit.overlay
    wait_until(lambda: overlay._effects and overlay._effects.counts[75, 75] > 0)
    app.settle()
    assert 0 < (overlay._effects.counts > 0).sum() < 400


def test_an_unproven_answer_gets_no_overlay(app, monkeypatch):
    monkeypatch.setattr(LightsPuzzle, "_solve", lambda self, budget: Outcome.undecided(1, None, Limit.TIME))
    app.load(board("10 00"))
    app.keys("W")
    assert "needs a proven answer" in app.says()


def test_no_number_is_shown_for_a_count_that_is_not_proven():
    counts = np.array([[UNDECIDED, PENDING, FIXED, UNSOLVABLE, 7, 7, 9, 3]])
    codes = badge_codes(counts, 7, np.arange(8)[None] == 5, 30)[0]
    assert [Badge(code & 7).name for code in codes] == [
        "UNKNOWN",
        "WAITING",
        "NONE",
        "UNSOLVES",
        "NONE",
        "NO_CHANGE",
        "LONGER",
        "SHORTER",
    ]
    assert (codes >> 4).tolist() == [0, 0, 0, 0, 0, 0, 2, 4]


def test_stones_that_do_not_matter_are_removed(app):
    app.load(board("@#H# ...# #.#."))
    app.menu("Edit", "Remove Stones That Do Not Matter")
    assert app.puzzle == board("@#H. .... ....")
