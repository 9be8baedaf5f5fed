"""From bytes to puzzles, asking the user where the input is ambiguous or partly broken."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.document.puzzle_list import PuzzleList
from ...engine.document.saved_file import is_document, read_document
from ...engine.registry import read
from ...engine.text.detection import AmbiguousFormat
from ...engine.text.errors import Cancelled, ReadError
from ...engine.text.format import CaseFile
from ..widgets.dialogs import ask, run_dialog, show_error, show_listing
from ..workspace.document import digest_of
from ..workspace.tasks import Tasks
from .pick_format import PickFormatDialog

_NOTES_IN_BANNER = 2


@dataclass(frozen=True)
class Imported:
    puzzles: PuzzleList
    digest: str | None = None  # of a native document
    notes: str = ""


class Importer:
    def __init__(self, window: QWidget, tasks: Tasks) -> None:
        self._window, self._tasks = window, tasks

    def load(self, fetch: Callable[[], bytes], failure: str) -> Imported | None:
        """`fetch` runs on the worker. `failure` heads any error message."""
        try:
            return self._load(fetch, failure, None)
        except Cancelled:
            pass
        except GridwrightError as error:
            show_error(self._window, failure, str(error), error.excerpt if isinstance(error, ReadError) else "")
        return None

    def _load(self, fetch: Callable[[], bytes], failure: str, salvage_as: str | None) -> Imported:
        try:
            found = self._tasks.run(tr("Reading…"), lambda _job: _read(fetch(), salvage_as))
        except AmbiguousFormat as ambiguity:
            dialog = PickFormatDialog(self._window, ambiguity.candidates)
            if not run_dialog(dialog):
                raise Cancelled from None
            found = dialog.chosen()
        except ReadError as error:
            if salvage_as or not (error.others_readable and error.format):
                raise
            if ask(self._window, failure, str(error), tr("Open the Other Cases"), quote=error.excerpt) is None:
                raise Cancelled from None
            return self._load(fetch, failure, error.format.id)
        return found if isinstance(found, Imported) else self._accept(found)

    def _accept(self, cases: CaseFile) -> Imported:
        if cases.skipped:
            left_out = tr_count("{n:,} case was left out:", "{n:,} cases were left out:", len(cases.skipped))
            show_listing(
                self._window, left_out, "\n\n".join(f"{error}\n    {error.excerpt}" for error in cases.skipped[:1000])
            )
        if len(cases.notes) > _NOTES_IN_BANNER:
            show_listing(self._window, tr("Notes on this input:"), "\n".join(cases.notes))
        return Imported(PuzzleList.imported(cases), notes="\n".join(cases.notes[:_NOTES_IN_BANNER]))


def _read(data: bytes, salvage_as: str | None) -> Imported | CaseFile:
    if is_document(data):
        return Imported(read_document(data), digest_of(data))
    return read(data, salvage_as, skip_broken=salvage_as is not None)
