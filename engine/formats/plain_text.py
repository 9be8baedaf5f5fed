"""Gridwright's own text formats: a picture of the board, under lines such as ``name: ...`` for all else."""

import json
import re
import unicodedata
from abc import abstractmethod
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import ClassVar, cast

import numpy as np

from ..budget import Budget
from ..grid import MAX_SIDE, Cell, Grid, mask_lines
from ..lights.puzzle import Edges, Goal, LightsPuzzle
from ..messages import spell_cell, tr, tr_later
from ..puzzle import Choice, Entry, Puzzle
from ..snake.puzzle import MAX_LENGTH, SnakePuzzle, Tail
from .decoding import ZERO_WIDTH
from .errors import Fault
from .lights_counts import lights_counts
from .lines import LineSyntax, Parsed, any_case, cells_of, check_row, read_number
from .snake_grids import Drawing
from .source import Passage, quoted
from .syntax import Cases, Counts

Settings = dict[str, tuple[int, bytes]]  # each value, after its offset

_SETTING = re.compile(rb"([A-Za-z]++) *+: *+([^\n]*+)[ \n]*+")
_PICTURE = re.compile(rb"[^\n]*+(?:\n *+(?![A-Za-z]++ *+:)[^ \n][^\n]*+){0,%d}" % MAX_SIDE)
# A misspelt rule must be an error. Left out as a title, it would change the answer.
_RULE = re.compile(
    rb" *(?:name *:|(?:exit|tail|goal|edges?)\b"
    rb"|\w+ *[:=] *(?:on|off|either|solid|moves.first|flat|wrapped) *(?:\n|\Z))",
    re.IGNORECASE,
)
_PADDING = ZERO_WIDTH + " \t\xa0\u3000"


def spell_name(name: str) -> str:
    """As it is, or as a JSON string if it would not come back from a line of text."""
    breaks = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    return json.dumps(name) if breaks or read_name(name) != name else name


def read_name(text: str) -> str:
    text = text.strip(_PADDING)
    try:
        name = json.loads(text) if text.startswith('"') else text
    except ValueError:
        return text
    return name if name != text and spell_name(name) == text else text


class PlainText(LineSyntax):
    keys: ClassVar[tuple[str, ...]]
    separator = "\n"

    def __init__(self) -> None:
        self._letters = any_case(self.alphabet)

    @abstractmethod
    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: Settings
    ) -> Callable[[], Puzzle]:
        """Check what the picture and the settings mean."""

    @abstractmethod
    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        """The settings that are not the default, and the picture."""

    def claims(self, text: bytes, offset: int) -> bool:
        return bool(_RULE.match(text, offset, offset + 200))

    def parse(self, passage: Passage, offset: int) -> Parsed:
        settings: Settings = {}
        while setting := _SETTING.match(passage.text, offset, passage.stop):
            key = setting[1].decode().lower()
            if key not in self.keys:
                template = tr_later("Expected one of the settings {keys}, but found {found}.")
                raise passage.unexpected(offset, template, keys=", ".join(self.keys))
            if key in settings:
                raise passage.unexpected(offset, tr_later("Expected a board, but found a second {found}."))
            settings[key] = setting.start(2), setting[2]
            offset = setting.end()
        if offset >= passage.stop:
            raise passage.unexpected(offset, tr_later("Expected a board, but found {found}."))
        end = _picture_end(passage, offset)
        make = self.puzzle_maker(passage, offset, end, self._width(passage.text[offset:end], offset), settings)

        def entry() -> Entry:
            if "name" not in settings:
                return Entry(make())
            line = passage.source.written_line(settings["name"][0])
            return Entry(make(), read_name(re.split("[:：]", line, maxsplit=1)[1]))

        return end, entry

    def _width(self, picture: bytes, offset: int) -> int:
        rows = picture.split(b"\n")
        cols = len(rows[0]) - rows[0].count(b" ")
        if cols > MAX_SIDE or len(rows) > MAX_SIDE:
            raise Fault(offset, tr("The board has a side longer than the limit of {most} cells.", most=MAX_SIDE))
        if picture.translate(None, self._letters) != b"\n" * (len(rows) - 1) or len(set(map(len, rows))) > 1:
            for row in rows:
                check_row(row, offset, cols, self.alphabet)
                offset += len(row) + 1
        return cols

    def cuts(self, passage: Passage, offset: int, declared: int | None) -> list[int] | None:
        starts = []
        while offset < passage.stop:
            starts.append(offset)
            while setting := _SETTING.match(passage.text, offset, passage.stop):
                offset = setting.end()
            end = _picture_end(passage, offset)
            if passage.text.count(b"\n", offset, end) == MAX_SIDE:
                return None
            offset = passage.skip_space(end)
        return starts

    def spell(self, entry: Entry, number: int) -> str:
        rules, picture = self.describe(entry.puzzle)
        settings = {"name": spell_name(entry.name)} | rules if entry.name else rules
        return "\n".join([*(f"{key}: {value}" for key, value in settings.items()), *picture, ""])


def _picture_end(passage: Passage, offset: int) -> int:
    picture = _PICTURE.match(passage.text, offset, passage.stop)
    return picture.end() if picture else offset


def _chosen(settings: Settings, key: str, default: Choice) -> Choice:
    if key not in settings:
        return default
    offset, value = settings[key]
    try:
        return type(default)("-".join(value.decode().lower().split()))
    except ValueError:
        choices = ", ".join(type(default))
        raise Fault(
            offset, tr("Expected one of {choices}, but found {found}.", choices=choices, found=quoted(value))
        ) from None


def _unusual(**rules: tuple[StrEnum, StrEnum]) -> dict[str, str]:
    return {key: value.value for key, (value, default) in rules.items() if value is not default}


class LightsText(PlainText):
    alphabet = "01_"
    keys = ("name", "goal", "edges")
    opening = rb"(?:\w+ ?:.*\n)+[01_]|[01_]{3,}\n[01_]{2}\S*\n|[01_](?: [01_])+\n[01_] [01_]"

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: Settings
    ) -> Callable[[], Puzzle]:
        goal, edges = _chosen(settings, "goal", Goal.OFF), _chosen(settings, "edges", Edges.FLAT)

        def make() -> Puzzle:
            cells = cells_of(passage.text[start:end], cols)
            return LightsPuzzle(Grid.of(cells == ord("1")), Grid.of(cells == ord("_")), goal, edges)

        return make

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(LightsPuzzle, puzzle)
        return _unusual(goal=(puzzle.goal, Goal.OFF), edges=(puzzle.edges, Edges.FLAT)), puzzle.to_json()["board"]

    def read(self, passage: Passage) -> Cases:
        cases = super().read(passage)
        shapes = {(entry.puzzle.rows, entry.puzzle.cols) for entry in cases[:3]}
        if len(cases) > 2 and len(shapes) == 1 and shapes.pop()[0] == 1:
            cases.notes.append(tr("An empty line ends a board, so each row was read as a board of its own."))
        return cases

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)


_ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}


class SnakeText(PlainText):
    alphabet = ".#@H^v<>"
    keys = ("name", "exit", "tail")
    opening = rb"(?:\w+ ?:.*\n)+[.#@H^v<>]|[.#@H^v<> ]{2}"

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: Settings
    ) -> Callable[[], Puzzle]:
        tail = _chosen(settings, "tail", Tail.SOLID)
        drawing = Drawing(passage, start, end, cols)
        exits = drawing.find("@")
        if "exit" in settings:
            exit_cell = _stated_exit(passage, *settings["exit"], *drawing.cells.shape)
            drawing.only("@", [exit_cell, *(cell for cell in exits if cell != exit_cell)])
        else:
            exit_cell = drawing.only("@", exits)
        puzzle = SnakePuzzle(drawing.stones(), _follow_arrows(drawing), exit_cell, tail)
        return lambda: puzzle

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(SnakePuzzle, puzzle)
        covered = puzzle.exit in puzzle.body or puzzle.stones[puzzle.exit]
        codes = puzzle.stones.mask().astype(np.uint8)
        if not covered:
            codes[puzzle.exit] = self.alphabet.index("@")
        codes[puzzle.body[0]] = self.alphabet.index("H")
        arrows = {step: self.alphabet.index(arrow) for arrow, step in _ARROWS.items()}
        for ahead, cell in pairwise(puzzle.body):
            codes[cell] = arrows[ahead[0] - cell[0], ahead[1] - cell[1]]
        stated = {"exit": f"{puzzle.exit[0] + 1} {puzzle.exit[1] + 1}"} if covered else {}
        return stated | _unusual(tail=(puzzle.tail, Tail.SOLID)), mask_lines(codes, self.alphabet)


def _stated_exit(passage: Passage, offset: int, value: bytes, rows: int, cols: int) -> Cell:
    line = Passage(passage.source, offset, offset + len(value))
    offset, row = read_number(
        line, offset, rows, tr_later("Expected the exit's row, from 1 to {most}, but found {found}.")
    )
    offset, col = read_number(
        line, offset, cols, tr_later("Expected the exit's column, from 1 to {most}, but found {found}.")
    )
    if line.skip_space(offset) < line.stop:
        raise line.unexpected(offset, tr_later("Expected the line to end here, but found {found}."))
    return row - 1, col - 1


def _follow_arrows(drawing: Drawing) -> tuple[Cell, ...]:
    body = [drawing.only("H", drawing.find("Hh"))]
    segments = drawing.find("^vV<>", MAX_LENGTH)
    if len(segments) == MAX_LENGTH:
        raise drawing.fault(body[0], tr("A snake can be at most {most} cells long.", most=MAX_LENGTH))
    behind: dict[Cell, Cell] = {}
    for cell in segments:
        down, right = _ARROWS[chr(drawing.cells[cell]).lower()]
        ahead = cell[0] + down, cell[1] + right
        if behind.setdefault(ahead, cell) != cell:
            raise drawing.fault(cell, tr("Two segments point at {cell}.", cell=spell_cell(ahead)))
    while body[-1] in behind:
        body.append(behind.pop(body[-1]))
    for cell in behind.values():
        raise drawing.fault(cell, tr("The segment at {cell} does not lead to the head.", cell=spell_cell(cell)))
    return tuple(body)
