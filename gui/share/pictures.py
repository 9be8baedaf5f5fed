"""A step of a show as a picture. It may be drawn on a worker."""

import io
from dataclasses import dataclass, replace

from PIL import Image
from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from ..board.figure import HEIGHT, WIDTH, Figure
from ..board.rulers import numbered
from ..board.scene import View
from ..board.show import Show
from ..kinds import painter_for
from ..widgets.colours import Colours

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_LEAST_CAPTION_WIDTH = 360


@dataclass(frozen=True)
class Look:
    side: int  # pixels for the board's longer side, or less so that cells are alike; but a cell gets one at least
    colours: Colours
    coordinates: bool = False


def paint_coordinates(painter: QPainter, view: View, rows: int, cols: int, size: int, colours: Colours) -> None:
    """Above the board and to its left, in a type of `size` pixels."""
    font = QFont(painter.font())
    font.setPixelSize(size)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    gap, free = size / 2 + min(7, view.cell * 0.12), Qt.TextFlag.TextDontClip
    for row in numbered(slice(0, rows), view.cell, 1.3 * size):
        place = QRectF(view.left - gap - 1, view.top + row * view.cell, 1, view.cell)
        painter.drawText(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | free, str(row + 1))
    for col in numbered(slice(0, cols), view.cell, coordinate_room(cols, size) - size / 2):
        place = QRectF(view.left + col * view.cell, view.top - gap, view.cell, 1)
        painter.drawText(place, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter | free, str(col + 1))


def coordinate_room(lines: int, size: int) -> int:
    return round(size * (1 + 0.62 * len(str(lines))))


class Picture:
    """The board, with a lesson's figure beside it and any caption under both. Every step has the same size."""

    def __init__(self, show: Show, look: Look) -> None:
        self.show, self._look = show, look
        puzzle = show.chapters[0].scene_at(0).puzzle
        self._lines = rows, cols = puzzle.rows, puzzle.cols
        cell, margin = max(1, look.side // max(rows, cols)), max(12, look.side // 36)
        self._type = max(11, look.side // 40)
        left, top = (coordinate_room(lines, self._type) * look.coordinates for lines in (rows, 1))
        board = QSize(left + cols * cell, top + rows * cell)
        height = max(board.height(), HEIGHT, look.side * 3 // 4) if show.is_lesson else board.height()
        beside = (height * WIDTH // HEIGHT + margin) * show.is_lesson
        captions = [chapter.caption for chapter in show.chapters if chapter.caption]
        width = max(board.width() + beside, max(_LEAST_CAPTION_WIDTH, look.side * 2 // 3) * bool(captions))
        self._font = QFont()
        self._font.setPixelSize(max(15, width // (46 if show.is_lesson else 32)))
        band, metrics = QRect(margin, height + 2 * margin, width, 0), QFontMetrics(self._font)
        self._band = band.adjusted(
            0, 0, 0, max((metrics.boundingRect(band, _WRAPPED, text).height() + margin for text in captions), default=0)
        )
        self._sheet = QRectF(2 * margin + width - beside, margin, beside - margin, height)
        self.size = QSize(width + 2 * margin, self._band.y() + self._band.height())
        left += margin + (width - beside - board.width()) // 2
        top += margin + (height - board.height()) // 2
        self._view = View(left, top, cell, self.size.width(), self.size.height())
        self._painter = painter_for(show, look.colours)

    def _paint(self, device: QPaintDevice, step: float, vector: bool = False) -> None:
        colours, (chapter, within) = self._look.colours, self.show.locate(step)
        with QPainter(device) as painter:
            painter.fillRect(QRect(QPoint(), self.size), QColor(colours.canvas))
            font = QFont()
            font.setPixelSize(max(11, round(self._view.cell / 6)))
            painter.setFont(font)
            self._painter.paint(painter, replace(self._view, vector=vector), step)
            if self._look.coordinates:
                paint_coordinates(painter, self._view, *self._lines, self._type, colours)
            if chapter.figure:
                with Figure.within(painter, self._sheet, colours) as figure:
                    chapter.figure(figure, within)
            painter.setFont(self._font)
            painter.setPen(QColor(colours.text))
            painter.drawText(self._band, _WRAPPED, chapter.caption)

    def image(self, step: float) -> QImage:
        image = QImage(self.size, QImage.Format.Format_RGB32)
        self._paint(image, step)
        return image

    def bitmap(self, step: float) -> Image.Image:
        """For Pillow, which lets the window's thread run while it compresses."""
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
