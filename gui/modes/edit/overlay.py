"""What a click would do to the answer: as a badge on every cell, and in words for the cell under the pointer."""

import math
from collections.abc import Callable
from enum import IntEnum
from typing import Any, cast

import numpy as np
from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ....engine.core.budget import Progress
from ....engine.core.grid import MARK_CODE, Mask, Window
from ....engine.core.messages import GridwrightError, tr
from ....engine.core.outcome import FIXED, PENDING, UNDECIDED, UNSOLVABLE, Effects, Outcome, Status
from ....engine.core.puzzle import Puzzle
from ...board.canvas import Canvas
from ...board.kind import Kind
from ...board.scene import View, draw_disc, round_pen
from ...board.tiles import TileCodes, TileSet, paint_tiles
from ...widgets.actions import make_action
from ...widgets.controls import hbox, label, panel, panel_check_box, show_text, vbox
from ...widgets.theme import faded
from ...workspace.jobs import Job, Worker
from ...workspace.workspace import Workspace

_OVERLAY_DELAY_MS = 25
_LEAST_CELL = 5  # pixels
_FORECAST_DELAY_MS = 40  # so that cells which the pointer only crosses are not solved
_FORECAST_SECONDS = 1


class Badge(IntEnum):
    """What flipping a cell does. A tile's code packs a badge, a size and a number."""

    NONE = 0
    LONGER = 1
    SHORTER = 2
    UNSOLVES = 3
    SOLVES = 4
    NO_CHANGE = 5
    UNKNOWN = 6
    WAITING = 7


_BADGE_BITS, _IN_CORNER, _NUMBER_SHIFT = 7, 8, 4
_NUMBERED_FROM, _CORNER_FROM = 17, 56  # pixels a cell
_COLOURS = {
    Badge.LONGER: "#b45309",
    Badge.SHORTER: "#1d5fd1",
    Badge.UNSOLVES: "#b9281e",
    Badge.SOLVES: "#12753f",
    Badge.UNKNOWN: "#586377",
}


def badge_codes(counts: TileCodes, now: int, is_mark: Mask, cell: float) -> TileCodes:
    change = counts - max(now, 0)
    cases = {
        Badge.WAITING: counts == PENDING,
        Badge.UNKNOWN: counts == UNDECIDED,
        Badge.NO_CHANGE: is_mark & (counts == now),
        Badge.NONE: (counts == FIXED) | (counts == now),
        Badge.UNSOLVES: counts == UNSOLVABLE,
        Badge.SOLVES: np.full(counts.shape, now == UNSOLVABLE),
        Badge.SHORTER: change < 0,
    }
    codes = np.select(list(cases.values()), list(cases), Badge.LONGER)
    if cell >= _NUMBERED_FROM:
        has_room = (counts >= 0) & (abs(change) < (100 if cell < 2 * _NUMBERED_FROM else 1000))
        codes |= abs(change) * (has_room & (counts != now)) << _NUMBER_SHIFT
    return codes | _IN_CORNER * (cell >= _CORNER_FROM)


def draw_badge(painter: QPainter, code: int) -> None:
    badge, number = Badge(code & _BADGE_BITS), code >> _NUMBER_SHIFT
    if code & _IN_CORNER and badge is Badge.NO_CHANGE:
        painter.scale(0.6, 0.6)
    elif code & _IN_CORNER:
        painter.translate(0.26, -0.31)
        painter.scale(0.42, 0.42)
    rim, fill = round_pen("white", 0.05), QColor(_COLOURS.get(badge, "white"))
    painter.setPen(rim)
    painter.setBrush(fill)
    if number or badge is Badge.UNKNOWN:
        sign = {Badge.LONGER: "+", Badge.SHORTER: "−"}.get(badge, "")
        painter.drawRoundedRect(QRectF(-0.46, -0.34, 0.92, 0.68), 0.22, 0.22)
        _draw_text(painter, f"{sign}{number}" if number else "?")
    elif badge in (Badge.LONGER, Badge.SHORTER):
        up = 1 if badge is Badge.LONGER else -1
        painter.drawPolygon([QPointF(0, -0.42 * up), QPointF(0.44, 0.34 * up), QPointF(-0.44, 0.34 * up)])
    elif badge is Badge.SOLVES:
        turns = ((0.2 if tip % 2 else 0.48, tip * math.pi / 5) for tip in range(10))
        painter.drawPolygon([QPointF(reach * math.sin(turn), -reach * math.cos(turn)) for reach, turn in turns])
    elif badge is Badge.UNSOLVES:
        for pen in (round_pen("white", 0.2), round_pen(fill, 0.11)):
            painter.setPen(pen)
            painter.drawLines([QLineF(-0.2, -0.2, 0.2, 0.2), QLineF(-0.2, 0.2, 0.2, -0.2)])
    elif badge is Badge.NO_CHANGE:
        draw_disc(painter, 0, -0.03, 0.13, faded("white", 0), round_pen(faded("white", 0.75), 0.06))
    elif badge is Badge.WAITING:
        for x in (-0.2, 0, 0.2):
            draw_disc(painter, x, 0, 0.06, "#586377", round_pen("white", 0.02))


def _draw_text(painter: QPainter, text: str) -> None:
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setWeight(QFont.Weight.DemiBold)
    path.addText(0, 0, font, text)
    ink = path.boundingRect()
    painter.scale(min(0.0056, 0.78 / max(1, ink.width())), 0.0056)
    painter.fillPath(path.translated(-ink.center()), QColor("white"))


BADGES = TileSet(draw_badge, blank=Badge.NONE)


class Overlay(QObject):
    """Shows a badge on every cell in view. They are computed on a worker, from the middle outwards."""

    changed = Signal()

    def __init__(self, workspace: Workspace, canvas: Canvas) -> None:
        super().__init__(workspace)
        self._workspace, self._canvas, self._worker = workspace, canvas, Worker(self)
        self._outcome: Outcome | None = None  # the proven one that the effects belong to
        self._effects: Effects | None = None
        self._is_mark: Mask = np.zeros((0, 0), np.bool_)
        self._window: Window | None = None
        self._too_small = False
        self._timer = QTimer(self, singleShot=True, interval=_OVERLAY_DELAY_MS)
        self._timer.timeout.connect(self._start)
        self.toggle = make_action(self, tr("Show What Each Cell Changes"), self._restart, "W", settles=False)
        self.toggle.setCheckable(True)
        workspace.changed.connect(self._follow_answer)

    @property
    def shown(self) -> bool:
        return self.toggle.isChecked() and self.toggle.isVisible()

    @property
    def why_hidden(self) -> str:
        answer = self._workspace.answer
        if answer.refusal or answer.status is Status.UNDECIDED:
            return tr("This needs a proven answer first.")
        return tr("Zoom in to see it.") if self._too_small else ""

    def set_enabled(self, enabled: bool) -> None:
        self.toggle.setVisible(enabled)
        self._restart()

    def _follow_answer(self) -> None:
        if self.shown and self._workspace.answer.outcome is not self._outcome:
            self._restart()

    def _restart(self) -> None:
        answer = self._workspace.answer
        self._worker.abandon()
        self._outcome = answer.outcome if self.shown and answer.status is not Status.UNDECIDED else None
        self._effects = self._window = None
        self._canvas.update()
        self.changed.emit()

    def _start(self) -> None:
        puzzle, outcome, known, window = self._workspace.puzzle, self._outcome, self._effects, self._window
        self._worker.abandon()
        self.changed.emit()
        if not (outcome and window):
            return

        def fill_in(job: Job) -> None:
            if effects := known or puzzle.effects(outcome, job.budget):
                job.post(self._set_effects, effects)
                for row, col in effects.pending(window).tolist():
                    if job.budget.cancelled:
                        return
                    effects.compute((row, col), job.budget)
                    job.budget.report(Progress())

        budget = self._workspace.settings.budget(math.inf)
        self._worker.submit(fill_in, self._repaint, self._fail, budget, self._repaint)

    def _set_effects(self, effects: Effects) -> None:
        if effects is not self._effects:
            self._effects = effects
            self._is_mark = (self._workspace.puzzle.codes() == MARK_CODE) & bool(self._workspace.kind.idle_mark_label)

    def _repaint(self, _news: object) -> None:
        self._canvas.update()

    def _fail(self, error: GridwrightError) -> None:
        self._workspace.notice.emit(str(error))

    def paint(self, painter: QPainter, view: View) -> None:
        """Draw the badges, and start computing them if other cells have come into view."""
        if not self._outcome:
            return
        puzzle, too_small = self._workspace.puzzle, view.cell < _LEAST_CELL
        window = None if too_small else view.cells(puzzle.layout)
        if (window, too_small) != (self._window, self._too_small):
            self._window, self._too_small = window, too_small
            self._timer.start()
        if window and self._effects:
            counts = self._effects.counts[window].copy()  # the worker may be writing
            codes = badge_codes(counts, self._outcome.count, self._is_mark[window], view.cell)
            paint_tiles(painter, view, window, codes, BADGES, puzzle.layout)


class _Samples(QWidget):
    """A badge in the legend: as it looks on small cells and, if it has a number, on large ones."""

    def __init__(self, badge: Badge) -> None:
        super().__init__()
        self._badge = badge
        self.setFixedSize(46, 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        samples = [(9, 17, int(self._badge))]
        if self._badge in (Badge.LONGER, Badge.SHORTER, Badge.SOLVES):
            samples.append((33, 25, self._badge | 4 << _NUMBER_SHIFT))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._badge is Badge.NO_CHANGE:
                draw_disc(painter, 9, 10, 8, "#7f899e")
            for x, size, code in samples:
                painter.setTransform(QTransform(size, 0, 0, size, x, 10))
                draw_badge(painter, code)


class OverlayPanel(QFrame):
    """The overlay's switch and its legend."""

    def __init__(self, workspace: Workspace, overlay: Overlay) -> None:
        super().__init__()
        self._workspace, self._overlay = workspace, overlay
        self._switch = panel_check_box(tr("Show what each cell changes"))
        self._switch.clicked.connect(overlay.toggle.trigger)
        self._why_hidden, self._idle = label(role="muted", wrap=True), label(role="muted")
        meanings = {
            Badge.LONGER: tr("A click makes it longer"),
            Badge.SHORTER: tr("Makes it shorter"),
            Badge.UNSOLVES: tr("Leaves no solution"),
            Badge.SOLVES: tr("Makes it solvable"),
        }
        self._idle_row = panel(hbox(_Samples(Badge.NO_CHANGE), self._idle))
        rows = (hbox(_Samples(badge), label(text, "muted")) for badge, text in meanings.items())
        self._legend = panel(vbox(*rows, self._idle_row, spacing=3))
        self.setLayout(vbox(self._legend, self._why_hidden, self._switch))
        cast(QLayout, self.layout()).setContentsMargins(16, 0, 16, 12)
        overlay.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        shown, idle = self._overlay.shown, self._workspace.kind.idle_mark_label
        self._switch.setChecked(self._overlay.toggle.isChecked())
        show_text(self._why_hidden, self._overlay.why_hidden if shown else "")
        self._legend.setVisible(shown and not self._overlay.why_hidden)
        self._idle.setText(tr(idle) if idle else "")
        self._idle_row.setVisible(bool(idle))


class Forecast(QObject):
    """Says in words what the click under the pointer would do to the answer."""

    changed = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._worker = workspace, Worker(self)
        self._click: Callable[[], Puzzle] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_FORECAST_DELAY_MS)
        self._timer.timeout.connect(self._start)

    def ask(self, click: Callable[[], Puzzle] | None) -> None:
        self._worker.abandon()
        self.changed.emit("")
        self._click = click
        if click:
            self._timer.start()

    def _start(self) -> None:
        click, answer, kind = self._click, self._workspace.answer, self._workspace.kind
        if click and answer.outcome and answer.status is not Status.UNDECIDED:
            now = answer.outcome.count

            def forecast(job: Job) -> str:
                clicked = click()
                if clicked == answer.puzzle or clicked.refusal():
                    return ""
                return _forecast_text(kind, now, clicked.solve(job.budget).count)

            budget = self._workspace.settings.budget(_FORECAST_SECONDS)
            self._worker.submit(forecast, self.changed.emit, lambda _error: None, budget)


def _forecast_text(kind: Kind[Any], now: int, then: int) -> str:
    def words(count: int) -> str:
        return (
            tr("Undecided") if count == UNDECIDED else tr(kind.unsolvable) if count == UNSOLVABLE else kind.count(count)
        )

    if now == then:
        return tr("A click here does not change the answer.")
    return tr("A click here: {now} → {then}", now=words(now), then=words(then))
