"""New, open and save, and adding puzzles from outside."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.core.puzzle import Entry
from ...engine.document.puzzle_list import PuzzleList
from ...engine.document.saved_file import SUFFIX, write_document
from ...engine.text.files import read_file, write_atomically
from ..modes.switch import Modes
from ..widgets.dialogs import Banner, ask, show_error
from ..workspace.choosers import choose_files, choose_folder, choose_to_save, path_to_overwrite
from ..workspace.document import Origin, digest_of, refuse_open_file
from ..workspace.previews import encoded
from ..workspace.workspace import Workspace
from .importer import Announcer, Imported, Importer, read_without_questions

Use = Callable[[Imported], None]
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")


def local_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def _as_sets(paths: list[Path]) -> list[list[Path]]:
    """Group the paths for reading: each document or picture alone, and all other files as one test set."""
    alone = [path for path in paths if path.suffix.lower() in (SUFFIX, *_PICTURES)]
    batches = [*([path] for path in alone), [path for path in paths if path not in alone]]
    return sorted(filter(None, batches), key=lambda batch: paths.index(batch[0]))


class FileCommands:
    def __init__(self, window: QWidget, workspace: Workspace, modes: Modes, banner: Banner) -> None:
        self._window, self._workspace, self._banner = window, workspace, banner
        self._document, self._settings, self._modes = workspace.document, workspace.settings, modes
        self._importer, self._announcer = Importer(window, workspace.tasks), Announcer(self._document, banner)

    def may_discard(self) -> bool:
        """Offer to save what would be lost: changes, or a document whose file has gone."""
        document = self._document
        if document.modified:
            question = tr("Save the changes to {name}?", name=document.name)
            detail = tr("They will be lost if you do not.")
        elif document.origin.path and not os.path.exists(document.origin.path):  # noqa: PTH110 (Path.exists may raise)
            question = tr("{name} has been deleted or moved. Save it again?", name=document.name)
            detail = tr("Its puzzles may be lost if you do not.")
        else:
            return True
        choice = ask(self._window, question, detail, tr("Save"), tr("Don't Save"))
        return self.save() if choice == 0 else choice is not None

    def _replace(self, imported: Imported, path: Path | None = None) -> None:
        self._modes.enter(self._modes.edit)
        self._document.load(imported.puzzles, Origin(path, imported.digest), problem=imported.problem)
        self._announcer.announce(imported, range(len(imported.puzzles)))

    def new(self) -> None:
        if self.may_discard():
            self._replace(Imported(PuzzleList([self._document.blank])))
            self._settings.last_document = ""

    def reopen(self, path: Path) -> None:
        """Open the last document at start-up, with no dialog for a question or an error."""
        self._settings.last_document = ""  # in case it is this file that ends the program
        try:
            found = self._workspace.tasks.run(
                tr("Reading…"), lambda _job: read_without_questions(read_file(path), path.parent)
            )
        except GridwrightError:
            self._banner.show_message(tr("{name} was open last time, and was not reopened.", name=path.name))
            return
        self._replace(found, path)
        self._settings.remember_file(path)

    def _choose_files(self, title: str) -> list[Path]:
        filters = [
            f"{tr('Puzzles and judge files')} (*{SUFFIX} *.in *.out *.ans *.txt *.csv *.tsv *.json *.md *.zip *.xml)",
            f"{tr('Screenshots')} (*{' *'.join(_PICTURES)})",
            f"{tr('All files')} (*)",
        ]
        return choose_files(self._window, self._settings, title, filters)

    def choose_and_open(self, folder: bool = False) -> None:
        if (
            paths := choose_folder(self._window, self._settings, tr("Open"))
            if folder
            else self._choose_files(tr("Open"))
        ):
            self._open_all(paths, replacing=True)

    def choose_and_add(self, folder: bool = False) -> None:
        title = tr("Add")
        self._add_all(choose_folder(self._window, self._settings, title) if folder else self._choose_files(title))

    def open(self, path: Path, *more: Path) -> bool:
        path = path.absolute()
        origin = self._document.origin
        if not (imported := self._importer.load_paths([path, *more])) or not self.may_discard():
            return False
        if self._document.origin is not origin and self._document.is_from(path):
            return True  # the answer was to save, and to this very file
        self._replace(imported, path)
        if not more:
            self._settings.remember_file(path)
        if imported.problem and not imported.digest:  # a test set is slow to read, and may need questions
            self._settings.last_document = ""
        return True

    def handler_for(
        self, mime: QMimeData, dropped: bool = False, use: Use | None = None
    ) -> Callable[[], object] | None:
        """Return a function that handles a paste or a drop, or None if it holds nothing usable.

        The function holds all that it needs, so it can run after the drag has ended. Puzzles in text or a picture go to
        `use`, or else into the list.
        """
        read = partial(self._read_into, use or self.add)
        if paths := local_files(mime):
            return partial(self._open_all if dropped else self._add_all, paths)
        # A spreadsheet offers a picture of its cells beside their text, and a browser a link beside its picture.
        if mime.hasImage() and (not mime.text().strip() or mime.text().startswith(("http", "data:", "<"))):
            return partial(
                read, partial(encoded, QImage(mime.imageData()), "BMP"), tr("The picture could not be read.")
            )
        if text := mime.text():
            return partial(read, lambda: text, tr("The pasted text could not be read."))
        return None

    def _open_all(self, paths: list[Path], replacing: bool = False) -> None:
        """Open the first file and add the others to it. A dropped screenshot is only ever added."""
        first, *others = _as_sets(paths)
        if first[0].suffix.lower() in _PICTURES and not replacing:
            self._add_all(paths)
        elif self.open(*first):
            for batch in others:
                self.add(self._importer.load_paths(batch), after=len(self._document.puzzles) - 1)

    def _add_all(self, paths: list[Path]) -> None:
        for batch in _as_sets(paths):
            self.add(self._importer.load_paths(batch))

    def add(self, imported: Imported | None, after: int | None = None) -> None:
        if imported:
            self._modes.enter(self._modes.edit)
            self._document.insert(tr("Paste"), imported.puzzles.parts, after)
            self._announcer.announce(imported, range(self._document.row, self._document.row + len(imported.puzzles)))
            self._workspace.notice.emit(tr_count("Added {n:,} puzzle.", "Added {n:,} puzzles.", len(imported.puzzles)))

    def _read_into(self, use: Use, fetch: Callable[[], bytes | str], failure: str) -> None:
        if imported := self._importer.load(fetch, failure):
            use(imported)

    def add_example(self, entry: Entry) -> None:
        """Add an example. In an untouched new document, that does not count as work to be saved."""
        document = self._document
        was_untouched = not (document.modified or document.origin.path or document.history.count())
        document.insert(tr("Add Example"), [entry])
        if was_untouched:
            document.history.clear()

    def save(self) -> bool:
        if not self._document.saved_path:
            return self.save_as()
        return self._write(
            path_to_overwrite(self._window, self._workspace.tasks, self._document.origin, self._choose_path)
        )

    def save_as(self) -> bool:
        return self._write(self._choose_path())

    def _choose_path(self) -> Path | None:
        name = Path(self._document.name).stem
        path = choose_to_save(self._window, self._settings, tr("Save As"), name, {SUFFIX: tr("Gridwright documents")})
        if path and not self._document.saved_path and self._document.is_from(path):
            detail = tr("Choose another name, or use Export to write a judge's format.")
            show_error(self._window, tr("A document is never saved over the judge file that it came from."), detail)
            return None
        return path

    def _write(self, path: Path | None) -> bool:
        if path is None:
            return False
        document = self._document
        puzzles, problem = document.puzzles, document.problem

        def write(_job: object) -> str:
            if not document.is_from(path):
                refuse_open_file(path)
            data = write_document(puzzles, problem, path.absolute().parent)
            write_atomically(path, data)
            return digest_of(data)

        if digest := self._workspace.tasks.attempt(tr("Saving…"), write, cancellable=False):
            if problem and not document.saved_path:
                self._settings.move_exports(problem.uuid, path)
            document.mark_saved(Origin(path, digest))
            self._settings.remember_file(path)
            self._banner.show_message("")
        return digest is not None
