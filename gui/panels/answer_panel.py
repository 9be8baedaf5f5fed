"""The answer to the puzzle on the board, and what there is to know about it."""

from itertools import chain, repeat

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from ...engine.core.budget import Limit, Progress
from ...engine.core.messages import tr
from ...engine.core.outcome import Outcome, Status
from ...engine.core.puzzle import Entry
from ...engine.jit.remote import compiler
from ..modes.switch import Modes
from ..widgets.controls import (
    ProgressBar,
    Role,
    button,
    hbox,
    heading,
    icon_button,
    label,
    panel,
    panel_check_box,
    show_text,
    vbox,
)
from ..workspace.answers import Answer
from ..workspace.workspace import Workspace

_SLOW_MS = 200  # a search gets its progress bar only after this long
_LONGER = 6  # times the last search's seconds


class _Facts(QGridLayout):
    """Names on the left and values on the right. Its labels are reused, since they change with every edit."""

    def __init__(self) -> None:
        super().__init__()
        self.setColumnStretch(1, 1)
        self.setVerticalSpacing(7)
        self._rows: list[tuple[QLabel, QLabel]] = []

    def show_facts(self, facts: list[tuple[str, str]], last_tip: str = "") -> None:
        for index in range(len(self._rows), len(facts)):
            name, value = label(role="muted"), label(wrap=True)
            value.setAlignment(Qt.AlignmentFlag.AlignRight)
            self.addWidget(name, index, 0, Qt.AlignmentFlag.AlignTop)
            self.addWidget(value, index, 1)
            self._rows.append((name, value))
        for labels, texts in zip(self._rows, chain(facts, repeat(("", ""))), strict=False):
            show_text(labels[0], texts[0])
            show_text(labels[1], texts[1])
            labels[1].setToolTip(last_tip if [texts] == facts[-1:] else "")


class AnswerPanel(QFrame):
    def __init__(self, workspace: Workspace, modes: Modes) -> None:
        super().__init__()
        self._workspace, self._modes = workspace, modes
        timeline = modes.timeline
        self._headline = label(role="strong", wrap=True, scale=2.2)
        self._verdict, self._detail = label(wrap=True), label(role="muted", wrap=True)
        self._bar = ProgressBar(tr("Progress of the search"))
        self._searching = panel(hbox(self._bar, button(tr("Stop"), workspace.solver.stop)))
        self._longer = button("", self._search_longer)
        self._facts = _Facts()
        self._page = label()
        before = icon_button(
            "back", tr("Previous optimal solution"), lambda: timeline.choose_optimum(timeline.optimum - 1)
        )
        after = icon_button(
            "forward", tr("Next optimal solution"), lambda: timeline.choose_optimum(timeline.optimum + 1)
        )
        self._pager = panel(hbox(label(tr("Optimal"), "muted"), None, before, self._page, after, spacing=4))
        self._teach = panel_check_box()
        self._teach.clicked.connect(modes.watch.commands.teach.trigger)
        self._why = button(tr("Show Why"), lambda: workspace.set_drawing(False))
        summary = vbox(heading(tr("Answer")), self._headline, self._verdict, spacing=4)
        search = (self._detail, self._searching, self._longer, self._why)
        facts = (self._facts, self._pager, self._teach)
        self.setLayout(vbox(summary, *search, *facts, margin=16, spacing=10))
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(self._show_search)
        self._shown: tuple[Answer, bool] | None = None
        modes.changed.connect(self._refresh)
        workspace.solver.progressed.connect(self._show_progress)
        self._refresh()

    def _search_longer(self) -> None:
        answer = self._workspace.answer
        self._workspace.solver.solve(answer.puzzle, answer.seconds * _LONGER)

    def _refresh(self) -> None:
        workspace, mode, timeline = self._workspace, self._modes.current, self._modes.timeline
        answer, concealed = workspace.answer, not mode.reveals_solution
        if self._shown != (shown := (answer, workspace.is_drawing)):
            self._shown = shown
            self._show_answer(answer)
        self._show_facts([] if concealed else [(tr(name), value) for name, value in answer.details.facts])
        optima = len(answer.details.optima)
        self._pager.setVisible(optima > 1 and not concealed and not timeline.teaching)
        self._page.setText(f"{timeline.optimum + 1} / {optima}{'+' * answer.details.more_optima}")
        self._teach.setVisible(mode.offers_lessons and timeline.can_teach and not answer.refusal)
        self._teach.setText(tr(workspace.kind.lesson_label))
        self._teach.setChecked(timeline.teaching)

    def _show_answer(self, answer: Answer) -> None:
        headline, verdict, role, detail = self._words(answer)
        self._headline.setText(headline)
        show_text(self._verdict, verdict, role)
        show_text(self._detail, detail)
        self._searching.hide()
        self._why.setVisible(answer.status is Status.UNSOLVABLE and self._workspace.is_drawing)
        if answer.pending:
            self._bar.show_fraction(None)
            self._slow.start()
        outcome = answer.outcome
        self._longer.setVisible(bool(outcome and outcome.stopped_by in (Limit.TIME, Limit.USER)))
        self._longer.setText(tr("Search for {seconds:,.0f} s", seconds=answer.seconds * _LONGER))

    def _words(self, answer: Answer) -> tuple[str, str, Role, str]:
        kind, outcome, reason = self._workspace.kind, answer.outcome, answer.reason
        if answer.refusal:
            return tr("No answer yet"), "", "", answer.refusal
        if outcome is None:
            return tr("Solving…"), " ", "", ""
        if outcome.status is Status.OPTIMAL:
            return kind.count(outcome.moves or 0), tr(kind.proven), "good", ""
        if outcome.status is Status.UNSOLVABLE and self._workspace.is_drawing:
            return tr(kind.unsolvable), tr("As drawn so far"), "muted", ""
        if outcome.status is Status.UNSOLVABLE:
            return tr(kind.unsolvable), reason.title if reason else tr("Proven"), "bad", reason.text if reason else ""
        headline = tr("Undecided") if outcome.moves is None else kind.count(outcome.moves)
        verdict = tr("No solution found yet") if outcome.moves is None else tr("Best so far, not proven")
        return headline, verdict, "warning", f"{_why_stopped(outcome)}\n{self._bound(outcome.lower_bound or 0)}"

    def _bound(self, moves: int) -> str:
        return tr("Any solution needs at least {count}.", count=self._workspace.kind.count(moves))

    def _show_facts(self, facts: list[tuple[str, str]]) -> None:
        """Add whether the puzzle fits the judge's limits, in a problem or a file that came from a judge."""
        document, entry = self._workspace.document, self._workspace.entry
        if problem := document.problem:
            judge = problem.format_for("" if entry.marks.sample else entry.marks.group)
        else:
            judge = document.puzzles.judges_format
        if not judge or entry.puzzle.missing():
            self._facts.show_facts(facts)
            return
        misfits = judge.misfits(Entry(entry.puzzle))
        if problem:
            fit = tr("outside your problem") if misfits else tr("fits your problem")
        else:
            fit = tr("outside {judge}", judge=judge.title) if misfits else tr("fits {judge}", judge=judge.title)
        self._facts.show_facts([*facts, (tr("Judge limits"), fit)], misfits[0].text if misfits else "")

    def _show_search(self) -> None:
        if self._workspace.answer.pending:
            self._searching.show()
            self._slow.start()
            if compiler.busy:
                show_text(self._detail, tr("The solver is being compiled for this computer. That happens only once."))

    def _show_progress(self, progress: Progress) -> None:
        if not self._workspace.answer.pending:
            return
        self._bar.show_fraction(progress.fraction)
        lines = [self._bound(progress.lower_bound)] if progress.lower_bound else []
        if progress.best is not None:
            lines.append(tr("Best so far: {count}.", count=self._workspace.kind.count(progress.best)))
        show_text(self._detail, "\n".join(lines))


def _why_stopped(outcome: Outcome) -> str:
    match outcome.stopped_by:
        case Limit.MEMORY:
            return tr("The search used all its memory. Settings can give it more.")
        case Limit.USER:
            return tr("You stopped the search.")
        case _:
            return tr("The search ran out of time.")
