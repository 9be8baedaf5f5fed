"""Ask which program to check, and against which judge."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from ...engine.core.messages import GridwrightError, tr
from ...engine.judge import HUNT_SECONDS, SOURCE_SUFFIXES, Program, default_flags, split_command
from ...engine.registry import FORMATS
from ...engine.text.format import Format
from ..widgets.controls import button, combo, label, seconds_spin, spin
from ..widgets.dialogs import Dialog, show_error
from ..widgets.forms import form
from ..widgets.layouts import panel, row
from ..workspace.choosers import choose_to_open
from ..workspace.format_choices import format_choices
from ..workspace.settings import Settings


@dataclass(frozen=True)
class CheckOrder:
    program: Program | None  # None where the user will paste the output
    name: str
    format: Format
    seconds: int
    time_limit: float
    memory_limit: int


class CheckSetupDialog(Dialog):
    """The window keeps one, so that it opens as it was left."""

    def __init__(self, parent: QWidget, settings: Settings, format: Format) -> None:
        super().__init__(parent, tr("Check My Program"))
        self._settings = settings
        self.order: CheckOrder | None = None
        ways = [(tr("A source file"), "source"), (tr("A command"), "command"), (tr("Output that I paste"), "paste")]
        self._way, self._format = combo(ways), combo(format_choices(judges_only=True), format.id)
        self._source, self._flags, self._command = QLineEdit(), QLineEdit(), QLineEdit()
        self._source.setAccessibleName(tr("Source file"))
        self._source.setPlaceholderText(tr("C, C++, Java or Python"))
        self._browser = panel(row(self._source, button(tr("Browse…"), self._browse)))
        self._time_limit, self._memory_limit = seconds_spin(1), spin(1, 65536, 1, " MB")
        self._seconds = spin(1, 3600, round(HUNT_SECONDS), " s")
        self._form = form(
            (tr("Check"), self._way),
            (tr("Source"), self._browser),
            (tr("Flags"), self._flags),
            (tr("Command"), self._command),
            (tr("Problem"), self._format),
            (tr("Time limit"), self._time_limit),
            (tr("Memory limit"), self._memory_limit),
            (tr("Hunt for"), self._seconds),
        )
        warning = tr("This is not a sandbox: the program runs with all your rights. Check only code that you trust.")
        self.lay_out(self._form, label(warning, "muted", wrap=True), None, accept=tr("Check"))
        self.setMinimumWidth(540)
        self._way.currentIndexChanged.connect(self._show_fields)
        self._format.currentIndexChanged.connect(self._take_limits)
        self._source.textChanged.connect(self._suggest_flags)
        self._source.setText(settings.program)
        self._source.setFocus()
        self._show_fields()
        self._take_limits()

    def _show_fields(self) -> None:
        way = self._way.currentData()
        shown = {self._browser: way == "source", self._flags: way == "source", self._command: way == "command"}
        shown |= dict.fromkeys((self._time_limit, self._memory_limit, self._seconds), way != "paste")
        for field, visible in shown.items():
            self._form.setRowVisible(field, visible)

    def _take_limits(self) -> None:
        format = FORMATS[self._format.currentData()]
        self._time_limit.setValue(format.time_limit)
        self._memory_limit.setValue(format.memory_limit)

    @property
    def _path(self) -> Path:
        return Path(self._source.text().strip().strip('"'))  # Windows' "Copy as path" adds quotes

    def _suggest_flags(self) -> None:
        if not self._flags.isModified():
            known = self._path.suffix.lower() in SOURCE_SUFFIXES
            self._flags.setText(shlex.join(default_flags(self._path)) if known else "")

    def _browse(self) -> None:
        sources = f"{tr('Source files')} ({' '.join(f'*{suffix}' for suffix in SOURCE_SUFFIXES)})"
        if path := choose_to_open(self, self._settings, tr("Choose a Source File"), [sources]):
            self._source.setText(str(path))

    def _program(self) -> tuple[Program | None, str]:
        match self._way.currentData():
            case "source":
                program = Program.from_source(self._path, split_command(self._flags.text()))
                self._settings.program = str(self._path)
                return program, self._path.name
            case "command":
                return Program.from_command(split_command(self._command.text())), self._command.text()
            case _:
                return None, tr("Pasted output")

    def accept(self) -> None:
        limits = (self._seconds.value(), self._time_limit.value(), self._memory_limit.value())
        try:
            self.order = CheckOrder(*self._program(), FORMATS[self._format.currentData()], *limits)
        except GridwrightError as error:
            show_error(self, str(error))
        else:
            super().accept()
