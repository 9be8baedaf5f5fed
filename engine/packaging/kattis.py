"""The legacy problem package, for Kattis, DOMjudge and Hydro, with each solution under its verdict."""

import re
import uuid
from dataclasses import replace

from ..core.grid import Symmetry
from ..core.messages import GridwrightError, tr
from ..core.puzzle import Entry
from ..document.data_files import DataFile
from ..document.package_record import RECORD
from ..document.problem import USUAL_MEGABYTES, Expected, Licence, one_line
from ..document.puzzle_list import PuzzleList
from ..judge.answer_key import Key
from ..text.format import Format
from .data import Files, Material, Test, as_yaml, keys_in
from .markup import as_html, as_mathml, as_tex, text_as_markdown, text_as_tex, without_html
from .pictures import data_uri
from .solution import as_files, is_python, solutions_of
from .statement import samples_markdown
from .templates import SUBTASK_LIMITS, description, limit_values, render, words

_JAVAS_RESERVE = 128  # MB, on DOMjudge
_FIGURE = "\n\n\\begin{center}\n\\includegraphics[width=0.35\\textwidth]{%s}\n\n%s\n\\end{center}"


def kattis(material: Material) -> Files:
    problem, format = material.problem, material.format
    tests = _tests(material)
    author, memory = one_line(problem.author), _memory(material)
    identity = uuid.uuid5(uuid.NAMESPACE_URL, "\n".join(["gridwright", format.id, format.problem, author]))
    settings = {
        "name": format.problem,
        "uuid": problem.uuid or str(identity),
        "author": author or "Unknown",
        "license": problem.licence.value,
        "limits": {"memory": memory},
    }
    samples = [key for file, key in tests if file.is_sample]
    markdown = _markdown(material, samples)
    files: Files = {
        "problem.yaml": as_yaml(settings),
        "domjudge-problem.ini": f"timelimit = {format.time_limit:g}\n",
        "problem.html": _page(material, samples, memory),
        "problem.md": markdown,
        **_tex(material),
        RECORD: material.record({file.name: file for file, _ in tests}, markdown),
        "input_validators/validate.py": render("validate.py.txt", **description(format)),
        **_data(material, tests),
    }
    solutions = list(as_files(solutions_of(material, keys_in(tests), replace(format, memory_limit=memory))))
    material.warn_of_lost_scores()
    if not material.scored:  # Hydro cannot import the subtasks' folders
        material.warn_of_hydro_limits(len(tests), memory)
        material.notes += (
            tr("Hydro puts a // line above {name}, so it will fail there. The tests are sound.", name=each.name)
            for each in solutions
            if each.expected is Expected.ACCEPTED and is_python(each)
        )
    return files | {f"submissions/{each.expected.folder}/{each.name}": each.copy for each in solutions}


def _data(material: Material, tests: list[Test]) -> Files:
    """The test files. Each subtask has a folder, whose testdata.yaml gives its limits to the validator."""
    digits = len(str(len(material.scored)))
    subtasks = {
        file.name: (f"data/secret/subtask{number:0{digits}}", subtask.group)
        for number, (subtask, own) in enumerate(material.scored, 1)
        for file in own
    }
    files: Files = {}
    for file, key in tests:
        folder = "data/sample" if file.is_sample else "data/secret"
        if file.name in subtasks:
            folder, group = subtasks[file.name]
            limits = limit_values(material.problem.format_for(group))
            flags = " ".join(f"{name}={limits[name]}" for name in SUBTASK_LIMITS if limits[name])
            files[f"{folder}/testdata.yaml"] = as_yaml({"input_validator_flags": flags})
        files |= {f"{folder}/{file.name}.in": key.input, f"{folder}/{file.name}.ans": key.answer}
    return files


def _memory(material: Material) -> int:
    memory = material.problem.memory_limit or max(material.format.memory_limit, USUAL_MEGABYTES)
    if memory <= _JAVAS_RESERVE:
        note = tr(
            "On DOMjudge, a memory limit of {most} MB or less turns Java off for every problem.", most=_JAVAS_RESERVE
        )
        material.notes.append(note)
    return memory


def _tests(material: Material) -> list[Test]:
    """The test files. Samples are judged too, and the format's checker objects to equal files or no secret one."""
    distinct: dict[Key, DataFile] = {}
    for file, key in material.answered(material.files):
        distinct.setdefault(key, file)
    tests = [(file, key) for key, file in distinct.items()]
    if all(file.is_sample for file, _ in tests):
        secret = _from_samples([file.puzzles for file, _ in tests], material.format)
        tests += material.answered([DataFile("secret1", False, [], PuzzleList(secret))], quietly=True)
    return tests


def _from_samples(samples: list[PuzzleList], format: Format) -> list[Entry]:
    """Cases for a file that is none of these. A puzzle several times in a row also tests that tables are cleared."""
    first, count = samples[0][0], min(max(map(len, samples)), 1000) + 1
    if count <= (format.max_cases or count):
        return [first] * count
    shown = {file[0].puzzle for file in samples}
    for turned in (Entry(first.puzzle.transformed(symmetry)) for symmetry in Symmetry):
        if turned.puzzle not in shown and not format.misfits(turned):
            return [turned]
    raise GridwrightError(tr("The package needs a test that is not a sample."))


def _drawings(material: Material) -> list[str]:
    return [data_uri(name, picture) for name, picture in material.drawings.items()]


def _markdown(material: Material, samples: list[Key]) -> str:
    body = without_html(material.statement.self_contained())
    shown = samples_markdown(samples, _drawings(material), material.problem.language)
    return f"# {text_as_markdown(material.format.problem)}\n\n{body}{shown}"


def _page(material: Material, samples: list[Key], memory: int) -> str:
    """The statement as a page that needs no other file and no script."""
    problem, names = material.problem, words(material.problem.language)
    credits = [names["author"].format(name=author)] if (author := one_line(problem.author)) else []
    if problem.licence is not Licence.PERMISSION:
        licence = problem.licence.upper() if problem.licence.startswith("cc") else problem.licence
        credits.append(names["licence"].format(name=licence))
    return render(
        "problem.html",
        language=problem.language,
        words=names,
        title=material.format.problem,
        time=material.format.time_limit,
        memory=memory,
        body=as_html(material.statement.self_contained(), as_mathml),
        samples=samples,
        drawings=_drawings(material),
        credits=credits,
    )


def _tex(material: Material) -> Files:
    """The statement for the judge's own typesetting, which adds the samples."""
    title, (markdown, pictures), language = material.format.problem, material.statement, material.problem.language
    if re.search("[\u2e80-\u9fff]", title + markdown):
        material.notes.append(tr("problem2pdf drops Chinese characters. Show problem.html or problem.md instead."))
    body = as_tex(markdown, pictures)
    for number, name in enumerate(material.drawings, 1):
        body += _FIGURE % (name, words(language)["sample_case"].format(number=number))
    tex = render("problem.tex", plain_title=title, title=text_as_tex(title), body=body)
    files = {f"problem.{language}.tex": tex, **pictures, **material.drawings}
    return {f"problem_statement/{name}": content for name, content in files.items()}
