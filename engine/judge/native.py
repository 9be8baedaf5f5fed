"""Build C and C++, old code too."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.messages import tr
from .code import CompileError, Executable, Source, bare
from .compilers import Compiler, compiler_for
from .old_code import Mending
from .runner import Command, Runner

RUNTIME_MEMORY = 8
COPY = "program"  # the stem of the copy that is built
_MENDING_ROUNDS = 3
_NO_RETURN = re.compile(r":(\d+):(\d+): .*(?:no return statement|does not return a value \[)")


def is_c(source: Source) -> bool:
    return source.path.suffix.lower() == ".c"


def compiler_of(source: Source) -> Compiler:
    return compiler_for(is_c(source), source.compiler)


def compile_once(source: Source, runner: Runner, *more_flags: str) -> tuple[Command, str]:
    """The command that runs it, and the compiler's warnings. It is built from a copy with a plain name."""
    folder = runner.new_folder()
    copy, program = folder / (COPY + (".c" if is_c(source) else ".cpp")), folder / f"{COPY}.exe"
    copy.write_bytes(source.text.encode())
    command = compiler_of(source).command(copy, program, source.path.parent, [*source.flags, *more_flags])
    failed, words = runner.complaint(command)
    words = re.sub(rf"(?:{re.escape(str(folder))}[/\\])?{copy.name}", lambda _: source.path.name, words)
    if failed:
        raise CompileError(words)
    return Command([str(program)], folder), words


def build_native(source: Source, standards: Sequence[str], runner: Runner) -> Executable:
    """`standards` are today's, the one for a compiler that lacks it, and the one for old code."""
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
            if not mending.mend(str(error), not is_c(source)):
                break
    raise errors[-1]  # what is left after the old habits is what the user must mend


def _by_any_standard(source: Source, standards: Sequence[str], runner: Runner) -> tuple[Executable, str]:
    modern, stand_in, old = standards

    def attempt(*flags: str) -> tuple[Executable, str]:
        built = replace(source, flags=(*(flag for flag in source.flags if not flags or flag != modern), *flags))
        command, warnings = compile_once(built, runner)
        return Executable(command, RUNTIME_MEMORY, source=built), warnings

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
    """The compiler points at the function's end."""
    lines = bare(text).split("\n")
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
