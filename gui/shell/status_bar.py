"""What the mouse and the keys do now, and the cell under the pointer."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from ...engine.core.messages import tr
from ..board.canvas import Canvas
from ..modes.switch import Modes
from ..widgets.controls import label


class StatusBar(QStatusBar):
    def __init__(self, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes, self._canvas = modes, canvas
        self._help, self._place = label(role="muted"), label(role="muted")
        self._help.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizeGripEnabled(False)
        self.addPermanentWidget(self._help, 1)
        self.addPermanentWidget(self._place)
        for signal in (modes.changed, canvas.pointed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._help.setText(self._modes.current.help)
        cell = self._canvas.pointer
        self._place.setText(tr("Row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1) if cell else "")
