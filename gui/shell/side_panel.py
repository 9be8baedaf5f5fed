"""The right of the window: a check while one is open, the answer, and the board's form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from ..modes.switch import Modes
from ..panels.answer_panel import AnswerPanel
from ..widgets.layouts import column, panel, rule
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace


class SidePanel(QFrame):
    """The form stays at the bottom, so that it does not move under the pointer as the answer changes."""

    def __init__(self, workspace: Workspace, modes: Modes, tasks: Tasks) -> None:
        super().__init__()
        self._workspace, self._modes, self._tasks = workspace, modes, tasks
        self._check = None
        self._upper = column(AnswerPanel(workspace, modes), None, spacing=0)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(self._upper))
        self._form = panel(column(rule(), modes.edit.form, spacing=0))
        self.setLayout(column(scroller, self._form, spacing=0))
        self.setMinimumWidth(272)
        workspace.changed.connect(self._make_room)

    def check_program(self) -> None:
        if self._check is None:
            from ..judge.check_panel import CheckPanel  # too slow to import for start-up

            self._check = CheckPanel(self._workspace, self._modes, self._tasks)
            self._upper.insertWidget(0, self._check)
        self._check.set_up()

    def _make_room(self) -> None:
        """While a failing case is on the board, its report needs the room more than the form does."""
        self._form.setVisible(not self._workspace.visiting)
