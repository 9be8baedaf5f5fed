"""The overlay's switch and its legend."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QWidget

from ....engine.core.messages import tr
from ...board.scene import draw_disc
from ...widgets.labels import label, show_text
from ...widgets.layouts import column, panel, row
from ...workspace.workspace import Workspace
from .badges import Badge, draw_badge, numbered
from .overlay import Overlay


class _Samples(QWidget):
    """A badge as it looks on small cells and, if it has a number, on large ones."""

    def __init__(self, badge: Badge) -> None:
        super().__init__()
        self._badge = badge
        self.setFixedSize(46, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        samples = [(9, 17, int(self._badge))]
        if self._badge in (Badge.LONGER, Badge.SHORTER, Badge.SOLVES):
            samples.append((33, 25, numbered(self._badge, 4)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._badge is Badge.IDLE:
                draw_disc(painter, 9, 10, 8, "#7f899e")
            for x, size, code in samples:
                painter.setTransform(QTransform(size, 0, 0, size, x, 10))
                draw_badge(painter, code)


class OverlayPanel(QFrame):
    def __init__(self, workspace: Workspace, overlay: Overlay) -> None:
        super().__init__()
        self._workspace, self._overlay = workspace, overlay
        self._switch = QCheckBox(tr("Show what each cell changes"))
        self._switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._switch.clicked.connect(overlay.toggle.trigger)
        self._obstacle, self._idle = label(role="muted", wrap=True), label(role="muted")
        meanings = {
            Badge.LONGER: tr("A click makes it longer"),
            Badge.SHORTER: tr("Makes it shorter"),
            Badge.CUTS: tr("Leaves no solution"),
            Badge.SOLVES: tr("Makes it solvable"),
        }
        self._idle_row = panel(row(_Samples(Badge.IDLE), self._idle))
        rows = (row(_Samples(badge), label(text, "muted")) for badge, text in meanings.items())
        self._legend = panel(column(*rows, self._idle_row, spacing=3))
        self.setLayout(column(self._legend, self._obstacle, self._switch))
        cast(QLayout, self.layout()).setContentsMargins(16, 0, 16, 12)
        overlay.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        shown, idle = self._overlay.shown, self._workspace.kind.idle_mark
        self._switch.setChecked(self._overlay.toggle.isChecked())
        show_text(self._obstacle, self._overlay.obstacle if shown else "")
        self._legend.setVisible(shown and not self._overlay.obstacle)
        self._idle.setText(tr(idle) if idle else "")
        self._idle_row.setVisible(bool(idle))
