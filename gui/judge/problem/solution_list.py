"""The problem's solutions, each with the verdict that it should get and the one that it gets."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QScrollArea

from ....engine.core.messages import tr
from ....engine.document.problem import Expected
from ....engine.judge import Verdict
from ...widgets.buttons import icon_button
from ...widgets.fields import combo
from ...widgets.labels import label, set_role
from ...widgets.layouts import panel
from .draft import Draft
from .grader import Grader

_NAME_WIDTH = 120


class SolutionList(QScrollArea):
    def __init__(self, draft: Draft, grader: Grader) -> None:
        super().__init__(widgetResizable=True)
        self._draft, self._grader = draft, grader
        self._names: list[str] | None = None
        self._rows: list[tuple[QComboBox, QLabel]] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(420)

    def refresh(self) -> None:
        table = self._grader.table
        if self._names != (names := [each.solution.name for each in table.contestants]):
            self._rebuild(names)
        misses = table.misses()
        for contestant, (expected, result) in zip(table.contestants, self._rows, strict=True):
            expected.setCurrentIndex(expected.findData(contestant.solution.expected.value))
            verdict, is_miss = table.verdict(contestant), contestant in misses
            survives = is_miss and verdict is Verdict.ACCEPTED
            mark = "" if verdict is Verdict.UNCHECKED else "✗ " if is_miss else "✓ "
            result.setText(tr("Survives") if survives else mark + verdict.short)
            set_role(result, "bad" if is_miss else "good" if mark else "muted")

    def _rebuild(self, names: list[str]) -> None:
        self._names, self._rows = names, []
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setVerticalSpacing(3)
        for column, title in enumerate((tr("Solution"), tr("Should get"), tr("Gets")) if names else ()):
            grid.addWidget(label(title, "muted"), 0, column)
        for place, name in enumerate(names):
            title = label(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH))
            expected, result = combo((each.label, each.value) for each in Expected), label()
            expected.setAccessibleName(tr("Expected of {name}", name=name))
            expected.activated.connect(partial(self._expect, place))
            result.setMinimumWidth(62)
            remove = icon_button("close", tr("Remove {name}", name=name), partial(self._remove, place))
            remove.setToolTip(tr("Remove"))
            for column, widget in enumerate((title, expected, result, remove)):
                grid.addWidget(widget, place + 1, column)
            self._rows.append((expected, result))
        if not names:
            advice = tr("Add a right solution and some wrong ones, to see whether the tests tell them apart.")
            grid.addWidget(label(advice, "muted", wrap=True))
        grid.setRowStretch(len(names) + 1, 1)
        grid.setColumnStretch(0, 1)
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(panel(grid))

    def _expect(self, place: int, choice: int) -> None:
        solutions = list(self._draft.problem.solutions)
        solutions[place] = replace(solutions[place], expected=list(Expected)[choice])
        self._draft.change(tr("Expected Verdict"), solutions=tuple(solutions))

    def _remove(self, place: int) -> None:
        solutions = self._draft.problem.solutions
        self._draft.change(tr("Remove Solution"), solutions=solutions[:place] + solutions[place + 1 :])
