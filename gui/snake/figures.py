"""The search lesson's figures, after its first steps: the layers, the bodies, the head alone, the bits, and A*."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from ...engine.core.grid import Cell, Codes
from ...engine.core.messages import format_cell, tr, tr_count
from ...engine.snake.lesson import Action, HeadOnlyMistake
from ...engine.snake.solve.trace import Body, links_of
from ..board.figure import BODY, CENTRE, RIGHT, Figure
from ..board.scene import View
from ..board.tiles import heat_colours
from ..widgets.theme import LIGHT, faded
from .painter import HEAD_RADIUS, paint_body, paint_head
from .tiles import HEAD_COLOUR, NECK_COLOUR, paint_badge
from .tree import ARROWS, CODE, Cutout, draw_code

_MOST_BARS = 96
_PAIRS_IN_A_ROW = 10
_PAIRS_FROM = 18  # pixels a cell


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


def _halves(room: QRectF, gap: float) -> list[QRectF]:
    shift = (room.width() + gap) / 2
    return [room.adjusted(0, 0, -shift, 0), room.adjusted(shift, 0, 0, 0)]


def _route_length(moves: int | None) -> str:
    return tr("No way out") if moves is None else tr_count("{n:,} move", "{n:,} moves", moves)


def draw_head_only(mistake: HeadOnlyMistake, last_step: int, figure: Figure, step: float) -> None:
    colours = figure.colours
    figure.title(tr("A shortcut that fails"), tr("Seen now holds cells in place of snakes"))
    changed = tr("if the new head's cell is in seen: skip it")
    lines = [changed if action is Action.SKIP else tr(text) for _, text, action in CODE]
    draw_code(figure, BODY.adjusted(0, 0, 0, -124), lines, Action.SKIP, 15)
    answers = (
        (tr("Remembering the head"), _route_length(mistake.answer) if step >= last_step else "…", colours.bad),
        (tr("Remembering the whole snake"), _route_length(mistake.right_answer), colours.good),
    )
    cards = _halves(BODY.adjusted(0, BODY.height() - 96, 0, 0), 8)
    for card, (name, answer, ink) in zip(cards, answers, strict=True):
        figure.card(card)
        figure.text(card.adjusted(8, 12, -8, -60), name, 13, colours.muted, CENTRE)
        figure.text(card.adjusted(8, 36, -8, -14), answer, 26, ink, CENTRE, bold=True)


def draw_rivals(mistake: HeadOnlyMistake, figure: Figure, step: float) -> None:
    rivals, colours = (mistake.kept, mistake.dropped), figure.colours
    figure.title(tr("Two snakes with the head at {cell}", cell=format_cell(mistake.kept.puzzle.body[0])))
    cutout = Cutout(mistake.puzzle, [rival.puzzle.body for rival in rivals], most=12)
    for place, card in enumerate(_halves(BODY.adjusted(0, -16, 0, 0), 8)):
        (puzzle, route), name = rivals[place], tr("Thrown away") if place else tr("Kept")
        figure.card(card, place == int(step))
        figure.text(QRectF(card.left(), card.top() + 10, card.width(), 26), name, 17, align=CENTRE, bold=True)
        cutout.draw(figure, card.adjusted(12, 44, -12, -80), puzzle.body)
        foot = QRectF(card.left() + 8, card.bottom() - 70, card.width() - 16, 22)
        figure.text(foot, tr("From here to the exit"), 13, colours.muted, CENTRE)
        length, ink = _route_length(None if route is None else len(route)), colours.good if place else colours.bad
        figure.text(foot.translated(0, 28), length, 22, ink, CENTRE, bold=True)


def state_bits(body: Body, rows: int, cols: int) -> list[str]:
    """The head's cell, then a pair for each segment from the neck to the tail."""
    (row, col), width = body[0], (rows * cols - 1).bit_length()
    return [f"{row * cols + col:0{width}b}", *(f"{link:02b}" for link in links_of(body))]


def mark_pairs(bodies: list[Body], painter: QPainter, view: View, step: float) -> None:
    """Write each segment's pair on it. The one that a move has just brought stands out."""
    body = bodies[round(step)]
    if view.cell >= _PAIRS_FROM:
        for place, (cell, link) in enumerate(zip(body[1:], links_of(body), strict=True)):
            inks = (LIGHT.panel, LIGHT.accent) if place == 0 and round(step) else (LIGHT.text, LIGHT.panel)
            paint_badge(painter, view.rect(*cell).center(), f"{link:02b}", max(9, 0.36 * view.cell), *inks)


def draw_bits(bodies: list[Body], rows: int, cols: int, figure: Figure, step: float) -> None:
    colours, made, body = figure.colours, int(step), bodies[round(step)]
    shift = min(1, max(0, (step - made - 0.15) / 0.7))
    (row, col), pairs, bits = body[0], len(body) - 1, state_bits(body, rows, cols)
    figure.title(tr("The state as a number"), f"{' '.join(bits)}  =  {int(''.join(bits), 2):,}")

    def line(y: float, height: float = 20) -> QRectF:
        return QRectF(BODY.left(), BODY.top() + y, BODY.width(), height)

    head = tr(
        "Head, counted from 0: {row} × {cols} + {column} = {n}", row=row, cols=cols, column=col, n=int(bits[0], 2)
    )
    figure.text(line(6), head, 14, colours.muted)
    figure.box(line(30, 44), faded(HEAD_COLOUR, 0.25), NECK_COLOUR)
    figure.text(line(30, 44), bits[0], 22, align=CENTRE, bold=True)
    figure.text(line(92), tr("From neck to tail: the way to each segment from the one before"), 14, colours.muted)
    in_a_row = min(max(pairs, 6), _PAIRS_IN_A_ROW)
    width, height = (BODY.width() + 4) / in_a_row, 78 if pairs <= 2 * in_a_row else 57

    def corner(place: int) -> QPointF:
        down = min(max(place, 0), pairs - 1) // in_a_row
        return line(116 + height * down).topLeft() + QPointF((place - down * in_a_row) * width, 0)

    figure.painter.save()
    figure.painter.setClipRect(BODY.adjusted(-4, 0, 4, 0), Qt.ClipOperation.IntersectClip)
    arriving = links_of(bodies[made + 1])[:1] if shift else []
    for place, link in enumerate(arriving + links_of(bodies[made]), -len(arriving)):
        box = QRectF(corner(place) * (1 - shift) + corner(place + 1) * shift, QSizeF(width - 4, height - 4))
        is_new = place < 0 or (place == 0 and made > 0 and not shift)
        figure.painter.setOpacity(shift**3 if place < 0 else (1 - shift) ** 3 if place == pairs - 1 else 1)
        figure.box(box, *((colours.selection, colours.accent) if is_new else (colours.field, colours.border)))
        size = min(24, int(0.45 * width))
        figure.text(box.adjusted(0, 4, 0, -0.45 * height), f"{link:02b}", size, align=CENTRE, bold=True)
        figure.text(box.adjusted(0, 0.45 * height, 0, -4), ARROWS[link], size, colours.muted, CENTRE)
    figure.painter.restore()
    key = "      ".join(f"{link:02b} {arrow}" for link, arrow in enumerate(ARROWS))
    figure.text(line(BODY.height() - 20), key, 16, colours.muted, CENTRE)


def draw_comparison(figure: Figure, stones: Codes, heats: list[Codes], totals: list[str]) -> None:
    colours = figure.colours
    figure.title(tr("States whose moves were tried"), tr("The colours show where their heads were"))
    ground = [QColor(colours.hover).rgba(), QColor(colours.muted if colours.paper else colours.faint).rgba()]
    for half, name, total, heat in zip(_halves(BODY, 16), (tr("Breadth-first"), "A*"), totals, heats, strict=True):
        line, board = QRectF(half.left(), half.top() + 8, half.width(), 22), half.adjusted(0, 78, 0, 0)
        figure.text(line, name, 15, colours.muted, CENTRE)
        figure.text(line.translated(0, 30), total, 28, align=CENTRE, bold=True)
        figure.grid(board, stones, ground)
        figure.grid(board, heat, heat_colours())
