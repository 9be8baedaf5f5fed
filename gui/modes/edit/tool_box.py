"""The tool and the brush in hand, and the bar that offers them."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from ....engine.core.messages import tr
from ...board.kind import Kind
from ...board.strokes import Brush, Tool
from ...kinds import KINDS
from ...widgets.actions import exclusive, make_action
from ...widgets.controls import segments
from ...widgets.layouts import panel, row
from ...workspace.workspace import Workspace


class ToolBox(QObject):
    chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.brush = Brush.FREEHAND
        self._in_hand = {kind.id: kind.tools[0] for kind in KINDS.values()}
        brushes = {
            Brush.FREEHAND: (tr("Freehand"), "B", "brush"),
            Brush.LINE: (tr("Line"), "L", "line"),
            Brush.RECTANGLE: (tr("Rectangle"), "R", "rectangle"),
        }
        self._brushes = {
            brush: make_action(self, text, partial(self._choose_brush, brush), keys, icon)
            for brush, (text, keys, icon) in brushes.items()
        }
        exclusive(self, self._brushes)
        self._tools = {kind.id: self._tool_actions(kind) for kind in KINDS.values()}
        self._frames = {kind: segments(tools.values()) for kind, tools in self._tools.items()}
        self.bar = panel(row(*self._frames.values(), segments(self._brushes.values(), with_text=False), spacing=14))
        workspace.changed.connect(self._refresh)
        self._refresh()

    @property
    def tool(self) -> Tool[Any]:
        return self._in_hand[self._workspace.kind.id]

    def menu_items(self) -> list[QAction | None]:
        return [*(action for tools in self._tools.values() for action in tools.values()), None, *self._brushes.values()]

    def _tool_actions(self, kind: Kind[Any]) -> dict[Any, QAction]:
        actions = {
            tool: make_action(self, tr(tool.label), partial(self._choose_tool, tool), str(key), tool.icon)
            for key, tool in enumerate(kind.tools, 1)
        }
        return exclusive(self, actions)

    def _choose_tool(self, tool: Tool[Any]) -> None:
        self._in_hand[self._workspace.kind.id] = tool
        self._refresh()
        self.chosen.emit()

    def _choose_brush(self, brush: Brush) -> None:
        self.brush = brush
        self.chosen.emit()

    def _refresh(self) -> None:
        shown = self._workspace.kind.id
        self._brushes[self.brush].setChecked(True)
        self._tools[shown][self.tool].setChecked(True)
        for action in self._brushes.values():
            action.setEnabled(self.tool.takes_brush)
        for kind in sorted(KINDS, key=shown.__eq__):  # the others go first, or the window would widen to hold both
            self._frames[kind].setVisible(kind == shown)
            for action in self._tools[kind].values():
                action.setVisible(kind == shown)
