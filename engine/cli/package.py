"""``gridwright-cli package``"""

import re
from pathlib import Path

import click
from click.core import ParameterSource

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from ..document.data_files import data_files, score_warnings, used_spans
from ..document.problem import Language, Licence
from ..document.puzzle_list import spans_of
from ..document.unfit import unfit_tests, widened
from ..judge.answer_key import UndecidedCases
from ..own_format import OWN_ID
from ..packaging.build import TARGETS, build_package
from ..text.candidates import Choices
from ..text.errors import MisfitError
from ..text.format import Format
from .loading import load, problem_for, read_inputs, report_error
from .options import (
    Seconds,
    beyond_limits_option,
    format_option,
    input_argument,
    output_option,
    search_memory_option,
    search_time_option,
    skip_broken_option,
    table_options,
)
from .own import FormatOrOwn, in_own_format
from .terminal import BAD_INPUT, SOME_UNDECIDED, emit, exit_on_interrupt, progress_bar, say, say_note


@click.command(short_help="Make a package for a judge.")
@format_option()
@click.option("--target", type=click.Choice(list(TARGETS)), required=True, help="The kind of package.")
@output_option("The zip to write, or for fps the .xml file.", required=True)
@click.option(
    "--to",
    type=FormatOrOwn(),
    help="The format that contestants read, or own for boards that fit no judge. Default: the input's, or else "
    "poj1324 or hdu4592.",
)
@click.option("--title", default="", help="Default: the name of the format's problem.")
@click.option("--author", default="", help="The name to credit.")
@click.option("--language", type=click.Choice([each.value for each in Language]), help="The statement's. Default: en.")
@click.option(
    "--licence",
    "--license",
    type=click.Choice([each.value for each in Licence]),
    help="The problem's licence. Default: permission.",
)
@click.option("--time-limit", type=Seconds(), help="The problem's time limit. Default: the format's.")
@click.option("--memory-limit", type=int, metavar="MB", help="The problem's memory limit. Default: the format's.")
@click.option(
    "--samples",
    default="1",
    metavar="CASES",
    show_default=True,
    help="The cases to show in the statement: 1,3-5 or none.",
)
@click.option(
    "--cases-per-file", type=int, metavar="N", help="The most cases in a test file. Default: all that the judge takes."
)
@search_time_option("--search-time")
@search_memory_option("--search-memory")
@beyond_limits_option
@skip_broken_option
@table_options
@input_argument
def package(
    format: Format | None,
    target: str,
    output: Path,
    to: Format | str | None,
    title: str,
    author: str,
    language: str | None,
    licence: str | None,
    time_limit: float | None,
    memory_limit: int | None,
    samples: str,
    cases_per_file: int | None,
    seconds: float,
    megabytes: int,
    beyond_limits: bool,
    skip_broken: bool,
    choices: Choices,
    files: tuple[Path, ...],
) -> None:
    """Make a package for a judge from the puzzles of FILE, with their answers. FILE may be -.

    A document's own settings are the defaults. With --beyond-limits, the limits are taken from the tests.

    \b
    gridwright-cli package --target hydro -o problem.zip cases.in
    """
    folder = files[0].absolute().parent
    loaded = load(read_inputs(files, output), format, skip_broken, choices, folder=folder)
    limits = {"time_limit": time_limit, "memory_limit": memory_limit, "cases_per_file": cases_per_file}
    texts = {"title": title or None, "author": author or None}
    choice = {"language": language and Language(language), "licence": licence and Licence(licence), "target": target}
    problem = problem_for(loaded, None if isinstance(to, str) else to, **texts, **choice, **limits)
    puzzles = loaded.puzzles
    if to == OWN_ID:
        problem = in_own_format(problem, puzzles)
    is_given = click.get_current_context().get_parameter_source("samples") is not ParameterSource.DEFAULT
    if is_given or (problem.is_bare_list and not used_spans(puzzles, sample=True)):
        everything = [range(len(puzzles))]
        puzzles = puzzles.marked(everything, sample=False).marked(_chosen(samples, len(puzzles)), sample=True)
    try:
        with exit_on_interrupt(), progress_bar(tr("Packaging")) as on_progress:
            budget = Budget(seconds, megabytes << 20, on_progress)
            problem = widened(problem, puzzles, budget) if beyond_limits else problem
            made = build_package(puzzles, problem, budget, output.name, folder=folder)
    except MisfitError as error:
        report_error(error, {"--beyond-limits"})
        if unfit_tests(puzzles, problem, Budget()).has_other_rules:
            say(tr("Pass --to own for a format that holds these rules."))
        click.get_current_context().exit(BAD_INPUT)
    except UndecidedCases as error:
        say(tr("Error: {cause}", cause=error))
        say(tr("A larger --search-time or --search-memory may decide them."))
        click.get_current_context().exit(SOME_UNDECIDED)
    emit(made.data, output)
    if not (to or loaded.problem) and problem.judges_format != loaded.format:
        say_note(tr("The tests are written as {format}. --to chooses another format.", format=problem.format_id))
    for note in (*score_warnings(data_files(puzzles, problem), problem), *made.notes):
        say_note(note)


def _chosen(cases: str, count: int) -> list[range]:
    chosen: set[int] = set()
    for part in [] if cases.strip().lower() in ("", "none") else cases.split(","):
        span = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= count:
            message = tr(
                '--samples takes cases from 1 to {count}, such as 1,3-5, not "{part}".', count=count, part=part
            )
            raise GridwrightError(message)
        chosen.update(range(int(span[1]) - 1, int(span[2] or span[1])))
    return spans_of(chosen)
