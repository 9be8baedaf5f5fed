import zipfile
from xml.etree import ElementTree

import pytest
import yaml

from gridwright.engine.document.problem import Problem
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import write_document
from gridwright.engine.reading import read
from support.command import run
from support.formats import DATA, sample_path
from support.packages import contents

JAVA = "Note: On DOMjudge, a memory limit of 128 MB or less turns Java off for every problem.\n"


def test_options_reach_the_package(tmp_path):
    options = "--title T --author A --time-limit 1.5 --memory-limit 100 --samples 2,4-5 --cases-per-file 2"
    result = run("package", "--target", "kattis", "-o", tmp_path / "p.zip", *options.split(), DATA / "poj1324/traps.in")
    assert (result.exit_code, result.output) == (0, "Note: The input was read as poj1324.\n" + JAVA)
    with zipfile.ZipFile(tmp_path / "p.zip") as package:
        settings = yaml.safe_load(package.read("problem.yaml"))
        assert (settings["name"], settings["author"], settings["limits"]) == ("T", "A", {"memory": 100})
        assert package.read("domjudge-problem.ini") == b"timelimit = 1.5\n"
        assert package.read("data/sample/sample1.ans") == b"Case 1: -1\nCase 2: 0\n"
        assert package.read("data/secret/secret2.ans") == b"Case 1: 18\nCase 2: 207\n"


def test_text_is_packaged_in_its_puzzles_main_format(tmp_path):
    run("package", "--target", "flat", "-o", tmp_path / "p.zip", "-", stdin="010\n111\n010\n")
    with zipfile.ZipFile(tmp_path / "p.zip") as package:
        assert package.read("1.in") == b"1\n3\n2 7 2\n"


def test_an_undecided_case_makes_no_package(tmp_path):
    options = ["--target", "flat", "--to", "tatham-flip", "--search-time", "0.05", "-o", tmp_path / "p.zip"]
    result = run("package", *options, "-", stdin=("1" * 79 + "\n") * 79)
    assert (result.exit_code, list(tmp_path.iterdir())) == (3, [])
    assert "Case 1: The search ended" in result.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--target kattis --to tatham-flip", "no kattis package for tatham-flip"),
        ("--target flat --to lights-text", "has no package"),
        ("--target flat --to acwing95", "must be 5 × 5"),
        ("--target flat --samples 1-999999999", "from 1 to 1"),
        ("--target flat --samples x", "from 1 to 1"),
        ("--target flat --cases-per-file 0", "at least one case"),
        ("--target flat --time-limit inf", "time limit"),
        ("--target flat --memory-limit 0", "memory limit"),
    ],
)
def test_refusals_write_nothing(options, words, tmp_path):
    result = run("package", *options.split(), "-o", tmp_path / "p.zip", sample_path("poj3279"))
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert words in result.stderr


def test_beyond_limits_takes_the_limits_from_the_tests(tmp_path):
    options, board = ("package", "--target", "fps", "-o", tmp_path / "p.xml", "-"), "@H" + "<" * 11 + "." * 37
    assert "--beyond-limits" in run(*options, stdin=board).stderr
    assert run(*options, "--beyond-limits", stdin=board).exit_code == 0
    text = ElementTree.parse(tmp_path / "p.xml").findtext("item/input")
    assert r"m \le 50$" in text and r"L \le 12$" in text


def test_a_document_brings_its_own_settings(tmp_path):
    options = ("package", "--target", "kattis", "-o", tmp_path / "p.zip")
    puzzles = PuzzleList(read(sample_path("poj1324").read_bytes())).marked([range(1, 2)], sample=True)
    problem = Problem("poj1324", "Mine", uuid="kept", cases_per_file=1)
    run(*options, "--author", "A", "-", stdin=write_document(puzzles, problem))
    files = contents((tmp_path / "p.zip").read_bytes())
    assert files["problem.yaml"].startswith("name: Mine\nuuid: kept\nauthor: A\n")
    assert (files["data/sample/sample-1.ans"], files["data/secret/001.ans"]) == ("Case 1: -1\n", "Case 1: 9\n")


def test_several_files_are_one_set_and_none_is_written_over(tmp_path):
    for name, text in {"1.in": "1\n1\n1\n", "1.out": "7\n", "2.in": "1\n3\n4 3 2\n"}.items():
        (tmp_path / name).write_text(text)
    for inputs in ([tmp_path], sorted(tmp_path.iterdir())):
        result = run("solve", *inputs)
        assert (result.stdout, "1.in, case 1: The stored answer has “7”" in result.stderr) == ("1\n2\n", True)
        assert run("solve", "-o", tmp_path / "2.in", *inputs).exit_code == 2


def test_other_rules_get_a_format_of_their_own(tmp_path):
    options, board = ("package", "--target", "flat", "-o", path := tmp_path / "p.zip", "-"), "states: 3\n02\n22\n"
    assert "Pass --to own" in run(*options, stdin=board).stderr
    assert run(*options, "--to", "own", stdin=board).exit_code == 0
    assert contents(path.read_bytes()) == {"1.in": "1\n2 2\n02\n22\n", "1.out": "1\n"}
    (output := tmp_path / "output.txt").write_text("2\n")
    assert "Wrong answer" in run("check", "--format", "own", "--cases", path, "--compare", output).stdout


@pytest.mark.parametrize(("text", "is_told"), [("11\n10\n", True), ("1\n3\n4 3 2\n", False)])
def test_a_format_that_the_user_did_not_give_is_named(text, is_told, tmp_path):
    result = run("package", "--target", "flat", "-o", tmp_path / "a.zip", "-", stdin=text)
    assert (result.exit_code, "written as hdu4592" in result.stderr) == (0, is_told)
