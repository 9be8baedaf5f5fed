"""The program that the user picked. No shell is ever involved in running it."""

import contextlib
import os
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..core.messages import GridwrightError, tr
from ..text.encoding import decode
from ..text.files import read_file
from .code import Executable, Source
from .languages import language_of, refuse_other_language, runtime_memory
from .runner import Command, Runner


@dataclass(frozen=True)
class Program:
    """A source file with its flags, or a command. A source is read and built afresh by each check."""

    source: Path | None
    words: tuple[str, ...]
    compiler: Path | None = None  # for C and C++, in place of the one that is found
    code: str | None = None  # in place of the file's

    @classmethod
    def from_source(cls, path: Path | str, flags: Sequence[str] | None = None, compiler: Path | None = None) -> Self:
        source = Path(path).absolute()
        language = language_of(source)
        return cls(source, tuple(language.flags if flags is None else flags), compiler)

    @classmethod
    def from_command(cls, argv: Sequence[str]) -> Self:
        if not argv:
            raise GridwrightError(tr("The command is empty."))
        return cls(None, tuple(map(str, argv)))

    def text(self) -> str:
        """The source code, if there is any."""
        return self.code if self.code is not None else decode(read_file(self.source)) if self.source else ""

    def build(self, memory: int, runner: Runner) -> Executable:
        if self.source:
            source = Source(self.source, self.text(), self.words, self.compiler)
            return language_of(self.source).build(source, memory, runner)
        name, *arguments = self.words
        found = shutil.which(name) or name
        if not os.path.isfile(found):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            raise GridwrightError(tr("The command {name} was not found.", name=name))
        with contextlib.suppress(OSError), Path(found).open("rb") as file:
            if file.read(2) != b"#!":
                refuse_other_language(Path(name))
        return Executable(Command([str(Path(found).absolute()), *arguments], Path.cwd()), runtime_memory(name))


def split_command(text: str, *, windows: bool = os.name == "nt") -> list[str]:
    """The words of a typed command. On Windows, backslashes and apostrophes are ordinary characters."""
    if os.path.isfile(text.strip()):  # noqa: PTH113
        return [text.strip()]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split = True
    words.commenters = ""
    if windows:
        words.escape, words.quotes = "", '"'
    try:
        return [str(Path.home() / word[2:]) if word.startswith("~/") else word for word in words]
    except ValueError:
        raise GridwrightError(tr("A quotation mark is not closed in: {text}", text=text)) from None
