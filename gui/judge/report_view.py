"""The report of a check: its verdict and explanation, the failing case, and the mistake as something to watch."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from ...engine.core.messages import tr
from ...engine.core.mistakes import Replay
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.judge import Report, Verdict
from ..board.figure import BODY, HEIGHT, WIDTH, Figure
from ..board.scene import Scene, View
from ..board.show import Chapter, Show
from ..kinds import kind_of
from ..modes.switch import Modes
from ..widgets.controls import button, excerpt, hbox, heading, label, show_text, text_view, vbox
from ..workspace.workspace import Workspace

_MOST_LINES, _MOST_MESSAGE_LINES = 7, 16
_LINE_LENGTH = 24
_PACE = 1.5  # moves a second


class _Listing(QFrame):
    def __init__(self, title: str, wrap: bool = False) -> None:
        super().__init__()
        self._view = text_view(title)
        if wrap:
            self._view.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self._view.setMinimumWidth(60)
        self.setLayout(vbox(heading(title), self._view, spacing=4))

    def show_text(self, text: str, lines: int) -> None:
        """Show the text in so many lines, or hide if that is 0."""
        self._view.setPlainText(excerpt(text).rstrip("\n"))
        self._view.setFixedHeight(lines * self._view.fontMetrics().lineSpacing() + 30)
        self.setVisible(lines > 0)


class ReportView(QFrame):
    """The verdict of a check, with the expected and the actual output side by side."""

    switch_requested = Signal()  # to the problem that the diagnosis names
    save_requested = Signal()  # of the full-size input

    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._modes = workspace, modes
        self.report = Report.unchecked()
        self._mistake: Show | None = None
        self._shown_case = 0
        self._verdict, self._summary = label(wrap=True, scale=1.5), label(wrap=True)
        self._explanation = label(role="hint", wrap=True)
        self._switch = button("", self.switch_requested.emit, "primary")
        self._other_show = button("", self._turn_to_other_show)
        self._save_full = button(tr("Save the Full-Size Input…"), self.save_requested.emit)
        self._show_slowest = button(tr("Show the Slowest Board"), self._show_slowest_board)
        self._expected, self._actual = _Listing(tr("Expected")), _Listing(tr("Your output"))
        self._input, self._details = _Listing(tr("Input")), _Listing(tr("Messages"), wrap=True)
        self._other_case = button("", lambda: self._show_case(self._other_index))
        outputs = hbox(self._expected, self._actual)
        offers = (self._switch, self._other_show, self._save_full, self._show_slowest)
        listings = (outputs, self._other_case, self._details, self._input)
        self.setLayout(vbox(self._verdict, self._summary, self._explanation, *offers, *listings, spacing=10))
        self.setContentsMargins(0, 8, 0, 0)
        modes.changed.connect(self._offer_boards)

    def show_report(self, report: Report) -> None:
        self.report, diagnosis = report, report.diagnosis
        self._mistake = _show_of(diagnosis.replays) if diagnosis and diagnosis.replays else None
        if report.verdict is not Verdict.ACCEPTED:
            show_text(self._verdict, report.verdict.label, "bad" if report.verdict.is_failure else "warning")
        elif report.warnings:
            show_text(self._verdict, tr("Right, but a judge may refuse it"), "warning")
        else:
            show_text(self._verdict, report.verdict.label, "good")
        self._summary.setText(report.summary)
        evidence, remarks = diagnosis.evidence if diagnosis else "", (*report.warnings, *report.hints)
        paragraphs = (evidence, *remarks) if report.cause else (*remarks, evidence)  # the most telling first
        show_text(self._explanation, "\n\n".join(filter(None, paragraphs)))
        problem = diagnosis and diagnosis.problem
        self._switch.setText(tr("Check It as {problem}", problem=problem.title) if problem else "")
        self._switch.setVisible(bool(problem))
        self._save_full.setVisible(bool(report.full_input))
        self._show_slowest.setVisible(bool(report.slowest))
        lines = max(_lines(report.expected), _lines(report.actual))
        self._expected.show_text(report.expected, lines)
        self._actual.show_text(report.actual, lines)
        self._input.show_text(report.input, _lines(report.input))
        wrapped_lines = _lines(report.details) + len(report.details) // _LINE_LENGTH
        self._details.show_text(report.details, min(wrapped_lines, _MOST_MESSAGE_LINES))
        self.show()
        self._shown_case = report.culprit
        self._offer_boards()

    def _show_slowest_board(self) -> None:
        if self.report.slowest:
            self._modes.enter(self._modes.watch)
            self._workspace.show_unlisted(self.report.slowest)

    def show_failure(self) -> None:
        """Put the failing case on the board, and play the mistake if there is one to see."""
        self._show_case(self._shown_case)
        if self._mistake:
            self._modes.timeline.demonstrate(self._mistake)
            self._play()

    def _turn_to_other_show(self) -> None:
        if self._modes.timeline.demonstration:
            self._modes.timeline.turn_to()
            self._play()
        else:
            self.show_failure()

    def _play(self) -> None:
        self._modes.watch.playback.seek(0)
        self._modes.watch.playback.toggle()

    def _show_case(self, index: int) -> None:
        if entries := self.report.entries:
            self._shown_case = index
            self._modes.enter(self._modes.watch)
            self._workspace.show_unlisted(Entry(entries[index].puzzle, tr("Case {number}", number=index + 1)))

    @property
    def _other_index(self) -> int:
        """The next failing case, or the last one shown if the user has gone to another puzzle."""
        count = max(1, len(self.report.entries))
        return (self._shown_case + 1) % count if self._workspace.is_unlisted else self._shown_case

    def _offer_boards(self) -> None:
        self._other_case.setText(tr("Show Case {number} on the Board", number=self._other_index + 1))
        self._other_case.setVisible(len(self.report.entries) > self._workspace.is_unlisted)
        shows_mistake = self._modes.timeline.demonstration
        self._other_show.setText(tr("Show the Right Answer") if shows_mistake else tr("Show the Mistake"))
        self._other_show.setVisible(bool(self._mistake))


def _lines(text: str) -> int:
    """How many lines to show of the text."""
    return min(len(text[:4000].splitlines()), _MOST_LINES)


def _show_of(replays: Sequence[Replay]) -> Show:
    chapters = (
        Chapter(
            Scene(replay.puzzle, replay.moves, bold=True, fault=replay.fault),
            caption=replay.caption,
            figure=partial(_draw_other, replay.beside) if replay.beside else None,
            pace=_PACE,
            clicks=10,  # move by move, on a small board
        )
        for replay in replays
    )
    return Show(tuple(chapters), is_lesson=len(replays) > 1)


def _draw_other(puzzle: Puzzle, figure: Figure, step: float) -> None:
    figure.title(tr("The other body"), tr("Its head comes to the same cell"))
    cell = min(BODY.width() / puzzle.cols, BODY.height() / puzzle.rows)
    corner = BODY.center().x() - puzzle.cols * cell / 2, BODY.center().y() - puzzle.rows * cell / 2
    view = View(*corner, cell, WIDTH, HEIGHT, vector=True)
    kind_of(puzzle).painter(Scene(puzzle), figure.colours).paint(figure.painter, view, 0)
