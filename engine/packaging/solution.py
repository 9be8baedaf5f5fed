"""The solutions of a package: the setter's, and ours where none of those is accepted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..core.messages import tr
from ..document.data_files import slug
from ..document.problem import LANGUAGE_SUFFIXES, Expected, Solution, numbered_names
from ..judge import MissingCompiler
from ..judge.answer_key import Key
from ..judge.grading import first_failure
from ..judge.old_code import without_comments
from ..judge.program import public_class
from ..text.format import Format
from .data import Material
from .templates import description, has_statement, render


def our_solution(format: Format) -> Solution | None:
    values = description(format) if has_statement(format) else {}
    if not values.get("solution"):
        return None
    return Solution("solution.cpp", render(f"{values['kind']}/{values['solution']}", **values))


def solutions_of(material: Material, tests: Sequence[Key], format: Format) -> list[Solution]:
    solutions = list(material.problem.solutions)
    for solution in solutions:
        for header in re.findall(r'#\s*include\s*"([^"]+)"', without_comments(solution.text())):
            if solution.path and (solution.path.parent / header).is_file():
                note = tr("{name} includes {header}, which is not in the package.", name=solution.name, header=header)
                material.notes.append(note)
    if any(solution.expected is Expected.ACCEPTED for solution in solutions):
        return solutions
    return [*solutions, *_ours_if_it_passes(material, tests, format)]


def _ours_if_it_passes(material: Material, tests: Sequence[Key], format: Format) -> list[Solution]:
    """Within a judge's own limits it is known to pass. Anywhere else it is first run on the tests."""
    if not (ours := our_solution(format)):
        return []
    original = material.problem.judges_format
    is_within = original.limits.bounds.covering(format.limits.bounds) == original.limits.bounds
    has_more_cases = original.max_cases and (format.max_cases or 0) > original.max_cases
    if is_within and not has_more_cases and not format.limits.models:
        return [ours]
    try:
        if not (failure := first_failure(ours, tests, format, material.budget)):
            return [ours]
        why = tr("Gridwright's own fails these tests: {verdict}.", verdict=failure.label)
    except MissingCompiler:
        why = tr("Gridwright's own could not be tried on these tests, as there is no C++ compiler.")
    material.notes.append(tr("The package has no accepted solution, so add yours. {why}", why=why))
    return []


def is_python(solution: Solution) -> bool:
    return Path(solution.name).suffix.lower() in LANGUAGE_SUFFIXES["Python"]


def as_files(solutions: Iterable[Solution]) -> Iterator[Solution]:
    """Each solution under a file name that importers take, and that is its own among those of its verdict.

    Hydro takes no folder among them, and reads a suffix as a language, in which C++ is `cc`.
    """
    taken: set[tuple[Expected, str]] = set()
    for solution in solutions:
        text, name = solution.text().replace("\r\n", "\n").rstrip("\n") + "\n", Path(solution.name)
        stem = name.stem if re.fullmatch(r"\w[\w-]*", name.stem, re.ASCII) else slug(name.stem) or "solution"
        suffix = ".cc" if name.suffix.lower() in LANGUAGE_SUFFIXES["C++"] else name.suffix.lower()
        java_class = public_class(text) if suffix == ".java" else ""
        stems = numbered_names(java_class, "") if java_class else numbered_names(stem)
        stem = next(each for each in stems if (solution.expected, each.lower()) not in taken)
        taken.add((solution.expected, stem.lower()))
        if java_class:  # it must have the name of its file
            text = re.sub(rf"(?<![\w$]){re.escape(java_class)}(?![\w$])", stem, text)
        yield replace(solution, name=stem + suffix, copy=text, path=None, last_read=[])
