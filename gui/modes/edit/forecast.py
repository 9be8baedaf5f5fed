"""What the click under the pointer would do to the answer."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from ....engine.core.messages import tr
from ....engine.core.outcome import UNDECIDED, UNSOLVABLE, Status
from ....engine.core.puzzle import Puzzle
from ...board.kind import Kind
from ...workspace.jobs import Job, LatestJob
from ...workspace.workspace import Workspace

_DELAY_MS = 40  # a pointer that is passing through asks nothing
_SECONDS = 1


class Forecast(QObject):
    changed = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._job = workspace, LatestJob(self)
        self._is_asking = False
        self._click: Callable[[], Puzzle] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._start)

    def ask(self, click: Callable[[], Puzzle] | None) -> None:
        self._job.abandon()
        if self._is_asking:
            self._is_asking = False
            self.changed.emit("")
        self._click = click
        if click:
            self._timer.start()

    def _start(self) -> None:
        click, answer, kind = self._click, self._workspace.answer, self._workspace.kind
        if click and answer.outcome and answer.status is not Status.UNDECIDED:
            now = answer.outcome.count

            def foresee(job: Job) -> str:
                clicked = click()
                if clicked == answer.puzzle or clicked.refusal():
                    return ""
                return _spelled(kind, now, clicked.solve(job.budget).count)

            self._is_asking = True
            budget = self._workspace.settings.budget(_SECONDS)
            self._job.start(foresee, self.changed.emit, lambda _error: None, budget)


def _spelled(kind: Kind[Any], now: int, then: int) -> str:
    def words(count: int) -> str:
        return (
            tr("Undecided") if count == UNDECIDED else tr(kind.unsolvable) if count == UNSOLVABLE else kind.count(count)
        )

    if now == then:
        return tr("A click here does not change the answer.")
    return tr("A click here: {now} → {then}", now=f"{now:,}" if min(now, then) >= 0 else words(now), then=words(then))
