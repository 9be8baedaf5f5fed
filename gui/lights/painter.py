"""Drawing a board of lights at any zoom and any step."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from ...engine.core.grid import Cell, Cells, Codes, Grid, Mask, Window, cell_array
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import Edges, Goal
from ..board.scene import BoardPainter, Scene, View, draw_disc, in_window, round_pen
from ..board.tiles import paint_tiles
from ..widgets.colours import Colours, faded
from .tiles import BADGE_RADIUS, HOLE, LIT, MARKED, PLATE, SMALL, TILES, TO_PRESS

_DOTS_FROM = 5  # pixels a cell
_NUMBERS_FROM = 28


class LightsPainter(BoardPainter):
    def __init__(self, scene: Scene[LightsPuzzle], colours: Colours) -> None:
        self._scene, self._colours = scene, colours
        self._moves = cell_array([]) if scene.moves is None else scene.moves
        self._made, self._position = 0, scene.puzzle
        self._stage, self._numbers = range(0), np.zeros((0, 0), np.int32)
        self._ripple: tuple[Cell, Cells] | None = None  # a press, and the cells that it flips
        self._ground = scene.puzzle.holes.mask().view(np.uint8)
        self._ground *= HOLE
        if scene.reason:
            self._ground |= scene.reason.cells.mask() * np.uint8(MARKED)

    def _position_after(self, made: int) -> LightsPuzzle:
        """A press undoes itself, so the last position shown leads to the next in either direction."""
        if made != self._made:
            self._position = self._position.after(self._moves[min(made, self._made) : max(made, self._made)])
            self._made = made
        return self._position

    def _numbers_of_stage(self, made: int) -> NDArray[np.int32]:
        """For each cell, the number of its press in the stage under way, or 0. A stage presses no cell twice."""
        stage = self._scene.stage(made)
        if stage != self._stage:
            self._stage = stage
            self._numbers = np.zeros(self._ground.shape, np.int32)
            self._numbers[*self._moves[stage.start : stage.stop].T] = np.arange(stage.start, stage.stop) + 1
        return self._numbers

    def paint(self, painter: QPainter, view: View, step: float) -> None:
        scene, puzzle = self._scene, self._scene.puzzle
        step = min(step, scene.length)
        made = math.floor(step)
        position = self._position_after(made)
        window = view.window(puzzle.rows, puzzle.cols)
        codes = position.lit.mask().view(np.uint8)[window]  # LIT is 1
        codes |= self._ground[window]
        numbered, guided = view.cell >= _NUMBERS_FROM, scene.guided and made < scene.length and view.cell >= _DOTS_FROM
        if not numbered:
            codes |= SMALL
        if guided:
            codes |= (self._numbers_of_stage(made)[window] > made) * np.uint8(TO_PRESS)

        self._paint_plate(painter, view)
        paint_tiles(painter, view, window, codes, TILES)
        with view.in_cells(painter):
            if step > made and view.cell >= _DOTS_FROM:
                self._paint_ripple(painter, window, codes, self._cell(made), step - made)
            if guided:
                row, col = self._cell(made)
                draw_disc(painter, col, row, BADGE_RADIUS + 0.01, self._colours.accent, round_pen("white", 0.03))
            if hint := scene.hint:
                radius = max(0.26, 5 / view.cell)
                draw_disc(painter, hint[1], hint[0], radius, self._colours.accent, round_pen("white", radius / 4))
        if numbered and guided:
            numbers = self._numbers_of_stage(made)[window]
            _paint_numbers(painter, view, window, numbers * (numbers > made))
        if numbered and scene.reason:
            # Count off the quiet pattern's cells that are in the wrong state, so that anyone can see that they are odd.
            wrong = scene.reason.cells.mask() & (position.lit.mask() != (puzzle.goal is Goal.ON))
            _paint_numbers(painter, view, window, _ranks(wrong, window))

    def _cell(self, move: int) -> Cell:
        return int(self._moves[move, 0]), int(self._moves[move, 1])

    def _paint_plate(self, painter: QPainter, view: View) -> None:
        """A dashed rim says that the edges wrap."""
        puzzle = self._scene.puzzle
        rim = min(7, view.cell * 0.12 + 1)
        surface = QRectF(0, 0, view.width, view.height).adjusted(-40, -40, 40, 40)
        plate = view.rect(0, 0, puzzle.rows, puzzle.cols).adjusted(-rim, -rim, rim, rim).intersected(surface)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wrapped = puzzle.edges is Edges.WRAPPED
        painter.setPen(QPen(QColor(self._colours.accent), 2, Qt.PenStyle.DashLine) if wrapped else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PLATE))
        painter.drawRoundedRect(plate, 2.2 * rim, 2.2 * rim)
        painter.restore()

    def _paint_ripple(self, painter: QPainter, window: Window, codes: Codes, cell: Cell, part: float) -> None:
        """The pressed lamp changes first and its neighbours after it, as a ring spreads over them."""
        puzzle = self._scene.puzzle
        if not self._ripple or self._ripple[0] != cell:
            self._ripple = (cell, Grid.of(puzzle.apply(cell).lit.mask() != puzzle.lit.mask()).cells())
        flipped = self._ripple[1]
        for row, col in flipped[in_window(flipped, window)].tolist():
            painter.save()
            painter.translate(col, row)
            painter.setOpacity(min(1, 2 * part) if (row, col) == cell else max(0, part - 0.3) / 0.7)
            TILES.draw(painter, int(codes[row - window[0].start, col - window[1].start]) ^ LIT)
            painter.restore()
        painter.save()
        painter.setClipRect(QRectF(-0.5, -0.5, puzzle.cols, puzzle.rows), Qt.ClipOperation.IntersectClip)
        ring = round_pen(faded("white", 0.8 * (1 - part)), 0.07)
        draw_disc(painter, cell[1], cell[0], 0.25 + 1.15 * part, faded("white", 0.12 * (1 - part)), ring)
        painter.restore()


def _ranks(marks: Mask, window: Window) -> NDArray[np.int64]:
    """For each marked cell in view, its place among all of them, row by row."""
    rows = marks[window[0]]
    return ((np.count_nonzero(marks[: window[0].start]) + rows.cumsum().reshape(rows.shape)) * rows)[:, window[1]]


def _paint_numbers(painter: QPainter, view: View, window: Window, numbers: NDArray[np.integer]) -> None:
    """`numbers` covers the window. A zero is not shown, and nor are numbers too long for their badges."""
    size = round(view.cell * min(0.26, 0.6 / len(str(numbers.max(initial=0)))))
    if size < 7:
        return
    font = QFont(painter.font())
    font.setWeight(QFont.Weight.DemiBold)
    font.setPixelSize(size)
    painter.save()
    painter.setPen(QColor("white"))
    painter.setFont(font)
    metrics = QFontMetricsF(font)
    corner = view.rect(window[0].start, window[1].start).center()
    left, baseline = corner.x(), corner.y() + metrics.capHeight() / 2
    for (row, col), number in zip(np.argwhere(numbers).tolist(), numbers[numbers > 0].tolist(), strict=True):
        text = str(number)
        x = left + col * view.cell - metrics.horizontalAdvance(text) / 2
        painter.drawText(QPointF(x, baseline + row * view.cell), text)
    painter.restore()
