"""Pages for paper, and the page of Export that previews them, prints them or saves them as a PDF."""

from abc import ABC, abstractmethod
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...engine.core.budget import Budget
from ...engine.core.messages import tr, tr_count, tr_later
from ..board.figure import LEFT, RIGHT
from ..widgets.controls import hbox, label, panel, vbox
from ..widgets.dialogs import run_dialog
from ..widgets.theme import PAPER
from ..workspace.export_page import Exported, ExportPage
from ..workspace.previews import Preview
from ..workspace.workspace import Workspace

PAGE_WIDTH = 720  # in the units that are drawn in
_MARGINS = QMarginsF(15, 15, 15, 15)  # millimetres
_PREVIEW = QSize(630, 891)  # as A4
_PREVIEW_MARGIN = 45


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # hinted widths do not scale
    return font


def wrap_lines(text: str, size: int, width: float) -> list[str]:
    """Break a text into lines that `write` does not break again."""
    layout, units, lines = QTextLayout(text, _font(size)), text.encode("utf-16-le", "replace"), []  # as Qt counts
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(0.97 * width)  # a printer's widths differ a little
        start, stop = line.textStart(), line.textStart() + line.textLength()
        lines.append(units[2 * start : 2 * stop].decode("utf-16-le"))
    layout.endLayout()
    return lines


def write(
    painter: QPainter, room: QRectF, text: str, size: int, bold: bool = False, align: Qt.AlignmentFlag = LEFT
) -> float:
    """Draw text in `room`, and return the y at which it ends. A bold text is a heading, and is cut to one line."""
    painter.setFont(_font(size, bold))
    painter.setPen(QColor(PAPER.text))
    if bold:
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()) - 8)
    return min(room.bottom(), painter.drawText(room, align | Qt.TextFlag.TextWordWrap, text).bottom())


class Printout(ABC):
    """Pages to print. Each has its number in the top right corner."""

    title: str

    @property
    @abstractmethod
    def pages(self) -> int: ...

    @abstractmethod
    def paint_page(self, painter: QPainter, page: int, height: float) -> None:
        """Draw a page that is PAGE_WIDTH wide."""

    @property
    def contents(self) -> str:
        return tr_count("{n:,} page", "{n:,} pages", self.pages)

    def _paint_numbered(self, painter: QPainter, page: int, height: float) -> None:
        write(painter, QRectF(0, 6, PAGE_WIDTH, 20), f"{page + 1} / {self.pages}", 11, align=RIGHT)
        self.paint_page(painter, page, height)

    def print_on(self, device: QPagedPaintDevice, budget: Budget) -> None:
        with QPainter(device) as painter:
            scale = device.width() / PAGE_WIDTH
            painter.scale(scale, scale)
            for page in range(self.pages):
                budget.raise_if_cancelled()
                if page:
                    device.newPage()
                self._paint_numbered(painter, page, device.height() / scale)

    def pdf(self, budget: Budget) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("Gridwright")
        writer.setPageSize(QPageSize.PageSizeId.A4)
        writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
        self.print_on(writer, budget)
        return bytes(buffer.data().data())

    def first_page(self) -> QImage:
        image = QImage(_PREVIEW, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            scale = (image.width() - 2 * _PREVIEW_MARGIN) / PAGE_WIDTH
            painter.translate(_PREVIEW_MARGIN, _PREVIEW_MARGIN)
            painter.scale(scale, scale)
            self._paint_numbered(painter, 0, (image.height() - 2 * _PREVIEW_MARGIN) / scale)
        return image


class PrintoutPage(ExportPage):
    save_label = tr_later("Save as PDF…")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.commands = {tr("Print…"): self._send_to_printer}
        self._title = QLineEdit()
        self._facts, self._preview = label(role="muted", wrap=True), Preview(QSize(330, 440))

    def _lay_out_options(self, *options: QWidget | QFormLayout) -> None:
        column = panel(vbox(*options, None, self._facts, spacing=10))
        column.setFixedWidth(280)
        self.setLayout(hbox(self._preview, column, spacing=20))

    def _to_print(self) -> Printout | None:
        """The pages, or None if the user stopped the work on them."""
        raise NotImplementedError

    def _send_to_printer(self) -> bool:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
        dialog = QPrintDialog(printer, self.owner)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if not run_dialog(dialog) or not (printout := self._to_print()):
            return False
        self._workspace.tasks.attempt(tr("Drawing…"), lambda job: printout.print_on(printer, job.budget))
        return True

    def file_name(self) -> tuple[str, dict[str, str]]:
        return self._title.text() or self._title.placeholderText(), {".pdf": "PDF"}

    def export(self, path: Path) -> Exported | None:
        if not (printout := self._to_print()):
            return None
        data = self._workspace.tasks.attempt(tr("Drawing…"), lambda job: printout.pdf(job.budget))
        return Exported({path: data}, printout.contents) if data else None
