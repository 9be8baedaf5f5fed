"""What can be done with a selection. It takes the playback bar's place while there is one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from ....engine.core.grid import bounds
from ....engine.core.messages import tr
from ...widgets.actions import fill_menu
from ...widgets.buttons import action_button, menu_button
from ...widgets.labels import label
from ...widgets.layouts import row
from .cell_clipboard import CellClipboard
from .commands import BoardCommands
from .selection import Selection


class SelectionBar(QFrame):
    def __init__(self, selection: Selection, commands: BoardCommands, clipboard: CellClipboard) -> None:
        super().__init__()
        self._selection, self._size = selection, label(role="muted")
        self._size.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        fill = menu_button("fill", tr("Fill"), fill_menu(QMenu(self), *commands.fills))
        groups = (
            row(*map(action_button, (clipboard.cut, clipboard.copy_cells, commands.stamp)), spacing=2),
            row(*map(action_button, (commands.rotate_right, commands.mirror, commands.flip)), spacing=2),
            row(action_button(commands.invert), fill, *map(action_button, (commands.crop, commands.clear)), spacing=2),
        )
        layout = row(*groups, self._size, action_button(commands.deselect), margin=8, spacing=8)
        layout.setStretchFactor(self._size, 1)
        self._size.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        selection.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (area := self._selection.area) is not None:
            rows, cols = area[bounds(area)].shape
            self._size.setText(f"{rows} × {cols}")
