"""For every cell in view, what flipping it would do to the answer. It fills in on a worker, from the middle out."""

import math

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPainter

from ....engine.core.budget import Progress
from ....engine.core.effects import Effects
from ....engine.core.grid import MARK_CODE, Mask, Window
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.outcome import Outcome, Status
from ...board.canvas import Canvas
from ...board.scene import View
from ...board.tiles import paint_tiles
from ...widgets.actions import make_action
from ...workspace.jobs import Job, LatestJob
from ...workspace.workspace import Workspace
from .badges import BADGES, badge_codes

_DELAY_MS = 25
_LEAST_CELL = 5  # pixels


class Overlay(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, canvas: Canvas) -> None:
        super().__init__(workspace)
        self._workspace, self._canvas, self._job = workspace, canvas, LatestJob(self)
        self._outcome: Outcome | None = None  # the proven one that the effects belong to
        self._effects: Effects | None = None
        self._may_idle: Mask = np.zeros((0, 0), np.bool_)
        self._window: Window | None = None
        self._too_small = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._start)
        self.toggle = make_action(self, tr("Show What Each Cell Changes"), self._restart, "W")
        self.toggle.setCheckable(True)
        workspace.changed.connect(self._follow_answer)

    @property
    def shown(self) -> bool:
        return self.toggle.isChecked() and self.toggle.isEnabled()

    @property
    def obstacle(self) -> str:
        answer = self._workspace.answer
        if answer.refusal or answer.status is Status.UNDECIDED:
            return tr("This needs a proven answer first.")
        return tr("Zoom in to see it.") if self._too_small else ""

    def set_enabled(self, enabled: bool) -> None:
        self.toggle.setEnabled(enabled)
        self._restart()

    def _follow_answer(self) -> None:
        if self.shown and self._workspace.answer.outcome is not self._outcome:
            self._restart()

    def _restart(self) -> None:
        answer = self._workspace.answer
        self._job.abandon()
        self._outcome = answer.outcome if self.shown and answer.status is not Status.UNDECIDED else None
        self._effects = self._window = None
        self._canvas.update()
        self.changed.emit()

    def _start(self) -> None:
        puzzle, outcome, known, window = self._workspace.puzzle, self._outcome, self._effects, self._window
        self._job.abandon()
        self.changed.emit()
        if not (outcome and window):
            return

        def fill_in(job: Job) -> None:
            if effects := known or puzzle.effects(outcome, job.budget):
                job.post(self._take, effects)
                for row, col in effects.pending(window).tolist():
                    if job.budget.cancelled:
                        return
                    effects.settle((row, col), job.budget)
                    job.budget.report(Progress())

        budget = self._workspace.settings.budget(math.inf)
        self._job.start(fill_in, self._repaint, self._fail, budget, self._repaint)

    def _take(self, effects: Effects) -> None:
        if effects is not self._effects:
            self._effects = effects
            self._may_idle = (self._workspace.puzzle.codes() == MARK_CODE) & bool(self._workspace.kind.idle_mark)

    def _repaint(self, _news: object) -> None:
        self._canvas.update()

    def _fail(self, error: GridwrightError) -> None:
        self._workspace.notice.emit(str(error))

    def paint(self, painter: QPainter, view: View) -> None:
        """This is also where it learns what is in view."""
        if not self._outcome:
            return
        puzzle, too_small = self._workspace.puzzle, view.cell < _LEAST_CELL
        window = None if too_small else view.window(puzzle.rows, puzzle.cols)
        if (window, too_small) != (self._window, self._too_small):
            self._window, self._too_small = window, too_small
            self._timer.start()
        if window and self._effects:
            counts = self._effects.counts[window].copy()  # the worker may be writing
            codes = badge_codes(counts, self._outcome.count, self._may_idle[window], view.cell)
            paint_tiles(painter, view, window, codes, BADGES)
