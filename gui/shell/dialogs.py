"""The program's own dialogs: help, settings, and the report of an unexpected error."""

import platform
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QCheckBox, QWidget

from ...engine.core.messages import GridwrightError, sentences, tr
from ..kinds import KINDS
from ..system import desktop
from ..system.installation import version
from ..widgets.controls import button, combo, divider, form, hbox, heading, label, spin, text_view, vbox
from ..widgets.dialogs import Dialog, show_error
from ..widgets.language import LANGUAGES
from ..workspace.settings import MEGABYTES, SECONDS, Settings


def _keys() -> dict[str, list[tuple[str, str]]]:
    """The keys that a menu does not show, or not in every mode."""
    return {
        tr("Edit"): [
            (tr("Choose a tool"), "1 … 9  0"),
            (tr("Move the cursor"), "← ↑ → ↓"),
            (tr("Move it by ten"), "Home  End  PgUp  PgDn"),
            (tr("Use the tool"), "Enter"),
            (tr("Erase"), "Delete"),
            (tr("Drag"), "Shift + ← ↑ → ↓"),
            (tr("Carry the snake, or subtract"), "Alt+Shift + ← ↑ → ↓"),
            (tr("Cancel, or deselect"), "Esc"),
        ],
        tr("Play and watch"): [
            (tr("Steer, or move the cursor"), "← ↑ → ↓"),
            (tr("Press a light"), "Space"),
            (tr("Hint"), "H"),
            (tr("Play or pause"), "Space"),
            (tr("Step"), "← →"),
            (tr("Back to Edit"), "Esc"),
        ],
        tr("Anywhere"): [
            (tr("Go to the next panel"), "F6"),
            (tr("Move along a row of buttons"), "← →"),
            (tr("Pan"), "Ctrl + ← ↑ → ↓"),
        ],
    }


def _key_table(title: str, keys: list[tuple[str, str]]) -> QBoxLayout:
    values = [label(key.replace("Ctrl", "⌘") if sys.platform == "darwin" else key) for _, key in keys]
    for value in values:
        value.setAlignment(Qt.AlignmentFlag.AlignRight)
    return vbox(heading(title), form(*zip((name for name, _ in keys), values, strict=True)), None)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Rules and Shortcuts"))
        rules = [vbox(heading(tr(kind.title)), label(tr(kind.rules_text), wrap=True), None) for kind in KINDS.values()]
        mouse = tr(
            "The right button erases, or else opens a menu. The wheel zooms, and dragging beside the board or with the "
            "middle button pans. Drag any side of the board to resize it. "
            "The rulers select and insert rows and columns."
        )
        self.lay_out(
            hbox(*rules, spacing=28),
            divider(),
            hbox(*(_key_table(*table) for table in _keys().items()), spacing=28),
            divider(),
            label(sentences(tr("The menus show the other keys."), mouse), wrap=True),
            accept=tr("Close"),
            cancel=False,
            others=(label(f"Gridwright {version('gridwright')}", "muted"),),
        )


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Settings"))
        self._settings = settings
        system = (tr("Same as the system"), "system")
        self._language = combo([system, *((name, code) for code, name in LANGUAGES.items())], settings.language)
        self._theme = combo([system, (tr("Light"), "light"), (tr("Dark"), "dark")], settings.theme)
        self._reduced_motion = QCheckBox(tr("Reduce motion"))
        self._reduced_motion.setChecked(settings.reduced_motion)
        self._registered = QCheckBox(tr("Show in the system's menu, and open .gridwright files"))
        self._registered.setChecked(desktop.is_registered())
        self._seconds = spin(SECONDS[0], SECONDS[-1], settings.search_seconds, " s")
        self._megabytes = spin(MEGABYTES[0], MEGABYTES[-1], settings.search_megabytes, " MB")
        fields = form(
            (tr("Language"), self._language),
            (tr("Theme"), self._theme),
            (tr("Time for a search"), self._seconds),
            (tr("Memory for a search"), self._megabytes),
        )
        self.lay_out(fields, self._reduced_motion, self._registered, accept=tr("OK"))
        self._registered.setVisible(desktop.can_register())
        self.setMinimumWidth(400)

    def accept(self) -> None:
        try:
            if self._registered.isChecked() != desktop.is_registered():
                desktop.set_registered(self._registered.isChecked())
        except GridwrightError as error:
            show_error(self, tr("The system's menu could not be changed."), str(error))
            return
        super().accept()
        settings = self._settings
        settings.theme = self._theme.currentData()
        settings.reduced_motion = self._reduced_motion.isChecked()
        settings.search_seconds = self._seconds.value()
        settings.search_megabytes = self._megabytes.value()
        settings.language = self._language.currentData()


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
