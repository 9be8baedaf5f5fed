"""Anneal the current board toward a longer solution, showing the best so far."""

import random
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine.core.budget import Progress
from ...engine.core.messages import GridwrightError, tr
from ...engine.core.puzzle import Puzzle
from ...engine.puzzle_sets import harder
from ..modes.edit.editor import Editor
from ..widgets.dialogs import Dialog
from ..widgets.labels import label
from ..widgets.progress import ProgressBar
from ..workspace.board_preview import BoardPreview
from ..workspace.jobs import Job
from ..workspace.workspace import Workspace

_SECONDS = 30


class HarderDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, editor: Editor) -> None:
        super().__init__(parent, tr("Make It Harder"))
        self._workspace, self._editor = workspace, editor
        self._preview = BoardPreview(workspace.puzzle, 380)
        self._best, self._state = (
            label(" ", "strong", scale=1.6),
            label(tr("Looking for a harder board…"), "muted", True),
        )
        self._bar = ProgressBar(tr("Progress"))
        self._keep = self.lay_out(self._best, self._state, self._preview, self._bar, accept=tr("Keep This Board"))
        self._keep.setEnabled(False)
        work = partial(self._anneal, workspace.puzzle)
        self._job = workspace.worker.submit(
            work, self._finish, self._fail, workspace.settings.budget(_SECONDS), self._advance
        )
        self.finished.connect(self._stop)

    def _anneal(self, puzzle: Puzzle, job: Job) -> Puzzle:
        return harder(puzzle, random.getrandbits(31), job.budget, partial(job.post, self._show_better))

    def _show_better(self, puzzle: Puzzle, moves: int) -> None:
        self._preview.show_puzzle(puzzle)
        self._best.setText(self._workspace.kind.count(moves))
        self._keep.setEnabled(puzzle != self._workspace.puzzle)

    def _advance(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.fraction)

    def _finish(self, puzzle: Puzzle) -> None:
        improved = puzzle != self._workspace.puzzle
        self._preview.show_puzzle(puzzle)
        self._keep.setEnabled(improved)
        self._bar.show_fraction(1)
        self._state.setText(tr("This is the hardest board found.") if improved else tr("No harder board was found."))

    def _fail(self, error: GridwrightError) -> None:
        self._bar.show_fraction(0)
        self._state.setText(str(error))

    def _stop(self) -> None:
        self._job.abandon()

    def accept(self) -> None:
        self._editor.change(self.windowTitle(), lambda _: self._preview.puzzle)
        super().accept()
