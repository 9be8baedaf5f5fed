"""The command line, ``gridwright-cli``. It never imports Qt, and loads a command only when that is run."""

import contextlib
import gc
import importlib
import os
import sys
from typing import Any

import click

from ..core.messages import GridwrightError, tr
from .terminal import BAD_INPUT, CLOSED_PIPE, INTERRUPTED

COMMANDS = ("solve", "convert", "package", "page", "generate", "check", "grade", "formats")


class _Commands(click.Group):
    """Each command is the function of the same name in the module of that name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(importlib.import_module(f".{cmd_name}", __name__), cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            ctx.exit(CLOSED_PIPE)
        except (GridwrightError, MemoryError) as error:
            from .loading import report_error

            command = self.get_command(ctx, ctx.invoked_subcommand or "") or self
            shown = error if isinstance(error, GridwrightError) else GridwrightError(tr("There is not enough memory."))
            report_error(shown, {option for parameter in command.params for option in parameter.opts})
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="gridwright", message="Gridwright %(version)s")
def cli() -> None:
    """Solve, convert, generate and package snake and Lights Out puzzles, and check programs against them.

    Each command has its own --help, with examples. Where one asks for an ID, `formats` lists them.

    Exit status: 0 done, 1 check or grade found a failure, 2 bad input or usage, 3 some case undecided.
    """


def main() -> None:
    # Importing numba makes a few hundred thousand lasting objects, which the collector would walk again and again.
    gc.set_threshold(200_000)
    try:
        cli(prog_name="gridwright-cli", windows_expand_args=False)  # or a title's * and %NAME% would be expanded
    finally:
        gc.freeze()
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would flush it again on exit and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
