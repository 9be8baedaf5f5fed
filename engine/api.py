"""The public functions. They name formats by id, so that the registry's classes stay private."""

from collections.abc import Sequence

from . import registry
from .core.budget import Budget
from .core.puzzle import Entry
from .document.saved_file import is_document, read_document


def read(data: bytes | str, format: str | None = None) -> Sequence[Entry]:
    """The puzzles of a judge's input or a saved document. Without `format`, it is detected."""
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    return read_document(raw) if format is None and is_document(raw) else registry.read(data, format)


def write(entries: Sequence[Entry], format: str, *, beyond_limits: bool = False) -> str:
    """The input file that holds these puzzles."""
    return registry.format_by_id(format).write(entries, beyond_limits=beyond_limits)


def answer(entries: Sequence[Entry], format: str, budget: Budget | None = None) -> str:
    """The output that the format's judge expects, with ? for an undecided case. The budget is for each case."""
    return registry.format_by_id(format).answer(entries, budget).text
