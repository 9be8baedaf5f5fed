"""Ways to type a board, which is a list of rows of 0 and 1."""

import json

import numpy as np


def drawn(dark, lit, gap="", end="\n", before="", after=""):
    return lambda rows: end.join(before + gap.join((dark, lit)[cell] for cell in row) + after for row in rows)


def wrapped(opening, spelling, closing=""):
    return lambda rows: (
        opening.replace("ROWS", str(len(rows))).replace("COLS", str(len(rows[0]))) + spelling(rows) + closing
    )


def table(rows):
    lines = drawn("0", "1", " | ", before="| ", after=" |")(rows).split("\n")
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def boxed(rows):
    ruler = "+---" * len(rows[0]) + "+\n"
    return ruler + drawn(" ", "X", " | ", "", "| ", " |\n" + ruler)(rows)


def labelled(label):
    return lambda rows: "\n".join(label.format(n) + drawn("0", "1", " ")([row]) for n, row in enumerate(rows, 1))


BITS = drawn("0", "1")
SPELLINGS = {
    "python": str,
    "tuples": lambda rows: str(tuple(map(tuple, rows))),
    "booleans": lambda rows: "grid = " + str([list(map(bool, row)) for row in rows]),
    "json-indented": lambda rows: json.dumps(rows, indent=2),
    "json-object": lambda rows: json.dumps({"size": len(rows), "board": rows}),
    "numpy": lambda rows: repr(np.array(rows, np.int8)),
    "numpy-printed": lambda rows: str(np.array(rows)),
    "numpy-floats": lambda rows: "np." + repr(np.array(rows, float)),
    "numpy-scalars": lambda rows: str([list(row) for row in np.array(rows)]),
    "c": wrapped("int a[ROWS][COLS] = {\n", drawn("0", "1", ", ", ", // a row\n", "  {", "}"), "\n};"),
    "java": wrapped("int[][] grid = new int[][]{", drawn("0", "1", ",", ",", "{", "}"), "};"),
    "go": wrapped("grid := [][]int{", drawn("0", "1", ", ", ", ", "{", "}"), "}"),
    "rust": wrapped("let grid = vec![", drawn("false", "true", ", ", ", ", "vec![", "]"), "];"),
    "kotlin": wrapped("val grid = listOf(", drawn("0", "1", ", ", ", ", "listOf(", ")"), ")"),
    "lists-a-line": drawn("0", "1", ", ", "\n", "[", "]"),
    "yaml": wrapped("board:\n", drawn("0", "1", ", ", "\n", "  - [", "]")),
    "characters": wrapped("[", drawn("'.'", "'*'", ", ", ", ", "[", "]"), "]"),
    "matlab": wrapped("A = [", drawn("0", "1", " ", "; "), "];"),
    "matlab-lines": wrapped("[", drawn("0", "1", " "), "]"),
    "strings": wrapped("[", drawn("0", "1", "", ", ", '"', '"'), "]"),
    "string-lines": wrapped("const level = [\n", drawn(".", "x", "", ",\n", '  "', '"'), "\n];"),
    "leetcode": wrapped("Input: mat = ", str, "\nOutput: 3\nExplanation: One way is to flip (1, 0)."),
    "csv": drawn("0", "1", ","),
    "csv-quoted": drawn('"0"', '"1"', ",", "\r\n"),
    "csv-trailing": drawn("0", "1", ", ", after=","),
    "csv-blank": drawn("", "1", ","),
    "csv-semicolon-blank": drawn("", "x", ";"),
    "tsv-blank": drawn("", "1", "\t", "\r\n"),
    "tsv-words": drawn("FALSE", "TRUE", "\t"),
    "on-off": drawn("Off", "On", " "),
    "chinese": drawn("灭", "亮"),
    "markdown": table,
    "boxed": boxed,
    "check-boxes": drawn("[ ]", "[x]"),
    "framed": drawn("-", "x", before="|", after="|"),
    "slashes": drawn("0", "1", end="/"),
    "bars": drawn("-", "x", end="|"),
    "spaced-slashes": drawn(".", "o", " ", " / "),
    "words-on-a-line": drawn("0", "1", end=" "),
    "escaped": wrapped('"', drawn("0", "1", end="\\n"), '"'),
    "squares": drawn("□", "■", " "),
    "circles": drawn("○", "●"),
    "underscores": drawn("_", "X", " "),
    "emoji": drawn("⬛", "🟨"),
    "emoji-styled": drawn("⚫\ufe0f", "💡", " "),
    "chat-emoji": drawn(":black_large_square:", ":bulb:"),
    "colours": drawn("blue", "red", " "),
    "letters": drawn("X", "O"),
    "hashes": drawn(".", "#"),
    "size": wrapped("ROWS x COLS\n", BITS),
    "size-key": wrapped("Size: ROWSxCOLS\n\n", drawn(".", "*")),
    "title": wrapped("My level\n--------\n", drawn(".", "O", " ")),
    "label": wrapped("Board: ", BITS),
    "comments": wrapped("# from the phone\n", drawn("0", "1", after="  # a row")),
    "numbered": labelled("Row {}: "),
    "fence": wrapped("I am stuck on this:\n```python\n", str, "\n```\nAny ideas?"),
    "spaced-rows": drawn(".", "O", " ", "\n\n"),
}
LIT = {"emoji": "🟨", "emoji-styled": "💡", "chat-emoji": ":bulb:", "colours": "red", "letters": "O", "hashes": "#"}
