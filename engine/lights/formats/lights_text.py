"""The text format that holds any lights puzzle."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget
from ...core.grid import HOLE_CODE, MAX_SIDE, Codes, Grid, codes_of_lines
from ...core.messages import tr
from ...core.puzzle import Entry, Puzzle
from ...text.errors import Fault, located
from ...text.input_text import Passage
from ...text.lines import cells_of, check_row
from ...text.plain_text import KeyLines, PlainText, chosen, rule_pattern, unusual
from ...text.syntax import Cases, Counts
from ...text.titles import Keys, Misspelling
from ..puzzle import LETTERS, LightsPuzzle
from ..rules import MOST_CELLS, Edges, Goal, Rules, Shape, remap_rules
from .counts import lights_counts
from .rule_lines import describe_rules, not_a_state, press_notes, read_rules, read_shape

_RULE = re.compile(rb" *(?:states|flips?|press|target) *[:=]| *\+[+ ]*\n *[\d_+ ]+(?:\n|\Z)", re.IGNORECASE)
_SHAPE_RULE = re.compile(
    rb" *(?:shape *[:=] *[a-z]{3}|display *: *(?:digit|colo|arrow)|cell *: *\d+ +\d+ *=)", re.IGNORECASE
)
_STATED = re.compile(rb"(?<![a-z])(?!states)[a-z]++ *:", re.IGNORECASE)
# A line that states the usual rule is not among these, since leaving it out changes nothing.
_MISSPELLINGS = (
    Misspelling(
        "edges: wrapped", r"(?:wrap|tor[ou]|cycl|periodic|border|boundar)\w*|边界", r"^(?!fals|no|0|off|flat)\S*$"
    ),
    Misspelling(
        "goal: on", r"aim|win\w*|final|end|objective|want\w*|target|目标", r"\b(?:on|lit|either|same|alike)\b|^1$|亮"
    ),
    Misspelling("target: 111/101/111", r"aim|final|end|objective|want\w*|goal|目标", r"^\W*\d(?:\W*\d)+\W*$"),
    Misspelling("states: 3", r"colou?rs|mod|modul\w+|levels|状态数?|颜色数?", r"^[3-9]$"),
    Misspelling(
        "flips: x", r"pattern|neighbou?r\w*|rules?", r"^(?:[x8]|[01]+/[01/]+|diag\w*|square|knight|moore|row.*)$"
    ),
    Misspelling("shape: hexagons", r"grid|layout|type", r"^(?:hex\w*|ring)$"),
    Misspelling("press: 1 1 = 1 2", r"holes?|locked", r"^\W*\d+\W+\d"),
)


def _rules(settings: KeyLines) -> tuple[Goal, Edges]:
    return chosen(settings, "goal", Goal.OFF), chosen(settings, "edges", Edges.FLAT)


class ClassicText(PlainText):
    """As documents of version 1 embed it. They count its cases, so what it refuses must stay refused."""

    alphabet = "01_"
    keys = Keys(("name", "goal", "edges"))
    rule_lines = (rule_pattern("goal|edges|exit|tail", "on|off|either|flat|wrapped|solid|moves.first"),)
    opening = rb"(?:\w+ ?:.*\n)+[01_]|[01_]{3,}\n[01_]{2}\S*\n|[01_](?: [01_])+\n[01_] [01_]"

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: KeyLines
    ) -> Callable[[], Puzzle]:
        goal, edges = _rules(settings)

        def make() -> Puzzle:
            cells = cells_of(passage.text[start:end], cols)
            return LightsPuzzle(Grid.of(cells == ord("1")), Grid.of(cells == ord("_")), goal, edges)

        return make

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(LightsPuzzle, puzzle)
        return unusual(goal=(puzzle.goal, Goal.OFF), edges=(puzzle.edges, Edges.FLAT)), puzzle.to_json()["board"]

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)


class SquareText(ClassicText):
    """As documents of version 2 embed it: any rules, but no shapes, steps or names."""

    rarer = "+23456789"
    keys = Keys((*ClassicText.keys.names, "states", "flips", "press", "target"))
    repeated = ("press", "cell")
    opening = rb"(?:\w+ ?:.*\n)+[\d_+]|(?:[0-8]{3,}\n){2}|" + ClassicText.opening
    rule_lines = (*ClassicText.rule_lines, _RULE)
    has_steps = False

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: KeyLines
    ) -> Callable[[], Puzzle]:
        picture = passage.text[start:end]
        if settings.keys() <= set(ClassicText.keys.names) and not picture.translate(None, b"01_ \n"):
            return super().puzzle_maker(passage, start, end, cols, settings)
        if not settings and not picture.translate(None, b"0+ \n"):
            raise Fault(start, tr("A board of only 0 and + needs a line of rules above it, or + could mean lit."))
        for key, (offset, value) in settings.items():
            if not self.has_steps and key.startswith("press") and re.search(rb"[-+\xe2]", value):
                raise Fault(offset, "")
        cells, rules = _written_board(passage, start, end, settings)
        with located(start):
            puzzle = LightsPuzzle.of_codes(cells, *_rules(settings), rules)
        return lambda: puzzle


def _written_board(passage: Passage, start: int, end: int, settings: KeyLines) -> tuple[Codes, Rules]:
    """The cells as they are written, with shorter rows padded by holes, and the rules for them."""
    picture = passage.text[start:end]
    rows = picture.decode().replace(" ", "").split("\n")
    lengths = list(map(len, rows))
    cells = codes_of_lines([row.ljust(max(lengths), "_") for row in rows], LETTERS)
    rules = read_rules(passage, settings, cells, lengths)
    if high := re.search(b"[%d-9]" % rules.states, picture):
        raise Fault(start + high.start(), not_a_state(high[0].decode(), rules.states))
    return cells, rules


class LightsText(SquareText):
    keys = Keys((*SquareText.keys.names, "shape", "display", "cell"), _MISSPELLINGS)
    rule_lines = (*SquareText.rule_lines, _SHAPE_RULE)
    has_steps = True

    def read(self, passage: Passage) -> Cases:
        cases = super().read(passage)
        cases.notes += press_notes(passage)
        return cases

    def read_picture(self, passage: Passage, start: int, end: int, settings: KeyLines) -> Callable[[], Puzzle]:
        if "shape" not in settings or read_shape(settings) is not Shape.HEXAGONS:
            return super().read_picture(passage, start, end, settings)
        rows, places, cols = _hexagon_cells(passage, start, end)
        cells, rules = _written_board(passage, start, end, settings)

        def staggered(written: NDArray[Any], empty: int = 0) -> NDArray[Any]:
            board = np.full((len(written), cols.max() + 1), empty, written.dtype)
            board[rows, cols] = written[rows, places]
            return board

        with located(start):
            rules = remap_rules(rules, len(cells), cells.shape[1], staggered)
            puzzle = LightsPuzzle.of_codes(staggered(cells, HOLE_CODE), *_rules(settings), rules)
        return lambda: puzzle

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(LightsPuzzle, puzzle)
        settings, picture = super().describe(puzzle)
        if puzzle.rules.shape is Shape.RING:
            del settings["edges"]
        is_hexagons = puzzle.rules.shape is Shape.HEXAGONS
        return settings | describe_rules(puzzle), _staggered_lines(puzzle, picture) if is_hexagons else picture

    def assumes_rules(self, passage: Passage) -> bool:
        return not _STATED.search(passage.text, passage.start, passage.stop)


def _hexagon_cells(passage: Passage, start: int, end: int) -> NDArray[np.int64]:
    """For each written cell: its row, its place among those of that row, and its column on the board."""
    offset = passage.text.rfind(b"\n", 0, start) + 1
    cells: list[tuple[int, int, int]] = []
    for row, line in enumerate(passage.text[offset:end].split(b"\n")):
        check_row(line.replace(b" ", b""), offset, len(line) - line.count(b" "), LETTERS)
        for place, mark in enumerate(re.finditer(rb"[^ ]", line)):
            cells.append((row, place, mark.start() - row % 2))
            if (cells[-1][2] - cells[0][2]) % 2:
                text = tr(
                    "Hexagons have one space between them, and each row is indented so that its cells lie between "
                    "those of the row above."
                )
                raise Fault(offset + mark.start(), text)
            if len(cells) > MOST_CELLS or mark.start() > 2 * MAX_SIDE:
                raise Fault(offset, tr("With these rules a board has {most:,} cells at most.", most=MOST_CELLS))
        offset += len(line) + 1
    table = np.array(cells).T
    table[2] = (table[2] - table[2].min()) // 2
    return table


def _staggered_lines(puzzle: LightsPuzzle, rows: list[str]) -> list[str]:
    """Holes at the ends of rows are left out, unless that would lose a row or a column, or renumber named cells."""
    cells, rules = ~puzzle.holes.mask(), puzzle.rules
    lines = [" " * (number % 2) + " ".join(row) for number, row in enumerate(rows)]
    if (
        rules.presses
        or rules.names
        or rules.target
        or not (cells.any(axis=1).all() and cells[:, [0, -1]].any(axis=0).all())
    ):
        return lines
    return textwrap.dedent("\n".join(line.strip(" _").rjust(len(line.rstrip(" _"))) for line in lines)).split("\n")
