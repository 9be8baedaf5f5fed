"""Odd texts that a release read right. The expected boards are that release's."""

import pytest

from gridwright.engine import read


def boards(cases):
    return " + ".join("/".join(entry.puzzle.to_json()["board"]) for entry in cases)


@pytest.mark.parametrize("end", [",\n", "\t\n"])
@pytest.mark.parametrize(
    ("lines", "format_id", "expected"),
    [
        (["2 1", "1", "1"], "poj3279", "1/1"),
        (["1", "2", "3 3"], "hdu4592", "11/11"),
        (["1", "_"], "lights-text", "1/_"),
    ],
)
def test_a_separator_after_each_line_is_no_cell(lines, end, format_id, expected):
    cases = read(end.join(lines) + end)
    assert (cases.format.id, boards(cases)) == (format_id, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("states: 3\n1,2,\n2,1,\n", "12/21"),
        ("关灯游戏\nRow,Col 1,Col 2,Col 3\nRow 1,0,0,0\nRow 2,0,0,0\nRow 3,0,0,0\n", "000/000/000"),
        ("作者：某人\nRow,Col 1\nRow 1,0\nRow 2,0\nRow 3,1\n", "0/0/1"),
        ("It is a 5x5 board\n---|---|---\n", "000/000/000"),
        ("Level 3\n[ ][ ]\n\n[x][x][x]\n[x][x][x]\n", "00 + 111/111"),
        ("name: A\n+---+---+\n|   |   |\n+---+---+\n\n+---+---+---+\n| X | X |   |\n+---+---+---+\n", "00 + 110"),
    ],
)
def test_a_line_above_a_board_does_not_change_it(text, expected):
    assert boards(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"), [("Hello, world\n:bulb::new_moon:\n:bulb::new_moon:\n", "10/10"), (":bulb:", "1")]
)
def test_the_name_of_an_emoji_is_no_title(text, expected):
    assert boards(read(text, lit=":bulb:")) == expected


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Row,Col 1\nRow 1,1\nRow 2,1\n\nRow,Col 1\nRow 1,0\nRow 2,0\nRow 3,1\n", "1/1 + 0/0/1"),
        ("Row,Col 1,Col 2\nRow 1,0,1\nRow 2,1,1\n\nRow,Col 1\nRow 1,1\n", "01/11 + 1"),
        (",,\n\n1,1\n,\n1,1\n", "000 + 11/00/11"),
        ("01\n".encode("utf-16-le"), "01"),
    ],
)
def test_very_small_boards(data, expected):
    assert boards(read(data)) == expected
