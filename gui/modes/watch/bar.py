"""Play, pause, step, scrub and speed."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QSlider, QStyle

from ....engine.core.messages import tr
from ...widgets.controls import combo, icon_button, label, set_role
from ...widgets.layouts import row
from ...widgets.theme import set_icon
from ...workspace.playback import Playback

_HANDLE = 16


class _Scrubber(QSlider):
    """A click goes straight to its place."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = round(event.position().x()) - _HANDLE // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), place, self.width() - _HANDLE))
        super().mousePressEvent(event)


class PlaybackBar(QFrame):
    def __init__(self, playback: Playback, take_over: Callable[[], Playback]) -> None:
        super().__init__()
        self._playback, self._take_over = playback, take_over
        self._play = icon_button("play", tr("Play or pause"), lambda: take_over().toggle())
        self._play.setFixedSize(38, 38)
        self._play.setIconSize(QSize(20, 20))
        set_role(self._play, "primary")
        buttons = row(
            icon_button("first", tr("Go to the start"), lambda: take_over().seek(0)),
            icon_button("back", tr("Step back"), lambda: take_over().step_by(-1)),
            self._play,
            icon_button("forward", tr("Step forward"), lambda: take_over().step_by(1)),
            icon_button("last", tr("Go to the end"), lambda: take_over().seek(playback.length)),
            spacing=4,
        )
        self._slider = _Scrubber(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Position in the solution"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(self._scrub)
        self._counter = label()
        self._counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._speed = combo([(f"{speed:g}×", speed) for speed in (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)], 1.0)
        self._speed.setAccessibleName(tr("Speed"))
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.currentIndexChanged.connect(self._set_speed)
        self.setLayout(row(buttons, self._slider, self._counter, self._speed, margin=12, spacing=14))
        self._playback.changed.connect(self._refresh)
        self._playback.moved.connect(self._show_step)
        self._refresh()

    def _scrub(self, step: int) -> None:
        self._take_over().seek(step)

    def _set_speed(self) -> None:
        self._playback.speed = self._speed.currentData()

    def _refresh(self) -> None:
        length = self._playback.length
        self.setEnabled(length > 0)
        set_icon(self._play, "pause" if self._playback.playing else "play", "white")
        widest = "0" * max(2, len(str(length)))
        self._counter.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{widest} / {widest}") + 4)
        self._show_step()

    def _show_step(self) -> None:
        step, length = round(self._playback.step), self._playback.length
        with QSignalBlocker(self._slider):
            self._slider.setRange(0, length)
            self._slider.setValue(step)
        self._counter.setText(f"{step} / {length}")
