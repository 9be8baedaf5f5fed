"""A puzzle as a list holds it: with a name, and what a problem setter says of it."""

from dataclasses import dataclass, field

from .puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Marks:
    """What a problem setter says of a test."""

    sample: bool = False
    group: str = ""  # its tests share a file
    note: str = ""
    left_out: bool = False  # of the package


UNMARKED = Marks()


@dataclass(frozen=True, slots=True)
class Entry:
    """A puzzle in a list. An empty name shows as its case number."""

    puzzle: Puzzle
    name: str = ""
    marks: Marks = field(default=UNMARKED, repr=False)
