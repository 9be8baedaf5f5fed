"""A lesson on paper: a page for each chapter, with its words, its board and its figure."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...engine.core.messages import sentences, tr
from ..board.figure import Figure
from ..board.guides import paint_coordinates
from ..board.show import Show
from ..board.viewport import fitted_view
from ..kinds import painter_for
from ..widgets.controls import form
from ..widgets.theme import PAPER
from ..workspace.workspace import Workspace
from .printing import PAGE_WIDTH, Printout, PrintoutPage, write

_BOARD_SHARE = 0.45  # of the height under the words


@dataclass(frozen=True, eq=False)
class Handout(Printout):
    title: str
    lesson: Show

    @property
    def pages(self) -> int:
        return len(self.lesson.chapters)

    def paint_page(self, painter: QPainter, page: int, height: float) -> None:
        chapter, board = self.lesson.chapters[page], self.lesson.chapters[page].board
        step = chapter.length if chapter.printed is None else min(chapter.printed, chapter.length)
        write(painter, QRectF(0, 6, PAGE_WIDTH - 70, 20), self.title, 11, bold=True)
        write(painter, QRectF(0, 26, PAGE_WIDTH, 36), f"{page + 1}.  {chapter.title}", 22, bold=True)
        top = write(painter, QRectF(0, 64, PAGE_WIDTH, height), chapter.caption, 14) + 8
        if chapter.remarks:
            shown = sentences(tr("The pictures show this step:"), chapter.caption_at(step))
            top = write(painter, QRectF(0, top, PAGE_WIDTH, height), shown, 14) + 8
        foot = top + (height - top) * (_BOARD_SHARE if chapter.figure else 1)
        margins = QMarginsF(40, top + 34, 40, 24)
        view = replace(fitted_view(board.layout, QSizeF(PAGE_WIDTH, foot), margins, ratio=4), vector=True)
        painter_for(self.lesson, PAPER).paint(painter, view, self.lesson.starts[page] + step)
        paint_coordinates(painter, view, board.layout, 11, PAPER)
        if chapter.figure:
            with Figure.within(painter, QRectF(0, foot, PAGE_WIDTH, height - foot - 2), PAPER) as figure:
                chapter.figure(figure, step)


class HandoutPage(PrintoutPage):
    def __init__(self, workspace: Workspace, lesson: Show) -> None:
        super().__init__(workspace)
        self._lesson = lesson
        self._title.setPlaceholderText(workspace.name)  # as the text, it would be remembered for another puzzle
        self._remembered = {"title": self._title}
        self._lay_out_options(form((tr("Title"), self._title)))
        self._title.textChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        handout = self._to_print()
        self._facts.setText(handout.contents)
        self._preview.show_image(handout.first_page())

    def _to_print(self) -> Handout:
        return Handout(self._title.text() or self._title.placeholderText(), self._lesson)
