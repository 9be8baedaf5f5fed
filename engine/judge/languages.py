"""Build a source file as a judge would."""

import re
import shutil
from abc import ABC, abstractmethod
from pathlib import Path

from ..core.messages import GridwrightError, tr
from ..document.problem import LANGUAGE_SUFFIXES
from ..text.encoding import decode
from ..text.files import read_file
from .code import CompileError, Executable, Source, bare
from .compilers import MissingCompiler
from .native import build_native
from .runner import Command, Runner, console_python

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


class Language(ABC):
    flags: tuple[str, ...] = ()

    @abstractmethod
    def build(self, source: Source, memory: int, runner: Runner) -> Executable:
        """`memory` is the judge's limit in megabytes."""


class _Native(Language):
    def __init__(self, *standards: str) -> None:
        self._standards = [f"-std={standard}" for standard in standards]
        self.flags = ("-O2", self._standards[0], "-DONLINE_JUDGE", "-lm")

    def build(self, source: Source, memory: int, runner: Runner) -> Executable:
        return build_native(source, self._standards, runner)


class _Java(Language):
    flags = ("-encoding", "UTF-8")
    runtime_memory = 192

    def build(self, source: Source, memory: int, runner: Runner) -> Executable:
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
        command = Command([java, *options, "-cp", "classes", _main_class(classes)], folder)
        return Executable(command, self.runtime_memory)


class _Python(Language):
    def build(self, source: Source, memory: int, runner: Runner) -> Executable:
        python, folder, script = [console_python(), "-B", *source.flags], runner.new_folder(), source.path
        if not (script.is_file() and decode(read_file(script)) == source.text):  # in its place, it finds its modules
            (script := folder / script.name).write_bytes(source.text.encode())
        _compile([*python, "-c", _SYNTAX_CHECK, str(script)], folder, runner)
        return Executable(Command([*python, str(script)], folder), runtime_memory=32)


_LANGUAGES = {
    "C++": _Native("gnu++17", "gnu++11", "gnu++98"),
    "C": _Native("gnu11", "gnu99", "gnu89"),
    "Java": _Java(),
    "Python": _Python(),
}
_BY_SUFFIX = {suffix: _LANGUAGES[name] for name, suffixes in LANGUAGE_SUFFIXES.items() for suffix in suffixes}


def language_of(source: Path) -> Language:
    if language := _BY_SUFFIX.get(source.suffix.lower()):
        return language
    refuse_other_language(source)
    raise GridwrightError(
        tr("{name} is not C, C++, Java or Python source. Give the command that runs it instead.", name=source.name)
    )


def refuse_other_language(source: Path) -> None:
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


def runtime_memory(command: str) -> int:
    """The megabytes to allow for the runtime of a command, which may be any interpreter."""
    return _Java.runtime_memory if Path(command).stem.lower() in ("java", "kotlin", "scala") else 64


def _compile(argv: list[str], folder: Path, runner: Runner) -> None:
    failed, words = runner.complaint(Command(argv, Path.cwd()))
    if failed:
        raise CompileError(re.sub(re.escape(str(folder)) + r"[/\\]", "", words))


def public_class(text: str) -> str:
    """The name that javac demands for the file: that of the outermost public class."""
    code = bare(text)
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
