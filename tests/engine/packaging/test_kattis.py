"""The real checker of kattis packages."""

import io
import os
import shutil
import subprocess
import sys
import uuid
import zipfile
from dataclasses import replace

import pytest
import yaml

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.limits import Bounds
from gridwright.engine.core.puzzle import Marks
from gridwright.engine.document.problem import Expected, Solution, Subtask
from gridwright.engine.own_format import models_of, own_format
from gridwright.engine.puzzle_sets import edge_cases
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support import own_boards
from support.packages import contents, packaged

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


@needs_compiler
@pytest.mark.parametrize("name", ["poj1324", "one wiring"])
def test_verifyproblem_finds_nothing(name, tmp_path):
    pytest.importorskip("problemtools")
    format = FORMATS.get(name) or own_format(models_of(own_boards.boards(name)))
    entries = edge_cases(format, 40, 1, Budget(60))
    title = '<A> & 100% "蛇"'
    wrong = Solution("错 wrong.py", "print(0)", Expected.WRONG_ANSWER)
    own = {"uuid": str(uuid.uuid4()), "bounds": Bounds(30, 30, 9), "solutions": (wrong,)}
    if name == "poj1324":
        own["subtasks"] = (Subtask("small", 30, Bounds(6, 6, 4), 50),)
        small = format.bounded(Bounds(6, 6, 4), None)
        entries = [each if small.misfits(each) else replace(each, marks=Marks(group="small")) for each in entries]
    package = packaged(entries, format, "kattis", title=title, author="张三", cases_per_file=200, **own)
    zipfile.ZipFile(io.BytesIO(package.data)).extractall(folder := tmp_path / "puzzle")
    # problemtools would run Python with pypy3.
    python = {"name": "Python 3", "compile": "python3 -m py_compile {files}", "run": 'python3 "{mainfile}"'}
    (tmp_path / "problemtools").mkdir()
    (tmp_path / "problemtools" / "languages.yaml").write_text(yaml.safe_dump({"python3": python}))
    parts = ["config", "data", "validators", "submissions"]
    result = subprocess.run(
        [sys.executable, "-m", "problemtools.verifyproblem", folder, "-e", "-p", *parts],
        env={**os.environ, "XDG_CONFIG_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "solution.cc (C++) OK: AC" in result.stdout, result.stdout + result.stderr
    assert (folder / "data/secret/subtask1").is_dir() == (name == "poj1324")
    assert "wrong.py (Python 3) OK: WA" in result.stdout
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "puzzle tested: 0 errors, 0 warnings")


@needs_compiler
def test_our_solution_is_left_out_where_it_cannot_pass():
    package = packaged(read(("0" * 64 + "\n") * 64), FORMATS["hdu4592"], "kattis", bounds=Bounds(64, 64))
    assert not [name for name in contents(package.data) if name.startswith("submissions")]
    assert "no accepted solution" in package.notes[0]
