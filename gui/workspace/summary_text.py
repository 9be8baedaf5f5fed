"""A row's answer in a few words."""

from ...engine.core.messages import tr
from ...engine.core.outcome import Status
from ...engine.core.puzzle import Puzzle
from ..kinds import kind_of
from ..widgets.theme import colours
from .workspace import Workspace


def spelled_summary(workspace: Workspace, puzzle: Puzzle) -> tuple[str, str]:
    """The words, and their colour."""
    kind, theme, summary = kind_of(puzzle), colours(), workspace.summaries.of(puzzle)
    if summary is None:
        return "…", theme.muted
    match summary.status:
        case Status.OPTIMAL:
            return kind.count(summary.moves or 0), theme.muted
        case Status.UNSOLVABLE:
            is_drawn = workspace.drawing and puzzle == workspace.puzzle
            return tr(kind.unsolvable), theme.muted if is_drawn else theme.bad
        case Status.UNDECIDED:
            return tr("Undecided"), theme.warning
        case None:
            return tr("No answer yet"), theme.muted
