"""A check of the user's program: its progress, and then its verdict, with the failing case on the board."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel

from ...engine.core.budget import Progress
from ...engine.core.messages import GridwrightError, tr
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.document.puzzle_list import PuzzleList
from ...engine.judge import MissingCompiler, Report, Verdict, check, check_one, compare_pasted
from ...engine.puzzle_sets import edge_cases
from ...engine.registry import main_format_for
from ...engine.text.format import Format
from ..modes.switch import Modes
from ..widgets.controls import (
    ProgressBar,
    button,
    check_box,
    divider,
    hbox,
    heading,
    icon_button,
    label,
    panel,
    show_text,
    vbox,
)
from ..widgets.dialogs import ask, run_dialog
from ..workspace.choosers import choose_to_save
from ..workspace.examples import users_own
from ..workspace.jobs import Job, Worker
from ..workspace.workspace import Workspace
from .check_setup import CheckRequest, CheckSetupDialog, PasteOutputDialog
from .report_view import ReportView
from .sources import SourceWatcher

_PASTED_CASES = 60
_OWN_LOOKED_AT = 1000


class CheckPanel(QFrame):
    opened = Signal()
    covers_answer = Signal(bool)  # the answer under the panel is that of a puzzle which the check is not about

    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._modes = workspace, modes
        self._worker = Worker(self)
        self._setup: CheckSetupDialog | None = None
        self._request: CheckRequest | None = None
        self._failing: list[Entry] = []
        self._puzzles_at_start = workspace.document.puzzles
        self._is_one_board = False
        self._puzzle_at_start: Puzzle | None = None
        self._subject, self._status = label(role="muted", wrap=True), label(wrap=True)
        self._bar = ProgressBar(tr("Progress of the check"))
        self._running = panel(hbox(self._bar, button(tr("Stop"), self._worker.stop)))
        self._view = ReportView(workspace, modes)
        self._keep = button(tr("Keep as Puzzle"), self._keep_failing)
        self._rerun = check_box(tr("Run again when it is saved"), workspace.settings.rerun_on_save)
        self._rerun.toggled.connect(partial(setattr, workspace.settings, "rerun_on_save"))
        self._after = panel(hbox(button(tr("Run Again"), self._run, "primary"), self._keep))
        self._watcher = SourceWatcher(self)
        self._watcher.saved.connect(self._follow_source)
        self._view.switch_requested.connect(self._switch_problem)
        self._view.save_requested.connect(self._save_input)
        workspace.document.loading.connect(self._forget)
        modes.changed.connect(self._cover_answer)
        title = hbox(heading(tr("Check")), None, icon_button("close", tr("Close the check"), self._close))
        top = vbox(title, self._subject, spacing=0)
        # The buttons come first, where a report of any length leaves them in place.
        parts = vbox(top, self._running, self._after, self._rerun, self._status, self._view, margin=16, spacing=10)
        self.setLayout(vbox(parts, divider(), spacing=0))
        for text in self.findChildren(QLabel):
            if text.wordWrap():  # or one long word, such as a path, would push all the lines out of the panel
                text.setMinimumWidth(1)
        self.hide()

    def set_up(self, one_board: bool = False) -> None:
        format, problem = main_format_for(self._workspace.puzzle), self._workspace.document.problem
        self._setup = self._setup or CheckSetupDialog(self.window(), self._workspace.settings, format)
        self._setup.prepare(problem and problem.format, self._workspace.entry, one_board)
        if self._setup.exec():
            self._request, self._failing = self._setup.request, []
            self._run()

    def run_on_board(self) -> None:
        """Run the last program on the board shown. It asks first unless that program takes this kind of puzzle."""
        request = self._request
        if request and request.program and request.format.limits.kind == self._workspace.puzzle.kind:
            self._request = replace(request, one_board=True)
            self._run()
        else:
            self.set_up(one_board=True)

    def _switch_problem(self) -> None:
        diagnosis = self._view.report.diagnosis
        if self._request and self._setup and diagnosis and diagnosis.problem:
            self._setup.choose_problem(diagnosis.problem)
            self._request, self._failing = replace(self._request, format=diagnosis.problem), []
            self._run()

    def _save_input(self) -> None:
        if not self._request:
            return
        format, entries, tasks = self._request.format, self._view.report.full_input, self._workspace.tasks
        title, name, types = tr("Save the Full-Size Input"), f"{format.id}-full", {".in": tr("Input files")}
        if not (path := choose_to_save(self, self._workspace.settings, title, name, types, any_suffix=True)):
            return
        if text := tasks.attempt(
            tr("Saving…"), lambda job: format.write(entries, beyond_limits=True, budget=job.budget)
        ):
            tasks.write_files({path: text.encode()})

    def _cover_answer(self) -> None:
        """Hide the answer of a board that the check is not about, until the user changes, plays or watches it."""
        is_left_alone = self._modes.edit.active and self._workspace.puzzle == self._puzzle_at_start
        self.covers_answer.emit(is_left_alone and not (self._is_one_board or self.isHidden()))

    def _follow_source(self) -> None:
        if self._rerun.isChecked() and not self.isHidden():
            self._run()

    def _run(self) -> None:
        if not (request := self._request):
            return
        if (program := request.program) is None:
            if self._running.isVisibleTo(self):
                self._close()
            self._compare_pasted(request.format)
            return
        self._open(request.name, request.format, program.source, request.one_board)
        own, shown = PuzzleList([*self._failing, *users_own(self._workspace.document.puzzles)]), self._workspace.entry

        def work(job: Job) -> Report:
            if request.one_board:
                return check_one(program, request.format, shown, job.budget)
            return check(program, request.format, job.budget, own=own, on_status=partial(job.post, self._set_status))

        budget = self._workspace.settings.budget(None if request.one_board else request.seconds)
        self._worker.submit(work, self._show_report, self._fail, budget, self._advance)

    def _compare_pasted(self, format: Format) -> None:
        def prepare(job: Job) -> tuple[Sequence[Entry], str]:
            most = min(format.max_cases or _PASTED_CASES, _PASTED_CASES)
            fitting = (entry for entry in chain([shown], puzzles[:_OWN_LOOKED_AT]) if not format.misfits(entry))
            own = list(dict.fromkeys(entry.puzzle for entry in fitting))[: (most + 1) // 2]
            edges = edge_cases(format, most - len(own), seed, job.budget)
            # With no names, since some formats would put them in the input.
            entries = list(map(Entry, [*own, *(entry.puzzle for entry in edges)]))
            return entries, format.write(entries)

        shown, puzzles = self._workspace.entry, self._workspace.document.puzzles
        seed = random.getrandbits(31)
        if not (prepared := self._workspace.tasks.attempt(tr("Generating…"), prepare)):
            return
        dialog = PasteOutputDialog(self.window(), prepared[1])
        if run_dialog(dialog):
            output = dialog.output.toPlainText()
            self._open(tr("Pasted output"), format)
            self._worker.submit(
                lambda job: compare_pasted(format, prepared[0], output, job.budget), self._show_report, self._fail
            )

    def _open(self, name: str, format: Format, source: Path | None = None, one_board: bool = False) -> None:
        self._watcher.watch([source])
        self._rerun.setVisible(bool(source))
        self._puzzles_at_start = self._workspace.document.puzzles
        self._puzzle_at_start, self._is_one_board = self._workspace.document.entry.puzzle, one_board
        self._subject.setText(f"{name} · {tr(format.title)}")
        self._bar.show_fraction(None)
        self._set_running(True)
        self._view.hide()
        self._set_status(tr("Starting…"))
        self.show()
        self.opened.emit()
        self._cover_answer()

    def _set_running(self, running: bool) -> None:
        self._running.setVisible(running)
        self._after.setVisible(not running)

    def _set_status(self, status: str) -> None:
        show_text(self._status, status)

    def _advance(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.fraction)

    def _show_report(self, report: Report) -> None:
        self._set_running(False)
        self._set_status("")
        self._failing = report.entries or self._failing
        # After a slip that does not compile, the board that failed before is still the one to work on.
        has_failing = bool(self._failing if report.verdict is Verdict.COMPILE_ERROR else report.entries)
        self._keep.setEnabled(True)
        self._keep.setVisible(has_failing)
        if not (has_failing or self._is_one_board):
            self._show_listed_puzzle()
        self._view.show_report(report)
        if not self._modes.play.active and self._workspace.document.puzzles is self._puzzles_at_start:
            self._view.show_failure()  # otherwise the user is busy with the board

    def _fail(self, error: GridwrightError) -> None:
        self._set_running(False)
        self._keep.hide()
        self._set_status(str(error))
        if isinstance(error, MissingCompiler) and self._request:
            offer = tr("Or run the program somewhere else, and paste its output here.")
            if ask(self.window(), str(error), offer, tr("Compare Pasted Output…")) == 0:
                self._compare_pasted(self._request.format)

    def _keep_failing(self) -> None:
        self._keep.setEnabled(False)
        self._modes.enter(self._modes.edit)
        name = tr("Fails {program}", program=self._request.name if self._request else "")
        self._workspace.document.insert(self._keep.text(), [Entry(entry.puzzle, name) for entry in self._failing])

    def _show_listed_puzzle(self) -> None:
        if self._workspace.is_unlisted:
            self._modes.enter(self._modes.edit)
            self._workspace.show_listed()

    def _forget(self) -> None:
        """Drop the check when another document is opened."""
        self._worker.abandon()
        self._request, self._failing = None, []
        self.hide()
        self._cover_answer()

    def _close(self) -> None:
        self._worker.abandon()
        self._show_listed_puzzle()
        self.hide()
        self._cover_answer()
