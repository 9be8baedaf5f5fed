"""What the tests make the real program do, in a process of its own."""

import itertools
import os
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gridwright.engine.jit.remote import compiler
from support.driver import Driver, pump, wait_until


def _driver(desk):
    pump()
    return Driver(next(iter(desk.windows)))


def _quit(desk):
    for window in desk.windows:
        window.bench.document.history.setClean()
    QTimer.singleShot(0, QApplication.closeAllWindows)


def quit_at_once(desk):
    _quit(desk)


def quit_while_compiling(desk):
    wait_until(lambda: compiler.busy)
    print(compiler._child.pid)
    _quit(desk)


def describe(desk):
    app = _driver(desk)
    wait_until(lambda: app.bench.tasks.idle and app.bench.answer.outcome)
    print(app.document.row, app.document.modified, app.bench.answer.outcome.moves, app.puzzle.to_json()["board"][0])
    _quit(desk)


def edit_and_wait(desk):
    app = _driver(desk)
    app.keys("Ctrl+PgDown")
    app.drag((0, 0))


def save_again_and_again(desk):
    """Each save flips every light of the document given on the command line."""
    app = _driver(desk)
    wait_until(lambda: app.document.origin.path == Path(os.environ["DOCUMENT"]))
    for saves in itertools.count():
        app.keys("Ctrl+I", "Ctrl+S")
        if not saves:
            print("saving", flush=True)
