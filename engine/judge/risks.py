"""What a judge may hold against the source of a program that gives the right answers here."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..core.messages import tr
from .old_code import without_comments
from .program import COPY, CompileError, Source, compile_once
from .runner import MEGABYTE, Runner

_SANITIZING = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer")
_SANITIZED_SECONDS = 2.0
_PLACE = rf"{COPY}\.(?:cpp|c):(\d+)"
# GCC 4.4 takes these parts of C++11 too, with the same warning.
_NEW_CPP = re.compile(r"(?m)^(?!.*(?:initializer lists|variadic|defaulted)).*?:(\d+):\d+: .*-std=c\+\+[12]")


def sanitizer_findings(source: Source | None, inputs: Iterable[str], runner: Runner) -> Iterator[str]:
    """The first fault that a build with sanitizers finds, where the compiler has them."""
    if not source or source.compiler.is_microsofts:
        return
    try:
        command, _ = compile_once(source, runner, *_SANITIZING)
    except CompileError:
        return
    command, spent = replace(command, environment={"ASAN_OPTIONS": "detect_leaks=0"}), 0.0
    for text in inputs:
        run = runner.run(command, text, _SANITIZED_SECONDS, 2048 * MEGABYTE, 64 * MEGABYTE)
        if finding := _finding(run.stderr):
            yield finding
            return
        if (spent := spent + run.seconds) > _SANITIZED_SECONDS:
            return


def _finding(messages: str) -> str | None:
    if undefined := re.search(rf"{_PLACE}:\d+: runtime error: (.*)", messages):
        return tr("Line {line} does something undefined: {what}.", line=undefined[1], what=undefined[2][:200])
    fault = re.search(rf"(?s)AddressSanitizer: (?:attempting )?([\w-]+).*?(?:(WRITE|READ).*?)?{_PLACE}", messages)
    if not fault:
        return None
    values = {"line": fault[3], "what": fault[1]}
    if "buffer" not in fault[1]:
        return tr("Line {line} misuses memory ({what}).", **values)
    if fault[2] == "WRITE":
        return tr("Line {line} writes out of bounds ({what}).", **values)
    return tr("Line {line} reads out of bounds ({what}).", **values)


def too_new(source: Source | None, standard: str, judge: str, runner: Runner) -> Iterator[str]:
    """Warnings about C++ that the judge's older standard lacks."""
    flag = f"-std={standard.lower().replace('c', 'gnu')}"
    if not source or not standard or source.is_c or source.compiler.is_microsofts:
        return
    if "bits/stdc++.h" in without_comments(source.text):
        yield tr("The compiler of {judge} has no bits/stdc++.h. Include the standard headers by name.", judge=judge)
    if flag in source.flags:
        return
    try:
        found = _NEW_CPP.search(compile_once(source, runner, flag, "-fsyntax-only")[1])
    except CompileError as error:
        found = re.search(rf"{re.escape(source.path.name)}:(\d+):\d+: (?!note)", str(error))
    if found:
        yield tr(
            "Line {line} needs a newer compiler than that of {judge}, which knows only {standard}.",
            line=found[1],
            judge=judge,
            standard=standard,
        )
