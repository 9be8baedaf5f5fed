"""Qt's application object, which is how macOS hands over the files to open."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class QtApplication(QApplication):
    file_asked = Signal(Path)

    def __init__(self) -> None:
        super().__init__(sys.argv[:1])
        self.setApplicationName("Gridwright")

    def event(self, event: QEvent) -> bool:
        """An event filter would take every widget's events through Python."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_asked.emit(Path(event.file()))
            return True
        return super().event(event)
