"""The whole check: build, hunt, shrink and report. It also judges output that the user has pasted."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random

from ..core.budget import Budget, Cancelled, Progress
from ..core.messages import GridwrightError, sentences, tr, tr_count
from ..core.puzzle import Entry
from ..text.format import Format
from .diagnosis import diagnose, diagnose_output
from .examiner import Examiner, Trial
from .full_input import try_full_input, where_time_goes
from .hunt import Hunt, samples
from .probes import MOST_PROBES
from .program import CompileError, Program
from .report import Report, Verdict, compare, output_lines
from .risks import sanitizer_findings, too_new
from .runner import open_runner
from .shrink import Shrinker
from .wording import (
    compile_hints,
    describe_difference,
    describe_failure,
    describe_memory,
    describe_pass,
    describe_slowest,
    failure_hints,
)

HUNT_SECONDS = 20.0
_SHOWN_OUTPUT = 20_000


def check(
    program: Program,
    format: Format,
    budget: Budget,
    *,
    seed: int = 1,
    own: Sequence[Entry] = (),
    traps: bool = True,
    warn: bool = True,
    seek_cause: bool = True,
    on_status: Callable[[str], None] = lambda _: None,
) -> Report:
    """Hunt for `budget.seconds`, `own` puzzles first. Then shrink the first failure and seek its cause.

    With `warn`, it also looks for risks. Raises `MissingCompiler` or another `GridwrightError` where the program
    cannot be run at all. Nothing that the program started outlives the call.
    """

    def examine(examiner: Examiner) -> Report:
        on_status(tr("Running the first cases…"))
        hunt, failure = Hunt(examiner, on_status), None
        with contextlib.suppress(Cancelled):
            failure = hunt.find_failure(seed, own, traps)
        return report_failure(examiner, hunt, failure) if failure else report_pass(examiner, hunt)

    def report_failure(examiner: Examiner, hunt: Hunt, failure: Trial) -> Report:
        shrinker, diagnosis = Shrinker(examiner, failure, on_status), None
        with contextlib.suppress(Cancelled):
            shrinker.shrink(seed)
            if seek_cause and not (shrinker.erratic or budget.cancelled):
                on_status(tr("Testing what the cause may be…"))
                diagnosis = diagnose(examiner, shrinker.best, failure.entries[failure.culprit].puzzle, seed)
        misreads = diagnosis and diagnosis.problem  # another problem's input, on which any fault may show
        report = _report_of(shrinker.best, examiner, program, sanitize=warn and not misreads)
        report.hints.extend(_shrinking_notes(failure, shrinker, hunt))
        return replace(report, cases_run=hunt.cases_run, diagnosis=diagnosis)

    def report_pass(examiner: Examiner, hunt: Hunt) -> Report:
        report = _pass_summary(hunt, examiner)
        if warn and report.verdict is Verdict.ACCEPTED and not budget.cancelled:
            on_status(tr("Looking for what a judge could still refuse…"))
            budget.report(Progress())
            with contextlib.suppress(Cancelled):
                report.warnings.extend(_risks(examiner, seed))
                report = _with_full_input(report, examiner, hunt, seed)
        return replace(report, stopped=budget.cancelled)

    on_status(tr("Building the program…"))
    return _with_examiner(program, format, budget, examine)


def check_one(program: Program, format: Format, entry: Entry, budget: Budget) -> Report:
    """Run the program on just this puzzle, which may be past the judge's limits. The budget is for our own answer."""
    format.check([entry], beyond_limits=True)

    def examine(examiner: Examiner) -> Report:
        examiner.reference_seconds = budget.seconds
        if not (trial := examiner.trial([entry], format.time_limit)):
            raise GridwrightError(tr("The answer to case {number} is not known yet.", number=1))
        report = _report_of(trial, examiner, program, sanitize=trial.verdict.is_failure)
        beyond = (tr("The judge would not send this board. {why}", why=each.text) for each in format.misfits(entry))
        return replace(report, cases_run=1, entries=[], hints=[*report.hints, *beyond])

    return _with_examiner(program, format, budget, examine)


def _with_examiner(program: Program, format: Format, budget: Budget, examine: Callable[[Examiner], Report]) -> Report:
    with open_runner(budget) as runner:
        try:
            examiner = Examiner.of(program, format, runner, budget)
            report = examine(examiner)
        except CompileError as error:
            hints = list(compile_hints(str(error), program))
            summary = sentences(tr("The program does not compile."), error.first_error)
            return Report(Verdict.COMPILE_ERROR, summary, details=str(error), hints=hints)
        except Cancelled:
            return Report.unchecked()
    built = examiner.executable
    return replace(report, hints=[*report.hints, *built.notes], warnings=[*built.warnings, *report.warnings])


def _pass_summary(hunt: Hunt, examiner: Examiner) -> Report:
    if not (cases := hunt.cases_run):
        return Report.unchecked()
    slowest = hunt.slowest
    summary = sentences(
        tr_count("The program was right on {n} case.", "The program was right on all {n:,} cases.", cases),
        describe_slowest(slowest) if slowest else "",
        describe_memory(hunt.most_memory, examiner),
    )
    hints = list(_left_out_notes(hunt))
    return Report(Verdict.ACCEPTED, summary, cases, hints=hints, slowest=slowest.entries[0] if slowest else None)


def _with_full_input(report: Report, examiner: Examiner, hunt: Hunt, seed: int) -> Report:
    if not (full := try_full_input(examiner, hunt.slowest, seed)):
        return report
    if not (warning := full.warning(examiner.time_limit)):
        return replace(report, summary=sentences(report.summary, full.assurance(examiner.time_limit)))
    if not full.failure:
        with contextlib.suppress(Cancelled):
            warning = sentences(warning, where_time_goes(full, examiner, seed))
    return replace(report, warnings=[*report.warnings, warning], full_input=full.entries)


def _risks(examiner: Examiner, seed: int) -> Iterator[str]:
    format, source, runner = examiner.format, examiner.executable.source, examiner.runner
    yield from too_new(source, format.cpp_standard, format.title, runner)
    maker, rng, most = examiner.maker, Random(seed), min(examiner.most_cases, 10)
    edges = chain(samples(format), maker.traps(), maker.edge_cases(rng, examiner.budget.share()))
    packs = iter(lambda: [Entry(entry.puzzle) for entry in islice(edges, most)], [])
    yield from sanitizer_findings(source, map(format.write, packs), runner)


def _report_of(trial: Trial, examiner: Examiner, program: Program, sanitize: bool) -> Report:
    printed, failed = trial.run.stdout.replace("\r\n", "\n"), trial.verdict.is_failure
    report = Report(
        trial.verdict,
        describe_failure(trial, examiner.format) if failed else describe_pass(trial, examiner),
        stopped=examiner.budget.cancelled,
        entries=list(trial.entries),
        culprit=trial.culprit,
        input=trial.input,
        expected=trial.expected,
        actual=printed[:_SHOWN_OUTPUT] + "…" * (len(printed) > _SHOWN_OUTPUT),
        details=trial.run.stderr,
    )
    if failed:
        report.hints.extend(failure_hints(trial, examiner.format, program))
    if sanitize and not report.stopped:
        with contextlib.suppress(Cancelled):
            report.warnings.extend(sanitizer_findings(examiner.executable.source, [trial.input], examiner.runner))
    return report


def _shrinking_notes(first: Trial, shrinker: Shrinker, hunt: Hunt) -> Iterator[str]:
    if shrinker.erratic:
        is_limit = shrinker.best.verdict is Verdict.MEMORY_LIMIT
        yield (
            tr("The program is close to the limit, and does not always exceed it.")
            if is_limit
            else tr("The program does not always fail on this input.")
        )
    # The name of a ready-made trap would suggest a cause, and other faults fall into it too.
    if hunt.failed_on_own and first.difference and (name := first.entries[first.culprit].name):
        yield tr("The failure was first seen on the case “{name}”.", name=name)


def _left_out_notes(hunt: Hunt) -> Iterator[str]:
    if hunt.left_edges_untried():
        yield tr("The time ran out before every edge case was tried. Hunt for longer to be surer.")
    if hunt.own_left_out:
        yield tr_count(
            "{n} of your puzzles was left out, as this judge would not take it.",
            "{n:,} of your puzzles were left out, as this judge would not take them.",
            hunt.own_left_out,
        )


def compare_pasted(format: Format, entries: Sequence[Entry], output: str, budget: Budget) -> Report:
    """Judge what the program printed for `format.write(entries)`. The report holds the first wrong case."""
    if not entries:
        raise GridwrightError(tr("There are no puzzles to compare the output with."))
    answers = format.answer(entries, budget)
    if budget.cancelled:
        return Report.unchecked()
    if answers.undecided:
        raise GridwrightError(tr("The answer to case {number} is not known yet.", number=answers.undecided[0] + 1))
    output = output.lstrip("\ufeff\r\n").replace("\xa0", " ")  # what copying adds, not what the program printed
    difference = compare(answers.text, format.output.in_order(answers.text, output), len(entries))
    if not difference:
        summary = tr_count(
            "The output is right for {n} case.", "The output is right for all {n:,} cases.", len(entries)
        )
        return Report(Verdict.ACCEPTED, summary, len(entries))
    case = difference.case
    wanted, found = output_lines(answers.text), output_lines(output)
    height = len(wanted) // len(entries)
    lines = slice(case * height, (case + 1) * height + (case + 1 == len(entries)))
    near = range(len(entries))[max(0, case - MOST_PROBES // 2) :][:MOST_PROBES]
    near_expected, near_output = ("\n".join(text[near.start * height : near.stop * height]) for text in (wanted, found))
    return Report(
        difference.verdict,
        describe_difference(difference),
        case + 1,
        entries=[entries[case]],
        input=format.write([entries[case]], beyond_limits=True),
        expected="".join(line + "\n" for line in wanted[lines]),
        actual="".join(line + "\n" for line in found[lines]),
        hints=[tr("This is case {number} of {count}.", number=case + 1, count=len(entries))],
        diagnosis=diagnose_output(format, [entries[index] for index in near], near_expected, near_output, budget),
    )
