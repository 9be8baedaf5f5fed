"""Notice when source files are saved."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_SETTLE_MS = 300  # an editor may save in several steps


class SourceWatcher(QObject):
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: list[Path] = []
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._watcher.fileChanged.connect(lambda _: self._timer.start())
        self._timer.timeout.connect(self._tell)

    def watch(self, paths: Iterable[Path | None]) -> None:
        self._paths = list(filter(None, paths))
        wanted, watched = {str(path) for path in self._paths if os.path.isfile(path)}, set(self._watcher.files())  # noqa: PTH113
        if gone := watched - wanted:
            self._watcher.removePaths(list(gone))
        if new := wanted - watched:
            self._watcher.addPaths(list(new))

    def _tell(self) -> None:
        self.watch(self._paths)  # a file that was replaced is no longer watched
        self.saved.emit()
