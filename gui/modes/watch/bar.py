"""Play, pause, step, scrub and speed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QSlider, QStyle

from ....engine.core.messages import tr
from ...board.show import Show
from ...widgets.buttons import icon_button
from ...widgets.fields import combo
from ...widgets.labels import label, set_role
from ...widgets.layouts import row
from ...widgets.theme import set_icon
from ...workspace.playback import Playback

_HANDLE = 16
_ROOMY = 520


def offer_speeds(box: QComboBox, show: Show) -> None:
    box.clear()
    for speed in show.speeds:
        box.addItem(show.spell_speed(speed), speed)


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
        first = icon_button("first", tr("Go to the start"), lambda: take_over().seek(0))
        last = icon_button("last", tr("Go to the end"), lambda: take_over().seek(playback.length))
        self._ends = first, last
        back = icon_button("back", tr("Step back"), lambda: take_over().step_by(-1))
        forward = icon_button("forward", tr("Step forward"), lambda: take_over().step_by(1))
        buttons = row(first, back, self._play, forward, last, spacing=4)
        self._slider = _Scrubber(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Position in the solution"))
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.valueChanged.connect(self._scrub)
        self._counter = label()
        self._counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._speed = combo([])
        self._speed.setAccessibleName(tr("Speed"))
        self._speed.setToolTip(tr("Speed"))
        self._speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._speed.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._speed.currentIndexChanged.connect(self._set_speed)
        self._speeds: tuple[float, ...] = ()
        loop = icon_button("loop", tr("Loop"))
        loop.setCheckable(True)
        loop.toggled.connect(partial(setattr, playback, "looping"))
        self.setLayout(
            row(buttons, self._slider, self._counter, row(loop, self._speed, spacing=6), margin=12, spacing=12)
        )
        self._playback.changed.connect(self._refresh)
        self._playback.moved.connect(self._show_step)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._ends:
            each.setVisible(self.width() >= _ROOMY)

    def _scrub(self, step: int) -> None:
        self._take_over().seek(step)

    def _set_speed(self) -> None:
        self._playback.set_speed(self._speed.currentData())

    def _refresh(self) -> None:
        show, length = self._playback.show, self._playback.length
        with QSignalBlocker(self._speed):
            if self._speeds != show.speeds:
                self._speeds = show.speeds
                offer_speeds(self._speed, show)
            self._speed.setCurrentIndex(max(0, self._speed.findData(self._playback.speed)))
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
