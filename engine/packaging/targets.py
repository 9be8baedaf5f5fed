"""The files of each kind of package, by name."""

import html
import uuid
from string import Template
from xml.etree import ElementTree

import yaml

from ..text.format import Format
from .data import DataFile, DataMaker
from .spec import PackageSpec
from .statement import paragraphs, statement, template

Files = dict[str, str]


def flat(data: DataMaker, format: Format, spec: PackageSpec) -> Files:
    files = {}
    for number, test in enumerate(data.files(range(data.count), spec.cases_per_file), 1):
        files |= {f"{number}.in": test.input, f"{number}.out": test.answer}
    return files


def fps(data: DataMaker, format: Format, spec: PackageSpec) -> Files:
    """Its importers show the sample and judge only the tests, so the tests hold every puzzle."""
    tests = data.files(range(data.count), spec.cases_per_file)
    sample, *further = data.files(sorted(spec.samples), format.max_cases) or [DataFile("", "")]
    text = {key: f"<p>{html.escape(paragraph)}</p>" for key, paragraph in paragraphs(format).items()}
    root = ElementTree.Element("fps", version="1.2")
    item = ElementTree.SubElement(root, "item")

    def add(tag: str, content: str, **attributes: str) -> None:
        ElementTree.SubElement(item, tag, attributes).text = content

    add("title", spec.title)
    add("time_limit", f"{spec.time_limit:g}", unit="s")
    add("memory_limit", str(spec.memory_limit), unit="mb")
    add("description", text["rules"] + text["task"])
    add("input", text["input"])
    add("output", text["output"])
    add("sample_input", sample.input)
    add("sample_output", sample.answer)
    for test in tests:
        add("test_input", test.input)
        add("test_output", test.answer)
    # There is room for one sample file, and some formats hold only one case a file.
    example = "<p>Sample input</p><pre>{}</pre><p>Sample output</p><pre>{}</pre>"
    add("hint", "".join(example.format(*map(html.escape, file)) for file in further))
    add("source", spec.author)
    ElementTree.indent(root)
    return {"problem.xml": f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'}


def kattis(data: DataMaker, format: Format, spec: PackageSpec) -> Files:
    """The legacy package format. Samples are judged too, and its checker objects to two equal files."""
    shown = sorted(spec.samples)
    samples = list(dict.fromkeys(data.files(shown, spec.cases_per_file)))
    hidden = data.files([index for index in range(data.count) if index not in spec.samples], spec.cases_per_file)
    secrets = [test for test in dict.fromkeys(hidden) if test not in samples]
    # There must be secret data. Twice in a row, a puzzle makes a file of its own, and tests that tables are cleared.
    secrets = secrets or data.files(shown[:1] * (min(len(shown), 1000) + 1), None)
    files = {}
    for group, tests in (("sample", samples), ("secret", secrets)):
        for number, test in enumerate(tests, 1):
            name = f"data/{group}/{group}{number:0{len(str(len(tests)))}}"
            files |= {f"{name}.in": test.input, f"{name}.ans": test.answer}
    identity = uuid.uuid5(uuid.NAMESPACE_URL, "\n".join(["gridwright", spec.title, spec.author, *files.values()]))
    settings = {
        "name": spec.title,
        "uuid": str(identity),
        "author": spec.author or "Unknown",
        "license": "permission",
        "limits": {"memory": spec.memory_limit},
    }
    check = template(f"{format.id}/check.py.txt")
    return {
        "problem.yaml": yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, width=1 << 20),
        "domjudge-problem.ini": f"timelimit = {spec.time_limit:g}\n",
        "problem.html": statement("problem.html", format, spec.title),
        "problem.md": statement("problem.md", format, spec.title),
        "problem_statement/problem.en.tex": statement("problem.en.tex", format, spec.title),
        "input_validators/validate.py": Template(template("validate.py.txt")).substitute(check=check),
        "submissions/accepted/solution.cpp": template(f"{format.id}/solution.cpp"),
        **files,
    }
