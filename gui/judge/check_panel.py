"""A check of the user's program: its progress, and then its verdict, with the failing case on the board."""

import random
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from ...engine.core.budget import Progress
from ...engine.core.messages import GridwrightError, tr
from ...engine.core.puzzle import Entry
from ...engine.document.puzzle_list import PuzzleList
from ...engine.judge import MissingCompiler, Report, check, compare_pasted
from ...engine.puzzle_sets import edge_cases
from ...engine.registry import main_format_for
from ...engine.text.format import Format
from ..modes.switch import Modes
from ..widgets.controls import ProgressBar, button, heading, icon_button, label, show_text
from ..widgets.dialogs import ask, run_dialog
from ..widgets.layouts import column, panel, row, rule
from ..workspace.jobs import Job, Worker
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace
from .check_setup import CheckOrder, CheckSetupDialog
from .paste_output import PasteOutputDialog
from .report_view import ReportView

_PASTED_CASES = 60


class CheckPanel(QFrame):
    def __init__(self, workspace: Workspace, modes: Modes, tasks: Tasks) -> None:
        super().__init__()
        self._workspace, self._modes, self._tasks = workspace, modes, tasks
        self._worker = Worker(self)
        self._job: Job | None = None
        self._setup: CheckSetupDialog | None = None
        self._order: CheckOrder | None = None
        self._failing: list[Entry] = []
        self._puzzles_at_start = workspace.document.puzzles
        self._subject, self._status = label(role="muted", wrap=True), label(wrap=True)
        self._bar = ProgressBar(tr("Progress of the check"))
        self._running = panel(row(self._bar, button(tr("Stop"), self._stop)))
        self._report = ReportView(workspace, modes)
        self._keep = button(tr("Keep as Puzzle"), self._keep_failing)
        self._after = panel(row(self._keep, button(tr("Run Again"), self._run, "primary")))
        title = row(heading(tr("Check")), None, icon_button("close", tr("Close the check"), self._close))
        top = column(title, self._subject, spacing=0)
        parts = column(top, self._status, self._running, self._report, self._after, margin=16, spacing=10)
        self.setLayout(column(parts, rule(), spacing=0))
        self.hide()

    def set_up(self) -> None:
        format = main_format_for(self._workspace.puzzle)
        self._setup = self._setup or CheckSetupDialog(self.window(), self._workspace.settings, format)
        if self._setup.exec():
            self._order, self._failing = self._setup.order, []
            self._run()

    def _run(self) -> None:
        if not (order := self._order):
            return
        self._abandon()
        if order.program is None:
            self._compare_pasted(order.format)
            return
        self._open(order.name, order.format)
        own = PuzzleList([*self._failing, *self._workspace.document.puzzles.parts])
        program, budget = order.program, self._workspace.settings.budget(order.seconds)

        def hunt(job: Job) -> Report:
            limits = {"time_limit": order.time_limit, "memory_limit": order.memory_limit}
            return check(program, order.format, job.budget, own=own, on_status=partial(job.post, self._say), **limits)

        self._job = self._worker.submit(hunt, self._show_report, self._fail, budget, self._advance)

    def _compare_pasted(self, format: Format) -> None:
        def prepare(job: Job) -> tuple[Sequence[Entry], str]:
            named = edge_cases(format, min(format.max_cases or _PASTED_CASES, _PASTED_CASES), seed, job.budget)
            entries = [Entry(entry.puzzle) for entry in named]  # some formats would put the names in the input
            return entries, format.write(entries)

        seed = random.getrandbits(31)
        if not (prepared := self._tasks.attempt(tr("Generating…"), prepare)):
            return
        dialog = PasteOutputDialog(self.window(), prepared[1])
        if run_dialog(dialog):
            output = dialog.output.toPlainText()
            self._open(tr("Pasted output"), format)
            self._job = self._worker.submit(
                lambda job: compare_pasted(format, prepared[0], output, job.budget), self._show_report, self._fail
            )

    def _open(self, name: str, format: Format) -> None:
        self._puzzles_at_start = self._workspace.document.puzzles
        self._subject.setText(f"{name} · {format.title}")
        self._bar.show_fraction(None)
        self._set_running(True)
        self._report.hide()
        self._say(tr("Starting…"))
        self.show()

    def _set_running(self, running: bool) -> None:
        self._running.setVisible(running)
        self._after.setVisible(not running)

    def _say(self, status: str) -> None:
        show_text(self._status, status)

    def _advance(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.fraction)

    def _show_report(self, report: Report) -> None:
        self._set_running(False)
        self._say("")
        self._failing = report.entries or self._failing
        self._keep.setEnabled(bool(report.entries))
        self._leave_board()
        self._report.show_report(report)
        if not self._modes.play.active and self._workspace.document.puzzles is self._puzzles_at_start:
            self._report.show_case(report.culprit)  # otherwise the user is busy with the board

    def _fail(self, error: GridwrightError) -> None:
        self._set_running(False)
        self._keep.setEnabled(False)
        self._say(str(error))
        if isinstance(error, MissingCompiler) and self._order:
            offer = tr("Or run the program somewhere else, and paste its output here.")
            if ask(self.window(), str(error), offer, tr("Compare Pasted Output…")) == 0:
                self._compare_pasted(self._order.format)

    def _keep_failing(self) -> None:
        self._keep.setEnabled(False)
        self._modes.enter(self._modes.edit)
        name = tr("Fails {program}", program=self._order.name if self._order else "")
        self._workspace.document.insert(self._keep.text(), [Entry(entry.puzzle, name) for entry in self._failing])

    def _stop(self) -> None:
        if self._job:
            self._job.budget.cancel()

    def _abandon(self) -> None:
        if self._job:
            self._job.abandon()

    def _leave_board(self) -> None:
        if self._workspace.visiting:
            self._modes.enter(self._modes.edit)
            self._workspace.leave_visit()

    def _close(self) -> None:
        self._abandon()
        self._leave_board()
        self.hide()
