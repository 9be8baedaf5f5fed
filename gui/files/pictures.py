"""A scene as a PNG, an SVG or an animated GIF. These run on a worker."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...engine.core.budget import Budget, watched
from ...engine.text.errors import Cancelled
from ..board.scene import Scene, View
from ..kinds import kind_of
from ..widgets.colours import Colours

_MARGIN = 16
_CAPTION_WIDTH = 440
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_FRAME_MS = 40
_MOST_FRAMES = 500
_MOST_PIXELS = 250_000_000  # over all frames, since Pillow holds them until the end


class _Camera:
    def __init__(self, scene: Scene[Any], colours: Colours, side: int, largest_cell: int) -> None:
        """The board gets about `side` pixels, and a pixel a cell at least. Any caption goes under it."""
        puzzle = scene.puzzle
        cell = min(max(side // max(puzzle.rows, puzzle.cols), 1), largest_cell)
        self._caption = (lambda _step: reason.text) if (reason := scene.reason) else scene.caption
        captions = [scene.reason.text] if scene.reason else [text for _, text in scene.captions]
        width = max(puzzle.cols * cell, _CAPTION_WIDTH if captions else 0)
        self._font = QFont()
        self._font.setPixelSize(max(15, width // 32))
        band = QRect(_MARGIN, puzzle.rows * cell + 2 * _MARGIN, width, 0)
        heights = (QFontMetrics(self._font).boundingRect(band, _WRAPPED, text).height() + _MARGIN for text in captions)
        self._band = band.adjusted(0, 0, 0, max(heights, default=0))
        self.size = QSize(width + 2 * _MARGIN, self._band.y() + self._band.height())
        left = (self.size.width() - puzzle.cols * cell) // 2
        self._view = View(left, _MARGIN, cell, self.size.width(), self.size.height())
        self._painter, self._colours = kind_of(puzzle).painter(scene, colours), colours

    def paint(self, device: QPaintDevice, step: float, vector: bool = False) -> None:
        with QPainter(device) as painter:
            painter.fillRect(QRect(0, 0, self.size.width(), self.size.height()), QColor(self._colours.canvas))
            self._painter.paint(painter, replace(self._view, vector=vector), step)
            painter.setFont(self._font)
            painter.setPen(QColor(self._colours.text))
            painter.drawText(self._band, _WRAPPED, self._caption(step))

    def shoot(self, step: float) -> Image.Image:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        self.paint(image, step)
        image.convertTo(QImage.Format.Format_RGBX8888)
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGBX")


def png_bytes(scene: Scene[Any], step: float, colours: Colours) -> bytes:
    file = io.BytesIO()
    _Camera(scene, colours, 2000, 128).shoot(step).save(file, "PNG")
    return file.getvalue()


def svg_bytes(scene: Scene[Any], step: float, colours: Colours, title: str) -> bytes:
    camera, buffer, generator = _Camera(scene, colours, 2000, 64), QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(camera.size)
    generator.setViewBox(QRect(0, 0, camera.size.width(), camera.size.height()))
    generator.setTitle("".join(filter(str.isprintable, title)))
    generator.setDescription("Gridwright")
    camera.paint(generator, step, vector=True)
    return bytes(buffer.data().data())


def gif_bytes(scene: Scene[Any], pace: float, colours: Colours, budget: Budget) -> bytes:
    """`pace` is in moves a second. A long solution is played faster, to fit."""
    camera = _Camera(scene, colours, 640, 56)
    most = min(_MOST_FRAMES, _MOST_PIXELS // (camera.size.width() * camera.size.height()))
    frames_a_move = min(max(1, round(1000 / _FRAME_MS / pace)), most // max(1, scene.length))
    steps = np.linspace(0, scene.length, frames_a_move * scene.length + 1 if frames_a_move else most)
    if not frames_a_move:
        steps = steps.round()

    # One palette for all frames keeps still parts from flickering, and lets the file store only what changes.
    samples = [camera.shoot(step) for step in (0, min(0.5, scene.length), scene.length / 2, scene.length)]
    palette = Image.fromarray(np.concatenate([np.asarray(sample) for sample in samples])).quantize(
        255, Image.Quantize.MAXCOVERAGE
    )

    def frames() -> Iterator[Image.Image]:
        for frame in watched(len(steps), budget):
            yield camera.shoot(float(steps[frame])).quantize(palette=palette, dither=Image.Dither.NONE)
        if budget.cancelled:
            raise Cancelled

    durations = [900, *[_FRAME_MS] * (len(steps) - 2), 1600][: len(steps)]
    file, pictures = io.BytesIO(), frames()
    next(pictures).save(file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0, optimize=False)
    return file.getvalue()
