"""What there is to watch of the entry shown: one of its solutions, or a lesson on how that is found."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...engine.core.messages import GridwrightError
from ..board.scene import Scene
from .jobs import Job, Worker
from .workspace import Workspace


class Timeline(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.scene: Scene[Any] = Scene(workspace.puzzle)
        self.optimum = 0  # which of the tied solutions
        self.illustrated = False
        self._worker = Worker(self)
        self._job: Job | None = None
        self._illustration: tuple[Scene[Any], Scene[Any]] | None = None  # plain, illustrated
        workspace.changed.connect(self._compose)

    def choose_optimum(self, index: int) -> None:
        self.optimum = index % max(1, len(self._workspace.answer.details.optima))
        self._compose()

    def set_illustrated(self, illustrated: bool) -> None:
        self.illustrated = illustrated
        self._compose()

    def _compose(self) -> None:
        puzzle, answer = self._workspace.puzzle, self._workspace.answer
        if puzzle is not self.scene.puzzle:
            self.illustrated &= puzzle.kind == self.scene.puzzle.kind
            self.optimum = 0
        moves = answer.outcome.solution if answer.outcome else None
        if 0 < self.optimum < len(answer.details.optima):
            moves = answer.details.optima[self.optimum]
        self.scene = Scene(puzzle, moves, reason=answer.reason)
        if self.illustrated and answer.outcome:
            self.scene = replace(self._illustration_of(self.scene), reason=answer.reason)
        self.changed.emit()

    def _illustration_of(self, plain: Scene[Any]) -> Scene[Any]:
        """The plain scene stands in while the illustration is being made."""
        if self._illustration is None or not self._illustration[0].plays_like(plain):
            self._illustration = (plain, plain)
            if self._job:
                self._job.abandon()
            kind = self._workspace.kind
            self._job = self._worker.submit(
                lambda job: (plain, kind.illustrate(plain, job.budget)),
                self._take_illustration,
                self._refuse_illustration,
                self._workspace.settings.budget(2),
            )
        return self._illustration[1]

    def _take_illustration(self, illustration: tuple[Scene[Any], Scene[Any]]) -> None:
        self._illustration = illustration
        self._compose()

    def _refuse_illustration(self, error: GridwrightError) -> None:
        self._illustration = None
        self._workspace.notice.emit(str(error))
        self.set_illustrated(False)
