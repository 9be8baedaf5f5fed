"""The dialogs that ask which program to check, or take its pasted output."""

import contextlib
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ...engine.core.messages import GridwrightError, tr
from ...engine.core.puzzle import Entry
from ...engine.document.problem import NATIVE_SUFFIXES, SOURCE_SUFFIXES
from ...engine.judge import HUNT_SECONDS, Program, default_flags, likely_problem, split_command
from ...engine.registry import FORMATS
from ...engine.text.format import Format
from ..widgets.controls import (
    button,
    check_box,
    combo,
    excerpt,
    form,
    hbox,
    heading,
    label,
    panel,
    seconds_spin,
    show_row,
    spin,
    text_view,
    vbox,
)
from ..widgets.dialogs import Dialog, show_error
from ..workspace.choosers import choose_to_open, format_choices, source_filter
from ..workspace.settings import Settings
from .sources import CompilerChoice

_LOOKED_AT = 50_000  # characters of a source, for a sign of its problem


@dataclass(frozen=True)
class CheckRequest:
    """What the user asked to check."""

    program: Program | None  # None where the user will paste the output
    name: str
    format: Format  # with the limits that were chosen
    seconds: int
    one_board: bool = False  # the one that is shown, and no hunt


class CheckSetupDialog(Dialog):
    """Asks for a source, and suggests the problem from it. The window reuses one, so it opens as it was left."""

    def __init__(self, parent: QWidget, settings: Settings, format: Format) -> None:
        super().__init__(parent, tr("Check My Program"))
        self._settings = settings
        self.request: CheckRequest | None = None
        ways = [(tr("A source file"), "source"), (tr("A command"), "command"), (tr("Output that I paste"), "paste")]
        self._way, self._format = combo(ways), combo(format_choices(judges_only=True), format.id)
        self._source, self._flags, self._command = QLineEdit(), QLineEdit(), QLineEdit()
        self._own: Format | None = None
        self._cases = combo([(tr("Hunt for a failing case"), False), (tr("Only the board that is shown"), True)])
        self._compiler = CompilerChoice(settings)
        self._source.setAccessibleName(tr("Source file"))
        self._source.setPlaceholderText(tr("C, C++, Java or Python"))
        self._browser = panel(hbox(self._source, button(tr("Browse…"), self._browse)))
        self._time_limit, self._memory_limit = seconds_spin(1), spin(1, 65536, 1, " MB")
        self._seconds = spin(1, 3600, round(HUNT_SECONDS), " s")
        self._suggestion = label(role="muted", wrap=True)
        no_format = tr(
            "No judge's format holds the board that is shown. To check a program for such boards, first give them a "
            "format of their own in Judge > Set a Problem."
        )
        self._no_format = label(no_format, "hint", wrap=True)
        self._more = check_box(tr("More options"), False)
        self._form = form(
            (tr("Source"), self._browser),
            (tr("Command"), self._command),
            (tr("Problem"), self._format),
            ("", self._suggestion),
            ("", self._more),
            (tr("Check"), self._way),
            (tr("Flags"), self._flags),
            (tr("Compiler"), self._compiler),
            (tr("Time limit"), self._time_limit),
            (tr("Memory limit"), self._memory_limit),
            (tr("What to run"), self._cases),
            (tr("Hunt for"), self._seconds),
        )
        self._more.setAccessibleName(self._more.text())
        warning = tr("This is not a sandbox: the program runs with all your rights. Check only code that you trust.")
        self._check = self.lay_out(
            self._no_format, self._form, label(warning, "muted", wrap=True), None, accept=tr("Check")
        )
        self.setMinimumWidth(540)
        self._way.currentIndexChanged.connect(self._show_fields)
        self._cases.currentIndexChanged.connect(self._show_fields)
        self._more.toggled.connect(self._show_fields)
        self._source.textChanged.connect(self._suggest_problem)
        self._format.activated.connect(self._drop_suggestion)
        self._format.currentIndexChanged.connect(self._take_limits)
        self._source.textChanged.connect(self._suggest_flags)
        self._source.setText(settings.program)
        self._source.setFocus()
        self._show_fields()
        self._take_limits()

    def prepare(self, own: Format | None, shown: Entry, one_board: bool) -> None:
        """Get ready to be shown. `own` is the format of the document's problem, under its setter's limits."""
        if own is not self._own:
            had_one, self._own = bool(self._own), own
            if own and not had_one:
                self._format.insertItem(0, tr("This document's problem"), "")
                self.choose_problem(own)
            elif not own:
                self._format.removeItem(0)
            elif not self._format.currentData():
                self._take_limits()
        self._cases.setCurrentIndex(int(one_board))
        formats = filter(None, (own, *(format for format in FORMATS.values() if format.is_judge)))
        is_held = any(all(misfit.writable for misfit in format.misfits(shown)) for format in formats)
        self._no_format.setVisible(not (is_held or shown.puzzle.missing()))
        self._show_fields()

    def choose_problem(self, format: Format) -> None:
        """Select the format, or the document's problem if that is made from it."""
        is_own = self._own and self._own.id == format.id
        self._format.setCurrentIndex(0 if is_own else self._format.findData(format.id))
        self._drop_suggestion()

    def _drop_suggestion(self) -> None:
        self._suggestion.clear()
        self._show_fields()

    def _suggest_problem(self) -> None:
        code = ""
        with contextlib.suppress(GridwrightError):  # checking it will say why it cannot be read
            code = Program.from_source(self._path).text()[:_LOOKED_AT]
        if self._own and self._own.limits.models:  # no judge reads a format of the problem's own
            self._suggestion.clear()
        elif code and (format := likely_problem(self._path.name, code)):
            self.choose_problem(format)
            self._suggestion.setText(tr("Suggested by the source."))
        else:
            self._suggestion.setText(tr("The source does not say which problem it is for.") if code else "")
        self._show_fields()

    @property
    def _chosen_format(self) -> Format:
        return FORMATS.get(self._format.currentData()) or self._own or FORMATS[self._format.itemData(1)]

    def _show_fields(self) -> None:
        way, more = self._way.currentData(), self._more.isChecked()
        has_program = way != "source" or bool(self._source.text().strip())
        shown = {self._browser: way == "source", self._command: way == "command", self._format: has_program or more}
        shown |= {self._suggestion: way == "source" and bool(self._suggestion.text()), self._way: more}
        shown |= dict.fromkeys((self._flags, self._compiler), more and way == "source")
        shown |= dict.fromkeys((self._time_limit, self._memory_limit, self._cases), more and way != "paste")
        shown[self._seconds] = more and way != "paste" and not self._cases.currentData()
        self._compiler.setEnabled(self._path.suffix.lower() in ("", *NATIVE_SUFFIXES))
        self._check.setEnabled(has_program)
        for field, visible in shown.items():
            show_row(self._form, field, visible)
        QTimer.singleShot(0, self, self._fit_fields)  # once the layout has followed

    def _fit_fields(self) -> None:
        self.resize(self.width(), self.sizeHint().height())
        if (below := self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()) > 0:
            self.move(self.x(), self.y() - below)

    def _take_limits(self) -> None:
        format = self._chosen_format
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
        if path := choose_to_open(self, self._settings, tr("Choose a Source File"), [source_filter()]):
            self._source.setText(str(path))

    def _program(self) -> tuple[Program | None, str]:
        match self._way.currentData():
            case "source":
                program = Program.from_source(
                    self._path, split_command(self._flags.text()), self._settings.chosen_compiler()
                )
                program.text()  # a mistyped path is refused while it can still be corrected
                self._settings.program = str(self._path)
                return program, self._path.name
            case "command":
                return Program.from_command(split_command(self._command.text())), self._command.text()
            case _:
                return None, tr("Pasted output")

    def accept(self) -> None:
        format = replace(
            self._chosen_format, time_limit=self._time_limit.value(), memory_limit=self._memory_limit.value()
        )
        try:
            self.request = CheckRequest(*self._program(), format, self._seconds.value(), self._cases.currentData())
        except GridwrightError as error:
            show_error(self, str(error))
        else:
            super().accept()


class PasteOutputDialog(Dialog):
    """For a user with no compiler: gives an input, and takes the output that their program prints elsewhere."""

    def __init__(self, parent: QWidget, input_text: str) -> None:
        super().__init__(parent, tr("Compare Pasted Output"))
        self.output = text_view(tr("Your output"), editable=True)
        given = vbox(heading(tr("Input")), text_view(tr("Input"), excerpt(input_text)))
        self.lay_out(
            label(tr("Copy the input, run your program on it wherever you can, and paste what it prints."), wrap=True),
            hbox(given, vbox(heading(tr("Your output")), self.output), spacing=12),
            accept=tr("Compare"),
            others=(button(tr("Copy Input"), lambda: QApplication.clipboard().setText(input_text)),),
        )
        self.output.setFocus()
        self.resize(680, 460)
