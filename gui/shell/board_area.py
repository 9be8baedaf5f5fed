"""The middle of the window: the board, with a banner above it and the bar under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from ..board.canvas import Canvas
from ..modes.switch import Modes
from ..widgets.banner import Banner
from ..widgets.controls import label
from ..widgets.layouts import column, rule


class BoardArea(QWidget):
    def __init__(self, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes = modes
        self.banner = Banner()
        self._caption = label(wrap=True, scale=1.35)
        self._caption.setObjectName("caption")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._caption.setMinimumHeight(2 * self._caption.fontMetrics().height() + 30)
        self._bars = QStackedWidget()
        for bar in dict.fromkeys(bar for mode in modes.choices for bar in (mode.controls, *mode.bars)):
            self._bars.addWidget(bar)
        layout = column(self.banner, canvas, self._caption, rule(), self._bars, spacing=0)
        layout.setStretchFactor(canvas, 1)
        self.setLayout(layout)
        modes.changed.connect(self._refresh)
        modes.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        mode = self._modes.current
        self._bars.setCurrentWidget(mode.controls)
        self._caption.setText(mode.caption or "")
        self._caption.setVisible(mode.caption is not None)
