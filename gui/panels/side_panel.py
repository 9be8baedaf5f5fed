"""The right of the window: the answer, a check while one is open, and the board's form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from ..style.widgets import column, panel, rule
from .answer_panel import AnswerPanel
from .board_form import BoardForm
from .check_panel import CheckPanel


class SidePanel(QFrame):
    """The form stays at the bottom, so that it does not move under the pointer as the answer changes."""

    def __init__(self, answer: AnswerPanel, check: CheckPanel, form: BoardForm) -> None:
        super().__init__()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._under_check = rule()
        scroller.setWidget(panel(column(check, self._under_check, answer, None, spacing=0)))
        self._form = panel(column(rule(), form, spacing=0))
        self.setLayout(column(scroller, self._form, spacing=0))
        self.setMinimumWidth(272)
        check.opened.connect(self._make_room)
        self._make_room(False)

    def _make_room(self, checking: bool) -> None:
        self._under_check.setVisible(checking)
        self._form.setVisible(not checking)
