"""From a command's input to its puzzles, with notes on standard error, and errors that name the option to pass."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..core.budget import Budget
from ..core.grid import cell_list
from ..core.messages import GridwrightError, format_cell, tr
from ..core.puzzle import Entry
from ..document.problem import Problem
from ..document.puzzle_list import PuzzleList
from ..document.saved_file import is_document, read_contents
from ..importing.sources import is_set
from ..reading import read
from ..registry import TYPED_FORMAT, main_format_for, marked_puzzle
from ..text.candidates import UNASKED, AmbiguousFormat, Choices, UnclearSymbols
from ..text.encoding import PictureGiven
from ..text.errors import MisfitError, ReadError
from ..text.format import CaseFile, Format, about
from .terminal import STANDARD, exit_on_interrupt, progress_bar, read_input, refuse_overwriting_input, say, say_note


def report_error(error: GridwrightError, options: set[str]) -> None:
    """Show the error, and whichever of the command's options would get past it."""
    say(tr("Error: {cause}", cause=error))
    if isinstance(error, AmbiguousFormat):
        say(tr("Pass {options}.", options=" | ".join(f"--format {cases.format.id}" for cases in error.candidates)))
    elif isinstance(error, UnclearSymbols):
        _show_line(error)
        ways = " | ".join(_options_for(error.symbols))
        if "--lit" in options:
            say(tr("Pass {options}.", options=ways))
        else:
            say(tr("Convert it first, with {options}.", options=ways))
    elif isinstance(error, PictureGiven):
        say(tr("To read a board from it, and check the reading: gridwright-cli convert --to lights-text PICTURE"))
    elif isinstance(error, ReadError):
        _show_line(error)
        if error.format:
            say(tr("The input was read as {format}.", format=error.format.id))
        elif error.line and error.is_unknown:
            say(tr("Pass --format to see what that format expects here."))
        if error.others_readable and "--skip-broken" in options:
            say(tr("Pass --skip-broken to go on with the other cases."))
    elif isinstance(error, MisfitError) and error.writable and "--beyond-limits" in options:
        say(tr("Pass --beyond-limits to write it all the same."))


def _options_for(symbols: list[str]) -> list[str]:
    """The options that would say what these symbols mean, the likeliest first."""
    if symbols == list(map(str, range(len(symbols)))):
        return [f"--states {len(symbols)}"]
    if len(symbols) > 2:
        return [f"--symbols {shlex.quote(','.join(symbols))}"]
    return [f"--lit {shlex.quote(symbol)}" for symbol in reversed(symbols)]


def _show_line(error: ReadError) -> None:
    if error.excerpt:
        say(f"  {error.line} | {error.excerpt}")


class Loaded(NamedTuple):
    entries: Sequence[Entry]  # the same puzzles, in the form that is fastest to solve and write
    format: Format | None  # for a document, only if it was given
    puzzles: PuzzleList
    problem: Problem | None = None


def read_inputs(paths: Sequence[Path], output: Path | None = None) -> bytes | Sequence[Path]:
    """The bytes of a single file, or the paths of a folder or several files. It refuses an output that is an input."""
    refuse_overwriting_input(output, *paths)
    folders = [path.resolve() for path in paths if path != STANDARD and os.path.isdir(path)]  # noqa: PTH112
    if output and output.suffix.lower() not in (".zip", ".xml") and any(map(output.resolve().is_relative_to, folders)):
        refuse_overwriting_input(output, output)
    return paths if len(paths) > 1 or folders else read_input(paths[0])


def load(
    data: bytes | Sequence[Path],
    format: Format | None,
    skip_broken: bool = False,
    choices: Choices = UNASKED,
    *,
    or_any: bool = False,
    folder: Path | None = None,
) -> Loaded:
    """The puzzles in a judge's file, a document or a test set. With `or_any`, the format is only the first to try."""
    with exit_on_interrupt():
        if not isinstance(data, bytes) or is_set(data):
            return _load_set(data, None if or_any else format, skip_broken, choices)
        if is_document(data):
            puzzles, problem = read_contents(data, folder)
            return Loaded(puzzles.for_bulk_work(), format, puzzles, problem)
        read_as = partial(read, data, skip_broken=skip_broken, choices=choices)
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
        say_note(note)
    if cases.is_bare:
        say_note(tr('The goal was taken to be all off. A line "goal: on" or "goal: either" above a board changes it.'))
    for error in cases.skipped:
        say(tr("Left out: {cause}", cause=error))
        _show_line(error)
    return Loaded(cases, cases.format, PuzzleList.imported(cases))


def _load_set(data: bytes | Sequence[Path], format: Format | None, skip_broken: bool, choices: Choices) -> Loaded:
    from ..importing.sets import ReadOptions, find_in_data, find_in_paths, read_set

    found = find_in_data(data) if isinstance(data, bytes) else find_in_paths(data)
    with progress_bar(tr("Reading")) as on_progress:
        reading = ReadOptions(format and format.id, skip_broken, choices)
        tests = read_set(found, reading, Budget(on_progress=on_progress))
    if tests.format and tests.format is not format:
        name_format(tests.format)
    for note in (*tests.notes, *tests.differences):
        say_note(note)
    return Loaded(tests.puzzles.for_bulk_work(), format or tests.format, tests.puzzles, tests.problem)


def problem_for(loaded: Loaded, to: Format | None, **options: Any) -> Problem:
    """The input's own problem, or else that of a bare list, with the given options in place of its settings."""
    from ..packaging.templates import has_statement

    if problem := loaded.problem:
        problem = problem.in_format(to) if to else problem
    else:
        own = loaded.format if loaded.format and has_statement(loaded.format) else None
        problem = Problem((to or own or main_format_for(loaded.entries[0].puzzle)).id)
    return replace(problem, **{key: value for key, value in options.items() if value is not None})


def name_format(detected: Format) -> None:
    """Say which format was detected, so that a wrong guess is seen."""
    if detected.is_judge:
        say(tr("Note: The input was read as {format}.", format=detected.id))


def load_screenshot(data: bytes) -> list[Entry]:
    from ..screenshot.finding import read_picture
    from ..screenshot.picture import load_picture
    from ..screenshot.seeds import MIN_CELLS_A_SIDE

    readings, doubt = read_picture(load_picture(data))
    if not readings:
        raise GridwrightError(
            tr("No grid of at least {least} × {least} cells was found in the picture.", least=MIN_CELLS_A_SIDE)
        )
    reading, *others = readings
    for note in filter(None, (reading.note, doubt)):
        say_note(note)
    for other in others:
        rows = "/".join("".join(map(str, row)) for row in other.levels)
        say(tr("Note: Another reading, with {n} states: {rows}", n=other.states, rows=rows))
    if doubtful := cell_list(reading.uncertain):
        say(tr("Note: Check these uncertain cells: {cells}.", cells=", ".join(map(format_cell, doubtful))))
    return [Entry(marked_puzzle(TYPED_FORMAT.limits.kind, reading.levels, reading.states))]


def solvable(entries: Sequence[Entry], format: Format | None, skip_broken: bool) -> Sequence[Entry]:
    """The entries without those that are not drawn, that the solver refuses, or that the format cannot answer."""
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
