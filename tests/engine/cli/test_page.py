import re
from dataclasses import asdict

import pytest

from gridwright.engine.core.budget import Budget, Limit
from gridwright.engine.core.outcome import Outcome
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.wires import step_tags
from gridwright.engine.page import write_page
from gridwright.gui.widgets.theme import DARK, LIGHT
from support.browser import levels_of
from support.command import run
from support.kinds_of_board import case_of

PACK = "name: Corner\n11\n10\n\nname: Pair\n11\n"


def test_several_files_make_one_page_in_their_order(tmp_path):
    (snake := tmp_path / "snakes.txt").write_text("name: Hall\n@.H<\n")
    (lights := tmp_path / "lights.txt").write_text(PACK)
    run("page", "-o", path := tmp_path / "week 1.html", snake, lights)
    page = path.read_text("utf-8")
    levels = [(level["name"], level["par"], level["solution"]) for level in levels_of(page)]
    assert levels[:2] == [("Hall", 2, [1, 0]), ("Corner", 1, [0])] and len(levels) == 3
    assert "<title>week 1</title>" in page
    assert set(re.findall(r"https?://[^\s\"']+", page)) == {"http://www.w3.org/2000/svg"}


def test_solutions_can_be_left_out():
    levels = levels_of(run("page", "--no-solutions", "-", stdin=PACK).stdout)
    assert [level["par"] for level in levels] == [1, 1] and not any(level["solution"] for level in levels)


@pytest.mark.parametrize(("format", "size"), [("snake-text", 20), ("lights-text", 20)])
def test_a_dozen_levels_take_under_100_kb(format, size):
    pack = run("generate", "--format", format, "--difficulty", "medium", "--size", size, "--count", 12).stdout
    page = run("page", "-", stdin=pack).stdout
    assert len(levels_of(page)) == 12 and len(page.encode()) < 100_000


def test_an_undecided_puzzle_is_refused_by_name(tmp_path, monkeypatch):
    solve, undecided = LightsPuzzle._solve, Outcome.undecided(1, None, Limit.TIME)
    monkeypatch.setattr(
        LightsPuzzle, "_solve", lambda self, budget: solve(self, budget) if self.rows > 1 else undecided
    )
    result = run("page", "-o", path := tmp_path / "a.html", "-", stdin=PACK)
    assert result.exit_code == 3 and not path.exists()
    assert '"Pair": It is undecided' in result.stderr and "Corner" not in result.stderr


def test_what_is_past_a_limit_is_refused(monkeypatch):
    result = run("page", "--format", "lights-text", "-", stdin="11\n10\n\n" * 501)
    assert result.exit_code == 2 and "500 levels at most, not 501" in result.stderr
    large = PACK + "\nname: Huge\n" + ("0" * 201 + "\n") * 100
    result = run("page", "-", stdin=large)
    assert result.exit_code == 2 and '"Huge": A board on a page has 12,000 cells at most' in result.stderr
    assert len(levels_of(run("page", "--skip-broken", "-", stdin=large).stdout)) == 2
    monkeypatch.setattr("gridwright.engine.page.MOST_MEGABYTES", 0.0001)
    assert '"Corner": With this level the page would exceed' in run("page", "-", stdin=PACK).stderr


def test_steps_are_written_where_the_window_writes_them():
    puzzle = case_of("dials", True).puzzle
    (level,) = levels_of(write_page(PuzzleList([Entry(puzzle)]), "", True, Budget()))
    assert sorted(text for text, _, _ in level["tags"]) == ["+2", "+2", "−1"]
    for (text, x, y), tag in zip(level["tags"], step_tags(puzzle), strict=True):
        assert text == tag.text and (y, x) == pytest.approx(tag.place, abs=0.006)


def test_the_page_has_the_colours_of_the_window():
    lines = re.findall(r"--panel: .*", run("page", "-", stdin=PACK).stdout)
    for line, theme in zip(lines, (LIGHT, DARK), strict=True):
        assert set(re.findall(r"--(\w+): (#\w+)", line)) <= set(asdict(theme).items())
