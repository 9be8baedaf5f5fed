import doctest
import re
import subprocess
import sys
from pathlib import Path

from gridwright import engine

PAGE = Path(__file__).parents[2] / "docs/api.md"


def test_the_documented_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried > 5 and not failed


def test_the_page_lists_exactly_the_public_names():
    assert set(re.findall(r"^\| `(\w+)[`(.](?!ini)", PAGE.read_text("utf-8"), re.MULTILINE)) == set(engine.__all__)


def test_the_documented_document_opens():
    (example,) = re.findall(r"```json\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert [entry.puzzle.solve().moves for entry in engine.read(example)] == [3, 2, 1]


def test_importing_it_loads_neither_numba_nor_qt():
    check = "import sys, gridwright.engine; print(sorted({'numba', 'PySide6'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"
