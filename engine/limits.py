"""What a file format can hold and what its judge accepts."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from .grid import MAX_SIDE
from .puzzle import Puzzle


@dataclass(frozen=True)
class Misfit:
    """One way in which a puzzle does not suit a format."""

    text: str
    writable: bool  # the format can spell the puzzle, and only its judge would refuse it


@dataclass(frozen=True, kw_only=True)
class Limits(ABC):
    """Formats declare these; writers check them and generators stay inside them."""

    kind: ClassVar[str]

    rows: range = range(1, MAX_SIDE + 1)
    cols: range = range(1, MAX_SIDE + 1)

    @abstractmethod
    def misfits(self, puzzle: Puzzle) -> list[Misfit]: ...
