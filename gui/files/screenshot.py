"""Show what was read from a screenshot, over the screenshot, and let the user put it right."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QCheckBox, QWidget

from ...engine.core.grid import Cell, Mask
from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.core.puzzle import Puzzle
from ...engine.registry import TYPED_FORMAT, marked_puzzle
from ...engine.screenshot.cells import read_cells
from ...engine.screenshot.finding import find_lattice
from ...engine.screenshot.lattice import Lattice
from ...engine.screenshot.picture import Pixels, load_picture
from ..widgets.controls import button, label, show_text, spin
from ..widgets.dialogs import Dialog
from ..widgets.forms import form
from ..widgets.layouts import column, panel, row
from ..workspace.board_preview import BoardPreview
from .screenshot_view import ScreenshotView

_MOST_SIDE = 100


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
        self._swapped = False
        self._corrected: dict[Cell, bool] = {}
        lattice = found or _in_the_middle(pixels)
        self._view = ScreenshotView(pixels, lattice)
        self._rows, self._cols = spin(1, _MOST_SIDE, lattice.rows), spin(1, _MOST_SIDE, lattice.cols)
        self._note, self._doubt = label(wrap=True), label(wrap=True)
        self._preview = BoardPreview(self._as_puzzle(np.zeros((1, 1), np.bool_)), 150)
        whole = QCheckBox(tr("Show the whole picture"))
        whole.toggled.connect(self._view.show_whole)
        whole.setChecked(found is None)
        size = form((tr("Rows"), self._rows), (tr("Columns"), self._cols))
        side = panel(column(size, button(tr("Swap Lit and Dark"), self._swap), whole, self._preview))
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

    def _as_puzzle(self, lit: Mask) -> Puzzle:
        return marked_puzzle(TYPED_FORMAT.limits.kind, lit)

    def puzzle(self) -> Puzzle:
        return self._preview.puzzle

    def _set_size(self) -> None:
        self._corrected.clear()
        self._view.lattice = replace(self._view.lattice, rows=self._rows.value(), cols=self._cols.value())
        self._read_moved()

    def _read_moved(self) -> None:
        self._found = True
        self._read()

    def _read(self) -> None:
        self._reading = read_cells(self._pixels, self._view.lattice)
        self._refresh()

    def _swap(self) -> None:
        self._swapped = not self._swapped
        self._corrected = {cell: not lit for cell, lit in self._corrected.items()}
        self._refresh()

    def _correct(self, cell: Cell) -> None:
        self._corrected[cell] = not self._view.lit[cell]
        self._refresh()

    def _refresh(self) -> None:
        lit, uncertain = self._reading.lit ^ self._swapped, self._reading.uncertain.copy()
        for cell, is_lit in self._corrected.items():
            lit[cell], uncertain[cell] = is_lit, False
        self._view.show_reading(lit, uncertain)
        self._preview.show_puzzle(self._as_puzzle(lit))
        if not self._found:
            show_text(
                self._note, tr("No grid was found in this picture. If there is one, drag the corners to it."), "warning"
            )
        else:
            show_text(self._note, tr("Lit and dark are swapped.") if self._swapped else self._reading.note, "")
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
