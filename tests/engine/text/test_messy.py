"""Input as people bring it reads like the clean file."""

import re
import textwrap

import pytest

from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import VERSION, write_document
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS, read_embedded
from gridwright.engine.text.encoding import decode
from gridwright.engine.text.errors import ReadError
from support.command import run
from support.formats import LISTS, sample, sample_path

PICTURES = {"snake-text", "lights-text"}  # where lines and empty lines mean something
TITLE = "样例输入\n"


def in_data(change):
    """Names are kept as they are written, so leave them alone."""
    return lambda text: "".join(
        line if re.match("name:|all_|simple", line) else change(line) for line in text.splitlines(keepends=True)
    )


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) if "!" <= letter <= "~" else letter for letter in text)


ANYWHERE = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "crlf-twice": lambda text: text.replace("\n", "\r\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-last-newline": str.rstrip,
    "ctrl-z": lambda text: text + "\x1a",
    "ctrl-z-line": lambda text: text.replace("\n", "\r\n") + "\x1a\r\n",
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: (text + "\x1a").replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + TITLE + text).encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "gbk": lambda text: (TITLE + in_data(lambda line: line.replace(" ", "\u3000"))(text)).encode("gbk"),
    "cp1252": lambda text: text.replace("\n", "\xa0\n").encode("cp1252"),
    "tabs": in_data(lambda line: "\t" + line.replace(" ", "\t")),
    "padded": lambda text: "\n\n  " + text.replace("\n", "  \n  ") + "\n\n",
    "no-break": in_data(lambda line: line.replace(" ", "\xa0")),
    "zero-width": in_data(lambda line: "\u200b" + line.replace(" ", "\u200b ")),
    "zero-width-only": lambda text: text if re.search("name:|->", text) else text.replace(" ", "\u200b"),
    "full-width": in_data(lambda line: full_width(line).replace(" ", "\u3000")),
    "brackets": lambda text: re.sub(r"(?m)(\d+) (\d+)$", r"(\1,\2)", text),
    "semicolons": in_data(lambda line: re.sub(r"(?<=\d) (?=\d)", ";", line)),
    "title": lambda text: "POJ 1324 Holedox Moving\n=======\n\n" + text,
    "chinese-title": lambda text: "贪吃蛇：测试数据\n" + text,
    "label": lambda text: "Sample Input\n" + text,
    "sections": lambda text: f"**Sample Input 1:**\n\n{text}\n**Sample Output 1:**\n\n3\n2\n",
    "chinese-sections": lambda text: f"输入样例：\n{text}输出样例：\n3\n",
    "luogu": lambda text: f"输入输出样例\n输入 #1复制\n{text}输出 #1复制\n3\n",
    "codeforces": lambda text: f"Examples\nInput\nCopy\n{text}Output\nCopy\n4\n",
    "hydro": lambda text: f"输入格式\n整数。\n输入数据 1\n{text}Copy\n输出数据 1\n4\nCopy\n",
    "statement": lambda text: f"Description\nRules.\n1 2\nInput\nCases.\nSample Input\n{text}Sample Output\n1\n",
    "fence": lambda text: f"Look at this:\n```text\n{text}```\nWhy is it wrong?\n",
}
IN_TOKENS = {
    "blank-lines": lambda text: text.replace("\n", "\n\n \n"),
    "one-line": lambda text: " ".join(text.split()),
    "word-a-line": lambda text: "\n".join(text.split()),
}
FORMS = [
    *((format_id, name) for format_id in FORMATS for name in ANYWHERE),
    *((format_id, name) for format_id in FORMATS.keys() - PICTURES - LISTS for name in IN_TOKENS),
    *(("usaco-lights", name) for name in ("blank-lines", "one-line")),
    ("machines", "blank-lines"),
]


@pytest.mark.parametrize(("format_id", "form"), sorted(FORMS))
def test_reads_like_the_clean_file(format_id, form, tmp_path):
    messy = (ANYWHERE | IN_TOKENS)[form](sample(format_id))
    clean = list(read(sample(format_id)))
    for cases in (read(messy), read(messy, format_id)):
        assert (cases.format.id, list(cases)) == (format_id, clean)
        assert form in ("codeforces", "hydro") or list(read_embedded(cases.text, format_id, VERSION)) == clean
    data = messy if isinstance(messy, bytes) else messy.encode()
    (tmp_path / "messy.in").write_bytes(data)
    expected = sample_path(format_id).with_suffix(".ans").read_bytes()
    assert run("solve", tmp_path / "messy.in").stdout_bytes == expected
    assert run("solve", "-", stdin=data).stdout_bytes == expected


@pytest.mark.parametrize("format_id", [*sorted(PICTURES), "poj1681", "poj1753", "uva10309", "tatham-flip"])
@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_letter_case(format_id, change):
    clean = [entry.puzzle for entry in read(sample(format_id))]
    assert [entry.puzzle for entry in read(change(sample(format_id)))] == clean


@pytest.mark.parametrize("change", [str.upper, str.lower])
@pytest.mark.parametrize("text", ["4 4\n567A\n4389\n12ba\n0dc.\n", "2 3\n01.\n..A\n"])
def test_exit_and_segment_are_told_apart_without_their_case(text, change):
    assert list(read(change(text))) == list(read(text))


def test_exit_and_segment_that_cannot_be_told_apart():
    with pytest.raises(ReadError, match='"A"'):
        read("3 5\n01234\n.8765\nA9A..\n")


@pytest.mark.parametrize(("format_id", "ending"), [("poj1324", "0 0 0"), ("uva10309", "end")])
def test_missing_ending(format_id, ending):
    assert list(read(sample(format_id).replace(ending, ""))) == list(read(sample(format_id)))


@pytest.mark.parametrize("width", range(7, 40, 2))
def test_numbers_wrapped_like_prose(width):
    for format_id in ("poj1324", "hdu4592"):
        wrapped = textwrap.fill(" ".join(sample(format_id).split()), width)
        assert list(read(wrapped)) == list(read(sample(format_id)))


def test_a_case_a_line():
    assert list(read("2\n3 4 3 2\n4 1 0 0 0\n")) == list(read(sample("hdu4592")))


def test_nothing_is_dropped_in_silence():
    notes = read("Sample Input\n1\n2\n3 1\nSample Output\n1\nSample Input 2\n1\n2\n0 0\n").notes
    assert notes == [
        'Line 1 is not part of a case and was left out: "Sample Input"',
        'Lines 5 to 10 are not part of a case and were left out, from "Sample Output" on.',
        "Another input begins on line 7. Only the first was read.",
    ]
    assert read("2 2 2\n2 2\n2 1\n0\n").notes == ['The closing "0 0 0" is missing.']
    assert "read as 3 boards" in read("010\n\n111\n\n010\n").notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "1Ol01\n10101\n01010\n",
        "gaol: on\n101\n010\n",
        "**goal: on**\n101\n010\n",
        "goal on\n101\n010\n",
        "..xy.\n@.H<.\n",
        "Input: 2 2 2 2 2 2 1 0\n2 2 2 2 2 2 1 0\n",
    ],
)
def test_data_with_a_slip_is_not_taken_for_a_title(text):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert caught.value.line == 1


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("贪吃蛇（一）", "gbk"),
        ("Müller's café", "cp1252"),
        ("Départ", "cp1252"),
        ("Bob’s board", "cp1252"),
        ("Größe 3 × 3 Felder", "cp1252"),
        ("测试", "gbk"),
        ("", "gbk"),
        ("●○ █░ × ·", "utf-8"),
        ("蛇，１", "utf-16"),
        ("🐍", "utf-32"),
    ],
)
def test_names_in_other_encodings(name, encoding):
    assert read(f"name: {name}\n@.H\n".encode(encoding))[0].name == name
    assert decode(name.encode(encoding)) == name


@pytest.mark.parametrize(
    ("symbols", "encoding"),
    [("灭亮", "gbk"), ("□■", "gbk"), ("０１", "gbk"), ("○●", "utf-8"), ("·×", "utf-8"), ("01", "utf-16-be")],
)
@pytest.mark.parametrize("rows", ["01\n11", "0 1 0\n1 1 1\n0 1 0\n"])
def test_a_small_board_in_any_encoding(rows, symbols, encoding):
    assert list(read(rows.translate(str.maketrans("01", symbols)).encode(encoding))) == list(read(rows))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_document_saved_again_by_an_editor(encoding):
    saved = write_document(PuzzleList(read("name: 十字，Ａ\n010\n111\n010\n"))).decode()
    resaved = (saved.replace("\n", "\r\n").replace("  ", "\t") + "\x1a").encode(encoding)
    assert run("convert", "--to", "lights-text", "-", stdin=resaved).stdout == "name: 十字，Ａ\n010\n111\n010\n"
