"""Exporting the problem as a package for a judge."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...engine.core.budget import Budget
from ...engine.core.messages import GridwrightError, sentences, tr, tr_later
from ...engine.core.puzzle import Puzzle
from ...engine.document.data_files import score_warnings, slug
from ...engine.document.problem import Problem
from ...engine.document.puzzle_list import PuzzleList
from ...engine.judge.grading import GradeTable
from ...engine.own_format import OWN_ID
from ...engine.packaging.build import TARGETS, Package, build_package, targets_for
from ..widgets.controls import button, combo, form, hbox, heading, label, show_text, text_view, vbox
from ..workspace.choosers import format_choices
from ..workspace.document import Origin, digest_of
from ..workspace.export_page import Exported, ExportPage
from ..workspace.jobs import Job, Worker
from ..workspace.previews import drawing, encoded
from ..workspace.workspace import Workspace
from .problem.draft import FileLayout, format_for, layout_of, proposed_problem, tests_in_use, usual_format
from .problem.grade_store import with_stored_grades
from .problem.grader import contestants_of

_MOST_LISTED = 1000


class _Plan(NamedTuple):
    puzzles: PuzzleList
    problem: Problem
    file_layout: FileLayout
    warnings: list[str]


def _make_plan(puzzles: PuzzleList, problem: Problem, format_id: str, budget: Budget) -> _Plan:
    if format_id:
        problem = problem.in_format(format_for(format_id, tests_in_use(puzzles), budget))
    file_layout = layout_of(puzzles, problem, budget)
    table = with_stored_grades(GradeTable(file_layout.files, contestants_of(problem)), puzzles, problem)
    warnings = [*table.warnings(problem.format.time_limit), *score_warnings(file_layout.files, problem)]
    if not problem.solutions:
        warnings.append(tr("No solution of yours has been run on the tests."))
    return _Plan(puzzles, problem, file_layout, warnings)


def _drawn(puzzle: Puzzle) -> bytes:
    return encoded(drawing(puzzle), "PNG")


class PackagePage(ExportPage):
    """A document with no problem gets the usual one, which it keeps once the package is written."""

    save_label = tr_later("Save Package…")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        document = workspace.document
        self._puzzles, self._plan = document.puzzles, None
        self._problem = document.problem or proposed_problem(document.puzzles, workspace.settings)
        self.usual_scope = "" if document.problem else "all"
        self._worker = Worker(workspace)
        self._format = combo(format_choices(judges_only=True, own=True), self._problem.format_id)
        self._chosen_format_id = ""  # until the user chooses one
        self._target = combo([])
        self._title, self._time, self._memory, self._contents = label(), label(), label(), label()
        self._files = text_view(tr("Files and their cases"))
        self._remarks = label(wrap=True)
        self._use_own = button(tr("Use a Format of Its Own"), partial(self._choose_format, OWN_ID))
        self._use_own.hide()
        fields = form(
            (tr("For"), self._target),
            (tr("Format"), self._format),
            (tr("Title"), self._title),
            (tr("Time limit"), self._time),
            (tr("Memory limit"), self._memory),
            (tr("Tests"), self._contents),
        )
        set_up = button(tr("Open the Problem"), self.problem_requested.emit)
        options = vbox(fields, self._remarks, hbox(self._use_own, set_up, None), None, spacing=14)
        files = vbox(heading(tr("Files and their cases")), self._files)
        self.setLayout(layout := hbox(files, options, spacing=20))
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self._format.activated.connect(lambda: self._choose_format(self._format.currentData()))
        self._target.activated.connect(self._choose_target)
        self.destroyed.connect(self._worker.close)

    def show_puzzles(self, puzzles: PuzzleList, spans: list[range]) -> None:
        if self.usual_scope:
            self._puzzles = puzzles.marked(puzzles.others(spans), left_out=True)
            if not self._chosen_format_id:
                self._problem = self._problem.in_format(usual_format(puzzles.picked(spans)))
        self._replan()

    def _choose_format(self, format_id: str) -> None:
        self._chosen_format_id = format_id
        self._format.setCurrentIndex(self._format.findData(format_id))
        self._replan()

    def _choose_target(self) -> None:
        self._problem = replace(self._problem, target=self._target.currentData())

    def _planner(self) -> Callable[[Job], _Plan]:
        plan = partial(_make_plan, self._puzzles, self._problem, self._chosen_format_id)
        return lambda job: plan(job.budget)

    def _replan(self) -> None:
        self.set_ready(False)
        self._worker.submit(self._planner(), self._show_plan, self._fail)

    def finish_preparing(self) -> None:
        self._worker.abandon()
        if plan := self._workspace.tasks.attempt(tr("Reading…"), self._planner()):
            self._show_plan(plan)
        else:
            self._replan()

    def _show_plan(self, plan: _Plan) -> None:
        self._plan, format, file_layout = plan, plan.problem.format, plan.file_layout
        self._format.setCurrentIndex(self._format.findData(format.id))
        self._target.clear()
        for target in targets_for(format):
            self._target.addItem(tr(TARGETS[target].judges), target)
        self._target.setCurrentIndex(max(0, self._target.findData(self._problem.target)))
        self._title.setText(format.problem)
        self._time.setText(f"{format.time_limit:g} s")
        self._memory.setText(f"{format.memory_limit} MB")
        self._contents.setText(file_layout.summary)
        self._files.setPlainText(file_layout.listing(_MOST_LISTED))
        if not file_layout.can_be_exported:
            show_text(self._remarks, file_layout.obstacle or tr("There is no puzzle to write."), "bad")
        elif plan.warnings:
            show_text(self._remarks, "\n".join(plan.warnings), "warning")
        else:
            show_text(self._remarks, tr("Every solution gets its expected verdict."), "good")
        self._use_own.setVisible(file_layout.needs_own_format)
        self.set_ready(file_layout.can_be_exported)

    def _fail(self, error: GridwrightError) -> None:
        show_text(self._remarks, str(error), "bad")

    @property
    def _chosen(self) -> _Plan:
        assert self._plan  # it is ready only with a plan
        return self._plan._replace(problem=replace(self._plan.problem, target=self._target.currentData()))

    def file_name(self) -> tuple[str, dict[str, str]]:
        problem = self._chosen.problem
        types = {".xml": tr("FPS files")} if problem.target == "fps" else {}
        name = slug(problem.title) or slug(problem.judges_format.problem)
        # Kattis takes only letters and digits. The others say their kind, so that one does not replace another.
        name = name.replace("-", "") if problem.target == "kattis" else f"{name}-{problem.target}"
        return name, types | {".zip": tr("Zip files")}

    def export(self, path: Path) -> Exported | None:
        puzzles, problem, file_layout, warnings = self._chosen
        saved = self._workspace.document.saved_path
        folder = saved and saved.absolute().parent

        def build(job: Job) -> Package:
            return build_package(puzzles, problem, job.budget, path.name, _drawn, folder)

        package = self._workspace.tasks.attempt(tr("Solving and packing…"), build)
        return package and Exported({path: package.data}, file_layout.tests, sentences(*warnings, *package.notes))

    def note_saved(self, exported: Exported) -> None:
        document, (puzzles, problem, _, _) = self._workspace.document, self._chosen
        for path, data in exported.files.items():
            package = Origin(path, digest_of(data))
            self._workspace.settings.remember_export(document.saved_path, problem.uuid, problem.target, package)
        text = tr("Kind of Package") if document.problem else tr("Make a Problem")
        document.set_problem(text, problem, None if document.problem else lambda _: puzzles)
