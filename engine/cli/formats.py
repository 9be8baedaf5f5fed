"""``gridwright-cli formats``"""

import click

from ..registry import FORMATS
from .terminal import emit


@click.command(short_help="List the formats.")
def formats() -> None:
    """List the formats: the ID that --format and --to take, the puzzle, the largest board, and the problem."""
    lines = []
    for format in FORMATS.values():
        limits = format.limits
        size = f"{limits.rows[-1]} x {limits.cols[-1]}"
        aliases = "".join(f" (also {alias})" for alias in format.aliases)
        lines.append(f"{format.id:17}{limits.kind:8}{size:13}{format.title}: {format.problem}{aliases}\n")
    emit("".join(lines))
