"""Known files give their known answers."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS, format_by_id
from support.formats import DATA

DOCS = Path(__file__).resolve().parents[3] / "docs" / "formats.md"


def check_file(path):
    cases = read(path.read_bytes())
    expected = path.with_suffix(".ans").read_text()
    assert cases.format.id == path.parent.name
    assert cases.format.answer(cases).text == expected, path
    assert cases.format.answer(list(cases)).text == expected, path
    assert cases.notes == []


@pytest.mark.parametrize("format_id", FORMATS)
def test_samples(format_id):
    paths = list((DATA / format_id).glob("*.in"))
    assert paths
    for path in paths:
        check_file(path)


def test_every_public_file(shared):
    paths = list((shared / "cases").glob("*/*.in"))
    assert len(paths) >= 29
    for path in paths:
        check_file(path)


def test_aliases_and_unknown_ids():
    assert format_by_id("njust1743") is FORMATS["hdu4592"]
    assert format_by_id("ZOJ1361") is FORMATS["poj1324"]
    with pytest.raises(GridwrightError, match=r'no format "poj1".*poj1324'):
        format_by_id("poj1")


def test_importing_formats_does_not_load_numba():
    script = "import sys, gridwright.engine.registry; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_docs_table_is_the_registry():
    rows = re.findall(r"^\| `([\w-]+)` \| (.+?) \| (\w+) \| (.+?) \| (.+?) \|", DOCS.read_text(encoding="utf-8"), re.M)
    assert rows == [
        (
            format.id,
            f"{format.title}: {format.problem}",
            format.limits.kind,
            f"{format.limits.rows[-1]} × {format.limits.cols[-1]}",
            f"{format.max_cases:,}" if format.max_cases else "any",
        )
        for format in FORMATS.values()
    ]


def test_the_docs_examples_are_right():
    pattern = r"^### `([\w-]+)`\n.*?```text\n(.*?)```\n\n```text\n(.*?)```"
    examples = re.findall(pattern, DOCS.read_text(encoding="utf-8"), re.M | re.S)
    assert [format_id for format_id, _, _ in examples] == list(FORMATS)
    for format_id, text, answer in examples:
        cases = read(text)
        assert (cases.format.id, cases.format.answer(cases).text) == (format_id, answer)
