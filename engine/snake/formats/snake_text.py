"""The text format that holds any snake puzzle. Each segment is an arrow that points toward the head."""

from collections.abc import Callable
from itertools import pairwise
from typing import cast

import numpy as np

from ...core.grid import Cell, mask_lines
from ...core.messages import format_cell, tr, tr_later
from ...core.puzzle import Puzzle
from ...text.input_text import Passage
from ...text.lines import read_number
from ...text.plain_text import KeyLines, PlainText, chosen, rule_pattern, unusual
from ...text.titles import Keys, Misspelling
from ..puzzle import MAX_LENGTH, SnakePuzzle, Tail
from .grids import DrawnBoard

_ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
_ARROWS_READ = _ARROWS | {"V": _ARROWS["v"]}
_MISSPELLINGS = (
    Misspelling("exit: 1 1", r"hole|door|finish|destination|goal|target|end|出口", r"^\W*\d+\W+\d+\W*$"),
    Misspelling("tail: moves-first", r"尾巴?", r"^\S*$|move|solid"),
)


class SnakeText(PlainText):
    alphabet = ".#@H^v<>"
    keys = Keys(("name", "exit", "tail"), _MISSPELLINGS)
    rule_lines = (rule_pattern("exit|tail|goal|edges", "solid|moves.first|on|off|either|flat|wrapped"),)
    telltale = rb"H|exit|tail"
    opening = rb"(?:\w+ ?:.*\n)+[.#@H^v<>]|[.#@H^v<> ]{2}"

    def __init__(self, needs_snake: bool = True) -> None:
        super().__init__()
        self._needs_snake = needs_snake

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: KeyLines
    ) -> Callable[[], Puzzle]:
        tail = chosen(settings, "tail", Tail.SOLID)
        drawing = DrawnBoard(passage, start, end, cols)
        exits = drawing.find("@")
        if "exit" in settings:
            exit_cell = _stated_exit(passage, *settings["exit"], drawing.rows, drawing.cols)
            drawing.only("@", [exit_cell, *(cell for cell in exits if cell != exit_cell)])
        else:
            exit_cell = drawing.only("@", exits)
        body = follow_arrows(drawing) if self._needs_snake or drawing.find("Hh^vV<>") else ()
        return lambda: SnakePuzzle(drawing.stones(), body, exit_cell, tail)

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(SnakePuzzle, puzzle)
        covered = puzzle.exit in puzzle.body or puzzle.stones[puzzle.exit]
        codes = puzzle.stones.mask().astype(np.uint8)
        if not covered:
            codes[puzzle.exit] = self.alphabet.index("@")
        for head in puzzle.body[:1]:
            codes[head] = self.alphabet.index("H")
        arrows = {step: self.alphabet.index(arrow) for arrow, step in _ARROWS.items()}
        for ahead, cell in pairwise(puzzle.body):
            codes[cell] = arrows[ahead[0] - cell[0], ahead[1] - cell[1]]
        stated = {"exit": f"{puzzle.exit[0] + 1} {puzzle.exit[1] + 1}"} if covered else {}
        return stated | unusual(tail=(puzzle.tail, Tail.SOLID)), mask_lines(codes, self.alphabet)


def _stated_exit(passage: Passage, offset: int, value: bytes, rows: int, cols: int) -> Cell:
    line = Passage(passage.input, offset, offset + len(value))
    offset, row = read_number(
        line, offset, rows, tr_later("Expected the exit's row, from 1 to {most}, but found {found}.")
    )
    offset, col = read_number(
        line, offset, cols, tr_later("Expected the exit's column, from 1 to {most}, but found {found}.")
    )
    if line.skip_space(offset) < line.stop:
        raise line.unexpected(offset, tr_later("Expected the line to end here, but found {found}."))
    return row - 1, col - 1


def follow_arrows(drawing: DrawnBoard) -> tuple[Cell, ...]:
    body = [drawing.only("H", drawing.find("Hh"))]
    segments = [(cell, step) for arrow, step in _ARROWS_READ.items() for cell in drawing.find(arrow, MAX_LENGTH)]
    if len(segments) >= MAX_LENGTH:
        raise drawing.fault(body[0], tr("A snake can be at most {most} cells long.", most=MAX_LENGTH))
    behind: dict[Cell, Cell] = {}
    for cell, (down, right) in segments:
        ahead = cell[0] + down, cell[1] + right
        if behind.setdefault(ahead, cell) != cell:
            raise drawing.fault(cell, tr("Two segments point at {cell}.", cell=format_cell(ahead)))
    while body[-1] in behind:
        body.append(behind.pop(body[-1]))
    if behind:
        cell = min(behind.values())
        raise drawing.fault(cell, tr("The segment at {cell} does not lead to the head.", cell=format_cell(cell)))
    return tuple(body)
