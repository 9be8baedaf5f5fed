"""The charts of the lesson on searching."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor

from ...engine.core.grid import Cell, Codes
from ...engine.core.messages import tr
from ...engine.snake.solve.trace import Body, links_of
from ..board.figure import BODY, CENTRE, RIGHT, Figure
from ..board.heat import heat_colours
from ..board.scene import View
from ..widgets.colours import faded
from .body import HEAD_RADIUS, paint_body, paint_head
from .tiles import HEAD_COLOUR, NECK_COLOUR

_MOST_BARS = 72
_ARROWS = "↑←→↓"  # by their two bits


def draw_layers(sizes: NDArray[Any], figure: Figure, step: float) -> None:
    layer, colours = int(step), figure.colours
    detail = tr("{new:,} new, {n:,} in all", new=int(sizes[layer]), n=int(sizes[: layer + 1].sum()))
    figure.title(tr("States in layer {layer:,}", layer=layer), detail)
    each = math.ceil(len(sizes) / _MOST_BARS)
    bars = np.maximum.reduceat(sizes, np.arange(0, len(sizes), each)).tolist()
    chart, tallest = BODY.adjusted(0, 22, 0, -22), max(bars)
    width = chart.width() / max(len(bars), 6)
    figure.text(QRectF(BODY.left(), BODY.top(), BODY.width(), 18), f"{tallest:,}", 11, colours.muted)
    for y in (chart.top() - 1, chart.bottom()):
        figure.painter.fillRect(QRectF(chart.left(), y, chart.width(), 1), QColor(colours.border))
    for place, size in enumerate(bars[: layer // each + 1]):
        height, ink = max(1.5, chart.height() * size / tallest), "#f5822e" if place == layer // each else colours.accent
        bar = QRectF(chart.left() + (place + 0.1) * width, chart.bottom() - height, 0.8 * width, height)
        figure.painter.fillRect(bar, QColor(ink))
    axis = QRectF(chart.left(), chart.bottom() + 4, chart.width(), 18)
    figure.text(axis, "0", 11, colours.muted)
    figure.text(axis, tr("moves"), 11, colours.muted, CENTRE)
    if len(bars) >= 6:
        figure.text(axis, f"{len(sizes) - 1:,}", 11, colours.muted, RIGHT)


def draw_bodies(cell: Cell, total: int, bodies: list[Body], layers: list[int], figure: Figure, step: float) -> None:
    title = tr("Bodies with the head at ({row}, {column})", row=cell[0] + 1, column=cell[1] + 1)
    figure.title(title, tr("{shown} of {total}", shown=len(bodies), total=f"{total:,}"))
    if not bodies:
        return
    spines = [np.array(body[::-1], np.float64) for body in bodies]
    span = max(3, *(np.ptp(spine, axis=0).max() + 1 for spine in spines))
    labels = [tr("layer {layer:,}", layer=layer) for layer in layers]
    for room, spine in zip(figure.cards(labels, int(step)), spines, strict=True):
        size, (row, col) = min(room.width(), room.height()) / span, (spine.min(axis=0) + spine.max(axis=0) + 1) / 2
        with View(room.center().x() - col * size, room.center().y() - row * size, size, 0, 0).in_cells(figure.painter):
            paint_body(figure.painter, spine, np.ones(len(spine), bool))
            paint_head(figure.painter, spine, HEAD_RADIUS)


def cell_bits(rows: int, cols: int) -> int:
    return (rows * cols - 1).bit_length()


def draw_bits(bodies: list[Body], rows: int, cols: int, figure: Figure, step: float) -> None:
    colours, made = figure.colours, int(step)
    shift = min(1, max(0, (step - made - 0.15) / 0.7))
    body = bodies[round(step)]
    (row, col), pairs = body[0], len(body) - 1
    head = row * cols + col
    state = head << 2 * pairs | sum(link << 2 * at for at, link in enumerate(links_of(body)))
    figure.title(tr("The state as a number"), f"{state:,}")

    top = 100 if pairs <= 12 else 70  # of the segments

    def line(y: float, height: float = 20) -> QRectF:
        return QRectF(BODY.left(), BODY.top() + y, BODY.width(), height)

    figure.text(
        line(0),
        tr("Head, counted from 0: {row} × {cols} + {column} = {n}", row=row, cols=cols, column=col, n=head),
        12,
        colours.muted,
    )
    figure.box(line(24, top - 36), faded(HEAD_COLOUR, 0.25), NECK_COLOUR)
    figure.text(line(24, top - 36), f"{head:0{cell_bits(rows, cols)}b}", 18, align=CENTRE, bold=True)
    figure.text(line(top), tr("Segments, from the tail to the neck"), 12, colours.muted)
    links = links_of(bodies[made])[::-1] + (links_of(bodies[made + 1])[:1] if shift else [])
    in_a_row = 6 if pairs <= 12 else 7
    width, height = BODY.width() / in_a_row, 68 if pairs <= 12 else 48

    def corner(place: int) -> QPointF:
        down = min(max(place, 0), pairs - 1) // in_a_row
        return line(top + 24 + height * down).topLeft() + QPointF((place - down * in_a_row) * width, 0)

    for place, link in enumerate(links):
        box = QRectF(corner(place) * (1 - shift) + corner(place - 1) * shift, QSizeF(width - 4, height - 4))
        is_new = place == pairs or (place == pairs - 1 and made > 0 and not shift)
        figure.painter.setOpacity((1 - shift) ** 2 if place == 0 else shift**2 if place == pairs else 1)
        figure.box(box, *((colours.selection, colours.accent) if is_new else (colours.field, colours.border)))
        figure.text(box.adjusted(0, 4, 0, -0.45 * height), f"{link:02b}", int(0.4 * width), align=CENTRE, bold=True)
        figure.text(box.adjusted(0, 0.45 * height, 0, -4), _ARROWS[link], int(0.4 * width), colours.muted, CENTRE)
    figure.painter.setOpacity(1)
    key = "      ".join(f"{link:02b} {arrow}" for link, arrow in enumerate(_ARROWS))
    figure.text(line(BODY.height() - 20), key, 13, colours.muted, CENTRE)


def spell_total(states: int, cut_short: bool) -> str:
    return f"{states:,}" + "+" * cut_short


def draw_comparison(figure: Figure, stones: Codes, heats: list[Codes], totals: list[str]) -> None:
    colours = figure.colours
    figure.title(tr("States whose moves were tried"), tr("The colours show where their heads were"))
    ground = [QColor(colours.hover).rgba(), QColor(colours.faint).rgba()]
    for place, name in enumerate((tr("Breadth-first"), "A*")):
        half = QRectF(BODY.left(), BODY.top() + place * BODY.height() / 2, BODY.width(), BODY.height() / 2 - 8)
        board = half.adjusted(half.width() - 165, 0, 0, 0)
        figure.grid(board, stones, ground)
        figure.grid(board, heats[place], heat_colours())
        figure.text(QRectF(half.left(), half.center().y() - 28, 115, 20), name, 14, colours.muted)
        figure.text(QRectF(half.left(), half.center().y() - 6, 115, 32), totals[place], 26, bold=True)
