"""``gridwright-cli grade``"""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from ..document.data_files import data_files
from ..document.problem import Expected, Problem, Solution
from ..document.unfit import unfit_tests, widened
from ..judge.answer_key import UndecidedCases
from ..judge.grading import Contestant, Grade, GradeTable, fill_table
from ..judge.program import language_of
from ..text.files import is_same_file
from ..text.format import Format
from ..text.quoting import escaped
from .loading import load, problem_for, read_inputs
from .options import FILE, MEGABYTES, Seconds, beyond_limits_option, compiler_option, format_option
from .terminal import FAILURE_FOUND, INTERRUPTED, SOME_UNDECIDED, cancel_on_interrupt, emit, progress_bar, say, say_note


@click.command(short_help="Run solutions on every test file.")
@format_option()
@click.option(
    "--expect",
    multiple=True,
    metavar="NAME=VERDICT",
    help=f"The verdict that a solution should get: {', '.join(Expected)}.",
)
@click.option("--stored", is_flag=True, help="Also run the solutions that FILE holds.")
@click.option("--time-limit", type=Seconds(), help="For one file. Default: the problem's.")
@click.option("--memory-limit", type=MEGABYTES, metavar="MB", help="Default: the problem's.")
@click.option(
    "--cases-per-file",
    type=int,
    metavar="N",
    help="The most cases in a test file. Default: the problem's, or the judge's.",
)
@beyond_limits_option
@compiler_option
@click.argument("file", type=FILE)
@click.argument("sources", metavar="-- SOURCE...", type=FILE, nargs=-1)
def grade(
    format: Format | None,
    expect: tuple[str, ...],
    stored: bool,
    time_limit: float | None,
    memory_limit: int | None,
    cases_per_file: int | None,
    beyond_limits: bool,
    compiler: Path | None,
    file: Path,
    sources: tuple[Path, ...],
) -> None:
    """Run each SOURCE on the tests of FILE, which is a package, a document or a judge's input, and print a table.

    It exits with 1 if a solution misses its expected verdict. That is accepted, unless --expect, the document, or a
    folder such as wrong_answer states another. This is not a sandbox: the programs run with your own rights.

    \b
    gridwright-cli grade --expect slow.py=time-limit tests.zip -- right.cpp slow.py
    """
    loaded = load(read_inputs([file]), format, folder=file.absolute().parent)
    limits = {"time_limit": time_limit, "memory_limit": memory_limit, "cases_per_file": cases_per_file}
    problem = problem_for(loaded, format, **limits).checked()
    contestants = list(map(Contestant.of, _solutions(problem, sources, stored, expect)))
    with progress_bar(tr("Grading")) as on_progress, cancel_on_interrupt(Budget(on_progress=on_progress)) as budget:
        problem = widened(problem, loaded.puzzles, budget) if beyond_limits else problem
        if unfit := unfit_tests(loaded.puzzles, problem, budget):
            if unfit.has_other_rules:
                say_note(tr("To grade boards that fit no judge, first make a package of them with --to own."))
            raise unfit.error(problem.format)
        table = GradeTable(data_files(loaded.puzzles, problem), contestants)
        if not table.files:
            raise GridwrightError(tr("There is no puzzle to write."))
        try:
            fill_table(table, problem.format, budget, compiler, table.grades.__setitem__)
        except UndecidedCases as error:
            say(tr("Error: {cause}", cause=error))
            click.get_current_context().exit(SOME_UNDECIDED)
    emit(_table_text(table, problem))
    if slowest := table.slowest_right():
        say(escaped(slowest.advice(problem.format.time_limit)))
    click.get_current_context().exit(INTERRUPTED if budget.cancelled else FAILURE_FOUND if table.misses() else 0)


def _solutions(problem: Problem, sources: Sequence[Path], stored: bool, expect: Sequence[str]) -> list[Solution]:
    chosen = problem if stored else replace(problem, solutions=())
    for path in sources:
        language_of(path)
        solution = Solution.of(path)
        alike = [each for each in problem.solutions if each.path and is_same_file(path, each.path)]
        alike += (
            each for each in problem.solutions if each.name == path.name and solution.expected is Expected.ACCEPTED
        )
        chosen = chosen.with_solution(replace(solution, expected=alike[0].expected) if alike else solution)
    if not (solutions := list(chosen.solutions)):
        names = ", ".join(escaped(each.name) for each in problem.solutions)
        advice = tr("FILE holds {names}. If you trust them, pass --stored to run them.", names=names)
        raise click.UsageError(advice if names else tr("Name the solutions after --."))
    for name, _, verdict in (each.rpartition("=") for each in expect):
        places = [at for at, each in enumerate(solutions) if name == each.name or Path(name).absolute() == each.path]
        if not places or verdict not in list(Expected):
            text = tr("--expect takes a solution's name, = and one of: {choices}.", choices=", ".join(Expected))
            raise click.UsageError(text)
        solutions[places[0]] = replace(solutions[places[0]], expected=Expected(verdict))
    return solutions


def _table_text(table: GradeTable, problem: Problem) -> str:
    solutions = [each.solution for each in table.contestants]
    rows = [
        [tr("Test"), *(escaped(each.name) for each in solutions), ""],
        [tr("Expected"), *(each.expected.value for each in solutions), ""],
        *(
            [
                file.name,
                *(_cell(table.grade(file, each)) for each in table.contestants),
                tr("kills nothing") * table.kills_nothing(file),
            ]
            for file in table.files
        ),
        [tr("Verdict"), *(table.verdict(each).value for each in table.contestants), ""],
    ]
    if problem.subtasks:
        scores = (table.score(each, problem) for each in table.contestants)
        rows.append([tr("Score"), *("-" if score is None else str(score) for score in scores), ""])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
    complaints = list(map(escaped, table.complaints()))
    return "\n".join([*lines, *[""] * bool(complaints), *complaints]) + "\n"


def _cell(grade: Grade | None) -> str:
    return f"{grade.verdict.short} {grade.seconds:.2f} s" if grade else "-"


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
