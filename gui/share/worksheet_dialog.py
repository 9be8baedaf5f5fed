"""Printing the selected puzzles as a worksheet, or saving it as a PDF."""

from dataclasses import replace
from itertools import chain, islice

from PySide6.QtCore import QMarginsF, QSize, Qt
from PySide6.QtGui import QImage, QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QLineEdit, QWidget

from ...engine.core.budget import watched
from ...engine.core.messages import tr, tr_count
from ..widgets.buttons import button
from ..widgets.dialogs import Dialog, run_dialog
from ..widgets.fields import check_box, combo
from ..widgets.forms import form
from ..widgets.labels import label, show_text
from ..widgets.layouts import column, panel, row
from ..workspace.choosers import choose_to_save
from ..workspace.document import shown_name
from ..workspace.jobs import Job
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace
from .preview import Preview
from .worksheet import GRIDS, MOST_PUZZLES, PAGE_WIDTH, Exercise, Worksheet

_PREVIEW = QSize(630, 891)  # as A4
_PREVIEW_MARGIN = 45


class WorksheetDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, tasks: Tasks, spans: list[range]) -> None:
        super().__init__(parent, tr("Worksheet"))
        self._workspace, self._tasks = workspace, tasks
        document, selected = workspace.document, sum(map(len, spans))
        self._scopes = [spans, [range(len(document.puzzles))]]
        scopes = tr("Selected ({n:,})", n=selected), tr("All ({n:,})", n=len(document.puzzles))
        takes_all = selected == 1 and len(document.puzzles) <= MOST_PUZZLES  # one row is always selected
        self._scope = combo(((name, place) for place, name in enumerate(scopes)), int(takes_all))
        self._title = QLineEdit(document.origin.path.stem if document.origin.path else tr("Puzzles"))
        wanted = len(document.puzzles) if takes_all else selected
        self._per_page = combo(((str(count), count) for count in GRIDS), 4 if wanted > 2 else wanted)
        self._key = check_box(tr("Add an answer key"), True)
        self._names = check_box(tr("Print the puzzles' names"), True)
        self._facts, self._preview = label(wrap=True), Preview(QSize(330, 440))
        fields = form((tr("Title"), self._title), (tr("Puzzles"), self._scope), (tr("On a page"), self._per_page))
        options = panel(column(fields, self._names, self._key, None, self._facts, spacing=10))
        options.setFixedWidth(280)
        self._print = button(tr("Print…"), self._send_to_printer)
        self._save = self.lay_out(
            row(self._preview, options, spacing=20), accept=tr("Save as PDF…"), others=(self._print,)
        )
        for signal in (
            self._scope.currentIndexChanged,
            self._per_page.currentIndexChanged,
            self._title.textChanged,
            self._names.toggled,
            self._key.toggled,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def _sheet(self) -> Worksheet:
        puzzles, rows = self._workspace.document.puzzles, chain(*self._scopes[self._scope.currentData()])
        exercises = [
            Exercise(
                shown_name(puzzles[row], puzzles.number(row)) if self._names.isChecked() else "", puzzles[row].puzzle
            )
            for row in islice(rows, MOST_PUZZLES + 1)
        ]
        return Worksheet(self._title.text(), exercises, self._per_page.currentData(), self._key.isChecked())

    def _refresh(self) -> None:
        sheet = self._sheet()
        fits = len(sheet.exercises) <= MOST_PUZZLES
        if fits:
            show_text(self._facts, tr_count("{n:,} page", "{n:,} pages", sheet.pages), "muted")
        else:
            show_text(
                self._facts, tr("A worksheet holds {most} puzzles at most. Select fewer.", most=MOST_PUZZLES), "bad"
            )
        for each in (self._print, self._save):
            each.setEnabled(fits)
        image = QImage(_PREVIEW, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            scale = (image.width() - 2 * _PREVIEW_MARGIN) / PAGE_WIDTH
            painter.translate(_PREVIEW_MARGIN, _PREVIEW_MARGIN)
            painter.scale(scale, scale)
            sheet.paint_page(painter, 0, (image.height() - 2 * _PREVIEW_MARGIN) / scale)
        self._preview.show_image(image)

    def _solved_sheet(self) -> Worksheet | None:
        sheet = self._sheet()

        def solve(job: Job) -> Worksheet:
            places = watched(len(sheet.exercises), job.budget)
            return replace(sheet, exercises=[sheet.exercises[place].solved(job.budget) for place in places])

        return self._tasks.attempt(tr("Solving…"), solve) if sheet.with_key else sheet

    def _send_to_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if run_dialog(dialog) and (sheet := self._solved_sheet()):
            self._tasks.attempt(tr("Drawing…"), lambda job: sheet.print_on(printer, job.budget))
            super().accept()

    def accept(self) -> None:
        path = choose_to_save(self, self._workspace.settings, self.windowTitle(), self._title.text(), {".pdf": "PDF"})
        sheet = path and self._solved_sheet()
        data = sheet and self._tasks.attempt(tr("Drawing…"), lambda job: sheet.pdf(job.budget))
        if path and data and self._tasks.write_files({path: data}):
            super().accept()
