"""Drawing a snake puzzle at any zoom and any step. The snake is one smooth, tapering shape; units are cells."""

import functools
import math
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath

from ...engine.core.grid import Cells, Codes, Window, cell_array
from ...engine.snake.puzzle import SnakePuzzle
from ..board.scene import BoardPainter, Scene, View, draw_disc, draw_fault, in_window, round_pen
from ..board.tiles import TileCodes, heat_colours, paint_flat, paint_numbers, paint_tiles
from ..widgets.theme import Colours, blend, faded
from .route import Line, RoutePainter, route_colours
from .tiles import (
    BODY,
    DOWN,
    HEAD_COLOUR,
    HEADING_SHIFT,
    LEFT,
    LINKS,
    MARKED,
    NECK_COLOUR,
    ODD,
    RIGHT,
    STONE,
    TAIL_COLOUR,
    UP,
    draw_chevrons,
    paint_badge,
    tile_set,
)

Points = NDArray[np.float64]  # (row, column) pairs, between cells too
HEAD_RADIUS = 0.39
_SHADES = 255
_TILED_BODY_FROM = 2  # pixels a cell; smaller, the body is a line
_HEADINGS_FROM = 6
_BADGES_FROM = 16
_PLAIN_LENGTH = 8  # a longer snake is marked with its direction
_MOST_SMOOTH_SEGMENTS = 150


def spine_at(trail: Cells, length: int, step: float) -> Points:
    """The snake's corners from tail to head. `trail` is its first body from the tail, then each cell that it enters."""
    whole = math.floor(step)
    part = step - whole
    cells = trail[whole : whole + length + (part > 0)].astype(np.float64)
    if part > 0:
        tail = cells[0] + (cells[1] - cells[0]) * part
        cells[-1] = cells[-2] + (cells[-1] - cells[-2]) * part
        cells[0] = tail
    return cells


@functools.cache
def _shade(level: int) -> QColor:
    return blend(TAIL_COLOUR, NECK_COLOUR, level / _SHADES)


def paint_body(painter: QPainter, spine: Points, visible: NDArray[np.bool_]) -> None:
    distance = np.concatenate([[0], np.cumsum(abs(np.diff(spine, axis=0)).sum(axis=1))])
    total = max(distance[-1], 1e-9)
    radius = 0.19 + 0.14 * np.minimum(1, distance / min(total, 6))
    shades = np.rint(distance * (_SHADES / total)).astype(int)
    # A straight run of even width is one piece.
    inner, steps = np.zeros_like(visible), np.diff(spine, axis=0)
    inner[1:-1] = (steps[1:] == steps[:-1]).all(axis=1) & visible[:-2] & visible[2:] & (distance[:-2] >= 6)
    joints = [
        (index, QPointF(spine[index, 1], spine[index, 0]), _shade(shades[index]))
        for index in np.flatnonzero(visible & ~inner).tolist()
    ]
    for (index, start, colour), (following, end, end_colour) in pairwise(joints):
        gap = distance[following] - distance[index]
        if not visible[index + 1] or gap < 1e-6:
            continue
        side = QPointF(start.y() - end.y(), end.x() - start.x()) / gap
        near, far = float(radius[index]), float(radius[following])
        shading = QLinearGradient(start, end)
        shading.setColorAt(0, colour)
        shading.setColorAt(1, end_colour)
        outline = QPainterPath()
        outline.setFillRule(Qt.FillRule.WindingFill)
        outline.addPolygon([start - side * near, end - side * far, end + side * far, start + side * near])
        outline.addEllipse(start, near, near)
        painter.fillPath(outline, QBrush(shading))


def paint_headings(painter: QPainter, spine: Points, visible: NDArray[np.bool_]) -> None:
    """Draw a chevron between every other pair of cells. They are fixed to the ground, so they do not jump."""
    starts, ends = spine[1:-2], spine[2:-1]
    chosen = visible[1:-2] & (starts.sum(axis=1) % 2 == 0)
    ahead = (ends - starts)[chosen, ::-1]
    draw_chevrons(painter, starts[chosen, ::-1] + ahead / 2, ahead)


def paint_head(painter: QPainter, spine: Points, radius: float) -> None:
    """Draw the head, facing away from the point one cell behind it, so that it turns as it moves."""
    head = spine[-1]
    ahead = np.array([-1.0, 0.0])
    if len(spine) > 1:
        neck = spine[-2]
        left = 1 - abs(head - neck).sum()
        if len(spine) > 2 and (gap := abs(spine[-3] - neck).sum()):
            neck = neck + (spine[-3] - neck) * left / gap
        ahead = head - neck if (head != neck).any() else ahead
    painter.save()
    painter.translate(head[1], head[0])
    painter.rotate(math.degrees(math.atan2(ahead[0], ahead[1])))
    painter.scale(radius / HEAD_RADIUS, radius / HEAD_RADIUS)
    draw_disc(painter, 0, 0, HEAD_RADIUS, HEAD_COLOUR)
    for side in (-0.165, 0.165):
        draw_disc(painter, 0.1, side, 0.115, "white")
        draw_disc(painter, 0.135, side, 0.06, "#11151b")
    painter.restore()


class SnakePainter(BoardPainter):
    def __init__(self, scene: Scene[SnakePuzzle], colours: Colours) -> None:
        self._scene, self._colours = scene, colours
        puzzle = scene.puzzle
        self._length = len(puzzle.body)
        start = cell_array(puzzle.body)[::-1]
        self._trail = start if scene.moves is None else np.concatenate([start, scene.moves])
        self._ground = puzzle.stones.mask().view(np.uint8)  # STONE is 1
        if scene.reason:
            self._ground |= scene.reason.cells.mask() * np.uint8(MARKED)
        self._route = self._trail[max(0, self._length - 1) :]
        self._lanes = RoutePainter(self._route, colours, scene.bold)

    def focus(self, step: float) -> QPointF | None:
        if not self._scene.length:
            return None
        made = min(math.floor(step), self._scene.length - 1)
        here, there = self._route[made : made + 2]
        row, col = here + (there - here) * min(1, step - made)
        return QPointF(col, row)

    @functools.cached_property
    def _line(self) -> Line:
        return Line(self._trail)

    def paint(self, painter: QPainter, view: View, step: float) -> None:
        scene, puzzle = self._scene, self._scene.puzzle
        step = min(step, scene.length)
        window = view.window(puzzle.rows, puzzle.cols)
        spine = spine_at(self._trail, self._length, step)
        visible = in_window(spine, window, margin=2)
        smooth = view.cell >= 3 and (view.vector or visible.sum() <= _MOST_SMOOTH_SEGMENTS)
        body = range(round(step), round(step) + self._length)  # places on the trail
        guided = scene.guided and scene.length > 0

        painter.setPen(QColor(self._colours.border))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(view.rect_of(window).adjusted(-1, -1, 0, 0).translated(0.5 * view.vector, 0.5 * view.vector))
        ground = self._ground_in(view, window, None if smooth or view.cell < _TILED_BODY_FROM else body)
        if guided:
            self._lanes.paint_ground(painter, view, window, ground, round(step))
        else:
            paint_tiles(painter, view, window, ground, tile_set(self._colours))
        if scene.heat is not None and ground.size:
            paint_flat(painter, view, window, scene.heat[window], heat_colours())
        self._paint_exit(painter, view, "white" if self._colours.paper else "#101217")
        if guided:
            self._lanes.paint_over(painter, view, window, cell_array([puzzle.exit]), math.floor(step))
        if smooth:
            with view.in_cells(painter):
                paint_body(painter, spine, visible)
                if self._length > _PLAIN_LENGTH and view.cell >= _HEADINGS_FROM:
                    paint_headings(painter, spine, visible)
        elif view.cell < _TILED_BODY_FROM:
            self._line.paint(painter, view, window, body, NECK_COLOUR, 2 + scene.bold)
        if (abs(spine - puzzle.exit).sum(axis=1) < 1).any():
            self._paint_exit(painter, view, Qt.GlobalColor.transparent)
        if self._length:
            self._paint_head(painter, view, spine)
        if guided:
            covered = self._trail[math.floor(step) : math.ceil(step) + self._length]
            self._lanes.paint_over(painter, view, window, covered, math.ceil(step))
            self._lanes.paint_numbers(painter, view, window, math.ceil(step))
        with view.in_cells(painter):
            if hint := scene.hint:
                ring = round_pen(route_colours(self._colours)[1], max(0.08, 2 / view.cell))
                draw_disc(painter, hint[1], hint[0], max(0.28, 5 / view.cell), faded(self._colours.accent, 0.3), ring)
            if scene.fault and step == scene.length:
                draw_fault(painter, scene.fault, max(0.3, 8 / view.cell))
        if scene.counts is not None:
            self._paint_counts(painter, view, window, scene.counts)

    def _ground_in(self, view: View, window: Window, body: range | None) -> TileCodes:
        """The codes of the cells in view. A body that is too long to be drawn smoothly is part of them."""
        codes = self._ground[window]
        if view.cell >= 6:
            codes = codes | _wall_links(self._ground, window)
        if view.cell >= 6 and self._scene.heat is None:  # a chequer would pass for heat
            codes[window[0].start % 2 :: 2, (window[1].start + 1) % 2 :: 2] |= ODD
            codes[(window[0].start + 1) % 2 :: 2, window[1].start % 2 :: 2] |= ODD
        if body:
            cells = self._trail[body.start : body.stop]
            links = _links(cells, window)
            codes = np.where(links, links | BODY | codes & ODD, codes)
            if view.cell >= _HEADINGS_FROM:
                headings = _links(cells, window, both_ways=False)
                codes = codes | (headings * (codes & ODD > 0)).astype(np.uint16) << HEADING_SHIFT
        return codes

    def _paint_counts(self, painter: QPainter, view: View, window: Window, counts: NDArray[Any]) -> None:
        """Write a lesson's counts as "×3", which nobody takes for a distance. The snake and the exit need a badge."""
        puzzle, colours, plain = self._scene.puzzle, self._colours, counts[window].copy()
        pieces = cell_array({puzzle.exit, *puzzle.body})
        covered = pieces[in_window(pieces, window) & (counts[*pieces.T] > 0)]
        plain[*(covered - (window[0].start, window[1].start)).T] = 0
        paint_numbers(painter, view, window, plain, colours.text, 0.8, "×")
        for cell in map(tuple, covered.tolist()) if view.cell >= _BADGES_FROM else ():
            place = view.rect(cell[0] + 0.36 * (cell == puzzle.body[0]), cell[1]).center()  # clear of the eyes
            paint_badge(painter, place, f"×{counts[cell]}", max(8, 0.28 * view.cell), colours.text, colours.panel)

    def _paint_head(self, painter: QPainter, view: View, spine: Points) -> None:
        """Draw the head. Among small cells it keeps a visible size, and gets a ring."""
        least = min(7, max(2.5, max(self._ground.shape) * view.cell / 60))
        radius = max(HEAD_RADIUS, least / view.cell)
        with view.in_cells(painter):
            if radius > HEAD_RADIUS and least > 4:
                ring = round_pen(self._colours.text, 1.5 / view.cell)
                draw_disc(painter, spine[-1, 1], spine[-1, 0], 1.5 * radius, faded(self._colours.panel, 0.6), ring)
            paint_head(painter, spine, radius)

    def _paint_exit(self, painter: QPainter, view: View, inside: str | Qt.GlobalColor) -> None:
        """Draw the exit, or with a clear inside just its ring, which shows through a body that lies on it."""
        row, col = self._scene.puzzle.exit
        radius = max(0.42, min(4 / view.cell, self._scene.puzzle.rows / 20))
        colour = "#ffc857" if self._colours.dark else "#8f5a00" if self._colours.paper else "#f0a818"
        ring = round_pen(colour, radius / 5.5)
        on_stone = self._scene.puzzle.stones[row, col]
        with view.in_cells(painter):
            draw_disc(painter, col, row, radius, QColor(Qt.GlobalColor.transparent if on_stone else inside), ring)


def _wall_links(ground: Codes, window: Window) -> TileCodes:
    """For each stone in view, the sides on which it has another."""
    rows, cols = window
    top, left = max(0, rows.start - 1), max(0, cols.start - 1)
    stones = ground[top : rows.stop + 1, left : cols.stop + 1] & STONE
    links = np.zeros_like(stones)
    above, beside = stones[1:] & stones[:-1], stones[:, 1:] & stones[:, :-1]
    links[1:] |= above * UP
    links[:-1] |= above * DOWN
    links[:, 1:] |= beside * LEFT
    links[:, :-1] |= beside * RIGHT
    return links[rows.start - top : rows.stop - top, cols.start - left : cols.stop - left]


def _links(path: Cells, window: Window, both_ways: bool = True) -> Codes:
    """For each cell in view, the sides by which the path leaves or enters it."""
    rows, cols = window
    links = np.zeros((rows.stop - rows.start, cols.stop - cols.start), np.uint8)
    for here, there in ((path[:-1], path[1:]), (path[1:], path[:-1]))[: 1 + both_ways]:
        inside = in_window(here, window)
        cells, steps = here[inside] - (rows.start, cols.start), there[inside] - here[inside]
        for (down, across), bit in LINKS.items():
            links[*cells[(steps[:, 0] == down) & (steps[:, 1] == across)].T] |= bit
    return links
