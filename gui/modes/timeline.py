"""What there is to watch of the puzzle shown: one of its solutions, the user's own, or a lesson."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...engine.core.messages import sentences, tr
from ...engine.core.outcome import Outcome, Status
from ...engine.core.puzzle import Review
from ..board.scene import Scene
from ..board.show import Show
from ..kinds import kind_of
from ..workspace.answers import Answer
from ..workspace.jobs import Worker
from ..workspace.workspace import Workspace


def verdict_on(own: Review, answer: Answer) -> str:
    """What to tell the user about the solution that they pasted."""
    count, made = kind_of(answer.puzzle).count, len(own.moves)
    best = answer.outcome.moves if answer.outcome and answer.status is Status.OPTIMAL else None
    if own.fault:
        return tr("Your step {n:,} breaks a rule. {fault}", n=made + 1, fault=own.fault)
    if rest := own.rest:
        words = tr("Your solution is legal, but after {made} the puzzle is not solved.", made=count(made))
        if rest.status is Status.OPTIMAL:
            return sentences(words, tr("From there it takes {more}.", more=count(rest.moves or 0)))
        return sentences(words, tr("From there it cannot be.")) if rest.status is Status.UNSOLVABLE else words
    if best is None:
        words = tr("Your solution works, in {made}. The optimum is not known.", made=count(made))
    elif made == best:
        words = tr("Your solution works, in {made}: that is optimal.", made=count(made))
    else:
        words = tr(
            "Your solution works, in {made}: {extra:,} more than the optimum.", made=count(made), extra=made - best
        )
    return sentences(words, tr("It then goes on for {spare}.", spare=count(own.spare))) if own.spare else words


class Timeline(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.scene: Scene[Any] = Scene(workspace.puzzle)  # the board with its moves, whether a lesson is on or not
        self.show = Show.of(self.scene)
        self.optimum = 0  # which of the tied solutions
        self.teaching = False
        self.own: Review | None = None
        self.demonstration: Show | None = None  # played in place of the solution
        self._worker = Worker(self)
        self._lesson_outcome: Outcome | None = None
        self._lesson: Show | str | None = None  # or why there is none; None until it is prepared
        workspace.changed.connect(self._rebuild)

    @property
    def can_teach(self) -> bool:
        workspace = self._workspace
        return workspace.kind.has_lesson(workspace.puzzle) and not workspace.answer.refusal

    @property
    def is_preparing_lesson(self) -> bool:
        return self.teaching and self._lesson is None

    def choose_optimum(self, index: int) -> None:
        self.optimum = index % max(1, len(self._workspace.answer.details.optima))
        self.turn_to()

    def turn_to(self, lesson: bool = False, own: Review | None = None) -> None:
        """Show the lesson, or the user's own moves, or with neither the solution."""
        self.teaching, self.own, self.demonstration = lesson, own, None
        self._rebuild()

    def demonstrate(self, show: Show) -> None:
        """Show something else about this puzzle, such as a program's mistake, until the next `turn_to`."""
        self.turn_to()
        self.demonstration = show
        self._rebuild()

    def replace_lesson(self, lesson: Show | str) -> None:
        """Show this lesson, or say why there is none."""
        self._lesson = lesson
        self._rebuild()

    def _rebuild(self) -> None:
        puzzle, answer, kind = self._workspace.puzzle, self._workspace.answer, self._workspace.kind
        if puzzle is not self.scene.puzzle:
            self.optimum, self.own, self.demonstration = 0, None, None
        self.teaching = self.teaching and self.can_teach
        moves = answer.outcome.solution if answer.outcome else None
        if 0 < self.optimum < len(answer.details.optima):
            moves = answer.details.optima[self.optimum]
        if own := self.own:
            self.scene = Scene(puzzle, own.moves, fault=own.faulty_move, note=verdict_on(own, answer))
        else:
            self.scene = Scene(puzzle, moves, reason=answer.reason)
        self._request_lesson(answer.outcome if self.teaching else None)
        if self.demonstration:
            self.show = self.demonstration
        elif self.teaching and isinstance(self._lesson, Show):
            self.show = self._lesson
        else:
            note = str(self._lesson or tr("Preparing the lesson…")) if self.teaching else self.scene.note
            self.show = Show.of(replace(self.scene, bold=True, note=note), kind.pace)
        self.changed.emit()

    def _request_lesson(self, outcome: Outcome | None) -> None:
        if outcome is not None and outcome is self._lesson_outcome:
            return
        self._worker.abandon()
        self._lesson_outcome, self._lesson = outcome, None
        if outcome is not None:
            puzzle, kind = self._workspace.puzzle, self._workspace.kind
            self._worker.submit(
                lambda job: kind.lesson(puzzle, outcome, job.budget),
                self.replace_lesson,
                lambda error: self.replace_lesson(str(error)),
                self._workspace.settings.budget(),
            )
