"""The number of states, a flip to draw, and the tools for rules that name cells."""

from itertools import product

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from ...engine.core.grid import Cell
from ...engine.core.messages import tr
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import CLASSIC, MOST_PATTERN_SIDE, MOST_STATES, spell_pattern
from ..board.kind import Change, RulesPanel
from ..widgets.buttons import icon_button
from ..widgets.fields import spin
from ..widgets.forms import form
from ..widgets.labels import label
from ..widgets.layouts import column, row
from .games import centred

_USUAL_SIDE = 5


class MoreRules(RulesPanel):
    def __init__(self, change: Change, tools: QWidget) -> None:
        super().__init__()
        self._change, self._rules = change, CLASSIC
        self._states = spin(2, MOST_STATES, 2)
        self._states.valueChanged.connect(self._set_states)
        self._cells: dict[Cell, QToolButton] = {}
        grid, reach = QGridLayout(), MOST_PATTERN_SIDE // 2
        grid.setSpacing(1)
        grid.setContentsMargins(0, 0, 0, 0)
        for offset in product(range(-reach, reach + 1), repeat=2):
            self._cells[offset[0], offset[1]] = cell = QToolButton()
            cell.setObjectName("flip")
            cell.setCheckable(True)
            cell.setText("" if any(offset) else "•")
            cell.setAccessibleName(tr("Flip {down} down, {across} across", down=offset[0], across=offset[1]))
            cell.clicked.connect(self._set_flip)
            grid.addWidget(cell, offset[0] + reach, offset[1] + reach)
        self._wider = icon_button("add", tr("A wider flip"), self._widen)
        self._least_side = _USUAL_SIDE
        drawing = column(row(label(tr("Flip"), "muted"), None, self._wider), grid, None, spacing=0)
        self.setLayout(column(form((tr("States"), self._states)), row(drawing, None, column(tools, None)), spacing=7))

    def _widen(self) -> None:
        self._least_side = self._side + 2
        self._show_flip()

    @property
    def _side(self) -> int:
        pattern = self._rules.pattern
        return max(self._least_side, *(() if pattern is None else pattern.shape), 0)

    def _set_states(self, states: int) -> None:
        self._change(tr("States"), lambda puzzle: puzzle.with_rules(states=states))

    def _set_flip(self) -> None:
        drawn = np.array([cell.isChecked() for cell in self._cells.values()]).reshape(MOST_PATTERN_SIDE, -1)
        self._change(tr("Flip"), lambda puzzle: puzzle.with_rules(flips=spell_pattern(drawn)))

    def show_puzzle(self, puzzle: LightsPuzzle) -> None:
        self._rules = puzzle.rules
        with QSignalBlocker(self._states):
            self._states.setValue(puzzle.rules.states)
        self._show_flip()

    def _show_flip(self) -> None:
        side = self._side
        pattern, size = centred(self._rules, side), min(19, 126 // side)
        for (down, across), cell in self._cells.items():
            is_shown = max(abs(down), abs(across)) <= side // 2
            cell.setVisible(is_shown)
            cell.setFixedSize(size, size)
            cell.setChecked(is_shown and bool(pattern[down + side // 2, across + side // 2]))
        self._wider.setVisible(side < MOST_PATTERN_SIDE)
