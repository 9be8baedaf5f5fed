import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QScreen
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QDialogButtonBox, QLabel, QWidget

from support.driver import pump, replying
from support.exporting import export

DIALOG_KEYS = ["Ctrl+E", "Ctrl+G", "Ctrl+K", "Ctrl+,", "F1", "Ctrl+Shift+H"]
EXPORTS = ["Judge text", "Package", "Picture", "Animation", "Worksheet", "Web page"]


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


@pytest.mark.parametrize("kind", EXPORTS)
def test_each_export_fits_a_small_screen_and_its_controls_have_names(app, monkeypatch, kind):
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: SMALL_SCREEN)

    def inspect(dialog):
        assert dialog.width() <= SMALL_SCREEN.width() and dialog.height() <= SMALL_SCREEN.height() - 32
        assert not unnamed_controls(dialog) and not rich_labels(dialog)

    app.settle()
    export(app, kind, inspect, "Cancel")


def test_no_shortcut_is_taken_twice(app):
    actions = [action for action in app.window.findChildren(QAction) if action.isVisible()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 40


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
        assert all(name.y() == name.buddy().y() for name in names) and len(names) > 15
        dialog.reject()

    with replying(inspect):
        app.keys("F1")


SMALL_SCREEN = QSize(910, 480)  # 1366 × 768 at 150%, less a task bar


@pytest.mark.parametrize(
    "keys", ["", "Ctrl+2", "Ctrl+3", "Ctrl+A", "W", "Ctrl+J"], ids=lambda keys: keys or "as it starts"
)
def test_the_window_fits_a_small_screen(app, keys):
    app.keys(*keys.split())
    app.settle()
    least = app.window.minimumSizeHint()
    assert least.width() <= SMALL_SCREEN.width() and least.height() <= SMALL_SCREEN.height() - 32


@pytest.mark.parametrize(
    "path",
    [
        ("File", "Export"),
        ("File", "Examples"),
        ("File", "Settings"),
        ("Judge", "Check My Program"),
        ("Puzzle", "Generate"),
        ("Puzzle", "Make It Harder"),
        ("Help", "Rules and Shortcuts"),
    ],
    ids=" ".join,
)
def test_a_dialog_fits_a_small_screen_with_its_buttons_in_view(app, monkeypatch, path):
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: SMALL_SCREEN)

    def check(dialog):
        pump()
        assert dialog.width() <= SMALL_SCREEN.width() and dialog.height() <= SMALL_SCREEN.height() - 32
        box = dialog.findChild(QDialogButtonBox)
        assert box.visibleRegion().boundingRect() == box.rect()
        dialog.reject()

    with replying(check):
        app.menu(*path)
