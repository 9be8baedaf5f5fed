"""What every kind of package is made from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from ..core.budget import Budget
from ..core.messages import tr
from ..core.puzzle import Puzzle
from ..document.data_files import DataFile, ScoredFiles, cases_in_a_file, data_files, numbered, scored_files, used_spans
from ..document.package_record import Record, markdown_digest, write_record
from ..document.problem import Picture, Problem
from ..document.puzzle_list import PuzzleList
from ..judge.answer_key import Key, keys_of
from ..text.format import Format
from .pictures import Illustrated, illustrated
from .statement import statement_of

Files = dict[str, str | bytes]
Draw = Callable[[Puzzle], bytes]  # as a PNG
Test = tuple[DataFile, Key]
MOST_DRAWN = 6
_HYDRO_FILES, _HYDRO_SECONDS, _HYDRO_MEGABYTES = 100, 60, 512


@dataclass
class Material:
    """A problem with its tests, and the parts that several kinds of package share."""

    puzzles: PuzzleList
    problem: Problem
    budget: Budget
    draw: Draw | None
    folder: Path | None  # the document's
    notes: list[str] = field(default_factory=list)  # what the setter should know of the package

    @cached_property
    def format(self) -> Format:
        """The problem's. If it is its own and sets no limit on the cases, the next power of ten is stated."""
        format = self.problem.format
        if format.max_cases or not format.limits.models:
            return format
        return replace(format, max_cases=10 ** len(str(max(file.count for file in self._judged_files))))

    @property
    def milliseconds(self) -> int:
        return max(1, round(1000 * self.format.time_limit))

    @cached_property
    def files(self) -> list[DataFile]:
        return data_files(self.puzzles, self.problem)

    @cached_property
    def _judged_files(self) -> list[DataFile]:
        if not self.problem.is_bare_list:
            return self.files
        return numbered(self.puzzles, used_spans(self.puzzles), cases_in_a_file(self.problem, len(self.puzzles)), "")

    @cached_property
    def scored(self) -> list[ScoredFiles]:
        """The subtasks that have tests."""
        return [each for each in scored_files(self.files, self.problem) if each.files]

    def answered(self, files: Sequence[DataFile], quietly: bool = False) -> list[Test]:
        keys = keys_of(files, self.format, self.budget.share() if quietly else self.budget)
        return list(zip(files, keys, strict=True))

    def every_test(self) -> list[Test]:
        """All the tests, samples included, for judges that show the samples and do not judge them."""
        return self.answered(self._judged_files)

    @property
    def sample_files(self) -> list[DataFile]:
        return [file for file in self.files if file.is_sample]

    def sample_spans(self) -> list[range]:
        return [rows for file in self.sample_files for rows in file.spans]

    @cached_property
    def _source(self) -> Illustrated:
        return illustrated(self.problem.statement, dict(self.problem.pictures), self.folder, self.notes)

    @cached_property
    def statement(self) -> Illustrated:
        problem, subtasks = replace(self.problem, statement=self._source.markdown), [each for each, _ in self.scored]
        return self._source._replace(markdown=statement_of(problem, self.format, subtasks))

    @cached_property
    def drawings(self) -> dict[str, bytes]:
        """Pictures of the first sample cases, by file name."""
        if not self.problem.drawings:
            return {}
        if not self.draw:
            self.notes.append(tr("The statement has no drawings, since only the window draws."))
            return {}
        samples = self.puzzles.picked(self.sample_spans())[:MOST_DRAWN]
        return {f"case-{number}.png": self.draw(entry.puzzle) for number, entry in enumerate(samples, 1)}

    def record(self, files: Mapping[str, DataFile], markdown: str = "") -> str:
        """The record for these files, by name. It has the statement's source if the package has a `markdown`."""
        source, pictures = self._source if markdown else ("", {})
        problem = replace(
            self.problem, solutions=(), statement=source, pictures=tuple(map(Picture._make, pictures.items()))
        )
        groups = {name: file.group for name, file in files.items() if problem.subtask(file.group)}
        samples = [name for name, file in files.items() if file.is_sample]
        return write_record(Record(problem, groups, samples, markdown_digest(markdown)))

    def warn_of_hydro_limits(self, count: int, megabytes: int) -> None:
        if count > _HYDRO_FILES or count * self.format.time_limit > _HYDRO_SECONDS:
            note = tr(
                "By default Hydro judges at most {files} files and {seconds} s in all. These are {count} files of "
                "{limit:g} s.",
                files=_HYDRO_FILES,
                seconds=_HYDRO_SECONDS,
                count=count,
                limit=self.format.time_limit,
            )
            self.notes.append(note)
        if megabytes > _HYDRO_MEGABYTES:
            self.notes.append(tr("Hydro judges nothing with a memory limit above {most} MB.", most=_HYDRO_MEGABYTES))

    def warn_of_lost_scores(self) -> None:
        if self.scored:
            self.notes.append(tr("This package does not score the subtasks. Those for Hydro and Luogu do."))


def as_yaml(settings: dict[str, Any]) -> str:
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, width=1 << 20)


def keys_in(tests: Iterable[Test]) -> list[Key]:
    return [key for _, key in tests]
