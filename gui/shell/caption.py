"""The words under the board, and the figure beside it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ..board.figure import Figure
from ..board.scene import Scene
from ..board.show import Chapter, Show
from ..widgets.labels import scaled_font
from ..widgets.theme import colours

_SCALES = (1, 0.9, 0.8, 0.72, 0.64)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Caption(QLabel):
    """Its height is fixed, so that the board never jumps. Long words get a smaller type."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("caption")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setContentsMargins(20, 6, 20, 6)
        self._plain = self.font()
        self.set_scale(1)

    def set_scale(self, scale: float) -> None:
        self._largest = scaled_font(self._plain, 1.25 * scale)
        lines = 3.2 if scale == 1 else 2.3
        self.setFixedHeight(round(lines * QFontMetrics(self._largest).lineSpacing()) + 12)
        self._fit()

    def say(self, text: str | None) -> None:
        if (text or "") != self.text():
            self.setText(text or "")
            self._fit()
        self.setVisible(text is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room, fonts = self.contentsRect(), [scaled_font(self._largest, scale) for scale in _SCALES]
        fitting = (
            font
            for font in fonts
            if QFontMetrics(font).boundingRect(room, _WRAPPED, self.text()).height() <= room.height()
        )
        self.setFont(next(fitting, fonts[-1]))


class FigureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._shown: tuple[Chapter, float] | None = None

    def show_step(self, show: Show, step: float) -> None:
        chapter, within = show.locate(step)
        shown = (chapter, within if isinstance(chapter.scene, Scene) else int(within)) if chapter.figure else None
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(chapter.title)
            self.update()
        self.setVisible(shown is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().canvas))
            if self._shown and (draw := self._shown[0].figure):
                with Figure.within(painter, QRectF(self.rect()).adjusted(2, 14, -14, -14), colours()) as figure:
                    draw(figure, self._shown[1])
