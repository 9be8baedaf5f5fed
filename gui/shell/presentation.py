"""The whole screen for the board and a large caption. The controls show while the mouse moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from ...engine.core.messages import tr
from ..board.canvas import Canvas
from ..modes.switch import Modes
from ..widgets.actions import make_action
from ..widgets.controls import scaled_font
from .areas import BoardArea

_IDLE_MS = 2500
_RULER_SCALE = 1.5
_NORMAL_HEIGHT = 480  # of a screen on which the caption would keep its usual size


class Presentation(QObject):
    changed = Signal(bool)

    def __init__(
        self, window: QMainWindow, modes: Modes, canvas: Canvas, area: BoardArea, turn: Callable[[int], None]
    ) -> None:
        super().__init__(window)
        self._window, self._modes, self._canvas, self._area = window, modes, canvas, area
        self.chrome: list[QWidget] = []  # what it hides
        self.active = False
        self._state = Qt.WindowState.WindowNoState
        self.toggle = make_action(self, tr("&Present"), lambda: self.set_active(not self.active), "F11; Ctrl+Meta+F")
        self.toggle.setCheckable(True)
        self._keys = [
            make_action(self, tr("Previous Puzzle"), partial(modes.watch.use_clicker, -1, turn), "PgUp"),
            make_action(self, tr("Next Puzzle"), partial(modes.watch.use_clicker, 1, turn), "PgDown"),
            make_action(self, tr("Close"), partial(self.set_active, False), "Esc"),
        ]
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._hide_controls)
        policy = area.foot.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        area.foot.setSizePolicy(policy)
        modes.changed.connect(self._follow_mode)

    def set_active(self, active: bool) -> None:
        if active == self.active:
            return
        window, watch = self._window, self._modes.watch
        if active and not self._modes.current.presentable:
            self._modes.enter(watch)
        self.active = watch.presenting = active
        self.toggle.setChecked(active)
        self.changed.emit(active)
        for part in self.chrome:
            part.setVisible(not active)
        window.menuBar().setMaximumHeight(0 if active else 1000)  # hidden, it would take its shortcuts along
        for action in self._keys:
            (window.addAction if active else window.removeAction)(action)
        for part in (self._canvas, self._area):
            part.setMouseTracking(True)
            (part.installEventFilter if active else part.removeEventFilter)(self)
        self._area.banner.show_message(
            tr("Space plays, PgDn and PgUp turn the page, and Esc leaves.") if active else ""
        )
        self._canvas.setFont(scaled_font(window.font(), _RULER_SCALE if active else 1))
        self._area.caption.set_scale(max(1, window.screen().size().height() / _NORMAL_HEIGHT) if active else 1)
        if active:
            self._state = window.windowState()
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen if active else self._state)
        self._show_controls()
        self._canvas.setFocus()
        self._modes.refresh()

    def show_message(self, notice: str) -> None:
        """Show a notice in the banner, since the status bar is hidden."""
        if self.active:
            self._area.banner.show_message(notice)
            self._show_controls()

    def _follow_mode(self) -> None:
        if self.active and not self._modes.current.presentable:
            self.set_active(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove:
            self._show_controls()
        return False

    def _show_controls(self) -> None:
        self._area.foot.show()
        if self._canvas.cursor().shape() == Qt.CursorShape.BlankCursor:
            self._canvas.unsetCursor()
        self._idle.start()

    def _hide_controls(self) -> None:
        if not self.active:
            return
        if self._area.foot.underMouse() or QApplication.activePopupWidget() or not self._modes.watch.active:
            self._idle.start()
        else:
            self._area.foot.hide()
            self._area.banner.hide()
            self._canvas.setCursor(Qt.CursorShape.BlankCursor)
