"""A range of a show's steps as an animated GIF. It keeps its speed, and leaves out frames where they are too many."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image
from PySide6.QtCore import QSize

from ...engine.core.budget import Budget, watched
from ...engine.core.messages import sentences, tr
from ..board.show import Show, Stretch, reading_seconds
from .pictures import Picture

_FRAMES_A_SECOND = 25
_MOST_FRAMES = 900
_MOST_PIXELS = 300_000_000  # over all frames, since Pillow holds them until the end
_LONGEST_FRAME = 65_535  # hundredths of a second, by the format
_LEAST_FRAME = 2  # browsers slow a shorter one down
_OPENING_SECONDS, _CLOSING_SECONDS = 0.8, 1.6


@dataclass(frozen=True)
class Film:
    steps: list[float]
    hundredths: list[int]
    stride: int  # the most steps from one frame to the next

    @classmethod
    def plan(cls, show: Show, first: int, last: int, speed: float, size: QSize) -> "Film":
        parts = list(_within(show.stretches(speed), first, last))
        most = min(_MOST_FRAMES, _MOST_PIXELS // (size.width() * size.height()))
        frames_a_step = max(1, most - len(parts) - 1) / max(1, last - first)
        steps, ends, stride = [float(first)], [0.0 if show.is_lesson else _OPENING_SECONDS], 1
        for start, count, seconds, smooth in parts:
            density = min(frames_a_step, _FRAMES_A_SECOND * seconds / max(1, count), math.inf if smooth else 1)
            gap = 1 / math.floor(density) if density >= 1 else math.ceil(1 / density - 1e-9)
            offsets = np.arange(0, max(1, count) - 1e-9, gap if count else 1)
            steps += (start + offsets).tolist()
            ends += (ends[-1] + seconds * np.append(offsets[1:] / max(1, count), 1)).tolist()
            stride = max(stride, int(min(gap, count)))
        # A range may start or end anywhere in a chapter, and its caption must still be read.
        for place, step in ((0, first), (-1, last)):
            chapter = show.locate(step)[0]
            shown = sum(part.seconds for part in parts if show.locate(part.start)[0] is chapter)
            missing = reading_seconds(chapter.caption) - shown
            if place:
                steps.append(last)
                ends.append(ends[-1] + max(missing, _CLOSING_SECONDS))
            elif chapter is not show.locate(last)[0]:
                ends = [end + max(0, missing) for end in ends]
        lengths = np.diff(np.round(np.array(ends) * 100), prepend=0).astype(int)
        return cls(
            np.array(steps)[lengths > 0].tolist(),
            lengths[lengths > 0].clip(_LEAST_FRAME, _LONGEST_FRAME).tolist(),
            stride,
        )

    @property
    def summary(self) -> str:
        words = tr("It lasts {seconds:,.0f} s.", seconds=sum(self.hundredths) / 100)
        if self.stride > 1:
            return sentences(words, tr("To keep the speed, it shows one step in {n:,}.", n=self.stride))
        return words


def _within(stretches: list[Stretch], first: int, last: int) -> Iterator[Stretch]:
    for part in stretches:
        start, stop = max(first, part.start), min(last, part.start + part.steps)
        if start < stop:
            yield Stretch(start, stop - start, part.seconds * (stop - start) / part.steps, part.smooth)
        elif not part.steps and first <= part.start < last:
            yield part


def gif_bytes(picture: Picture, film: Film, budget: Budget) -> bytes:
    # One palette for all frames keeps still parts from flickering, and lets the file store only what changes.
    chapters = [step for step in picture.show.starts if film.steps[0] < step < film.steps[-1]]
    sampled = {*film.steps[:: max(1, len(film.steps) // 4)], *film.steps[3:4], film.steps[-1], *chapters}
    samples = np.concatenate([np.asarray(picture.bitmap(step))[::2, ::2] for step in sorted(sampled)])
    palette = Image.fromarray(samples).quantize(255, Image.Quantize.MAXCOVERAGE)

    def frames() -> Iterator[Image.Image]:
        for frame in watched(len(film.steps), budget):
            yield picture.bitmap(film.steps[frame]).quantize(palette=palette, dither=Image.Dither.NONE)
        budget.raise_if_cancelled()

    file, pictures, durations = io.BytesIO(), frames(), [10 * each for each in film.hundredths]
    next(pictures).save(file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0, optimize=False)
    return file.getvalue()
