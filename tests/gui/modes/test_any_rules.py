import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel

from gridwright.engine import read
from gridwright.engine.core.grid import Grid
from gridwright.engine.lights.colours import lamp_colour
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Rules
from support.boards import board
from support.driver import RIGHT, buttons, field, pick, push, replying, texts


def ruled(text):
    return read(text)[0].puzzle


def test_a_preset_changes_the_game_and_a_click_goes_through_the_states(app):
    app.load(board("000 000 000"))
    assert "Wire" not in buttons(app.window)
    pick(field(app.window, "Game"), "Three states")
    for state in (1, 2, 0, 1):
        app.drag((1, 1))
        assert app.puzzle.lit.levels()[1, 1] == state
    assert app.puzzle == ruled("states: 3\n000\n010\n000")
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "F7")
    app.workspace.document.history.redo()  # a lesson that is on stops
    assert "Teach" not in app.says() and not app.modes.current.show.is_lesson


def test_a_flip_is_drawn_on_a_small_grid(app):
    app.load(board("000 000 000"))
    app.push("More rules")
    for name in ("Flip -1 down, -1 across", "Flip 1 down, 1 across"):
        app.push(name)
    assert field(app.window, "States").maximum() == 9
    field(app.window, "States").setValue(6)
    app.push("More rules")
    assert app.puzzle.rules == Rules(6, "110/111/011") and field(app.window, "Game").currentText() == "Other"
    app.push("More rules")
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert app.puzzle == board("000 000 000") and not buttons(app.window)["Flip 1 down, 1 across"].isChecked()


def test_a_panel_is_built_wired_and_played_by_clicking(app):
    app.load(board("000 000"))
    app.push("More rules")
    app.push("Button")
    app.drag((1, 0), (1, 2))
    app.push("Lock")
    app.drag((0, 0), (0, 2))
    app.push("Wire")
    for cell in ((1, 0), (0, 0), (0, 2), (1, 1), (0, 0)):
        app.drag(cell)
    assert "Click each thing" in app.says()
    app.drag((1, 1), button=RIGHT)
    assert QApplication.activePopupWidget() is None
    app.push("Target")
    app.drag((0, 2))
    locks = "".join(f"press: 1 {col} = none\n" for col in (1, 2, 3))
    assert app.puzzle == ruled(
        f"target: 001/+++\n{locks}press: 2 1 = 1 1, 1 3\npress: 2 2 = 1 1\npress: 2 3 = none\n000\n+++"
    )
    app.keys("Ctrl+2")
    app.drag((0, 0))
    assert "(1, 1) is locked" in app.says()
    plain = app.colour_at((0, 2), 0.47)
    app.hover((1, 0))
    assert app.colour_at((0, 2), 0.47) != plain and app.colour_at((0, 1), 0, -0.47) != app.colour_at((0, 2), 0, -0.47)
    for _ in range(4):
        app.keys("H")
        app.settle()
    assert "cannot be done in fewer" in app.says()


def test_a_rule_past_its_limit_is_refused_at_once(app):
    app.load(puzzle := LightsPuzzle(Grid.empty(60, 60)))
    field(app.window, "Game").setCurrentIndex(5)
    assert "2,500 cells at most" in app.says() and app.puzzle == puzzle
    assert field(app.window, "Game").currentText() == "Classic"


def test_no_solution_shows_its_weights_and_repeats_play_both_ways(app):
    app.load(ruled("states: 3\n10000\n00000\n00000\n00000\n00000"))
    assert "No press changes that sum modulo 3" in app.says()
    app.load(ruled("states: 4\n1"))
    assert "3 presses" in app.says()
    app.keys("Ctrl+3")
    for step, state in ((2, 3), (1, 2), (0, 1)):
        app.modes.watch.playback.seek(step)
        assert app.colour_at((0, 0), 0.4).hue() == pytest.approx(QColor(lamp_colour(state, 4)).hue(), abs=8)


@pytest.mark.parametrize("states", range(2, 10))
def test_each_state_has_a_colour_of_its_own(states):
    assert len({lamp_colour(state, states) for state in range(states)}) == states


def test_generate_keeps_the_rules_of_the_puzzle_shown(app):
    app.load(ruled("states: 3\nflips: x\n000\n000\n000"))
    with replying(lambda dialog: push(dialog, "Generate")):
        app.keys("Ctrl+G")
    assert [entry.puzzle.rules for entry in app.document.puzzles] == [Rules(3, "x")] * 6


def test_a_screenshot_of_three_states_is_read_and_its_looks_can_be_put_in_order(app):
    levels = np.random.default_rng(1).integers(0, 3, (5, 6))
    tiles = np.array([(50, 50, 60), (200, 60, 60), (120, 240, 120)], np.uint8)[levels].repeat(48, 0).repeat(48, 1)
    tiles[np.arange(240) % 48 < 5], tiles[:, np.arange(288) % 48 < 5] = 15, 15
    image = Image.fromarray(np.pad(tiles, ((30, 35), (30, 35), (0, 0)), constant_values=15))
    QApplication.clipboard().setImage(image.toqimage())

    def reorder(dialog):
        assert field(dialog, "States").value() == 3 and "the order of the colours" in texts(dialog)
        push(dialog, "State 2")
        push(dialog, "Add Board")

    with replying(reorder):
        app.keys("Ctrl+V")
    assert app.puzzle == LightsPuzzle(Grid.of_levels(-levels % 3), rules=Rules(3))
    squares = [each.pixmap().toImage() for each in app.window.findChildren(QLabel, "legend")[::2]]
    assert [square.pixelColor(9, 9).name() for square in squares] == ["#32323c", "#78f078", "#c83c3c"]
    assert "Use as Stones" not in buttons(app.window)
