"""What the user chooses about a package."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Self

from ..core.messages import GridwrightError, tr
from ..text.format import Format

MAX_SECONDS = 3600
MAX_MEGABYTES = 1 << 20


@dataclass(frozen=True)
class PackageSpec:
    """What is left empty comes from the format."""

    title: str = ""
    author: str = ""
    time_limit: float | None = None  # seconds
    memory_limit: int | None = None  # MB
    samples: frozenset[int] = frozenset({0})  # from 0
    cases_per_file: int | None = None  # at most; a file never has more than its judge takes

    def settled(self, format: Format, count: int) -> Self:
        """Checked, and with nothing left empty but perhaps the author, for this many puzzles."""
        if count == 0:
            raise GridwrightError(tr("There is no puzzle to write."))
        if strays := [index + 1 for index in self.samples if not 0 <= index < count]:
            raise GridwrightError(
                tr("Sample {number} is not among the puzzles, which are 1 to {count}.", number=min(strays), count=count)
            )
        if self.time_limit is not None and not 0 < self.time_limit <= MAX_SECONDS:
            raise GridwrightError(tr("The time limit must be above 0 and at most {most} seconds.", most=MAX_SECONDS))
        if self.memory_limit is not None and not 1 <= self.memory_limit <= MAX_MEGABYTES:
            raise GridwrightError(tr("The memory limit must be 1 to {most} MB.", most=MAX_MEGABYTES))
        if self.cases_per_file is not None and self.cases_per_file < 1:
            raise GridwrightError(tr("A file must hold at least one case."))
        return replace(
            self,
            title=_one_line(self.title) or format.problem,
            author=_one_line(self.author),
            time_limit=self.time_limit or format.time_limit,
            memory_limit=int(self.memory_limit or format.memory_limit),
            cases_per_file=min(self.cases_per_file or count, format.max_cases or count),
        )


def _one_line(text: str) -> str:
    """Without the line breaks and control characters that XML and TeX cannot hold."""
    return "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in "\ufffe\uffff" else letter
        for letter in text
    ).strip()
