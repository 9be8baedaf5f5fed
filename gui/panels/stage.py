"""The middle of the window: the board, with what is said over it and the bar under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from ..actions import Actions
from ..board.canvas import Canvas
from ..model.workbench import Mode, Workbench
from ..style.layouts import column, rule
from ..style.widgets import label
from .banner import Banner, Toast
from .play_bar import PlayBar
from .playback_bar import PlaybackBar


class Stage(QWidget):
    def __init__(self, bench: Workbench, canvas: Canvas, actions: Actions) -> None:
        super().__init__()
        self._bench = bench
        self.banner, self.toast = Banner(), Toast(canvas)
        self._caption = label(wrap=True, scale=1.35)
        self._caption.setObjectName("caption")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._caption.setMinimumHeight(2 * self._caption.fontMetrics().height() + 30)
        self._bars = QStackedWidget()
        self._bars.addWidget(PlaybackBar(bench))
        self._bars.addWidget(PlayBar(bench, actions))
        layout = column(self.banner, canvas, self._caption, rule(), self._bars, spacing=0)
        layout.setStretchFactor(canvas, 1)
        self.setLayout(layout)
        bench.told.connect(self.toast.say)
        bench.changed.connect(self._refresh)
        bench.playback.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        bench = self._bench
        self._bars.setCurrentIndex(bench.mode is Mode.PLAY)
        reason = bench.scene.reason if bench.mode is Mode.WATCH else None
        self._caption.setText(reason.text if reason else bench.scene.caption(bench.playback.step))
        # It keeps its room while the illustration is made anew, or the board would jump under a stroke.
        self._caption.setVisible(reason is not None or (bench.illustrated and bench.mode is not Mode.PLAY))
