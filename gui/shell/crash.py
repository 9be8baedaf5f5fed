"""What the user sees of an unexpected exception."""

import platform

from PySide6.QtWidgets import QApplication

from ...engine.core.messages import tr
from ..widgets.buttons import button
from ..widgets.dialogs import Dialog
from ..widgets.labels import label
from ..widgets.text_views import text_view
from .versions import version


class CrashDialog(Dialog):
    def __init__(self, traceback: str) -> None:
        super().__init__(None, tr("Unexpected Error"))
        self.setModal(True)
        versions = ", ".join(f"{name} {version(name)}" for name in ("gridwright", "PySide6-Essentials", "numba"))
        details = f"{traceback}\n{versions}\nPython {platform.python_version()} on {platform.platform()}\n"
        self.lay_out(
            label(tr("Something went wrong inside Gridwright."), "strong"),
            label(
                tr("Your puzzles are still open. Save them, and please send these details with a bug report."),
                wrap=True,
            ),
            text_view(tr("Details"), details),
            accept=tr("Continue"),
            cancel=False,
            others=(button(tr("Copy Details"), lambda: QApplication.clipboard().setText(details)),),
        )
        self.resize(720, 420)
