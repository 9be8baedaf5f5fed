"""From a command's input to its puzzles, with notes on standard error."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import numpy as np

from ..core.messages import spell_cell, tr
from ..core.puzzle import Entry
from ..document.saved_file import is_document, read_document
from ..reading import read
from ..registry import TYPED_FORMAT, marked_puzzle
from ..text.detection import AmbiguousFormat
from ..text.errors import ReadError
from ..text.format import CaseFile, Format, about
from ..text.typed.boards import Choices
from .streams import quitting_at_once, say, show_line


def load(
    data: bytes, format: Format | None, skip_broken: bool, lit: str | None = None, *, or_any: bool = False
) -> tuple[Sequence[Entry], Format | None]:
    """The puzzles in a judge's file or a saved document, and their format: for a document, only if it was given.

    With `or_any`, the format is only the first to try.
    """
    with quitting_at_once():
        if is_document(data):
            return read_document(data).for_bulk_work(), format
        read_as = partial(read, data, skip_broken=skip_broken, choices=Choices(lit))
        try:
            cases = read_as(format and format.id)
        except ReadError as error:
            if not or_any:
                raise
            try:
                cases = read_as()
            except AmbiguousFormat:
                raise error from None
    if cases.format is not format:
        name_format(cases.format)
    for note in cases.notes:
        say(tr("Note: {note}", note=note))
    for error in cases.skipped:
        say(tr("Left out: {cause}", cause=error))
        show_line(error)
    return cases, cases.format


def name_format(detected: Format) -> None:
    """So that a wrong guess is seen."""
    if detected.is_judge:
        say(tr("Note: The input was read as {format}.", format=detected.id))


def load_screenshot(data: bytes) -> list[Entry]:
    from ..screenshot.cells import read_cells
    from ..screenshot.finding import find_lattice
    from ..screenshot.picture import load_picture

    pixels = load_picture(data)
    reading = read_cells(pixels, find_lattice(pixels))
    say(tr("Note: {note}", note=reading.note))
    if doubtful := [(row, col) for row, col in np.argwhere(reading.uncertain).tolist()]:
        say(tr("Note: Check these uncertain cells: {cells}.", cells=", ".join(map(spell_cell, doubtful))))
    return [Entry(marked_puzzle(TYPED_FORMAT.limits.kind, reading.lit, len(reading.colours)))]


def solvable(entries: Sequence[Entry], format: Format | None, skip_broken: bool) -> Sequence[Entry]:
    """Without the puzzles that are not drawn yet, that the solver refuses or that the format cannot answer."""
    if isinstance(entries, CaseFile) and entries.format.is_judge and format in (None, entries.format):
        return entries
    faults = {}
    for index, entry in enumerate(entries):
        misfits = (misfit.text for misfit in (format.misfits(entry) if format else ()) if not misfit.writable)
        if fault := entry.puzzle.refusal() or " ".join(misfits):
            faults[index] = about(index, entry, fault)
    if not faults:
        return entries
    if not skip_broken or len(faults) == len(entries):
        error = ReadError("\n".join(islice(faults.values(), 100)))
        error.others_readable = len(faults) < len(entries)
        raise error
    for fault in faults.values():
        say(tr("Left out: {cause}", cause=fault))
    return [entry for index, entry in enumerate(entries) if index not in faults]
