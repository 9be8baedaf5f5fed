"""The overlay's switch and its legend."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QWidget

from ....engine.core.messages import tr
from ...board.scene import draw_disc
from ...widgets.controls import label, show_text
from ...widgets.layouts import column, panel, row
from ...workspace.workspace import Workspace
from .badges import Badge, draw_badge
from .overlay import Overlay


class _Sample(QWidget):
    def __init__(self, badge: Badge) -> None:
        super().__init__()
        self._badge = badge
        self.setFixedSize(18, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._badge is Badge.IDLE:
                draw_disc(painter, 9, 9, 8, "#7f899e")
            painter.translate(9, 9)
            painter.scale(18, 18)
            draw_badge(painter, self._badge)


class OverlayPanel(QFrame):
    def __init__(self, workspace: Workspace, overlay: Overlay) -> None:
        super().__init__()
        self._workspace, self._overlay = workspace, overlay
        self._switch = QCheckBox(tr("Show what each cell changes"))
        self._switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._switch.clicked.connect(overlay.toggle.trigger)
        self._obstacle, self._idle = label(role="muted", wrap=True), label(role="muted")
        meanings = {
            Badge.LONGER: tr("A click makes it longer, by +n"),
            Badge.SHORTER: tr("Makes it shorter, by −n"),
            Badge.CUTS: tr("Leaves no solution"),
            Badge.SOLVES: tr("Makes it solvable, in n"),
        }
        self._idle_row = panel(row(_Sample(Badge.IDLE), self._idle))
        rows = (row(_Sample(badge), label(text, "muted")) for badge, text in meanings.items())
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
