"""The verdict of a check, with the expected and the actual output side by side."""

from PySide6.QtWidgets import QFrame, QPlainTextEdit

from ...engine.core.entry import Entry
from ...engine.core.messages import tr
from ...engine.judge import Report, Verdict
from ..modes.switch import Modes
from ..widgets.buttons import button
from ..widgets.labels import heading, label, show_text
from ..widgets.layouts import column, row
from ..widgets.text_views import excerpt, text_view
from ..workspace.workspace import Workspace

_MOST_LINES = 7
_LINE_LENGTH = 24


class _Listing(QFrame):
    def __init__(self, title: str, wrap: bool = False) -> None:
        super().__init__()
        self._view = text_view(title)
        if wrap:
            self._view.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self._view.setMinimumWidth(60)
        self.setLayout(column(heading(title), self._view, spacing=4))

    def show_text(self, text: str, lines: int) -> None:
        """It hides where `lines` is 0."""
        self._view.setPlainText(excerpt(text).rstrip("\n"))
        self._view.setFixedHeight(min(lines, _MOST_LINES) * self._view.fontMetrics().lineSpacing() + 30)
        self.setVisible(lines > 0)


class ReportView(QFrame):
    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._modes = workspace, modes
        self._entries: list[Entry] = []
        self._shown_case = 0
        self._verdict, self._summary = label(wrap=True, scale=1.5), label(wrap=True)
        self._warnings, self._hints = label(role="warning", wrap=True), label(role="hint", wrap=True)
        self._slowest: Entry | None = None
        self._show_slowest = button(tr("Show the Slowest Board"), self._visit_slowest)
        self._expected, self._actual = _Listing(tr("Expected")), _Listing(tr("Your output"))
        self._input, self._details = _Listing(tr("Input")), _Listing(tr("Messages"), wrap=True)
        self._other_case = button("", self._show_other_case)
        outputs = row(self._expected, self._actual)
        words = (self._verdict, self._summary, self._warnings, self._hints, self._show_slowest)
        self.setLayout(column(*words, outputs, self._other_case, self._details, self._input, spacing=10))
        workspace.changed.connect(self._offer_other_case)

    def show_report(self, report: Report) -> None:
        self._entries = report.entries
        if report.verdict is not Verdict.ACCEPTED:
            show_text(self._verdict, report.verdict.label, "bad" if report.verdict.is_failure else "warning")
        elif report.warnings:
            show_text(self._verdict, tr("Right, but a judge may refuse it"), "warning")
        else:
            show_text(self._verdict, report.verdict.label, "good")
        self._summary.setText(report.summary)
        show_text(self._warnings, "\n\n".join(report.warnings))
        show_text(self._hints, "\n\n".join(report.hints))
        self._slowest = report.slowest
        self._show_slowest.setVisible(bool(report.slowest))
        lines = max(_lines(report.expected), _lines(report.actual))
        self._expected.show_text(report.expected, lines)
        self._actual.show_text(report.actual, lines)
        self._input.show_text(report.input, _lines(report.input))
        self._details.show_text(report.details, _lines(report.details) + len(report.details) // _LINE_LENGTH)
        self.show()
        self._shown_case = report.culprit
        self._offer_other_case()

    def _visit_slowest(self) -> None:
        if self._slowest:
            self._modes.enter(self._modes.watch)
            self._workspace.visit(self._slowest)

    def show_failure(self) -> None:
        self._show_case(self._shown_case)

    def _show_other_case(self) -> None:
        self._show_case(self._other_index)

    def _show_case(self, index: int) -> None:
        if self._entries:
            self._shown_case = index
            self._modes.enter(self._modes.watch)
            self._workspace.visit(Entry(self._entries[index].puzzle, tr("Case {number}", number=index + 1)))

    @property
    def _other_index(self) -> int:
        """The next failing case, or the last one shown if the user has gone to another puzzle."""
        return (self._shown_case + 1) % max(1, len(self._entries)) if self._workspace.visiting else self._shown_case

    def _offer_other_case(self) -> None:
        self._other_case.setText(tr("Show Case {number} on the Board", number=self._other_index + 1))
        self._other_case.setVisible(len(self._entries) > 1 if self._workspace.visiting else bool(self._entries))


def _lines(text: str) -> int:
    return len(text[:4000].splitlines())
