"""The tests and settings in an FPS file."""

from itertools import zip_longest
from xml.etree import ElementTree

from ..core.messages import GridwrightError, tr
from ..document.problem import LANGUAGE_SUFFIXES, Solution
from ..text.encoding import decode
from .found import Found, FoundTest, limit_settings

_UNITS = {"ms": 1 / 1000, "kb": 1 / 1024}


def find_in_fps(data: bytes) -> Found:
    text = decode(data).lstrip()
    if "<!ENTITY" in text:
        raise GridwrightError(tr("The FPS file declares entities, which are not read."))
    try:
        items = ElementTree.fromstring(text).findall("item")
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise GridwrightError(tr("The FPS file is not valid XML ({cause}).", cause=error)) from None
    if len(items) != 1:
        raise GridwrightError(tr("The FPS file holds {count} problems, and must hold one.", count=len(items)))
    item = items[0]
    samples, tests = (_tests(item, kind) for kind in ("sample", "test"))
    shown = {tuple(sample.input.split()) for sample in samples}
    units = [_UNITS.get(_unit(item, tag), 1) for tag in ("time_limit", "memory_limit")]
    limits = limit_settings(item.findtext("time_limit"), item.findtext("memory_limit"), (units[0], units[1]))
    solutions = [
        Solution(f"solution{suffixes[0]}", element.text)
        for element in item.findall("solution")
        if element.text and (suffixes := LANGUAGE_SUFFIXES.get(element.get("language", "")))
    ]
    return Found(
        [*samples, *(test for test in tests if tuple(test.input.split()) not in shown)],
        {"title": (item.findtext("title") or "").strip(), "target": "fps", **limits},
        solutions,
    )


def _unit(item: ElementTree.Element, tag: str) -> str:
    return "".join(element.get("unit", "") for element in item.findall(tag)[:1]).lower()


def _tests(item: ElementTree.Element, kind: str) -> list[FoundTest]:
    inputs, answers = (
        [(each.text or "").encode() for each in item.findall(f"{kind}_{side}")] for side in ("input", "output")
    )
    return [
        FoundTest(f"{kind}_input {number}", f"{kind}-{number}", input, answer or None, kind == "sample")
        for number, (input, answer) in enumerate(zip_longest(inputs, answers), 1)
        if input and input.strip()
    ]
