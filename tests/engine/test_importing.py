import random
import struct
import zipfile

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.document.problem import Expected, Solution
from gridwright.engine.importing.sets import ReadOptions, find_in_data, find_in_paths, read_set
from gridwright.engine.packaging.build import build_package
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.formats import DATA, sample
from support.packages import contents, packaged, zipped

POJ = FORMATS["poj1324"]
TRAPS = read((DATA / "poj1324/traps.in").read_bytes())
TWO = "2\n3\n4 3 2\n4\n1 0 0 0\n"
OWN = {"title": "蛇 & co", "uuid": "u", "time_limit": 1.5, "memory_limit": 300, "cases_per_file": 3}


def opened(data, **reading):
    return read_set(find_in_data(data), ReadOptions(**reading), Budget())


def test_a_package_that_is_opened_exports_as_it_was():
    solutions = (Solution("a.py", "1\n"), Solution("B.java", "public class B {}\n", Expected.TIME_LIMIT))
    package = packaged(TRAPS, POJ, "kattis", author="A", statement="Mine.\n", solutions=solutions, **OWN)
    tests = opened(package.data)
    assert (tests.differences, tests.notes, tests.problem.solutions) == ([], [], solutions)
    assert contents(build_package(tests.puzzles, tests.problem, Budget()).data) == contents(package.data)


@pytest.mark.parametrize("target", ["flat", "fps", "bare"])
def test_the_other_packages_give_every_puzzle_once(target):
    data = packaged(TRAPS, POJ, target.replace("bare", "fps"), **OWN).data
    tests = opened(contents(data)["problem.xml"].encode("utf-8-sig") if target == "bare" else data)
    assert [entry.puzzle for entry in tests.puzzles] == [entry.puzzle for entry in TRAPS]
    assert target == "flat" or (tests.problem.title, tests.problem.time_limit) == (OWN["title"], 1.5)


@pytest.mark.parametrize(
    "names",
    [
        "10.in 10.out",
        "d/t.in d/t.ans",
        "input/input01.txt output/output01.txt",
        "tests/01 tests/01.a",
        "A.IN A.OUT",
        "in.txt out.txt",
        "in/01.txt out/01.txt",
        "input/1.in output/1.out",
        "in/1.in in/1.out",
        "输入1.txt 输出1.txt",
        "数据/测试输入一.txt 数据/测试答案一.txt",
        "1.in 1.sol",
        "I.001 O.001",
        "t/1i.txt t/1o.txt",
        "q1.txt a1.txt",
        "a/a.in a/a.out",
        "1.txt 1_ans.txt",
        "1.dat 1.expected",
        "1.in 1.in.out",
        "tests/1.txt solutions/1.txt",
        "t1/input t1/output",
        "testInput1.txt testOutput1.txt",
        "eingabe1.txt ausgabe1.txt",
        "mazein1.txt mazeout1.txt",
        "1.in 1.cmp",
        "lights-out/1.txt lights-out/1.out",
        "bad/1.in bad/1.out",
    ],
)
def test_each_stored_answer_that_differs_is_pointed_out(tmp_path, names):
    for name, text in zip(names.split(), (TWO, "\ufeff3\r\n0 \r\n"), strict=True):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    (tmp_path / "README.txt").write_text("About")
    for paths in ([tmp_path], [tmp_path / name for name in names.split()]):
        tests = read_set(find_in_paths(paths), ReadOptions(), Budget())
        assert [text.split(", ", 1)[1] for text in tests.differences] == [
            "case 1: The stored answer has “3”, and ours has “2”.",
            "case 2: The stored answer has “0”, and ours has “-1”.",
        ]
        assert ("“-1”" in tests.puzzles[1].marks.note, tests.notes) == (True, [])


def test_files_come_in_their_natural_order_and_litter_is_ignored():
    files = {"10.in": "1\n1\n1\n", "9.in": TWO, "__MACOSX/._9.in": "\0", "notes.txt": "x", "11.out": "1"}
    tests = opened(zipped(files))
    assert [entry.marks.group for entry in tests.puzzles] == ["9", "9", "10"]
    assert tests.notes == ["Left out: 11.out, notes.txt."]


@pytest.mark.parametrize(
    "names",
    [
        "a.txt b.txt",
        "easy1.txt hard1.txt",
        "1a.in 1b.in",
        "out/1.in out/2.in",
        "A/1.txt B/1.txt",
        "lights-out-1.txt lights-out-2.txt",
    ],
)
def test_two_inputs_are_no_pair(names):
    tests = opened(zipped(dict(zip(names.split(), ("11\n10\n", "010\n111\n"), strict=True))))
    assert (len(tests.puzzles), tests.differences, tests.notes) == (2, [], [])


def test_an_input_with_no_answer_is_read_and_an_answer_with_no_input_is_not():
    tests = opened(zipped({"in/1.txt": TWO, "in/2.txt": TWO, "out/1.txt": "2\n-1\n", "out/3.txt": "1\n"}))
    assert (len(tests.puzzles), tests.differences, tests.notes) == (4, [], ["Left out: 3.txt."])


def test_each_of_two_answers_is_compared():
    (difference,) = opened(zipped({"1.in": TWO, "1.ans": "2\n-1\n", "1.out": "2\n7\n"})).differences
    assert "case 2: The stored answer has “7”" in difference


@pytest.mark.parametrize("test", ["1.in", "level1.txt"])
@pytest.mark.parametrize(
    ("name", "text"),
    [("input format.txt", "First comes T.\n3 4 5\n"), ("notes.txt", "to do: more"), ("a.docx", "\0\0")],
)
def test_a_stray_file_is_a_note(test, name, text):
    tests = opened(zipped({test: TWO, name: text}))
    assert len(tests.puzzles) == 2 and any(name in note for note in tests.notes)


def test_a_broken_file_of_the_series_is_no_stray():
    with pytest.raises(GridwrightError, match=r"level2\.txt"):
        opened(zipped({"level1.txt": TWO, "level2.txt": "what?"}))


def test_the_public_sets(shared):
    for path in (shared / "inputs/sets").glob("*.zip"):
        tests = opened(path.read_bytes())
        assert len(tests.puzzles) == (1 if "docx" in path.name else 3), path
        with zipfile.ZipFile(path) as archive:
            assert bool(tests.differences) == any(b"Case 1: 77" in archive.read(name) for name in archive.namelist())


def test_a_broken_file_is_named_and_can_be_left_out():
    data = zipped({"1.in": sample("poj1324"), "2.in": "5 6 x\n"})
    with pytest.raises(GridwrightError, match=r"2\.in: .*[Ll]ine 1"):
        opened(data)
    assert len(opened(data, skip_broken=True).puzzles) == 2


@pytest.mark.parametrize("name", ["../1.in", "/1.in", "C:\\1.in", "a\\..\\..\\1.in"])
def test_a_zip_that_escapes_its_folder_is_refused(name):
    with pytest.raises(GridwrightError, match="outside its own folder"):
        find_in_data(zipped({name: TWO}))


@pytest.mark.parametrize(("size", "words"), [(600 << 20, "512 MB when unpacked"), (10, "damaged")])
def test_a_zip_is_never_unpacked_past_the_limit_or_its_own_word(size, words):
    data = bytearray(zipped({"1.in": "0" * 100_000}))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    with pytest.raises(GridwrightError, match=words):
        find_in_data(bytes(data))


def test_an_fps_file_may_not_declare_entities():
    with pytest.raises(GridwrightError, match="entities"):
        find_in_data(b'<!DOCTYPE fps [<!-- <fps --><!ENTITY a "b">]><fps><item>&a;</item></fps>')


def test_damaged_sets_raise_only_our_own_errors():
    rng, sound = random.Random(1), packaged(list(TRAPS)[:3], POJ, "kattis", **OWN).data
    page = contents(packaged(list(TRAPS)[:3], POJ, "fps").data)["problem.xml"].encode()
    refused = 0
    for _ in range(300):
        data = bytearray(rng.choice((sound, page)))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(4, len(data)) if rng.random() < 0.5 else -rng.randrange(1, 900)] = rng.randrange(256)
        try:
            opened(bytes(data))
        except GridwrightError:
            refused += 1
    assert 30 < refused < 300
