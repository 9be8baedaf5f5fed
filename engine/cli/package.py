"""``gridwright-cli package``"""

import re
from pathlib import Path

import click

from ..core.budget import Budget
from ..core.messages import GridwrightError, tr
from ..packaging import TARGETS, PackageSpec, UndecidedCases, build_package, targets_for
from ..registry import main_format_for
from ..text.format import Format
from .loading import load
from .options import (
    FormatId,
    Seconds,
    format_option,
    input_argument,
    lit_option,
    output_option,
    search_memory_option,
    search_time_option,
    skip_broken_option,
)
from .status import SOME_UNDECIDED
from .streams import emit, progress_bar, protect, quitting_at_once, read_input, say


@click.command(short_help="Make a zip for a judge.")
@format_option()
@click.option("--target", type=click.Choice(list(TARGETS)), required=True, help="The kind of package.")
@output_option("The zip to write.", required=True)
@click.option("--to", type=FormatId(), help="The format of the tests. Default: the input's, or its puzzle's main one.")
@click.option("--title", default="", help="Default: the name of the format's problem.")
@click.option("--author", default="")
@click.option("--time-limit", type=Seconds(), help="The problem's time limit. Default: the format's.")
@click.option("--memory-limit", type=int, metavar="MB", help="The problem's memory limit. Default: the format's.")
@click.option("--samples", default="1", metavar="CASES", show_default=True, help="Such as 1,3-5, or none.")
@click.option("--cases-per-file", type=int, metavar="N", help="Default: as many as the judge takes.")
@search_time_option("--search-time")
@search_memory_option("--search-memory")
@skip_broken_option
@lit_option
@input_argument
def package(
    format: Format | None,
    target: str,
    output: Path,
    to: Format | None,
    title: str,
    author: str,
    time_limit: float | None,
    memory_limit: int | None,
    samples: str,
    cases_per_file: int | None,
    seconds: float,
    megabytes: int,
    skip_broken: bool,
    lit: str | None,
    file: Path,
) -> None:
    """Make a zip for a judge from the puzzles of FILE, with their answers. FILE may be -."""
    protect(output, file)
    entries, format = load(read_input(file), format, skip_broken, lit)
    to = to or (format if format and targets_for(format) else main_format_for(entries[0].puzzle))
    spec = PackageSpec(title, author, time_limit, memory_limit, _chosen(samples, len(entries)), cases_per_file)
    try:
        with quitting_at_once(), progress_bar(tr("Packaging")) as on_progress:
            archive = build_package(entries, to, target, spec, Budget(seconds, megabytes << 20, on_progress))
    except UndecidedCases as error:
        say(tr("Error: {cause}", cause=error))
        say(tr("A larger --search-time or --search-memory may decide them."))
        click.get_current_context().exit(SOME_UNDECIDED)
    emit(archive, output)


def _chosen(cases: str, count: int) -> frozenset[int]:
    chosen: set[int] = set()
    for part in [] if cases.strip().lower() in ("", "none") else cases.split(","):
        span = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= count:
            message = tr(
                '--samples takes cases from 1 to {count}, such as 1,3-5, not "{part}".', count=count, part=part
            )
            raise GridwrightError(message)
        chosen.update(range(int(span[1]) - 1, int(span[2] or span[1])))
    return frozenset(chosen)
