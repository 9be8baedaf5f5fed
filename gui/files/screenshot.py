"""Show what was read from a screenshot, over the screenshot, and let the user put it right."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ...engine.core.grid import Cell
from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.core.puzzle import Puzzle
from ...engine.registry import TYPED_FORMAT, marked_puzzle
from ...engine.screenshot.cells import read_cells
from ...engine.screenshot.finding import find_lattice
from ...engine.screenshot.lattice import Lattice
from ...engine.screenshot.picture import Pixels, load_picture
from ...engine.screenshot.seeds import MAX_CELLS_A_SIDE
from ..widgets.buttons import button, icon_button
from ..widgets.dialogs import Dialog
from ..widgets.fields import spin
from ..widgets.forms import form
from ..widgets.labels import colour_square, label, show_text
from ..widgets.layouts import column, panel, row
from ..workspace.board_preview import BoardPreview
from .screenshot_view import ScreenshotView

_MOST_STATES = 9


def look_for_board(data: bytes) -> tuple[Pixels, Lattice | None]:
    """Runs on a worker."""
    pixels = load_picture(data)
    try:
        return pixels, find_lattice(pixels)
    except GridwrightError:
        return pixels, None


class ScreenshotDialog(Dialog):
    def __init__(self, parent: QWidget, pixels: Pixels, found: Lattice | None) -> None:
        super().__init__(parent, tr("Read a Screenshot"))
        self._pixels, self._found = pixels, found is not None
        self._order: list[int] = []  # the look of each state
        self._corrected: dict[Cell, int] = {}  # to a look
        self._told_states: int | None = None
        lattice = found or _in_the_middle(pixels)
        self._view = ScreenshotView(pixels, lattice)
        self._rows, self._cols = spin(1, MAX_CELLS_A_SIDE, lattice.rows), spin(1, MAX_CELLS_A_SIDE, lattice.cols)
        self._note, self._doubt = label(wrap=True), label(wrap=True)
        self._preview = BoardPreview(marked_puzzle(TYPED_FORMAT.limits.kind, np.zeros((1, 1), np.bool_)), 150)
        whole = QCheckBox(tr("Show the whole picture"))
        whole.toggled.connect(self._view.show_whole)
        whole.setChecked(found is None)
        self._states = spin(2, _MOST_STATES, 2)
        self._states.valueChanged.connect(self._set_states)
        size = form((tr("Rows"), self._rows), (tr("Columns"), self._cols), (tr("States"), self._states))
        self._swap, self._looks = button(tr("Swap Lit and Dark"), partial(self._move_up, 1)), QGridLayout()
        self._swatches = [icon_button("light", "", partial(self._move_up, state)) for state in range(_MOST_STATES)]
        for state, swatch in enumerate(self._swatches):
            swatch.setText(str(state))
            swatch.setObjectName("swatch")
            swatch.setAccessibleName(tr("State {n}", n=state))
            swatch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self._looks.addWidget(swatch, *divmod(state, 3))
        self._ordering = panel(
            column(
                label(tr("A press goes on to the next colour. Click one to move it earlier."), wrap=True), self._looks
            )
        )
        side = panel(column(size, self._swap, self._ordering, whole, self._preview))
        side.setFixedWidth(210)
        how = tr("Drag the corners to fit the grid. Click a cell to correct it.")
        self.lay_out(
            row(self._view, side, spacing=16),
            column(self._note, self._doubt, spacing=2),
            accept=tr("Add Board"),
            others=(label(how, "muted", wrap=True),),
        )
        self.resize(860, 600)
        for box in (self._rows, self._cols):
            box.valueChanged.connect(self._set_size)
        self._view.moved.connect(self._read_moved)
        self._view.clicked.connect(self._correct)
        self._view.setFocus()
        self._read()

    def puzzle(self) -> Puzzle:
        return self._preview.puzzle

    def legend(self) -> tuple[str, ...]:
        """The picture's colour for each state, where they are more than lit and dark."""
        return tuple(self._reading.colours[look] for look in self._order) if len(self._order) > 2 else ()

    def _set_size(self) -> None:
        self._corrected.clear()
        self._view.lattice = replace(self._view.lattice, rows=self._rows.value(), cols=self._cols.value())
        self._read_moved()

    def _read_moved(self) -> None:
        self._found = True
        self._read()

    def _set_states(self, states: int) -> None:
        self._told_states = states
        self._read()

    def _read(self) -> None:
        self._reading = read_cells(self._pixels, self._view.lattice, self._told_states)
        if (states := len(self._reading.colours)) != len(self._order):
            self._order, self._corrected = list(range(states)), {}
            with QSignalBlocker(self._states):
                self._states.setValue(states)
        self._refresh()

    def _move_up(self, state: int) -> None:
        order = self._order
        order[state - 1], order[state] = order[state], order[state - 1]
        self._refresh()

    def _correct(self, cell: Cell) -> None:
        self._corrected[cell] = self._order[(self._view.lit[cell] + 1) % len(self._order)]
        self._refresh()

    def _show_order(self) -> None:
        self._swap.setVisible(len(self._order) == 2)
        self._ordering.setVisible(len(self._order) > 2)
        for swatch, look in zip_longest(self._swatches, self._order):
            swatch.setVisible(look is not None)
            if look is not None:
                swatch.setIcon(QIcon(colour_square(self._reading.colours[look])))

    def _refresh(self) -> None:
        looks, uncertain, states = self._reading.lit.astype(np.uint8), self._reading.uncertain.copy(), len(self._order)
        for cell, look in self._corrected.items():
            looks[cell], uncertain[cell] = look, False
        levels = np.argsort(self._order).astype(np.uint8)[looks]
        self._show_order()
        self._view.show_reading(levels, uncertain, states)
        self._preview.show_puzzle(marked_puzzle(TYPED_FORMAT.limits.kind, levels, states))
        if not self._found:
            show_text(
                self._note, tr("No grid was found in this picture. If there is one, drag the corners to it."), "warning"
            )
        else:
            show_text(self._note, tr("Lit and dark are swapped.") if self._order == [1, 0] else self._reading.note, "")
        doubts = int(uncertain.sum()) * self._found
        text = tr_count(
            "{n} cell is uncertain, and marked with ?.", "{n} cells are uncertain, and marked with ?.", doubts
        )
        show_text(self._doubt, text if doubts else " ", "warning")


def _in_the_middle(pixels: Pixels) -> Lattice:
    height, width, _ = pixels.shape
    x, y, reach = width / 2, height / 2, 0.35 * min(width, height)
    corners = (x - reach, y - reach), (x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)
    return Lattice(corners, 5, 5)
