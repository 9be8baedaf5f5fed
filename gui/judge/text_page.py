"""Exporting puzzles as a judge's text: what the file would hold, what prevents it, and its page of Export."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QCheckBox

from ...engine.core.budget import Budget, Progress, range_with_progress
from ...engine.core.messages import GridwrightError, sentences, tr, tr_count, tr_later
from ...engine.core.puzzle import Entry
from ...engine.document.full_size import FullSize
from ...engine.document.puzzle_list import Part, PuzzleList
from ...engine.own_format import OWN_ID
from ...engine.registry import FORMATS, main_format_for
from ...engine.text.answers import Answers
from ...engine.text.errors import MisfitError
from ...engine.text.format import CaseFile, Format
from ..widgets.controls import (
    ProgressBar,
    button,
    combo,
    excerpt,
    form,
    hbox,
    heading,
    label,
    show_text,
    text_view,
    vbox,
)
from ..widgets.dialogs import ask, show_error
from ..workspace.choosers import format_choices
from ..workspace.document import display_name
from ..workspace.export_page import Choices, Exported, ExportPage
from ..workspace.jobs import Job, Worker
from ..workspace.workspace import Workspace
from .problem.draft import format_for

_MOST_NAMED = 100
_PREVIEWED_CASES = 100
_PREVIEW_SECONDS = 0.5
_THE_PROBLEM = "problem"  # among the ids of formats


@dataclass(frozen=True)
class ExportRequest:
    chosen: PuzzleList
    format: Format
    mirror: bool = False
    beyond_limits: bool = False
    leave_out: bool = False


@dataclass
class Plan:
    """What an export would hold, and what prevents it. It is made on a worker."""

    format: Format
    entries: Sequence[Entry] = ()  # empty while a puzzle stands in the way
    text: str = ""  # empty too where the entries do not go in one file
    obstacles: list[str] = field(default_factory=list)
    of_other_kind: int = 0  # puzzles that are left out unasked
    can_mirror: bool = False
    can_go_beyond: bool = False
    can_leave_out: bool = False
    other_format: Format | None = None  # that takes them all as they are
    can_use_own: bool = False


def make_plan(request: ExportRequest, budget: Budget) -> Plan:
    chosen = request.chosen
    plan = Plan(request.format, chosen.for_bulk_work())
    if not _fits_in_bulk(plan.entries, request.format):
        _filter_entries(request, plan, budget)
    if len(chosen) == len(plan.entries) == 1 and (recipe := chosen[0].marks.recipe):
        plan.entries = FullSize.within(request.format, plan.entries[0].puzzle, recipe).cases(request.format, budget)
    if plan.entries:
        try:
            plan.text = request.format.write(plan.entries, beyond_limits=request.beyond_limits, budget=budget)
        except MisfitError as error:
            plan.obstacles += [str(error), tr("A package can spread them over several files.")]
            plan.can_go_beyond |= error.writable
    if plan.obstacles and len(chosen) <= _MOST_NAMED:
        judges_first = sorted(FORMATS.values(), key=lambda format: not format.is_judge)
        plan.other_format = next((format for format in judges_first if _takes_all(format, chosen)), None)
    return plan


def _takes_all(format: Format, entries: Sequence[Entry]) -> bool:
    return len(entries) <= (format.max_cases or len(entries)) and not any(map(format.misfits, entries))


def _fits_in_bulk(entries: Sequence[Entry], format: Format) -> bool:
    with contextlib.suppress(MisfitError):
        if isinstance(entries, CaseFile) and entries.format.syntax is format.syntax:
            format.check(entries)
            return True
    return False


def _filter_entries(request: ExportRequest, plan: Plan, budget: Budget) -> None:
    """Keep the puzzles that can be exported. Unchanged runs stay ranges, so that a million need no memory."""
    chosen, kind = request.chosen, request.format.limits.kind
    has_kind = any(chosen[rows.start].puzzle.kind == kind for rows, _, _ in chosen.runs())
    kept: list[Part] = []
    run_start = 0
    for index in range_with_progress(len(chosen), budget):
        entry = chosen[index]
        is_other_kind = has_kind and entry.puzzle.kind != kind
        plan.of_other_kind += is_other_kind
        exportable = None if is_other_kind else _exportable(request, entry, chosen.number(index), plan)
        if exportable is not entry:
            kept += [*chosen[run_start:index].parts, *filter(None, [exportable])]
            run_start = index + 1
    budget.raise_if_cancelled()
    entries = PuzzleList([*kept, *chosen[run_start:].parts])
    refused = len(chosen) - len(entries) - plan.of_other_kind
    if unnamed := refused - len(plan.obstacles):
        plan.obstacles.append(tr_count("{n} more puzzle does not fit.", "{n} more puzzles do not fit.", unnamed))
    plan.can_leave_out = bool(refused and entries)
    plan.entries = entries if request.leave_out or not refused else ()


def _exportable(request: ExportRequest, entry: Entry, number: int, plan: Plan) -> Entry | None:
    """The entry as it would be exported, or None after noting in the plan why it cannot be."""
    misfits = request.format.misfits(entry)
    if misfits and (mirrored := request.format.repair(entry.puzzle)):
        plan.can_mirror = True
        if request.mirror:
            entry = replace(entry, puzzle=mirrored)
            misfits = request.format.misfits(entry)
    plan.can_go_beyond |= bool(misfits) and all(misfit.writable for misfit in misfits)
    if misfits and entry.puzzle.kind == request.format.limits.kind and not entry.puzzle.missing():
        plan.can_use_own = True
    reasons = [misfit.text for misfit in misfits if not (misfit.writable and request.beyond_limits)]
    if reasons and len(plan.obstacles) < _MOST_NAMED:
        plan.obstacles.append(f"{display_name(entry, number)}: {sentences(*reasons)}")
    return None if reasons else entry


class TextPage(ExportPage):
    save_label = tr_later("Save Files…")
    takes_any_suffix = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.usual_scope = "one"
        self.commands = {tr("Copy Input"): self._copy_input, tr("Copy Output"): self._copy_output}
        self._worker, self._chosen = Worker(workspace), PuzzleList()
        problem, usual = workspace.document.problem, main_format_for(workspace.puzzle)
        self._plan = Plan(usual)
        is_of_problem = problem and problem.format.limits.kind == workspace.puzzle.kind
        self._usual_id = _THE_PROBLEM if is_of_problem else usual.id
        formats = [(tr("This document's problem"), _THE_PROBLEM)] * bool(problem) + format_choices(own=True)
        self._format = combo(formats, self._usual_id)
        self._obstacles = text_view(tr("Puzzles that do not fit"), prose=True)
        self._obstacles.setObjectName("obstacles")
        self._switch = button("", self._take_other_format)
        self._use_own = button(tr("Use a Format of Its Own"), partial(self._choose_format, OWN_ID))
        self._mirror = QCheckBox(tr("Mirror boards so that the exit is at the top left"))
        self._beyond = QCheckBox(tr("Go beyond the judge's limits"))
        self._leave_out = QCheckBox(tr("Leave out the puzzles that do not fit"))
        self._remembered = {"mirror": self._mirror, "beyond": self._beyond, "leave out": self._leave_out}
        self._input, self._output = text_view(tr("Input")), text_view(tr("Expected output"))
        self._bar, self._note = ProgressBar(tr("Progress")), label(role="muted", wrap=True)
        previews = hbox(
            vbox(heading(tr("Input")), self._input), vbox(heading(tr("Expected output")), self._output), spacing=12
        )
        self.setLayout(
            vbox(
                hbox(form((tr("Format"), self._format)), None, self._switch, self._use_own),
                self._obstacles,
                *self._remembered.values(),
                previews,
                self._note,
                self._bar,
                spacing=10,
            )
        )
        for part in (self._obstacles, self._switch, self._use_own, self._note, *self._remembered.values()):
            part.hide()
        self._format.currentIndexChanged.connect(self._replan)
        for option in (self._mirror, self._beyond, self._leave_out):
            option.toggled.connect(self._replan)
        self.destroyed.connect(self._worker.close)

    def choices(self) -> Choices:
        chosen = self._format.currentData()
        return super().choices() | {"format": chosen, "is usual": chosen == self._usual_id}

    def restore(self, choices: Choices, is_repeat: bool) -> None:
        """Unless it is a repeat, only a format that the user chose comes back, and only for its kind of puzzle."""
        format = FORMATS.get(choices["format"])
        fits = not format or format.limits.kind == self._workspace.puzzle.kind
        if is_repeat or (fits and not choices["is usual"]):
            self._choose_format(choices["format"])
        super().restore(choices, is_repeat)

    def show_puzzles(self, puzzles: PuzzleList, spans: list[range]) -> None:
        self._chosen = puzzles.picked(spans)
        self._replan()

    def _choose_format(self, format_id: str) -> None:
        self._format.setCurrentIndex(max(0, self._format.findData(format_id)))

    def _take_other_format(self) -> None:
        if other := self._plan.other_format:
            self._choose_format(other.id)

    def _planner(self) -> Callable[[Job], Plan]:
        chosen, format_id, problem = self._chosen, self._format.currentData(), self._workspace.document.problem
        options = [option.isChecked() for option in (self._mirror, self._beyond, self._leave_out)]

        def plan(job: Job) -> Plan:
            if problem and format_id == _THE_PROBLEM:
                groups = {marks.group for _, _, marks in chosen.runs()}
                format = problem.format_for(groups.pop() if len(groups) == 1 else "")
            else:
                format = format_for(format_id, chosen, job.budget)
            return make_plan(ExportRequest(chosen, format, *options), job.budget)

        return plan

    def _replan(self) -> None:
        if not self._chosen:
            return
        self._bar.hide()
        self._set_plan(Plan(self._plan.format))
        self._input.setPlaceholderText(tr("Writing…"))
        work = partial(self._preview, self._planner())
        self._worker.submit(work, self._show_output, self._fail, Budget(_PREVIEW_SECONDS), self._show_progress)

    def finish_preparing(self) -> None:
        self._worker.abandon()
        if plan := self._workspace.tasks.attempt(tr("Writing…"), self._planner()):
            self._show_plan(plan)
        else:
            self._replan()

    def _preview(self, planner: Callable[[Job], Plan], job: Job) -> str:
        job.post(self._show_plan, plan := planner(job))
        if not plan.text:
            return ""
        answers = plan.format.answer(list(plan.entries[:_PREVIEWED_CASES]), job.budget)
        return excerpt(answers.text) + "…" * (len(plan.entries) > _PREVIEWED_CASES)

    def _set_plan(self, plan: Plan) -> None:
        self._plan = plan
        self._input.setPlainText(excerpt(plan.text))
        self._output.clear()
        self._output.setPlaceholderText(tr("Solving…") if plan.text else "")
        self.set_ready(bool(plan.text))

    def _show_plan(self, plan: Plan) -> None:
        self._set_plan(plan)
        self._input.setPlaceholderText(tr("The file is shown once all its puzzles fit.") if plan.obstacles else "")
        self._obstacles.setPlainText("\n".join(plan.obstacles))
        self._obstacles.setVisible(bool(plan.obstacles))
        self._obstacles.setFixedHeight(min(len(plan.obstacles) + 1, 5) * self.fontMetrics().lineSpacing() + 20)
        self._switch.setVisible(bool(plan.other_format))
        if plan.other_format:
            self._switch.setText(tr("Switch to {format}", format=tr(plan.other_format.title)))
        self._use_own.setVisible(bool(plan.obstacles) and plan.can_use_own)
        show_text(self._note, sentences(*self._notes(plan)))
        self._mirror.setVisible(plan.can_mirror)
        self._beyond.setVisible(plan.can_go_beyond or self._beyond.isChecked())
        self._leave_out.setVisible(plan.can_leave_out)

    def _notes(self, plan: Plan) -> Iterator[str]:
        if count := plan.of_other_kind:
            yield tr_count(
                "{n:,} puzzle of the other kind is left out.", "{n:,} puzzles of the other kind are left out.", count
            )
        if len(self._chosen) > 1 and any(marks.recipe for _, _, marks in self._chosen.runs()):
            yield tr(
                "Among other puzzles, a full-size test is one board. Export it alone, or in a package, for its file."
            )

    def _show_progress(self, progress: Progress) -> None:
        self._bar.show_fraction(progress.fraction)
        self._bar.show()

    def _show_output(self, text: str) -> None:
        self._bar.hide()
        self._output.setPlainText(text)

    def _fail(self, error: GridwrightError) -> None:
        self._bar.hide()
        self._show_plan(Plan(self._plan.format, obstacles=[str(error)]))

    @property
    def _count(self) -> str:
        return tr_count("{n:,} puzzle", "{n:,} puzzles", len(self._plan.entries))

    def _answers(self) -> Answers | None:
        plan = self._plan
        return self._workspace.tasks.attempt(tr("Solving…"), lambda job: plan.format.answer(plan.entries, job.budget))

    def _copy_input(self) -> bool:
        QApplication.clipboard().setText(self._plan.text)
        self._workspace.notice.emit(tr("Copied the input of {count}.", count=self._count))
        return True

    def _copy_output(self) -> bool:
        if not (answers := self._answers()):
            return False
        if answers.undecided:
            show_error(self.owner, _undecided_text(answers), tr("Settings can give each search more time."))
            return False
        QApplication.clipboard().setText(answers.text)
        self._workspace.notice.emit(tr("Copied the output of {count}.", count=self._count))
        return True

    def file_name(self) -> tuple[str, dict[str, str]]:
        return self._plan.format.id, {".in": tr("Input files"), ".txt": tr("Text files")}

    def export(self, path: Path) -> Exported | None:
        if not (answers := self._answers()):
            return None
        files = {path: self._plan.text.encode()}
        output = path.with_name(f"{path.name}.out") if path.suffix.lower() == ".out" else path.with_suffix(".out")
        if not answers.undecided:
            return Exported(files | {output: answers.text.encode()}, self._count)
        advice = [tr("Settings can give each search more time.")]
        if output.exists():
            advice.append(tr("The {name} that is there already will not match this input.", name=output.name))
        agreed = ask(self.owner, _undecided_text(answers), "\n".join(advice), tr("Save the Input Alone")) == 0
        return Exported(files, self._count) if agreed else None


def _undecided_text(answers: Answers) -> str:
    return tr_count(
        "{n:,} puzzle is undecided, so there can be no output file.",
        "{n:,} puzzles are undecided, so there can be no output file.",
        len(answers.undecided),
    )
