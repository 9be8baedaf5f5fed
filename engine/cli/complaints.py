"""Errors, with the options that would get past them."""

import shlex

from ..core.messages import GridwrightError, tr
from ..text.binary import PictureGiven
from ..text.detection import AmbiguousFormat
from ..text.errors import MisfitError, ReadError
from ..text.typed.boards import WhichIsLit
from .streams import say


def complain(error: GridwrightError, options: set[str]) -> None:
    """Show the error, and whichever of the command's options would get past it."""
    say(tr("Error: {cause}", cause=error))
    if isinstance(error, AmbiguousFormat):
        say(tr("Pass {options}.", options=" | ".join(f"--format {cases.format.id}" for cases in error.candidates)))
    elif isinstance(error, WhichIsLit):
        choices = " or ".join(f"--lit {shlex.quote(symbol)}" for symbol in error.symbols)
        say(
            tr("Pass --lit SYMBOL to say which is lit: {choices}.", choices=choices)
            if "--lit" in options
            else tr("Convert it first, with --lit SYMBOL.")
        )
    elif isinstance(error, PictureGiven):
        say(tr("To read a board from it, and check the reading: gridwright-cli convert --to lights-text PICTURE"))
    elif isinstance(error, ReadError):
        show_line(error)
        if error.format:
            say(tr("The input was read as {format}.", format=error.format.id))
        elif error.line and error.is_unknown:
            say(tr("Pass --format to see what that format expects here."))
        if error.others_readable and "--skip-broken" in options:
            say(tr("Pass --skip-broken to go on with the other cases."))
    elif isinstance(error, MisfitError) and error.writable and "--beyond-limits" in options:
        say(tr("Pass --beyond-limits to write it all the same."))


def show_line(error: ReadError) -> None:
    if error.excerpt:
        say(f"  {error.line} | {error.excerpt}")
