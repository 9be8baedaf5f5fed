"""A position in a list of moves, and its motion in time."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from .settings import Settings

_FRAME_MS = 16
_LONGEST_SECONDS = 60  # at normal speed; longer solutions play faster
_STEP_RATE = 7  # moves a second while stepping


class Playback(QObject):
    moved = Signal()
    changed = Signal()  # the length, or whether it plays

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.length = 0
        self.speed = 1.0
        self.playing = False
        self._pace = 1.0
        self._position = 0.0
        self._target = 0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def step(self) -> float:
        """How many moves are made; a fraction while one is under way."""
        if self._settings.reduced_motion:
            return math.floor(self._position) if self.playing else self._target
        return self._position

    def load(self, length: int, pace: float) -> None:
        """`pace` is in moves a second."""
        self.length = length
        self._pace = max(pace, length / _LONGEST_SECONDS)
        self.seek(0)

    def seek(self, step: int) -> None:
        self._position = min(max(step, 0), self.length)
        self._head_for(step)

    def toggle(self) -> None:
        if self.playing:
            self._head_for(math.ceil(self._position))
        elif self.length:
            if self._target == self.length:
                self._position = 0
            self._head_for(self.length, playing=True)

    def step_by(self, moves: int) -> None:
        self._head_for((round(self._position) if self.playing else self._target) + moves)

    def _head_for(self, target: int, playing: bool = False) -> None:
        self._target = min(max(target, 0), self.length)
        self.playing = playing
        if self._position == self._target:
            self._timer.stop()
        elif not self._timer.isActive():
            self._clock.start()
            self._timer.start()
        self.changed.emit()
        self.moved.emit()

    def _tick(self) -> None:
        gap = self._target - self._position
        rate = self._pace * self.speed if self.playing else _STEP_RATE * max(1, abs(gap))
        advance = rate * self._clock.restart() / 1000
        if advance >= abs(gap):
            self.seek(self._target)
        else:
            self._position += math.copysign(advance, gap)
            self.moved.emit()
