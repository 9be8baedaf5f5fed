"""The right of the window: a check while one is open, the answer, and the board's form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from ..dialogs.tasks import Tasks
from ..model.workbench import Workbench
from ..style.layouts import column, panel, rule
from .answer_panel import AnswerPanel
from .board_form import BoardForm


class SidePanel(QFrame):
    """The form stays at the bottom, so that it does not move under the pointer as the answer changes."""

    def __init__(self, bench: Workbench, tasks: Tasks, form: BoardForm) -> None:
        super().__init__()
        self._bench, self._tasks = bench, tasks
        self._check = None
        self._upper = column(AnswerPanel(bench), None, spacing=0)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(self._upper))
        self._form = panel(column(rule(), form, spacing=0))
        self.setLayout(column(scroller, self._form, spacing=0))
        self.setMinimumWidth(272)
        bench.changed.connect(self._make_room)

    def check_program(self) -> None:
        if self._check is None:
            from .check_panel import CheckPanel  # too slow to import for start-up

            self._check = CheckPanel(self._bench, self._tasks)
            self._upper.insertWidget(0, self._check)
        self._check.set_up()

    def _make_room(self) -> None:
        """While a failing case is on the board, its report needs the room more than the form does."""
        self._form.setVisible(not self._bench.visiting)
