"""What the mouse and the keys do now, or else a passing message; and the cell under the pointer."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from ...engine.core.messages import tr
from ..board.canvas import Canvas
from ..modes.switch import Modes
from ..widgets.labels import label, show_text
from ..workspace.workspace import Workspace

_NOTICE_MS = 5000


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes, self._canvas = modes, canvas
        self._help, self._place = label(role="muted"), label(role="muted")
        self._help.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizeGripEnabled(False)
        self._notice = label()
        self._notice.setObjectName("notice")
        self._notice.setMinimumWidth(1)  # or a long one would widen the window
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(lambda: self._say(""))
        workspace.notice.connect(self._say)
        self.addPermanentWidget(self._notice)
        self.addPermanentWidget(self._help, 1)
        self.addPermanentWidget(self._place)
        for signal in (modes.changed, canvas.pointed):
            signal.connect(self._refresh)
        self._say("")

    def _say(self, text: str) -> None:
        show_text(self._notice, text)
        if text:
            self._timer.start()
        self._refresh()

    def _refresh(self) -> None:
        self._help.setText("" if self._notice.text() else self._modes.current.help)
        cell = self._canvas.pointer
        self._place.setText(tr("Row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1) if cell else "")
