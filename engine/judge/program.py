"""The user's program, and building it as a judge would. No shell is ever involved in running it."""

import contextlib
import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from ..core.messages import GridwrightError, tr
from ..document.problem import LANGUAGE_SUFFIXES
from ..text.encoding import decode
from ..text.files import read_file
from ..text.quoting import escaped
from .compilers import Compiler, MissingCompiler, compiler_for
from .old_code import Mending, blank_comments_and_strings
from .runner import Command, Runner, console_python

# The megabytes that a language's runtime may take on top of the judge's limit.
_NATIVE_MEMORY, _PYTHON_MEMORY, _COMMAND_MEMORY, _JAVA_MEMORY = 8, 32, 64, 192
COPY = "program"  # the stem of the copy that is built
_MENDING_ROUNDS = 3
_LONGEST_ERROR = 300
_ERROR = re.compile(r"(?:^|: )(?:(?:fatal )?error[: ]|错误|undefined reference)")
_NO_RETURN = re.compile(r":(\d+):(\d+): .*(?:no return statement|does not return a value \[)")
_SYNTAX_CHECK = """\
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(error)))
"""
# With the command that builds or runs such a file.
_OTHER_LANGUAGES = {
    ".pas": ("Pascal", "fpc -O2"),
    ".pp": ("Pascal", "fpc -O2"),
    ".dpr": ("Pascal", "fpc -Mdelphi"),
    ".rs": ("Rust", "rustc -O"),
    ".go": ("Go", "go build"),
    ".cs": ("C#", "mcs"),
    ".kt": ("Kotlin", "kotlinc"),
    ".hs": ("Haskell", "ghc -O2"),
    ".f90": ("Fortran", "gfortran -O2"),
}
_OTHER_SCRIPTS = {
    ".js": ("JavaScript", "node"),
    ".rb": ("Ruby", "ruby"),
    ".php": ("PHP", "php"),
    ".pl": ("Perl", "perl"),
}


class CompileError(Exception):
    """The program does not compile. The message is the compiler's own words."""

    @property
    def first_error(self) -> str:
        """The line that states the first error. Python states its only one last."""
        lines = str(self).strip().splitlines() or [""]
        return escaped(next(filter(_ERROR.search, lines), lines[-1])[:_LONGEST_ERROR])


@dataclass(frozen=True)
class Source:
    path: Path  # for its name and the files beside it; there need be no such file
    text: str
    flags: tuple[str, ...]
    chosen_compiler: Path | None = None

    @property
    def is_c(self) -> bool:
        return self.path.suffix.lower() == ".c"

    @property
    def compiler(self) -> Compiler:
        return compiler_for(self.is_c, self.chosen_compiler)


@dataclass(frozen=True)
class Executable:
    command: Command
    runtime_memory: int  # megabytes that the language itself takes, on top of the judge's limit
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    source: Source | None = None  # C or C++, as it was built in the end


def compile_once(source: Source, runner: Runner, *more_flags: str) -> tuple[Command, str]:
    """Compile a copy with a plain name, and return the command that runs it and the compiler's warnings."""
    folder = runner.new_folder()
    copy, program = folder / (COPY + (".c" if source.is_c else ".cpp")), folder / f"{COPY}.exe"
    copy.write_bytes(source.text.encode())
    command = source.compiler.command(copy, program, source.path.parent, [*source.flags, *more_flags])
    failed, words = runner.run_compiler(command)
    words = re.sub(rf"(?:{re.escape(str(folder))}[/\\])?{copy.name}", lambda _: source.path.name, words)
    if failed:
        raise CompileError(words)
    return Command([str(program)], folder), words


def _build_native(standards: Sequence[str], source: Source, memory: int, runner: Runner) -> Executable:
    """Build C or C++. `standards` are today's, the one for a compiler that lacks it, and the one for old code."""
    mending, errors = Mending(source.text), []
    mending.mend_silent_faults()
    for _ in range(_MENDING_ROUNDS):
        prelude = f"{mending.prelude}#line 1\n" if mending.prelude else ""
        try:
            built, warnings = _by_any_standard(replace(source, text=prelude + mending.text), standards, runner)
            notes = (*mending.notes, *built.notes)
            return replace(built, notes=notes, warnings=tuple(_missing_returns(mending.text, warnings)))
        except CompileError as error:
            errors.append(error)
            if not mending.mend(str(error), not source.is_c):
                break
    raise errors[-1]  # what is left after the old habits is what the user must mend


def _by_any_standard(source: Source, standards: Sequence[str], runner: Runner) -> tuple[Executable, str]:
    modern, stand_in, old = standards

    def attempt(*flags: str) -> tuple[Executable, str]:
        built = replace(source, flags=(*(flag for flag in source.flags if not flags or flag != modern), *flags))
        command, warnings = compile_once(built, runner)
        return Executable(command, _NATIVE_MEMORY, source=built), warnings

    try:
        return attempt()
    except CompileError as error:
        first = error
    if any(flag.startswith("-std=") and flag != modern for flag in source.flags):
        raise first
    if re.search(rf"(?m)^\S+: error: .*{re.escape(modern)}.$|unrecognized.*{re.escape(modern)}", str(first)):
        try:
            return attempt(stand_in)
        except CompileError as error:
            first = error
    try:
        built, warnings = attempt(old)
    except CompileError as error:
        raise min(first, error, key=lambda each: str(each).count("error")) from None
    note = tr("The program compiles only as old code, so it was built with {flag}.", flag=old)
    return replace(built, notes=(note,)), warnings


def _missing_returns(text: str, warnings: str) -> Iterator[str]:
    """Our warnings about functions with no return. The compiler points at the function's end."""
    lines = blank_comments_and_strings(text).split("\n")
    for line, column in dict.fromkeys(_NO_RETURN.findall(warnings)):
        code = "\n".join([*lines[: int(line) - 1], "".join(lines[int(line) - 1 : int(line)])[: int(column)]])
        start, depth = len(code), 0
        for start in reversed(range(len(code))):
            depth += (code[start] == "}") - (code[start] == "{")
            if code[start] == "{" and depth <= 0:
                break
        heads = list(re.finditer(r"(operator\s*\S+?|\w+)\s*\([^(){};]*\)[\w\s]*$", code[max(0, start - 500) : start]))
        yield tr(
            "The function {name}, which ends on line {line}, has no return. Today's compilers may make it hang or "
            "crash. Return a value, or declare it void.",
            name=heads[0][1] if heads else "?",
            line=line,
        )


def _build_java(source: Source, memory: int, runner: Runner) -> Executable:
    compiler = shutil.which("javac")
    java = compiler and (shutil.which("java", path=Path(compiler).resolve().parent) or shutil.which("java"))
    if not (compiler and java):
        advice = tr("No Java compiler was found. Install a JDK, such as Temurin or your system's OpenJDK package.")
        raise MissingCompiler(advice)
    folder = runner.new_folder()
    copy, classes = folder / f"{public_class(source.text)}.java", folder / "classes"
    copy.write_bytes(source.text.encode())
    classes.mkdir()
    _compile([compiler, *source.flags, "-d", str(classes), str(copy)], folder, runner)
    options = [f"-Xmx{memory}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
    return Executable(Command([java, *options, "-cp", "classes", _main_class(classes)], folder), _JAVA_MEMORY)


def _build_python(source: Source, memory: int, runner: Runner) -> Executable:
    python, folder, script = [console_python(), "-B", *source.flags], runner.new_folder(), source.path
    if not (script.is_file() and decode(read_file(script)) == source.text):  # run in place, it finds its modules
        script = folder / script.name
        script.write_bytes(source.text.encode())
    _compile([*python, "-c", _SYNTAX_CHECK, str(script)], folder, runner)
    return Executable(Command([*python, str(script)], folder), _PYTHON_MEMORY)


class Language(NamedTuple):
    flags: tuple[str, ...]
    build: Callable[[Source, int, Runner], Executable]  # the number is the judge's memory limit, in megabytes


def _native(*standards: str) -> Language:
    return Language(("-O2", standards[0], "-DONLINE_JUDGE", "-lm"), partial(_build_native, standards))


_LANGUAGES = {
    "C++": _native("-std=gnu++17", "-std=gnu++11", "-std=gnu++98"),
    "C": _native("-std=gnu11", "-std=gnu99", "-std=gnu89"),
    "Java": Language(("-encoding", "UTF-8"), _build_java),
    "Python": Language((), _build_python),
}
_BY_SUFFIX = {suffix: _LANGUAGES[name] for name, suffixes in LANGUAGE_SUFFIXES.items() for suffix in suffixes}


def language_of(source: Path) -> Language:
    if language := _BY_SUFFIX.get(source.suffix.lower()):
        return language
    _refuse_other_language(source)
    raise GridwrightError(
        tr("{name} is not C, C++, Java or Python source. Give the command that runs it instead.", name=source.name)
    )


def _refuse_other_language(source: Path) -> None:
    if known := _OTHER_LANGUAGES.get(source.suffix.lower()):
        text = tr(
            "{name} is {language}, which Gridwright does not build. Build it first, as with: {command} {name}\n"
            "Give the command that runs the result, in place of the source.",
            name=source.name,
            language=known[0],
            command=known[1],
        )
        raise GridwrightError(text)
    if known := _OTHER_SCRIPTS.get(source.suffix.lower()):
        raise GridwrightError(script_advice(source.name, *known))


def script_advice(name: str, language: str, interpreter: str) -> str:
    return tr(
        "{name} is {language}. Give the command that runs it, such as: {command} {name}",
        name=name,
        language=language,
        command=interpreter,
    )


def default_flags(path: Path | str) -> list[str]:
    language = _BY_SUFFIX.get(Path(path).suffix.lower())
    return list(language.flags) if language else []


def _compile(argv: list[str], folder: Path, runner: Runner) -> None:
    failed, words = runner.run_compiler(Command(argv, Path.cwd()))
    if failed:
        raise CompileError(re.sub(re.escape(str(folder)) + r"[/\\]", "", words))


def public_class(text: str) -> str:
    """The name that javac demands for the file: that of the outermost public class."""
    code = blank_comments_and_strings(text)
    for match in re.finditer(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)", code):
        if code.count("{", 0, match.start()) == code.count("}", 0, match.start()):
            return match[1]
    return "Main"


def _main_class(classes: Path) -> str:
    """The class to run: Main, in whatever package, or else a class that has a main method."""
    files = [path for path in sorted(classes.rglob("*.class")) if b"\x00\x04main" in path.read_bytes()]
    if not files:
        raise CompileError(tr("No class has a main method."))
    chosen = next((path for path in files if path.stem == "Main"), files[0])
    return ".".join(chosen.relative_to(classes).with_suffix("").parts)


@dataclass(frozen=True)
class Program:
    """A source file with its flags, or a command. A source is read and built afresh by each check."""

    source: Path | None
    words: tuple[str, ...]  # the source's flags, or else the command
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
                _refuse_other_language(Path(name))
        runtime_memory = _JAVA_MEMORY if Path(name).stem.lower() in ("java", "kotlin", "scala") else _COMMAND_MEMORY
        return Executable(Command([str(Path(found).absolute()), *arguments], Path.cwd()), runtime_memory)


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
