"""Random use of the window, on every kind of board. GRIDWRIGHT_ACTIONS sets how many actions; GRIDWRIGHT_SEED which."""

import gc
import os
from collections import Counter
from typing import NamedTuple

import numpy as np
import psutil
from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from gridwright.engine.core.puzzle import Entry
from gridwright.engine.document.saved_file import read_contents
from gridwright.gui.panels.answer_panel import AnswerPanel
from gridwright.gui.workspace.document import display_name
from gridwright.gui.workspace.previews import drawing
from support.driver import pump, replying
from support.kinds_of_board import BOARDS, ROWS, case_of, row_id
from support.monkey import Monkey

ACTIONS = int(os.environ.get("GRIDWRIGHT_ACTIONS", "400"))
SEED = int(os.environ.get("GRIDWRIGHT_SEED", "1"))
ROUND = min(ACTIONS // 4, 250)  # actions before the document is made anew
# Saving puts down what floats and ends a stroke, so only some rounds save after every action.
SAVE_CHANCES = (0.1, 1, 0.03, 0.1)


class Work(NamedTuple):
    """All that a document holds."""

    entries: list
    numbers: list
    problem: object

    @classmethod
    def of(cls, puzzles, problem):
        return cls(list(puzzles), list(map(puzzles.number, range(len(puzzles)))), problem)


def work_in(app):
    return Work.of(app.document.puzzles, app.document.problem)


def check_the_answer_belongs_to_the_board(app):
    workspace, scene = app.workspace, app.modes.current.scene
    assert workspace.puzzle == app.puzzle == workspace.solver.answer.puzzle
    assert app.window.puzzles.currentIndex().row() == app.document.row
    show = app.modes.current.show  # a lesson may turn to a small board of its own
    shown = show.locate(app.modes.current.step)[0].board if show.is_lesson else app.puzzle
    assert app.canvas.board == shown.layout
    assert app.modes.watch.playback.show is app.modes.timeline.show
    if app.modes.play.active:
        assert app.modes.play.attempt.start == app.puzzle
        assert scene.puzzle.after(scene.moves if scene.length else []) == app.modes.play.attempt.position
    elif not app.modes.edit.floating.active:
        assert scene.puzzle == app.puzzle
        end = None if scene.moves is None else app.puzzle.after(scene.moves)
        assert end is None or end.is_solved() or app.modes.timeline.own  # the user's own moves may fall short
    if (area := app.modes.edit.selection.area) is not None:
        assert area.shape == (app.puzzle.rows, app.puzzle.cols)
    if outcome := app.modes.edit.overlay._outcome:
        assert outcome is workspace.answer.outcome
    headline = app.window.findChild(AnswerPanel)._headline.text()
    if workspace.answer.status in ("optimal", "unsolvable"):
        moves = app.puzzle.solve().moves
        assert headline == (workspace.kind.unsolvable if moves is None else workspace.kind.count(moves))
    elif workspace.answer.pending:
        assert headline == "Solving…"


def save_and_check_against_the_screen(app, path):
    """Save, read the file, and return the work in it."""
    edit, is_typing = app.modes.edit, isinstance(QApplication.focusWidget(), QLineEdit)
    before = edit.scene.puzzle if edit.floating.is_unplaced else app.puzzle
    app.keys("Ctrl+S")
    saved = Work.of(*read_contents(path.read_bytes(), path.parent))
    assert saved == work_in(app) and not app.window.isWindowModified()
    reopened, model = saved.entries[app.document.row].puzzle, app.window.puzzles.model()
    assert is_typing or reopened == before
    assert drawing(reopened) == drawing(edit.scene.puzzle)
    listed = [model.index(row).data() for row in range(model.rowCount())]
    assert listed == list(map(display_name, saved.entries, saved.numbers))
    return saved


def check_undo_and_redo(app, start):
    """Undoing everything gives the start, and redoing as much gives the present."""
    app.keys("Ctrl+1")
    present, steps = work_in(app), app.document.history.index()
    app.keys(*["Ctrl+Z"] * steps)
    assert work_in(app) == start and not app.modes.undo.isEnabled()
    check_the_answer_belongs_to_the_board(app)
    app.keys(*["Ctrl+Y"] * steps)
    assert work_in(app) == present


def steps_kept(app):
    """Undo steps that are alive, though in no history."""
    gc.collect()
    steps = (kept for kept in gc.get_objects() if type(kept).__base__ is QUndoCommand)
    alive = sum(app.document in vars(step).values() for step in steps)
    return alive - app.document.history.count()


def footprint(app):
    app.keys("Ctrl+N")
    app.settle()
    pump()
    gc.collect()
    process = psutil.Process()
    return process.memory_info().rss >> 20, process.num_threads(), len(app.window.findChildren(QObject))


def play_round(app, monkey, path, save_chance, actions_on):
    start = saved = work_in(app)
    for _ in range(ROUND):
        actions_on[app.document.entry.name.removesuffix(", no solution")] += 1
        monkey.act()
        check_the_answer_belongs_to_the_board(app)
        assert app.window.isWindowModified() or work_in(app) == saved, "closing now would lose work unasked"
        if monkey.rng.random() < save_chance:
            monkey.log.append("save")
            saved = save_and_check_against_the_screen(app, path)
        if monkey.rng.random() < 0.01:
            monkey.log.append("undo and redo everything")
            check_undo_and_redo(app, start)
    check_undo_and_redo(app, start)
    saved = save_and_check_against_the_screen(app, path)
    app.keys("Ctrl+N")
    app.open(path)
    assert work_in(app) == saved
    assert steps_kept(app) == 0


def test_random_use(app, tmp_path):
    app.workspace.settings.search_seconds = 1
    QApplication.clipboard().setText("10")
    # What is made on first use is there from the start, so that the count of objects can show a leak.
    app.keys("Ctrl+J")
    with replying(QDialog.reject):
        app.keys("Ctrl+K")
    monkey, footprints, actions_on = Monkey(app, tmp_path, SEED), [], Counter()
    for number in range(ACTIONS // ROUND):
        app.load(*(Entry(case_of(*row).puzzle, row_id(row)) for row in monkey.rng.sample(ROWS, len(ROWS))))
        app.save_as(path := tmp_path / f"{number}.gridwright")
        try:
            play_round(app, monkey, path, SAVE_CHANCES[number % len(SAVE_CHANCES)], actions_on)
        except BaseException:
            print(f"Round {number} ended with:", *monkey.log[-20:], sep="\n")
            raise
        footprints.append(footprint(app))
    print("Actions on each board:", {name: actions_on[name] for name in BOARDS}, "Dialogs:", dict(monkey.dialogs))
    print("MB, threads and Qt objects:", footprints[:: max(1, len(footprints) // 8)], footprints[-1])
    # What is open varies from round to round, but a leak would lift the least of the late ones above all early ones.
    early, late = np.array(footprints[: len(footprints) // 2]), np.array(footprints[len(footprints) * 3 // 4 - 1 :])
    memory, threads, objects = late.min(axis=0) - early.max(axis=0)
    assert objects <= 20 and threads <= 4
    assert memory <= (15 if ACTIONS >= 5000 else 200)  # a short run is still loading kernels
    assert ACTIONS < 5000 or all(actions_on[name] for name in BOARDS)
