"""The running program: its windows, their recovery files, the theme and the language."""

import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ..engine.core.messages import GridwrightError, tr
from ..engine.jit.remote import compiler
from ..engine.text.errors import Cancelled
from .dialogs.crash import CrashDialog
from .files.examples import welcome
from .files.recovery import Recovery, Shelf, orphaned_shelves
from .model.document import Document
from .model.jobs import Worker
from .settings import Settings
from .style.language import apply_language
from .style.theme import apply_style, apply_theme
from .window import MainWindow


class Desk(QObject):
    _crashed = Signal(str)

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self.settings = Settings(self)
        self.windows: dict[MainWindow, Recovery] = {}
        self._reporting = False
        self._crash_dialog: CrashDialog | None = None
        apply_style(app)
        apply_language(app, self.settings.language)
        self._follow_theme()
        app.styleHints().colorSchemeChanged.connect(self._follow_theme, Qt.ConnectionType.QueuedConnection)
        self.settings.changed.connect(self._follow_setting, Qt.ConnectionType.QueuedConnection)
        self._crashed.connect(self._show_crash, Qt.ConnectionType.QueuedConnection)

    def start(self, path: Path | None = None) -> None:
        """Open a window for each piece of work that a crash left, and one for `path`, or else for the examples."""
        window = self.new_window()
        shelves = orphaned_shelves()
        QTimer.singleShot(0, window, lambda: self._fill(window, shelves, path))

    def _fill(self, window: MainWindow, shelves: list[Shelf], path: Path | None) -> None:
        def unused() -> MainWindow:
            return self.new_window() if window.bench.document.modified else window

        for shelf in shelves:
            self._recover(unused(), shelf)
        if path and all(other.bench.document.origin.path != path.absolute() for other in self.windows):
            unused().files.open(path)

    def _recover(self, window: MainWindow, shelf: Shelf) -> None:
        try:
            self.windows[window].adopt(
                shelf, window.tasks.run(tr("Reading…"), lambda _job: shelf.read(), cancellable=False)
            )
            window.stage.banner.say(tr("Gridwright did not close properly. Your unsaved work is back as you left it."))
        except Cancelled:
            shelf.release()
        except GridwrightError as error:
            text = tr(
                "Unsaved work could not be reopened, and is kept in {path}. {cause}",
                path=shelf.set_aside(),
                cause=error,
            )
            window.stage.banner.say(text)
            shelf.release()

    def new_window(self) -> MainWindow:
        document = Document(welcome(), self)
        return self._show(document, Recovery(document))

    def _show(self, document: Document, recovery: Recovery) -> MainWindow:
        window = MainWindow(document, self.settings)
        self.windows[window] = recovery
        recovery.failed.connect(window.stage.banner.say)
        window.closed.connect(lambda: self.close_window(window))
        window.bench.solver.changed.connect(self._warm_up)
        window.show()
        return window

    def _warm_up(self) -> None:
        """After the first answer, so as not to slow it."""
        if any(window.bench.answer.outcome for window in self.windows):
            compiler.warm_up()

    def close_window(self, window: MainWindow) -> None:
        """With no question asked."""
        if recovery := self.windows.pop(window, None):
            self._dismantle(window)
            recovery.close()
            if not self.windows:
                self.stop_work()
            window.bench.document.deleteLater()

    def stop_work(self) -> None:
        """Wait for every thread to end. If windows are still open, as at a log-out, their work stays shelved."""
        compiler.stop()
        workers = [worker for owner in (self, *self.windows) for worker in owner.findChildren(Worker)]
        for worker in workers:
            worker.close()
        for worker in workers:
            worker.wait()

    def _dismantle(self, window: MainWindow) -> None:
        """A worker that waits for the compiler cannot end at once, so it is handed over and outlives its window."""
        window.setEnabled(False)
        for worker in window.findChildren(Worker):
            worker.setParent(self)
            worker.finished.connect(worker.deleteLater)
            worker.close()
            if not worker.isRunning():
                worker.deleteLater()
        window.deleteLater()

    def _follow_theme(self) -> None:
        apply_theme(self._app, self.settings.theme)
        for window in self.windows:
            window.controller.refresh()

    def _follow_setting(self, name: str) -> None:
        if name == "theme":
            self._follow_theme()
        elif name == "language":
            self._follow_language()

    def _follow_language(self) -> None:
        """A new window on the same document is simpler than renaming every widget."""
        examples = welcome().parts
        apply_language(self._app, self.settings.language)
        for window in list(self.windows):
            if (document := window.bench.document).puzzles.parts == examples and not document.history.count():
                document.restore(welcome(), document.row)
            window.save_layout()
            self._show(document, self.windows.pop(window))
            self._dismantle(window)

    def report_exception(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`. The dialog comes later, since this may be called in the middle of painting."""
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        if not self._reporting:
            self._reporting = True
            self._crashed.emit("".join(traceback.format_exception(kind, error, trace)))

    def _show_crash(self, details: str) -> None:
        for recovery in self.windows.values():
            recovery.flush()
        self._crash_dialog = CrashDialog(details)  # with no parent, since any window may go while it is up
        self._crash_dialog.finished.connect(self._end_report)
        self._crash_dialog.show()

    def _end_report(self) -> None:
        self._reporting = False
