"""The packages of numbered tests: bare, or with scores and limits for Hydro and for Luogu."""

from typing import NamedTuple

from ..core.messages import tr
from ..document.package_record import RECORD
from ..document.problem import FULL_SCORE, Expected
from .data import Files, Material, Test, as_yaml, keys_in
from .markup import without_html
from .solution import as_files, is_python, solutions_of
from .statement import samples_markdown


class _Group(NamedTuple):
    score: int
    names: list[str]  # of its tests, with no suffix


def _numbered(tests: list[Test]) -> dict[str, Test]:
    return {str(number): test for number, test in enumerate(tests, 1)}


def _files(tests: dict[str, Test]) -> Files:
    files: Files = {}
    for name, (_, key) in tests.items():
        files |= {f"{name}.in": key.input, f"{name}.out": key.answer}
    return files


def _record(material: Material, tests: dict[str, Test], markdown: str = "") -> str:
    return material.record({name: file for name, (file, _) in tests.items()}, markdown)


def _grouped_tests(material: Material) -> tuple[dict[str, Test], list[_Group]]:
    """The tests by subtask. With no subtasks they are one group, and the samples are among them."""
    if not material.scored:
        tests = _numbered(material.every_test())
        return tests, [_Group(FULL_SCORE, list(tests))]
    tests = _numbered(material.answered([file for each in material.scored for file in each.files]))
    names = iter(tests)
    return tests, [_Group(subtask.score, [next(names) for _ in files]) for subtask, files in material.scored]


def flat(material: Material) -> Files:
    tests = _numbered(material.every_test())
    material.warn_of_lost_scores()
    return _files(tests) | ({RECORD: _record(material, tests)} if material.problem.models else {})


def luogu(material: Material) -> Files:
    """Luogu's file scores each test and cannot make a subtask all or nothing, so each test has its share."""
    tests, groups = _grouped_tests(material)
    limits = {"timeLimit": material.milliseconds, "memoryLimit": material.format.memory_limit << 10}
    config = {}
    for number, (score, names) in enumerate(groups, 1 if material.scored else 0):
        for place, name in enumerate(names):
            config[f"{name}.in"] = limits | {"score": (score + place) // len(names), "subtaskId": number}
    if material.scored:
        material.notes.append(
            tr("Each file has a share of its subtask's score. Check on Luogu that they are added up.")
        )
    return _files(tests) | {"config.yml": as_yaml(config), RECORD: _record(material, tests)}


def hydro(material: Material) -> Files:
    format, (tests, groups) = material.format, _grouped_tests(material)
    material.warn_of_hydro_limits(len(tests), format.memory_limit)
    subtasks = [
        {
            "id": number,
            "score": score,
            "type": "min" if material.scored else "sum",
            "cases": [{"input": f"{name}.in", "output": f"{name}.out"} for name in names],
        }
        for number, (score, names) in enumerate(groups, 1)
    ]
    config = {"time": f"{material.milliseconds}ms", "memory": f"{format.memory_limit}m", "subtasks": subtasks}
    samples = material.answered(material.sample_files, quietly=True)
    markdown = without_html(material.statement.linked("file://{}".format)) + samples_markdown(
        keys_in(samples), map("file://{}".format, material.drawings), material.problem.language
    )
    # Samples that are in no subtask are offered for download instead.
    offered = _files({f"sample{name}": test for name, test in _numbered(samples).items() if material.scored})
    folders = {
        "testdata": {"config.yaml": as_yaml(config), **_files(tests)},
        "additional_file": {**material.statement.pictures, **material.drawings, **offered},
        "std": _hydro_solutions(material, list(tests.values())),
    }
    files = {
        "problem.yaml": as_yaml({"title": format.problem}),
        "problem.md": markdown,
        RECORD: _record(material, tests, markdown),
        **{f"{folder}/{name}": content for folder, inside in folders.items() for name, content in inside.items()},
    }
    return {f"problem/{name}": content for name, content in files.items()}


def _hydro_solutions(material: Material, tests: list[Test]) -> Files:
    files: Files = {}
    for solution in as_files(solutions_of(material, keys_in(tests), material.format)):
        if solution.expected is not Expected.ACCEPTED:
            continue
        if is_python(solution):
            material.notes.append(tr("{name} is left out, since Hydro's import breaks Python.", name=solution.name))
        else:
            files[solution.name] = solution.copy
    return files
