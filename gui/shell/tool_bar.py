"""The strip above the board: mode, tools, undo and export."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from ...engine.core.messages import tr
from ..modes.switch import Modes
from ..widgets.controls import action_button, button, segments
from ..widgets.layouts import row


class ToolBar(QFrame):
    def __init__(self, modes: Modes, export: Callable[[], object]) -> None:
        super().__init__()
        self._modes = modes
        choices = segments(modes.choices.values(), role="primary")
        history = row(action_button(modes.undo), action_button(modes.redo), spacing=2)
        self._bars = [mode.tool_bar for mode in modes.choices if mode.tool_bar]
        layout = row(choices, *self._bars, None, history, button(tr("Export…"), export, "primary"), spacing=14)
        layout.setContentsMargins(12, 5, 14, 8)
        self.setLayout(layout)
        self.setFixedHeight(max(part.sizeHint().height() for part in (choices, *self._bars)) + 15)
        modes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        for bar in self._bars:
            bar.setVisible(bar is self._modes.current.tool_bar)
