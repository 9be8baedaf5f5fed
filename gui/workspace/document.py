"""The open list of puzzles, and its undo history."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ...engine.core.messages import GridwrightError, tr
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.document.problem import Problem
from ...engine.document.puzzle_list import Part, PuzzleList
from ...engine.text.files import is_same_file
from ..kinds import kind_of

_open_documents: set["Document"] = set()
ListChange = Callable[[PuzzleList], PuzzleList]


@dataclass(frozen=True)
class Origin:
    """A file as it was last read or written. An imported file has no digest, and is never saved over."""

    path: Path | None = None
    digest: str | None = None


def digest_on_disk(path: Path) -> str:
    """The SHA-256 of a file of any size, or "" if it cannot be read."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def refuse_open_file(path: Path) -> None:
    """Raise if an open document came from this file. Only its own Save may replace that."""
    for document in _open_documents:
        if document.is_from(path):
            message = tr("{name} is open in Gridwright, and would be lost. Choose another name.", name=path.name)
            raise GridwrightError(message)


def display_name(entry: Entry, number: int) -> str:
    return entry.name or tr("Case {number}", number=number)


class _State(NamedTuple):
    puzzles: PuzzleList
    row: int
    problem: Problem | None


class _Change(QUndoCommand):
    def __init__(self, document: "Document", text: str, after: _State, merge_key: object) -> None:
        super().__init__(text)
        self._document = document
        self.before = _State(document.puzzles, document.row, document.problem)
        self.after = after
        self.merge_key = merge_key

    def redo(self) -> None:
        self._restore(self.after)

    def undo(self) -> None:
        self._restore(self.before)

    def _restore(self, state: _State) -> None:
        self._document.problem = state.problem
        self._document.restore(state.puzzles, state.row)


class Document(QObject):
    """A list of puzzles that is never empty, with a current row. Each change first settles any gesture."""

    changed = Signal()  # the list, the current row, the problem or the origin
    deleting = Signal()
    loading = Signal()
    settling = Signal()  # the edit mode ends its gesture, and puts the result into the document

    def __init__(self, puzzles: PuzzleList, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.puzzles = puzzles
        self.row = 0
        self.problem: Problem | None = None  # until the user sets one
        self.origin = Origin()
        self.history = QUndoStack(self)
        _open_documents.add(self)

    def close(self) -> None:
        _open_documents.discard(self)
        self.deleteLater()

    @property
    def entry(self) -> Entry:
        return self.puzzles[self.row]

    @property
    def blank(self) -> Entry:
        """An empty board of the current kind."""
        return Entry(kind_of(self.entry.puzzle).blank())

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    @property
    def name(self) -> str:
        return self.origin.path.name if self.origin.path else tr("Untitled")

    @property
    def saved_path(self) -> Path | None:
        """The file that Save writes to."""
        return self.origin.path if self.origin.digest else None

    def is_from(self, path: Path) -> bool:
        """Whether it was opened from this file or saved to it, by any name or link."""
        return self.origin.path is not None and is_same_file(path, self.origin.path)

    def settle(self) -> None:
        self.settling.emit()

    def restore(self, puzzles: PuzzleList, row: int) -> None:
        """Set the list and the current row, with no undo step."""
        self.puzzles, self.row = puzzles, row
        self.changed.emit()

    def load(
        self, puzzles: PuzzleList, origin: Origin, row: int = 0, modified: bool = False, problem: Problem | None = None
    ) -> None:
        self.loading.emit()
        self.problem = problem
        self.history.clear()
        if modified:
            self.history.resetClean()
        self.origin = origin
        self.restore(puzzles, row)

    def mark_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.history.setClean()
        self.changed.emit()

    def select(self, row: int) -> None:
        if row != self.row:
            self.settle()
            self.restore(self.puzzles, row)

    def _change(
        self, text: str, puzzles: PuzzleList, row: int, merge_key: object = None, problem: Problem | None = None
    ) -> None:
        """Changes in a row with the same `merge_key`, such as one stroke's, make one undo step.

        Qt's merging would do that too, but PySide never frees a merged command.
        """
        history, after = self.history, _State(puzzles, row, problem or self.problem)
        last = None if history.isClean() or history.canRedo() else history.command(history.index() - 1)
        if merge_key is None or not isinstance(last, _Change) or last.merge_key is not merge_key:
            history.push(_Change(self, text, after, merge_key))
        elif last.before.puzzles[row] == puzzles[row] and last.before.problem == after.problem:
            last.undo()
            last.setObsolete(True)
            history.undo()  # which only drops an obsolete step
        else:
            last.after = after
            if last.text() != text:
                last.setText(text)
                history.undoTextChanged.emit(text)
            last.redo()

    def _replace_entry(self, text: str, row: int, entry: Entry, merge_key: object = None) -> None:
        if entry != self.puzzles[row]:
            self._change(text, self.puzzles.spliced(row, row + 1, [entry]), row, merge_key)

    def replace_puzzle(self, text: str, puzzle: Puzzle, merge_key: object = None) -> None:
        """Replace the current puzzle. It does not settle, since gestures themselves call it."""
        self._replace_entry(text, self.row, replace(self.entry, puzzle=puzzle), merge_key)

    def change_rows(self, text: str, rows: range, change: Callable[[Any], Puzzle]) -> None:
        self.settle()
        entries = [replace(entry, puzzle=change(entry.puzzle)) for entry in self.puzzles.picked([rows])]
        self._change(text, self.puzzles.spliced(rows.start, rows.stop, entries), self.row)

    def set_problem(
        self, text: str, problem: Problem, change_list: ListChange | None = None, merge_key: object = None
    ) -> None:
        """`change_list` changes the puzzles too, in the same undo step."""
        self.settle()
        if problem != self.problem or change_list:
            self._change(text, change_list(self.puzzles) if change_list else self.puzzles, self.row, merge_key, problem)

    def rename(self, row: int, name: str) -> None:
        self.settle()
        self._replace_entry(tr("Rename"), row, replace(self.puzzles[row], name=" ".join(name.split())))

    def insert(self, text: str, parts: Iterable[Part], after: int | None = None, settle: bool = True) -> None:
        """Add puzzles. They replace a lone blank board, which would only be in the way of an export."""
        if settle:
            self.settle()
        new, row = PuzzleList(parts), (self.row if after is None else after) + 1
        if len(self.puzzles) == 1 and new[0] != self.entry == self.blank:
            self._change(text, new, 0)
        else:
            self._change(text, self.puzzles.spliced(row, row, new.parts), row)

    def duplicate(self, spans: Sequence[range]) -> None:
        self.settle()
        copies = self.puzzles.with_unused_names(self.puzzles.picked(spans))
        self.insert(tr("Duplicate"), copies, spans[-1][-1])

    def delete(self, spans: Sequence[range]) -> None:
        self.settle()
        self.deleting.emit()
        rest = self.puzzles.without(spans) or PuzzleList([self.blank])
        self._change(tr("Delete"), rest, min(spans[0].start, len(rest) - 1))

    def move(self, spans: Sequence[range], before: int) -> range:
        """Move these rows together in front of the row `before`, and return their new rows."""
        self.settle()
        moved = self.puzzles.picked(spans)
        before = min(max(before, 0), len(self.puzzles))
        start = before - sum(len(range(rows.start, min(rows.stop, before))) for rows in spans)
        place = range(start, start + len(moved))
        if list(spans) != [place]:
            self._change(tr("Reorder"), self.puzzles.without(spans).with_rows(start, start, moved), start)
        return place

    def sort(self, text: str, spans: Sequence[range], order: Sequence[int]) -> None:
        """Gather these rows at the first of them. `order` counts among them, from 0."""
        self.settle()
        start, rows = spans[0].start, self.puzzles.picked(spans).picked(range(row, row + 1) for row in order)
        if len(spans) > 1 or list(order) != sorted(order):
            self._change(text, self.puzzles.without(spans).with_rows(start, start, rows), start)
