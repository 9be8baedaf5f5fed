"""The problem's title, format, limits and subtasks."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QScrollArea, QSpinBox, QWidget

from ....engine.core.grid import MAX_SIDE
from ....engine.core.limits import Bounds
from ....engine.core.messages import tr, tr_later
from ....engine.document.problem import MAX_MEGABYTES, MAX_SECONDS, Language, Licence
from ....engine.text.input_text import MAX_CASES
from ...widgets.controls import combo, divider, label, panel, seconds_spin, spin, vbox
from ...workspace.choosers import format_choices
from .draft import Draft
from .subtasks import SubtaskTable, adjustable_limits

_LICENCES = {
    Licence.PERMISSION: tr_later("Used with permission"),
    Licence.EDUCATIONAL: tr_later("Free for education"),
    Licence.CC_BY_SA: "CC BY-SA",
    Licence.CC_BY: "CC BY",
    Licence.CC0: "CC0",
    Licence.PUBLIC_DOMAIN: tr_later("Public domain"),
}
_LANGUAGES = {Language.ENGLISH: "English", Language.CHINESE: "简体中文"}


class SettingsPage(QScrollArea):
    def __init__(self, draft: Draft) -> None:
        super().__init__(widgetResizable=True)
        self._draft = draft
        self._title, self._author = QLineEdit(), QLineEdit()
        self._format = combo(format_choices(judges_only=True, own=True))
        self._language = combo((name, language.value) for language, name in _LANGUAGES.items())
        self._licence = combo((tr(name), licence.value) for licence, name in _LICENCES.items())
        self._seconds, self._memory = seconds_spin(1), spin(1, MAX_MEGABYTES, 1, " MB")
        self._seconds.setMaximum(MAX_SECONDS)
        self._limits = {
            "cases_per_file": spin(1, MAX_CASES, 1),
            "rows": spin(1, MAX_SIDE, 1),
            "cols": spin(1, MAX_SIDE, 1),
            "length": spin(1, MAX_SIDE * MAX_SIDE, 1),
        }
        self._labels: dict[QWidget, QLabel] = {}
        fields = self._lay_out(
            [(tr("Title"), self._title), (tr("Author"), self._author)],
            [(tr("Format"), self._format)],
            [(tr("Statement in"), self._language), (tr("Licence"), self._licence)],
            [(tr("Time limit"), self._seconds), (tr("Memory limit"), self._memory)],
            [(tr("Most rows"), self._limits["rows"]), (tr("Most columns"), self._limits["cols"])],
            [(tr("Cases in a file"), self._limits["cases_per_file"]), (tr("Longest snake"), self._limits["length"])],
        )
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(panel(vbox(fields, divider(), SubtaskTable(draft), None, spacing=14)))
        self._connect()

    def _lay_out(self, *rows: list[tuple[str, QWidget]]) -> QGridLayout:
        """Named fields in two columns. A row's only field takes both."""
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(7)
        for row, fields in enumerate(rows):
            for column, (name, field) in enumerate(fields):
                self._labels[field] = label(name, "muted")
                field.setAccessibleName(name)
                grid.addWidget(self._labels[field], row, 2 * column)
                grid.addWidget(field, row, 2 * column + 1, 1, 3 if len(fields) == 1 else 1)
                grid.setColumnStretch(2 * column + 1, 1)
        return grid

    def _connect(self) -> None:
        draft, language, licence = self._draft, self._language, self._licence
        self._title.textEdited.connect(lambda text: draft.change(tr("Title"), self._title, title=text))
        self._author.textEdited.connect(lambda text: draft.change(tr("Author"), self._author, author=text))
        self._format.activated.connect(self._choose_format)
        language.activated.connect(lambda: draft.change(tr("Language"), language=Language(language.currentData())))
        licence.activated.connect(lambda: draft.change(tr("Licence"), licence=Licence(licence.currentData())))
        for key, box in {"time_limit": self._seconds, "memory_limit": self._memory, **self._limits}.items():
            box.valueChanged.connect(partial(self._change_limit, key, box))
        draft.changed.connect(self._refresh)

    def _choose_format(self) -> None:
        self._draft.choose_format(self._format.currentData())
        self._refresh()

    def _change_limit(self, key: str, box: QSpinBox, value: float) -> None:
        limits, fields = self._draft.problem.format.limits, {key: value}
        if key in Bounds._fields:
            fields = {"bounds": limits.bounded(limits.bounds._replace(**fields)).bounds}
        self._draft.change(tr("Limits"), box, **fields)
        self._refresh()

    def _refresh(self) -> None:
        problem = self._draft.problem
        format, adjustable = problem.format, adjustable_limits(problem)
        for line, text in ((self._title, problem.title), (self._author, problem.author)):
            if line.text() != text:
                line.setText(text)
        self._title.setPlaceholderText(problem.judges_format.problem)
        for box, value in (
            (self._format, format.id),
            (self._language, problem.language),
            (self._licence, problem.licence),
        ):
            box.setCurrentIndex(box.findData(str(value)))
        values = {self._seconds: format.time_limit, self._memory: format.memory_limit}
        for box, value in (values | {self._limits[key]: value for key, value in adjustable.items()}).items():
            with QSignalBlocker(box):
                box.setValue(value)  # pyright: ignore[reportArgumentType]
        for key, box in self._limits.items():
            box.setVisible(key in adjustable)
            self._labels[box].setVisible(key in adjustable)
