"""A show as a still picture or as an animated GIF. Both may be drawn on a worker."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...engine.core.budget import Budget, range_with_progress
from ...engine.core.layout import Layout
from ...engine.core.messages import sentences, tr
from ..board.figure import HEIGHT, WIDTH, Figure
from ..board.guides import coordinate_room, paint_coordinates
from ..board.scene import View
from ..board.show import Segment, Show, reading_seconds
from ..kinds import painter_for
from ..widgets.theme import Colours

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_LEAST_CAPTION_WIDTH = 360
_FRAMES_A_SECOND = 25
_MOST_FRAMES = 900
_MOST_PIXELS = 300_000_000  # over all frames, since Pillow holds them until the end
_LONGEST_FRAME = 65_535  # hundredths of a second, by the format
_LEAST_FRAME = 2  # browsers slow a shorter one down
_OPENING_SECONDS, _CLOSING_SECONDS = 0.8, 1.6


@dataclass(frozen=True)
class PictureStyle:
    side: int  # pixels for the board's longer side, or less so that cells are alike; but a cell gets one at least
    colours: Colours
    coordinates: bool = False


class Picture:
    """The board, with a lesson's figure beside it and any caption under both. Every step has the same size."""

    def __init__(self, show: Show, style: PictureStyle) -> None:
        self.show, self._style = show, style
        layout = show.chapters[0].board.layout
        rows, cols = layout.size
        cell, margin = max(1, int(style.side / max(rows, cols))), max(12, style.side // 36)
        self._font_size = max(11, style.side // 40)
        is_numbered = style.coordinates and layout.has_lines
        left, top = numbers = [coordinate_room(lines, self._font_size) * is_numbered for lines in (layout.rows, 1)]
        board = QSize(left + math.ceil(cols * cell), top + math.ceil(rows * cell))
        if show.is_lesson:  # with room for its figure's height, and for a chapter on another board
            board = board.expandedTo(QSize(style.side // 2, max(HEIGHT, style.side * 3 // 4)))
        height = board.height()
        beside = (height * WIDTH // HEIGHT + margin) * show.is_lesson
        captions = [text for chapter in show.chapters for text in (chapter.caption, *chapter.remarks) if text]
        width = max(board.width() + beside, max(_LEAST_CAPTION_WIDTH, style.side * 2 // 3) * bool(captions))
        self._font = QFont()
        self._font.setPixelSize(max(15, width // (54 if show.is_lesson else 32)))
        band, metrics = QRect(margin, height + 2 * margin, width, 0), QFontMetrics(self._font)
        self._band = band.adjusted(
            0, 0, 0, max((metrics.boundingRect(band, _WRAPPED, text).height() + margin for text in captions), default=0)
        )
        self._sheet = QRectF(2 * margin + width - beside, margin, beside - margin, height)
        self.size = QSize(width + 2 * margin, self._band.y() + self._band.height())
        left += margin + (width - beside - board.width()) // 2
        self._room = QRect(QPoint(left, top + margin), board - QSize(*numbers))
        self._painter = painter_for(show, style.colours)

    def _view_of(self, layout: Layout) -> View:
        room, (rows, cols) = self._room, layout.size
        cell = max(1, int(min(room.width() / cols, room.height() / rows) + 1e-9))
        left, top = room.left() + (room.width() - cols * cell) // 2, room.top() + (room.height() - rows * cell) // 2
        return View(left, top, cell, self.size.width(), self.size.height())

    def _paint(self, device: QPaintDevice, step: float, vector: bool = False) -> None:
        colours, (chapter, within) = self._style.colours, self.show.locate(step)
        layout = chapter.board.layout
        view = replace(self._view_of(layout), vector=vector)
        with QPainter(device) as painter:
            painter.fillRect(QRect(QPoint(), self.size), QColor(colours.canvas))
            self._painter.paint(painter, view, step)
            if self._style.coordinates:
                paint_coordinates(painter, view, layout, self._font_size, colours)
            if chapter.figure:
                with Figure.within(painter, self._sheet, colours) as figure:
                    chapter.figure(figure, within)
            painter.setFont(self._font)
            painter.setPen(QColor(colours.text))
            painter.drawText(self._band, _WRAPPED, chapter.caption_at(within))

    def image(self, step: float) -> QImage:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        self._paint(image, step)
        return image

    def bitmap(self, step: float) -> Image.Image:
        """The picture as a Pillow image. Pillow lets the window's thread run while it compresses."""
        image = self.image(step)
        image.convertTo(QImage.Format.Format_RGBX8888)
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGBX")

    def png(self, step: float) -> bytes:
        self.bitmap(step).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def svg(self, step: float, title: str) -> bytes:
        buffer, generator = QBuffer(), QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setViewBox(QRect(QPoint(), self.size))
        generator.setTitle("".join(filter(str.isprintable, title)))
        generator.setDescription("Gridwright")
        self._paint(generator, step, vector=True)
        return bytes(buffer.data().data())


@dataclass(frozen=True)
class Frames:
    """The frames of a GIF. It keeps the show's speed, and leaves out steps where there would be too many frames."""

    steps: list[float]
    hundredths: list[int]
    stride: int  # the most steps from one frame to the next

    @classmethod
    def plan(cls, show: Show, first: int, last: int, speed: float, size: QSize) -> "Frames":
        parts = list(_within(show.segments(speed), first, last))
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
        steps.append(last)
        ends.append(ends[-1] + max(_unread_seconds(show, parts, last), _CLOSING_SECONDS))
        delay = 0 if show.chapter_index(first) == show.chapter_index(last) else _unread_seconds(show, parts, first)
        lengths = np.diff(np.round((np.array(ends) + delay) * 100), prepend=0).astype(int)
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


def _unread_seconds(show: Show, parts: list[Segment], step: int) -> float:
    """How much longer than these parts show it, the caption of this step's chapter takes to read."""
    chapter = show.locate(step)[0]
    shown = sum(part.seconds for part in parts if show.locate(part.start)[0] is chapter)
    return max(0, reading_seconds(chapter.caption) - shown)


def _within(segments: list[Segment], first: int, last: int) -> Iterator[Segment]:
    """The segments, cut to this range of steps."""
    for part in segments:
        start, stop = max(first, part.start), min(last, part.start + part.steps)
        if start < stop:
            yield Segment(start, stop - start, part.seconds * (stop - start) / part.steps, part.smooth)
        elif not part.steps and first <= part.start < last:
            yield part


def gif_bytes(picture: Picture, frames: Frames, budget: Budget) -> bytes:
    # One palette for all frames keeps still parts from flickering, and lets the file store only what changes.
    chapters = [step for step in picture.show.starts if frames.steps[0] < step < frames.steps[-1]]
    sampled = {*frames.steps[:: max(1, len(frames.steps) // 4)], *frames.steps[3:4], frames.steps[-1], *chapters}
    samples = np.concatenate([np.asarray(picture.bitmap(step))[::2, ::2] for step in sorted(sampled)])
    palette = Image.fromarray(samples).quantize(255, Image.Quantize.MAXCOVERAGE)

    def bitmaps() -> Iterator[Image.Image]:
        for frame in range_with_progress(len(frames.steps), budget):
            yield picture.bitmap(frames.steps[frame]).quantize(palette=palette, dither=Image.Dither.NONE)
        budget.raise_if_cancelled()

    file, pictures, durations = io.BytesIO(), bitmaps(), [10 * each for each in frames.hundredths]
    next(pictures).save(file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0, optimize=False)
    return file.getvalue()
