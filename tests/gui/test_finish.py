import itertools

import numpy as np
import pytest
from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QAction, QColor, QImage, QPainter, QStyleHints
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLabel, QWidget

from gridwright.gui.board.scene import Scene
from gridwright.gui.board.viewport import fitted_view
from gridwright.gui.files.examples import examples
from gridwright.gui.kinds import kind_of
from gridwright.gui.settings import Settings
from gridwright.gui.style.colours import DARK, LIGHT
from gridwright.gui.style.theme import colours
from support.driver import Driver, board, field, pick, pump, push, replying, type_into

DIALOG_KEYS = ["Ctrl+E", "Ctrl+G", "Ctrl+K", "Ctrl+,", "F1", "Ctrl+Shift+H"]


def change_settings(app, **choices):
    def reply(dialog):
        for name, choice in choices.items():
            pick(field(dialog, name), choice)
        push(dialog, "OK")

    with replying(reply):
        app.keys("Ctrl+,")
    pump()


def unnamed_controls(window):
    return [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (widget.accessibleName() or widget.focusProxy() or isinstance(widget.parent(), QAbstractSpinBox))
        and not (isinstance(widget, QAbstractButton) and widget.text())
    ]


def rich_labels(window):
    return [label for label in window.findChildren(QLabel) if label.textFormat() != Qt.TextFormat.PlainText]


def test_the_theme_can_be_chosen_and_otherwise_follows_the_system(app, qapp, monkeypatch):
    change_settings(app, Theme="Dark")
    assert app.window.grab().toImage().pixelColor(3, 400) == QColor(DARK.panel)
    assert app.canvas.grab().toImage().pixelColor(3, 3) == QColor(DARK.canvas)
    change_settings(app, Theme="Same as")
    assert colours() is LIGHT
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme.Dark)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    pump()
    assert colours() is DARK


def luminance(colour):
    parts = np.array(QColor(colour).getRgbF()[:3])
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    inks = (theme.text, theme.muted, theme.good, theme.bad, theme.warning)
    for pair in [*itertools.product(inks, (theme.panel, theme.selection, theme.field)), ("white", theme.accent)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_the_search_budget_comes_from_the_settings(app):
    def reply(dialog):
        type_into(field(dialog, "Time for a search"), "77")
        type_into(field(dialog, "Memory for a search"), "512")
        push(dialog, "OK")

    with replying(reply):
        app.keys("Ctrl+,")
    budget = app.bench.settings.budget()
    assert (budget.seconds, budget.memory) == (77, 512 << 20)


def test_changing_the_language_keeps_the_work_and_translates_the_engine(app, desk):
    app.load(board("@.. .H<"))
    app.drag((0, 2))
    change_settings(app, Language="简体中文")
    chinese = Driver(next(iter(desk.windows)))
    assert "已证明最短" in chinese.says()
    chinese.keys("Ctrl+Z", "Ctrl+2", "Down")
    assert chinese.puzzle == board("@.. .H<")
    assert "(3, 2)" in (refusal := chinese.window.stage.toast.text()) and "蛇" in refusal


def test_the_layout_is_remembered(app, new_application):
    app.window.resize(760, 600)
    app.window._splitter.setSizes([181, 0, 280])
    app.settle()
    before = app.window.puzzles.width(), app.window.height()
    app.keys("Ctrl+Q")
    again = Driver(next(iter(new_application().windows)))
    assert (again.window.puzzles.width(), again.window.height()) == before


@pytest.mark.parametrize(
    "damage",
    [
        b"\0\xff\xfe[[[=",
        b"[General]\ntheme=@Invalid()\nsearch_seconds=-4\ngeometry=7\nlayout=@ByteArray(x)\nrecent=@Point(1 2)",
    ],
)
def test_damaged_settings_read_as_the_defaults(home, new_application, damage):
    home.mkdir()
    (home / "settings.ini").write_bytes(damage)
    app = Driver(next(iter(new_application().windows)))
    assert "Proven shortest" in app.says()
    assert (app.bench.settings.search_seconds, app.bench.settings.recent_files()) == (10, [])


def test_settings_of_version_1_are_read(home, qapp, request):
    home.mkdir()
    (home / "settings.ini").write_bytes((request.path.parents[1] / "data/settings-1.ini").read_bytes())
    settings = Settings()
    assert (settings.theme, settings.language, settings.reduced_motion) == ("dark", "zh_CN", True)
    assert (settings.search_seconds, [path.name for path in settings.recent_files()]) == (30, ["a.in", "b.gridwright"])


def test_the_window_fits_1024_by_640_and_its_controls_have_names(app):
    for keys in ("Ctrl+1", "Ctrl+2", "Ctrl+PgDown", "Ctrl+3"):
        app.keys(keys)
        app.settle()
        needed = app.window.minimumSizeHint()
        assert needed.width() <= 1024 and needed.height() <= 600
        assert not unnamed_controls(app.window) and not rich_labels(app.window)


@pytest.mark.parametrize("keys", DIALOG_KEYS)
def test_each_dialog_fits_that_screen_and_its_controls_have_names(app, keys):
    def inspect(dialog):
        assert dialog.width() <= 1024 and dialog.height() <= 610
        assert not unnamed_controls(dialog) and not rich_labels(dialog)
        dialog.reject()

    with replying(inspect):
        app.keys(keys)


def test_no_shortcut_is_taken_twice(app):
    actions = [action for action in app.window.findChildren(QAction) if action.isVisible()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 40


def picture(scene, side, ratio, step=0):
    image = QImage(side * ratio, side * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("magenta"))
    view = fitted_view(scene.puzzle.rows, scene.puzzle.cols, QSizeF(side, side), QMarginsF(), ratio)
    with QPainter(image) as painter:
        kind_of(scene.puzzle).painter(scene, DARK).paint(painter, view, step)
    return np.frombuffer(image.constBits(), np.uint32).reshape(side * ratio, -1).copy()


def test_a_board_at_double_scale_has_the_detail_of_one_twice_the_size(qapp):
    scene = Scene(board("@#. .H< ..#"))
    assert (picture(scene, 150, 2) == picture(scene, 300, 1)).all()


@pytest.mark.parametrize("side", [20, 100, 700])
def test_every_example_is_painted_at_any_zoom_and_step(qapp, side):
    for entry in examples():
        scene = Scene(entry.puzzle, entry.puzzle.solve().solution, guided=False)
        start, moving, end = (picture(scene, side, 1, step) for step in (0, 0.5, scene.length))
        solved = Scene(entry.puzzle.after(scene.moves if scene.length else []))
        assert (end == picture(solved, side, 1)).all(), entry.name
        assert side < 700 or not scene.length or ((start != moving).any() and (start != end).any()), entry.name


def test_the_window_keeps_its_width_from_one_kind_to_the_other(app):
    app.window.resize(1024, 640)
    for keys in ("Ctrl+PgDown", "Ctrl+PgUp", "Ctrl+2", "Ctrl+1"):
        app.keys(keys)
        app.settle()
        assert app.window.width() == 1024


def test_each_shortcut_in_the_help_is_level_with_its_name(app):
    def inspect(dialog):
        names = [label for label in dialog.findChildren(QLabel) if label.buddy()]
        # A name is centred in its height and a shortcut is not, so each must be one line high.
        assert all(name.height() < 1.5 * name.fontMetrics().height() for name in names)
        assert all(name.y() == name.buddy().y() for name in names) and len(names) > 20
        dialog.reject()

    with replying(inspect):
        app.keys("F1")
