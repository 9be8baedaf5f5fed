"""Runs the real program in a process of its own, with a function that drives it."""

import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


def start_window(script, home, *arguments, **environment):
    """`script` is "module:function". The function gets the application once the event loop runs."""
    folders = os.pathsep.join(map(str, (TESTS, TESTS / "benchmarks")))
    variables = {**os.environ, "PYTHONPATH": folders, "GRIDWRIGHT_HOME": str(home), "LANGUAGE": "en", **environment}
    command = [sys.executable, "-m", __name__, script, *map(str, arguments)]
    return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def _main():
    import pkgutil
    import traceback

    from PySide6.QtCore import QThread, QTimer

    from gridwright.gui.shell import application, main

    script, start = sys.argv.pop(1), application.Application.start

    driver = pkgutil.resolve_name(script)

    def drive(self):
        if QThread.currentThread().loopLevel() > 1:  # the program is still opening a file
            QTimer.singleShot(5, lambda: drive(self))
            return
        try:
            driver(self)
        except BaseException:
            traceback.print_exc()
            os._exit(70)

    def start_and_drive(self, path):
        start(self, path)
        QTimer.singleShot(0, lambda: drive(self))

    application.Application.start = start_and_drive
    sys.exit(main.main())


if __name__ == "__main__":
    _main()
