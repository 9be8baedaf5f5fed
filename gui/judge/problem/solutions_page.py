"""Solutions against tests."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from ....engine.core.messages import GridwrightError, tr
from ....engine.document.layout import DataFile
from ....engine.document.problem import Expected, Solution
from ....engine.judge import Verdict
from ....engine.judge.languages import language_of
from ...widgets.buttons import button
from ...widgets.dialogs import ask, show_error
from ...widgets.labels import label
from ...widgets.layouts import column, panel, row
from ...widgets.progress import ProgressBar
from ...widgets.tables import set_up_grid
from ...workspace.choosers import choose_files, source_filter
from ...workspace.workspace import Workspace
from .draft import Draft
from .grade_model import GradeModel
from .grader import Grader
from .solution_list import SolutionList

_HINTS_IN_NAMES = {"wa|wrong": Expected.WRONG_ANSWER, "tle|slow": Expected.TIME_LIMIT, "re|rte|mle": Expected.CRASH}


class SolutionsPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft, grader: Grader) -> None:
        super().__init__()
        self._workspace, self._draft, self._grader = workspace, draft, grader
        self._detail = ""
        self._list, self._model, self._table = SolutionList(draft, grader), GradeModel(grader, self), QTableView()
        self._table.setModel(self._model)
        set_up_grid(self._table, tr("Verdicts"))
        self._table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self._table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._table.horizontalHeader().setResizeContentsPrecision(20)
        self._run, self._kill = button(tr("Run"), self._run_all), button(tr("Kill the Survivors"), self._kill_survivors)
        self._status, bar = label(role="muted"), ProgressBar(tr("Progress of the solutions"))
        self._status.setMinimumWidth(1)
        bar.setFixedWidth(140)
        self._running = panel(row(bar, button(tr("Stop"), grader.stop)))
        foot = row(button(tr("Add Solutions…"), self._add), self._run, self._kill, self._running, self._status)
        foot.setStretchFactor(self._status, 1)
        self.setLayout(column(row(self._list, self._table, spacing=12), foot))
        self._timer = QTimer(self, singleShot=True, interval=80)
        self._timer.timeout.connect(self._refresh)
        grader.changed.connect(self._schedule)
        grader.reshaped.connect(self._refresh)
        grader.advanced.connect(lambda progress: bar.show_fraction(progress.fraction))
        self._table.selectionModel().currentChanged.connect(self._follow_keys)
        for signal in (self._table.clicked, self._table.activated):
            signal.connect(partial(self._show_cell, True))
        self._refresh()

    def _schedule(self) -> None:
        """Grades may come hundreds a second."""
        if not self._grader.busy or self._running.isHidden():
            self._refresh()
        elif not self._timer.isActive():
            self._timer.start()

    def _refresh(self) -> None:
        grader, table = self._grader, self._grader.table
        self._list.refresh()
        self._table.viewport().update()
        self._running.setVisible(grader.busy)
        self._run.setEnabled(bool(table.files and table.contestants) and not grader.busy)
        self._kill.setEnabled(bool(table.survivors()) and not grader.busy)
        is_whole = table.files and table.contestants and not grader.busy and not table.missing()
        verdict = next(table.complaints(), tr("Every solution gets its expected verdict.") if is_whole else "")
        self._status.setText(grader.status or self._detail or verdict)

    def _add(self) -> None:
        problem = self._draft.problem
        try:
            paths = choose_files(self, self._workspace.settings, tr("Add Solutions"), [source_filter()])
            solutions = [_guessed(Solution.of(path)) for path in paths if language_of(path)]
        except GridwrightError as error:
            show_error(self, str(error))
            return
        self._grader.trust(solutions)
        for solution in solutions:
            problem = problem.with_solution(solution)
        self._draft.change(tr("Add Solutions"), solutions=problem.solutions)

    def _may_run(self) -> bool:
        self._detail = ""
        if strangers := self._grader.strangers():
            warning = tr("This is not a sandbox: they would run with all your rights. Run only code that you trust.")
            names = "\n".join(str(each.path or each.name) for each in strangers[:20])
            names += "\n…" * (len(strangers) > 20)
            if (
                ask(self, tr("Run the programs that this document names?"), warning, tr("Run"), quote=names, loses=True)
                != 0
            ):
                return False
            self._grader.trust(strangers)
        return True

    def _run_all(self) -> None:
        if self._may_run():
            self._grader.run()

    def _kill_survivors(self) -> None:
        if self._may_run():
            self._grader.kill_survivors()

    def _follow_keys(self, index: QModelIndex, before: QModelIndex) -> None:
        if before.isValid():  # or merely getting the focus would turn the board
            self._show_cell(False, index)

    def _show_cell(self, search: bool, index: QModelIndex) -> None:
        """With `search`, a case that is not known is looked for."""
        if not index.isValid() or not self._draft.is_surveyed:
            return
        file, contestant = self._model.at(index)
        grade = contestant and self._grader.table.grade(file, contestant)
        self._detail = grade.summary if grade else ""
        self._show_case(file, (grade and grade.case) or 0)
        is_unknown = (
            grade and grade.verdict.is_failure and grade.case is None and grade.verdict is not Verdict.COMPILE_ERROR
        )
        if search and contestant and is_unknown and not self._grader.busy and not self._grader.strangers():
            self._grader.locate(file, contestant, partial(self._show_case, file))
        elif not self._grader.busy:
            self._grader.status = ""
        self._refresh()

    def _show_case(self, file: DataFile, case: int) -> None:
        if self._draft.is_surveyed and any(file is each for each in self._draft.survey.files):
            self._workspace.document.select(file.row(case))
            self._workspace.leave_visit()


def _guessed(solution: Solution) -> Solution:
    """Setters often put the verdict in the name."""
    hints = (
        each
        for words, each in _HINTS_IN_NAMES.items()
        if re.search(rf"(?i)(?<![a-z])({words})(?![a-z])", solution.name)
    )
    return (
        replace(solution, expected=next(hints, solution.expected))
        if solution.expected is Expected.ACCEPTED
        else solution
    )
