"""What the judges' importers demand, and the statement as it is handed out."""

import io
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.limits import Bounds
from gridwright.engine.core.puzzle import Marks
from gridwright.engine.document.problem import Expected, Language, Licence, Picture, Problem, Solution, Subtask
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.importing.sets import ReadOptions, find_in_data, read_set
from gridwright.engine.packaging.build import build_package
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.packages import contents, packaged

HDU = FORMATS["hdu4592"]
BOARDS = list(read("12\n" + "".join(f"3\n{row} 0 {other}\n" for row in range(6) for other in (0, 1)), "hdu4592"))
SUBTASKS = (Subtask("small", 25, Bounds(3, 3), 2), Subtask("large", 75))


def grouped(groups, target, **settings):
    """The first board is the sample, and the others take the groups in turn."""
    marks = [Marks(sample=True), *(Marks(group=groups[at % len(groups)]) for at in range(len(BOARDS) - 1))]
    puzzles = PuzzleList([replace(entry, marks=own) for entry, own in zip(BOARDS, marks, strict=True)])
    problem = Problem("hdu4592", uuid="u", target=target, **{"cases_per_file": 5} | settings)
    return puzzles, build_package(puzzles, problem, Budget())


def reopened(package):
    return read_set(find_in_data(package.data), ReadOptions(), Budget())


def picture(format):
    Image.new("RGB", (2, 2), "red").save(file := io.BytesIO(), format)
    return file.getvalue()


@pytest.mark.parametrize("cases", [1, 2, 100])
def test_hydro_finds_every_test_and_makes_no_subtask_of_it(cases):
    groups = ["kills wa1.cpp", "20x20 mazes", "size-20-1", "size 20", "7", "3_4", "蛇", "sample", "", "a1", "a1 "]
    files = contents(grouped(groups, "kattis", cases_per_file=cases)[1].data)
    names = [name.split("/")[-1].removesuffix(".in") for name in files if name.endswith(".in")]
    assert len(set(names)) == len(names) >= 11  # it puts samples and secret tests in one folder
    assert not [name for name in names if not re.fullmatch(r"[\w.-]*\d|\d+[-_][\w.-]*", name, re.ASCII)]
    assert not [name for name in names if re.search(r"\d[-_]\d+$", name)]


def test_solutions_are_where_hydro_and_domjudge_find_them():
    java = "public class Main { Main next; }\n"
    solutions = (
        *(Solution(name, java) for name in ("a.java", "b.java")),
        *(Solution(name, "1\n") for name in ("fast.v2.cpp", "slow.py")),
        Solution("c.java", java, Expected.WRONG_ANSWER),
    )
    package = packaged(BOARDS, HDU, "kattis", solutions=solutions, memory_limit=1024)
    names = [name.partition("/")[2] for name in zipfile.ZipFile(io.BytesIO(package.data)).namelist() if "submi" in name]
    assert sorted(names) == [
        *("", "accepted/", "accepted/Main.java", "accepted/Main2.java", "accepted/fast-v2.cc", "accepted/slow.py"),
        *("wrong_answer/", "wrong_answer/Main.java"),
    ]
    assert contents(package.data)["submissions/accepted/Main2.java"] == java.replace("Main", "Main2")
    assert ["512 MB" in package.notes[0], "slow.py" in package.notes[1]] == [True, True]
    hydro = packaged(BOARDS, HDU, "hydro", solutions=solutions)
    kept = [name.removeprefix("problem/std/") for name in contents(hydro.data) if "/std/" in name]
    assert kept == ["Main.java", "Main2.java", "fast-v2.cc"] and "slow.py is left out" in hydro.notes[0]


def test_hydro_and_luogu_carry_the_scores_and_limits():
    limits = {"subtasks": SUBTASKS, "time_limit": 1.5, "memory_limit": 128}
    files = contents(grouped(["small", "large"], "hydro", **limits)[1].data)
    config = yaml.safe_load(files["problem/testdata/config.yaml"])
    assert (config["time"], config["memory"]) == ("1500ms", "128m")
    scores = [(each["id"], each["score"], each["type"], len(each["cases"])) for each in config["subtasks"]]
    assert scores == [(1, 25, "min", 3), (2, 75, "min", 1)]
    listed = {name for each in config["subtasks"] for case in each["cases"] for name in case.values()}
    assert listed | {"config.yaml"} == {name.split("/")[-1] for name in files if "/testdata/" in name}
    assert r"| 1 | 25 | $\le 3$ | $\le 3$ | $\le 2$ |" in files["problem/problem.md"]

    files = contents(grouped(["small", "large"], "luogu", **limits)[1].data)
    config = yaml.safe_load(files.pop("config.yml"))
    assert sorted(files) == [f"{number}.{suffix}" for number in "1234" for suffix in ("in", "out")]
    assert config["4.in"] == {"timeLimit": 1500, "memoryLimit": 131072, "score": 75, "subtaskId": 2}
    assert [(config[f"{n}.in"]["subtaskId"], config[f"{n}.in"]["score"]) for n in "123"] == [(1, 8), (1, 8), (1, 9)]


def test_the_validator_holds_each_subtask_to_its_limits(tmp_path):
    files = contents(grouped(["small", "large"], "kattis", subtasks=SUBTASKS)[1].data)
    (validator := tmp_path / "validate.py").write_text(files["input_validators/validate.py"])

    def accepting(text):
        """The subtasks whose flags let the text pass."""
        settings = (yaml.safe_load(files[f"data/secret/subtask{number}/testdata.yaml"]) for number in (1, 2))
        commands = ([sys.executable, validator, *each["input_validator_flags"].split()] for each in settings)
        codes = (subprocess.run(command, input=text.encode(), capture_output=True).returncode for command in commands)
        return [number for number, code in enumerate(codes, 1) if code == 42]

    assert accepting(files["data/secret/subtask1/small-1.in"]) == [1, 2]
    assert accepting(files["data/secret/subtask2/large-1.in"]) == [2]  # too many cases
    assert accepting("1\n4\n0 0 0 0\n") == [2]


def test_with_no_subtasks_every_file_has_a_share():
    (only,) = yaml.safe_load(contents(grouped(["a"], "hydro")[1].data)["problem/testdata/config.yaml"])["subtasks"]
    assert (only["score"], only["type"], len(only["cases"])) == (100, "sum", 4)
    config = yaml.safe_load(contents(grouped(["a"], "luogu")[1].data)["config.yml"])
    assert [test["score"] for test in config.values()] == [25] * 4


@pytest.mark.parametrize("target", ["kattis", "hydro"])
def test_a_package_reopens_with_its_subtasks_and_settings(target):
    settings = {"subtasks": SUBTASKS, "language": Language.CHINESE, "licence": Licence.CC0, "statement": "{{rows}} 行"}
    puzzles, package = grouped(["small", "large"], target, **settings)
    tests = reopened(package)
    assert {(entry.puzzle, entry.marks) for entry in tests.puzzles} == {(each.puzzle, each.marks) for each in puzzles}
    assert ({key: getattr(tests.problem, key) for key in settings}, tests.notes) == (settings, [])


def test_angle_brackets_stay_text_in_hydros_markdown():
    text = "Case <i>: <x> in `vector<int>`, $a<b$, <https://example.org>\n\n```\nmap<a>\n```\n"
    shown = contents(packaged(BOARDS, HDU, "hydro", statement=text).data)["problem/problem.md"]
    assert shown.startswith(text.replace("<i>: <x>", "&lt;i>: &lt;x>"))


def fps_item(samples=(0,), **settings):
    package = packaged(BOARDS, HDU, "fps", samples, **settings)
    return ElementTree.fromstring(contents(package.data)["problem.xml"]).find("item")


@pytest.mark.parametrize(
    "headings",
    [("**Input**", "**Output:**"), ("## Input Specification", "## Output Format"), ("## 【输入格式】", "**输出**")],
)
def test_fps_finds_the_parts_under_their_usual_headings(headings):
    item = fps_item(statement="Use g[u].\n\n{}\nIn.\n\n{}\n\nOut.\n".format(*headings))
    texts = [item.findtext(part).strip() for part in ("description", "input", "output")]
    assert texts == ["<p>Use g&#91;u].</p>", "<p>In.</p>", "<p>Out.</p>"]


def test_fps_has_no_empty_part_and_no_picture_in_the_hint():
    item = fps_item((), statement="## Hint\n\n![](a.png)", pictures=(Picture("a.png", picture("PNG")),))
    assert all(item.findtext(part).strip() for part in ("description", "input", "output", "sample_input"))
    assert (item.findtext("img/src"), item.findtext("hint")) == ("a.png", "")
    assert 'src="a.png"' in item.findtext("output")
    assert len(reopened(packaged(BOARDS, HDU, "fps", ())).puzzles) == len(BOARDS)


def test_the_page_stands_alone():
    text = r"$n \le 10^{{{rows}}}$ and $\text{<script>}$ and $\href{javascript:x}{y}$ and $\frac{$ ![](a.png)"
    settings = {"statement": text, "pictures": (Picture("a.png", picture("PNG")),), "licence": Licence.CC_BY}
    files = contents(packaged(BOARDS, HDU, "kattis", **settings).data)
    page = files["problem.html"]
    assert "<mo>≤</mo><msup><mn>10</mn><mrow><mn>8</mn>" in page and "<b>4 s</b>" in page and "CC BY" in page
    assert not re.search(r"<script|<link|href=|src=\"(?!data:image/png)", page) and "<img" in page
    assert yaml.safe_load(files["problem.yaml"])["license"] == "cc by"


def test_the_pictures_beside_the_document_are_packaged(tmp_path):
    (folder := tmp_path / "problem").mkdir()
    for name, format in (("problem/图 1.gif", "GIF"), ("problem/b.jpg", "JPEG"), ("secret.png", "PNG")):
        (tmp_path / name).write_bytes(picture(format))
    text = "![](<图 1.gif>) ![x][b] ![](../secret.png) ![](https://example.org/c.png) `![](b.jpg)`\n\n[b]: b.jpg\n"
    package = build_package(PuzzleList(BOARDS), Problem("hdu4592", statement=text), Budget(), folder=folder)
    files = contents(package.data)
    assert files["problem.html"].count('src="data:image/') == 2 and "<code>![](b.jpg)</code>" in files["problem.html"]
    drawn = re.findall(r"includegraphics.*?\{(picture.*?)\}", files["problem_statement/problem.en.tex"])
    assert drawn == ["picture.png", "picture.jpg"] and all(f"problem_statement/{name}" in files for name in drawn)
    assert ["secret.png" in package.notes[0], "example.org" in package.notes[1]] == [True, True]
    assert [name for name, _ in reopened(package).problem.pictures] == drawn


def test_poj2965_is_graded_in_the_order_that_its_package_demands():
    expected, reversed_ = "2\n1 1\n2 2\n", "2\n2 2\n1 1\n"
    assert FORMATS["poj2965"].output.in_order(expected, reversed_) == expected
    assert Problem("poj2965").format.output.in_order(expected, reversed_) == reversed_
