"""The puzzles that ship with the program. Their names are translated like any other text."""

from dataclasses import replace

from ...assets import FOLDER
from ...engine.core.entry import Entry
from ...engine.core.messages import tr
from ...engine.document.puzzle_list import PuzzleList
from ...engine.document.saved_file import read_document


def _load(name: str) -> list[Entry]:
    return [replace(entry, name=tr(entry.name)) for entry in read_document((FOLDER / "examples" / name).read_bytes())]


def examples() -> list[Entry]:
    return _load("gallery.gridwright")


def welcome() -> PuzzleList:
    """What a new window holds."""
    return PuzzleList(_load("welcome.gridwright"))
