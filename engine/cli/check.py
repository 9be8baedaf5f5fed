"""``gridwright-cli check``"""

import json
import os
from dataclasses import replace
from pathlib import Path

import click

from .. import judge
from ..core.budget import Budget
from ..core.messages import GridwrightError, sentences, tr
from ..document.problem import SOURCE_SUFFIXES
from ..text.encoding import decode
from ..text.format import Format
from ..text.quoting import escaped
from .loading import load, problem_for, read_inputs
from .options import FILE, MEGABYTES, Seconds, compiler_option
from .own import FormatOrOwn, in_own_format
from .terminal import (
    FAILURE_FOUND,
    INTERRUPTED,
    STANDARD,
    cancel_on_interrupt,
    emit,
    exit_on_interrupt,
    progress_bar,
    read_input,
    refuse_overwriting_input,
    say,
)

_SHOWN_LINES = 60


@click.command(short_help="Find a small input on which a program is wrong.")
@click.option(
    "--format",
    type=FormatOrOwn(),
    required=True,
    help="The problem that the program is for, such as poj1324. For boards that fit no judge, pass own with --cases.",
)
@click.option("--seed", type=int, metavar="N", default=1, show_default=True, help="Picks the generated cases.")
@click.option(
    "--seconds",
    type=Seconds(),
    default=judge.HUNT_SECONDS,
    show_default=True,
    help="How long to look for a failing case.",
)
@click.option("--save", type=FILE, help="Write the failing input to this file, or the one that was too slow.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
@click.option("--cases", type=FILE, help="Your own puzzles, in any format, which are run first.")
@click.option("--no-traps", is_flag=True, help="Leave out the built-in edge cases.")
@click.option("--flags", help="Compiler flags in place of the usual ones, as one quoted argument.")
@click.option("--time-limit", type=Seconds(), help="For one run of the program. Default: the judge's.")
@click.option("--memory-limit", type=MEGABYTES, metavar="MB", help="Default: the judge's.")
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too.")
@compiler_option
@click.option("--compare", type=FILE, help="In place of a program: what it printed elsewhere for the input --cases.")
@click.argument("words", metavar="-- SOURCE_FILE | COMMAND...", nargs=-1)
def check(
    format: Format | str,
    seed: int,
    seconds: float,
    save: Path | None,
    as_json: bool,
    cases: Path | None,
    no_traps: bool,
    flags: str | None,
    time_limit: float | None,
    memory_limit: int | None,
    strict: bool,
    compiler: Path | None,
    compare: Path | None,
    words: tuple[str, ...],
) -> None:
    """Find a small input on which a program is wrong, and name the mistake where its answers show it.

    Give a C, C++, Java or Python source file, or any command. This is not a sandbox: the program runs with your own
    rights.

    \b
    gridwright-cli check --format poj1324 main.cpp
    gridwright-cli check --format hdu4592 -- node main.js
    """
    if bool(words) == bool(compare) or (compare and not cases):
        raise click.UsageError(tr("Give either a program, or --compare together with --cases."))
    if cases == compare == STANDARD:
        raise click.UsageError(tr("Only one of --cases and --compare can be standard input."))
    refuse_overwriting_input(save, cases, compare, *map(Path, words))
    if not isinstance(format, str):
        own = load(read_inputs([cases]), format, or_any=not compare).entries if cases else ()
    elif cases:
        loaded = load(read_inputs([cases]), None)
        format, own = in_own_format(problem_for(loaded, None), loaded.puzzles).format, loaded.entries
    else:
        raise click.UsageError(tr("--format own needs --cases: a package, a document or some boards."))
    format = replace(format, time_limit=time_limit or format.time_limit)
    format = replace(format, memory_limit=memory_limit or format.memory_limit)
    if compare:
        with exit_on_interrupt():
            report = judge.compare_pasted(format, own, decode(read_input(compare)), Budget())
    else:
        with (
            progress_bar(tr("Checking")) as on_progress,
            cancel_on_interrupt(Budget(seconds, on_progress=on_progress)) as budget,
        ):
            try:
                program = _program(words, flags, compiler)
                report = judge.check(program, format, budget, seed=seed, own=own, traps=not no_traps)
            except judge.MissingCompiler as error:
                advice = tr("Or run the program elsewhere, and pass its input to --cases and its output to --compare.")
                raise GridwrightError(f"{error}\n{advice}") from None
    if report.stopped and not report.verdict.is_failure:
        click.get_current_context().exit(INTERRUPTED)
    emit(_report_json(report) if as_json else _report_text(report))
    if save and report.input:
        emit(report.input, save)
        say(tr("The failing input is in {path}.", path=save))
    elif save and report.full_input:
        emit(format.write(report.full_input, beyond_limits=True), save)
        say(tr("The full-size input is in {path}.", path=save))
    click.get_current_context().exit(FAILURE_FOUND if report.verdict.is_failure or (strict and report.warnings) else 0)


def _program(words: tuple[str, ...], flags: str | None, compiler: Path | None) -> judge.Program:
    if len(words) == 1 and " " in words[0] and not os.path.exists(words[0]):  # noqa: PTH110 (Path.exists may raise)
        message = tr('There is no file "{name}". If that is a command, leave out the quotes round it.', name=words[0])
        raise GridwrightError(message)
    if len(words) == 1 and Path(words[0]).suffix.lower() in SOURCE_SUFFIXES:
        return judge.Program.from_source(words[0], None if flags is None else judge.split_command(flags), compiler)
    if flags is not None:
        raise click.UsageError(tr("--flags is for a source file, not for a command."))
    return judge.Program.from_command(words)


def _evidence(report: judge.Report) -> str | None:
    if not (diagnosis := report.diagnosis):
        return None
    problem = diagnosis.problem
    return sentences(diagnosis.evidence, tr("Check it with --format {id}.", id=problem.id) if problem else "")


def _report_json(report: judge.Report) -> str:
    fields = {
        "verdict": report.verdict.value,
        "summary": report.summary,
        "input": report.input,
        "expected": report.expected,
        "actual": report.actual,
        "messages": report.details,
        "warnings": report.warnings,
        "hints": report.hints,
        "cause": report.cause,
        "evidence": _evidence(report),
    }
    return json.dumps(fields) + "\n"


def _report_text(report: judge.Report) -> str:
    paragraphs = [tr("{verdict}: {summary}", verdict=report.verdict.label, summary=report.summary)]
    for title, text in (
        (tr("Input:"), report.input),
        (tr("Expected output:"), report.expected),
        (tr("Actual output:"), report.actual),
        (tr("Messages:"), report.details),
    ):
        if lines := text.rstrip().splitlines():
            shown = lines if text is report.input else lines[:_SHOWN_LINES]
            paragraphs.append("\n".join([title, *map(escaped, shown), *["…"] * (len(shown) < len(lines))]))
    if text := _evidence(report):
        paragraphs.append(tr("Cause: {text}", text=text) if report.cause else tr("Seen: {text}", text=text))
    paragraphs += (tr("Warning: {warning}", warning=escaped(warning)) for warning in report.warnings)
    paragraphs += (tr("Hint: {hint}", hint=hint) for hint in report.hints)
    return "\n\n".join(paragraphs) + "\n"
