"""The whole board in a corner, while the view shows a part of it. A click or a drag on it moves the view."""

from PySide6.QtCore import QMargins, QMarginsF, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....engine.core.messages import tr
from ...board.canvas import Canvas
from ...board.scene import BoardPainter, View, draw_disc, round_pen
from ...board.viewport import fitted_view
from ...kinds import painter_for
from ...widgets.buttons import segments
from ...widgets.colours import faded
from ...widgets.theme import colours
from ...workspace.playback import Playback

_SIDE, _PAD, _INSET, _RULER = 168, 6, 12, 48
_REDRAW_MS = 250  # of the board in it; the frame and the dot move with every step


class Minimap(QWidget):
    def __init__(self, canvas: Canvas, playback: Playback, follow: QAction) -> None:
        super().__init__(canvas)
        self._canvas, self._playback = canvas, playback
        self.setAccessibleName(tr("Map of the board"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._follow = segments([follow], with_text=False)
        self._follow.setParent(canvas)
        self._follow.adjustSize()
        self._painter: tuple[object, BoardPainter] | None = None
        self._picture: tuple[object, float, QImage] | None = None  # with what it shows, and at which step
        self._fresh = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._fresh.timeout.connect(self.update)
        canvas.view_changed.connect(self._place)
        playback.moved.connect(self._place, Qt.ConnectionType.QueuedConnection)
        self.set_enabled(False)

    def set_enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        self._place()

    def _place(self) -> None:
        wanted = self._enabled and not self._canvas.viewport.shows_all
        if wanted:
            port, room = self._canvas.viewport, self._canvas.rect().marginsRemoved(QMargins(*[_INSET] * 4))
            side = min(_SIDE, room.width() // 3, room.height() // 2)
            size = QSize(port.cols, port.rows).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
            size = size.expandedTo(QSize(16, 16)) + QSize(2 * _PAD, 2 * _PAD)
            place = QRect(room.bottomRight() - QPoint(size.width(), size.height()), size)
            if self._would_hide_the_action(place):
                place.moveLeft(_RULER)
            self.setGeometry(place)
            self._follow.move(self.geometry().topRight() - QPoint(self._follow.width() - 1, self._follow.height() + 4))
        self.setVisible(wanted)
        self._follow.setVisible(wanted and self._playback.length > 0)

    def _would_hide_the_action(self, place: QRect) -> bool:
        if self.underMouse() or (focus := self._canvas.focus) is None:
            return self.underMouse() and self.x() == _RULER
        return (
            QRectF(place)
            .adjusted(-_RULER, -_RULER, _INSET, _INSET)
            .contains(self._canvas.view.rect(focus.y(), focus.x()).center())
        )

    @property
    def _view(self) -> View:
        port, margins = self._canvas.viewport, QMarginsF(*[_PAD] * 4)
        return fitted_view(port.rows, port.cols, QSizeF(self.size()), margins, self.devicePixelRatioF())

    def _board(self) -> QImage:
        show, step, theme, view = self._playback.show, round(self._playback.step), colours(), self._view
        if self._painter is None or self._painter[0] != (show, theme):
            self._painter = (show, theme), painter_for(show, theme)
        kept, subject = self._picture, (show, theme, view)
        if kept is None or kept[0] != subject or (kept[1] != step and not self._fresh.isActive()):
            image = QImage(self.size() * view.ratio, QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(view.ratio)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                self._painter[1].paint(painter, view, step)
            self._picture = kept = subject, step, image
            self._fresh.start()
        return kept[2]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, small, large, port = colours(), self._view, self._canvas.view, self._canvas.viewport
        board = self._board()
        seen = small.rect(
            -large.top / large.cell, -large.left / large.cell, large.height / large.cell, large.width / large.cell
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.faint))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            painter.drawImage(0, 0, board)
            painter.setPen(round_pen(theme.text, 1.5))
            painter.setBrush(faded(theme.text, 0.1))
            painter.drawRect(seen.intersected(small.rect(0, 0, port.rows, port.cols)))
            if (focus := self._canvas.focus) is not None:
                point = small.rect(focus.y(), focus.x()).center()
                draw_disc(painter, point.x(), point.y(), 3.5, "#f0402a", round_pen("white", 1.2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        small, large = self._view, self._canvas.view
        cells = (event.position() - QPointF(small.left, small.top)) / small.cell
        self._canvas.pan(QPointF(large.width / 2 - large.left, large.height / 2 - large.top) - cells * large.cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Or the canvas would get it."""
