"""The settings dialog."""

from PySide6.QtWidgets import QCheckBox, QWidget

from ...engine.core.messages import GridwrightError, tr
from ..widgets.dialogs import Dialog, show_error
from ..widgets.fields import combo, spin
from ..widgets.forms import form
from ..widgets.language import LANGUAGES
from ..workspace.settings import MEGABYTES, SECONDS, Settings
from . import desktop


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
