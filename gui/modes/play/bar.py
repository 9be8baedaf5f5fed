"""While the user plays: their moves against the optimum, and hints."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy

from ....engine.core.messages import spell_cell, tr
from ....engine.core.outcome import Status
from ...widgets.buttons import segments
from ...widgets.labels import Role, label, set_role
from ...widgets.layouts import column, row
from ...workspace.workspace import Workspace
from .attempt import Attempt


class PlayBar(QFrame):
    def __init__(self, workspace: Workspace, attempt: Attempt, actions: list[QAction]) -> None:
        super().__init__()
        self._workspace, self._attempt = workspace, attempt
        self._score, self._advice = label(role="strong", scale=1.1), label()
        self._advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(column(self._score, self._advice, spacing=1), segments(actions))
        layout.setContentsMargins(18, 6, 12, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        workspace = self._workspace
        made, best = workspace.kind.count(self._attempt.moves), self._optimum()
        self._score.setText(made if best is None else tr("{made}, against a best of {best:,}", made=made, best=best))
        text, role = self._verdict()
        self._advice.setText(text)
        set_role(self._advice, role)

    def _optimum(self) -> int | None:
        answer = self._workspace.answer
        return answer.outcome.moves if answer.outcome and answer.status is Status.OPTIMAL else None

    def _verdict(self) -> tuple[str, Role]:
        attempt, best = self._attempt, self._optimum()
        if attempt.finished:
            if not attempt.moves:
                return tr("This board is solved as it stands."), "muted"
            if best is None:
                return tr("✓ Solved!"), "good"
            if attempt.moves == best:
                return tr("✓ Solved, and it cannot be done in fewer!"), "good"
            return tr(
                "✓ Solved, in {extra} more than the best.", extra=self._workspace.kind.count(attempt.moves - best)
            ), "good"
        if attempt.lost:
            unsolvable = self._workspace.answer.status is Status.UNSOLVABLE
            return tr("This puzzle has no solution.") if unsolvable else tr("Lost from here. Undo or restart."), "bad"
        if attempt.hint:
            return tr("Try {cell}. Hint again makes the move.", cell=spell_cell(attempt.hint)), "strong"
        if attempt.thinking:
            return tr("Looking for a hint…"), "muted"
        return (tr("No hint was found in time."), "warning") if attempt.stumped else (tr("Your move."), "muted")
