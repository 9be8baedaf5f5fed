"""Build a source file as a judge would."""

import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.messages import GridwrightError, tr
from ..text.encoding import decode
from ..text.files import read_file
from .runner import MEGABYTE, Runner, console_python

_COMPILE_SECONDS = 60
_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""", re.DOTALL)
_SYNTAX_CHECK = """\
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(error)))
"""


class MissingCompiler(GridwrightError):
    """The message says what to install."""


class CompileError(Exception):
    """The message is the compiler's own words."""


@dataclass(frozen=True)
class Executable:
    argv: list[str]
    cwd: Path
    runtime_memory: int  # megabytes that the language itself takes, on top of the judge's limit
    note: str | None = None


class Language(ABC):
    suffixes: tuple[str, ...]
    flags: tuple[str, ...] = ()
    runtime_memory: int

    @abstractmethod
    def build(self, source: Path, flags: Sequence[str], memory: int, runner: Runner) -> Executable:
        """`memory` is the judge's limit in megabytes."""


class _Native(Language):
    runtime_memory = 8

    def __init__(self, suffixes: tuple[str, ...], compilers: tuple[str, ...], standard: str, old_standard: str) -> None:
        self.suffixes = suffixes
        self.flags = ("-O2", standard, "-DONLINE_JUDGE", "-lm")
        self._compilers = compilers
        self._standard = standard
        self._old_standard = old_standard

    def build(self, source: Path, flags: Sequence[str], memory: int, runner: Runner) -> Executable:
        compiler = _find_tool(self._compilers, _install_native())
        copy = runner.folder / (source.stem + self.suffixes[0])
        copy.write_bytes(source_text(source).encode())
        program = runner.folder / "program.exe"
        command = [compiler, str(copy), "-iquote", str(source.parent), "-o", str(program), *flags]
        note = None
        try:
            _compile(command, runner)
        except CompileError as error:
            if any(flag.startswith("-std=") and flag != self._standard for flag in flags):
                raise
            try:
                _compile([*command, self._old_standard], runner)
            except CompileError as old_error:
                raise min(error, old_error, key=lambda each: str(each).count("error")) from None
            note = tr("The program compiles only as old code, so it was built with {flag}.", flag=self._old_standard)
        return Executable([str(program)], runner.folder, self.runtime_memory, note)


class _Java(Language):
    suffixes = (".java",)
    flags = ("-encoding", "UTF-8")
    runtime_memory = 192

    def build(self, source: Path, flags: Sequence[str], memory: int, runner: Runner) -> Executable:
        advice = tr("No Java compiler was found. Install a JDK, such as Temurin or your system's OpenJDK package.")
        compiler = _find_tool(("javac",), advice)
        java = shutil.which("java", path=Path(compiler).resolve().parent) or _find_tool(("java",), advice)
        text = source_text(source)
        copy = runner.folder / f"{_public_class(text)}.java"
        copy.write_bytes(text.encode())
        classes = runner.folder / "classes"
        classes.mkdir()
        _compile([compiler, *flags, "-d", str(classes), str(copy)], runner)
        options = [f"-Xmx{memory}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
        return Executable([java, *options, "-cp", "classes", _main_class(classes)], runner.folder, self.runtime_memory)


class _Python(Language):
    suffixes = (".py",)
    runtime_memory = 32

    def build(self, source: Path, flags: Sequence[str], memory: int, runner: Runner) -> Executable:
        python = [console_python(), "-B", *flags]
        _compile([*python, "-c", _SYNTAX_CHECK, str(source)], runner)
        return Executable([*python, str(source)], runner.folder, self.runtime_memory)


_C = _Native((".c",), ("gcc", "clang", "cc"), "-std=gnu11", "-std=gnu89")
_CPP = _Native((".cpp", ".cc", ".cxx", ".c++"), ("g++", "clang++", "c++"), "-std=gnu++17", "-std=gnu++98")
_LANGUAGES = {suffix: language for language in (_CPP, _C, _Java(), _Python()) for suffix in language.suffixes}
SOURCE_SUFFIXES = tuple(_LANGUAGES)


def language_of(source: Path) -> Language:
    if language := _LANGUAGES.get(source.suffix.lower()):
        return language
    raise GridwrightError(
        tr(
            "{name} is not C, C++, Java or Python source. Give the command that runs it instead.",
            name=source.name,
        )
    )


def default_flags(path: Path | str) -> list[str]:
    language = _LANGUAGES.get(Path(path).suffix.lower())
    return list(language.flags) if language else []


def runtime_memory(command: str) -> int:
    """The megabytes to allow for the runtime of a command, which may be any interpreter."""
    return _Java.runtime_memory if Path(command).stem.lower() in ("java", "kotlin", "scala") else 64


def source_text(source: Path) -> str:
    return decode(read_file(source))


def without_comments(code: str) -> str:
    return _COMMENT_OR_STRING.sub(lambda match: match[1] or " ", code)


def _compile(command: Sequence[str], runner: Runner) -> None:
    run = runner.run(command, "", Path.cwd(), _COMPILE_SECONDS, 4096 * MEGABYTE, MEGABYTE)
    if run.exceeded:
        raise CompileError(tr("The compiler ran out of time or memory.") + "\n" + run.stderr)
    if run.exit_code:
        raise CompileError(re.sub(re.escape(str(runner.folder)) + r"[/\\]", "", run.stdout + run.stderr))


def _find_tool(names: Sequence[str], advice: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise MissingCompiler(advice)


def _install_native() -> str:
    return {
        "win32": tr("No C or C++ compiler was found. Install MinGW-w64, and add its bin folder to PATH."),
        "darwin": tr("No C or C++ compiler was found. Install one with: xcode-select --install"),
    }.get(sys.platform, tr("No C or C++ compiler was found. Install g++, for example with: sudo apt install g++"))


def _public_class(text: str) -> str:
    """The name that javac demands for the file: that of the outermost public class."""
    code = _COMMENT_OR_STRING.sub(" ", text)
    for match in re.finditer(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)", code):
        if code.count("{", 0, match.start()) == code.count("}", 0, match.start()):
            return match[1]
    return "Main"


def _main_class(classes: Path) -> str:
    """Main, in whatever package, or else a class that has a main method."""
    files = [path for path in sorted(classes.rglob("*.class")) if b"\x00\x04main" in path.read_bytes()]
    if not files:
        raise CompileError(tr("No class has a main method."))
    chosen = next((path for path in files if path.stem == "Main"), files[0])
    return ".".join(chosen.relative_to(classes).with_suffix("").parts)
