"""Grading solutions on test files, and finding a test that kills a wrong solution which passes them all."""

import contextlib
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..core.budget import Budget, Cancelled, Progress
from ..core.messages import sentences, tr
from ..core.puzzle import Entry, Marks, Puzzle, Recipe
from ..document.data_files import DataFile, scored_files, with_recipe
from ..document.full_size import FileTooLarge
from ..document.problem import Expected, Problem, Solution
from ..document.puzzle_list import PuzzleList
from ..text.format import Format
from .answer_key import Key, UndecidedCases, key_of
from .compilers import MissingCompiler
from .examiner import Examiner
from .hunt import Hunt
from .program import CompileError, Program
from .report import Verdict
from .runner import Runner, open_runner
from .shrink import Shrinker
from .wording import describe_failure, describe_pass

_AS_EXPECTED = {
    Verdict.ACCEPTED: Expected.ACCEPTED,
    Verdict.WRONG_ANSWER: Expected.WRONG_ANSWER,
    Verdict.WRONG_FORMAT: Expected.WRONG_ANSWER,
    Verdict.OUTPUT_LIMIT: Expected.WRONG_ANSWER,
    Verdict.TIME_LIMIT: Expected.TIME_LIMIT,
    Verdict.MEMORY_LIMIT: Expected.CRASH,
    Verdict.CRASH: Expected.CRASH,
}
_MOST_TRIED_ALONE = 200
_LEAST_MARGIN, _ADVISED_MARGIN = 2, 2.5  # the time limit over the time of the slowest right solution
_PATIENCE = 3  # time limits for a right solution, to learn how long it needs


@dataclass(frozen=True)
class Grade:
    """The result of one solution on one file."""

    verdict: Verdict
    seconds: float
    summary: str
    case: int | None = None  # where it fails, if that is known


@dataclass(frozen=True)
class Contestant:
    """A solution with its code as it was when it was read, so that a grade never outlives an edit."""

    solution: Solution
    code: str
    is_ours: bool = False

    @classmethod
    def of(cls, solution: Solution) -> "Contestant":
        return cls(solution, solution.text())

    @property
    def key(self) -> Hashable:
        return Path(self.solution.name).suffix, self.code

    def program(self, compiler: Path | None) -> Program:
        program = Program.from_source(self.solution.path or self.solution.name, compiler=compiler)
        return replace(program, code=self.code)


class SlowestRun(NamedTuple):
    """The longest run of a solution that should be accepted."""

    name: str
    file: str
    seconds: float

    @property
    def advised_limit(self) -> int:
        return max(1, math.ceil(_ADVISED_MARGIN * self.seconds))

    def is_too_close(self, limit: float) -> bool:
        return _LEAST_MARGIN * self.seconds > limit

    def advice(self, limit: float) -> str:
        values = {"name": self.name, "file": self.file, "seconds": self.seconds}
        if self.seconds >= _PATIENCE * limit:
            measured = tr("The slowest right solution, {name}, takes over {seconds:.2f} s on {file}.", **values)
            advice = tr("A limit of at least {limit} s is advised.", limit=self.advised_limit)
        else:
            measured = tr("The slowest right solution, {name}, takes {seconds:.2f} s on {file}.", **values)
            advice = tr("A limit of {limit} s is advised.", limit=self.advised_limit)
        warning = tr("The time limit of {limit:g} s is less than twice that.", limit=limit) * self.is_too_close(limit)
        return sentences(measured, warning, advice)


@dataclass
class GradeTable:
    """Each solution's grade on each file. `grades` may also hold those of other files and solutions."""

    files: Sequence[DataFile]
    contestants: Sequence[Contestant]
    grades: dict[Hashable, Grade] = field(default_factory=dict)

    def grade(self, file: DataFile, contestant: Contestant) -> Grade | None:
        return self.grades.get((file.key, contestant.key))

    def verdict(self, contestant: Contestant) -> Verdict:
        """A solution's verdict as a judge gives it: that of the first file that it fails."""
        grades = (self.grade(file, contestant) for file in self.files)
        verdicts = (grade.verdict if grade else Verdict.UNCHECKED for grade in grades)
        last = Verdict.ACCEPTED if self.files else Verdict.UNCHECKED
        return next((verdict for verdict in verdicts if verdict is not Verdict.ACCEPTED), last)

    def misses(self) -> list[Contestant]:
        """The solutions that do not get their expected verdict."""
        verdicts = ((contestant, self.verdict(contestant)) for contestant in self.contestants)
        return [
            contestant
            for contestant, verdict in verdicts
            if verdict is not Verdict.UNCHECKED and _AS_EXPECTED.get(verdict) is not contestant.solution.expected
        ]

    def survivors(self) -> list[Contestant]:
        """The wrong solutions that pass every test."""
        return [contestant for contestant in self.misses() if self.verdict(contestant) is Verdict.ACCEPTED]

    def kills_nothing(self, file: DataFile) -> bool:
        wrong = [each for each in self.contestants if each.solution.expected is not Expected.ACCEPTED]
        grades = [self.grade(file, contestant) for contestant in wrong]
        passing = (Verdict.ACCEPTED, Verdict.COMPILE_ERROR)
        return bool(wrong) and not file.is_sample and all(grade and grade.verdict in passing for grade in grades)

    def missing(self) -> list[tuple[DataFile, Contestant]]:
        return [(file, each) for file in self.files for each in self.contestants if not self.grade(file, each)]

    def score(self, contestant: Contestant, problem: Problem) -> int | None:
        """The points of the subtasks that it passes. None with no subtasks, or until it has run on every file."""
        grades = {file.name: grade for file in self.files if (grade := self.grade(file, contestant))}
        if not problem.subtasks or self.verdict(contestant) is Verdict.UNCHECKED or len(grades) < len(self.files):
            return None
        return sum(
            subtask.score
            for subtask, files in scored_files(self.files, problem)
            if files and all(grades[file.name].verdict is Verdict.ACCEPTED for file in files)
        )

    def slowest_right(self) -> SlowestRun | None:
        """Among the solutions that should be accepted, and fail by nothing but time."""

        def is_right(contestant: Contestant) -> bool:
            verdicts = {grade.verdict for file in self.files if (grade := self.grade(file, contestant))}
            return verdicts <= {Verdict.ACCEPTED, Verdict.TIME_LIMIT}

        runs = (
            SlowestRun(each.solution.name, file.name, grade.seconds)
            for each in self.contestants
            if each.solution.expected is Expected.ACCEPTED and is_right(each)
            for file in self.files
            if (grade := self.grade(file, each))
        )
        return max(runs, key=lambda run: run.seconds, default=None)

    def warnings(self, time_limit: float) -> Iterator[str]:
        """What a setter should know before the problem goes to a judge."""
        if not_run := dict.fromkeys(
            contestant.solution.name for _, contestant in self.missing() if not contestant.is_ours
        ):
            yield tr("These solutions have not been run on all the tests: {names}.", names=", ".join(not_run))
        yield from self.complaints()
        if (slowest := self.slowest_right()) and slowest.is_too_close(time_limit):
            yield slowest.advice(time_limit)

    def complaints(self) -> Iterator[str]:
        for contestant in self.misses():
            name, verdict = contestant.solution.name, self.verdict(contestant)
            if verdict is Verdict.ACCEPTED:
                yield tr("{name} survives: it passes every test.", name=name)
                continue
            grades = ((file, self.grade(file, contestant)) for file in self.files)
            file, grade = next((file, grade) for file, grade in grades if grade and grade.verdict is verdict)
            yield tr(
                "{name} gets “{verdict}” on {file}, not “{expected}”. {summary}",
                name=name,
                verdict=verdict.label,
                file=file.name,
                expected=contestant.solution.expected.label,
                summary=grade.summary,
            )


def fill_table(
    table: GradeTable,
    format: Format,
    budget: Budget,
    compiler: Path | None,
    on_grade: Callable[[Hashable, Grade], object],
) -> None:
    """Run each missing grade and pass it to `on_grade`, until cancelled. The budget's time is for solving each case."""
    missing = table.missing()
    examiners: dict[Contestant, Examiner | Grade] = {}
    answered: tuple[DataFile, Sequence[Entry], Key] | None = None
    with open_runner(budget) as runner, contextlib.suppress(Cancelled):
        for done, (file, contestant) in enumerate(missing):
            budget.report(Progress(done / len(missing)))
            if contestant not in examiners:
                examiners[contestant] = _built(contestant, compiler, format, runner, budget)
            if not answered or answered[0] is not file:
                answered = file, file.cases(format, budget.share()), key_of(file, format, budget.share())
            if isinstance(result := examiners[contestant], Examiner):
                result = _graded(result, answered[1], answered[2], contestant.solution.expected)
            on_grade((file.key, contestant.key), result)


def failing_case(file: DataFile, program: Program, format: Format, budget: Budget) -> int | None:
    """Find the case that the program fails, by running each alone. None if it passes them all."""
    with open_runner(budget) as runner, contextlib.suppress(Cancelled, CompileError):
        examiner = replace(Examiner.of(program, format, runner, budget), reference_seconds=budget.seconds)
        for case, entry in enumerate(file.cases(format, budget)[:_MOST_TRIED_ALONE]):
            if (trial := examiner.trial([entry], format.time_limit)) and trial.verdict.is_failure:
                return case
    return None


def first_failure(solution: Solution, tests: Sequence[Key], format: Format, budget: Budget) -> Verdict | None:
    with open_runner(budget) as runner:
        if isinstance(examiner := _built(Contestant.of(solution), None, format, runner, budget), Grade):
            return examiner.verdict
        verdicts = (examiner.judge((), key, format.time_limit).verdict for key in tests)
        return next((verdict for verdict in verdicts if verdict.is_failure), None)


def _built(
    contestant: Contestant, compiler: Path | None, format: Format, runner: Runner, budget: Budget
) -> Examiner | Grade:
    """The solution's examiner, or its grade on every file if it cannot be built."""
    try:
        return Examiner.of(contestant.program(compiler), format, runner, budget)
    except CompileError as error:
        return Grade(Verdict.COMPILE_ERROR, 0, error.first_error)
    except MissingCompiler as error:
        if not contestant.is_ours:
            raise
        return Grade(Verdict.UNCHECKED, 0, str(error))  # the setter may have no need of C++


def _graded(examiner: Examiner, cases: Sequence[Entry], key: Key, expected: Expected) -> Grade:
    limit = examiner.time_limit
    trial = examiner.judge(cases, key, limit * (_PATIENCE if expected is Expected.ACCEPTED else 1))
    if trial.run.seconds > limit:
        trial = replace(trial, verdict=Verdict.TIME_LIMIT, difference=None)
    if not trial.verdict.is_failure:
        return Grade(trial.verdict, trial.run.seconds, describe_pass(trial, examiner))
    case = trial.culprit if trial.difference or len(cases) == 1 else None
    return Grade(trial.verdict, trial.run.seconds, describe_failure(trial, examiner.format), case)


def killer_of(
    survivor: Contestant, problem: Problem, budget: Budget, seed: int, compiler: Path | None, say: Callable[[str], None]
) -> list[Entry]:
    """Hunt for a file that the solution fails, and give its rows as a group. Empty if `budget.seconds` finds none.

    The solution is seen to fail on that very file, as it will be exported.
    """
    format, name = problem.format, survivor.solution.name
    with open_runner(budget) as runner, contextlib.suppress(Cancelled, CompileError):
        examiner = Examiner.of(survivor.program(compiler), format, runner, budget)
        for boards, recipe in _candidates(examiner, survivor.solution.expected, seed, say):
            marks = Marks(group=f"kills {name}", recipe=recipe)
            rows = PuzzleList(Entry(board, tr("Kills {name}", name=name), marks) for board in boards)
            file = with_recipe(DataFile(marks.group, False, [range(len(rows))], rows), problem)
            if recipe:
                say(tr("Trying a full-size file…"))
            with contextlib.suppress(UndecidedCases, FileTooLarge):
                key = key_of(file, format, budget.share())
                if examiner.judge(rows, key, format.time_limit).verdict.is_failure:
                    return list(rows)
    return []


def _candidates(
    examiner: Examiner, expected: Expected, seed: int, say: Callable[[str], None]
) -> Iterator[tuple[list[Puzzle], Recipe | None]]:
    """Files that may kill the program: each is its boards, or one board and a recipe."""
    recipe = None if examiner.format.max_cases == 1 else Recipe(seed)
    heaviest = [([entry.puzzle], recipe) for entry in examiner.maker.heaviest(Random(seed))]
    is_slow = expected is Expected.TIME_LIMIT
    yield from heaviest if is_slow else ()
    hunt = Hunt(examiner, say)
    if failure := hunt.find_failure(seed, (), traps=True):
        # A test at the very edge of a limit would not kill it on another computer.
        if failure.verdict not in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT):
            shrinker = Shrinker(examiner, failure, say)
            shrinker.shrink(seed)
            yield [entry.puzzle for entry in shrinker.best.entries], None
        yield [entry.puzzle for entry in failure.entries], None
    if hunt.slowest:
        yield [hunt.slowest.entries[0].puzzle], recipe
    yield from () if is_slow else heaviest
