"""Worksheets: pages of puzzles and then of their answers, and their page of Export."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from ...engine.core.budget import Budget, range_with_progress
from ...engine.core.messages import sentences, tr
from ...engine.core.outcome import Outcome, Reason, Status
from ...engine.core.puzzle import Puzzle
from ...engine.document.puzzle_list import PuzzleList
from ..board.guides import coordinate_room, paint_coordinates
from ..board.kind import Illustration
from ..board.scene import Scene, View
from ..board.viewport import fitted_view
from ..kinds import kind_of
from ..widgets.controls import check_box, combo, form, show_text
from ..widgets.theme import PAPER
from ..workspace.document import display_name
from ..workspace.export_page import Choices
from ..workspace.jobs import Worker
from ..workspace.workspace import Workspace
from .printing import PAGE_WIDTH, Printout, PrintoutPage, wrap_lines, write

MOST_PUZZLES = 200
GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 12: (4, 3)}  # rows and columns, by puzzles on a page
MOST_SPELLED = 20_000  # moves of one solution
_GUTTER = 24
_SMALL_BOARD = 36  # the height of a rule's picture
_ANSWER_ROOM = 26  # the height under a board, for writing
_KEY_LINES = 16  # of moves, shared by the puzzles of one column; more go to the pages at the end
_LINES_ON_A_PAGE = 64
_COUNTING_SECONDS = 0.5  # for each puzzle, while the dialog counts the pages


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    puzzle: Puzzle
    outcome: Outcome | None = None
    reason: Reason | None = None

    @property
    def is_decided(self) -> bool:
        return self.outcome.status is not Status.UNDECIDED if self.outcome else bool(self.puzzle.refusal())

    def solved(self, budget: Budget) -> Self:
        if self.puzzle.refusal():
            return self
        outcome = self.puzzle.solve(budget.share())
        reason = self.puzzle.explain(budget.share()) if outcome.status is Status.UNSOLVABLE else None
        return replace(self, outcome=outcome, reason=reason)

    def spelled(self, width: float) -> list[str]:
        """The solution's moves as lines of text."""
        kind, moves = kind_of(self.puzzle), self.outcome.solution if self.outcome else None
        if moves is None:
            return []
        if len(moves) > MOST_SPELLED:
            return [tr("Too many moves to print.")]
        return wrap_lines(kind.spell_moves(self.puzzle, moves), 10, width)

    @cached_property
    def rules(self) -> list[str]:
        return kind_of(self.puzzle).rule_sentences(self.puzzle)


@dataclass(frozen=True, eq=False)
class Worksheet(Printout):
    title: str
    exercises: list[Exercise]
    per_page: int
    with_key: bool

    def solved(self, budget: Budget) -> Self:
        """With the answers, for each of which the budget's time is allowed."""
        places = range_with_progress(len(self.exercises), budget)
        return replace(self, exercises=[self.exercises[place].solved(budget) for place in places])

    @property
    def contents(self) -> str:
        """A solution that is not known yet may need pages of its own."""
        is_exact = not self.with_key or all(exercise.is_decided for exercise in self.exercises)
        return super().contents if is_exact else tr("At least {pages}", pages=super().contents)

    @property
    def _puzzle_pages(self) -> int:
        return math.ceil(len(self.exercises) / self.per_page)

    @cached_property
    def _moves(self) -> tuple[list[list[str]], list[str]]:
        """The lines of moves for each answer, and for the pages at the end, which take those that are too long."""
        (rows, cols), of_answers, at_end = GRIDS[self.per_page], [], []
        for number, exercise in enumerate(self.exercises, 1):
            lines = exercise.spelled((PAGE_WIDTH + _GUTTER) / cols - _GUTTER)
            if len(lines) > _KEY_LINES // rows:
                page = 2 * self._puzzle_pages + len(at_end) // _LINES_ON_A_PAGE + 1
                lines = [tr("The moves are on page {page}.", page=page)]
                at_end += [f"{number}.  {exercise.name}", *exercise.spelled(PAGE_WIDTH), ""]
            of_answers.append(lines)
        return of_answers, at_end[:-1]

    @property
    def pages(self) -> int:
        return self._puzzle_pages * (1 + self.with_key) + math.ceil(len(self._moves[1]) / _LINES_ON_A_PAGE)

    def paint_page(self, painter: QPainter, page: int, height: float) -> None:
        is_key = page >= self._puzzle_pages
        title = tr("{title}: answers", title=self.title) if is_key else self.title
        write(painter, QRectF(0, 0, PAGE_WIDTH - (70 if is_key else 290), 32), title, 20, bold=True)
        body = QRectF(0, 38, PAGE_WIDTH, height - 38)
        if page >= 2 * self._puzzle_pages:
            first = (page - 2 * self._puzzle_pages) * _LINES_ON_A_PAGE
            _paint_lines(painter, body, self._moves[1][first : first + _LINES_ON_A_PAGE])
            return
        first = page % self._puzzle_pages * self.per_page
        exercises = self.exercises[first : first + self.per_page]
        said = [] if is_key else _common_rules(exercises)
        if not is_key:
            _paint_blank(painter, QRectF(PAGE_WIDTH - 280, 6, 205, 16), tr("Your name"))
            aim = tr("Use as few moves as you can. A puzzle may have no solution.")
            body.setTop(write(painter, body.adjusted(0, 0, 0, -height * 3 / 4), sentences(*said, aim), 11) + 4)
        for index, (exercise, room) in enumerate(zip(exercises, self._rooms(body), strict=False), first):
            heading = QRectF(room.topLeft(), QSizeF(room.width(), 20))
            write(painter, heading, f"{index + 1}.  {exercise.name}", 13, bold=True)
            if is_key:
                _paint_answer(painter, room.adjusted(0, 20, 0, 0), exercise, self._moves[0][index])
            else:
                _paint_question(painter, room.adjusted(0, 20, 0, 0), exercise, said)

    def _rooms(self, body: QRectF) -> list[QRectF]:
        """The place of each puzzle on a page."""
        rows, cols = GRIDS[self.per_page]
        width, height = (body.width() + _GUTTER) / cols, (body.height() - 10) / rows
        return [
            QRectF(col * width, body.top() + 10 + row * height, width - _GUTTER, height - 14)
            for row in range(rows)
            for col in range(cols)
        ]


def _common_rules(exercises: list[Exercise]) -> list[str]:
    """The sentences that hold for every puzzle on a page, and so stand once at its top."""
    return [rule for rule in exercises[0].rules if all(rule in exercise.rules for exercise in exercises)]


def _answer(exercise: Exercise) -> str:
    kind, outcome = kind_of(exercise.puzzle), exercise.outcome
    if outcome is None or outcome.solution is None:
        if exercise.reason:
            return f"{tr(kind.unsolvable)}  ·  {exercise.reason.text}"
        is_proven = outcome and outcome.status is Status.UNSOLVABLE
        return tr(kind.unsolvable) if is_proven else exercise.puzzle.refusal() or tr("Undecided")
    proof = tr(kind.proven) if outcome.status is Status.OPTIMAL else tr("Best so far, not proven")
    return f"{kind.count(len(outcome.solution))}  ·  {proof}"


def _paint_question(painter: QPainter, room: QRectF, exercise: Exercise, said: list[str]) -> None:
    rules = sentences(*(rule for rule in exercise.rules if rule not in said))
    is_short = 60 * len(rules.encode()) < room.width() * room.height() / 3  # it takes a third of the room at most
    top = write(painter, room, rules, 10 if is_short else 7) if rules else room.top()
    if pictures := kind_of(exercise.puzzle).rule_pictures(exercise.puzzle):
        top = _paint_illustrations(painter, QRectF(room.left(), top + 4, room.width(), _SMALL_BOARD + 14), pictures)
    bottom = _paint_board(painter, room.adjusted(0, 0, 0, -_ANSWER_ROOM), top, Scene(exercise.puzzle))
    _paint_blank(painter, QRectF(room.left(), bottom + _ANSWER_ROOM - 14, room.width(), 16), tr("Answer"))


def _paint_blank(painter: QPainter, room: QRectF, name: str) -> None:
    """Draw a name, and after it a line to write on."""
    bottom = write(painter, room, name, 11)
    left = room.left() + painter.fontMetrics().horizontalAdvance(name) + 6
    painter.fillRect(QRectF(left, bottom - 2, room.right() - left, 0.6), QColor(PAPER.muted))


def _paint_lines(painter: QPainter, room: QRectF, lines: list[str]) -> None:
    pitch = room.height() / _LINES_ON_A_PAGE
    for row, line in enumerate(lines):
        write(painter, QRectF(0, room.top() + row * pitch, room.width(), pitch), line, min(10, int(pitch / 1.3)))


def _paint_answer(painter: QPainter, room: QRectF, exercise: Exercise, spelled: list[str]) -> None:
    top = write(painter, room.adjusted(0, 0, 0, max(44, room.height() / 3) - room.height()), _answer(exercise), 10)
    if spelled:
        top = write(painter, room.adjusted(0, top - room.top(), 0, 0), "\n".join(spelled), 10)
    moves = exercise.outcome.solution if exercise.outcome else None
    _paint_board(painter, room, top, Scene(exercise.puzzle, moves, bold=True, reason=exercise.reason))


def _paint_illustrations(painter: QPainter, room: QRectF, pictures: list[Illustration]) -> float:
    """Draw small boards side by side under their captions, and return the y at which they end."""
    width, bottom = room.width() / len(pictures), room.top()
    for index, (caption, scene) in enumerate(pictures):
        left, puzzle = room.left() + index * width, scene.puzzle
        write(painter, QRectF(left, room.top(), width, 14), caption, 8)
        cell = min(18, _SMALL_BOARD / puzzle.rows, (width - 8) / puzzle.cols)
        view = View(left, room.top() + 14, cell, room.right(), room.bottom() + 1, ratio=4, vector=True)
        kind_of(puzzle).painter(scene, PAPER).paint(painter, view, 0)
        bottom = max(bottom, view.board_rect(puzzle.layout).bottom())
    return bottom


def _paint_board(painter: QPainter, room: QRectF, top: float, scene: Scene[Any]) -> float:
    """Draw the board in the room that is left below `top`, and return the y at which it ends."""
    layout = scene.puzzle.layout
    left, above = (coordinate_room(layout.rows, 9) + 4, 26) if layout.has_lines else (6, 10)
    margins = QMarginsF(left, top - room.top() + above, 6, 6)
    view = fitted_view(layout, room.size(), margins, ratio=4)
    view = replace(view, left=margins.left(), top=margins.top(), vector=True)
    painter.save()
    painter.translate(room.topLeft())
    kind_of(scene.puzzle).painter(scene, PAPER).paint(painter, view, 0)
    paint_coordinates(painter, view, layout, 9, PAPER)
    painter.restore()
    return room.top() + view.board_rect(layout).bottom()


class WorksheetPage(PrintoutPage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        path = workspace.document.origin.path
        self._title.setText(path.stem if path else tr("Puzzles"))
        self._worker = Worker(workspace)
        self.destroyed.connect(self._worker.close)
        self.usual_scope = "all" if len(workspace.document.puzzles) <= MOST_PUZZLES else "one"
        self._chosen, self._is_layout_chosen = PuzzleList(), False
        self._per_page = combo(((str(count), count) for count in GRIDS), 4)
        self._key = check_box(tr("Add an answer key"), True)
        self._names = check_box(tr("Print the puzzles' names"), True)
        self._remembered = {"title": self._title, "on a page": self._per_page, "key": self._key, "names": self._names}
        self._lay_out_options(
            form((tr("Title"), self._title), (tr("On a page"), self._per_page)), self._names, self._key
        )
        self._per_page.activated.connect(lambda: setattr(self, "_is_layout_chosen", True))
        self._per_page.currentIndexChanged.connect(self._refresh)
        self._key.toggled.connect(self._refresh)
        self._title.textChanged.connect(self._show_preview)
        self._names.toggled.connect(self._show_preview)

    def restore(self, choices: Choices, is_repeat: bool) -> None:
        self._is_layout_chosen = True
        super().restore(choices, is_repeat)

    def show_puzzles(self, puzzles: PuzzleList, spans: list[range]) -> None:
        self._chosen = puzzles.picked(spans)[: MOST_PUZZLES + 1]
        if not self._is_layout_chosen:
            self._per_page.setCurrentIndex(self._per_page.findData(4 if len(self._chosen) > 2 else len(self._chosen)))
        self._refresh()

    def _sheet(self) -> Worksheet:
        exercises = [
            Exercise(display_name(entry, self._chosen.number(row)) if self._names.isChecked() else "", entry.puzzle)
            for row, entry in enumerate(self._chosen)
        ]
        return Worksheet(self._title.text(), exercises, self._per_page.currentData(), self._key.isChecked())

    def _show_preview(self) -> None:
        if self._chosen:
            self._preview.show_image(self._sheet().first_page())

    def _refresh(self) -> None:
        self._worker.abandon()
        self._show_preview()
        self.set_ready(len(self._chosen) <= MOST_PUZZLES)
        if not self.is_ready:
            refusal = tr("A worksheet holds {most} puzzles at most. Select fewer.", most=MOST_PUZZLES)
            show_text(self._facts, refusal, "bad")
            return
        sheet = self._sheet()
        show_text(self._facts, sheet.contents, "muted")
        if sheet.with_key:
            self._worker.submit(
                lambda job: sheet.solved(job.budget).contents,
                self._facts.setText,
                lambda error: show_text(self._facts, str(error), "bad"),
                self._workspace.settings.budget(_COUNTING_SECONDS),
            )

    def _to_print(self) -> Worksheet | None:
        sheet = self._sheet()
        if not sheet.with_key:
            return sheet
        self._worker.abandon()
        return self._workspace.tasks.attempt(tr("Solving…"), lambda job: sheet.solved(job.budget))
