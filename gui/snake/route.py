"""Drawing a route as a metro map does: each pass in a lane of its own, with arrows.

A *pass* is one way through one cell. Moves that cross the same side of a cell share it out in lanes. They keep to the
right, and the earlier one is nearer the middle, so two passes that run along each other never cross.
A cell's passes are drawn as part of its tile, so the route costs no second picture of the board.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from ...engine.core.grid import Cells, Window
from ..board.scene import View, in_window, round_pen
from ..board.tiles import SMALLEST_TILE, TileCodes, TileSet, paint_flat, paint_tiles
from ..widgets.theme import Colours
from .tiles import BODY, ODD, floor_colours, paint_badge, tile_set

Indices = NDArray[np.intp]

_HEADINGS = (QPointF(0, -1), QPointF(-1, 0), QPointF(), QPointF(1, 0), QPointF(0, 1))  # the third is no move
_NO_MOVE = 2
# How far each lane lies to the right of the middle: for one move over a side, then for two, three and four.
_OFFSETS = (0, -0.2, 0.2, -0.29, 0, 0.29, -0.345, -0.115, 0.115, 0.345)
_MOST_LANES = 4  # and passes in a cell; their codes of 16 bits make one of 64
_CROSSINGS = len(_HEADINGS) * len(_OFFSETS)  # a crossing of a cell's side is a heading and a lane
_DONE, _AHEAD, _POINTED = 1, 2, 3
_BOLD_WIDTH, _FAINT_WIDTH, _WIDEST = 0.14, 0.05, 0.55  # of a cell
_ARROWS_FROM = 12  # device pixels a cell
_FILLED_FROM = 2  # smaller, the route is a plain line
_NUMBERED_FROM = 26  # pixels a cell
_NUMBER_GAPS = ((2, 12), (5, 50))  # moves from one number to the next, and the longest route that has them so close
_MOST_NUMBERS = 10
_MOST_LINES = 600


def route_colours(colours: Colours) -> tuple[str, str]:
    """The colours of the moves made, and of those ahead."""
    if colours.dark:
        return "#3f7d62", "#5aa2ff"
    return "#a3dcba", "#0b2f73" if colours.paper else colours.accent


class Passes(NamedTuple):
    """The passes through a window, in the route's order."""

    moves: Indices  # how many moves the route has made on entering
    places: Indices  # of its cell in the window, row by row
    shapes: Indices  # the crossing by which it comes, times _CROSSINGS, plus the one by which it goes
    visits: Indices  # how many passes came to its cell before
    arrows: NDArray[np.bool_]


def _ranks(keys: Indices) -> Indices:
    """For each key, how many equal ones come before it."""
    shared = np.flatnonzero(np.bincount(keys)[keys] > 1)
    order = shared[np.argsort(keys[shared], kind="stable")]
    ranks = np.zeros_like(keys)
    ranks[order] = np.arange(len(order)) - np.searchsorted(keys[order], keys[order])
    return ranks


def passes_in(route: Cells, window: Window) -> Passes:
    """Give the passes their lanes. A lane depends only on the moves over the same side, so the window suffices."""
    rows, cols = window
    inside = in_window(route, window)
    moves, touching = np.flatnonzero(inside), np.flatnonzero(inside[:-1] | inside[1:])
    row, col = route.T

    def places(indices: Indices) -> Indices:
        """A number for each cell in the window or next to it."""
        return (row[indices] - np.intp(rows.start - 1)) * (cols.stop - cols.start + 2) + col[indices] - cols.start + 1

    starts, ends = places(touching), places(touching + 1)
    is_across = abs(ends - starts) == 1
    headings = _NO_MOVE + np.sign(ends - starts) * (2 - is_across)
    keys = np.minimum(starts, ends) * 4 + is_across * 2 + (ends > starts)  # opposite moves differ in the last bit
    counts = np.bincount(keys, minlength=keys.max(initial=0) + 2)
    opposite = counts[keys ^ 1]
    lanes, lane = np.minimum(counts[keys] + opposite, _MOST_LANES), (opposite + _ranks(keys)) % _MOST_LANES
    crossings = np.full(len(route) + 1, _NO_MOVE * len(_OFFSETS), np.uint8)
    crossings[touching + 1] = headings * len(_OFFSETS) + lanes * (lanes - 1) // 2 + lane
    comes, goes = crossings[moves], crossings[moves + 1]
    arrows = _arrows(moves, comes // len(_OFFSETS) == goes // len(_OFFSETS)) | (moves == len(route) - 1)
    shapes = comes.astype(np.intp) * _CROSSINGS + goes
    within = (row[moves] - np.intp(rows.start)) * (cols.stop - cols.start) + col[moves] - cols.start
    return Passes(moves, within, shapes, _ranks(within), arrows)


def _arrows(moves: Indices, straight: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which passes get an arrow. It looks best on a straight one, so a bend gets it only in a zigzag."""
    between_bends = ~np.roll(straight, 1) & ~np.roll(straight, -1)
    return np.where(straight, between_bends | (moves & 1 == 1), between_bends & (moves % 3 == 1))


@functools.cache
def _control_points(shape: int) -> tuple[QPointF, QPointF, QPointF, QPointF]:
    (comes, first_lane), (goes, last_lane) = (divmod(crossing, len(_OFFSETS)) for crossing in divmod(shape, _CROSSINGS))
    before, after = _HEADINGS[comes], _HEADINGS[goes]
    first_aside = QPointF(-before.y(), before.x()) * _OFFSETS[first_lane]
    last_aside = QPointF(-after.y(), after.x()) * _OFFSETS[last_lane]
    start = last_aside if before.isNull() else first_aside - before / 2
    end = first_aside if after.isNull() else last_aside + after / 2

    def handle(heading: QPointF) -> QPointF:
        return heading * (0.7 if before == -after else 0.6 * QPointF.dotProduct(end - start, heading))

    return start, start + handle(before), end - handle(after), end


def curve_of(shape: int) -> QPainterPath:
    """A pass's line, in a cell whose middle is the origin. A route starts and ends halfway across its cell."""
    start, first, second, end = _control_points(shape)
    curve = QPainterPath(start)  # not cached, since threads may not share a path
    curve.cubicTo(first, second, end)
    return curve


@functools.cache
def _arrow_on(shape: int, half_width: float) -> QPolygonF:
    """An arrowhead along the curve: in its middle, or else over the end of the route."""
    curve, is_last = curve_of(shape), shape % _CROSSINGS // len(_OFFSETS) == _NO_MOVE
    share = half_width / curve.length()
    start = 1 - 0.8 * share if is_last else 0.55 - 0.8 * share
    base, tip = curve.pointAtPercent(start), curve.pointAtPercent(min(1, start + 2 * share))
    axis = QLineF(base, tip)
    axis.setLength(half_width)
    side = QPointF(-axis.dy(), axis.dx())
    return QPolygonF([base + side, base + (axis.p2() - base) * 2, base - side])


def _stacks(passes: Passes, size: tuple[int, ...], made: int, view: View) -> NDArray[np.int64]:
    """For each cell, the codes of its passes in one number. A code is a shape times 4, plus how it looks."""
    present, codes = np.searchsorted(passes.moves, made), passes.shapes * 4
    codes[:present] += _DONE
    codes[present:] += np.where(passes.arrows[present:] & (view.cell * view.ratio >= _ARROWS_FROM), _POINTED, _AHEAD)
    slots = passes.places * _MOST_LANES + passes.visits % _MOST_LANES
    stacks = np.zeros((*size, _MOST_LANES), np.uint16)
    stacks.put(slots[:present], codes[:present])
    stacks.put(slots[present:][::-1], codes[present:][::-1])  # so of too many in a cell, the next ones are drawn
    return stacks.view(np.int64)[:, :, 0]


def _draw_passes(painter: QPainter, stack: int, colours: Colours, width: float, on_floor: bool) -> None:
    """Draw a cell's passes. Each has a rim in the floor's colour, which sets it off from whatever lies under it."""
    rim = floor_colours(colours)[0]
    for place, code in enumerate(filter(None, np.array([stack], np.int64).view(np.uint16).tolist())):
        shape, look = divmod(code, 4)
        curve, ink, has_rim = curve_of(shape), route_colours(colours)[look != _DONE], place > 0 or not on_floor
        if has_rim:
            painter.strokePath(curve, QPen(QColor(rim), width + 0.08, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        if look == _POINTED:
            arrow = _arrow_on(shape, 0.075 + 0.65 * min(width, _BOLD_WIDTH))
            painter.setBrush(QColor(ink))
            if has_rim:
                painter.setPen(round_pen(rim, 0.06))
                painter.drawPolygon(arrow)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawPolygon(arrow)
        painter.strokePath(curve, round_pen(ink, width))


@functools.cache
def _tile_sets(colours: Colours, width: float) -> tuple[TileSet, TileSet]:
    """The board's tiles, where a negative code is a floor with a stack of passes; and see-through tiles of stacks."""
    ground = tile_set(colours)

    def draw(painter: QPainter, code: int) -> None:
        ground.draw(painter, code if code >= 0 else -code % 2 * ODD)
        _draw_passes(painter, max(0, -code) // 2, colours, width, on_floor=True)

    draw_alone = functools.partial(_draw_passes, colours=colours, width=width, on_floor=False)
    return TileSet(draw, ground.flat), TileSet(draw_alone)


class Line:
    """A path as a plain line, for cells that are too small to draw one by one."""

    def __init__(self, path: Cells) -> None:
        self._path = path
        steps = np.diff(2 * path[:, 0] + path[:, 1])  # a number for each direction
        self._turns = np.flatnonzero(np.diff(steps)) + 1

    def paint(self, painter: QPainter, view: View, window: Window, part: range, colour: str, pixels: float) -> None:
        """Draw the straight runs that cross the view, or a rough outline where there are too many to tell apart."""
        if len(part) < 2:
            return
        rows, cols = window
        between = self._turns[slice(*np.searchsorted(self._turns, (part[1], part[-1])))]
        corners = self._path[np.concatenate([[part[0]], between, [part[-1]]])]
        low, high = np.minimum(corners[:-1], corners[1:]), np.maximum(corners[:-1], corners[1:])
        runs = np.flatnonzero(
            (high[:, 0] >= rows.start) & (low[:, 0] < rows.stop) & (high[:, 1] >= cols.start) & (low[:, 1] < cols.stop)
        )
        stride = len(runs) // _MOST_LINES + 1
        starts = runs[::stride]
        ends = np.hstack([corners[starts, ::-1], corners[np.minimum(starts + stride, len(corners) - 1), ::-1]])
        if len(ends):
            with view.in_cells(painter):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(ends) < 100)
                painter.setPen(QPen(QColor(colour), pixels / view.cell))
                painter.drawLines([QLineF(*line) for line in ends.tolist()])


class RoutePainter:
    """Draws a route: the head's cell, and then each cell that it enters."""

    def __init__(self, route: Cells, colours: Colours, bold: bool) -> None:
        self._route, self._colours, self._bold = route, colours, bold
        self._kept: tuple[Window, Passes] | None = None

    def _passes(self, window: Window) -> Passes:
        if self._kept is None or self._kept[0] != window:
            self._kept = window, passes_in(self._route, window)
        return self._kept[1]

    @functools.cached_property
    def _line(self) -> Line:
        return Line(self._route)

    def paint_ground(self, painter: QPainter, view: View, window: Window, ground: TileCodes, made: int) -> None:
        """Draw the cells of these codes with the route on them, after so many moves."""
        pixels, inks = view.cell * view.ratio, route_colours(self._colours)
        if round(pixels) >= SMALLEST_TILE:
            stacks = _stacks(self._passes(window), ground.shape, made, view)
            codes = np.where((stacks > 0) & (ground & BODY == 0), -2 * stacks - (ground & ODD > 0), ground)
            paint_tiles(painter, view, window, codes, self._tiles(view)[0])
            return
        paint_tiles(painter, view, window, ground, tile_set(self._colours))
        if pixels >= _FILLED_FROM and ground.size:
            passes, codes = self._passes(window), np.zeros(ground.shape, np.uint8)
            codes.put(passes.places, np.where(passes.moves < made, _DONE, _AHEAD))
            paint_flat(painter, view, window, codes, [0, *(QColor(ink).rgba() for ink in inks)])
        else:
            self._line.paint(painter, view, window, range(made + 1), inks[0], 3)
            self._line.paint(painter, view, window, range(made, len(self._route)), inks[1], 2 + self._bold)

    def paint_over(self, painter: QPainter, view: View, window: Window, covered: Cells, made: int) -> None:
        """Draw the later passes again on these cells, so that what stands on them does not hide the route."""
        if round(view.cell * view.ratio) < SMALLEST_TILE:
            return
        passes, (rows, cols) = self._passes(window), window
        is_covered = np.zeros((rows.stop - rows.start, cols.stop - cols.start), np.bool_)
        is_covered[*(covered[in_window(covered, window)] - (rows.start, cols.start)).T] = True
        hidden = np.flatnonzero(is_covered.take(passes.places) & (passes.moves > made))
        if len(hidden):
            cells = self._route[passes.moves[hidden]]
            (top, left), (bottom, right) = cells.min(axis=0).tolist(), (cells.max(axis=0) + 1).tolist()
            stacks = _stacks(Passes._make(field[hidden] for field in passes), is_covered.shape, made, view)
            part = stacks[top - rows.start : bottom - rows.start, left - cols.start : right - cols.start]
            paint_tiles(painter, view, (slice(top, bottom), slice(left, right)), part, self._tiles(view)[1])

    def _tiles(self, view: View) -> tuple[TileSet, TileSet]:
        least = round(min((1.2 + self._bold) / view.cell, _WIDEST), 2)  # so that it shows among small cells
        return _tile_sets(self._colours, max(least, _BOLD_WIDTH if self._bold else _FAINT_WIDTH))

    def paint_numbers(self, painter: QPainter, view: View, window: Window, made: int) -> None:
        """Number some of the moves ahead, if the route comes to a cell twice.

        A cell has room for one number, so one that finds its cell taken goes to the next move.
        """
        if view.cell < _NUMBERED_FROM or not (passes := self._passes(window)).visits.any():
            return
        last, ink = len(self._route) - 1, route_colours(self._colours)[1]
        gap = next((gap for gap, longest in _NUMBER_GAPS if last <= longest), 10)
        taken, numbered = {tuple(self._route[made].tolist())}, 0
        ahead = (passes.moves // gap > made // gap) & (passes.moves % gap < 3) & (passes.moves < last)
        for index in np.flatnonzero(ahead)[: 3 * _MOST_NUMBERS].tolist():
            number, (row, col) = int(passes.moves[index]), self._route[passes.moves[index]].tolist()
            if number // gap > numbered and (row, col) not in taken:
                taken.add((row, col))
                numbered = number // gap
                # A little further out than its lane, so that it does not cover the next one.
                aside = curve_of(int(passes.shapes[index])).pointAtPercent(0.5) * 1.2 * view.cell
                place = view.rect(row, col).center() + aside
                paint_badge(painter, place, str(number), max(9, 0.24 * view.cell), ink, self._colours.panel)
