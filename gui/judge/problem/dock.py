"""The dock's frame: its pages, and the tests that do not fit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QToolButton

from ....engine.core.messages import tr
from ....engine.document.puzzle_list import PuzzleList
from ....engine.own_format import OWN_ID
from ...widgets.actions import exclusive, make_action
from ...widgets.controls import button, divider, hbox, heading, icon_button, label, segments, vbox
from ...widgets.dialogs import Banner, show_listing
from ...workspace.workspace import Workspace
from .draft import Draft
from .grader import Grader
from .settings_page import SettingsPage
from .solutions_page import SolutionsPage
from .statement_page import StatementPage
from .tests_page import TestsPage

_MOST_MIRRORED = 500  # at one click


class ProblemDock(QFrame):
    tests_requested = Signal()

    def __init__(self, workspace: Workspace, export: Callable[[], object], again: QAction) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._draft = draft = Draft(workspace, self)
        self._grader = Grader(draft, workspace.settings, self)
        self._pages = QStackedWidget()
        pages = {
            tr("Settings"): SettingsPage(draft),
            tr("Tests"): TestsPage(workspace, draft, self._ask_for_tests),
            tr("Statement"): StatementPage(workspace, draft),
            tr("&Solutions"): SolutionsPage(workspace, draft, self._grader),
        }
        choices = {
            self._pages.addWidget(page): make_action(self, title, partial(self._pages.setCurrentWidget, page))
            for title, page in pages.items()
        }
        exclusive(self, choices)[0].setChecked(True)
        self._count, self._banner = label(role="muted"), Banner(is_narrow=True)
        self._count.setMinimumWidth(1)
        tabs = segments(choices.values())
        close = icon_button("close", tr("Close the problem"), self.hide)
        head = hbox(heading(tr("Problem")), tabs, None, close, spacing=12)
        head.setContentsMargins(14, 8, 8, 8)
        self._again_action, self._again = again, button("", again.trigger)
        foot = hbox(self._count, None, self._again, button(tr("Export Package…"), export))
        foot.setContentsMargins(14, 8, 14, 8)
        self._pages.setMinimumHeight(160)
        self._pages.setContentsMargins(14, 4, 14, 10)
        # The banner is below the page, so that it moves no row under the pointer.
        layout = vbox(head, self._pages, self._banner, divider(), foot, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self.setFocusProxy(tabs.findChildren(QToolButton)[0])
        draft.laid_out.connect(self._show_layout)
        again.changed.connect(self._show_repeat_button)
        self._show_repeat_button()

    def _show_repeat_button(self) -> None:
        self._again.setText(self._again_action.text())
        self._again.setVisible(self._again_action.data())

    def showEvent(self, event: QShowEvent) -> None:
        self._draft.set_dock_open(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._grader.stop()
            self._draft.set_dock_open(False)

    def _ask_for_tests(self) -> None:
        self._draft.adopt_proposal()  # so that they are made for its limits
        self.tests_requested.emit()

    def _show_layout(self) -> None:
        draft, unfit = self._draft, self._draft.file_layout.unfit
        self._count.setText(draft.file_layout.summary)
        offers: dict[str, Callable[[], object]] = {}
        if len(unfit) > 1:
            listing = "\n".join(reason.text for reason in unfit.reasons)
            offers[tr("List Them")] = partial(show_listing, self, tr("Puzzles that do not fit"), listing)
        if wider := unfit.wider:
            offers[tr("Raise the Limits")] = partial(
                draft.change, tr("Limits"), bounds=wider.bounds, subtasks=wider.subtasks
            )
        if unfit.mirrorable:
            offers[tr("Mirror the Exit to the Top Left")] = self._mirror
        if draft.file_layout.needs_own_format:
            offers[tr("Use a Format of Its Own")] = partial(draft.choose_format, OWN_ID)
        if unfit:
            offers[tr("Leave Out")] = self._leave_out
        self._banner.show_message(draft.file_layout.obstacle, offers)

    def _leave_out(self) -> None:
        if self._draft.is_laid_out:
            self._draft.mark(tr("Leave Out"), self._draft.file_layout.unfit.spans, left_out=True)

    def _mirror(self) -> None:
        format, rows = self._draft.problem.format, self._draft.file_layout.unfit.mirrorable[:_MOST_MIRRORED]

        def mirror(puzzles: PuzzleList) -> PuzzleList:
            for row in rows:
                entry = puzzles[row]
                puzzles = puzzles.spliced(row, row + 1, [replace(entry, puzzle=format.repair(entry.puzzle))])
            return puzzles

        if self._draft.is_laid_out:
            self._draft.change_tests(tr("Mirror"), mirror)
