"""File dialogs that remember their folder."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from ..dialogs.messages import run_dialog
from ..settings import Settings
from ..style.theme import set_icon

_ARROWS = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}
_UNSAFE_IN_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*' + "".join(map(chr, range(32))), "_"))


def _choose(dialog: QFileDialog, settings: Settings) -> Path | None:
    for name, glyph in _ARROWS.items():  # Qt's own dialog draws them black in any theme
        if arrow := dialog.findChild(QToolButton, name):
            set_icon(arrow, glyph)
    if not run_dialog(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    settings.folder = str(path.parent)
    return path


def choose_to_open(parent: QWidget, settings: Settings, title: str, filters: list[str]) -> Path | None:
    dialog = QFileDialog(parent, title, settings.folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    return _choose(dialog, settings)


def choose_to_save(parent: QWidget, settings: Settings, title: str, name: str, types: dict[str, str]) -> Path | None:
    """`name` has no suffix and may be any text. `types` maps each suffix on offer to its description."""
    suffixes = {f"{description} (*{suffix})": suffix for suffix, description in types.items()}
    dialog = QFileDialog(parent, title, settings.folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(types)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(name.translate(_UNSAFE_IN_NAMES)[:60].strip(". ") + next(iter(types)))
    return _choose(dialog, settings)
