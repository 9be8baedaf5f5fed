"""Puzzles on pages, and then the same pages with their answers."""

import math
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Self

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from ...engine.core.budget import Budget
from ...engine.core.messages import tr
from ...engine.core.outcome import Outcome, Reason, Status
from ...engine.core.puzzle import Puzzle
from ..board.scene import Scene
from ..board.viewport import fitted_view
from ..kinds import kind_of
from ..widgets.colours import PAPER
from .pictures import coordinate_room, paint_coordinates

MOST_PUZZLES = 200
GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 12: (4, 3)}  # rows and columns, by puzzles on a page
PAGE_WIDTH = 720  # in the units that are drawn in
_SPELLED_MOVES = 60
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    puzzle: Puzzle
    outcome: Outcome | None = None
    reason: Reason | None = None

    def solved(self, budget: Budget) -> Self:
        if self.puzzle.refusal():
            return self
        outcome = self.puzzle.solve(budget.share())
        reason = self.puzzle.explain(budget.share()) if outcome.status is Status.UNSOLVABLE else None
        return replace(self, outcome=outcome, reason=reason)


@dataclass(frozen=True, eq=False)
class Worksheet:
    title: str
    exercises: list[Exercise]
    per_page: int
    with_key: bool

    @property
    def pages(self) -> int:
        return math.ceil(len(self.exercises) / self.per_page) * (1 + self.with_key)

    def paint_page(self, painter: QPainter, page: int, height: float) -> None:
        is_key, place = divmod(page, self.pages // (1 + self.with_key))
        first = place * self.per_page
        exercises = self.exercises[first : first + self.per_page]
        title = tr("{title}: answers", title=self.title) if is_key else self.title
        _write(painter, QRectF(0, 0, PAGE_WIDTH - (60 if is_key else 280), 32), title, 20, bold=True)
        if not is_key:
            _write(painter, QRectF(PAGE_WIDTH - 270, 6, 210, 20), tr("Your name") + " " + "_" * 24, 11)
        _write(painter, QRectF(PAGE_WIDTH - 50, 6, 50, 20), f"{page + 1} / {self.pages}", 11)
        top = 38.0
        for kind in () if is_key else dict.fromkeys(kind_of(exercise.puzzle) for exercise in exercises):
            top = _write(painter, QRectF(0, top, PAGE_WIDTH, 60), tr(kind.rules_text), 11) + 4
        if not is_key:
            top = _write(painter, QRectF(0, top, PAGE_WIDTH, 20), tr("A puzzle may have no solution."), 11) + 4
        rows, cols = GRIDS[self.per_page]
        size = QSizeF((PAGE_WIDTH + 24) / cols, (height - top - 10) / rows)
        for index, exercise in enumerate(exercises):
            row, col = divmod(index, cols)
            room = QRectF(QPointF(col * size.width(), top + 10 + row * size.height()), size).adjusted(0, 0, -24, -14)
            _paint_exercise(painter, room, first + index + 1, exercise, bool(is_key))

    def print_on(self, device: QPagedPaintDevice, budget: Budget) -> None:
        with QPainter(device) as painter:
            scale = device.width() / PAGE_WIDTH
            painter.scale(scale, scale)
            for page in range(self.pages):
                budget.raise_if_cancelled()
                if page:
                    device.newPage()
                self.paint_page(painter, page, device.height() / scale)

    def pdf(self, budget: Budget) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("Gridwright")
        writer.setPageSize(QPageSize.PageSizeId.A4)
        writer.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)
        self.print_on(writer, budget)
        return bytes(buffer.data().data())


def _write(painter: QPainter, room: QRectF, text: str, size: int, bold: bool = False) -> float:
    """It gives the height at which the text ends."""
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(PAPER.text))
    if bold:
        text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()) - 8)
    return min(room.bottom(), painter.drawText(room, _WRAPPED, text).bottom())


def _answer(exercise: Exercise) -> str:
    kind, outcome = kind_of(exercise.puzzle), exercise.outcome
    if outcome is None or outcome.solution is None:
        if exercise.reason:
            return f"{tr(kind.unsolvable)}  ·  {exercise.reason.text}"
        is_proven = outcome and outcome.status is Status.UNSOLVABLE
        return tr(kind.unsolvable) if is_proven else exercise.puzzle.refusal() or tr("Undecided")
    proof = tr(kind.proven) if outcome.status is Status.OPTIMAL else tr("Best so far, not proven")
    words = f"{kind.count(len(outcome.solution))}  ·  {proof}"
    spelled = kind.spell_moves(exercise.puzzle, outcome.solution[: _SPELLED_MOVES + 1])
    return f"{words}\n{' '.join(wrap(spelled, 5))}" if spelled.isalpha() and len(spelled) <= _SPELLED_MOVES else words


def _paint_exercise(painter: QPainter, room: QRectF, number: int, exercise: Exercise, solved: bool) -> None:
    puzzle, kind = exercise.puzzle, kind_of(exercise.puzzle)
    _write(painter, room.adjusted(0, 0, 0, 20 - room.height()), f"{number}.  {exercise.name}", 13, bold=True)
    words = _answer(exercise) if solved else "  ·  ".join([*kind.spell_rules(puzzle), tr("Answer") + " " + "_" * 12])
    top = _write(painter, room.adjusted(0, 20, 0, max(64, room.height() / 3) - room.height()), words, 10) - room.top()
    margins = QMarginsF(coordinate_room(puzzle.rows, 9) + 4, max(top, 48) + 24, 6, 6)
    view = fitted_view(puzzle.rows, puzzle.cols, room.size(), margins, ratio=4)
    view = replace(view, left=margins.left(), top=margins.top(), vector=True)
    moves = exercise.outcome.solution if solved and exercise.outcome else None
    painter.save()
    painter.translate(room.topLeft())
    kind.painter(Scene(puzzle, moves, bold=True, reason=exercise.reason if solved else None), PAPER).paint(
        painter, view, 0
    )
    paint_coordinates(painter, view, puzzle.rows, puzzle.cols, 9, PAPER)
    painter.restore()
