"""``gridwright-cli solve``"""

import json
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import click

from ..core.budget import Budget, range_with_progress, share_of
from ..core.messages import tr, tr_count
from ..core.outcome import Status
from ..core.puzzle import Entry
from ..registry import FORMATS, text_format_for
from ..text.candidates import UNASKED, Choices
from ..text.format import Format
from .loading import load, name_format, read_inputs, solvable
from .options import (
    format_option,
    input_argument,
    output_option,
    search_memory_option,
    search_time_option,
    skip_broken_option,
    table_options,
)
from .terminal import SOME_UNDECIDED, emit, exit_on_interrupt, progress_bar, say

_MOST_NAMED = 10


@click.command(short_help="Print the answers to a file.")
@format_option()
@click.option("--json", "as_json", is_flag=True, help="Print the solutions too, as a line of JSON for each case.")
@search_time_option("--time-limit")
@search_memory_option("--memory-limit")
@skip_broken_option
@table_options
@output_option()
@input_argument
def solve(
    format: Format | None,
    as_json: bool,
    seconds: float,
    megabytes: int,
    skip_broken: bool,
    choices: Choices,
    output: Path | None,
    files: tuple[Path, ...],
) -> None:
    """Print the output that the judge expects for FILE, with ? for an undecided case.

    FILE is a judge's input, a typed board, a saved document, a test set, or - for standard input.

    \b
    gridwright-cli solve sample.in
    gridwright-cli solve --json board.txt
    """
    data = read_inputs(files, output)
    if isinstance(data, bytes) and not as_json and choices == UNASKED and (text := _answer_tidy_file(data, format)):
        emit(text, output)
        return
    entries, format, *_ = load(data, format, skip_broken, choices)
    entries = solvable(entries, format, skip_broken)
    runs = [(format, entries)] if format else _runs_of_one_kind(entries)
    undecided, done = [], 0
    with exit_on_interrupt(), progress_bar(tr("Solving")) as on_progress:
        budget = Budget(seconds, megabytes << 20, on_progress)
        texts: list[str] = []
        put = texts.append if output else emit
        for format, run in runs:
            if as_json:
                undecided += _put_json(put, format, run, done, budget)
            else:
                answers = format.answer(run, budget)
                texts.append(answers.text)
                if answers.note:
                    say(answers.note)
                undecided += (done + index for index in answers.undecided)
            done += len(run)
    emit("".join(texts), output)
    if undecided:
        say(_undecided_note(undecided))
        click.get_current_context().exit(SOME_UNDECIDED)


def _answer_tidy_file(data: bytes, given: Format | None) -> bytes | None:
    """The answers by a format's fast path, which takes only a judge's file with no fault."""
    for format in [given] if given else FORMATS.values():
        if text := format.syntax.answer_tidy_file(data):
            if not given:
                name_format(format)
            return text
    return None


def _undecided_note(undecided: Sequence[int]) -> str:
    numbers = [str(index + 1) for index in undecided[:_MOST_NAMED]]
    return tr_count(
        "Case {cases} is undecided. A larger --time-limit or --memory-limit may decide it.",
        "{n} cases are undecided: {cases}. A larger --time-limit or --memory-limit may decide them.",
        len(undecided),
        cases=", ".join(numbers) + ", ..." * (len(undecided) > _MOST_NAMED),
    )


def _runs_of_one_kind(entries: Sequence[Entry]) -> list[tuple[Format, Sequence[Entry]]]:
    """Split a saved document, which may mix the puzzles, into runs that a text format can answer."""
    return [(format, list(run)) for format, run in groupby(entries, lambda entry: text_format_for(entry.puzzle))]


def _put_json(
    put: Callable[[str], None], format: Format, entries: Sequence[Entry], before: int, budget: Budget
) -> list[int]:
    """Print each case as soon as it is solved, and return the undecided ones."""
    format.check(entries, beyond_limits=True)
    undecided = []
    for index in range_with_progress(len(entries), budget):
        puzzle = entries[index].puzzle
        outcome = format.output.solve(puzzle, share_of(budget, index, 1, len(entries)))
        fields = {
            "case": before + index + 1,
            "status": outcome.status.value,
            "moves": outcome.moves,
            "lower_bound": outcome.lower_bound,
            "solution": None if outcome.solution is None else puzzle.format_solution(outcome.solution),
        }
        if outcome.solution is not None and (names := puzzle.name_moves(outcome.solution)):
            fields["names"] = names
        put(json.dumps(fields, default=int) + "\n")
        if outcome.status is Status.UNDECIDED:
            undecided.append(before + index)
    return undecided
