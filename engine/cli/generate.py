"""``gridwright-cli generate``"""

import math
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import click

from ..core.budget import Budget
from ..core.limits import Limits
from ..core.maker import Difficulty, Maker
from ..core.messages import GridwrightError, tr
from ..core.puzzle import Entry, Recipe
from ..document.full_size import FullSize
from ..puzzle_sets import RISING, make_edge_cases, make_hardest, make_playable
from ..registry import maker_for
from ..text.format import Format
from .options import Seconds, format_option, output_option
from .terminal import SOME_UNDECIDED, STANDARD, emit, exit_on_interrupt, progress_bar, say, say_note


@click.command(short_help="Write test cases, or puzzles to play.")
@format_option("The format to write, within its judge's limits.", required=True)
@click.option(
    "--count",
    type=click.IntRange(1, 10**7),
    metavar="N",
    help="How many boards. Default: every edge case, or else one.",
)
@click.option(
    "--seed", type=int, metavar="N", default=1, show_default=True, help="The same seed gives the same boards."
)
@click.option("--hard", is_flag=True, help="Search for the boards that take the most moves.")
@click.option("--full-size", is_flag=True, help="Fill one file with boards that are slow to solve.")
@click.option("--difficulty", type=click.Choice([*map(str, Difficulty), RISING]), help="Make puzzles to play.")
@click.option(
    "--size", metavar="ROWSxCOLS", help="Default: all sizes for a test set, else the format's largest, up to 20x20."
)
@click.option("--length", type=int, metavar="N", help="The snake's length.")
@click.option(
    "--seconds", type=Seconds(), default=25.0, show_default=True, help="How long --hard searches for each board."
)
@output_option("Write to this file. More cases than one file holds go to NAME-1, NAME-2 and so on.")
def generate(
    format: Format,
    count: int | None,
    seed: int,
    hard: bool,
    full_size: bool,
    difficulty: str | None,
    size: str | None,
    length: int | None,
    seconds: float,
    output: Path | None,
) -> None:
    """Write a test set: the format's edge cases, and then random ones up to --count.

    --difficulty, --hard and --full-size each write another kind of board instead.

    \b
    gridwright-cli generate --format poj1324 --count 100 -o cases.in
    gridwright-cli generate --format lights-text --difficulty easy --size 5x5
    """
    if hard and difficulty:
        raise click.UsageError(tr("Give --hard or --difficulty, not both."))
    if full_size and (hard or difficulty):
        raise click.UsageError(tr("--full-size goes with neither --hard nor --difficulty."))
    most = format.max_cases or math.inf
    if full_size and count and count > most:
        raise GridwrightError(tr("One file of this format holds {most} at most.", most=most))
    if count and count > most and output in (None, STANDARD):
        raise GridwrightError(tr("One file of this format holds {most} at most. Pass -o to write several.", most=most))
    maker = maker_for(_of_size(format.limits, size) if size else format.limits)
    if length is not None:
        maker = maker.with_length(length)
    with exit_on_interrupt(), progress_bar(tr("Generating")) as on_progress:
        budget = Budget(seconds if hard else math.inf, on_progress=on_progress)
        if full_size:
            emit(format.write(_full_size(format, maker, count, seed).cases(format, budget)), output)
            return
        if hard:
            entries = make_hardest(maker, count or 1, seed, budget)
        elif difficulty:
            entries = make_playable(maker, difficulty, count or 1, seed, budget)
        else:
            entries = make_edge_cases(maker, count, seed, budget)
            if not count and len(entries) > most:
                note = tr(
                    "One file holds {most} of the {edges} edge cases. For all, pass --count {edges} and -o.",
                    most=most,
                    edges=len(entries),
                )
                say_note(note)
                entries = make_edge_cases(maker, format.max_cases, seed, budget)
    _write(format, entries, output)
    if hard:
        say("\n".join(entry.name for entry in entries))
    if count and len(entries) < count:
        say(tr("Only {made} of the {count} boards could be proven in time.", made=len(entries), count=count))
        click.get_current_context().exit(SOME_UNDECIDED)


def _full_size(format: Format, maker: Maker, count: int | None, seed: int) -> FullSize:
    if not (heaviest := next(maker.heaviest(Random(seed)), None)):
        raise GridwrightError(tr("No board fits these limits."))
    file = FullSize.within(format, heaviest.puzzle, Recipe(seed))
    return replace(file, count=count or file.count)


def _of_size(limits: Limits, size: str) -> Limits:
    sides = re.fullmatch(r"(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?", size.strip())
    if not sides:
        raise GridwrightError(tr('--size takes rows and columns, such as 8x12, not "{size}".', size=size))
    rows, cols = int(sides[1]), int(sides[2] or sides[1])
    sized = replace(limits, rows=range(rows, rows + 1), cols=range(cols, cols + 1))
    if rows not in limits.rows or cols not in limits.cols or not maker_for(sized).sizes():
        raise GridwrightError(tr("This format has no board of {rows} × {cols}.", rows=rows, cols=cols))
    return sized


def _write(format: Format, entries: list[Entry], output: Path | None) -> None:
    most = format.max_cases or len(entries)
    if not output or len(entries) <= most:
        emit(format.write(entries), output)
        return
    if output.is_dir():
        raise GridwrightError(tr("{path} is a folder. Name a file in it, such as case.in.", path=output))
    starts = range(0, len(entries), most)
    paths = [output.parent / f"{output.stem}-{number}{output.suffix}" for number in range(1, len(starts) + 1)]
    for start, path in zip(starts, paths, strict=True):
        emit(format.write(entries[start : start + most]), path)
    say(tr("The cases are in {first} to {last}.", first=paths[0], last=paths[-1]))
