"""Unsaved work, kept on disk so that a crash does not lose it.

Each window has a folder and holds a lock on it. A folder whose lock can be taken belongs to a window that died.
"""

import contextlib
import shutil
import uuid
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from ...engine.core.messages import GridwrightError, tr
from ...engine.document.puzzle_list import ImportedFile, PuzzleList
from ...engine.document.saved_file import SUFFIX, parse_document, puzzles_of, write_document
from ...engine.text.files import read_file, write_atomically
from ..model.document import Document, Origin
from ..model.jobs import Job, Worker
from ..settings import home_folder

_DELAY_MS = 500
_FILE = f"unsaved{SUFFIX}"


@dataclass(frozen=True)
class Snapshot:
    puzzles: PuzzleList
    origin: Origin
    row: int


class Shelf:
    """One window's folder. A large imported file is written to it once, and after that only the edits."""

    def __init__(self, name: str | None = None) -> None:
        self.folder = home_folder() / "recovery" / (name or uuid.uuid4().hex)
        self._lock = QLockFile(f"{self.folder}.lock")
        self._lock.setStaleLockTime(0)  # only the death of its owner frees a lock, never its age
        self._stored: weakref.WeakKeyDictionary[ImportedFile, str] = weakref.WeakKeyDictionary()

    def claim(self) -> bool:
        with contextlib.suppress(OSError):
            self.folder.parent.mkdir(parents=True, exist_ok=True)
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, snapshot: Snapshot) -> None:
        if not self.claim():
            raise GridwrightError(
                tr("Cannot write {path}: {cause}.", path=self.folder, cause=tr("permission is denied"))
            )
        with contextlib.suppress(OSError):
            self.folder.mkdir(exist_ok=True)
        path, digest = snapshot.origin.path, snapshot.origin.digest
        window = {"path": path and str(path), "digest": digest, "row": snapshot.row}
        write_atomically(self.folder / _FILE, write_document(snapshot.puzzles, self._store, window=window))

    def _store(self, source: ImportedFile) -> bytes:
        if source not in self._stored:
            name = f"{uuid.uuid4().hex}.txt"
            write_atomically(self.folder / name, source.cases.text)
            self._stored[source] = name
        return f'"{self._stored[source]}"'.encode()

    def read(self) -> Snapshot:
        fields = parse_document(read_file(self.folder / _FILE))
        puzzles = puzzles_of(fields, lambda name: read_file(self.folder / Path(str(name)).name))
        window: Any = fields.get("window")
        match window:
            case {"path": str() | None as path, "digest": str() | None as digest, "row": int(row)}:
                return Snapshot(puzzles, Origin(Path(path) if path else None, digest), row % len(puzzles))
            case _:
                return Snapshot(puzzles, Origin(), 0)

    def clear(self) -> None:
        with contextlib.suppress(OSError):
            (self.folder / _FILE).unlink()  # first, so that it never outlives the files that it refers to
        shutil.rmtree(self.folder, ignore_errors=True)
        self._stored.clear()

    def set_aside(self) -> Path:
        """Keep files that cannot be read, where no later start will trip over them."""
        with contextlib.suppress(OSError):
            return self.folder.rename(self.folder.with_suffix(".unreadable"))
        return self.folder

    def release(self) -> None:
        self._lock.unlock()


def orphaned_shelves() -> list[Shelf]:
    """Claim the unsaved work of windows that died."""
    orphans = []
    for name in sorted({path.name.removesuffix(".lock") for path in (home_folder() / "recovery").glob("*")}):
        if name.isalnum() and (shelf := Shelf(name)).claim():
            if (shelf.folder / _FILE).exists():
                orphans.append(shelf)
            else:
                shelf.clear()
                shelf.release()
    return orphans


class Recovery(QObject):
    """Keeps a document's shelf up to date."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._shelf = Shelf()
        self._worker = Worker(self)
        self._job: Job | None = None
        self._failing = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.flush)
        document.changed.connect(self._schedule)

    def adopt(self, shelf: Shelf, snapshot: Snapshot) -> None:
        self._shelf = shelf
        self._document.load(snapshot.puzzles, snapshot.origin, snapshot.row, modified=True)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # never put off, so a long stroke is kept too
            self._timer.start()

    def flush(self) -> None:
        document, shelf = self._document, self._shelf
        snapshot = Snapshot(document.puzzles, document.origin, document.row) if document.modified else None
        if self._job:
            self._job.abandon()
        self._job = self._worker.submit(
            lambda _job: shelf.write(snapshot) if snapshot else shelf.clear(), self._succeed, self._fail
        )

    def _succeed(self, _result: None) -> None:
        self._failing = False

    def _fail(self, error: GridwrightError) -> None:
        if not self._failing:
            self.failed.emit(tr("Unsaved work would not survive a crash. {cause}", cause=error))
        self._failing = True

    def close(self) -> None:
        """The user has saved the work or let it go."""
        self._timer.stop()
        self._worker.close()
        self._worker.wait()
        self._shelf.clear()
        self._shelf.release()
