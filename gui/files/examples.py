"""Puzzles to pick by their pictures: the examples that ship with the program, and the shapes to start from."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from ...engine.core.messages import tr
from ...engine.core.puzzle import Entry, Puzzle
from ..kinds import kind_of
from ..widgets.actions import ENTER
from ..widgets.controls import Item, heading, label, scaled_font, set_role, vbox
from ..widgets.dialogs import Dialog
from ..widgets.theme import colours
from ..workspace.examples import examples
from ..workspace.previews import thumbnail

_PICTURE, _CARD, _ACROSS = 96, QSize(134, 146), 6


class _Card(QAbstractButton):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._entry = entry
        self.setAccessibleName(entry.name)
        self.setFixedSize(_CARD)
        self.setFont(scaled_font(self.font(), 0.9))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, card = colours(), self.rect().toRectF().adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.accent) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.selection if self.underMouse() or self.hasFocus() else theme.field))
            painter.drawRoundedRect(card, 8, 8)
            picture = thumbnail(self._entry.puzzle, _PICTURE, theme, self.devicePixelRatioF())
            painter.drawImage((self.width() - _PICTURE) // 2, 8, picture)
            painter.setPen(QColor(theme.text))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(card.adjusted(2, _PICTURE + 8, -2, -2), flags, self._entry.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


class _CardDialog(Dialog):
    """A click on a card closes it."""

    def _cards(self, choices: Iterable[tuple[Entry, Callable[[], None]]]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setColumnStretch(_ACROSS, 1)
        for index, (entry, use) in enumerate(choices):
            grid.addWidget(card := _Card(entry), *divmod(index, _ACROSS))
            card.clicked.connect(self.accept)
            card.clicked.connect(use)
        return grid

    def _show(self, *items: Item, hint: str) -> None:
        set_role(self.lay_out(*items, accept=tr("Close"), cancel=False, others=(label(hint, "muted"),)), "")
        self.findChildren(_Card)[0].setFocus()


class Gallery(_CardDialog):
    def __init__(self, parent: QWidget, use: Callable[[Entry], None]) -> None:
        super().__init__(parent, tr("Examples"))
        sections = [
            vbox(heading(tr(kind.title)), self._cards((entry, partial(use, entry)) for entry in entries))
            for kind, entries in groupby(examples(), lambda entry: kind_of(entry.puzzle))
        ]
        self._show(*sections, hint=tr("Click one to add it."))


class StartChooser(_CardDialog):
    def __init__(
        self, parent: QWidget, title: str, starts: list[tuple[Entry, Puzzle]], use: Callable[[Puzzle], None]
    ) -> None:
        super().__init__(parent, title)
        cards = self._cards((sample, partial(use, puzzle)) for sample, puzzle in starts)
        self._show(cards, hint=tr("Click one to start from it."))
