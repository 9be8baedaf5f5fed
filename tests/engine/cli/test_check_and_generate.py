import re

import pytest

from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.command import run
from support.programs import PROGRAMS, sibling_program

SAMPLE = PROGRAMS.parent / "hdu4592" / "sample.in"


def test_check_accepts():
    right = sibling_program("poj1753").words  # a full-size file of this format is one board
    result = run("check", "--format", "poj1753", "--seconds", 0.1, "--time-limit", 60, "--", *right)
    assert result.exit_code == 0
    assert result.stdout.startswith("Accepted: ")


def test_check_saves_the_failing_input(tmp_path):
    source, saved = tmp_path / "错 误.py", tmp_path / "failing.in"
    source.write_text("print('\\x1b[2J')")
    result = run("check", "--format", "hdu4592", "--no-traps", "--save", saved, "--", source)
    assert result.exit_code == 1
    assert saved.read_text() == "1\n1\n0\n"
    assert "Input:\n1\n1\n0\n\nExpected output:\n0\n\nActual output:\n\\x1b[2J\n" in result.stdout


@pytest.mark.parametrize(("output", "status"), [("2\r\n-1", 0), ("2\n4\n", 1)])
def test_check_compares_a_file(tmp_path, output, status):
    (tmp_path / "out").write_text(output)
    assert run("check", "--format", "hdu4592", "--cases", SAMPLE, "--compare", tmp_path / "out").exit_code == status


def test_check_compares_standard_input():
    result = run("check", "--format", "hdu4592", "--cases", SAMPLE, "--compare", "-", stdin="2\n-1\n")
    assert (result.exit_code, result.stdout) == (0, "Accepted: The output is right for all 2 cases.\n")


def test_check_takes_own_puzzles_in_another_format(tmp_path):
    (source := tmp_path / "zero.py").write_text("print(0)")
    result = run("check", "--format", "hdu4592", "--cases", "-", "--", source, stdin="name: Cross\n010\n111\n010\n")
    assert result.stdout.startswith("Wrong answer: ")
    assert "first seen on the case “Cross”" in result.stdout


def test_check_explains_a_command_in_quotes():
    result = run("check", "--format", "hdu4592", "--", "python3 solution.py")
    assert (result.exit_code, "leave out the quotes" in result.stderr) == (2, True)


def test_generate_says_when_one_file_cannot_hold_every_edge(tmp_path):
    count = re.search(r"--count (\d+)", run("generate", "--format", "poj1753").stderr)[1]
    run("generate", "--format", "poj1753", "--count", count, "-o", tmp_path / "edge.in")
    assert len({path.read_text() for path in tmp_path.iterdir()}) == int(count) > 1


@pytest.mark.parametrize("format_id", sorted(FORMATS.keys() - {"usaco-lights"}))  # that one is refused
def test_generate_writes_what_the_format_reads(format_id):
    format = FORMATS[format_id]
    result = run("generate", "--format", format.id, "--seed", 5)
    assert result.exit_code == 0
    assert not any(map(format.misfits, read(result.stdout, format.id)))


def test_generate_splits_what_one_file_cannot_hold(tmp_path):
    options = ["--count", 3, "--difficulty", "medium", "--size", "6x7", "--length", 4]
    assert run("generate", "--format", "cf225d", *options, "-o", tmp_path / "level.in").exit_code == 0
    for number in (1, 2, 3):
        [entry] = read((tmp_path / f"level-{number}.in").read_bytes(), "cf225d")
        assert (entry.puzzle.rows, entry.puzzle.cols, len(entry.puzzle.body)) == (6, 7, 4)


@pytest.mark.parametrize(("format_id", "least"), [("poj1324", 12), ("cf225d", 12), ("kattis-snake", 7), ("hdu4592", 7)])
def test_generate_hard(format_id, least):
    result = run("generate", "--format", format_id, "--hard", "--size", 4, "--seconds", 2)
    moves = read(result.stdout, format_id)[0].puzzle.solve().moves
    assert moves >= least
    assert f": {moves} moves" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check --format poj1324", "either a program"),
        ("check --format poj1324 --flags -O0 -- java Main", "for a source file"),
        ("check --format poj1324 -- absent.cpp", "Cannot read"),
        ("check --format poj1324 --cases - --compare -", "Only one"),
        ("generate --format cf225d --count 2 -o .", "is a folder"),
        ("generate --format hdu4592 --size 3x4", "no board"),
        ("generate --format poj1324 --size 21", "no board"),
        ("generate --format poj1324 --size big", "8x12"),
        ("generate --format poj1324 --size 1", "too small"),
        ("generate --format poj1324 --length 9", "2 to 8"),
        ("generate --format hdu4592 --length 3", "no length"),
        ("generate --format poj3279 --count 2", "Pass -o"),
        ("generate --format snake-text --size 2000", "test set"),
    ],
)
def test_bad_usage_says_why(arguments, cause):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr
