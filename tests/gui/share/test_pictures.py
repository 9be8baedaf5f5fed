import re
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QDialog

from gridwright.engine import read
from gridwright.engine.core.budget import Budget, Cancelled, Limit
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.outcome import Outcome
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.gui.board.scene import Scene
from gridwright.gui.board.show import Show, reading_seconds
from gridwright.gui.share.pictures import Frames, Picture, PictureStyle, gif_bytes
from gridwright.gui.share.printing import write
from gridwright.gui.share.worksheet import Exercise
from gridwright.gui.widgets.theme import DARK, LIGHT
from support.boards import DOUBLING_BACK, board
from support.driver import buttons, field, naming, pick, push, pushing, replying, texts, wait_until
from support.exporting import exporting


def export(app, kind, path, *expected, **choices):
    def fill_in(dialog):
        push(dialog, kind)
        for name, value in choices.items():
            name = name.replace("_", " ")
            if value is True:
                push(dialog, name)
            elif isinstance(value, int):
                field(dialog, name).setValue(value)
            else:
                pick(field(dialog, name), value)
        wait_until(app.is_idle)
        pushing("Save as PDF…" if path.suffix == ".pdf" else "Save…", *expected)(dialog)

    with replying(fill_in, naming(path)):
        app.keys("Ctrl+E")
    return path


def seconds_of(path):
    with Image.open(path) as animation:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(animation)) / 1000


def words_of(path):
    return " ".join(ElementTree.parse(path).getroot().itertext())


def test_png_and_svg(app, tmp_path):
    app.load(Entry(board("110 100"), "a < b & 灯"))
    with Image.open(
        export(app, "Picture", tmp_path / "board.png", "324 × 224", Board_size=300, Theme="Dark")
    ) as picture:
        assert picture.size == (324, 224) and picture.getpixel((0, 0)) == QColor(DARK.canvas).getRgb()[:3]
        assert picture.getpixel((12 + 20, 12 + 50))[0] > 240 > 100 > picture.getpixel((12 + 220, 12 + 50))[0]
    drawing = ElementTree.parse(export(app, "Picture", tmp_path / "board.svg", "324 × 224", Format="SVG"))
    assert drawing.findtext("{*}title") == "a < b & 灯"
    assert drawing.find(".//{*}image") is None
    assert QSvgRenderer(str(tmp_path / "board.svg")).isValid()


def test_an_svg_looks_like_the_png(qapp):
    puzzle = board("@#... .##.. ...#H .#..^")
    picture = Picture(Show.of(Scene(puzzle, puzzle.solve().solution, bold=True)), PictureStyle(400, LIGHT))
    drawn = QImage(picture.size, QImage.Format.Format_RGB32)
    with QPainter(drawn) as painter:
        QSvgRenderer(picture.svg(2, "")).render(painter)
    images = (drawn, picture.image(2))
    vector, pixels = (np.frombuffer(image.constBits(), np.uint8).astype(int) for image in images)
    assert (abs(vector - pixels) > 40).mean() < 0.005


def test_the_solution_and_the_coordinates_are_a_choice(app, tmp_path):
    app.load(board("10000 00000 00000 00000 00000"))
    assert "Of the 12 marked cells" in words_of(export(app, "Picture", tmp_path / "why.svg", Format="SVG"))
    bare = export(app, "Picture", tmp_path / "bare.svg", Format="SVG", Show_the_solution=True, Coordinates=True)
    assert re.findall(r"\d+", words_of(bare).split("Gridwright")[1]) == list("1234512345")


def test_copy_picture(app):
    app.load(board("11 10"))
    with replying(exporting(app, "Picture", "Copy Picture")):
        app.keys("Ctrl+E")
    assert QApplication.clipboard().image().size() == QSize(1266, 1266)


def test_a_gif_runs_over_its_range_at_the_speed_chosen(app, tmp_path):
    app.load(board("@" + "." * 40 + "H"))
    fast, slow = (export(app, "Animation", tmp_path / f"{n}.gif", Speed=n, From_step=1) for n in ("20", "5"))
    assert (seconds_of(fast), seconds_of(slow)) == pytest.approx((2.4 + 2, 2.4 + 8))
    app.load(board("11 10"))
    with Image.open(export(app, "Animation", tmp_path / "press.gif")) as animation:
        first = animation.convert("RGB").getpixel((400, 100))
        animation.seek(animation.n_frames - 1)
        assert animation.n_frames > 5 and first[0] > 240 > 100 > animation.convert("RGB").getpixel((400, 100))[0]


@pytest.mark.parametrize(("moves", "speed", "stride"), [(400, 2, 1), (400, 10, 1), (400, 200, 8), (10_000, 200, 12)])
def test_a_long_film_keeps_its_speed_and_says_what_it_leaves_out(moves, speed, stride):
    film = Frames.plan(Show.of(Scene(board("0"), np.zeros((moves, 2), np.int32))), 0, moves, speed, QSize(500, 500))
    assert sum(film.hundredths) == 240 + 100 * moves / speed and min(film.hundredths) >= 2
    assert len(film.steps) <= 900 and (film.steps[0], film.steps[-1]) == (0, moves)
    assert (f"one step in {stride}." in film.summary) == (stride > 1)


def test_a_lesson_exports_with_time_to_read_each_caption(app, tmp_path):
    app.load(board("110 010 001"))
    app.keys("F7")
    app.settle()
    show = app.modes.watch.show
    for first, last in ((0, show.length), (show.starts[1] - 1, show.starts[3])):
        film, seconds = Frames.plan(show, first, last, 4, QSize(500, 500)), Counter()
        for step, hundredths in zip(film.steps, film.hundredths, strict=True):
            seconds[show.locate(step)[0].caption] += hundredths / 100
        assert len(seconds) >= 4 and all(time >= reading_seconds(text) - 0.02 for text, time in seconds.items())
    gif = export(app, "Animation", tmp_path / "lesson.gif", Board_size=100, Speed="4")
    assert seconds_of(gif) > sum(len(chapter.caption) for chapter in show.chapters) / 18


def test_a_gif_can_be_cancelled(qapp):
    (budget := Budget()).cancel()
    with pytest.raises(Cancelled):
        gif_bytes(Picture(Show.of(Scene(board("0"))), PictureStyle(100, LIGHT)), Frames([0], [10], 1), budget)


def test_a_worksheet_has_its_answers_on_pages_of_their_own(app, tmp_path):
    unfinished = SnakePuzzle(Grid.empty(2, 2))
    app.load(Entry(board("@...H<"), "<b>Hall"), board("11 10"), board("@#H"), unfinished)
    path = export(app, "Worksheet", tmp_path / "sheet.pdf", "4 pages", Puzzles="All", On_a_page="2")
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
    assert len(pages) == 4 and "<b>Hall" in pages[0] and "Proven" not in pages[0] + pages[1]
    assert all(words in pages[2] for words in ("4 moves", "LLLL", "1 press"))
    assert "Your name" in pages[0] and "Answer" in pages[0]
    assert "No way out" in pages[3] and "No path between the stones" in pages[3] and "not drawn yet" in pages[3]


def test_the_key_spells_every_move_and_long_routes_on_a_page_of_their_own(app, tmp_path):
    winding, long = board(DOUBLING_BACK, "exit: 1 1"), SnakePuzzle(Grid.empty(1, 901), [(0, 900)])
    app.load(winding, long, board("11 10"))
    path = export(app, "Worksheet", tmp_path / "sheet.pdf", "3 pages", Puzzles="All", On_a_page="4")
    _, key, rest = ("".join(page.extract_text().split()) for page in PdfReader(path).pages)
    assert winding.format_solution(winding.solve().solution) in key and "fewest(1,1)" in key
    assert "Themovesareonpage3." in key and re.findall("L+", rest) == ["L" * 900]


def test_the_lines_of_a_key_fit_however_wide_their_letters(qapp):
    names = "".join(f"cell: 1 {col} = WWWWWWWWWW{col}\n" for col in range(1, 31))
    puzzle = read(f"shape: ring\nflips: 1\n{names}{'1' * 30}", "lights-text")[0].puzzle
    lines = Exercise("", puzzle).solved(Budget()).spelled(720)
    assert re.findall(r"W{10}(\d+)", "".join(lines)) == [str(col) for col in range(1, 31)]
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        assert len({write(painter, QRectF(0, 0, 720, 100), line, 10) for line in ["W", *lines]}) == 1


def test_a_key_that_is_slow_to_find_is_counted_as_a_least_and_printed_whole(app, tmp_path, monkeypatch):
    app.load(SnakePuzzle(Grid.empty(1, 901), [(0, 900)]))
    solve, undecided = SnakePuzzle.solve, Outcome.undecided(1, None, Limit.TIME)
    monkeypatch.setattr(
        SnakePuzzle, "solve", lambda self, budget: solve(self, budget) if budget.seconds > 1 else undecided
    )
    path = export(app, "Worksheet", tmp_path / "sheet.pdf", "At least 2 pages", On_a_page="4")
    assert len(PdfReader(path).pages) == 3


def test_a_worksheet_prints(app, tmp_path, monkeypatch):
    app.load(board("11 10"))

    def to_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", to_a_file)  # on Windows it is the system's own, which takes no replies
    with replying(exporting(app, "Worksheet", "Print…")):
        app.keys("Ctrl+E")
    assert len(PdfReader(tmp_path / "printed.pdf").pages) == 2


def test_a_worksheet_of_too_many_puzzles_is_refused(app):
    app.load(*[board("1")] * 201)

    def choose_all(dialog):
        pick(field(dialog, "Puzzles"), "All")
        assert "200 puzzles at most" in texts(dialog) and not buttons(dialog)["Save as PDF…"].isEnabled()
        dialog.reject()

    with replying(exporting(app, "Worksheet", choose_all)):
        app.keys("Ctrl+E")
