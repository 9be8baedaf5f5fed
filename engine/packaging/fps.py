"""One XML file, for HUSTOJ, Hydro and QingdaoU."""

import base64
import html
import re
from pathlib import Path
from xml.etree import ElementTree

from ..document.data_files import numbered
from ..document.problem import LANGUAGE_SUFFIXES, Expected, one_line
from ..judge.answer_key import Key
from .data import Files, Material, keys_in
from .markup import as_html, sections
from .solution import solutions_of
from .templates import words

_HEADINGS = {
    "input": r"(the )?input( (format|specification|description|data|file)s?)?|[输輸]入(格式|描述|说明|要求|数据)?",
    "output": r"(the )?output( (format|specification|description|data|file)s?)?|[输輸]出(格式|描述|说明|要求|数据)?",
    "hint": r"hints?|notes?|提示|说明|说明 提示",
}
_NO_SAMPLE = Key("-\n", "-\n")  # QingdaoU refuses an empty one
_NOT_IN_XML = re.compile("[\0-\b\v\f\x0e-\x1f\ufffe\uffff]")


def fps(material: Material) -> Files:
    format, problem = material.format, material.problem
    tests = material.every_test()
    material.warn_of_hydro_limits(len(tests), format.memory_limit)
    material.warn_of_lost_scores()
    shown = numbered(material.puzzles, material.sample_spans(), format.max_cases or len(material.puzzles), "")
    sample, *further = keys_in(material.answered(shown, quietly=True)) or [_NO_SAMPLE]
    text = _texts(material, further)
    root = ElementTree.Element("fps", version="1.2")
    if problem.models:
        record = material.record({f"test-{number}": file for number, (file, _) in enumerate(tests, 1)})
        ElementTree.SubElement(root, "generator", name="Gridwright").text = record
    item = ElementTree.SubElement(root, "item")

    def add(tag: str, content: str, parent: ElementTree.Element = item, **attributes: str) -> None:
        ElementTree.SubElement(parent, tag, attributes).text = content

    add("title", format.problem)
    if material.milliseconds % 1000:  # QingdaoU takes only a whole number
        add("time_limit", str(material.milliseconds), unit="ms")
    else:
        add("time_limit", str(material.milliseconds // 1000), unit="s")
    add("memory_limit", str(format.memory_limit), unit="mb")
    for name, picture in (material.statement.pictures | material.drawings).items():
        image = ElementTree.SubElement(item, "img")
        add("src", name, image)
        add("base64", base64.b64encode(picture).decode(), image)
    for part in ("description", "input", "output"):
        add(part, text[part])
    add("sample_input", sample.input)
    add("sample_output", sample.answer)
    for _, test in tests:
        add("test_input", test.input)
        add("test_output", test.answer)
    add("hint", text["hint"])
    add("source", "")
    for solution in solutions_of(material, keys_in(tests), format) if problem.models else problem.solutions:
        for language, suffixes in LANGUAGE_SUFFIXES.items():
            if solution.expected is Expected.ACCEPTED and Path(solution.name).suffix.lower() in suffixes:
                add("solution", _NOT_IN_XML.sub(" ", solution.text()), language=language)
    ElementTree.indent(root)
    return {"problem.xml": f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'}


def _texts(material: Material, further_samples: list[Key]) -> dict[str, str]:
    """The fields that hold HTML."""
    parts, names = _parts(material.statement.markdown), words(material.problem.language)
    stand_ins = {"description": material.format.problem, "input": names["see_above"], "output": names["see_above"]}
    for part, text in stand_ins.items():  # QingdaoU refuses an empty one
        parts[part] = parts[part] or f"<p>{html.escape(text)}</p>"
    if "<img" in parts["hint"]:  # QingdaoU shows no picture there
        parts["output"], parts["hint"] = parts["output"] + parts["hint"], ""
    for number, name in enumerate(material.drawings, 1):
        parts["output"] += f'<p>{names["sample_case"].format(number=number)}</p><p><img src="{name}"></p>'
    # There is room for one sample file, and some formats hold only one case a file.
    samples = "".join(
        f"<p>{names[side].format(number=number)}</p><pre>{html.escape(text)}</pre>"
        for number, sample in enumerate(further_samples, 2)
        for side, text in zip(("sample_input", "sample_output"), sample, strict=True)
    )
    parts["hint"] = samples + parts["hint"]
    if author := one_line(material.problem.author):  # Hydro would make a tag of each word in `source`
        parts["hint"] += f"<p>{html.escape(names['author'].format(name=author))}</p>"
    return {part: text.replace("[", "&#91;") for part, text in parts.items()}  # HUSTOJ reads g[u] as BBCode


def _parts(markdown: str) -> dict[str, str]:
    """Split a statement into the fields of FPS. A section under any other heading stays in the part before it."""
    parts, current = dict.fromkeys(("description", *_HEADINGS), ""), "description"
    for title, heading, body in sections(markdown):
        plain = " ".join(re.findall(r"[^\W\d_]+", title.lower()))
        named = next((part for part, names in _HEADINGS.items() if re.fullmatch(names, plain)), None)
        current = named or current
        parts[current] += as_html(body if named else re.sub(r"^ *#+", "###", heading) + "\n" + body)
    return parts
