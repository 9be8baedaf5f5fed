"""Drawing a board of lights at any zoom and any step."""

import math
from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from ...engine.grid import Cell, cell_array
from ...engine.lights.puzzle import Edges, Goal, LightsPuzzle
from ..board.scene import BoardPainter, Scene, View, Window, draw_disc, in_window, round_pen
from ..board.tiles import UNIT, paint_tiles
from ..style.colours import Colours, faded
from .tiles import BADGE_RADIUS, HOLE, LIT, MARKED, PLATE, SMALL, TILES, TO_PRESS

_DOTS_FROM = 5  # pixels a cell
_NUMBERS_FROM = 28


class LightsPainter(BoardPainter):
    def __init__(self, scene: Scene[LightsPuzzle], colours: Colours) -> None:
        self._scene, self._colours = scene, colours
        self._moves = cell_array([]) if scene.moves is None else scene.moves
        self._made, self._position = 0, scene.puzzle
        self._ground = scene.puzzle.holes.mask() * np.uint8(HOLE)
        if scene.reason:
            self._ground |= scene.reason.cells.mask() * np.uint8(MARKED)

    def _position_after(self, made: int) -> LightsPuzzle:
        """A press undoes itself, so the last position shown leads to the next in either direction."""
        if made != self._made:
            self._position = self._position.after(self._moves[min(made, self._made) : max(made, self._made)])
            self._made = made
        return self._position

    def paint(self, painter: QPainter, view: View, step: float) -> None:
        scene, puzzle = self._scene, self._scene.puzzle
        step = min(step, scene.length)
        made = math.floor(step)
        position = self._position_after(made)
        window = view.window(puzzle.rows, puzzle.cols)
        codes = self._ground[window] | position.lit.mask()[window]
        numbered = view.cell >= _NUMBERS_FROM
        if not numbered:
            codes |= SMALL
        ahead = self._moves[made : scene.stage_end(made) if scene.guided and view.cell >= _DOTS_FROM else made]
        shown = np.flatnonzero(in_window(ahead, window))
        codes[*(ahead[shown] - (window[0].start, window[1].start)).T] |= TO_PRESS

        self._paint_plate(painter, view)
        paint_tiles(painter, view, window, codes, TILES)
        with view.in_cells(painter):
            if step > made and view.cell >= _DOTS_FROM:
                self._paint_ripple(painter, position, self._cell(made), step - made, ahead)
            if len(ahead):
                row, col = self._cell(made)
                draw_disc(painter, col, row, BADGE_RADIUS + 0.01, self._colours.accent, round_pen("white", 0.03))
            if scene.hint:
                radius = max(0.26, 5 / view.cell)
                draw_disc(
                    painter, scene.hint[1], scene.hint[0], radius, self._colours.accent, round_pen("white", radius / 4)
                )
        if numbered:
            _paint_numbers(painter, view, zip(ahead[shown].tolist(), (shown + made + 1).tolist(), strict=True))
            self._number_the_odd(painter, view, window, position)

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

    def _paint_ripple(
        self, painter: QPainter, position: LightsPuzzle, cell: Cell, part: float, ahead: np.ndarray
    ) -> None:
        """The pressed lamp changes first and its neighbours after it, as a ring spreads over them."""
        after = position.apply(cell)
        near = {((cell[0] + down) % position.rows, (cell[1] + across) % position.cols) for down, across in _CROSS}
        for row, col in (place for place in near if position.lit[place] != after.lit[place]):
            painter.save()
            painter.translate(col, row)
            painter.setOpacity(min(1, 2 * part) if (row, col) == cell else max(0, part - 0.3) / 0.7)
            painter.fillRect(UNIT, QColor(PLATE))
            waiting = bool(((ahead[1:, 0] == row) & (ahead[1:, 1] == col)).any())
            TILES.draw(painter, after.lit[row, col] * LIT | waiting * TO_PRESS)
            painter.restore()
        painter.save()
        painter.setClipRect(QRectF(-0.5, -0.5, position.cols, position.rows), Qt.ClipOperation.IntersectClip)
        ring = round_pen(faded("white", 0.8 * (1 - part)), 0.07)
        draw_disc(painter, cell[1], cell[0], 0.25 + 1.15 * part, faded("white", 0.12 * (1 - part)), ring)
        painter.restore()

    def _number_the_odd(self, painter: QPainter, view: View, window: Window, puzzle: LightsPuzzle) -> None:
        """Count off the quiet pattern's cells that are in the wrong state, so that anyone can see that they are odd."""
        if reason := self._scene.reason:
            cells = np.argwhere(reason.cells.mask() & (puzzle.lit.mask() != (puzzle.goal is Goal.ON)))
            shown = np.flatnonzero(in_window(cells, window))
            _paint_numbers(painter, view, zip(cells[shown].tolist(), (shown + 1).tolist(), strict=True))


_CROSS = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))


def _paint_numbers(painter: QPainter, view: View, numbers: Iterable[tuple[list[int], int]]) -> None:
    painter.save()
    painter.setPen(QColor("white"))
    font, digits = QFont(painter.font()), 0
    font.setWeight(QFont.Weight.DemiBold)
    for (row, col), number in numbers:
        text = str(number)
        if len(text) != digits:
            digits = len(text)
            size = round(view.cell * min(0.26, 0.6 / digits))
            if size < 7:
                break
            font.setPixelSize(size)
            painter.setFont(font)
        painter.drawText(view.rect(row, col), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
