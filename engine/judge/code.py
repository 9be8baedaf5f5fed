"""A program's source code, and what building it gives."""

import re
from dataclasses import dataclass
from pathlib import Path

from .runner import Command

_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""", re.DOTALL)


class CompileError(Exception):
    """The message is the compiler's own words."""


@dataclass(frozen=True)
class Source:
    path: Path  # for its name and the files beside it; there need be no such file
    text: str
    flags: tuple[str, ...]
    compiler: Path | None = None


@dataclass(frozen=True)
class Executable:
    command: Command
    runtime_memory: int  # megabytes that the language itself takes, on top of the judge's limit
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    source: Source | None = None  # C or C++, as it was built in the end


def without_comments(code: str) -> str:
    return _COMMENT_OR_STRING.sub(lambda match: match[1] or " ", code)


def bare(code: str) -> str:
    """With comments and strings blanked, and everything else in its place."""
    return _COMMENT_OR_STRING.sub(lambda match: re.sub(".", " ", match[0]), code)
