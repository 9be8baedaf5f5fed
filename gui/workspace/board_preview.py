"""A board to look at, in a dialog or as a thumbnail."""

import functools

from PySide6.QtCore import QMarginsF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.core.messages import tr
from ...engine.core.puzzle import Puzzle
from ..board.scene import Scene
from ..board.viewport import fitted_view
from ..kinds import kind_of
from ..widgets.colours import Colours
from ..widgets.theme import colours


class BoardPreview(QWidget):
    def __init__(self, puzzle: Puzzle, side: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Board"))
        self._side = side
        self.setMinimumSize(min(side, 150), min(side, 150))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.puzzle = puzzle

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        puzzle, margins = self.puzzle, QMarginsF(16, 16, 16, 16)
        view = fitted_view(puzzle.rows, puzzle.cols, QSizeF(self.size()), margins, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().canvas))
            kind_of(puzzle).painter(Scene(puzzle), colours()).paint(painter, view, 0)


@functools.lru_cache(48)
def thumbnail(puzzle: Puzzle, size: int, theme: Colours, ratio: float) -> QImage:
    side = round(size * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    view = fitted_view(puzzle.rows, puzzle.cols, QSizeF(size, size), QMarginsF(2, 2, 2, 2), ratio)
    with QPainter(image) as painter:
        kind_of(puzzle).painter(Scene(puzzle), theme).paint(painter, view, 0)
    return image
