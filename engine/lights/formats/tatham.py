"""Game IDs of Flip, from Simon Tatham's puzzle collection: ``WxH:MATRIX,GRID``, both parts in hex."""

import functools
import re
from collections.abc import Sequence
from typing import cast

import numpy as np

from ...core.budget import Budget
from ...core.grid import MAX_SIDE, Grid
from ...core.messages import tr, tr_later
from ...core.puzzle import Entry
from ...text.errors import Fault
from ...text.input_text import Passage
from ...text.lines import LineSyntax, Parsed, lines_of
from ...text.syntax import Counts
from ..puzzle import LightsPuzzle
from ..rules import Goal
from .counts import lights_counts
from .grids import lit_for

# The ID may come as the end of a link. Its comma has been tidied to a space.
_SIZE = re.compile(rb"(?:https?:[^ \n#]*+#)?(\d{1,9})x(\d{1,9})[cr]? *+: *+", re.IGNORECASE)
_HEX = re.compile(rb"([0-9a-fA-F]*+) *+")


@functools.lru_cache(4)
def _cross_matrix(rows: int, cols: int) -> str:
    cells = rows * cols
    press = np.arange(cells, dtype=np.int64)
    row, col = np.divmod(press, cols)
    packed = np.zeros((cells * cells + 7) // 8, np.uint8)
    for step, exists in ((0, row >= 0), (-cols, row > 0), (cols, row < rows - 1), (-1, col > 0), (1, col < cols - 1)):
        bits = press[exists] * (cells + 1) + step
        np.bitwise_or.at(packed, bits >> 3, (0x80 >> (bits & 7)).astype(np.uint8))
    return packed.tobytes().hex()[: (cells * cells + 3) // 4]


def _read_hex(passage: Passage, offset: int, bits: int, expected: str) -> tuple[int, str]:
    found = _HEX.match(passage.text, offset, passage.stop)
    digits, end = (found[1], found.end()) if found else (b"", offset)
    if passage.word(offset + len(digits)):
        raise passage.unexpected(offset + len(digits), tr_later("Expected a hex digit, but found {found}."))
    if len(digits) != (bits + 3) // 4:
        raise Fault(offset, tr(expected, digits=(bits + 3) // 4, found=len(digits)))
    return end, digits.decode().lower()


class GameId(LineSyntax):
    opening = rb"(?:https?:\S*#)?\d+[xX]\d+\w? ?[:#]"

    def claims(self, text: bytes, offset: int) -> bool:
        return bool(re.match(b" *" + self.opening, text[offset : offset + 200]))

    def parse(self, passage: Passage, offset: int) -> Parsed:
        size = _SIZE.match(passage.text, offset, passage.stop)
        if not size:
            raise passage.unexpected(
                offset, tr_later("Expected a game ID of the form WxH:MATRIX,GRID, but found {found}.")
            )
        cols, rows = int(size[1]), int(size[2])
        if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
            template = tr_later("Expected a width and a height from 1 to {most}, but found {found}.")
            raise passage.unexpected(offset, template, most=MAX_SIDE)
        cells = rows * cols
        expected = tr_later("Expected a matrix of {digits} hex digits, but found {found}.")
        middle, matrix = _read_hex(passage, size.end(), cells * cells, expected)
        if matrix != _cross_matrix(rows, cols):
            reason = tr("The matrix is not the usual cross, in which a press flips a cell and its four neighbours.")
            raise Fault(size.end(), reason)
        end, grid = _read_hex(
            passage, middle, cells, tr_later("Expected a grid of {digits} hex digits, but found {found}.")
        )
        if int(grid[-1], 16) % (1 << -cells % 4):
            raise Fault(middle, tr("The grid has a lit cell past the end of the board."))
        return end, lambda: Entry(LightsPuzzle(Grid(rows, cols, bytes.fromhex(grid + "0" * (len(grid) % 2)))))

    def cuts(self, passage: Passage, offset: int, declared: int | None) -> list[int] | None:
        return lines_of(passage, offset)

    def spell(self, entry: Entry, number: int) -> str:
        puzzle = cast(LightsPuzzle, entry.puzzle)
        grid = np.packbits(lit_for(puzzle, Goal.OFF)).tobytes().hex()[: (puzzle.rows * puzzle.cols + 3) // 4]
        return f"{puzzle.cols}x{puzzle.rows}:{_cross_matrix(puzzle.rows, puzzle.cols)},{grid}\n"

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)
