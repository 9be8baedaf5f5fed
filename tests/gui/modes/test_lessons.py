import threading
from collections import Counter
from itertools import islice
from unicodedata import normalize

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtTest import QTest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.gui.files.examples import examples
from gridwright.gui.kinds import kind_of
from gridwright.gui.share.pictures import Picture, PictureStyle
from gridwright.gui.snake.kind import SnakeKind
from gridwright.gui.widgets.theme import DARK, LIGHT
from support import snake_oracle
from support.boards import DOUBLING_BACK, board
from support.driver import LEFT, buttons, field, naming, pushing, replying, wait_until

ROOM = "@.... ..... ..H<< ....."


def chapters(app):
    """What the window says in each, by title."""
    show, said = app.modes.watch.show, {}
    app.keys("Home")
    for chapter in show.chapters:
        said[chapter.title] = app.says()
        app.keys("Down")
    return said


def chapter(app, title):
    """Turn to a chapter, and return it."""
    show = app.modes.watch.show
    place = [each.title for each in show.chapters].index(title)
    app.keys("Home", *["Down"] * place)
    return show.chapters[place]


def teach(app, puzzle):
    app.load(puzzle)
    app.keys("F7")
    app.settle()
    return chapters(app)


def test_the_search_is_taught_with_the_numbers_of_a_plain_one(app):
    said = teach(app, puzzle := board(ROOM))
    layers = list(islice(snake_oracle.layers(puzzle), 5))
    assert (
        f"Layer 4 is the first with a head on the exit, so no route is shorter. The search met {sum(map(len, layers))} "
        in said["The last layer"]
    )
    assert f"the moves of {sum(map(len, layers[:4]))} states, and A* of 4." in said["Side by side"]
    assert "One number of 9 bits" in said["A state in bits"]
    for moves, layer in enumerate(layers):
        scene = chapter(app, "Layer by layer").scene_at(moves)
        assert {cell: count for cell, count in np.ndenumerate(scene.counts) if count} == Counter(b[0] for b in layer)
        assert scene.puzzle.body in layer

    chapter(app, "One cell, many bodies")
    app.drag((1, 1))
    bodies = {body for layer in layers for body in layer if body[0] == (1, 1)}
    assert f"{len(bodies)} different bodies had their head at (2, 2)" in app.says()
    first = int(app.modes.watch.step)
    assert {app.modes.watch.show.position(first + at).body for at in range(len(bodies))} == bodies
    app.keys("Esc")
    assert app.modes.edit.active and not app.modes.timeline.teaching and not app.document.modified


def test_the_search_begins_move_by_move_on_the_board(app):
    teach(app, puzzle := board("@#.. ..H< ..#."))
    app.keys("Home")
    watch, seen = app.modes.watch, []
    for _ in range(6):
        app.keys("PgDown")
        wait_until(lambda: watch.step == watch.playback.target)
        seen.append((watch.caption, watch.show.position(watch.step).body[0]))
    assert seen == [
        ("Take A, the first snake in the queue, and try its moves.", puzzle.body[0]),
        ("Up from A. That makes a new snake, B. It joins the end of the queue.", (0, 2)),
        ("Left from A. That makes a new snake, C. It joins the end of the queue.", (1, 1)),
        ("Right from A. That is illegal. The snake would cross itself at (2, 4).", puzzle.body[0]),
        ("Down from A. That is illegal. The snake would lie on the stone at (3, 3).", puzzle.body[0]),
        ("Take B, the first snake in the queue, and try its moves.", (0, 2)),
    ]
    assert "That makes F again" in chapter(app, "Seen before").remarks[-1]


@pytest.mark.parametrize(
    ("puzzle", "words", "size"),
    [(board(DOUBLING_BACK, "exit: 1 1"), "On this board", (9, 10)), (board(ROOM), "Here is a small board", (3, 4))],
)
def test_remembering_only_the_head_is_shown_on_a_board_where_it_fails(app, puzzle, words, size):
    teach(app, puzzle)
    chapter(app, "Only the head?")
    assert words in app.says() and (app.canvas.board.rows, app.canvas.board.cols) == size
    app.keys("End")
    assert (app.canvas.board.rows, app.canvas.board.cols) == (puzzle.rows, puzzle.cols)


def test_the_count_on_the_exit_can_be_read(app):
    teach(app, board("@.H<"))
    chapter(app, "Layer by layer")
    app.keys("Down", "Down")
    app.drag((0, 1))
    shades = [app.colour_at((0, 0), right / 50).lightness() for right in range(-10, 10)]
    assert max(shades) > 200 and min(shades) < 100


def test_a_search_that_is_cut_short_or_ends_in_nothing_says_so(app):
    said = teach(app, SnakePuzzle(Grid.empty(30, 30), [(29, col) for col in range(14, 30)]))
    assert "cut short after layer" in said["The last layer"] and "+ states" in said["Side by side"]
    app.load(board("@#.. ##H<"))
    app.settle()
    assert "so there is no way out" in chapters(app)["The last layer"]
    app.load(SnakePuzzle(Grid.empty(2, 50), [(1, col) for col in range(50)]))
    assert "holds 27 cells at most" in chapters(app)["Where the solver searched"]


def test_the_chase_is_taught_to_a_dark_board(app):
    said = teach(app, board("11111 11111 11111 11111 11111"))
    assert "all 32 top rows" in said["Make the table"]
    assert "there are 4 to compare" in said["Compare the solutions"]
    assert "fewer presses than this one: 15" in said["Press them"]
    show = app.modes.watch.show
    titles = [chapter.title for chapter in show.chapters]
    left, found = (show.position(show.starts[titles.index(title)]) for title in ("What is left", "Look it up"))
    assert left == found and left.lit.mask()[-1].any() and not left.lit.mask()[:-1].any()
    assert show.position(show.length).is_solved()


def test_an_unsolvable_chase_ends_at_the_missing_entry_and_a_board_with_no_lesson_ends_teaching(app):
    title, words = teach(app, board("10000 00000 00000 00000 00000")).popitem()
    assert title == "No entry fits" and "The 32 top rows leave only 8 different" in words
    for puzzle in (board("11 10", "edges: wrapped"), SnakePuzzle(Grid.empty(3, 3))):
        app.load(puzzle)
        app.keys("F7")
        assert not app.modes.timeline.teaching and not app.modes.watch.caption
        assert not any(name.startswith(("Teach", "Print")) for name in buttons(app.window))


def test_the_chase_points_at_one_light_at_a_time(app):
    teach(app, board("010 001 000"))
    app.keys("Home")

    def framed():
        return [cell for cell in np.ndindex(3, 3) if app.colour_at(cell, -0.45).name() == LIGHT.accent]

    assert framed() == [(0, 1)] and not chapter(app, "Chase the lights").scene.guided
    app.modes.watch.playback.seek(1)
    assert framed() == [(1, 0)]


ODD_BOARDS = ["1", "0", "1 1 0", "101", "00 00", "@H", "@.H<", "@#H", "@.. .H<"]


def test_every_step_of_a_lesson_can_be_drawn_and_every_caption_read(qapp):
    puzzles = [*map(board, ODD_BOARDS), board("110 010", "goal: on"), SnakePuzzle(Grid.empty(1, 1), [(0, 0)])]
    for puzzle in puzzles + [
        e.puzzle
        for e in examples()[:-5]
        if e.name not in ("Round the edges", "Diamond", "Heart") and e.puzzle.rows < 40
    ]:
        show = kind_of(puzzle).lesson(puzzle, puzzle.solve(), Budget())
        picture = Picture(show, PictureStyle(200, DARK))
        for step in {*show.starts, *np.linspace(0, show.length, 12).tolist()}:
            assert picture.image(step).size() == picture.size
        seconds = Counter()
        for stretch in show.segments(show.speeds[-1]):
            seconds[show.locate(stretch.start)[0]] += stretch.seconds
        assert all(seconds[chapter] >= len(chapter.caption) / 18 for chapter in show.chapters)


def test_a_clicker_steps_through_one_lesson_into_the_next_and_back(app):
    app.load(board("110 100 001"), board("@.H<"), board("11 10"))
    app.keys("F7", "F11")
    app.settle()
    show, steps = app.modes.watch.show, []
    for _ in show.stops[1:]:
        app.keys("PgDown")
        steps.append(app.modes.watch.playback.target)
    assert (app.document.row, steps) == (0, show.stops[1:]) and steps[:3] == [1, 2, 3] and steps[-1] == show.length
    app.keys("PgUp")
    assert app.modes.watch.playback.target == show.stops[-2]
    app.keys("PgDown", "PgDown")
    app.settle()
    assert (app.document.row, app.modes.watch.step) == (1, 0)
    app.keys("PgUp")
    app.settle()
    assert (app.document.row, app.modes.watch.step) == (0, show.length)


def test_a_clicker_skips_no_puzzle_while_its_lesson_is_prepared(app, monkeypatch):
    app.load(board("@.H<"), board("11 10"))
    is_released, lesson = threading.Event(), SnakeKind.lesson
    monkeypatch.setattr(SnakeKind, "lesson", lambda *given: is_released.wait() and lesson(*given))
    app.keys("F7", "F11", "PgDown")
    row, said = app.document.row, app.modes.watch.caption
    is_released.set()
    assert row == 0 and "Preparing the lesson" in said


def test_a_clicker_takes_a_long_chapter_in_strides_and_misses_no_start_or_end(qapp):
    puzzle = board(DOUBLING_BACK, "exit: 1 1")
    show = kind_of(puzzle).lesson(puzzle, puzzle.solve(), Budget())
    assert show.stops == sorted(set(show.stops)) and len(show.stops) < 80 < show.length
    assert {*range(show.starts[1]), *show.starts, *(start - 1 for start in show.starts[1:])} <= set(show.stops)


@pytest.mark.parametrize("name", ["Puzzles", "Steps"])
def test_esc_ends_the_lesson_after_a_click_in_a_list(app, name):
    app.keys("F7")
    app.settle()
    field(app.window, "Speed").setFocus()
    table = field(app.window, name)
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(0, 0)).center())
    app.keys("Esc")
    assert app.modes.edit.active and not app.modes.timeline.teaching


def test_a_lesson_prints_under_its_puzzles_name_with_a_page_for_each_chapter(app, tmp_path):
    app.load(Entry(board("@.. .H<"), "Hall"), Entry(board("110 100 001"), "Lamps"))
    app.keys("F7")
    for name in ("Hall", "Lamps"):
        app.settle()
        with replying(pushing("Save as PDF…"), naming(path := tmp_path / f"{name}.pdf")):
            app.push("Print a Handout…")
        for page, each in zip(PdfReader(path).pages, app.modes.watch.show.chapters, strict=True):
            text = "".join(normalize("NFKC", page.extract_text()).split())
            assert all("".join(normalize("NFKC", words).split()) in text for words in (name, each.title, each.caption))
        app.keys("Ctrl+PgDown")
