"""The public functions. They name formats by id, so that the registry's classes stay private."""

from collections.abc import Sequence

from . import formats
from .budget import Budget
from .document.native import is_native, read_native
from .puzzle import Entry


def read(data: bytes | str, format: str | None = None) -> Sequence[Entry]:
    """The puzzles of a judge's input or a saved document. Without `format`, it is detected."""
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    return read_native(raw) if format is None and is_native(raw) else formats.read(data, format)


def write(entries: Sequence[Entry], format: str, *, beyond_limits: bool = False) -> str:
    """The input file that holds these puzzles."""
    return formats.format_by_id(format).write(entries, beyond_limits=beyond_limits)


def answer(entries: Sequence[Entry], format: str, budget: Budget | None = None) -> str:
    """The output that the format's judge expects, with ? for an undecided case. The budget is for each case."""
    return formats.format_by_id(format).answer(entries, budget).text
