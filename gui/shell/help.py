"""The rules and the shortcuts, on one screen."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...engine.core.messages import tr
from ..kinds import KINDS
from ..widgets.dialogs import Dialog
from ..widgets.forms import form
from ..widgets.labels import heading, label
from ..widgets.layouts import column, row, rule
from .versions import version


def _keys() -> dict[str, list[tuple[str, str]]]:
    return {
        tr("Edit"): [
            (tr("Choose a tool"), "1 … 7"),
            (tr("Freehand, line, rectangle"), "B  L  R"),
            (tr("Hollow rectangle, flood fill"), "O  F"),
            (tr("Select, move, stamp"), "S  M  T"),
            (tr("Move the cursor"), "← ↑ → ↓"),
            (tr("Use the tool"), "Enter"),
            (tr("Drag"), "Shift + ← ↑ → ↓"),
            (tr("Carry the snake, or subtract"), "Alt+Shift + ← ↑ → ↓"),
            (tr("Erase"), "Delete"),
            (tr("Show what each cell changes"), "W"),
        ],
        tr("Play and watch"): [
            (tr("Edit, play, watch"), "Ctrl+1  2  3"),
            (tr("Steer, or move the cursor"), "← ↑ → ↓"),
            (tr("Press a light"), "Space"),
            (tr("Hint"), "H"),
            (tr("Restart"), "F5"),
            (tr("Play or pause"), "Space"),
            (tr("Step"), "← →"),
            (tr("Follow the moves"), "C"),
            (tr("Teach, present"), "F7  F11"),
            (tr("Copy, paste a solution"), "Ctrl+Shift+C  V"),
        ],
        tr("Anywhere"): [
            (tr("Zoom in, out, to fit"), "Ctrl + =  −  0"),
            (tr("Pan"), "Ctrl + ← ↑ → ↓"),
            (tr("Previous, next puzzle"), "Ctrl+PgUp  PgDn"),
            (tr("Go to the next panel"), "F6"),
            (tr("Undo, redo"), "Ctrl+Z  Ctrl+Y"),
            (tr("Copy, paste"), "Ctrl+C  Ctrl+V"),
            (tr("Export"), "Ctrl+E"),
            (tr("Check my program"), "Ctrl+K"),
        ],
    }


def _key_table(title: str, keys: list[tuple[str, str]]) -> QBoxLayout:
    values = [label(key.replace("Ctrl", "⌘") if sys.platform == "darwin" else key) for _, key in keys]
    for value in values:
        value.setAlignment(Qt.AlignmentFlag.AlignRight)
    return column(heading(title), form(*zip((name for name, _ in keys), values, strict=True)), None)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Rules and Shortcuts"))
        rules = [
            column(heading(tr(kind.title)), label(tr(kind.rules_text), wrap=True), None) for kind in KINDS.values()
        ]
        mouse = tr(
            "The right button erases, or else opens a menu. The wheel zooms, and dragging beside the board or with the "
            "middle button pans. Drag any side of the board to resize it. "
            "The rulers select and insert rows and columns."
        )
        self.lay_out(
            row(*rules, spacing=28),
            rule(),
            row(*(_key_table(*table) for table in _keys().items()), spacing=28),
            rule(),
            label(mouse, wrap=True),
            accept=tr("Close"),
            cancel=False,
            others=(label(f"Gridwright {version('gridwright')}", "muted"),),
        )
