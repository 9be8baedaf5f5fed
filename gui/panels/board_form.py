"""The board's size and rules, and the edits that change all of it."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFrame

from ...engine.grid import MAX_SIDE
from ...engine.messages import tr
from ..actions import Actions
from ..controller import Controller
from ..kind import Rule
from ..kinds import KINDS
from ..model.workbench import Workbench
from ..style.widgets import action_button, add_field, column, combo, form, heading, row, show_row, spin


class BoardForm(QFrame):
    def __init__(self, bench: Workbench, controller: Controller, actions: Actions) -> None:
        super().__init__()
        self._bench, self._controller = bench, controller
        self._rows, self._cols = spin(1, MAX_SIDE, 1), spin(1, MAX_SIDE, 1)
        self._form = form((tr("Rows"), self._rows), (tr("Columns"), self._cols))
        self._rules: list[tuple[str, Rule, QComboBox]] = []
        for kind in KINDS.values():
            for rule in kind.rules:
                box = combo((tr(text), value.value) for value, text in rule.choices.items())
                box.currentIndexChanged.connect(partial(self._set_rule, rule))
                add_field(self._form, tr(rule.label), box)
                self._rules.append((kind.id, rule, box))
        edits = (actions.rotate_right, actions.mirror, actions.invert, actions.scramble, actions.clear)
        title = row(heading(tr("Board")), None, *map(action_button, edits), spacing=1)
        self.setLayout(column(title, self._form, margin=16))
        for box in (self._rows, self._cols):
            box.valueChanged.connect(self._resize)
        self.setFocusProxy(self._rows)
        bench.changed.connect(self._refresh)
        self._refresh()

    def _resize(self) -> None:
        self._controller.resize_board(self._rows.value(), self._cols.value())

    def _set_rule(self, rule: Rule, index: int) -> None:
        puzzle: Any = self._bench.puzzle
        self._bench.edit(tr(rule.label), lambda: replace(puzzle, **{rule.field: list(rule.choices)[index]}))

    def _refresh(self) -> None:
        puzzle = self._bench.puzzle
        for field, value in ((self._rows, puzzle.rows), (self._cols, puzzle.cols)):
            if field.value() != value:  # or it would wipe digits that are being typed
                with QSignalBlocker(field):
                    field.setValue(value)
        for kind, rule, box in self._rules:
            show_row(self._form, box, kind == puzzle.kind)
            if kind == puzzle.kind:
                with QSignalBlocker(box):
                    box.setCurrentIndex(list(rule.choices).index(getattr(puzzle, rule.field)))
