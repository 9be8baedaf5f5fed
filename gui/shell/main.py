"""The ``gridwright`` command."""

import argparse
import ctypes
import gc
import os
import shlex
import signal
import sys
from pathlib import Path

import PySide6

from ...engine.jit.remote import compiler
from ..system.installation import advice, find_command, input_method_variables, lacking_for_window, platforms


def _prepare_linux_desktop() -> None:
    """Set the input method up. With no display or a missing library, exit with advice: Qt would blame its plugin."""
    if not platforms():
        command = shlex.quote(str(find_command("gridwright-cli") or "gridwright-cli"))
        sys.exit(f"There is no display to open a window on. The command line needs none:\n\n    {command} --help")
    pyside = Path(PySide6.__file__).parent
    if libraries := lacking_for_window(pyside):
        sys.exit(advice(libraries))
    os.environ.update(input_method_variables(pyside))


def main() -> int:
    parser = argparse.ArgumentParser(
        "gridwright", description="Draw, solve, watch and export snake and lights puzzles."
    )
    parser.add_argument("file", nargs="?", type=Path, help="a Gridwright document, or a judge's input file")
    path = parser.parse_args().file
    if sys.platform == "linux":
        _prepare_linux_desktop()

    compiler.enable()
    gc.set_threshold(20_000, 20, 50)  # Qt and numba make many lasting objects, and each full collection is a stall

    from .application import Application, QtApplication

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; recovery keeps the work
    sys.setswitchinterval(0.0005)  # each call from Qt into Python may wait this long for a busy worker
    if sys.platform == "win32":  # or the taskbar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Gridwright")
    app = QtApplication()
    application = Application(app)
    app.file_requested.connect(application.open_soon)
    sys.excepthook = application.report_exception
    application.start(path)
    try:
        return app.exec()
    finally:
        application.stop_work()
