"""The rest of the window above, and the problem's dock below once it is asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from ...engine.text.format import Format
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace

if TYPE_CHECKING:
    from ..judge.problem.dock import ProblemDock

_SHARE = 0.43  # of the height


class LowerDock(QSplitter):
    tests_wanted = Signal()

    def __init__(self, above: QWidget, workspace: Workspace, tasks: Tasks) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        self._workspace, self._tasks = workspace, tasks
        self.dock: ProblemDock | None = None
        self._was_open = False
        self.addWidget(above)
        self.setStretchFactor(0, 1)

    def open(self, page: str = "") -> "ProblemDock":
        if self.dock is None:
            from ..judge.problem.dock import ProblemDock  # too slow to import for start-up

            self.dock = ProblemDock(self._workspace, self._tasks)
            self.dock.tests_wanted.connect(self.tests_wanted)
            self.addWidget(self.dock)
            self.setSizes([round(self.height() * share) for share in (1 - _SHARE, _SHARE)])
        self.dock.show()
        if page:
            self.dock.turn_to(page)
        return self.dock

    def toggle(self) -> None:
        if self.dock and self.dock.isVisible():
            self.dock.hide()
        else:
            self.open()

    def package(self, format: Format, spans: Sequence[range]) -> None:
        self.open("settings").start_from(format, spans)

    def step_aside(self, aside: bool) -> None:
        """For a presentation."""
        if self.dock:
            is_open = self.dock.isVisible()
            self.dock.setVisible(self._was_open and not aside)
            self._was_open = is_open
