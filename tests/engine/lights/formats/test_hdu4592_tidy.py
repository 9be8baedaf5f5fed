"""The short cut for large tidy files gives the reader's answers, or stands aside."""

import random

import pytest

from gridwright.engine.lights.formats.hdu4592_tidy import answer_tidy_file
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.command import run
from support.formats import fitting_entries

FORMAT = FORMATS["hdu4592"]


@pytest.fixture(scope="module")
def tidy():
    return FORMAT.write(fitting_entries(FORMAT, random.Random(1), 2100)).encode()


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr("gridwright.engine.lights.formats.hdu4592_tidy._PIECE", 4000)


def test_it_answers_a_tidy_file_as_the_reader_does(tidy):
    assert answer_tidy_file(tidy).decode() == FORMAT.answer(read(tidy)).text == run("solve", "-", stdin=tidy).stdout


@pytest.mark.parametrize(
    "case",
    [
        "2|4 0",
        "8|256 0 0 0 0 0 0 0",
        "8|513 0 0 0 0 0 0 0",
        "1|1000",
        "2|1",
        "2|1 1 1",
        "2 1|1",
        "9|" + "0 " * 8 + "0",
        "2|1,1",
    ],
)
def test_it_stands_aside_for_an_unusual_case(tidy, case):
    head, rest = tidy.split(b"\n", 1)
    assert head == b"2100" and answer_tidy_file(b"2101\n" + rest + b"2\n1 1\n")
    assert answer_tidy_file(b"2101\n" + rest + case.replace("|", "\n").encode() + b"\n") is None


def test_after_any_slip_it_agrees_with_the_reader_or_stands_aside(tidy):
    rng, answered = random.Random(2), 0
    for _ in range(400):
        at = rng.randrange(len(tidy))
        data = tidy[:at] + rng.choice([b"", b"0", b"1", b"3", b"9", b" ", b"\n", b"x"]) + tidy[at + rng.randrange(2) :]
        if text := answer_tidy_file(data):
            cases = read(data)
            assert (text.decode(), cases.notes) == (FORMAT.answer(cases).text, [])
            answered += 1
    assert 20 < answered < 300
