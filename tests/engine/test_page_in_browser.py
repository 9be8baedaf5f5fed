"""The web page, played in a real browser. The tests are few and long, since each process starts its own browser."""

import json
from pathlib import Path

import numpy as np
import pytest
from selenium.webdriver.common.keys import Keys

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.page import write_page
from gridwright.engine.snake.puzzle import DIRECTIONS
from support.boards import board
from support.browser import KEYS, Browser
from support.kinds_of_board import BOARDS, case_of

CROSS, HALL, NAME = board("010 111 010"), board("@.H< ...."), "</script><b>$1 & ${x} 蛇<!--"


@pytest.fixture(scope="module")
def chromium():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.run("localStorage.clear()")
    assert not chromium.errors()


def page_of(folder, *entries, title="Pack"):
    (path := folder / "pack.html").write_text(write_page(PuzzleList(entries), title, True, Budget()), "utf-8")
    return path


def refuses(position, move):
    try:
        position.apply(move)
    except GridwrightError:
        return True
    return False


def steer(browser, puzzle, solution):
    """Before each move, try every way that the engine refuses."""
    keys, position = [], puzzle
    for move in map(tuple, solution):
        ways = {KEYS[way]: tuple(np.add(position.body[0], step).tolist()) for way, step in DIRECTIONS.items()}
        keys += [key for key, cell in ways.items() if refuses(position, cell)]
        keys += [key for key, cell in ways.items() if cell == move]
        position = position.apply(move)
    browser.keys(*keys)


def press(browser, puzzle, solution):
    """First click every cell that the engine refuses."""
    layout = puzzle.layout
    refused = [cell for cell in np.ndindex(puzzle.rows, puzzle.cols) if refuses(puzzle, cell)]
    for point in browser.points(layout.place(tuple(cell)) for cell in [*refused, *solution]):
        browser.drag(point)


def test_every_kind_of_board_is_played_to_its_win(browser, tmp_path):
    cases = {(name, solvable): case_of(name, solvable) for solvable in (True, False) for name in BOARDS}
    browser.open(page_of(tmp_path, *(Entry(case.puzzle, name) for (name, _), case in cases.items())))
    for (name, solvable), case in cases.items():
        if solvable:
            play = steer if case.puzzle.kind == "snake" else press
            play(browser, case.puzzle, case.puzzle.solve().solution.tolist())
        said = browser.says("main")
        assert said.startswith(name) and ("Perfect!" if solvable else "This puzzle has no solution.") in said
        assert not solvable or f"par {case.moves}\n" in said
        browser.keys("n")
    assert f"All {len(BOARDS)} levels are solved!" in browser.says("nav")


def test_a_pack_by_keyboard_keeps_its_progress_and_its_names(browser, tmp_path):
    path = page_of(tmp_path, Entry(CROSS, NAME), Entry(HALL), Entry(board("@ . H ^")), title=NAME)
    browser.open(path)
    assert browser.driver.title == browser.says("h1") == browser.says("#name") == NAME
    browser.keys(Keys.DOWN, " ", "z", " ", " ", Keys.DOWN, Keys.RIGHT, Keys.ENTER)
    assert "Solved!" in browser.says("#win") and "3 presses. It can be done in 1." in browser.says("#win")
    browser.keys("r", " ")
    assert "A new personal best!" in browser.says("#win") and "1 of 3 solved" in browser.says("#win")
    browser.keys(Keys.ENTER, Keys.LEFT, "n", Keys.LEFT, Keys.RIGHT, "p")
    browser.open(path)
    assert browser.says("main").split()[:6] == ["Level", "2", "1", "move,", "par", "2"]
    browser.keys("a", " ", Keys.RIGHT, Keys.RIGHT)
    assert "2 moves" in browser.says("#score") and "This is a shortest solution." in browser.says()
    browser.keys(Keys.ESCAPE, Keys.LEFT)
    assert "Solved with hints" in browser.says("#win")
    browser.push("Next Level")
    assert "0 moves" in browser.says("#score")  # in one column, Left and Right were no moves
    assert "Your best: 1" in browser.says("nav") and "With hints: 2" in browser.says("nav")
    browser.run("window.confirm = () => true")
    browser.push("Forget My Progress")
    browser.open(path)
    assert "0 of 3 solved" in browser.says("nav") and browser.says("#name") == NAME


def test_a_phone_in_chinese_plays_by_touch_from_stored_progress_of_version_1(browser, tmp_path):
    phone = {"size": (360, 640), "touch": True, "language": "zh-CN", "theme": "dark"}
    browser.open(path := page_of(tmp_path, Entry(board("@.H<")), Entry(HALL), Entry(CROSS)), **phone)
    stored = json.loads((Path(__file__).parents[1] / "data/page-progress-1.json").read_text())
    browser.run("for (const [key, text] of Object.entries(arguments[0])) localStorage[key] = text", stored)
    browser.open(path, **phone)
    assert "重来" in browser.says() and browser.says("#score").startswith("1 步")
    browser.keys("n")
    browser.drag(*browser.points([(1, 3), (1, 2.7), (1, 2.4)]))
    browser.drag(*browser.points([(0, 0)]))
    assert browser.says("#score").startswith("2 步") and browser.says("#win-title")
    browser.push("2")
    browser.push("English")
    assert all(text in browser.says("nav") for text in ("With hints: 2", "Your best: 2", "Your best: 3"))
    browser.push("Level 3")
    browser.drag(*browser.points([(1, 1)]))
    assert "Perfect!" in browser.says("#win")
    assert browser.run("return document.documentElement.scrollWidth") == 360
