"""From bytes to puzzles, asking the user where the input is ambiguous or partly broken."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QWidget

from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.core.puzzle import Entry
from ...engine.document.puzzle_list import PuzzleList
from ...engine.document.saved_file import is_document, read_document
from ...engine.reading import read
from ...engine.text.binary import PictureGiven
from ...engine.text.detection import AmbiguousFormat
from ...engine.text.errors import Cancelled, ReadError
from ...engine.text.format import CaseFile
from ...engine.text.typed.boards import UNASKED, Choices, WhichIsLit
from ...engine.text.typed.rectangles import ShortRow
from ..widgets.dialogs import ask, run_dialog, show_error, show_listing
from ..workspace.document import digest_of
from ..workspace.format_choices import format_name
from ..workspace.tasks import Tasks
from .questions import PickReadingDialog, SymbolsDialog

Result = TypeVar("Result")
_NOTES_IN_BANNER = 2


@dataclass(frozen=True)
class Imported:
    puzzles: PuzzleList
    digest: str | None = None  # of a saved document
    notes: str = ""
    is_bare: bool = False  # it states no rule


def read_unasked(data: bytes) -> Imported | CaseFile:
    return Imported(read_document(data), digest_of(data)) if is_document(data) else read(data)


def imported(cases: CaseFile) -> Imported:
    named = [tr("Read as {format}.", format=format_name(cases.format))] if cases.format.is_judge else []
    notes = " ".join([*named, *cases.notes[:_NOTES_IN_BANNER]])
    return Imported(PuzzleList.imported(cases), notes=notes, is_bare=cases.is_bare)


class Importer:
    def __init__(self, window: QWidget, tasks: Tasks) -> None:
        self._window, self._tasks = window, tasks

    def load(self, fetch: Callable[[], bytes], failure: str) -> Imported | None:
        """`fetch` runs on the worker. `failure` heads any error message."""
        try:
            return self._load(self._run(fetch), failure)
        except Cancelled:
            pass
        except GridwrightError as error:
            show_error(self._window, failure, str(error), error.excerpt if isinstance(error, ReadError) else "")
        return None

    def _run(self, work: Callable[[], Result]) -> Result:
        return self._tasks.run(tr("Reading…"), lambda _job: work())

    def _ask(self, dialog: QDialog) -> None:
        if not run_dialog(dialog):
            raise Cancelled

    def _load(self, data: bytes, failure: str, choices: Choices = UNASKED) -> Imported:
        try:
            found = self._run(lambda: read_unasked(data) if choices is UNASKED else read(data, choices=choices))
        except PictureGiven:
            return self._from_screenshot(data)
        except AmbiguousFormat as ambiguity:
            question = tr("This input fits several formats, and they read it differently. Which is it?")
            found = self._pick(question, {format_name(cases.format): cases for cases in ambiguity.candidates})
        except WhichIsLit as question:
            as_first = replace(choices, lit=question.symbols[0])
            cases = self._run(lambda: read(data, choices=as_first))
            self._ask(dialog := SymbolsDialog(self._window, question, cases))
            return Imported(PuzzleList(dialog.entries()), is_bare=cases.is_bare)
        except ReadError as error:
            return self._after_fault(data, failure, error)
        if isinstance(found, Imported):
            return found
        if found.may_be_one_board:
            readings = {
                tr("One board"): self._run(lambda: read(data, choices=Choices(join_rows=True))),
                tr("A board for each row"): found,
            }
            found = replace(
                self._pick(tr("These rows have empty lines between them. What are they?"), readings), notes=[]
            )
        return self._accept(found)

    def _pick(self, question: str, readings: dict[str, CaseFile]) -> CaseFile:
        self._ask(dialog := PickReadingDialog(self._window, question, readings))
        return dialog.chosen()

    def _after_fault(self, data: bytes, failure: str, error: ReadError) -> Imported:
        ways: dict[str, Callable[[], Imported]] = {}
        if isinstance(error, ShortRow):
            ways[tr("Fill Short Rows with Holes")] = lambda: self._load(data, failure, Choices(fill_short_rows=True))
        if error.others_readable and (format := error.format):
            salvage = partial(read, data, format.id, skip_broken=True)
            ways[tr("Open the Other Cases")] = lambda: self._accept(self._run(salvage))
        if not ways:
            raise error
        if (choice := ask(self._window, failure, str(error), *ways, quote=error.excerpt)) is None:
            raise Cancelled
        return list(ways.values())[choice]()

    def _from_screenshot(self, data: bytes) -> Imported:
        from .screenshot import ScreenshotDialog, look_for_board  # slow to import, and seldom needed

        self._ask(dialog := ScreenshotDialog(self._window, *self._run(lambda: look_for_board(data))))
        return Imported(PuzzleList([Entry(dialog.puzzle())]), is_bare=True)

    def _accept(self, cases: CaseFile) -> Imported:
        if cases.skipped:
            left_out = tr_count("{n:,} case was left out:", "{n:,} cases were left out:", len(cases.skipped))
            show_listing(
                self._window, left_out, "\n\n".join(f"{error}\n    {error.excerpt}" for error in cases.skipped[:1000])
            )
        if len(cases.notes) > _NOTES_IN_BANNER:
            show_listing(self._window, tr("Notes on this input:"), "\n".join(cases.notes))
        return imported(cases)
