"""Drawing a board of lights of any shape, at any zoom and any step."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...engine.core.grid import Cell, Cells, Codes, Grid, Mask, Window, cell_array
from ...engine.core.layout import Place
from ...engine.lights.colours import PLATE
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import CLASSIC, Edges, Goal, Shape
from ..board.scene import BoardPainter, Scene, View, cell_outline, draw_disc, draw_fault, in_window, round_pen
from ..board.tiles import TileCodes, paint_numbers, paint_tiles
from ..widgets.theme import Colours, faded
from .lamps import (
    BADGE_RADIUS,
    BUTTON,
    DOT,
    FACE,
    HOLE,
    LOCKED,
    MARKED,
    SMALL,
    TARGET_SHIFT,
    TIMES_SHIFT,
    TO_PRESS,
    WIRED,
    tile_set,
)
from .wiring import WirePainter

_DOTS_FROM = 5  # pixels a cell
_NUMBERS_FROM = 28


class LightsPainter(BoardPainter):
    def __init__(self, scene: Scene[LightsPuzzle], colours: Colours) -> None:
        self._scene, self._colours = scene, colours
        self._moves = cell_array([]) if scene.moves is None else scene.moves
        self._made, self._position = 0, scene.puzzle
        self._layout, rules = scene.puzzle.layout, scene.puzzle.rules
        self._tiles = tile_set(rules.states, rules.look, rules.shape, self._layout.cell_shape, colours.paper)
        self._wires = WirePainter(scene.puzzle, colours.paper)
        self._numbers = self._times = np.zeros((0, 0), np.int32)
        self._numbered_from: int | None = None
        self._ripple: tuple[Cell, Cells, Codes] | None = None  # a press, the cells that it changes, and their gains
        self._fixed_codes = _fixed_codes(scene)

    def _position_after(self, made: int) -> LightsPuzzle:
        """The position after so many presses, computed from the last one shown, in either direction."""
        if made != self._made:
            times = self._position.times_of(self._moves[min(made, self._made) : max(made, self._made)])
            self._position, self._made = self._position.pressed(times if made > self._made else -times), made
        return self._position

    def _next_presses(self, made: int) -> NDArray[np.int32]:
        """For each cell, the number of its next press, if that is above `made`."""
        changes = self._shows_times or self._repeats
        if self._numbered_from is None or (changes and self._numbered_from != made):
            self._numbered_from = first = made if changes else 0
            self._numbers = np.zeros(self._fixed_codes.shape, np.int32)
            self._numbers[*self._moves[first:][::-1].T] = np.arange(len(self._moves), first, -1)
            if self._shows_times:
                self._times = self._scene.puzzle.times_of(self._moves[first:]).clip(0, 9).astype(np.int32)
        return self._numbers

    @property
    def _shows_times(self) -> bool:
        """Whether cells show how often to press, in place of when. With more states that says more."""
        return self._scene.puzzle.rules.states > 2

    @cached_property
    def _repeats(self) -> bool:
        pressed = np.zeros(self._fixed_codes.shape, bool)
        pressed[*self._moves.T] = True
        return int(pressed.sum()) < len(self._moves)

    def focus(self, step: float) -> QPointF | None:
        """The current press, moving on to the next as its ripple fades."""
        if not (last := self._scene.length):
            return None
        here, there = self._layout.places(self._moves[[min(math.floor(step) + ahead, last - 1) for ahead in (0, 1)]])
        row, col = here + (there - here) * max(0, 2 * (step % 1) - 1)
        return QPointF(col, row)

    def paint(self, painter: QPainter, view: View, step: float) -> None:
        scene = self._scene
        step = min(step, scene.length)
        made = math.floor(step)
        position, window = self._position_after(made), view.cells(self._layout)
        codes = self._tile_codes(view, window, made)
        self._paint_plate(painter, view)
        if not self._layout.has_lines:  # wires run behind cells that stand apart, and over those that touch
            self._wires.paint(painter, view)
        paint_tiles(painter, view, window, codes, self._tiles, self._layout)
        if step > made and view.cell >= _DOTS_FROM:
            with view.in_cells(painter):
                self._paint_ripple(painter, window, codes, self._cell(made), step - made)
        if self._layout.has_lines:
            self._wires.paint(painter, view)
        self._wires.paint_steps(painter, view)
        self._wires.paint_names(painter, view, position)
        if made < scene.length and (scene.guided or step > made) and not self._colours.paper:
            self._paint_next_press(painter, view, made)
        self._paint_hint_and_fault(painter, view, made)
        if view.cell >= _NUMBERS_FROM and self._marks_presses(view, made):
            self._number_presses(painter, view, window, made)
        if view.cell >= _NUMBERS_FROM and scene.reason and position.rules is CLASSIC:
            # Count off the quiet pattern's cells that are in the wrong state, so that anyone can see that they are odd.
            wrong = scene.reason.cells.mask() & (position.lit.mask() != (position.goal is Goal.ON))
            paint_numbers(painter, view, window, _ranks(wrong, window), "white", 2 * BADGE_RADIUS)

    def _marks_presses(self, view: View, made: int) -> bool:
        """Whether the cells that are still to be pressed get a mark."""
        return self._scene.guided and made < self._scene.length and view.cell * view.ratio >= _DOTS_FROM

    def _tile_codes(self, view: View, window: Window, made: int) -> TileCodes:
        scene, is_small = self._scene, view.cell < _NUMBERS_FROM
        codes = self._position_after(made).lit.levels()[window] | self._fixed_codes[window]
        if is_small:
            codes |= (codes != HOLE) * np.uint8(SMALL) if self._tiles.blank == HOLE else SMALL
        if self._marks_presses(view, made):
            codes |= (self._next_presses(made)[window] > made) * np.uint8(TO_PRESS)
            if self._shows_times and is_small and not scene.reason:
                codes = codes | self._times[window] << TIMES_SHIFT
        if scene.counts is not None:
            codes |= (scene.counts[window] > 0) * np.uint8(DOT)
        return codes

    def _paint_next_press(self, painter: QPainter, view: View, made: int) -> None:
        scene, cell = self._scene, self._cell(made)
        if scene.bold and scene.puzzle.rules.presses:
            self._wires.paint_reach(painter, view, cell)
        row, col = self._layout.place(cell)
        with view.in_cells(painter):
            if scene.bold and view.cell < _NUMBERS_FROM:
                self._paint_halo(painter, view, (row, col))
            if self._marks_presses(view, made):
                draw_disc(painter, col, row, BADGE_RADIUS + 0.01, self._colours.accent, round_pen("white", 0.03))
                if self._shows_times and scene.bold:  # the disc alone is lost on a blue lamp
                    outline = cell_outline(self._layout.cell_shape, QRectF(col - 0.47, row - 0.47, 0.94, 0.94), 0.19)
                    painter.strokePath(outline, round_pen("white", 0.05))

    def _paint_hint_and_fault(self, painter: QPainter, view: View, made: int) -> None:
        scene = self._scene
        with view.in_cells(painter):
            if scene.hint:
                (row, col), radius = self._layout.place(scene.hint), max(0.26, 5 / view.cell)
                draw_disc(painter, col, row, radius, self._colours.accent, round_pen("white", radius / 4))
            if scene.fault and made == scene.length:
                fault = scene.fault if self._layout.has_lines else self._layout.clamped(scene.fault)
                draw_fault(painter, self._layout.place(fault), max(0.3, 8 / view.cell))

    def _number_presses(self, painter: QPainter, view: View, window: Window, made: int) -> None:
        numbers = self._next_presses(made)[window]
        shown, prefix = (self._times[window], "×") if self._shows_times else (numbers * (numbers > made), "")
        paint_numbers(painter, view, window, shown, "white", 2 * BADGE_RADIUS, prefix, self._layout)

    def _paint_halo(self, painter: QPainter, view: View, place: Place) -> None:
        """Mark the press among small cells, with a ring and with bands along its row and column."""
        (row, col), (rows, cols), pixel = place, self._layout.size, 1 / view.cell
        band, radius = max(1, 3 * pixel), max(1.7, 13 * pixel)
        bands = QRectF(-0.5, row - band / 2, cols, band), QRectF(col - band / 2, -0.5, band, rows)
        for rect in bands if self._layout.has_lines else ():
            painter.fillRect(rect, faded(self._colours.accent, 0.3))
        for colour, width in ((self._colours.accent, 9), ("white", 3.5)):
            draw_disc(painter, col, row, radius, faded("white", 0), round_pen(colour, width * pixel))

    def _cell(self, move: int) -> Cell:
        return int(self._moves[move, 0]), int(self._moves[move, 1])

    def _paint_plate(self, painter: QPainter, view: View) -> None:
        """Draw the board's backing. Its rim is dashed if the edges wrap. Hexagons bring their own."""
        puzzle = self._scene.puzzle
        if puzzle.rules.shape is Shape.HEXAGONS:
            return
        rim = min(7, view.cell * 0.12 + 1)
        surface = QRectF(0, 0, view.width, view.height).adjusted(-40, -40, 40, 40)
        plate = view.board_rect(self._layout).adjusted(-rim, -rim, rim, rim)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wrapped = puzzle.edges is Edges.WRAPPED and self._layout.is_grid
        painter.setPen(QPen(QColor(self._colours.accent), 2, Qt.PenStyle.DashLine) if wrapped else Qt.PenStyle.NoPen)
        painter.setBrush(QColor("white" if self._colours.paper else PLATE))
        if puzzle.rules.shape is Shape.RING:
            painter.drawEllipse(plate)
            radius = math.dist(self._layout.place((0, 0)), [(side - 1) / 2 for side in self._layout.size]) * view.cell
            painter.setPen(QPen(faded("#8f9bb3", 0.6), min(2, view.cell / 20)))
            painter.drawEllipse(plate.center(), radius, radius)
        else:
            painter.drawRoundedRect(plate.intersected(surface), 2.2 * rim, 2.2 * rim)
        painter.restore()

    def _paint_ripple(self, painter: QPainter, window: Window, codes: TileCodes, cell: Cell, part: float) -> None:
        """Animate a press: a ring spreads, and the pressed lamp changes before its neighbours."""
        puzzle = self._scene.puzzle
        if not self._ripple or self._ripple[0] != cell:
            gains = puzzle.gains(puzzle.times_of(cell_array([cell])))
            self._ripple = (cell, Grid.of(gains).cells(), gains[gains > 0])
        shown = in_window(self._ripple[1], window)
        for (row, col), gain in zip(self._ripple[1][shown].tolist(), self._ripple[2][shown].tolist(), strict=True):
            painter.save()
            painter.translate(*self._layout.place((row, col))[::-1])
            painter.setOpacity(min(1, 2 * part) if (row, col) == cell else max(0, part - 0.3) / 0.7)
            code = int(codes[row - window[0].start, col - window[1].start])
            self._tiles.draw(painter, code & ~FACE | ((code & FACE) + gain) % puzzle.rules.states)
            painter.restore()
        painter.save()
        painter.setClipRect(QRectF(-0.5, -0.5, *self._layout.size[::-1]), Qt.ClipOperation.IntersectClip)
        ring = round_pen(faded("white", 0.8 * (1 - part)), 0.07)
        row, col = self._layout.place(cell)
        draw_disc(painter, col, row, 0.25 + 1.15 * part, faded("white", 0.12 * (1 - part)), ring)
        painter.restore()


def _fixed_codes(scene: Scene[LightsPuzzle]) -> TileCodes:
    """The part of each cell's code that no press changes. A classic board needs just a byte for each."""
    puzzle, rules = scene.puzzle, scene.puzzle.rules
    codes = puzzle.holes.mask().view(np.uint8)
    codes *= HOLE
    if scene.reason:
        codes |= scene.reason.cells.mask() * np.uint8(MARKED)
    if rules is CLASSIC:
        return codes
    codes = codes.astype(np.int32)
    if scene.reason and rules.states > 2:
        codes |= scene.reason.cells.levels().astype(np.int32) << TIMES_SHIFT
    if scene.hint:  # so that the state's sign makes way for it
        codes[scene.hint] |= DOT
    if rules.buttons:
        codes[rules.buttons.mask()] |= BUTTON
    if rules.target:
        codes |= (rules.target.levels().astype(np.int32) + 1) * puzzle.lights() << TARGET_SHIFT
    for cell, own in rules.presses if rules.shape is not Shape.LEVERS else ():
        codes[cell] |= WIRED * puzzle.layout.has_lines if own else LOCKED
    return codes


def _ranks(marks: Mask, window: Window) -> NDArray[np.int64]:
    """For each marked cell in view, its place among all of them, row by row."""
    rows = marks[window[0]]
    return ((np.count_nonzero(marks[: window[0].start]) + rows.cumsum().reshape(rows.shape)) * rows)[:, window[1]]
