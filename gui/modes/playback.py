"""A position in a show, and its motion in time."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from ..board.show import Segment, Show
from ..workspace.settings import Settings

FRAME_MS = 16
_STEP_RATE = 7  # moves a second while stepping


class Playback(QObject):
    moved = Signal()
    changed = Signal()  # the show, the speed, or whether it plays

    def __init__(self, show: Show, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.show = show
        self.playing = self.looping = False
        self._speed_offset = {False: 0, True: 0}  # steps from the usual speed, keyed by `is_lesson`
        self._position, self.target = 0.0, 0
        self._segment, self._seconds_in_segment = 0, 0.0  # while playing
        self._segments: list[Segment] = []
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(self._clock.restart() / 1000))

    @property
    def length(self) -> int:
        return self.show.length

    @property
    def step(self) -> float:
        """How many moves have been made, with a fraction while one is under way."""
        if self._settings.reduced_motion:
            return math.floor(self._position) if self.playing else self.target
        return self._position

    @property
    def speed(self) -> float:
        speeds = self.show.speeds
        place = speeds.index(self.show.usual_speed) + self._speed_offset[self.show.is_lesson]
        return speeds[min(max(place, 0), len(speeds) - 1)]

    def set_speed(self, speed: float) -> None:
        speeds = self.show.speeds
        self._speed_offset[self.show.is_lesson] = speeds.index(speed) - speeds.index(self.show.usual_speed)
        self.glide_to(self.target, self.playing)

    def load(self, show: Show, at_end: bool = False) -> None:
        self.show = show
        self.seek(show.length if at_end else 0)

    def seek(self, step: int) -> None:
        self._position = min(max(step, 0), self.length)
        self.glide_to(step)

    def toggle(self) -> None:
        if self.playing:
            self.glide_to(math.ceil(self._position))
        elif self.length:
            if self.target == self.length:
                self._position = 0
            self.glide_to(self.length, playing=True)

    @property
    def settled_step(self) -> int:
        """The step to count from: the nearest while playing, and otherwise the one that it glides to."""
        return round(self._position) if self.playing else self.target

    def step_by(self, moves: int) -> None:
        self.glide_to(self.settled_step + moves)

    def glide_to(self, target: int, playing: bool = False) -> None:
        """Move to a step: at the show's own pace if `playing`, and otherwise quickly."""
        self.target = min(max(target, 0), self.length)
        self.playing = playing
        if playing:
            self._find_segment()
        if self._position == self.target and not playing:
            self._timer.stop()
        elif not self._timer.isActive():
            self._clock.start()
            self._timer.start()
        self.changed.emit()
        self.moved.emit()

    def _find_segment(self) -> None:
        self._segments, here = self.show.segments(self.speed), self._position
        self._segment = next(
            at for at, each in enumerate(self._segments) if here == each.start or here < each.start + each.steps
        )
        start, steps, seconds, _ = self._segments[self._segment]
        self._seconds_in_segment = seconds * (here - start) / max(1, steps)

    def advance(self, seconds: float) -> None:
        before = self._position
        if self.playing:
            self._advance_playing(seconds)
        else:
            gap = self.target - before
            reach = _STEP_RATE * max(1, abs(gap)) * seconds
            self._position = self.target if reach >= abs(gap) else before + math.copysign(reach, gap)
        if self._position == self.target and not (self.playing and self.looping):
            self.seek(self.target)
        elif self._position != before:
            self.moved.emit()

    def _advance_playing(self, seconds: float) -> None:
        self._seconds_in_segment += seconds
        while self._seconds_in_segment >= (segment := self._segments[self._segment]).seconds:
            if segment is self._segments[-1] and not self.looping:
                break
            self._seconds_in_segment -= segment.seconds
            self._segment = (self._segment + 1) % len(self._segments)
        made = segment.steps * min(1, self._seconds_in_segment / segment.seconds)
        self._position = segment.start + (made if segment.smooth else math.floor(made))
