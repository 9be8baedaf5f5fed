"""What the mouse and the keys do now, and the cell under the pointer."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from ...engine.core.messages import tr
from ..board.canvas import Canvas
from ..controller import Controller
from ..model.workbench import Mode, Workbench
from ..style.widgets import label


class StatusBar(QStatusBar):
    def __init__(self, bench: Workbench, controller: Controller, canvas: Canvas) -> None:
        super().__init__()
        self._bench, self._controller, self._canvas = bench, controller, canvas
        self._help, self._place = label(role="muted"), label(role="muted")
        self._help.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizeGripEnabled(False)
        self.addPermanentWidget(self._help, 1)
        self.addPermanentWidget(self._place)
        for signal in (bench.changed, controller.changed, canvas.pointed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        match self._bench.mode:
            case Mode.EDIT:
                self._help.setText(tr(self._controller.tool.help))
            case Mode.PLAY:
                self._help.setText(tr(self._bench.kind.play_help))
            case Mode.WATCH if not self._bench.scene.length:
                self._help.setText(tr("There are no moves to play. Click the board to edit."))
            case Mode.WATCH:
                self._help.setText(tr("Space plays or pauses. Left and Right step. Click the board to edit."))
        cell = self._canvas.pointer
        self._place.setText(tr("Row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1) if cell else "")
