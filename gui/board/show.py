"""What can be watched: a scene or a lesson's chapters, and how long each part takes."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ...engine.core.grid import Cell
from ...engine.core.messages import tr
from ...engine.core.puzzle import Puzzle
from .figure import Figure
from .scene import BoardPainter, Scene, View

_SPEEDS = (0.5, *(float(digit * 10**power) for power in range(6) for digit in (1, 2, 5)))  # moves a second
_LESSON_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_LONGEST_SECONDS = 60  # of a solution at its usual speed
_PAUSE_SECONDS = 1.2


@dataclass(frozen=True, eq=False)
class Chapter:
    """A part of a show. `scene` is played move by move, or is a function that makes each of `stills` pictures."""

    scene: Scene[Any] | Callable[[int], Scene[Any]]
    title: str = ""
    caption: str = ""
    figure: Callable[[Figure, float], None] | None = None  # given the step within the chapter
    stills: int = 1
    pace: float = 1  # steps a second
    longest: float = 12  # seconds; more steps go faster
    clicks: int = 4  # the most that a clicker needs; more steps go several at a time
    remarks: tuple[str, ...] = ()  # one for each step after the first, in place of the caption
    marks: Callable[[QPainter, View, float], None] | None = None  # draws over the board, given the step
    pick: "Callable[[Cell], Show] | None" = None  # the show in which this chapter is about a cell that was clicked
    printed: int | None = None  # the step that a handout shows, if not the last

    @property
    def length(self) -> int:
        return self.scene.length if isinstance(self.scene, Scene) else self.stills - 1

    def scene_at(self, still: int) -> Scene[Any]:
        return self.scene if isinstance(self.scene, Scene) else self.scene(still)

    def split_step(self, step: float) -> tuple[int, float]:
        """Which still this step shows, and how many moves of that still's scene have been made."""
        return (0, step) if isinstance(self.scene, Scene) else (int(step), 0)

    @cached_property
    def board(self) -> Puzzle:
        """The board at its start. A lesson may turn to a small example, so chapters can differ in size."""
        return self.scene_at(0).puzzle

    @property
    def stops(self) -> list[int]:
        """The steps at which a clicker stops, evenly spread from the first to the last."""
        clicks = min(self.clicks, self.length)
        return [0, *(self.length * click // clicks for click in range(1, clicks + 1))]

    def caption_at(self, step: float) -> str:
        return self.remarks[int(step) - 1] if self.remarks and step >= 1 else self.caption


class Segment(NamedTuple):
    """A run of steps at an even pace. With no steps, it is a pause."""

    start: int
    steps: int
    seconds: float
    smooth: bool = False  # there is something to see between two steps


@dataclass(frozen=True, eq=False)
class Show:
    """One or more chapters. Its steps run through all of them, with one more step between each two."""

    chapters: tuple[Chapter, ...]
    is_lesson: bool = False

    @classmethod
    def of(cls, scene: Scene[Any], pace: float = 1) -> "Show":
        return cls((Chapter(scene, caption=scene.note or (scene.reason.text if scene.reason else ""), pace=pace),))

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate((chapter.length + 1 for chapter in self.chapters[:-1]), initial=0))

    @property
    def length(self) -> int:
        return self.starts[-1] + self.chapters[-1].length

    @cached_property
    def stops(self) -> list[int]:
        """The steps at which a clicker stops."""
        return [start + step for start, each in zip(self.starts, self.chapters, strict=True) for step in each.stops]

    def chapter_index(self, step: float) -> int:
        return bisect_right(self.starts, step) - 1

    def locate(self, step: float) -> tuple[Chapter, float]:
        """The chapter at this step, and the step within that chapter."""
        place = self.chapter_index(step)
        return self.chapters[place], min(step - self.starts[place], self.chapters[place].length)

    def position(self, step: int) -> Puzzle:
        chapter, within = self.locate(step)
        still, made = chapter.split_step(within)
        return chapter.scene_at(still).position(int(made))

    @property
    def usual_speed(self) -> float:
        """The default speed: in moves a second, or for a lesson as a factor."""
        least = max(self.chapters[0].pace, self.length / _LONGEST_SECONDS)
        return 1.0 if self.is_lesson else next((speed for speed in _SPEEDS if speed >= least), _SPEEDS[-1])

    @property
    def speeds(self) -> tuple[float, ...]:
        return _LESSON_SPEEDS if self.is_lesson else tuple(each for each in _SPEEDS if each <= max(20, self.length))

    def format_speed(self, speed: float) -> str:
        return f"{speed:g}×" if self.is_lesson else tr("{speed:,g} / s", speed=speed)

    def segments(self, speed: float) -> list[Segment]:
        """The timing at this speed. Every caption stays long enough to be read."""
        parts = []
        for start, chapter in zip(self.starts, self.chapters, strict=True):
            steps, reading = chapter.length, reading_seconds(chapter.caption)
            pace = speed * max(chapter.pace, steps / chapter.longest) if self.is_lesson else speed
            lead = reading if chapter.remarks else reading / 2 if self.is_lesson else 0  # the pause before its steps
            rest = max(_PAUSE_SECONDS, reading - lead - steps / pace, *map(reading_seconds, chapter.remarks[-1:]))
            parts += [
                Segment(start, 0, lead),
                Segment(start, steps, steps / pace, isinstance(chapter.scene, Scene)),
                Segment(start + steps, int(chapter is not self.chapters[-1]), rest),
            ]
        return [part for part in parts if part.seconds]


def reading_seconds(text: str) -> float:
    """The time to read a text. It counts bytes: a Chinese character takes three, and says as much."""
    return 1 + len(text.encode()) / 18


class ShowPainter(BoardPainter):
    def __init__(self, show: Show, painter_of: Callable[[Scene[Any]], BoardPainter]) -> None:
        self._show, self._painter_of = show, painter_of
        self._kept: tuple[tuple[Chapter, int], BoardPainter] | None = None

    def _scene_painter(self, chapter: Chapter, within: float) -> tuple[BoardPainter, float]:
        """The painter of the scene at this step of a chapter, and the step to give it."""
        still, made = chapter.split_step(within)
        if self._kept is None or self._kept[0] != (chapter, still):
            self._kept = (chapter, still), self._painter_of(chapter.scene_at(still))
        return self._kept[1], made

    def paint(self, painter: QPainter, view: View, step: float) -> None:
        chapter, within = self._show.locate(step)
        inner, made = self._scene_painter(chapter, within)
        inner.paint(painter, view, made)
        if chapter.marks:
            chapter.marks(painter, view, within)

    def focus(self, step: float) -> QPointF | None:
        inner, made = self._scene_painter(*self._show.locate(step))
        return inner.focus(made)
