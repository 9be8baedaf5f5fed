"""The strip above the board: mode, tools, undo and export."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from ...engine.core.messages import tr
from ..actions import Actions
from ..model.workbench import Mode, Workbench
from ..style.layouts import row
from ..style.widgets import action_button, button, segments


class ToolBar(QFrame):
    def __init__(self, bench: Workbench, actions: Actions, export: Callable[[], object]) -> None:
        super().__init__()
        self._bench = bench
        self._tools = {kind: segments(tools.values()) for kind, tools in actions.tools.items()}
        self._shapes = segments(actions.shapes.values(), with_text=False)
        history = row(action_button(actions.undo), action_button(actions.redo), spacing=2)
        modes = segments(actions.modes.values(), role="primary")
        layout = row(modes, *self._tools.values(), self._shapes, None, history, spacing=14)
        layout.addWidget(button(tr("Export…"), export, "primary"))
        layout.setContentsMargins(12, 5, 14, 8)
        self.setLayout(layout)
        self.setFixedHeight(max(modes.sizeHint().height(), self._shapes.sizeHint().height()) + 15)
        bench.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        offered = self._bench.mode is not Mode.PLAY
        self._shapes.setVisible(offered)
        current = self._tools[self._bench.kind.id]
        for frame in self._tools.values():
            if frame is not current:  # first, or the window would widen to hold both
                frame.hide()
        current.setVisible(offered)
