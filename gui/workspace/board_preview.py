"""A board to look at, in a dialog."""

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.core.messages import tr
from ...engine.core.puzzle import Puzzle
from ..board.scene import Scene
from ..board.viewport import fitted_view
from ..kinds import kind_of
from ..widgets.theme import colours


class BoardPreview(QWidget):
    def __init__(self, puzzle: Puzzle, side: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(side, side)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.puzzle = puzzle

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        puzzle, margins = self.puzzle, QMarginsF(16, 16, 16, 16)
        view = fitted_view(puzzle.rows, puzzle.cols, QSizeF(self.size()), margins, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().canvas))
            kind_of(puzzle).painter(Scene(puzzle), colours()).paint(painter, view, 0)
