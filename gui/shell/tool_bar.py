"""The strip above the board: mode, tools, undo and export."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QToolButton

from ...engine.core.messages import tr
from ..modes.switch import Modes
from ..widgets.buttons import action_button, button, segments
from ..widgets.layouts import row

_LEAST_WITH_TOOLS, _ROOMY = 880, 1040


class ToolBar(QFrame):
    def __init__(self, modes: Modes, export: Callable[[], object]) -> None:
        super().__init__()
        self._modes = modes
        choices = segments(modes.choices.values(), role="primary")
        history = row(action_button(modes.undo), action_button(modes.redo), spacing=2)
        self._bars = [mode.tool_bar for mode in modes.choices if mode.tool_bar]
        buttons = (each for bar in self._bars for each in bar.findChildren(QToolButton))
        self._named_tools = [
            each for each in buttons if each.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        ]
        layout = row(choices, *self._bars, None, history, button(tr("Export…"), export, "primary"), spacing=14)
        layout.setContentsMargins(12, 5, 14, 8)
        self.setLayout(layout)
        self.setFixedHeight(max(part.sizeHint().height() for part in (choices, *self._bars)) + 15)
        modes.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the tools lose their names."""
        styles = Qt.ToolButtonStyle
        for each in self._named_tools:
            each.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if self.width() >= _ROOMY else styles.ToolButtonIconOnly
            )

    def _refresh(self) -> None:
        for bar in self._bars:
            bar.setVisible(bar is self._modes.current.tool_bar)
        self.setMinimumWidth(_LEAST_WITH_TOOLS if self._modes.current.tool_bar else 0)
