"""A picture of what will be saved, shrunk to fit."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.core.messages import tr
from ..widgets.theme import colours


class Preview(QWidget):
    def __init__(self, size: QSize) -> None:
        super().__init__()
        self._size, self.image = size, QImage()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(240, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self._size

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        room = ((self.size() - QSize(24, 24)) * ratio).boundedTo(self.image.size())
        image = self.image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        place = QRect(QPoint(), image.size() / ratio)
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().field))
            painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(colours().border))
            painter.drawImage(place, image)
