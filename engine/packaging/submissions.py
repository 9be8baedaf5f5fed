"""The solutions in a package, each under its verdict."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..core.messages import tr
from ..document.layout import slug
from ..document.problem import Expected, Solution, numbered_names
from ..judge import MissingCompiler
from ..judge.answer_key import Key
from ..judge.code import without_comments
from ..judge.grading import first_failure
from ..judge.languages import public_class
from ..text.format import Format
from .data import Files, Material
from .statement import template


def submissions(material: Material, tests: Sequence[Key], format: Format) -> Files:
    solutions = list(material.problem.solutions)
    if not any(solution.expected is Expected.ACCEPTED for solution in solutions):
        solutions += _ours(material, tests, format)
    files: Files = {}
    taken: set[str] = set()
    for solution in solutions:
        text, name = solution.text().replace("\r\n", "\n").rstrip("\n") + "\n", Path(solution.name)
        stem, suffix = slug(name.stem) or "solution", name.suffix.lower().replace("c++", "cpp")
        if re.fullmatch(r"\w[\w-]*", name.stem, re.ASCII):
            stem = name.stem
        stem = next(each for each in numbered_names(stem) if each.lower() not in taken)
        taken.add(stem.lower())
        place = f"{stem}/{public_class(text)}.java" if suffix == ".java" else stem + suffix
        files[f"submissions/{solution.expected.folder}/{place}"] = text
        for header in re.findall(r'#\s*include\s*"([^"]+)"', without_comments(text)):
            if solution.path and (solution.path.parent / header).is_file():
                note = tr("{name} includes {header}, which is not in the package.", name=solution.name, header=header)
                material.notes.append(note)
    return files


def _ours(material: Material, tests: Sequence[Key], format: Format) -> list[Solution]:
    """Within the judge's own bounds it is known to pass. Past them, it must show that it does."""
    ours = Solution("solution.cpp", template(f"{format.id}/solution.cpp"))
    judges = material.problem.judges_format.limits.bounds
    if judges.covering(format.limits.bounds) == judges:
        return [ours]
    try:
        if not (failure := first_failure(ours, tests, format, material.budget)):
            return [ours]
        why = tr("Gridwright's own fails these tests: {verdict}.", verdict=failure.label)
    except MissingCompiler:
        why = tr("Gridwright's own could not be tried on these tests, as there is no C++ compiler.")
    material.notes.append(tr("The package has no accepted solution, so add yours. {why}", why=why))
    return []
