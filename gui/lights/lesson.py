"""The lesson on chasing the lights and looking up what is left, on the user's board, with its figures."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ...engine.core.grid import Cells, Grid, Mask
from ...engine.core.messages import tr
from ...engine.core.outcome import Outcome, Status
from ...engine.lights.lesson import Chase, ChaseLesson, chase_lesson, row_cells
from ...engine.lights.puzzle import LightsPuzzle
from ..board.figure import BODY, CENTRE, RIGHT, Figure
from ..board.scene import Scene, View, round_pen
from ..board.show import Chapter, Show
from ..widgets.theme import LIGHT

_NOTHING, _FIRST, _SECOND, _BOTH, _WRONG = range(5)
_ROWS_IN_A_COLUMN = 16
_MOST_COLUMNS_SIDE_BY_SIDE = 8  # of a board whose table is set in two columns
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PRESSES_A_SECOND = 2
_FIRST_CHASE_CLICKS = 24  # enough for every press on 5 × 5
_LEAST_MARK = 20  # pixels


def _inks(figure: Figure) -> list[int]:
    colours = figure.colours
    nothing, wrong = (LIGHT.hover, "#b87a00") if colours.paper else (colours.border, "#f5b324")  # apart in grey too
    return [QColor(ink).rgba() for ink in (nothing, "#3b82f6", "#d65db1", colours.text, wrong)]


def draw_presses(title: str, presses: Mask, figure: Figure, step: float) -> None:
    made = presses & (presses.cumsum().reshape(presses.shape) <= step + 0.5)
    figure.title(title, tr("Presses so far: {n:,}", n=int(made.sum())))
    figure.grid(BODY, made.view(np.uint8), _inks(figure))


def draw_table(lesson: ChaseLesson, cols: int, figure: Figure, filled: int, chosen: int | None) -> None:
    colours, inks, entries = figure.colours, _inks(figure), lesson.entries
    figure.title(tr("Top row → last row"))

    def strip(room: QRectF, row: int, code: int) -> None:
        # A long row is drawn several cells high, or it would be a hairline.
        thickness = max(1, int(0.7 * room.height() * cols / room.width())) if cols > 30 else 1
        figure.grid(room, np.tile(row_cells(row, cols) * np.uint8(code), (thickness, 1)), inks)

    figure.text(QRectF(BODY.left(), 40, BODY.width() / 2, 20), tr("Our last row"), 13, colours.muted, RIGHT)
    strip(QRectF(BODY.center().x() + 10, 43, min(BODY.width() / 2 - 14, 14 * cols), 14), lesson.first.last, _WRONG)
    columns = 2 if cols <= _MOST_COLUMNS_SIDE_BY_SIDE and len(entries) > _ROWS_IN_A_COLUMN else 1
    in_column = max(_ROWS_IN_A_COLUMN, len(entries) // columns)
    width, height = BODY.width() / columns, BODY.height() / in_column
    for place, entry in enumerate(entries[:filled]):
        across, down = divmod(place, in_column)
        line = QRectF(BODY.left() + across * width, BODY.top() + down * height, width - 4 * (columns - 1), height)
        fits = entry.last == lesson.first.last and filled == len(entries) and chosen == lesson.match
        if place == chosen or fits:
            figure.box(line, colours.selection, colours.accent if place == chosen else "", 4)
        half = line.adjusted(4, 0.15 * height, -line.width() / 2 - 10, -0.15 * height)
        strip(half, entry.top, _SECOND)
        strip(half.translated(line.width() / 2 + 6, 0), entry.last, _WRONG)
        figure.text(line, "→", min(12, int(height)), colours.muted, CENTRE)


def draw_sum(first: Mask, second: Mask, figure: Figure, step: float) -> None:
    inks, colours = _inks(figure), figure.colours
    figure.title(tr("Two sets of presses"))
    figure.box(QRectF(BODY.left(), 42, 12, 12), colours.text, radius=1)
    figure.text(
        QRectF(BODY.left() + 18, 38, BODY.width() - 18, 20), tr("Pressed twice, so not at all"), 13, colours.muted
    )
    both = first * np.uint8(_FIRST) + second * np.uint8(_SECOND)
    both[int(step) :] = _NOTHING
    boards = (
        (first * np.uint8(_FIRST), tr("Our chase"), "+"),
        (second * np.uint8(_SECOND), tr("The table's entry"), "="),
        (both, tr("Together"), ""),
    )
    side = (BODY.width() - 52) / 3
    for place, (codes, name, sign) in enumerate(boards):
        room = QRectF(BODY.left() + place * (side + 26), BODY.center().y() - 0.7 * side, side, side)
        figure.grid(room, codes, inks)
        figure.text(QRectF(room.left(), room.bottom() + 6, side, 18), name, 13, colours.muted, CENTRE)
        figure.text(QRectF(room.right(), room.top(), 26, side), sign, 20, colours.muted, CENTRE)


def mark_chased(moves: Cells, painter: QPainter, view: View, step: float) -> None:
    """Frame the cell that is being chased, and point from it to the cell to press. A top row's press chases none."""
    if int(step) == len(moves) or step % 1 > 0.5:
        return
    (row, col), grown = moves[int(step)].tolist(), max(1, _LEAST_MARK / view.cell)
    with view.in_cells(painter):
        painter.translate(col, row)
        painter.scale(grown, grown)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in (("white", 0.13), (LIGHT.accent, 0.075)):
            painter.setPen(round_pen(colour, width))
            painter.drawEllipse(QPointF(), 0.22, 0.22)
            if row:
                painter.drawRoundedRect(QRectF(-0.45, -0.45 - 1 / grown, 0.9, 0.9), 0.18, 0.18)
            if row and grown == 1:
                painter.drawLine(QPointF(0, -1), QPointF(0, -0.32))
                painter.drawPolyline([QPointF(-0.12, -0.45), QPointF(0, -0.32), QPointF(0.12, -0.45)])


def draw_solutions(solutions: list[Chase], total: str, figure: Figure, step: float) -> None:
    figure.title(tr("Solutions and their presses"), tr("{shown} of {total}", shown=len(solutions), total=total))
    for room, chase in zip(figure.cards([f"{each.count:,}" for each in solutions], int(step)), solutions, strict=True):
        figure.grid(room, chase.presses.view(np.uint8), _inks(figure))


def format_count(count: int) -> str:
    if count <= 1 << 32:
        return f"{count:,}"
    if count.bit_count() == 1:
        return "2" + str(count.bit_length() - 1).translate(_SUPERSCRIPTS)
    return "≈ 10" + str(round(math.log10(count))).translate(_SUPERSCRIPTS)


def chase_show(puzzle: LightsPuzzle, outcome: Outcome) -> Show:
    lesson = chase_lesson(puzzle, outcome.solution)
    chapters = [*_chasing_chapters(puzzle, lesson), *_table_chapters(puzzle, lesson)]
    if lesson.match is not None:
        chapters += _solution_chapters(puzzle, lesson, lesson.entries[lesson.match], outcome)
    return Show(tuple(chapters), is_lesson=True)


def _chase_chapter(board: LightsPuzzle, presses: Mask, title: str, caption: str) -> Chapter:
    moves = Grid.of(presses).cells()
    return Chapter(
        Scene(board, moves, guided=False),
        title,
        caption,
        partial(draw_presses, title, presses),
        longest=25,
        marks=partial(mark_chased, moves),
    )


def _after(board: LightsPuzzle, chase: Chase) -> Scene[LightsPuzzle]:
    """The board after a chase, with a dot on each press."""
    return Scene(board.after(Grid.of(chase.presses).cells()), counts=chase.presses)


def _chasing_chapters(puzzle: LightsPuzzle, lesson: ChaseLesson) -> Iterator[Chapter]:
    if lesson.to_light:
        caption = tr("Go down row by row. Under each dark cell, press the cell below it: no other is left to light it.")
    else:
        caption = tr("Go down row by row. Under each light, press the cell below it: no other is left to put it out.")
    chapter = _chase_chapter(puzzle, lesson.first.presses, tr("Chase the lights"), caption)
    yield replace(chapter, clicks=_FIRST_CHASE_CLICKS, printed=0)
    if lesson.first.last:
        caption = tr(
            "After {n:,} presses, marked with dots, only the last row is wrong, in {wrong:,} of its cells. "
            "Every press was forced, so the one choice that we have is what to press in the top row.",
            n=lesson.first.count,
            wrong=lesson.first.last.bit_count(),
        )
    else:
        caption = tr("The chase alone has solved this board. Pressing in the top row first might still take fewer.")
    presses = partial(draw_presses, tr("Chase the lights"), lesson.first.presses)
    yield Chapter(
        _after(puzzle, lesson.first), tr("What is left"), caption, lambda figure, _: presses(figure, lesson.first.count)
    )


def _table_chapters(puzzle: LightsPuzzle, lesson: ChaseLesson) -> Iterator[Chapter]:
    solved = puzzle.with_lit(np.full((puzzle.rows, puzzle.cols), lesson.to_light))
    entries, total = lesson.entries, format_count(1 << puzzle.cols)
    caption = tr("What does a top row do? Press one on a solved board and chase it down. It changes just the last row.")
    yield _chase_chapter(solved, entries[lesson.match or 1].presses, tr("Try a top row"), caption)
    if len(entries) == 1 << puzzle.cols:
        caption = tr(
            "Do that for all {n} top rows, and note the last row that each leaves. "
            "This table serves every board of this size.",
            n=total,
        )
    else:
        caption = tr(
            "The table of all top rows has {n} entries; here are {shown}. Entries add up, "
            "so {cols} chases, one for each top cell, give all the others.",
            n=total,
            shown=len(entries),
            cols=puzzle.cols,
        )
    table = partial(draw_table, lesson, puzzle.cols)
    yield Chapter(
        lambda entry: _after(solved, entries[entry]),
        tr("Make the table"),
        caption,
        lambda figure, step: table(figure, int(step) + 1, int(step)),
        len(entries),
        pace=3,
    )
    if lesson.match is None:
        title, scene = tr("No entry fits"), _after(puzzle, lesson.first)
        caption = tr(
            "The {n} top rows leave only {different} different last rows, and ours is not among them. "
            "No top row can mend it, so this goal cannot be reached.",
            n=total,
            different=format_count(1 << puzzle.cols - lesson.nullity),
        )
    else:
        title, scene = tr("Look it up"), _after(solved, entries[lesson.match])
        caption = tr(
            "Find our last row in the table. The top row beside it changes exactly the cells "
            "that we left wrong, {n:,} in all. That is why it is the right one to press.",
            n=lesson.first.last.bit_count(),
        )
    yield Chapter(scene, title, caption, lambda figure, _: table(figure, len(entries), lesson.match))


def _solution_chapters(puzzle: LightsPuzzle, lesson: ChaseLesson, match: Chase, outcome: Outcome) -> Iterator[Chapter]:
    first, solutions = lesson.first.presses, lesson.solutions
    total = f"{lesson.first.count:,} + {match.count:,} − 2 × {(first & match.presses).sum():,} = {solutions[0].count:,}"
    caption = tr(
        "Lay the two sets of presses over each other. Two presses of one cell cancel, "
        "so they make a solution of {sum} presses.",
        sum=total.replace(" ", "\N{NO-BREAK SPACE}"),
    )
    yield Chapter(
        lambda rows: Scene(puzzle, counts=solutions[0].presses & (np.arange(puzzle.rows) < rows)[:, None]),
        tr("Lay them over each other"),
        caption,
        partial(draw_sum, first, match.presses),
        puzzle.rows + 1,
        pace=1.2,
        longest=8,
    )
    if lesson.nullity:
        caption = tr(
            "Some top rows leave no trace in the last row: quiet patterns. Laying one over a solution gives another, "
            "so there are {n} to compare.",
            n=format_count(1 << lesson.nullity),
        )
        gallery = partial(draw_solutions, solutions, format_count(1 << lesson.nullity))
        yield Chapter(
            lambda at: Scene(puzzle, counts=solutions[at].presses),
            tr("Compare the solutions"),
            caption,
            gallery,
            len(solutions),
            pace=0.8,
        )
    best = min(solutions, key=lambda chase: chase.count)
    if outcome.status is not Status.OPTIMAL:
        caption = tr("The best that was found takes {n:,}. It is not proven to be the fewest.", n=best.count)
    elif lesson.nullity:
        caption = tr("No solution takes fewer presses than this one: {n:,}.", n=best.count)
    else:
        caption = tr(
            "Only one entry fits, so this is the only way to that goal, and the fewest presses: {n:,}.", n=best.count
        )
    scene, title = Scene(puzzle, Grid.of(best.presses).cells(), bold=True), tr("Press them")
    figure = partial(draw_presses, title, best.presses)
    yield Chapter(scene, title, caption, figure, pace=_PRESSES_A_SECOND)
