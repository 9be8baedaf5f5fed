"""A format, and a file that was read in one."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ..core.budget import Budget, Cancelled, range_with_progress
from ..core.limits import Bounds, Limits, Misfit
from ..core.messages import GridwrightError, tr, tr_count
from ..core.puzzle import Entry, Puzzle
from .answers import Answers, CountLines, Output
from .errors import MisfitError, ReadError
from .quoting import quoted
from .syntax import Cases, Repeats, Syntax

POJ_CPP = "C++98"  # its compilers are GCC 4.4 and Visual C++ 2008
_MOST_LISTED = 100


@dataclass(frozen=True, eq=False)
class Format:
    id: str
    title: str
    problem: str
    limits: Limits = field(repr=False)
    syntax: Syntax = field(repr=False)
    output: Output = field(default=CountLines(), repr=False)
    max_cases: int | None = None
    aliases: tuple[str, ...] = ()
    is_judge: bool = True
    time_limit: float = 2  # seconds
    memory_limit: int = 256  # MB
    cpp_standard: str = ""  # the newest that the judge's compiler knows, where that is old
    is_narrowed: bool = False  # some puzzle within the judge's limits is not within these

    def bounded(self, bounds: Bounds, cases: int | None) -> Self:
        """The format under a problem setter's limits, judged as the setter's package will judge it."""
        limits = self.limits if bounds == self.limits.bounds else self.limits.bounded(bounds)
        is_narrowed = limits.bounds.covering(self.limits.bounds) != limits.bounds
        cases = 1 if self.syntax.single else cases or self.max_cases
        output = self.output.as_packaged()
        return replace(self, limits=limits, output=output, max_cases=cases, cpp_standard="", is_narrowed=is_narrowed)

    def misfits(self, entry: Entry) -> list[Misfit]:
        return self.limits.misfits(entry.puzzle)

    def repair(self, puzzle: Puzzle) -> Puzzle | None:
        """An equivalent puzzle that fits, such as its mirror image, if there is one."""
        return self.limits.repair(puzzle)

    def write(self, entries: Sequence[Entry], *, beyond_limits: bool = False, budget: Budget | None = None) -> str:
        """The input file. Raises `MisfitError`, or `Cancelled` if the budget is; its time does not apply."""
        if not entries:
            raise GridwrightError(tr("There is no puzzle to write."))
        syntax, own = self.syntax, self._own(entries)
        refusals = _Refusals(self, beyond_limits)
        refusals.check_count(len(entries))
        body = self._written_in_bulk(own) if own else None
        if body is None:
            spelled = [syntax.spell(entry, index + 1) for index, entry in refusals.sift(_distinct(entries), budget)]
            refusals.raise_any()
            body = syntax.separator.join(
                map(spelled.__getitem__, entries.order) if isinstance(entries, Repeats) else spelled
            )
        refusals.raise_any()
        return f"{len(entries)}\n" * syntax.counted + body + syntax.ending

    def check(self, entries: Sequence[Entry], *, beyond_limits: bool = False, budget: Budget | None = None) -> None:
        """Raise `MisfitError` for the puzzles that `write` would refuse, however many there are."""
        if (own := self._own(entries)) and (beyond_limits or self._written_in_bulk(own) is not None):
            return
        refusals = _Refusals(self, beyond_limits)
        for _ in refusals.sift(_distinct(entries), budget):
            pass
        refusals.raise_any()

    def answer(self, entries: Sequence[Entry], budget: Budget | None = None) -> Answers:
        """The output file. The budget's time is for each case, and a cancel leaves the rest undecided."""
        budget = budget or Budget()
        with contextlib.suppress(Cancelled):
            self.check(entries, beyond_limits=True, budget=budget.share())
        return self.output.answer(self.syntax, self._own(entries) or entries, budget)

    def _written_in_bulk(self, own: Cases) -> str | None:
        return None if self.is_narrowed else self.syntax.write_bulk(own)

    def _own(self, entries: Sequence[Entry]) -> Cases | None:
        cases = entries.cases if isinstance(entries, CaseFile) else entries
        return cases if isinstance(cases, Cases) and cases.syntax is self.syntax else None


def _distinct(entries: Sequence[Entry]) -> Sequence[Entry]:
    return entries.distinct if isinstance(entries, Repeats) else entries


class _Refusals:
    """Collects what keeps puzzles out of a format."""

    def __init__(self, format: Format, beyond_limits: bool) -> None:
        self._format = format
        self._beyond_limits = beyond_limits
        self._listed: list[Misfit] = []
        self._unlisted = 0
        self._writable = True

    def check_count(self, count: int) -> None:
        most, single = self._format.max_cases, self._format.syntax.single
        if most and count > most and (single or not self._beyond_limits):
            text = tr_count(
                "There are {count} puzzles, and a file holds {n}.",
                "There are {count} puzzles, and a file holds at most {n}.",
                most,
                count=count,
            )
            self._listed.append(Misfit(text, writable=not single))

    def sift(self, entries: Sequence[Entry], budget: Budget | None) -> Iterator[tuple[int, Entry]]:
        """The entries, until the first refusal; the rest are still checked."""
        budget = budget or Budget()
        for index, entry in zip(range_with_progress(len(entries), budget), entries, strict=False):
            misfits = self._format.misfits(entry)
            if misfits := [misfit for misfit in misfits if not (misfit.writable and self._beyond_limits)]:
                self._add(index, entry, misfits)
            elif not self._listed:
                yield index, entry
        budget.raise_if_cancelled()

    def _add(self, index: int, entry: Entry, misfits: list[Misfit]) -> None:
        self._writable &= all(misfit.writable for misfit in misfits)
        if len(self._listed) >= _MOST_LISTED:
            self._unlisted += 1
        else:
            self._listed += (Misfit(about(index, entry, misfit.text), misfit.writable) for misfit in misfits)

    def raise_any(self) -> None:
        if self._listed:
            raise MisfitError(self._format.title, self._listed, self._unlisted, self._writable)


def about(index: int, entry: Entry, text: str) -> str:
    """The text, after the number and name of the puzzle that it speaks of."""
    if entry.name:
        return tr("Case {case}, {name}: {text}", case=index + 1, name=quoted(entry.name), text=text)
    return tr("Case {case}: {text}", case=index + 1, text=text)


@dataclass(frozen=True, eq=False)
class CaseFile(Sequence[Entry]):
    """The cases of one input. A slice or a `pick` of it is still written and answered in bulk."""

    format: Format
    cases: Cases = field(repr=False)
    text: bytes = field(repr=False)  # UTF-8, from which `read_embedded` gives the same cases; or else empty
    notes: list[str]
    skipped: list[ReadError]
    is_bare: bool = False  # the text states no rule, so the usual ones were taken

    def __len__(self) -> int:
        return len(self.cases)

    def __getitem__(self, index: Any) -> Any:
        return self.cases[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.cases)

    def pick(self, indices: Any) -> Sequence[Entry]:
        return self.cases.pick(indices)
