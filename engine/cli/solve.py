"""``gridwright-cli solve``"""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click

from ..budget import Budget, share_of, watched
from ..formats import Format, text_format_for
from ..formats.format import about
from ..messages import GridwrightError, tr, tr_count
from ..outcome import Status
from ..puzzle import Entry
from .options import format_option, input_argument, memory_limit_option, skip_broken_option, time_limit_option
from .status import UNDECIDED
from .streams import emit, load, progress_bar, quitting_at_once, say

_MOST_NAMED = 10


@click.command()
@format_option()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON a case, with its solution.")
@time_limit_option
@memory_limit_option
@skip_broken_option
@input_argument
def solve(
    format: Format | None, as_json: bool, time_limit: float, memory_limit: int, skip_broken: bool, file: Path
) -> None:
    """Print what the judge expects for FILE, with ? for an undecided case. FILE may be -."""
    entries, format = load(file, format, skip_broken)
    runs = [(format, entries)] if format else _runs_of_one_kind(entries)
    undecided, done = [], 0
    with quitting_at_once(), progress_bar(tr("Solving")) as on_progress:
        budget = Budget(time_limit, memory_limit << 20, on_progress)
        texts = []
        for format, run in runs:
            if as_json:
                undecided += _emit_json(format, run, done, budget)
            else:
                answers = format.answer(run, budget)
                texts.append(answers.text)
                undecided += (done + index for index in answers.undecided)
            done += len(run)
    emit("".join(texts))
    if undecided:
        say(
            tr_count(
                "Case {cases} is undecided. A larger --time-limit or --memory-limit may decide it.",
                "{n} cases are undecided: {cases}. A larger --time-limit or --memory-limit may decide them.",
                len(undecided),
                cases=", ".join(str(index + 1) for index in undecided[:_MOST_NAMED])
                + ", ..." * (len(undecided) > _MOST_NAMED),
            )
        )
        click.get_current_context().exit(UNDECIDED)


def _runs_of_one_kind(entries: Sequence[Entry]) -> list[tuple[Format, Sequence[Entry]]]:
    """A saved document has no judge, and may mix the puzzles. It is answered as the text formats are."""
    for index, entry in enumerate(entries):
        if missing := entry.puzzle.missing():
            raise GridwrightError(about(index, entry, missing))
    return [(format, list(run)) for format, run in groupby(entries, lambda entry: text_format_for(entry.puzzle))]


def _emit_json(format: Format, entries: Sequence[Entry], before: int, budget: Budget) -> list[int]:
    """Print each case as soon as it is solved. Returns the undecided ones."""
    format.check(entries, beyond_limits=True)
    undecided = []
    for index in watched(len(entries), budget):
        puzzle = entries[index].puzzle
        outcome = format.output.solve(puzzle, share_of(budget, index, 1, len(entries)))
        fields = {
            "case": before + index + 1,
            "status": outcome.status.value,
            "moves": outcome.moves,
            "lower_bound": outcome.lower_bound,
            "solution": None if outcome.solution is None else puzzle.spell_solution(outcome.solution),
        }
        emit(json.dumps(fields, default=int) + "\n")
        if outcome.status is Status.UNDECIDED:
            undecided.append(before + index)
    return undecided
