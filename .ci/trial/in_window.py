"""Runs inside the bundle's window. After the answer it writes report.txt, window.png and worksheet.pdf, and quits."""

import os
import sys
import traceback
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from gridwright.engine.core.budget import Budget
from gridwright.gui.share.worksheet import Exercise, Worksheet
from gridwright.gui.shell.application import Application
from gridwright.gui.widgets.language import apply_language

_REPORT = Path("report.txt")
_start = Application.start


def _look(application: Application) -> None:
    (window,) = application.windows
    if not (window.workspace.document.origin.path and (outcome := window.workspace.answer.outcome)):
        QTimer.singleShot(100, lambda: _look(application))
        return
    window.grab().save("window.png")
    apply_language(QApplication.instance(), "zh_CN")
    worksheet = Worksheet("Trial", [Exercise("", window.workspace.answer.puzzle, outcome)], per_page=1, with_key=True)
    Path("worksheet.pdf").write_bytes(worksheet.pdf(Budget()))
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    icon = window.windowIcon().pixmap(32)
    _REPORT.write_text(f"{outcome.moves} moves, {box.buttons()[0].text()}, icon: {not icon.isNull()}", "utf-8")
    QApplication.closeAllWindows()


def _give_up(*error: Any) -> None:
    _REPORT.write_text("".join(traceback.format_exception(*error)), "utf-8")
    os._exit(0)


def _start_and_look(application: Application, path: Path) -> None:
    sys.excepthook = _give_up
    _start(application, path)
    _look(application)


Application.start = _start_and_look
