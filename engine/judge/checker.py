"""The whole check: build, hunt, shrink, report."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..core.budget import Budget
from ..core.messages import tr, tr_count
from ..core.puzzle import Entry
from ..registry import maker_for
from ..text.format import Format
from .code import CompileError
from .examiner import Examiner, Trial
from .hunt import Hunt
from .program import Program
from .report import Report, Verdict
from .runner import Stopped, open_runner
from .shrink import Shrinker
from .wording import compile_hints, describe_failure, failure_hints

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
    time_limit: float | None = None,
    memory_limit: int | None = None,
    on_status: Callable[[str], None] | None = None,
) -> Report:
    """Hunt for `budget.seconds`, `own` puzzles first, and then shrink the first failure.

    The limits, in seconds and megabytes, default to the judge's. Raises `MissingCompiler` or another `GridwrightError`
    where the program cannot be run at all. Nothing that the program started outlives the call.
    """
    say = on_status or (lambda _: None)
    memory_limit = memory_limit or format.memory_limit
    source = program.text()
    with open_runner(budget) as runner:
        say(tr("Building the program…"))
        try:
            executable = program.build(memory_limit, runner)
        except CompileError as error:
            hints = list(compile_hints(str(error)))
            return Report(Verdict.COMPILE_ERROR, tr("The program does not compile."), details=str(error), hints=hints)
        except Stopped:
            return Report.unchecked()
        say(tr("Running the first cases…"))
        examiner = Examiner(format, executable, runner, budget, time_limit or format.time_limit, memory_limit)
        maker = maker_for(format.limits)
        hunt = Hunt(examiner, maker, say)
        shrinker = failure = None
        with contextlib.suppress(Stopped):
            if failure := hunt.find_failure(seed, own, traps):
                shrinker = Shrinker(examiner, maker, failure, say)
                shrinker.shrink(seed)
    notes = [*executable.warnings, *executable.notes]
    if shrinker and failure:
        hints = [*failure_hints(shrinker.best, source), *_history(failure, shrinker), *notes]
        return replace(_failed(shrinker.best, examiner), cases_run=hunt.cases_run, hints=hints)
    return replace(_passed(hunt.cases_run, budget.cancelled), hints=[*_left_out(hunt), *notes])


def _passed(cases: int, stopped: bool) -> Report:
    if not cases:
        return Report.unchecked()
    summary = tr_count("The program was right on {n} case.", "The program was right on all {n:,} cases.", cases)
    return Report(Verdict.ACCEPTED, summary, cases, stopped)


def _failed(trial: Trial, examiner: Examiner) -> Report:
    printed = trial.run.stdout
    return Report(
        trial.verdict,
        describe_failure(trial, examiner.time_limit, examiner.memory_limit),
        stopped=examiner.budget.cancelled,
        entries=trial.entries,
        culprit=trial.culprit,
        input=trial.input,
        expected=trial.expected,
        actual=printed[:_SHOWN_OUTPUT] + "…" * (len(printed) > _SHOWN_OUTPUT),
        details=trial.run.stderr,
    )


def _history(first: Trial, shrinker: Shrinker) -> Iterator[str]:
    if shrinker.erratic:
        yield tr("The program does not always fail on this input. Look for a variable that is read before it is set.")
    elif len(shrinker.best.entries) > 1 and shrinker.finished:
        yield tr("The fault needs more than one case in a run. Look for something that is not reset between cases.")
    if first.difference and first.verdict is Verdict.WRONG_ANSWER and (name := first.entries[first.culprit].name):
        yield tr("The failure was first seen on the case “{name}”.", name=name)


def _left_out(hunt: Hunt) -> Iterator[str]:
    if hunt.own_left_out:
        yield tr_count(
            "{n} of your puzzles was left out, as this judge would not take it.",
            "{n:,} of your puzzles were left out, as this judge would not take them.",
            hunt.own_left_out,
        )
