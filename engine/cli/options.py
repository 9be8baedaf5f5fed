"""The options that several commands take."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..core.budget import DEFAULT_MEMORY, DEFAULT_SECONDS
from ..core.messages import GridwrightError, tr
from ..document.problem import MAX_MEGABYTES
from ..registry import format_by_id
from ..text.candidates import Choices
from ..text.format import Format


class FormatId(click.ParamType):
    name = "id"

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return tr("The formats are listed by: gridwright-cli formats")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Format:
        try:
            return value if isinstance(value, Format) else format_by_id(value)
        except GridwrightError as error:
            self.fail(str(error), param, ctx)


class Seconds(click.ParamType):
    name = "seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        if not (seconds := click.FLOAT.convert(value, param, ctx)) > 0:  # written so, it refuses "nan" too
            self.fail(tr("{value} is not a number above 0.", value=value), param, ctx)
        return seconds


MEGABYTES = click.IntRange(1, MAX_MEGABYTES)
FILE = click.Path(path_type=Path, allow_dash=True, readable=False)


def format_option(
    help: str = "The input's format, such as poj1324. Default: it is detected.", required: bool = False
) -> Any:
    """Gives the parameter `format`, a `Format`."""
    return click.option("--format", "format", type=FormatId(), required=required, help=help)


def output_option(help: str = "Write to this file instead of standard output.", required: bool = False) -> Any:
    """Gives the parameter `output`, to pass to `emit`."""
    return click.option("-o", "--output", type=FILE, required=required, help=help)


input_argument = click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
skip_broken_option = click.option("--skip-broken", is_flag=True, help="List broken cases and go on with the others.")
beyond_limits_option = click.option(
    "--beyond-limits", is_flag=True, help="Also take puzzles that are past the judge's limits."
)
compiler_option = click.option(
    "--compiler", type=FILE, help="The C or C++ compiler, in place of the one that is found."
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the parameter `choices`: what the symbols of a typed board mean."""

    @click.option("--lit", metavar="SYMBOL", help="Which symbol of a typed board is a light that is on.")
    @click.option(
        "--states", type=click.IntRange(2, 9), metavar="N", help="How many states a typed board's lights have."
    )
    @click.option("--symbols", metavar="A,B,...", help="A typed board's symbol for each state, dark first.")
    @functools.wraps(command)
    def with_choices(lit: str | None, states: int | None, symbols: str | None, **others: Any) -> None:
        listed = [symbol.strip() for symbol in symbols.split(",")] if symbols else []
        if symbols is not None and not 2 <= len(set(listed)) == len(listed) <= (states or 9):
            message = tr("Give 2 to {most} different symbols, with commas between them.", most=states or 9)
            raise click.BadParameter(message, param_hint="--symbols")
        meanings = {symbol: str(state) for state, symbol in enumerate(listed)}
        settings = {"states": str(states or len(listed))} if states or len(listed) > 2 else {}
        command(choices=Choices(lit, meanings, settings), **others)

    return with_choices


def search_time_option(name: str) -> Any:
    """Gives the parameter `seconds`."""
    help = "The most time to spend on solving each case."
    return click.option(name, "seconds", type=Seconds(), default=DEFAULT_SECONDS, show_default=True, help=help)


def search_memory_option(name: str) -> Any:
    """Gives the parameter `megabytes`."""
    help, default = "The most memory for solving a case.", DEFAULT_MEMORY >> 20
    return click.option(name, "megabytes", type=MEGABYTES, metavar="MB", default=default, show_default=True, help=help)
