"""New, open and save, and adding puzzles from outside."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ...engine.core.messages import GridwrightError, tr, tr_count
from ...engine.core.puzzle import Entry
from ...engine.document.puzzle_list import PuzzleList
from ...engine.document.saved_file import SUFFIX, write_document
from ...engine.text.files import is_same_file, read_file, write_atomically
from ..modes.switch import Modes
from ..widgets.banner import Banner
from ..widgets.dialogs import ask, show_error
from ..workspace.choosers import choose_to_open, choose_to_save
from ..workspace.document import Origin, digest_of, digest_on_disk, refuse_open_file
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace
from .announcer import Announcer
from .importer import Imported, Importer, imported, read_unasked

Use = Callable[[Imported], None]
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")


def local_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def picture_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "BMP")  # pyright: ignore[reportCallIssue, reportArgumentType]
    return bytes(buffer.data().data())


class FileCommands:
    def __init__(self, window: QWidget, workspace: Workspace, modes: Modes, tasks: Tasks, banner: Banner) -> None:
        self._window, self._workspace, self._tasks, self._banner = window, workspace, tasks, banner
        self._document, self._settings, self._modes = workspace.document, workspace.settings, modes
        self._importer, self._announcer = Importer(window, tasks), Announcer(self._document, banner)

    def may_discard(self) -> bool:
        if not self._document.modified:
            return True
        question = tr("Save the changes to {name}?", name=self._document.name)
        choice = ask(self._window, question, tr("They will be lost if you do not."), tr("Save"), tr("Don't Save"))
        return self.save() if choice == 0 else choice is not None

    def _replace(self, imported: Imported, path: Path | None = None) -> None:
        self._modes.enter(self._modes.edit)
        self._document.load(imported.puzzles, Origin(path, imported.digest))
        self._announcer.announce(imported, range(len(imported.puzzles)))

    def new(self) -> None:
        if self.may_discard():
            self._replace(Imported(PuzzleList([Entry(self._workspace.kind.blank())])))
            self._settings.last_document = ""

    def reopen(self, path: Path) -> None:
        """At a start, where a question or an error would come out of nowhere."""
        self._settings.last_document = ""  # in case it is this file that ends the program
        try:
            found = self._tasks.run(tr("Reading…"), lambda _job: read_unasked(read_file(path)))
        except GridwrightError:
            self._banner.say(tr("{name} was open last time, and was not reopened.", name=path.name))
            return
        self._replace(found if isinstance(found, Imported) else imported(found), path)
        self._settings.remember_file(path)

    def choose_and_open(self) -> None:
        filters = [
            f"{tr('Puzzles and judge files')} (*{SUFFIX} *.in *.txt *.csv *.tsv *.json *.md)",
            f"{tr('Screenshots')} (*{' *'.join(_PICTURES)})",
            f"{tr('All files')} (*)",
        ]
        if path := choose_to_open(self._window, self._settings, tr("Open"), filters):
            self.open(path)

    def _load(self, path: Path) -> Imported | None:
        return self._importer.load(lambda: read_file(path), tr("{name} could not be opened.", name=path.name))

    def open(self, path: Path) -> bool:
        path = path.absolute()
        origin = self._document.origin
        if not (imported := self._load(path)) or not self.may_discard():
            return False
        if self._document.origin != origin and self._document.origin.path == path:
            return True  # the answer was to save, and to this very file
        self._replace(imported, path)
        self._settings.remember_file(path)
        return True

    def take(self, mime: QMimeData, dropped: bool = False, use: Use | None = None) -> Callable[[], object] | None:
        """What to do with a paste or a drop. It holds all that it needs, so it can run after the drag has ended.

        Puzzles in text or a picture go to `use`, or else into the list.
        """
        read = partial(self._read_into, use or self.add)
        if paths := local_files(mime):
            return partial(self._open_all if dropped else self._add_all, paths)
        # A spreadsheet offers a picture of its cells beside their text, and a browser a link beside its picture.
        if mime.hasImage() and (not mime.text().strip() or mime.text().startswith(("http", "data:", "<"))):
            return partial(read, partial(picture_bytes, QImage(mime.imageData())), tr("The picture could not be read."))
        if text := mime.text():
            return partial(read, partial(text.encode, errors="replace"), tr("The pasted text could not be read."))
        return None

    def _open_all(self, paths: list[Path]) -> None:
        """The first is opened, and the others are added to it. A screenshot is only ever added."""
        if paths[0].suffix.lower() in _PICTURES:
            self._add_all(paths)
        elif self.open(paths[0]):
            for path in paths[1:]:
                self.add(self._load(path), after=len(self._document.puzzles) - 1)

    def _add_all(self, paths: list[Path]) -> None:
        for path in paths:
            self.add(self._load(path))

    def add(self, imported: Imported | None, after: int | None = None) -> None:
        if imported:
            self._modes.enter(self._modes.edit)
            self._document.insert(tr("Paste"), imported.puzzles.parts, after)
            self._announcer.announce(imported, range(self._document.row, self._document.row + len(imported.puzzles)))
            self._workspace.notice.emit(tr_count("Added {n:,} puzzle.", "Added {n:,} puzzles.", len(imported.puzzles)))

    def _read_into(self, use: Use, fetch: Callable[[], bytes], failure: str) -> None:
        if imported := self._importer.load(fetch, failure):
            use(imported)

    def add_example(self, entry: Entry) -> None:
        """Looking through the examples is not work that needs saving."""
        document, row = self._document, self._document.row + 1
        if document.modified or document.origin.path or document.history.count():
            document.insert(tr("Add Example"), [entry])
        else:
            document.load(document.puzzles.spliced(row, row, [entry]), document.origin, row)

    def save(self) -> bool:
        origin = self._document.origin
        if origin.path is None or origin.digest is None:
            return self.save_as()
        path = origin.path
        on_disk = self._tasks.attempt(tr("Saving…"), lambda _job: digest_on_disk(path))
        if on_disk and on_disk != origin.digest:
            text = tr("Another program has changed {name} since it was opened.", name=path.name)
            choice = ask(self._window, text, tr("Overwriting it loses those changes."), tr("Save As…"), tr("Overwrite"))
            if choice != 1:
                return choice == 0 and self.save_as()
        return on_disk is not None and self._write(path)

    def save_as(self) -> bool:
        origin = self._document.origin
        name = Path(self._document.name).stem
        path = choose_to_save(self._window, self._settings, tr("Save As"), name, {SUFFIX: tr("Gridwright documents")})
        if path and origin.path and origin.digest is None and is_same_file(path, origin.path):
            detail = tr("Choose another name, or use Export to write a judge's format.")
            show_error(self._window, tr("A document is never saved over the judge file that it came from."), detail)
            return False
        return path is not None and self._write(path)

    def _write(self, path: Path) -> bool:
        puzzles, own = self._document.puzzles, self._document.origin.path

        def write(_job: object) -> str:
            if not (own and is_same_file(path, own)):
                refuse_open_file(path)
            data = write_document(puzzles)
            write_atomically(path, data)
            return digest_of(data)

        if digest := self._tasks.attempt(tr("Saving…"), write, cancellable=False):
            self._document.mark_saved(Origin(path, digest))
            self._settings.remember_file(path)
            self._banner.say("")
        return digest is not None
