"""Boards as people type them read as themselves, or there is a question. They never read as another board."""

import io
import random
import zipfile

import pytest
from PIL import Image

from gridwright.engine.core.grid import Grid
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import read_document, write_document
from gridwright.engine.reading import input_text, read, readings
from gridwright.engine.registry import read_embedded
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.engine.text.candidates import AmbiguousFormat, Choices, UnclearSymbols
from gridwright.engine.text.errors import ReadError
from support.command import run
from support.formats import sample
from support.spellings import LIT, OF_DIGITS, SPELLINGS


def boards(text, **choices):
    return " + ".join("/".join(entry.puzzle.to_json()["board"]) for entry in read(text, choices=Choices(**choices)))


def is_sure(text):
    best, *others = readings(input_text(text))
    return not (others or best.error or best.doubts)


@pytest.mark.parametrize("name", SPELLINGS)
def test_any_board_reads_back_as_itself_or_asks(name):
    rng, read_back = random.Random(name), 0
    for _ in range(50):
        density, rows, cols = rng.choice([0, 0.2, 0.5, 0.5, 0.8, 1]), rng.randint(1, 6), rng.randint(1, 6)
        board = [[int(rng.random() < density) for _ in range(cols)] for _ in range(rows)]
        text, expected = SPELLINGS[name](board), "/".join("".join(map(str, row)) for row in board)
        ordinary = min(rows, cols) > 2 and {*expected} == {*"01/"}
        try:
            cases = read(text)
        except ReadError as error:
            if ordinary:
                assert isinstance(error, UnclearSymbols) and name in LIT, f"{text}\n{error}"
                assert boards(text, mark=LIT[name]) == expected, text
                read_back += 1
            continue
        if name == "underscores" and "1" not in expected:
            continue  # those are holes
        if min(rows, cols) > 1 and not cases.format.is_judge:  # many spellings of one row or column are the same text
            assert boards(text) == expected, text
            read_back += 1
        assert not ordinary or (name not in LIT and not cases.format.is_judge), text
    assert read_back > 5


@pytest.mark.parametrize("name", OF_DIGITS)
def test_any_number_of_states_reads_back_or_is_asked_for(name):
    rng, read_back = random.Random(name), 0
    for states in [*range(3, 10)] * 3:
        rows, cols = rng.randint(2, 6), rng.randint(2, 6)
        board = [[rng.randrange(states) for _ in range(cols)] for _ in range(rows)]
        board[0][:2], board[-1][-1] = (0, 1), states - 1
        text, expected = SPELLINGS[name](board), "/".join("".join(map(str, row)) for row in board)
        if is_sure(stated := f"states: {states}\n{text}"):
            assert (boards(stated), read(stated)[0].puzzle.rules.states) == (expected, states), text
            assert boards(text, settings={"states": str(states)}) == expected, text
            read_back += 1
        assert not is_sure(text) or read(text).format.id != "lights-text", text
    assert read_back > 10


def test_the_public_tables(shared):
    folder, usual = shared / "inputs/tables", "010/111/011"
    others = {"states-list.txt": "012/120/201", "states-matlab.txt": "012/210/111", "labels.tsv": "0000/0110/0100/0000"}
    others |= {"blank-cells-table.txt": "101/010/110", "utf-16-no-mark.txt": "101/010"}
    doubtful = {"emptyrow.csv", "emptycol.csv", "flat-nine.txt", "states-undeclared.txt"}
    for path in folder.iterdir():
        assert is_sure(data := path.read_bytes()) is (path.name not in doubtful), path
        if path.name == "hydro-page.txt":
            assert list(read(data)) == list(read(sample("poj1324")))
        elif path.name not in doubtful:
            assert boards(data) == others.get(path.name, usual), path


def test_the_public_collection(shared):
    folder = shared / "inputs/typed"
    for name, board, lit, fewest in (
        line.split("\t") for line in (folder / "expected.tsv").read_text("utf-8").splitlines()[1:]
    ):
        result = run("solve", folder / name)
        if lit or not fewest:
            assert (result.exit_code, result.stdout) == (2, ""), name
        if fewest:
            assert boards((folder / name).read_bytes(), mark=lit or None) == board
            assert run("solve", *["--lit", lit] * bool(lit), folder / name).stdout == fewest + "\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[[1,1,0]]", "110"),
        ("TRUE\tTRUE\nTRUE\tFALSE\nSample Output\n1\n", "11/10"),
        ("Output:\n010\n111\n", "010/111"),
        ("[[1],[1],[0]]", "1/1/0"),
        ("1,1\n,1\n", "11/01"),
        ("[[[0,1],[1,0]], [[1,1,1],[0,0,1]]]", "01/10 + 111/001"),
        ("010/111\n101/000\n", "010/111 + 101/000"),
        ("Level 1\n.x\nxx\nLevel 2\nx.x\n...\n", "01/11 + 101/000"),
        ("2\n3\n010\n111\n010\n2\n01\n10\n", "010/111/010 + 01/10"),
        ("3x3\n[0,1,0,1,1,1,0,1,0]", "010/111/010"),
        ("10\n" + "0101010101\n" * 10, "/".join(["0101010101"] * 10)),
        ("rows: 2\ncols: 3\n010\n111\n", "010/111"),
        ("   0  1  2\n0  0  1  0\n1  1  1  1\n2  0  1  0\n", "010/111/010"),
        (",A,B,C\n1,,x,\n2,x,x,x\n3,,x,\n", "010/111/010"),
        ("| A | B | C |\n|:-:|:-:|:-:|\n| 0 | 1 | 0 |\n| 1 | 1 | 1 |\n", "010/111"),
        ("     [,1] [,2]\n[1,]    0    1\n[2,]    1    1\n", "01/11"),
        ("┌─┬─┐\n│●│○│\n├─┼─┤\n│○│○│\n└─┴─┘\n", "10/00"),
        ("X X\n XX\nX  \n", "101/011/100"),
        ("x._\n.xx\n", "10_/011"),
        ("0 255 0\n255 255 0\n", "010/110"),
        ("board[0] = [0, 1]\nboard[1] = [1, 1]\n", "01/11"),
        ("010 (top row)\n111 <- middle\n010\n", "010/111/010"),
        ("［［０，１］，［１，１］］", "01/11"),
        ("1,,1\n,,\n1,,1\n", "101/000/101"),
        (",A,B\n1,,x\n\n2,x,x\n,,\n3,x,\n", "01/11/10"),
        ("My board,,\n,,\n1,,1\n,1,\n1,1,\n", "101/010/110"),
        ("  abc\n3 .x.\n2 xxx\n1 .xx\n  abc", "010/111/011"),
        (
            "Row 1,1,1,0,0\nRow 2,1,0,0,1\nRow 3,1,0,0,1\n\nRow,Col 1,Col 2\nRow 1,0,1\nRow 2,1,1\nRow 3,1,0",
            "1100/1001/1001 + 01/11/10",
        ),
        (
            "states: 3\n  a b c\n2 . 1 .\n1 . . .\n\nstates: 3\n  a b c d e\n2 . 2 . 2 2\n1 2 2 2 2 2",
            "010/000 + 02022/22222",
        ),
        ("states: 3\n2 1 2\n1 0 1\n  a b\n\n2 0 0\n1 2 1\n  a b", "12/01 + 00/21"),
        ("states: 3\na b\n2 1 2\n1 0 1", "12/01"),
        ("A,B,C,D\n1,0,1,1\n0,1,1,0", "1011/0110"),
        ("top,middle,bottom,last\n1,0,1,1\n0,1,1,0", "1011/0110"),
        (",A,B,C\n1,1,0,1", "101"),
        (",1,2\nA,0,0\nB,0,0\n\n,1,2,3,4\nA,0,0,0,0\nB,0,0,0,0", "00/00 + 0000/0000"),
        (",A,B,C\n1,,1,0\n2,,1,1\n3,,0,1", "010/011/001"),
        (",A\n2,0\n1,1", "0/1"),
        ("Puzzle A\n1 0\n0 1", "10/01"),
        ("Input: mat = [[0,0],[0,1]]\nOutput: 3\nExample 2:\n\nInput: mat = [[1,0]]\nOutput: -1\n", "00/01 + 10"),
        ("--|--|--\n\n-xx|x--", "00/00/00 + 011/100"),
        ("shape: hexagons\n . x\nx . x\n x .", "_01/101/_10"),
    ],
)
def test_other_layouts(text, expected):
    assert boards(text) == expected


def test_settings_stand_above_any_spelling():
    (entry,) = read("name: A, [b]\ngoal: on\nedges: wrapped\n[[0,1],[1,1]]\n")
    assert (entry.name, entry.puzzle.goal, entry.puzzle.edges) == ("A, [b]", "on", "wrapped")
    assert read("[[0,1],[1,1]]").is_bare and read("01\n11\n").is_bare and not read("goal: off\n01\n11\n").is_bare


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("wrap: true\n010\n111\n", 1, 'Did you mean "edges: wrapped"?'),
        ("torus: 1\n.x.\nxxx\n", 1, 'Did you mean "edges: wrapped"?'),
        ("010\n111\n\ngaol: on\n11\n01\n", 4, 'Did you mean "goal: on"?'),
        ("colours: 3\n010\n111\n", 1, 'Did you mean "states: 3"?'),
        ("aim: 111/101\n010\n111\n", 1, 'no setting "aim"'),
        ("door: 1 1\n@.H\n", 1, 'Did you mean "exit: 1 1"?'),
        ('{"board": [[0,1],[1,1]], "wrap": true}', 1, 'no setting "wrap"'),
        ("goal: up\n[[0,1],[1,1]]", 1, "one of off, on, either"),
        ("[[0,1,0],\n [1,2,1],\n [0,1,0]]", 2, 'but found "2"'),
        ("[[0,1,0],\n [1,1],\n [0,1,0]]", 2, "row of 3 cells, but found 2"),
        ("[[0,1],\n 1,\n [0,1]]", 2, "only rows"),
        ("[[0,1],\n [1,1]", 1, "never closed"),
        ("****\n****\n**\n", 3, "row of 4 cells, but found 2"),
        ("4\n.x.\nxxx\n.x.\n", 1, "board below it is 3 × 3"),
        (".x.\nand then\nxxx\n", 2, "between the rows"),
        ("010 comes first\n111\n010\n", 1, "010"),
        ("Maze: #..\n@.H\n", 1, "could be a row"),
        ("X   X\n  X  \n", 1, "Spaces may be dark cells"),
    ],
)
def test_an_error_speaks_of_what_was_meant(text, line, words):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert caught.value.line == line and words in f"{caught.value} {caught.value.excerpt}"


def test_choices_settle_the_questions():
    assert boards("010\n111\n", mark="0") == "101/000"
    assert boards("010\n\n111\n") == "010 + 111"
    assert boards("010\n\n111\n", picks={"join": 1}) == "010/111"
    with pytest.raises(ReadError, match='no "Q", only "O", "X"'):
        boards("OOX\nXOO\n", mark="Q")
    with pytest.raises(AmbiguousFormat, match="hdu4592, lights-text"):
        read("1\n4\n0010\n0011\n0001\n0010\n")


@pytest.mark.parametrize(
    "title",
    [
        "Author: Someone",
        "Moves: 5",
        "Status: new",
        "Pattern: glider",
        "Level: 3",
        "Level 101",
        "wrap: no",
        "作者：某人",
    ],
)
@pytest.mark.parametrize("rows", ["010\n111\n011", ".x.\nxxx\n.xx", "@.H\n..."])
def test_a_key_that_is_no_rule_is_a_title(title, rows):
    for text in (f"{title}\n{rows}", f"name: A\n{title}\n{rows}")[: 1 + (":" in title)]:
        cases = read(text)
        assert is_sure(text) and cases[0].puzzle == read(rows)[0].puzzle and title in cases.notes[0]


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [
        ("[1,0,0,0,1,1,0,1,0]", "100011010", "100/011/010"),
        ("0,1,\n1,1,\n0,1,", "01/11/01", "010/110/010"),
        ("0,1,0\n,,\n1,1,1\n0,1,1", "010 + 111/011", "010/111/011"),
        ("010\n\n111\n011", "010 + 111/011", "010/111/011"),
        (",1,0\n1,1,1\n0,1,1", "010/111/011", "11/11"),
        ("1,,\n,1,", "100/010", "10/01"),
        ("states: 3\n0,1,2\n2,2,0\n1,0,1\n0,0,2", "012/220/101/002", "220/101/002"),
        ("| | | |\n|---|---|---|\n| x | | |\n| | x | x |", "100/011", "000/100/011"),
    ],
)
def test_a_doubt_is_a_note_and_its_other_reading_can_be_picked(text, taken, other):
    key, doubt = next(iter(readings(input_text(text))[0].doubts.items()))
    assert boards(text) == taken and doubt.note() in read(text).notes
    assert boards(text, picks={key: 1 - doubt.taken}) == other


@pytest.mark.parametrize(("second", "states"), [("[[0,1],[1,1]]", 2), ("[[0,1],[1,2]]", 3)])
def test_a_line_of_states_above_two_tables_is_a_doubt(second, states):
    text = f"states: 3\n[[0,1],[1,2]]\n\n{second}"
    assert not is_sure(text) and [entry.puzzle.rules.states for entry in read(text)] == [3, states]
    assert read(text, choices=Choices(picks={"shared": 1}))[1].puzzle.rules.states == 3


def test_a_rule_is_not_lost_above_a_fence_a_size_or_in_a_comment():
    for text in (
        "goal: on\n```\n[[0,1],[1,1]]\n```",
        "goal: on\n2 2\n0 1\n1 1",
        '{"board": [[0,1],[1,1]], "goal": "on"}',
    ):
        assert read(text)[0].puzzle == read("goal: on\n01\n11")[0].puzzle
    assert "may state a rule" in read("// wrap: true\n[[0,1],[1,1]]").notes[-1]


@pytest.mark.parametrize(
    ("text", "option", "answer"),
    [
        ("0 1 2\n1 2 0\n2 0 1", "--states 3", "4"),
        ("A B C\nB C A\nC A B", "--symbols A,B,C", "4"),
        ("states: 3\n. o x\no x .\nx . o", "--symbols .,o,x", "4"),
        ("XOX\nOOO\nXOX", "--lit O", "1"),
    ],
)
def test_an_error_names_the_option_that_gets_past_it(text, option, answer):
    refused = run("solve", "-", stdin=text)
    assert (refused.exit_code, refused.stdout) == (2, "") and f"Pass {option}" in refused.stderr
    solved = run("solve", *option.split(), "-", stdin=text)
    assert solved.stdout == answer + "\n" and "goal was taken to be all off" in solved.stderr


@pytest.mark.parametrize("row", ["0++", "+++", "___", "0__", "0_+", "000000+++", "1 + 0"])
def test_a_row_of_the_text_format_keeps_its_letters(row):
    for text in (row, ",".join(row.replace(" ", ""))):
        assert boards(f"flips: cross\n{text}\n") == row.replace(" ", "")


def test_a_stated_goal_needs_no_note():
    assert run("solve", "-", stdin="goal: off\n[[0,1],[1,1]]").stderr == ""


def test_a_maze_with_no_snake_is_read():
    (entry,) = read("tail: moves-first\n.#.\n.@#\n")
    assert entry.puzzle == SnakePuzzle(Grid.of([[0, 1, 0], [0, 0, 1]]), (), (1, 1), "moves-first")


def test_a_long_typed_list_is_saved_whole():
    puzzles = PuzzleList.imported(read(str([[[0, 1], [1, 1]]] * 2100)))
    assert list(read_document(write_document(puzzles))) == list(puzzles) and len(puzzles) == 2100


def test_text_in_a_saved_document_is_read_as_release_1_read_it():
    text = "Board: 010\n111\n\n[[0,1],[1,1]]\n\n.x\nxx\n\n1,,1\n"
    assert [entry.puzzle.to_json()["board"] for entry in read_embedded(text.encode(), "lights-text", 1)] == [
        ["111"],
        ["0111"],
        ["11"],
    ]


def saved(write):
    write(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (saved(lambda file: Image.new("RGB", (9, 9)).save(file, "PNG")), "a picture (PNG)"),
        (saved(lambda file: Image.new("RGB", (9, 9)).save(file, "JPEG")), "a picture (JPEG)"),
        (saved(lambda file: zipfile.ZipFile(file, "w").close()), "an archive"),
        (b"%PDF-1.4\n%\xe2\xe3\n010\n111\n", "a binary file"),
        (random.Random(1).randbytes(3000), "a binary file"),
        (bytes(500), "a binary file"),
    ],
    ids=range(6),
)
def test_a_binary_file_is_named_and_never_shown(data, words):
    with pytest.raises(ReadError) as caught:
        read(data)
    assert words in str(caught.value) and not caught.value.excerpt


@pytest.mark.parametrize("above", ["My first board,,\n", "sep=,\n"])
def test_what_a_spreadsheet_puts_above_its_cells_is_no_row(above):
    (entry,) = read(above + "1E+00,,1\n,1,\n")
    assert entry.puzzle.lit.mask().tolist() == [[1, 0, 1], [0, 1, 0]]


@pytest.mark.parametrize("cell", ["#REF!", "#DIV/0!", "about 1"])
def test_a_row_with_a_spoilt_cell_is_never_left_out(cell):
    with pytest.raises(ReadError):
        read(f"{cell},,1,\n,1,,1\n1,1,,\n")
    with pytest.raises(ReadError):
        read(f"{cell},1,0\n1,1,1\n0,1,1\n")


def test_the_shape_that_blank_cells_give_is_said():
    assert "a board of 3 × 3" in read("1,,\n,1,\n,,\n").notes[-1]
    assert "2 boards" in read("1,,\n,,1\n\n,,1\n1,,\n").notes[-1]
