"""What makes a list of puzzles a problem for a judge."""

import contextlib
import itertools
import re
import unicodedata
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from ..core.limits import Bounds
from ..core.messages import GridwrightError, tr, tr_later
from ..core.puzzle import Puzzle
from ..own_format import own_format
from ..registry import format_by_id
from ..text.encoding import decode
from ..text.files import read_file
from ..text.format import Format

LANGUAGE_SUFFIXES = {"C++": (".cpp", ".cc", ".cxx", ".c++"), "C": (".c",), "Java": (".java",), "Python": (".py",)}
SOURCE_SUFFIXES = tuple(suffix for suffixes in LANGUAGE_SUFFIXES.values() for suffix in suffixes)
NATIVE_SUFFIXES = LANGUAGE_SUFFIXES["C++"] + LANGUAGE_SUFFIXES["C"]
MAX_SECONDS = 3600
MAX_MEGABYTES = 1 << 20
USUAL_MEGABYTES = 256
FULL_SCORE = 100
PICTURE_NAME = re.compile(r"[a-z0-9][a-z0-9-]*\.(png|jpg)")  # what TeX, a zip and a web address all take
_USUAL_CASES = 10
_USUAL_FILES = 20  # for a list that is too long for that


class Expected(StrEnum):
    """The verdict that a solution should get, as coarse as judges' packages state it."""

    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    TIME_LIMIT = "time-limit"
    CRASH = "crash"

    @property
    def label(self) -> str:
        return tr(_NAMES[self][0])

    @property
    def folder(self) -> str:
        return _NAMES[self][1]

    @classmethod
    def by_folder(cls, path: Path) -> "Expected":
        return next((each for each in cls if each.folder == path.parent.name), cls.ACCEPTED)


_NAMES = {
    Expected.ACCEPTED: (tr_later("Accepted"), "accepted"),
    Expected.WRONG_ANSWER: (tr_later("Wrong answer"), "wrong_answer"),
    Expected.TIME_LIMIT: (tr_later("Time limit exceeded"), "time_limit_exceeded"),
    Expected.CRASH: (tr_later("Crash, or out of memory"), "run_time_error"),
}


class Licence(StrEnum):
    """The licences that the Kattis format names."""

    PERMISSION = "permission"
    EDUCATIONAL = "educational"
    CC_BY_SA = "cc by-sa"
    CC_BY = "cc by"
    CC0 = "cc0"
    PUBLIC_DOMAIN = "public domain"


class Language(StrEnum):
    """The language of a statement."""

    ENGLISH = "en"
    CHINESE = "zh"


class Picture(NamedTuple):
    """A setter's own picture. The statement shows it with `![](name)`."""

    name: str
    data: bytes


class Subtask(NamedTuple):
    """A group of tests with a score, and with limits that may be tighter than the problem's."""

    group: str
    score: int
    bounds: Bounds | None = None
    cases_per_file: int | None = None


@dataclass(frozen=True)
class Solution:
    """A program for the problem. Its source is its file while that exists, and else the text last seen."""

    name: str
    copy: str  # the source when it was added, or when the document was opened
    expected: Expected = Expected.ACCEPTED
    path: Path | None = None
    # At most one text. `replace` shares the list, so every version in the undo history sees it.
    last_read: list[str] = field(default_factory=list, compare=False, repr=False)

    @classmethod
    def of(cls, path: Path) -> Self:
        return cls(path.name, decode(read_file(path)), Expected.by_folder(path.absolute()), path.absolute())

    def text(self) -> str:
        with contextlib.suppress(GridwrightError, OSError):
            if self.path and self.path.is_file():
                self.last_read[:] = [decode(read_file(self.path))]
        return self.last_read[0] if self.last_read else self.copy


@dataclass(frozen=True)
class Problem:
    """The settings of a problem. Any that is left empty is the same as on the format's own judge."""

    format_id: str
    title: str = ""
    author: str = ""
    uuid: str = ""
    time_limit: float | None = None  # seconds
    memory_limit: int | None = None  # MB
    bounds: Bounds | None = None
    cases_per_file: int | None = None
    statement: str = ""  # Markdown
    drawings: bool = False  # of the samples, in the statement
    target: str = "kattis"
    solutions: tuple[Solution, ...] = ()
    subtasks: tuple[Subtask, ...] = ()
    licence: Licence = Licence.PERMISSION
    language: Language = Language.ENGLISH
    pictures: tuple[Picture, ...] = field(default=(), repr=False)
    models: tuple[Puzzle, ...] = field(default=(), repr=False)  # that define the format, if it is the problem's own

    @classmethod
    def new(cls, format: Format, count: int) -> Self:
        """A problem with the usual settings, for a list of this many puzzles."""
        cases = min(max(_USUAL_CASES, count // _USUAL_FILES), format.max_cases or count + _USUAL_CASES)
        return cls(
            format.id,
            uuid=str(uuid.uuid4()),
            memory_limit=USUAL_MEGABYTES,
            cases_per_file=cases,
            models=format.limits.models,
        )

    @property
    def is_bare_list(self) -> bool:
        """Whether nobody has set the problem up. Its puzzles are then packaged in order, under plain names."""
        return not self.uuid

    @property
    def judges_format(self) -> Format:
        return own_format(self.models) if self.models else format_by_id(self.format_id)

    @property
    def format(self) -> Format:
        """The format, with the setter's limits in place of the judge's."""
        format = self.judges_format
        cases = format.max_cases if self.is_bare_list else self.cases_per_file
        return replace(
            format.bounded(self.bounds or format.limits.bounds, cases),
            problem=one_line(self.title) or format.problem,
            time_limit=self.time_limit or format.time_limit,
            memory_limit=self.memory_limit or format.memory_limit,
        )

    def subtask(self, group: str) -> Subtask | None:
        return next((subtask for subtask in self.subtasks if subtask.group == group), None)

    def format_for(self, group: str) -> Format:
        """The format under a group's limits, which are never wider than the problem's."""
        format = self.format
        if not (subtask := self.subtask(group)):
            return format
        bounds = Bounds(*map(min, format.limits.bounds, subtask.bounds or format.limits.bounds))
        cases = min(filter(None, (format.max_cases, subtask.cases_per_file)), default=None)
        return replace(self, bounds=bounds, cases_per_file=cases).format

    def is_tighter(self, group: str) -> bool:
        own, whole = self.format_for(group), self.format
        return (own.limits.bounds, own.max_cases) != (whole.limits.bounds, whole.max_cases)

    def formats_to_test(self) -> dict[str, Format]:
        """The limits that tests should reach, by group: each subtask's, and the problem's if none has those."""
        groups = [subtask.group for subtask in self.subtasks]
        if all(map(self.is_tighter, groups)):
            groups.append("")
        return {group: self.format_for(group) for group in groups}

    def checked(self) -> Self:
        if self.time_limit is not None and not 0 < self.time_limit <= MAX_SECONDS:
            raise GridwrightError(tr("The time limit must be above 0 and at most {most} seconds.", most=MAX_SECONDS))
        if self.memory_limit is not None and not 1 <= self.memory_limit <= MAX_MEGABYTES:
            raise GridwrightError(tr("The memory limit must be 1 to {most} MB.", most=MAX_MEGABYTES))
        if self.cases_per_file is not None and self.cases_per_file < 1:
            raise GridwrightError(tr("A file must hold at least one case."))
        if len({subtask.group for subtask in self.subtasks} - {""}) < len(self.subtasks):
            raise GridwrightError(tr("Each subtask needs a group of its own."))
        return self

    def in_format(self, format: Format) -> Self:
        """The same problem in another format. Its bounds are dropped, unless it only gains rules of its own."""
        cases = self.cases_per_file and min(self.cases_per_file, format.max_cases or self.cases_per_file)
        models = format.limits.models
        if (format.id, models) == (self.format_id, self.models):
            return self
        if models and self.models and models[0].kind == self.models[0].kind:
            return replace(self, models=models, bounds=self.bounds and self.bounds.covering(format.limits.bounds))
        subtasks = tuple(subtask._replace(bounds=None) for subtask in self.subtasks)
        return replace(self, format_id=format.id, bounds=None, cases_per_file=cases, subtasks=subtasks, models=models)

    def with_solution(self, solution: Solution) -> Self:
        """Add a solution, unless its file is there already. A name that is taken gets a number."""
        if solution.path and any(solution.path == other.path for other in self.solutions):
            return self
        name, taken = Path(solution.name), {other.name for other in self.solutions}
        free = next(each for stem in numbered_names(name.stem) if (each := stem + name.suffix) not in taken)
        return replace(self, solutions=(*self.solutions, replace(solution, name=free)))


def numbered_names(name: str, joint: str = "-") -> Iterator[str]:
    """The name itself, and then the name with 2, 3 and so on."""
    yield name
    yield from (f"{name}{joint}{number}" for number in itertools.count(2))


def one_line(text: str) -> str:
    """The text without the line breaks and control characters that XML and TeX cannot hold."""
    return "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in "\ufffe\uffff" else letter
        for letter in text
    ).strip()
