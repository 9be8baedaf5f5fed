"""The middle of the window: the board, with a banner above it and the bar under it."""

from PySide6.QtWidgets import QFrame, QStackedWidget

from ..board.canvas import Canvas
from ..modes.switch import Modes
from ..widgets.banner import Banner
from ..widgets.layouts import column, panel, row, rule
from .caption import Caption, FigureView


class BoardArea(QFrame):
    def __init__(self, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes = modes
        self.setObjectName("stage")
        self.banner, self.caption, self._figure = Banner(), Caption(), FigureView()
        self._bars = QStackedWidget()
        for bar in dict.fromkeys(bar for mode in modes.choices for bar in (mode.controls, *mode.bars)):
            self._bars.addWidget(bar)
        self.foot = panel(column(rule(), self._bars, spacing=0))
        stage = row(canvas, self._figure, spacing=0)
        stage.setStretch(0, 5)
        stage.setStretch(1, 4)
        layout = column(self.banner, stage, self.caption, self.foot, spacing=0)
        layout.setStretchFactor(stage, 1)
        self.setLayout(layout)
        self.setMinimumWidth(380)
        modes.changed.connect(self._refresh)
        modes.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        mode = self._modes.current
        self._bars.setCurrentWidget(mode.controls)
        self.caption.say(mode.caption)
        self._figure.show_step(mode.show, mode.step)
