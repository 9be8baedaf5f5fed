"""Keeping the action in view on a board that does not fit."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, Qt, QTimer

from ....engine.core.messages import tr
from ...board.canvas import Canvas
from ...widgets.actions import make_action
from ...workspace.playback import FRAME_MS, Playback
from ...workspace.settings import Settings

_EASE_SECONDS = 0.16
_RESTS_WITHIN, _STAYS_WITHIN = 0.14, 0.42  # shares of the view's size, from its middle
_RIM = 44  # pixels beyond the board's edge that the camera may show


def _shift(start: float, length: float, extent: float, focus: float, within: float) -> float:
    """Along one axis, how far the board must slide. It never slides so as to show more emptiness."""
    off_centre = focus - extent / 2
    wanted = -math.copysign(max(0, abs(off_centre) - within * extent), off_centre)
    return min(max(wanted, min(0, extent - _RIM - start - length)), max(0, _RIM - start))


class Camera(QObject):
    """It gives way when the user pans, until they play, jump or ask for it again."""

    def __init__(self, canvas: Canvas, playback: Playback, settings: Settings) -> None:
        super().__init__(playback)
        self._canvas, self._playback, self._settings = canvas, playback, settings
        self.follow = make_action(self, tr("Follow the Moves"), self._wake, "C", "follow")
        self.follow.setCheckable(True)
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._glide)
        self._was_playing, self._step = False, 0.0
        canvas.panned.connect(lambda: self.follow.setChecked(False))
        playback.changed.connect(self._resume)
        playback.moved.connect(self._wake, Qt.ConnectionType.QueuedConnection)  # after the canvas has the step
        self.set_enabled(False)

    def set_enabled(self, enabled: bool) -> None:
        self.follow.setEnabled(enabled)
        self.follow.setChecked(enabled)

    def _resume(self) -> None:
        playing, step = self._playback.playing, self._playback.step
        if (playing and not self._was_playing) or (not playing and not self._was_playing and step != self._step):
            self.follow.setChecked(self.follow.isEnabled())
        self._was_playing, self._step = playing, step

    def _gap(self, within: float) -> QPointF:
        view, port, focus = self._canvas.view, self._canvas.viewport, self._canvas.focus
        if focus is None or port.shows_all or not self.follow.isChecked():
            return QPointF()
        point = view.rect(focus.y(), focus.x()).center()
        return QPointF(
            _shift(view.left, port.cols * view.cell, view.width, point.x(), within),
            _shift(view.top, port.rows * view.cell, view.height, point.y(), within),
        )

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._clock.start()
        self._glide()

    def _glide(self) -> None:
        """Each frame of the playback drives it, and its own timer only when there is none."""
        share = 1 - math.exp(-self._clock.restart() / 1000 / _EASE_SECONDS)
        if self._settings.reduced_motion:
            if not self._gap(_STAYS_WITHIN).isNull():
                self._canvas.slide(self._gap(0))
            return
        gap = self._gap(_RESTS_WITHIN)
        if gap.manhattanLength() < 2:
            self._timer.stop()
            return
        self._canvas.slide(gap * max(share, 1 / gap.manhattanLength()))
        if self._playback.playing and not (lag := self._gap(_STAYS_WITHIN)).isNull():
            self._canvas.slide(lag)
        self._timer.start(2 * FRAME_MS if self._playback.playing else FRAME_MS)
