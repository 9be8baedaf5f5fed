"""The problem's subtasks: each one's group, score and limits."""

from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QSpinBox

from ....engine.core.limits import Bounds
from ....engine.core.messages import sentences, tr
from ....engine.document.data_files import score_warnings, scored_files
from ....engine.document.problem import FULL_SCORE, Problem, Subtask
from ....engine.document.puzzle_list import PuzzleList
from ....engine.text.input_text import MAX_CASES
from ...widgets.controls import button, hbox, heading, icon_button, label, show_text, spin, vbox
from .draft import Draft

_MOST_POINTS = 1000


def adjustable_limits(problem: Problem) -> dict[str, int]:
    """The limits that a setter can move in this format, each with the problem's value."""
    format, limits = problem.format, problem.format.limits
    least = limits.bounded(Bounds(1, 2, 0)).bounds
    is_adjustable = {
        "rows": limits.any_size and limits.bounded(Bounds(2, 2, 0)).bounds.rows != least.rows,
        "cols": limits.any_size and least.cols != least.rows,  # a square has one side to set
        "length": limits.bounds.length > 0,
        "cases_per_file": not format.syntax.single,
    }
    values = limits.bounds._asdict() | {"cases_per_file": format.max_cases or MAX_CASES}
    return {key: value for key, value in values.items() if is_adjustable[key]}


class _Row:
    """The fields of one subtask."""

    def __init__(self, table: "SubtaskTable", place: int, titles: dict[str, str]) -> None:
        self.group, self.tests = QLineEdit(), label(role="muted")
        self.group.setAccessibleName(tr("{field} of subtask {number}", field=tr("Group"), number=place + 1))
        self.group.setMinimumWidth(84)
        self.group.editingFinished.connect(partial(table.rename, place, self.group))
        self.numbers = {key: spin(0 if key == "score" else 1, _MOST_POINTS, 1) for key in titles}
        for key, box in self.numbers.items():
            box.setAccessibleName(tr("{field} of subtask {number}", field=titles[key], number=place + 1))
            box.setMinimumWidth(96 if key == "cases_per_file" else 66)  # less than it would ask for
            box.valueChanged.connect(partial(table.set_number, place, key, box))
        self.remove = icon_button(
            "close", tr("Remove subtask {number}", number=place + 1), partial(table.remove, place)
        )
        self.widgets = (self.group, *self.numbers.values(), self.tests, self.remove)


class SubtaskTable(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._titles = {
            "score": tr("Score"),
            "rows": tr("Rows"),
            "cols": tr("Columns"),
            "length": tr("Length"),
            "cases_per_file": tr("Cases"),
        }
        self._rows: list[_Row] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(6)
        self._grid.setColumnStretch(0, 1)
        self._heads = [label(title, "muted") for title in (tr("Group"), *self._titles.values(), tr("Tests"))]
        for column, head in enumerate(self._heads):
            self._grid.addWidget(head, 0, column)
        self._advice = label(wrap=True)
        add = button(tr("Add a Subtask"), self._add)
        self.setLayout(vbox(hbox(heading(tr("Subtasks")), None, add), self._grid, self._advice))
        draft.changed.connect(self._refresh)
        draft.laid_out.connect(self._refresh)

    def _refresh(self) -> None:
        problem = self._draft.problem
        self._show_rows(len(problem.subtasks))
        most = adjustable_limits(problem) | {"score": _MOST_POINTS}
        files = self._draft.file_layout.files
        tests = {subtask.group: sum(file.count for file in own) for subtask, own in scored_files(files, problem)}
        for head, key in zip(self._heads, (None, *self._titles, None), strict=True):
            head.setVisible(bool(self._rows) and (key is None or key in most))
        for row, subtask in zip(self._rows, problem.subtasks, strict=True):
            format = problem.format_for(subtask.group)
            cases = format.max_cases or MAX_CASES
            values = format.limits.bounds._asdict() | {"score": subtask.score, "cases_per_file": cases}
            if not row.group.isModified():
                row.group.setText(subtask.group)
            row.tests.setText(f"{tests[subtask.group]:,}")
            for key, box in row.numbers.items():
                box.setVisible(key in most)
                with QSignalBlocker(box):
                    box.setMaximum(most.get(key, 1))
                    box.setValue(values[key])
        if warnings := sentences(*score_warnings(files, problem)) if self._draft.is_laid_out else "":
            show_text(self._advice, warnings, "warning")
        else:
            advice = tr(
                "A subtask is a group of tests with a score, and with tighter limits if you like. Generate Tests fills "
                "each one, and the statement lists them."
            )
            show_text(self._advice, advice, "muted")

    def _show_rows(self, wanted: int) -> None:
        while len(self._rows) > wanted:
            for widget in self._rows.pop().widgets:
                widget.blockSignals(True)  # or losing the focus would rename a subtask that is gone
                widget.hide()
                widget.deleteLater()
        while (place := len(self._rows)) < wanted:
            self._rows.append(row := _Row(self, place, self._titles))
            for column, widget in enumerate(row.widgets):
                self._grid.addWidget(widget, place + 1, column)

    def _add(self) -> None:
        """Add a subtask for the points that are left, or else for half of those of the last."""
        subtasks = list(self._draft.problem.subtasks)
        score = FULL_SCORE - sum(each.score for each in subtasks)
        if score <= 0:
            score = subtasks[-1].score // 2
            subtasks[-1] = subtasks[-1]._replace(score=subtasks[-1].score - score)
        names = (f"subtask {number}" for number in count(len(subtasks) + 1))  # in ASCII, since files are named by it
        name = next(name for name in names if not self._draft.problem.subtask(name))
        self._draft.change(tr("Add a Subtask"), subtasks=(*subtasks, Subtask(name, score)))

    def remove(self, place: int) -> None:
        subtasks = self._draft.problem.subtasks
        self._draft.change(tr("Remove Subtask"), subtasks=subtasks[:place] + subtasks[place + 1 :])

    def _with(self, place: int, **fields: object) -> tuple[Subtask, ...]:
        subtasks = self._draft.problem.subtasks
        return (*subtasks[:place], subtasks[place]._replace(**fields), *subtasks[place + 1 :])

    def rename(self, place: int, line: QLineEdit) -> None:
        """Rename the subtask's group, in its tests too."""
        problem, name = self._draft.problem, " ".join(line.text().split())
        old = problem.subtasks[place].group
        line.setModified(False)

        def regroup(puzzles: PuzzleList) -> PuzzleList:
            return puzzles.marked([rows for rows, _, marks in puzzles.runs() if marks.group == old], group=name)

        if name and not problem.subtask(name):
            self._draft.document.set_problem(
                tr("Group"), replace(problem, subtasks=self._with(place, group=name)), regroup
            )
        self._refresh()

    def set_number(self, place: int, key: str, box: QSpinBox, value: int) -> None:
        """A limit that equals the problem's is not stored, so that it follows the problem's."""
        problem = self._draft.problem
        if key in Bounds._fields:
            limits = problem.format_for(problem.subtasks[place].group).limits
            bounds = limits.bounded(limits.bounds._replace(**{key: value})).bounds
            fields = {"bounds": None if bounds == problem.format.limits.bounds else bounds}
        else:
            fields = {key: None if key == "cases_per_file" and value == box.maximum() else value}
        self._draft.change(tr("Subtasks"), box, subtasks=self._with(place, **fields))
        self._refresh()
