"""The right of the window: a check while one is open, the answer, and the mode's own panel."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea

from ..modes.switch import Modes
from ..panels.answer_panel import AnswerPanel
from ..widgets.labels import label, show_text
from ..widgets.layouts import column, panel
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace

if TYPE_CHECKING:
    from ..judge.check_panel import CheckPanel


class SidePanel(QFrame):
    """The form stays at the bottom, so that it does not move under the pointer as the answer changes."""

    check_opened = Signal()

    def __init__(self, workspace: Workspace, modes: Modes, tasks: Tasks) -> None:
        super().__init__()
        self._workspace, self._modes, self._tasks = workspace, modes, tasks
        self._check = None
        forecast = label(wrap=True)
        forecast.setObjectName("forecast")
        forecast.hide()
        modes.edit.forecast.changed.connect(partial(show_text, forecast))
        self._lower = [mode.side_panel for mode in modes.choices if mode.side_panel]
        self._column = column(AnswerPanel(workspace, modes), forecast, None, *self._lower, spacing=0)
        self._column.setStretchFactor(modes.watch.steps, 1000)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(self._column))
        self.setLayout(column(scroller))
        self.setMinimumWidth(272)
        modes.changed.connect(self._make_room)

    @property
    def check(self) -> "CheckPanel":
        if self._check is None:
            from ..judge.check_panel import CheckPanel  # too slow to import for start-up

            self._check = CheckPanel(self._workspace, self._modes, self._tasks)
            self._check.opened.connect(self.check_opened)
            self._column.insertWidget(0, self._check)
        return self._check

    @property
    def shows_check(self) -> bool:
        return self._check is not None and not self._check.isHidden()

    def _make_room(self) -> None:
        """While a failing case is on the board, its report needs the room more than the form does."""
        for part in self._lower:
            part.setVisible(part is self._modes.current.side_panel and not self._workspace.visiting)
