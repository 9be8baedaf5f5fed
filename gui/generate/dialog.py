"""Generate puzzles to play, or a test set for a judge."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine.core.budget import Budget
from ...engine.core.entry import Entry
from ...engine.core.grid import MAX_SIDE
from ...engine.core.maker import Difficulty
from ...engine.core.messages import tr
from ...engine.puzzle_sets import edge_cases, playable
from ...engine.registry import FORMATS, main_format_for
from ..kinds import KINDS
from ..modes.switch import Modes
from ..widgets.dialogs import Dialog
from ..widgets.fields import check_box, combo, spin
from ..widgets.forms import form
from ..workspace.format_choices import format_choices
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace

_SECONDS = 3600  # the user can cancel


class GenerateDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, modes: Modes, tasks: Tasks) -> None:
        super().__init__(parent, tr("Generate"))
        self._workspace, self._modes, self._tasks = workspace, modes, tasks
        puzzle = workspace.puzzle
        self._purpose = combo([(tr("Puzzles to play"), "play"), (tr("A test set for a judge"), "test")])
        self._kind = combo(((tr(kind.title), kind.id) for kind in KINDS.values()), puzzle.kind)
        self._rows, self._cols = spin(1, MAX_SIDE, puzzle.rows), spin(1, MAX_SIDE, puzzle.cols)
        self._difficulty = combo(((level.label, level.value) for level in Difficulty), Difficulty.MEDIUM.value)
        self._format = combo(format_choices(judges_only=True), main_format_for(puzzle).id)
        if workspace.document.problem:
            self._format.insertItem(0, tr("This document's problem"), "")
            self._format.setCurrentIndex(0)
            self._purpose.setCurrentIndex(1)
        self._count, self._cases = spin(1, 10_000, 5), spin(0, 100_000, 0)
        self._cases.setSpecialValueText(tr("Every edge case once"))
        self._seed = spin(0, 999_999_999, random.randrange(10_000))
        self._same_rules = check_box(tr("As in the puzzle shown"), workspace.kind.has_more_rules(puzzle))
        self._form = form(
            (tr("Make"), self._purpose),
            (tr("Puzzle"), self._kind),
            (tr("Rows"), self._rows),
            (tr("Columns"), self._cols),
            (tr("Rules"), self._same_rules),
            (tr("Difficulty"), self._difficulty),
            (tr("How many"), self._count),
            (tr("Format"), self._format),
            (tr("Cases"), self._cases),
            (tr("Seed"), self._seed),
        )
        self.lay_out(self._form, None, accept=tr("Generate"))
        self.setMinimumWidth(420)
        self._purpose.currentIndexChanged.connect(self._show_fields)
        self._kind.currentIndexChanged.connect(self._show_fields)
        self._show_fields()

    def _show_fields(self) -> None:
        for_play = self._purpose.currentData() == "play"
        for field in (self._kind, self._rows, self._cols, self._difficulty, self._count):
            self._form.setRowVisible(field, for_play)
        for field in (self._format, self._cases):
            self._form.setRowVisible(field, not for_play)
        puzzle = self._workspace.puzzle
        has_rules = self._kind.currentData() == puzzle.kind and self._workspace.kind.has_more_rules(puzzle)
        self._form.setRowVisible(self._same_rules, for_play and has_rules)

    def _recipe(self) -> Callable[[Budget], list[Entry]]:
        seed = self._seed.value()
        if self._purpose.currentData() == "test":
            problem, chosen = self._workspace.document.problem, self._format.currentData()
            format = problem.format if problem and not chosen else FORMATS[chosen]
            return partial(edge_cases, format, self._cases.value() or None, seed)
        size, difficulty = (self._rows.value(), self._cols.value()), Difficulty(self._difficulty.currentData())
        like = self._workspace.puzzle if self._same_rules.isVisible() and self._same_rules.isChecked() else None
        make = partial(playable, self._kind.currentData(), *size, difficulty, self._count.value(), seed, like=like)
        # The engine's names hold the optimum, which the list shows anyway, and which an edit would make false.
        return lambda budget: [Entry(made.puzzle, f"{difficulty.label} {n}") for n, made in enumerate(make(budget), 1)]

    def accept(self) -> None:
        recipe, workspace = self._recipe(), self._workspace
        if entries := self._tasks.attempt(
            tr("Generating…"), lambda job: recipe(job.budget), workspace.settings.budget(_SECONDS)
        ):
            self._modes.watch.finish()
            workspace.document.insert(tr("Generate"), entries, after=len(workspace.document.puzzles) - 1)
            super().accept()
