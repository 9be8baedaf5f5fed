"""The entry that a window shows, its answer, and the way to edit it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...engine.core.messages import GridwrightError, tr
from ...engine.core.outcome import Status
from ...engine.core.puzzle import Entry, Puzzle
from ..board.kind import Kind
from ..kinds import kind_of
from ..widgets.actions import commit_typing
from ..widgets.theme import colours
from .answers import Answer, Solver, Summaries
from .document import Document, display_name
from .settings import Settings
from .tasks import Tasks


class Workspace(QObject):
    """What every feature of a window is given. The entry shown is the document's current one, unless it is unlisted."""

    changed = Signal()  # the entry shown, or its answer
    entry_switched = Signal()  # to another entry, as opposed to an edit of the same one
    editing = Signal()  # just before an edit
    notice = Signal(str)  # a passing message, such as why an edit was refused

    def __init__(self, document: Document, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self.document = document
        self.settings = settings
        self.entry = document.entry
        self.is_unlisted = False  # the entry is not one of the document's, as a check's failing case is not
        self.is_drawing = False  # the entry is being drawn, so having no solution is not shown as a fault
        self._identity: object = self._identity_of_entry()
        self.tasks = Tasks(window, settings, self.notice.emit)
        self.solver = Solver(settings, self)
        self.summaries = Summaries(self.solver, self)
        self._started = False
        document.changed.connect(self._follow_document)
        document.loading.connect(self._forget_identity)
        settings.changed.connect(self._follow_setting)
        self.solver.changed.connect(self.changed)

    @property
    def puzzle(self) -> Puzzle:
        return self.entry.puzzle

    @property
    def name(self) -> str:
        return display_name(self.entry, self.document.puzzles.number(self.document.row))

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.puzzle)

    @property
    def answer(self) -> Answer:
        answer = self.solver.answer
        return answer if answer and answer.puzzle == self.puzzle else Answer(self.puzzle)

    def start(self) -> None:
        """Begin solving. It is called once the board is on screen, since the first solve loads numba."""
        self._started = True
        self.solver.solve(self.puzzle)

    def settle(self) -> None:
        """Put all that is unfinished into the document: text being typed, a stroke, a floating part.

        Every action, button and edit calls this first, and so do closing the window and dropping on it.
        """
        commit_typing()
        self.document.settle()

    def edit(self, text: str, change: Callable[[Any], Puzzle]) -> None:
        """Replace the puzzle with what `change` makes of it, as an undo step named `text`, or say why that fails."""
        self.settle()
        try:
            puzzle = change(self.puzzle)
        except GridwrightError as error:
            self.notice.emit(str(error))
            self.changed.emit()  # so that controls go back to the values in force
        else:
            self.replace_puzzle(text, puzzle)

    def replace_puzzle(self, text: str, puzzle: Puzzle, merge_key: object = None) -> None:
        """For a gesture's own edits, which must not settle it. Editing an unlisted entry adds it to the list."""
        self.editing.emit()
        if not self.is_unlisted:
            self.document.replace_puzzle(text, puzzle, merge_key)
        elif puzzle != self.puzzle:
            self.document.insert(text, [Entry(puzzle)], settle=False)

    def show_unlisted(self, entry: Entry) -> None:
        """Show an entry from outside the document, until the document next changes."""
        self.document.settle()
        self.is_unlisted = True
        self._forget_identity()
        self._show(entry)

    def show_listed(self) -> None:
        self.document.settle()
        self._follow_document()

    def set_drawing(self, is_drawing: bool) -> None:
        if is_drawing != self.is_drawing:
            self.is_drawing = is_drawing
            self.changed.emit()

    def _follow_document(self) -> None:
        self.is_unlisted = False
        self._show(self.document.entry)

    def _identity_of_entry(self) -> object:
        """What stays the same while one entry is edited."""
        return self.document.puzzles.number(self.document.row), self.is_unlisted, self.puzzle.kind

    def _forget_identity(self) -> None:
        self._identity = None

    def _show(self, entry: Entry) -> None:
        if entry.puzzle == self.puzzle:
            entry = replace(entry, puzzle=self.puzzle)  # so that its playback goes on
        is_new, self.entry = entry.puzzle is not self.puzzle, entry
        if self._identity != (identity := self._identity_of_entry()):
            self._identity, self.is_drawing = identity, False
            self.entry_switched.emit()
        if is_new and self._started:
            self.solver.solve(entry.puzzle)
        else:
            self.changed.emit()

    def _follow_setting(self, name: str) -> None:
        if name.startswith("search_") and self.answer.status is Status.UNDECIDED:
            self.solver.solve(self.puzzle)


def summary_text(workspace: Workspace, puzzle: Puzzle) -> tuple[str, str]:
    """A puzzle's answer in a few words, for a row of a list, and the colour of those words."""
    kind, theme, summary = kind_of(puzzle), colours(), workspace.summaries.of(puzzle)
    if summary is None:
        return "…", theme.muted
    match summary.status:
        case Status.OPTIMAL:
            return kind.count(summary.moves or 0), theme.muted
        case Status.UNSOLVABLE:
            is_drawn = workspace.is_drawing and puzzle == workspace.puzzle
            return tr(kind.unsolvable), theme.muted if is_drawn else theme.bad
        case Status.UNDECIDED:
            return tr("Undecided"), theme.warning
        case None:
            return tr("No answer yet"), theme.muted
