"""Finding a test set's inputs, answers and settings: among its files, or in an FPS file."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

import yaml

from ..core.messages import GridwrightError, tr
from ..document.package_record import RECORD, Record, markdown_digest, read_record
from ..document.problem import LANGUAGE_SUFFIXES, MAX_MEGABYTES, MAX_SECONDS, SOURCE_SUFFIXES, Expected, Solution
from ..text.encoding import decode, text_start
from .pairing import INPUT, Pairs, pair, side_of, words_of
from .sources import Members

_TEST_NAME = re.compile(r"(?i).*\.in(?:\.txt)?|\d+")
_ANSWER_NAME = re.compile(
    r"(?i).*\.(?:ans|out|a)(?:\.txt)?|.*(?<![a-z])(?<!lights.)(?:out(?:put)?|ans(?:wer)?)(?![a-z])[^.]*\.txt"
)
_PLAIN = re.compile(r"(?i).*\.(?:txt|csv|tsv|dat|gridwright)|[^.]*|.*\.\d+")
_OTHER_FILE = re.compile(
    r"(?i)(?:readme|licen[sc]e|makefile).*|.*\.(?:ya?ml|ini|md|tex|html|xml|png|jpg|svg|desc|hint|h|sh)"
)
_OTHER_FOLDER = re.compile(r"invalid.*|.*validators?|submissions|attachments|generators")
_MOST_SETTINGS = 1 << 16  # bytes
_UNITS = {"ms": 1 / 1000, "kb": 1 / 1024}


@dataclass(frozen=True)
class FoundTest:
    name: str  # as messages show it
    stem: str
    input: bytes
    answers: list[bytes]
    is_sample: bool
    is_certain: bool = True  # its name or its answer shows that it is a test, and no stray file
    is_chosen: bool = False  # the user named it
    record: Record | None = None  # of its package, if that is ours


@dataclass
class Found:
    tests: list[FoundTest] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # fields of a `Problem`
    solutions: list[Solution] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # files that might have been meant as tests


def find_in(members: Members, all_named: bool) -> Found:
    """Sort the files into tests, settings and solutions.

    With `all_named`, the user picked each as an input or answer.
    """
    names = list(members) if all_named else sorted(members, key=_natural_order)
    data = [name for name in names if name.name != RECORD and (all_named or not _is_never_a_test(name, members))]
    pairs = pair(data, lambda name: text_start(members[name]()))
    inputs = _inputs(data, pairs, all_named)
    record = next((read_record(fetch()) for name, fetch in members.items() if name.name == RECORD), None)
    found = Found(settings=_settings(members, record), solutions=[] if all_named else list(_solutions(members)))
    for name, is_certain in inputs.items():
        is_sample = any(re.match(r"(?i)samples?(?![a-z])|样例", part) for part in name.parts[-2:])
        stem = re.sub(r"(?i)(\.in)?(\.txt)?$", "", name.name)
        shown = name.name if all_named else "/".join(name.parts[-2:])
        answers = [members[answer]() for answer in pairs.get(name, ())]
        is_sample |= bool(record and stem in record.samples)
        found.tests.append(FoundTest(shown, stem, members[name](), answers, is_sample, is_certain, all_named, record))
    used = set(inputs).union(*pairs.values())
    found.skipped = [name.name for name in data if name not in used]
    found.tests.sort(key=lambda test: not (all_named or test.is_sample))
    return found


def _inputs(data: list[PurePosixPath], pairs: Pairs, all_named: bool) -> dict[PurePosixPath, bool]:
    """The files to read, and whether each is certainly a test. One with no partner goes with the rest of its series."""
    input_series, answer_series = set(map(_series, pairs)), {_series(each) for own in pairs.values() for each in own}
    certain = {name for name in data if _series(name) in input_series or _TEST_NAME.fullmatch(name.name)}
    is_answer = {name: _series(name) in answer_series or _ANSWER_NAME.fullmatch(name.name) for name in data}
    inputs = [name for name in data if name in pairs or not is_answer[name]]
    if not all_named:
        plain = [name for name in inputs if name in certain or _PLAIN.fullmatch(name.name)]
        inputs = [name for name in plain if name in certain or side_of(name) == INPUT]
        # A name such as "input format.txt" does not rule out the others.
        if not any(name in certain or "0" in _series(name)[-2:] or _series(name)[-1] == INPUT for name in inputs):
            inputs = [name for name in plain if name.suffix]
    return {name: name in pairs or (name in certain and "bad" not in name.parts) for name in inputs}


def _natural_order(name: PurePosixPath) -> list[tuple[str, int, str]]:
    return [
        (text, len(digits.lstrip("0")), digits.lstrip("0"))
        for text, digits in re.findall(r"(\D*)(\d*)", str(name).lower())
    ]


def _is_never_a_test(name: PurePosixPath, members: Members) -> bool:
    folders = name.parts[-3:-1]
    is_invalid_case = "bad" in folders and any(parent / "problem.yaml" in members for parent in name.parents)
    is_other = _OTHER_FILE.fullmatch(name.name) or name.suffix.lower() in SOURCE_SUFFIXES
    return bool(is_other or is_invalid_case or any(map(_OTHER_FOLDER.fullmatch, folders)))


def _series(name: PurePosixPath) -> tuple[str, ...]:
    """What a path shares with the others of its series."""
    return tuple("0" if word.isdigit() else word for word in words_of(name))


def _text(members: Members, file_name: str) -> str:
    nearest = min((name for name in members if name.name == file_name), key=lambda name: len(name.parts), default=None)
    return decode(members[nearest]()) if nearest else ""


def _settings(members: Members, record: Record | None) -> dict[str, Any]:
    """The settings that a Kattis package states. Any that is not as expected keeps its default."""
    stated: Any = None
    with contextlib.suppress(yaml.YAMLError, RecursionError, ValueError):
        stated = yaml.load(_text(members, "problem.yaml")[:_MOST_SETTINGS], yaml.BaseLoader)  # it gives only text
    stated = stated if isinstance(stated, dict) else {}
    limits = stated["limits"] if isinstance(stated.get("limits"), dict) else {}
    names = stated.get("name", stated.get("title"))
    title = next(iter(names.values()), "") if isinstance(names, dict) else names
    seconds = re.search(r"(?m)^timelimit\s*=\W*([\d.]+)", _text(members, "domjudge-problem.ini"))
    texts = {"title": title, "author": stated.get("author"), "uuid": stated.get("uuid")}
    return {
        **{key: value for key, value in texts.items() if value and isinstance(value, str) and value != "Unknown"},
        **_limits(_number(seconds[1] if seconds else limits.get("time_limit")), _number(limits.get("memory"))),
        "statement": _statement(_text(members, "problem.md").replace("\r\n", "\n"), record),
    }


def _statement(markdown: str, record: Record | None) -> str:
    """The recorded source of problem.md. If that file was edited, its text without the sections that packaging adds."""
    if record and record.markdown_digest == markdown_digest(markdown):
        return record.problem.statement
    added = "Sample input 1|样例输入 1"
    if record and record.problem.subtasks:
        added += "|Subtasks|子任务"
    return re.split(f"\n## (?:{added})\n", re.sub(r"\A\s*# .*\s*", "", markdown))[0]


def _number(text: object) -> float:
    """The plain number in a text, or 0."""
    return float(text) if isinstance(text, str) and re.fullmatch(r"\s*\d{1,9}(\.\d{1,9})?\s*", text) else 0


def _limits(seconds: float, megabytes: float) -> dict[str, Any]:
    """Those of the limits that a problem can have, as its fields."""
    stated = (("time_limit", seconds, MAX_SECONDS), ("memory_limit", round(megabytes), MAX_MEGABYTES))
    return {key: value for key, value, most in stated if 0 < value <= most}


def _solutions(members: Members) -> Iterator[Solution]:
    folders = {each.folder: each for each in Expected} | {"std": Expected.ACCEPTED}
    for name in sorted(members):
        expected = next((folders[part] for part in name.parts[-3:-1] if part in folders), None)
        if expected and name.suffix.lower() in SOURCE_SUFFIXES:
            with contextlib.suppress(GridwrightError):
                own_name = name.name if name.parent.name in folders else name.parent.name + name.suffix
                yield Solution(own_name, decode(members[name]()), expected)


def find_in_fps(data: bytes) -> Found:
    text = decode(data).lstrip()
    if "<!ENTITY" in text:
        raise GridwrightError(tr("The FPS file declares entities, which are not read."))
    try:
        root = ElementTree.fromstring(text)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise GridwrightError(tr("The FPS file is not valid XML ({cause}).", cause=error)) from None
    if len(items := root.findall("item")) != 1:
        raise GridwrightError(tr("The FPS file holds {count} problems, and must hold one.", count=len(items)))
    item = items[0]
    recorded = root.findtext("generator[@name='Gridwright']")
    record = read_record(recorded.encode()) if recorded else None
    samples, tests = ([replace(test, record=record) for test in _tests(item, kind)] for kind in ("sample", "test"))
    shown = {tuple(sample.input.split()) for sample in samples}
    limits = _limits(_quantity(item.find("time_limit")), _quantity(item.find("memory_limit")))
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


def _quantity(element: ElementTree.Element | None) -> float:
    """A limit in seconds or MB, or 0."""
    return 0 if element is None else _number(element.text) * _UNITS.get(element.get("unit", "").lower(), 1)


def _tests(item: ElementTree.Element, kind: str) -> list[FoundTest]:
    inputs, answers = (
        [(each.text or "").encode() for each in item.findall(f"{kind}_{side}")] for side in ("input", "output")
    )
    return [
        FoundTest(f"{kind}_input {number}", f"{kind}-{number}", input, [answer] if answer else [], kind == "sample")
        for number, (input, answer) in enumerate(zip_longest(inputs, answers), 1)
        if input and input.strip() not in (b"", b"-")  # which stands for no sample
    ]
