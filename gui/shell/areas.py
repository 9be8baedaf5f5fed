"""The areas of the window: the tool bar, the board with its caption, the side panel, the dock and the status bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QStatusBar,
    QToolButton,
    QWidget,
)

from ...engine.core.messages import tr
from ..board.canvas import Canvas
from ..board.figure import Figure
from ..board.scene import Scene
from ..board.show import Chapter, Show
from ..kinds import kind_of
from ..modes.switch import Modes
from ..panels.answer_panel import AnswerPanel
from ..widgets.controls import (
    action_button,
    button,
    divider,
    hbox,
    label,
    panel,
    scaled_font,
    segments,
    show_text,
    vbox,
)
from ..widgets.dialogs import Banner
from ..widgets.theme import colours
from ..workspace.workspace import Workspace
from .export import Exporter

if TYPE_CHECKING:
    from ..judge.check_panel import CheckPanel
    from ..judge.problem.dock import ProblemDock

WITH_SIDE_PANEL = 660  # pixels of width, for the board and the side panel
_LEAST_WITH_TOOLS, _WITH_TOOL_NAMES = 880, 1040  # for the tool bar
_LEAST_DOCK, _ROOMY_DOCK = 600, 900
_CAPTION_SCALES = (1, 0.9, 0.8, 0.72, 0.64)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_NOTICE_MS = 5000


class ToolBar(QFrame):
    """The strip above the board: mode, tools, undo and export."""

    def __init__(self, modes: Modes, export: Callable[[], object]) -> None:
        super().__init__()
        self._modes = modes
        choices = segments(modes.choices.values(), role="primary")
        history = hbox(action_button(modes.undo), action_button(modes.redo), spacing=2)
        self._bars = [mode.tool_bar for mode in modes.choices if mode.tool_bar]
        buttons = (each for bar in self._bars for each in bar.findChildren(QToolButton))
        self._named_tools = [
            each for each in buttons if each.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        ]
        layout = hbox(choices, *self._bars, None, history, button(tr("Export…"), export, "primary"), spacing=14)
        layout.setContentsMargins(12, 5, 14, 8)
        self.setLayout(layout)
        self.setFixedHeight(max(part.sizeHint().height() for part in (choices, *self._bars)) + 15)
        modes.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Show only the tools' icons in a narrow window."""
        styles = Qt.ToolButtonStyle
        for each in self._named_tools:
            each.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if self.width() >= _WITH_TOOL_NAMES else styles.ToolButtonIconOnly
            )

    def _refresh(self) -> None:
        for bar in self._bars:
            bar.setVisible(bar is self._modes.current.tool_bar)
        self.setMinimumWidth(_LEAST_WITH_TOOLS if self._modes.current.tool_bar else 0)


class Caption(QLabel):
    """The words under the board. Its height is fixed, so that the board never jumps; long texts get a smaller font."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("caption")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._plain = self.font()
        self.set_scale(1)

    def set_scale(self, scale: float) -> None:
        self._largest = scaled_font(self._plain, 1.25 * scale)
        self.setContentsMargins(round(20 * scale), 6, round(20 * scale), 6)
        lines = 3.2 if scale == 1 else 2.3
        self.setFixedHeight(round(lines * QFontMetrics(self._largest).lineSpacing()) + 12)
        self._fit()

    def show_message(self, text: str | None) -> None:
        if (text or "") != self.text():
            self.setText(text or "")
            self._fit()
        self.setVisible(text is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room, fonts = self.contentsRect(), [scaled_font(self._largest, scale) for scale in _CAPTION_SCALES]
        fitting = (
            font
            for font in fonts
            if QFontMetrics(font).boundingRect(room, _WRAPPED, self.text()).height() <= room.height()
        )
        self.setFont(next(fitting, fonts[-1]))


class FigureView(QWidget):
    """A lesson's figure, beside the board."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._shown: tuple[Chapter, float] | None = None

    def show_step(self, show: Show, step: float) -> None:
        chapter, within = show.locate(step)
        shown = (chapter, within if isinstance(chapter.scene, Scene) else int(within)) if chapter.figure else None
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(chapter.title)
            self.update()
        self.setVisible(shown is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().canvas))
            if self._shown and (draw := self._shown[0].figure):
                with Figure.within(painter, QRectF(self.rect()).adjusted(2, 14, -14, -14), colours()) as figure:
                    draw(figure, self._shown[1])


class BoardArea(QFrame):
    """The board, with a banner above it and the mode's bar under it."""

    def __init__(self, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes = modes
        self.setObjectName("stage")
        self.banner, self.caption, self._figure = Banner(), Caption(), FigureView()
        self._bars = QStackedWidget()
        for bar in dict.fromkeys(bar for mode in modes.choices for bar in (mode.controls, *mode.bars)):
            self._bars.addWidget(bar)
        self.foot = panel(vbox(divider(), self._bars, spacing=0))
        stage = hbox(canvas, self._figure, spacing=0)
        stage.setStretch(0, 6)
        stage.setStretch(1, 7)
        layout = vbox(self.banner, stage, self.caption, self.foot, spacing=0)
        layout.setStretchFactor(stage, 1)
        self.setLayout(layout)
        self.setMinimumWidth(380)
        modes.changed.connect(self._refresh)
        modes.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        mode = self._modes.current
        self._bars.setCurrentWidget(mode.controls)
        self.caption.show_message(mode.caption)
        self._figure.show_step(mode.show, mode.step)


class SidePanel(QFrame):
    """A check if one is open, the answer, and the mode's own panel.

    The last stays at the bottom, so that it does not move under the pointer as the answer changes.
    """

    check_opened = Signal()

    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._modes = workspace, modes
        self._check = None
        self._lower = [mode.side_panel for mode in modes.choices if mode.side_panel]
        self._answer = AnswerPanel(workspace, modes)
        self._column = vbox(self._answer, None, *self._lower, spacing=0)
        self._column.setStretchFactor(modes.watch.steps, 1000)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(panel(self._column))
        self.setLayout(vbox(scroller))
        self.setMinimumWidth(272)
        modes.changed.connect(self._show_mode_panel)

    @property
    def check(self) -> "CheckPanel":
        if self._check is None:
            from ..judge.check_panel import CheckPanel  # too slow to import for start-up

            self._check = CheckPanel(self._workspace, self._modes)
            self._check.opened.connect(self.check_opened)
            self._check.covers_answer.connect(self._answer.setHidden)
            self._column.insertWidget(0, self._check)
        return self._check

    @property
    def shows_check(self) -> bool:
        return self._check is not None and not self._check.isHidden()

    def _show_mode_panel(self) -> None:
        """Show the current mode's panel, unless a failing case is shown: its report needs the room more."""
        for part in self._lower:
            part.setVisible(part is self._modes.current.side_panel and not self._workspace.is_unlisted)


class ProblemArea(QSplitter):
    """The rest of the window, and on its right the problem's dock once that is asked for."""

    tests_requested = Signal()

    def __init__(self, rest: QWidget, workspace: Workspace, exporter: Exporter) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._workspace, self._exporter = workspace, exporter
        self.dock: ProblemDock | None = None
        self._was_open = False
        self.addWidget(rest)
        self.setStretchFactor(0, 1)
        exporter.problem_requested.connect(self.open)

    def open(self) -> "ProblemDock":
        if self.dock is None:
            from ..judge.problem.dock import ProblemDock  # too slow to import for start-up

            self.dock = ProblemDock(self._workspace, partial(self._exporter.open, "package"), self._exporter.again)
            self.dock.tests_requested.connect(self.tests_requested)
            self.addWidget(self.dock)
            width = max(_LEAST_DOCK, min(self.width() - WITH_SIDE_PANEL - 1, _ROOMY_DOCK))
            self.setSizes([self.width() - width - 1, width])
        self.dock.show()
        return self.dock

    def toggle(self) -> None:
        if self.dock and self.dock.isVisible():
            self.dock.hide()
        else:
            self.open()

    def hide_for_presentation(self, aside: bool) -> None:
        """Hide the dock for a presentation, or bring it back afterwards."""
        if self.dock:
            is_open = self.dock.isVisible()
            self.dock.setVisible(self._was_open and not aside)
            self._was_open = is_open


class StatusBar(QStatusBar):
    """Help for the mouse and the keys, or a passing message; then what a click would do, and the pointer's cell."""

    def __init__(self, workspace: Workspace, modes: Modes, canvas: Canvas) -> None:
        super().__init__()
        self._modes, self._canvas = modes, canvas
        self._help, self._place = label(role="muted"), label(role="muted")
        self._help.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizeGripEnabled(False)
        self._notice, self._forecast = label(), label()
        self._notice.setObjectName("notice")
        for message in (self._notice, self._forecast):
            message.setMinimumWidth(1)  # or a long one would widen the window
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(lambda: self._show_notice(""))
        workspace.notice.connect(self._show_notice)
        modes.edit.forecast.changed.connect(self._forecast.setText)
        self.addPermanentWidget(self._notice)
        self.addPermanentWidget(self._help, 1)
        self.addPermanentWidget(self._forecast)
        self.addPermanentWidget(self._place)
        for signal in (modes.changed, canvas.pointed):
            signal.connect(self._refresh)
        self._show_notice("")

    def _show_notice(self, text: str) -> None:
        show_text(self._notice, text)
        if text:
            self._timer.start()
        self._refresh()

    def _refresh(self) -> None:
        self._help.setText("" if self._notice.text() else self._modes.current.help)
        cell, puzzle = self._canvas.marked_cell, self._modes.current.scene.puzzle
        self._place.setText(kind_of(puzzle).describe_cell(puzzle, cell) if cell else "")
