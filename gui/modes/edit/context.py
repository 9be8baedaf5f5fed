"""What all parts of the edit mode share: the selection, and the chosen tool, brush and symmetry."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPainter, QPainterPath, QPen, QRegion, QTransform
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from ....engine.core.grid import Cell, Mask, Window
from ....engine.core.messages import tr
from ....engine.editing.clip import Mirroring
from ...board.canvas import Canvas
from ...board.kind import Controls, Kind
from ...board.scene import View
from ...board.tools import Brush, Tool
from ...kinds import KINDS
from ...widgets.actions import exclusive, fill_menu, make_action
from ...widgets.controls import Segments, action_button, hbox, menu_button, panel, segments
from ...widgets.theme import colours, faded
from ...workspace.workspace import Workspace


class Outline:
    """The border of some cells. Equal rows are merged, so that a large rectangle is cheap."""

    def __init__(self, area: Mask) -> None:
        region, self._parts = QRegion(), []
        tops = [0, *(np.flatnonzero((area[1:] != area[:-1]).any(axis=1)) + 1).tolist(), len(area)]
        for top, bottom in pairwise(tops):
            for left, right in np.flatnonzero(np.diff(area[top], prepend=False, append=False)).reshape(-1, 2).tolist():
                self._parts.append(QRect(left, top, right - left, bottom - top))
                region += self._parts[-1]
        path = QPainterPath()
        path.addRegion(region)
        self._rim = path.simplified()

    def paint(self, painter: QPainter, view: View, corner: Cell = (0, 0), tint: float = 0.2) -> None:
        origin, surface = view.rect(*corner), QRectF(-4, -4, view.width + 8, view.height + 8)
        to_view = QTransform(view.cell, 0, 0, view.cell, origin.x(), origin.y())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in self._parts:
            painter.fillRect(to_view.mapRect(part.toRectF()) & surface, faded(colours().accent, tint))
        rim = to_view.map(self._rim)
        painter.strokePath(rim, QPen(QColor(colours().accent), 3, j=Qt.PenJoinStyle.MiterJoin))
        painter.strokePath(rim, QPen(QColor("white"), 1, Qt.PenStyle.DashLine))
        painter.restore()


class Selection(QObject):
    """The selected cells. It is cleared when another entry is shown, or the board changes its size."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.area: Mask | None = None
        self.outline: Outline | None = None
        workspace.entry_switched.connect(self.clear)
        workspace.changed.connect(self._follow_size)

    def __contains__(self, cell: Cell) -> bool:
        return self.area is not None and bool(self.area[cell])

    @property
    def shape(self) -> Cell:
        return self._workspace.puzzle.rows, self._workspace.puzzle.cols

    def area_or_all(self) -> Mask:
        return np.ones(self.shape, np.bool_) if self.area is None else self.area

    def select(self, area: Mask | None) -> None:
        area = area if area is not None and area.any() else None
        if area is not self.area:
            self.area, self.outline = area, None if area is None else Outline(area)
            self.changed.emit()

    def select_box(self, window: Window, base: Mask | None = None, adding: bool = True) -> None:
        area = np.zeros(self.shape, np.bool_) if base is None else base.copy()
        area[window] = adding
        self.select(area)

    def select_all(self) -> None:
        self.select(np.ones(self.shape, np.bool_))

    def clear(self) -> None:
        self.select(None)

    def _follow_size(self) -> None:
        if self.area is not None and self.area.shape != self.shape:
            self.clear()


class ToolBox(QObject):
    """The chosen tool, brush and symmetry, and the bar that offers them."""

    chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._brush, self._mirroring = Brush.FREEHAND, Mirroring.NONE
        self._selecting = False  # Select is chosen, in place of a drawing tool
        self._chosen_tools = {kind.id: kind.tools[0] for kind in KINDS.values()}
        self._temporary_tool: Tool[Any] | None = None  # chosen by itself, to draw what a new puzzle lacks
        self._select = make_action(self, tr("Select"), self._choose_select, "S", "select")
        self._select.setCheckable(True)
        self._brushes = self._brush_actions()
        self._tools = {kind.id: self._tool_actions(kind) for kind in KINDS.values()}
        self._on_bar = segments(action for tools in self._tools.values() for action in tools.values())
        self._is_editing = False
        self.symmetry_menu = QMenu(tr("S&ymmetry"))
        fill_menu(self.symmetry_menu, *self._mirroring_actions().values())
        self._symmetry = menu_button("symmetry", tr("Symmetry"), self.symmetry_menu)
        self._symmetry.setCheckable(True)
        self.symmetry_menu.aboutToHide.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        extras = Segments(action_button(self._select), self._symmetry)
        self._for_grids = panel(hbox(segments(self._brushes.values(), with_text=False), extras, spacing=10))
        self.bar = panel(hbox(self._on_bar, self._for_grids, spacing=10))
        self.symmetry_menu.setParent(self.bar, self.symmetry_menu.windowFlags())
        workspace.entry_switched.connect(self._start_entry)
        workspace.changed.connect(self._refresh)
        self._start_entry()

    @property
    def controls(self) -> Controls:
        return self._workspace.kind.controls(self._workspace.puzzle)

    @property
    def tool(self) -> Tool[Any]:
        """The chosen one if this board offers it, and else the first."""
        controls = self.controls
        wanted = (self._temporary_tool, self._chosen_tools[self._workspace.kind.id])
        return next(
            (tool for tool in wanted if tool and tool in controls.tools + controls.more_tools), controls.tools[0]
        )

    @property
    def _is_grid(self) -> bool:
        """Brushes, symmetry and selecting are for rectangles of cells. Other shapes ignore their choice."""
        return self._workspace.puzzle.layout.is_grid

    @property
    def brush(self) -> Brush:
        return self._brush if self._is_grid else Brush.FREEHAND

    @property
    def mirroring(self) -> Mirroring:
        return self._mirroring if self._is_grid else Mirroring.NONE

    @property
    def selecting(self) -> bool:
        return self._selecting and self._is_grid

    def set_enabled(self, enabled: bool) -> None:
        """The actions are hidden outside Edit, so that a stray key does not end a game or a lesson."""
        self._is_editing = enabled
        self._refresh()

    def actions_of(self, tools: Iterable[Tool[Any]]) -> list[QAction]:
        """For tools of the kind that is shown."""
        return [self._tools[self._workspace.kind.id][tool] for tool in tools]

    def menu_items(self) -> list[QAction | None]:
        tools = (action for tools in self._tools.values() for action in tools.values())
        return [*tools, self._select, None, *self._brushes.values()]

    def _brush_actions(self) -> dict[Brush, QAction]:
        brushes = {
            Brush.FREEHAND: (tr("Freehand"), "B", "brush"),
            Brush.LINE: (tr("Line"), "L", "line"),
            Brush.RECTANGLE: (tr("Rectangle"), "R", "rectangle"),
            Brush.OUTLINE: (tr("Hollow Rectangle"), "O", "outline"),
            Brush.FLOOD: (tr("Flood Fill"), "F", "fill"),
        }
        actions = {
            brush: make_action(self, text, partial(self._choose_brush, brush), keys, icon)
            for brush, (text, keys, icon) in brushes.items()
        }
        return exclusive(self, actions)

    def _mirroring_actions(self) -> dict[Mirroring, QAction]:
        names = {
            Mirroring.NONE: tr("No Symmetry"),
            Mirroring.LEFT_RIGHT: tr("Left and Right"),
            Mirroring.TOP_BOTTOM: tr("Top and Bottom"),
            Mirroring.BOTH: tr("Both Ways"),
            Mirroring.HALF_TURN: tr("Half Turn"),
            Mirroring.QUARTER_TURNS: tr("Quarter Turns, on a Square"),
        }
        actions = {
            each: make_action(self, name, partial(self._choose_mirroring, each), settles=False)
            for each, name in names.items()
        }
        exclusive(self, actions)[self._mirroring].setChecked(True)
        return actions

    def _tool_actions(self, kind: Kind[Any]) -> dict[Tool[Any], QAction]:
        actions = {
            tool: make_action(self, tr(tool.label), partial(self._choose_tool, tool), str(key % 10), tool.icon)
            for key, tool in enumerate(kind.tools, 1)
        }
        return exclusive(self, actions)

    def _start_entry(self) -> None:
        """A tool that is not on this board's bar, or is for one cell at a time, does not carry over to it."""
        kind, on_bar = self._workspace.kind, self.controls.tools
        if self._chosen_tools[kind.id] not in on_bar or not (self._is_grid or self._chosen_tools[kind.id].takes_brush):
            self._chosen_tools[kind.id] = on_bar[0]
        self._temporary_tool = kind.tool_to_start(self._workspace.puzzle)
        self._selecting &= self._temporary_tool is None
        self._refresh()

    def _choose_tool(self, tool: Tool[Any]) -> None:
        self._chosen_tools[self._workspace.kind.id], self._temporary_tool, self._selecting = tool, None, False
        self._refresh_and_emit()

    def _choose_select(self) -> None:
        self._selecting = True
        self._refresh_and_emit()

    def _choose_brush(self, brush: Brush) -> None:
        self._brush = brush
        self._choose_tool(self.tool if self.tool.takes_brush else self._workspace.kind.tools[0])

    def _choose_mirroring(self, mirroring: Mirroring) -> None:
        self._mirroring = mirroring
        self._refresh_and_emit()

    def _refresh_and_emit(self) -> None:
        self._refresh()
        self.chosen.emit()

    def _refresh(self) -> None:
        controls, is_grid = self.controls, self._is_grid
        chosen, offered = self.tool, controls.tools + controls.more_tools
        self._select.setChecked(self.selecting)
        self._symmetry.setChecked(self.mirroring is not Mirroring.NONE)
        for brush, action in self._brushes.items():
            action.setChecked(brush is self.brush and chosen.takes_brush and not self.selecting)
        for action in (self._select, self.symmetry_menu.menuAction(), *self._brushes.values()):
            action.setVisible(self._is_editing and is_grid)
        for tools in self._tools.values():
            for tool, action in tools.items():
                action.setVisible(self._is_editing and tool in offered)
                action.setChecked(tool is chosen and not self.selecting)
        show_only(self._on_bar, self.actions_of(controls.tools))
        self._for_grids.setVisible(is_grid)


def show_only(holder: QWidget, actions: list[QAction]) -> None:
    """Show the buttons of these actions, and hide the others."""
    for button in holder.findChildren(QToolButton):
        button.setVisible(button.defaultAction() in actions)


class EditContext(NamedTuple):
    workspace: Workspace
    canvas: Canvas
    tools: ToolBox
    selection: Selection


class EditPart(QObject):
    """The base of the edit mode's gestures and commands."""

    def __init__(self, context: EditContext) -> None:
        super().__init__(context.workspace)
        self._workspace, self._canvas, self._tools, self._selection = context
