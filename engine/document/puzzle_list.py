"""An immutable list of puzzles in which a million imported cases stay arrays."""

import functools
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self, overload

from ..core.puzzle import Entry
from ..text.format import CaseFile


class ImportedFile:
    """An imported file. It remembers the few puzzles last made from it, which are the ones in view."""

    def __init__(self, cases: CaseFile) -> None:
        self.cases = cases
        self.entry = functools.lru_cache(64)(cases.__getitem__)


@dataclass(frozen=True)
class CaseRange:
    """Consecutive cases of one source."""

    source: ImportedFile
    cases: range


Part = Entry | CaseRange


class PuzzleList(Sequence[Entry]):
    def __init__(self, parts: Iterable[Part] = ()) -> None:
        self.parts = tuple(parts)
        sizes = (len(part.cases) if isinstance(part, CaseRange) else 1 for part in self.parts)
        self._starts = list(accumulate(sizes, initial=0))

    @classmethod
    def imported(cls, cases: CaseFile) -> Self:
        return cls([CaseRange(ImportedFile(cases), range(len(cases)))])

    def __len__(self) -> int:
        return self._starts[-1]

    def _locate(self, row: int) -> tuple[int, int]:
        index = bisect_right(self._starts, row) - 1
        return index, row - self._starts[index]

    @overload
    def __getitem__(self, row: int) -> Entry: ...
    @overload
    def __getitem__(self, row: slice) -> "PuzzleList": ...
    def __getitem__(self, row: int | slice) -> "Entry | PuzzleList":
        if isinstance(row, slice):
            return self.picked([range(len(self))[row]])
        index, offset = self._locate(range(len(self))[row])
        part = self.parts[index]
        return part.source.entry(part.cases[offset]) if isinstance(part, CaseRange) else part

    def _parts_of(self, rows: range) -> Iterator[Part]:
        if not rows:
            return
        if rows.step != 1:
            yield from (self[row] for row in rows)
            return
        for index in range(self._locate(rows[0])[0], self._locate(rows[-1])[0] + 1):
            part, start = self.parts[index], self._starts[index]
            if isinstance(part, CaseRange):
                part = CaseRange(part.source, part.cases[max(0, rows.start - start) : rows.stop - start])
            yield part

    def picked(self, spans: Iterable[range]) -> "PuzzleList":
        return PuzzleList(part for rows in spans for part in self._parts_of(rows))

    def without(self, spans: Sequence[range]) -> "PuzzleList":
        """`spans` are in order and do not overlap."""
        starts = [0, *(rows.stop for rows in spans)]
        stops = [*(rows.start for rows in spans), len(self)]
        return self.picked(map(range, starts, stops))

    def spliced(self, start: int, stop: int, parts: Iterable[Part]) -> "PuzzleList":
        return PuzzleList([*self._parts_of(range(start)), *parts, *self._parts_of(range(stop, len(self)))])

    def for_bulk_work(self) -> Sequence[Entry]:
        """The imported file itself where the list is just that, since writers and solvers are faster on it."""
        match self.parts:
            case [CaseRange(source, cases)] if len(cases) == len(source.cases):
                return source.cases
            case _:
                return self
