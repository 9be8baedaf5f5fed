"""A problem and the marks on its tests, as the fields of a saved document."""

import os
import uuid
from dataclasses import fields as fields_of
from pathlib import Path, PureWindowsPath
from typing import Any

from ..core.entry import UNMARKED, Marks
from ..core.json_fields import json_choice, json_count, json_flag, json_long_text, json_objects, json_text
from ..core.limits import Bounds
from ..core.messages import GridwrightError, tr
from ..registry import format_by_id
from .problem import SOURCE_SUFFIXES, Expected, Problem, Solution


def sound(text: str) -> str:
    """Without the lone surrogates that a paste or a file name can bring."""
    return text.encode(errors="replace").decode()


def marks_fields(marks: Marks) -> dict[str, Any]:
    if marks is UNMARKED:
        return {}
    values = ((field.name, getattr(marks, field.name)) for field in fields_of(marks))
    return {key: sound(value) if isinstance(value, str) else value for key, value in values if value}


def marks_of(fields: dict[str, Any]) -> Marks:
    group, note = (json_text(fields.get(key, ""), key) for key in ("group", "note"))
    marks = Marks(json_flag(fields, "sample"), group, note, json_flag(fields, "left_out"))
    return UNMARKED if marks == UNMARKED else marks


def problem_fields(problem: Problem, folder: Path | None) -> dict[str, Any]:
    """A solution inside the document's folder is named from there, so that the two can move together."""

    def place(path: Path) -> str:
        return sound((path.relative_to(folder) if folder and path.is_relative_to(folder) else path).as_posix())

    solutions = [
        {
            "name": sound(solution.name),
            "expected": solution.expected.value,
            **({"path": place(solution.path)} if solution.path else {}),
            "source": solution.text().split("\n"),
        }
        for solution in problem.solutions
    ]
    stated = {
        "format": problem.format_id,
        "title": sound(problem.title),
        "author": sound(problem.author),
        "uuid": problem.uuid,
        "time_limit": problem.time_limit,
        "memory_limit": problem.memory_limit,
        **(problem.bounds._asdict() if problem.bounds else {}),
        "cases_per_file": problem.cases_per_file,
        "target": problem.target,
        "drawings": problem.drawings,
        "statement": problem.statement and sound(problem.statement).split("\n"),
        "solutions": solutions,
    }
    return {key: value for key, value in stated.items() if value}


def problem_of(document: dict[str, Any], folder: Path | None) -> Problem | None:
    if document["version"] == 1 or "problem" not in document:
        return None
    try:
        if not isinstance(document["problem"], dict):
            raise GridwrightError(tr('"{key}" should be an object.', key="problem"))
        return _problem(document["problem"], folder)
    except GridwrightError as error:
        raise GridwrightError(tr("In the problem's settings: {cause}", cause=error)) from None


def _problem(fields: dict[str, Any], folder: Path | None) -> Problem:
    def text(key: str, default: str = "") -> str:
        return json_text(fields.get(key, default), key)

    def number(key: str) -> int | None:
        return json_count(fields, key) if key in fields else None

    format = format_by_id(text("format"))
    if type(seconds := fields.get("time_limit")) not in (int, float, type(None)):
        raise GridwrightError(tr('"{key}" should be a number.', key="time_limit"))
    stated = {key: number(key) for key in Bounds._fields if key in fields}
    problem = Problem(
        format.id,
        text("title"),
        text("author"),
        text("uuid") or str(uuid.uuid4()),
        seconds,
        number("memory_limit"),
        format.limits.bounds._replace(**stated) if stated else None,
        number("cases_per_file"),
        json_long_text(fields, "statement"),
        json_flag(fields, "drawings"),
        text("target", "kattis"),
    )
    for solution in json_objects(fields, "solutions"):
        problem = problem.with_solution(_solution(solution, folder))
    return problem.checked()


def _solution(fields: dict[str, Any], folder: Path | None) -> Solution:
    name = PureWindowsPath(json_text(fields.get("name"), "name")).name  # it splits at either kind of slash
    path = Path(json_text(fields.get("path", ""), "path"))
    path = folder / path if folder else path
    # A stranger's document must not draw in some other file of this computer's, or reach out to another computer.
    is_local = not path.drive.startswith(("\\\\", "//")) or (folder and path.drive == folder.drive)
    is_source = path.suffix == Path(name).suffix and path.suffix.lower() in SOURCE_SUFFIXES and "\0" not in str(path)
    kept = Path(os.path.normpath(path)) if "path" in fields and path.is_absolute() and is_local and is_source else None
    return Solution(name, json_long_text(fields, "source"), json_choice(fields, "expected", Expected), kept)
