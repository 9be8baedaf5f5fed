"""``gridwright-cli convert``"""

from pathlib import Path

import click

from ..core.budget import Budget
from ..core.messages import tr
from ..text.candidates import Choices
from ..text.encoding import PictureGiven
from ..text.format import Format
from .loading import load, load_screenshot, read_inputs
from .options import (
    FormatId,
    beyond_limits_option,
    format_option,
    input_argument,
    output_option,
    skip_broken_option,
    table_options,
)
from .terminal import emit, exit_on_interrupt, progress_bar


@click.command(short_help="Write a file's puzzles in another format.")
@format_option()
@click.option("--to", "target", type=FormatId(), required=True, help="The format to write.")
@beyond_limits_option
@skip_broken_option
@table_options
@output_option()
@input_argument
def convert(
    format: Format | None,
    target: Format,
    beyond_limits: bool,
    skip_broken: bool,
    choices: Choices,
    output: Path | None,
    files: tuple[Path, ...],
) -> None:
    """Write the puzzles of FILE in another format, or say why they do not fit it.

    FILE is anything that solve reads, or a screenshot of lights.

    \b
    gridwright-cli convert --to snake-text sample.in
    gridwright-cli convert --to hdu4592 -o case.in screenshot.png
    """
    data = read_inputs(files, output)
    try:
        entries = load(data, format, skip_broken, choices).entries
    except PictureGiven:
        if not isinstance(data, bytes):
            raise
        entries = load_screenshot(data)
    with exit_on_interrupt(), progress_bar(tr("Writing")) as on_progress:
        text = target.write(entries, beyond_limits=beyond_limits, budget=Budget(on_progress=on_progress))
    emit(text, output)
