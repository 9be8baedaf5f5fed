"""For a board that does not fit the view: a camera that follows the moves, and a map of the whole board."""

import math

from PySide6.QtCore import (
    QElapsedTimer,
    QMargins,
    QMarginsF,
    QObject,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    QTimer,
)
from PySide6.QtGui import QAction, QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....engine.core.messages import tr
from ...board.canvas import Canvas
from ...board.scene import BoardPainter, View, draw_disc, round_pen
from ...board.viewport import fitted_view
from ...kinds import painter_for
from ...widgets.actions import make_action
from ...widgets.controls import segments
from ...widgets.theme import colours, faded
from ...workspace.settings import Settings
from ..playback import FRAME_MS, Playback

_EASE_SECONDS = 0.16
# Shares of the view's size, from its middle: the camera glides until the move is this near, and never lags further.
_RESTS_WITHIN, _STAYS_WITHIN = 0.14, 0.42
_RIM = 44  # pixels beyond the board's edge that the camera may show
_SIDE, _PAD, _INSET, _RULER = 168, 6, 12, 48
_REDRAW_MS = 250  # of the board in it; the frame and the dot move with every step


def _shift(start: float, length: float, extent: float, focus: float, within: float) -> float:
    """How far the board must slide along one axis to bring the focus near the middle, showing no more margin."""
    off_centre = focus - extent / 2
    wanted = -math.copysign(max(0, abs(off_centre) - within * extent), off_centre)
    return min(max(wanted, min(0, extent - _RIM - start - length)), max(0, _RIM - start))


class Camera(QObject):
    """Keeps the current move in view. It stops when the user pans, until they play, jump or switch it on again."""

    def __init__(self, canvas: Canvas, playback: Playback, settings: Settings) -> None:
        super().__init__(playback)
        self._canvas, self._playback, self._settings = canvas, playback, settings
        self.follow = make_action(self, tr("Follow the Moves"), self._start_gliding, "C", "follow")
        self.follow.setCheckable(True)
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._glide)
        self._was_playing, self._step = False, 0.0
        canvas.panned.connect(lambda: self.follow.setChecked(False))
        playback.changed.connect(self._resume)
        playback.moved.connect(self._start_gliding, Qt.ConnectionType.QueuedConnection)  # after the canvas has the step
        self.set_enabled(False)

    def set_enabled(self, enabled: bool) -> None:
        self.follow.setVisible(enabled)
        self.follow.setChecked(enabled)

    def _resume(self) -> None:
        """Follow again when a paused playback starts or jumps."""
        playing, step = self._playback.playing, self._playback.step
        if not self._was_playing and (playing or step != self._step):
            self.follow.setChecked(self.follow.isVisible())
        self._was_playing, self._step = playing, step

    def _gap(self, within: float) -> QPointF:
        """The slide that brings the current move this near the middle."""
        view, port, focus = self._canvas.view, self._canvas.viewport, self._canvas.focus
        if focus is None or port.shows_all or not self.follow.isChecked():
            return QPointF()
        point = view.rect(focus.y(), focus.x()).center()
        return QPointF(
            _shift(view.left, port.layout.size[1] * view.cell, view.width, point.x(), within),
            _shift(view.top, port.layout.size[0] * view.cell, view.height, point.y(), within),
        )

    def _start_gliding(self) -> None:
        if not self._timer.isActive():
            self._clock.start()
        self._glide()

    def _glide(self) -> None:
        """Move the view one frame. Playback drives it, and its own timer does while playback is still."""
        share = 1 - math.exp(-self._clock.restart() / 1000 / _EASE_SECONDS)
        if self._settings.reduced_motion:
            if not self._gap(_STAYS_WITHIN).isNull():
                self._canvas.slide(self._gap(0))
            return
        gap = self._gap(_RESTS_WITHIN)
        if gap.manhattanLength() < 2:
            self._timer.stop()
            return
        self._canvas.slide(gap * max(share, 1 / gap.manhattanLength()))
        if self._playback.playing and not (lag := self._gap(_STAYS_WITHIN)).isNull():
            self._canvas.slide(lag)
        self._timer.start(2 * FRAME_MS if self._playback.playing else FRAME_MS)


class Minimap(QWidget):
    """The whole board in a corner. A click or a drag on it moves the view."""

    def __init__(self, canvas: Canvas, playback: Playback, follow: QAction) -> None:
        super().__init__(canvas)
        self._canvas, self._playback = canvas, playback
        self.setAccessibleName(tr("Map of the board"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._follow = segments([follow], with_text=False)
        self._follow.setParent(canvas)
        self._follow.adjustSize()
        self._painter: tuple[object, BoardPainter] | None = None  # with its show and theme
        self._picture: tuple[object, float, QImage] | None = None  # with what it shows, and at which step
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw_timer.timeout.connect(self.update)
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
            size = QSizeF(*port.layout.size[::-1]).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).toSize()
            size = size.expandedTo(QSize(16, 16)) + QSize(2 * _PAD, 2 * _PAD)
            place = QRect(room.bottomRight() - QPoint(size.width(), size.height()), size)
            if self._belongs_left(place):
                place.moveLeft(_RULER)
            self.setGeometry(place)
            self._follow.move(self.geometry().topRight() - QPoint(self._follow.width() - 1, self._follow.height() + 4))
        self.setVisible(wanted)
        self._follow.setVisible(wanted and self._playback.length > 0)

    def _belongs_left(self, place: QRect) -> bool:
        """Whether to move to the left corner, since the current move is near this place on the right."""
        if self.underMouse():  # it stays where it is
            return self.x() == _RULER
        near, focus = QRectF(place).adjusted(-_RULER, -_RULER, _INSET, _INSET), self._canvas.focus
        return focus is not None and near.contains(self._canvas.view.rect(focus.y(), focus.x()).center())

    @property
    def _view(self) -> View:
        port, margins = self._canvas.viewport, QMarginsF(*[_PAD] * 4)
        return fitted_view(port.layout, QSizeF(self.size()), margins, self.devicePixelRatioF())

    def _board(self) -> QImage:
        show, step, theme, view = self._playback.show, round(self._playback.step), colours(), self._view
        if self._painter is None or self._painter[0] != (show, theme):
            self._painter = (show, theme), painter_for(show, theme)
        kept, subject = self._picture, (show, theme, view)
        if kept is None or kept[0] != subject or (kept[1] != step and not self._redraw_timer.isActive()):
            image = QImage(self.size() * view.ratio, QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(view.ratio)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                self._painter[1].paint(painter, view, step)
            self._picture = kept = subject, step, image
            self._redraw_timer.start()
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
            painter.drawRect(seen.intersected(small.board_rect(port.layout)))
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
        """Swallow the release, which the canvas would otherwise get."""
