"""File dialogs that remember their folder."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from ...engine.core.messages import tr
from ..widgets.dialogs import ask, run_dialog
from ..widgets.theme import set_icon
from .settings import Settings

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


def choose_to_save(
    parent: QWidget, settings: Settings, title: str, name: str, types: dict[str, str], any_suffix: bool = False
) -> Path | None:
    """`name` has no suffix and may be any text. `types` maps each suffix on offer to its description."""
    suffixes = {f"{description} (*{suffix})": suffix for suffix, description in types.items()}
    dialog = QFileDialog(parent, title, settings.folder)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(types)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(name.translate(_UNSAFE_IN_NAMES)[:60].strip(". ") + next(iter(types)))
    path = _choose(dialog, settings)
    if path is None or any_suffix or path.suffix.lower() in types:
        return path
    path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")  # Qt takes the end of "set v1.2" for a suffix
    return path if may_write(parent, path) else None


def may_write(parent: QWidget, path: Path) -> bool:
    """For a file that the user did not name in a dialog."""
    return (
        not path.exists()
        or ask(parent, tr("{name} exists already. Replace it?", name=path.name), "", tr("Replace"), loses=True) == 0
    )
