"""The right of the window: a check while one is open, the answer, and the board's form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from ..dialogs.tasks import Tasks
from ..model.workbench import Workbench
from ..style.widgets import column, panel, rule
from .answer_panel import AnswerPanel
from .board_form import BoardForm


class SidePanel(QFrame):
    """The form stays at the bottom, so that it does not move under the pointer as the answer changes."""

    def __init__(self, bench: Workbench, tasks: Tasks, form: BoardForm) -> None:
        super().__init__()
        self._bench, self._tasks = bench, tasks
        self._check = None
        self._under_check = rule()
        self._upper = column(self._under_check, AnswerPanel(bench), None, spacing=0)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(self._upper))
        self._form = panel(column(rule(), form, spacing=0))
        self.setLayout(column(scroller, self._form, spacing=0))
        self.setMinimumWidth(272)
        self._make_room(False)

    def check_program(self) -> None:
        if self._check is None:
            from .check_panel import CheckPanel  # too slow to import for start-up

            self._check = CheckPanel(self._bench, self._tasks)
            self._check.opened.connect(self._make_room)
            self._upper.insertWidget(0, self._check)
        self._check.set_up()

    def _make_room(self, checking: bool) -> None:
        self._under_check.setVisible(checking)
        self._form.setVisible(not checking)
