"""The problem's solutions, and the verdict of each on each test file."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QHeaderView, QLabel, QScrollArea, QTableView

from ....engine.core.messages import GridwrightError, sentences, tr, tr_count
from ....engine.document.data_files import DataFile
from ....engine.document.problem import MAX_SECONDS, Expected, Solution
from ....engine.judge import Verdict
from ....engine.judge.grading import Contestant, GradeTable
from ....engine.judge.program import language_of
from ...widgets.controls import (
    Index,
    ProgressBar,
    button,
    combo,
    hbox,
    icon_button,
    label,
    panel,
    scaled_font,
    set_role,
    set_up_grid,
    show_text,
    vbox,
)
from ...widgets.dialogs import ask, show_error
from ...widgets.theme import colours
from ...workspace.choosers import choose_files, source_filter
from ...workspace.workspace import Workspace
from .draft import Draft
from .grader import Grader

_NAME_WIDTH = 220
_MOST_IN_VIEW = 5.5  # solutions; the half shows that there are more
_MOST_COMPLAINTS = 3
_NARROWEST_COLUMN = 48
ItemRole = Qt.ItemDataRole
_ROLES = {
    int(role)
    for role in (ItemRole.DisplayRole, ItemRole.ForegroundRole, ItemRole.FontRole, ItemRole.AccessibleDescriptionRole)
}
_HINTS_IN_NAMES = {"wa|wrong": Expected.WRONG_ANSWER, "tle|slow": Expected.TIME_LIMIT, "re|rte|mle": Expected.CRASH}


class SolutionList(QScrollArea):
    """Each solution, with the verdict that it should get and the one that it gets."""

    def __init__(self, draft: Draft, grader: Grader) -> None:
        super().__init__(widgetResizable=True)
        self._draft, self._grader = draft, grader
        self._names: list[tuple[str, bool]] | None = None
        self._rows: list[tuple[QComboBox, QLabel]] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def refresh(self) -> None:
        table = self._grader.table
        if self._names != (names := [(each.solution.name, each.is_ours) for each in table.contestants]):
            self._rebuild(names)
        misses = table.misses()
        for contestant, (expected, result) in zip(table.contestants, self._rows, strict=True):
            expected.setCurrentIndex(expected.findData(contestant.solution.expected.value))
            verdict, is_miss = table.verdict(contestant), contestant in misses
            survives = is_miss and verdict is Verdict.ACCEPTED
            mark = "" if verdict is Verdict.UNCHECKED else "✗ " if is_miss else "✓ "
            score = table.score(contestant, self._draft.problem)
            points = "" if score is None else " · " + tr_count("{n} point", "{n} points", score)
            result.setText((tr("Survives") if survives else mark + verdict.short) + points)
            set_role(result, "bad" if is_miss else "good" if mark else "muted")

    def _rebuild(self, names: list[tuple[str, bool]]) -> None:
        self._names, self._rows = names, []
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setVerticalSpacing(3)
        for column, title in enumerate((tr("Solution"), tr("Should get"), tr("Gets")) if names else ()):
            grid.addWidget(label(title, "muted"), 0, column)
        ours = sum(is_ours for _, is_ours in names)  # it comes first, and is not among the problem's solutions
        for place, (name, is_ours) in enumerate(names):
            shown = tr("{name} (Gridwright's)", name=name) if is_ours else name
            title = label(self.fontMetrics().elidedText(shown, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH))
            expected, result = combo((each.label, each.value) for each in Expected), label()
            expected.setAccessibleName(tr("Expected of {name}", name=name))
            expected.activated.connect(partial(self._expect, place - ours))
            expected.setEnabled(not is_ours)
            result.setMinimumWidth(140)
            remove = icon_button("close", tr("Remove {name}", name=name), partial(self._remove, place - ours))
            remove.setToolTip(tr("Remove"))
            for column, widget in enumerate((title, expected, result, remove)):
                grid.addWidget(widget, place + 1, column)
            if is_ours:
                remove.hide()
            self._rows.append((expected, result))
        grid.setRowStretch(len(names) + 1, 1)
        grid.setColumnStretch(0, 1)
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(rows := panel(grid))
        self.setFixedHeight(round(rows.sizeHint().height() * min(1, (_MOST_IN_VIEW + 1) / (len(names) + 1))))

    def _expect(self, place: int, choice: int) -> None:
        solutions = list(self._draft.problem.solutions)
        solutions[place] = replace(solutions[place], expected=list(Expected)[choice])
        self._draft.change(tr("Expected Verdict"), solutions=tuple(solutions))

    def _remove(self, place: int) -> None:
        solutions = self._draft.problem.solutions
        self._draft.change(tr("Remove Solution"), solutions=solutions[:place] + solutions[place + 1 :])


class GradeModel(QAbstractTableModel):
    """A row for each test file: its name, a column for each solution, and whether it kills nothing."""

    def __init__(self, grader: Grader, parent: QObject) -> None:
        super().__init__(parent)
        self._grader = grader
        self._table = GradeTable((), ())
        grader.reshaped.connect(self._reshape)

    def _reshape(self) -> None:
        old, new = self._table, self._grader.table
        resized = (len(old.files), len(old.contestants)) != (len(new.files), len(new.contestants))
        if resized:
            self.beginResetModel()
        self._table = GradeTable(new.files, new.contestants)
        if resized:
            self.endResetModel()
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self.columnCount() - 1)

    def at(self, index: Index) -> tuple[DataFile, Contestant | None]:
        return self._table.files[index.row()], self._contestant(index.column())

    def _contestant(self, column: int) -> Contestant | None:
        return self._table.contestants[column - 1] if 0 < column <= len(self._table.contestants) else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._table.files)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._table.contestants) + 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole) -> Any:
        if role != ItemRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        if contestant := self._contestant(section):
            return contestant.solution.name
        return "" if section else tr("File")

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        (file, contestant), table, theme = self.at(index), self._grader.table, colours()
        grade = contestant and table.grade(file, contestant)
        if role == ItemRole.AccessibleDescriptionRole:
            return grade and grade.summary
        if role == ItemRole.FontRole:
            return scaled_font(QFont(), 1, bold=True) if grade and grade.verdict.is_failure else None
        if contestant and grade:
            is_meant_right = contestant.solution.expected is Expected.ACCEPTED
            passed, failed = (theme.good, theme.bad) if is_meant_right else (theme.muted, theme.accent)
            text = f"{grade.verdict.short}  {grade.seconds:.2f} s"
            colour = failed if grade.verdict.is_failure else passed
        elif contestant:
            text, colour = "–", theme.faint
        elif index.column():
            text, colour = tr("kills nothing") if table.kills_nothing(file) else "", theme.muted
        else:
            text, colour = file.name, theme.text
        return QColor(colour) if role == ItemRole.ForegroundRole else text


class SolutionsPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft, grader: Grader) -> None:
        super().__init__()
        self._workspace, self._draft, self._grader = workspace, draft, grader
        self._detail = ""
        self._list, self._model, self._table = SolutionList(draft, grader), GradeModel(grader, self), QTableView()
        self._table.setModel(self._model)
        set_up_grid(self._table, tr("Verdicts"))
        self._table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self._model.modelReset.connect(self._fit_columns)
        self._run, self._kill = button(tr("Run"), self._run_all), button(tr("Kill the Survivors"), self._kill_survivors)
        self._status, bar = label(role="muted", wrap=True), ProgressBar(tr("Progress of the solutions"))
        self._advice, self._take_advice = label(wrap=True), button("", self._use_advised_limit)
        bar.setMinimumWidth(60)
        self._running = panel(hbox(bar, button(tr("Stop"), grader.stop)))
        commands = hbox(button(tr("Add Solutions…"), self._add), self._run, self._kill, None, self._running)
        advice = hbox(self._advice, self._take_advice)
        advice.setStretch(0, 1)
        self.setLayout(vbox(commands, self._list, self._table, self._status, advice))
        self._timer = QTimer(self, singleShot=True, interval=80)
        self._timer.timeout.connect(self._refresh)
        grader.changed.connect(self._schedule)
        grader.reshaped.connect(self._refresh)
        grader.advanced.connect(lambda progress: bar.show_fraction(progress.fraction))
        self._table.selectionModel().currentChanged.connect(self._follow_keys)
        for signal in (self._table.clicked, self._table.activated):
            signal.connect(partial(self._show_cell, True))
        self._refresh()

    def _fit_columns(self) -> None:
        """The solutions share the room between the files' names and the last column."""
        header, last = self._table.horizontalHeader(), self._model.columnCount() - 1
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(20)
        header.setMinimumSectionSize(_NARROWEST_COLUMN)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(last, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(last, self.fontMetrics().horizontalAdvance(tr("kills nothing") + "mm"))

    def _schedule(self) -> None:
        """Refresh soon and not at once, since grades may come hundreds a second."""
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
        summary = ""
        if is_whole:
            summary = tr("Every solution gets its expected verdict.")
        elif not self._draft.problem.solutions:
            summary = tr("Add a right solution and some wrong ones, to see whether the tests tell them apart.")
        complaints = sentences(*islice(table.complaints(), _MOST_COMPLAINTS))
        self._status.setText(grader.status or self._detail or complaints or summary)
        slowest, limit = table.slowest_right() if is_whole else None, self._draft.problem.format.time_limit
        is_close = slowest and slowest.is_too_close(limit)
        show_text(self._advice, slowest.advice(limit) if slowest else "", "warning" if is_close else "muted")
        self._take_advice.setVisible(bool(slowest and slowest.advised_limit != limit))
        self._take_advice.setText(tr("Use {limit} s", limit=slowest.advised_limit) if slowest else "")

    def _use_advised_limit(self) -> None:
        if slowest := self._grader.table.slowest_right():
            self._draft.change(tr("Limits"), time_limit=min(slowest.advised_limit, MAX_SECONDS))
            self._run_all()

    def _add(self) -> None:
        problem = self._draft.problem
        try:
            paths = choose_files(self, self._workspace.settings, tr("Add Solutions"), [source_filter()])
            solutions = [_with_guessed_verdict(Solution.of(path)) for path in paths if language_of(path)]
        except GridwrightError as error:
            show_error(self, str(error))
            return
        self._grader.trust(solutions)
        for solution in solutions:
            problem = problem.with_solution(solution)
        self._draft.change(tr("Add Solutions"), solutions=problem.solutions)

    def _may_run(self) -> bool:
        self._detail = ""
        if untrusted := self._grader.untrusted():
            warning = tr("This is not a sandbox: they would run with all your rights. Run only code that you trust.")
            names = "\n".join(str(each.path or each.name) for each in untrusted[:20])
            names += "\n…" * (len(untrusted) > 20)
            question = tr("Run the programs that this document names?")
            if ask(self, question, warning, tr("Run"), quote=names, loses=True) is None:
                return False
            self._grader.trust(untrusted)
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
        """Put a cell's failing case on the board. With `search`, look for that case if it is not known."""
        if not index.isValid() or not self._draft.is_laid_out:
            return
        file, contestant = self._model.at(index)
        grade = contestant and self._grader.table.grade(file, contestant)
        self._detail = grade.summary if grade else ""
        self._show_case(file, (grade and grade.case) or 0)
        is_unknown = (
            grade and grade.verdict.is_failure and grade.case is None and grade.verdict is not Verdict.COMPILE_ERROR
        )
        if search and contestant and is_unknown and not self._grader.busy and not self._grader.untrusted():
            self._grader.locate(file, contestant, partial(self._show_case, file))
        elif not self._grader.busy:
            self._grader.status = ""
        self._refresh()

    def _show_case(self, file: DataFile, case: int) -> None:
        if self._draft.is_laid_out and any(file is each for each in self._draft.file_layout.files):
            self._workspace.document.select(file.row(case))
            self._workspace.show_listed()
            if file.full_size and case:
                self._workspace.show_unlisted(file.full_size.case(case, self._draft.problem.format))


def _with_guessed_verdict(solution: Solution) -> Solution:
    """Guess the expected verdict from the file's name, where setters often put it."""
    for words, expected in _HINTS_IN_NAMES.items():
        if solution.expected is Expected.ACCEPTED and re.search(rf"(?i)(?<![a-z])({words})(?![a-z])", solution.name):
            return replace(solution, expected=expected)
    return solution
