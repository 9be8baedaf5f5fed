"""The ``gridwright`` command."""

import argparse
import ctypes
import gc
import os
import signal
import sys
from pathlib import Path

from ...engine.jit.remote import compiler


def _lacks_display() -> bool:
    return sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def main() -> int:
    parser = argparse.ArgumentParser(
        "gridwright", description="Draw, solve, watch and export snake and lights puzzles."
    )
    parser.add_argument("file", nargs="?", type=Path, help="a Gridwright document, or a judge's input file")
    path = parser.parse_args().file
    if _lacks_display():
        cli = Path(sys.executable).with_name("gridwright-cli")
        command = cli if cli.exists() else cli.name
        sys.exit(f"There is no display to open a window on. The command line needs none:\n\n    {command} --help")

    compiler.enable()
    gc.set_threshold(20_000, 20, 50)  # Qt and numba make many lasting objects, and each full collection is a stall

    from PySide6.QtWidgets import QApplication

    from .application import Application

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; recovery keeps the work
    sys.setswitchinterval(0.0005)  # each call from Qt into Python may wait this long for a busy worker
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Gridwright")
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Gridwright")
    application = Application(app)
    sys.excepthook = application.report_exception
    application.start(path)
    try:
        return app.exec()
    finally:
        application.stop_work()
