"""The document's problem as the dock edits it, and how its tests fall into files."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from typing import Any

from PySide6.QtCore import QObject, Signal

from ....engine.core.budget import Budget, range_with_progress
from ....engine.core.messages import GridwrightError, sentences, tr, tr_count
from ....engine.document.data_files import DataFile, data_files, used_spans
from ....engine.document.problem import Language, Problem
from ....engine.document.puzzle_list import PuzzleList
from ....engine.document.unfit import Unfit, unfit_tests
from ....engine.own_format import OWN_ID, models_of, own_format
from ....engine.registry import FORMATS, main_format_for
from ....engine.text.format import Format
from ...widgets.language import LANGUAGES, system_language
from ...workspace.document import ListChange
from ...workspace.jobs import Worker
from ...workspace.settings import Settings
from ...workspace.workspace import Workspace

_MOST_COUNTED = 100


@dataclass(frozen=True)
class FileLayout:
    """The files that the tests fall into, and the tests that do not fit."""

    files: Sequence[DataFile] = ()
    unfit: Unfit = field(default_factory=Unfit)
    error: str = ""

    @property
    def can_be_exported(self) -> bool:
        return bool(self.files) and not self.unfit

    @property
    def needs_own_format(self) -> bool:
        """Whether some test has other rules than the format, or none at all fits it."""
        rows = sum(len(file.puzzles) for file in self.files)
        return self.unfit.has_other_rules or (0 < rows == len(self.unfit) and not self.unfit.wider)

    @property
    def tests(self) -> str:
        return tr_count("{n:,} test", "{n:,} tests", sum(file.count for file in self.files))

    @property
    def summary(self) -> str:
        return f"{self.tests} · {tr_count('{n:,} file', '{n:,} files', len(self.files))}"

    @property
    def obstacle(self) -> str:
        if not self.unfit:
            return self.error
        count = tr_count("{n:,} test does not fit.", "{n:,} tests do not fit.", len(self.unfit))
        return sentences(count, self.unfit.reasons[0].text)

    def listing(self, most: int) -> str:
        """The first files, each with its count of cases."""
        width = max((len(file.name) for file in self.files[:most]), default=0)
        lines = [f"{file.name:{width}}  {file.count:>5,}" for file in self.files[:most]]
        return "\n".join(lines + ["…"] * (len(self.files) > most))

    @cached_property
    def _places(self) -> list[tuple[int, int, DataFile]]:
        return sorted(((rows.start, rows.stop, file) for file in self.files for rows in file.spans), key=itemgetter(0))

    def file_of(self, row: int) -> DataFile | None:
        place = bisect_right(self._places, row, key=itemgetter(0)) - 1
        return self._places[place][2] if place >= 0 and row < self._places[place][1] else None


def layout_of(puzzles: PuzzleList, problem: Problem, budget: Budget) -> FileLayout:
    return FileLayout(data_files(puzzles, problem), unfit_tests(puzzles, problem, budget))


def usual_format(puzzles: PuzzleList) -> Format:
    """The judge's format that the puzzles were read in, or else the main one for the commoner kind of those drawn."""
    boards = [entry.puzzle for entry in puzzles[:_MOST_COUNTED]]
    votes = Counter(map(main_format_for, [board for board in boards if not board.missing()] or boards))
    return puzzles.judges_format or votes.most_common(1)[0][0]


def proposed_problem(puzzles: PuzzleList, settings: Settings) -> Problem:
    language = Language((settings.language if settings.language in LANGUAGES else system_language())[:2])
    return replace(Problem.new(usual_format(puzzles), len(puzzles)), language=language)


def format_for(format_id: str, puzzles: PuzzleList, budget: Budget) -> Format:
    """The format with this id. The problem's own is made for those of the puzzles that are of the commoner kind."""
    if format_id != OWN_ID:
        return FORMATS[format_id]
    kind = usual_format(puzzles).limits.kind
    boards = (puzzles[row].puzzle for row in range_with_progress(len(puzzles), budget))
    models = models_of(board for board in boards if board.kind == kind)
    budget.raise_if_cancelled()
    return own_format(models)


def tests_in_use(puzzles: PuzzleList) -> PuzzleList:
    return puzzles.picked(used_spans(puzzles)) or puzzles


class Draft(QObject):
    """The problem as the dock edits it. A document with none shows a proposal, and adopts it at the first change."""

    changed = Signal()
    laid_out = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self._tasks, self._settings = workspace.document, workspace.tasks, workspace.settings
        self.file_layout = FileLayout()
        self.is_laid_out = self._is_dock_open = False
        self._proposal: tuple[PuzzleList, Problem] | None = None
        self._laid_out_for: object = None
        self._worker = Worker(self)
        self.document.loading.connect(self._forget)
        self.document.changed.connect(self._follow_document)

    @property
    def problem(self) -> Problem:
        if self.document.problem:
            return self.document.problem
        if not self._proposal or self._proposal[0] is not self.document.puzzles:
            self._proposal = self.document.puzzles, proposed_problem(self.document.puzzles, self._settings)
        return self._proposal[1]

    def change(self, text: str, merge_key: object = None, **fields: Any) -> None:
        if (problem := replace(self.problem, **fields)) != self.problem:
            self.document.set_problem(text, problem, merge_key=merge_key)

    def adopt_proposal(self) -> None:
        self.document.set_problem(tr("Make a Problem"), self.problem)

    def choose_format(self, format_id: str) -> None:
        tests = tests_in_use(self.document.puzzles)
        if format := self._tasks.attempt(tr("Reading…"), lambda job: format_for(format_id, tests, job.budget)):
            self.document.set_problem(tr("Format"), self.problem.in_format(format))

    def change_tests(self, text: str, change_list: ListChange) -> None:
        self.document.set_problem(text, self.problem, change_list)

    def mark(self, text: str, spans: Sequence[range], **marks: Any) -> None:
        self.change_tests(text, lambda puzzles: puzzles.marked(spans, **marks))

    def set_dock_open(self, is_open: bool) -> None:
        """Tell it whether the dock is open. Nothing is computed while it is closed."""
        self._is_dock_open = is_open
        self._follow_document()

    def _forget(self) -> None:
        self._proposal, self.file_layout = None, FileLayout()

    def _follow_document(self) -> None:
        if not self._is_dock_open:
            return
        puzzles, problem = self.document.puzzles, self.problem
        state = (puzzles, problem.format_id, problem.models, problem.bounds, problem.cases_per_file, problem.subtasks)
        if self._laid_out_for != state:
            self._laid_out_for, self.is_laid_out = state, False
            self._worker.submit(lambda job: layout_of(puzzles, problem, job.budget), self._finish, self._fail)
        self.changed.emit()

    def _finish(self, file_layout: FileLayout) -> None:
        self.file_layout, self.is_laid_out = file_layout, True
        self.laid_out.emit()

    def _fail(self, error: GridwrightError) -> None:
        self._finish(FileLayout(error=str(error)))
