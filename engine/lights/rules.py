"""The rules that a board of lights may have."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from ..core.grid import Cell, Grid, Mask, mask_lines
from ..core.messages import GridwrightError, tr, tr_later

MOST_STATES = 9
MOST_PATTERN_SIDE = 9
MOST_CELLS = 40_000  # of a board with any rule but a target
MOST_FAR_CELLS = 2_500  # where a press may reach anywhere
ROW_AND_COLUMN = "row-and-column"
PATTERNS = {
    "cross": "010/111/010",
    "x": "101/010/101",
    "square": "111/111/111",
    "knight": "01010/10001/00100/10001/01010",
}
FLIPS = (*PATTERNS, ROW_AND_COLUMN)

OwnSets = tuple[tuple[Cell, tuple[Cell, ...]], ...]


class Goal(StrEnum):
    OFF = "off"
    ON = "on"
    EITHER = "either"


class Edges(StrEnum):
    FLAT = "flat"
    WRAPPED = "wrapped"


@dataclass(frozen=True, init=False)
class Rules:
    """All that goes beyond the classic game. Code that takes only some rules names those, and refuses any other."""

    states: int = field(metadata={"name": tr_later("another number of states")})
    flips: str = field(metadata={"name": tr_later("another shape of flip")})
    presses: OwnSets = field(metadata={"name": tr_later("cells that are locked or have their own sets")})
    buttons: Grid | None = field(metadata={"name": tr_later("buttons with no light")})
    target: Grid | None = field(metadata={"name": tr_later("a target picture")})

    def __init__(
        self,
        states: int = 2,
        flips: str = "cross",
        presses: Mapping[Cell, Iterable[Sequence[int]]] | OwnSets = (),
        buttons: Grid | None = None,
        target: Grid | None = None,
    ) -> None:
        if type(states) is not int or not 2 <= states <= MOST_STATES:
            raise GridwrightError(tr("A light has 2 to {most} states.", most=MOST_STATES))
        pairs: Iterable[Any] = presses.items() if isinstance(presses, Mapping) else presses
        own = sorted((_cell(cell), tuple(sorted(set(map(_cell, cells))))) for cell, cells in pairs)
        buttons = Grid.of(buttons.mask()) if buttons and buttons.count() else None
        vars(self).update(states=states, flips=_settled(flips), presses=tuple(own), buttons=buttons, target=target)

    def unlike(self, other: "Rules", but_for: Collection[str] = ()) -> list[str]:
        """The rules in which they differ, in words."""
        differing = (each for each in fields(self) if getattr(self, each.name) != getattr(other, each.name))
        return [tr(each.metadata["name"]) for each in differing if each.name not in but_for]

    @cached_property
    def is_classic_but_for_target(self) -> bool:
        return not self.unlike(CLASSIC, ["target"])

    @property
    def pattern(self) -> Mask | None:
        """Centred on the pressed cell. A whole row and column is none."""
        return None if self.flips == ROW_AND_COLUMN else _drawn(PATTERNS.get(self.flips, self.flips))

    def check_size(self, rows: int, cols: int) -> None:
        is_far = self.flips == ROW_AND_COLUMN or any(cells for _, cells in self.presses)
        if is_far and rows * cols > MOST_FAR_CELLS:
            text = tr_later(
                "With row and column flips or a cell's own set, a board has {most:,} cells at most, not {n:,}."
            )
            raise GridwrightError(tr(text, most=MOST_FAR_CELLS, n=rows * cols))
        if rows * cols > MOST_CELLS and not self.is_classic_but_for_target:
            text = tr_later("With these rules a board has {most:,} cells at most, not {n:,}.")
            raise GridwrightError(tr(text, most=MOST_CELLS, n=rows * cols))


def _cell(cell: Sequence[int]) -> Cell:
    row, col = cell
    return int(row), int(col)


def _drawn(pattern: str) -> Mask:
    return np.array([[letter == "1" for letter in row] for row in pattern.split("/")])


def spell_pattern(pattern: Mask) -> str:
    """By its name if it has one, and else with no empty rim."""
    for _ in range(2):
        while len(pattern) > 1 and not pattern[[0, -1]].any():
            pattern = pattern[1:-1]
        pattern = pattern.T
    drawn = "/".join(mask_lines(pattern, "01"))
    return next((name for name, known in PATTERNS.items() if known == drawn), drawn)


def _settled(flips: str) -> str:
    if flips in FLIPS:
        return flips
    if not isinstance(flips, str) or not re.fullmatch("[01]+(/[01]+)*", flips):
        raise GridwrightError(tr("A flip is one of {names}, or a pattern such as 110/111/011.", names=", ".join(FLIPS)))
    rows = flips.split("/")
    sides = len(rows), len(rows[0])
    if len(set(map(len, rows))) > 1 or not all(side % 2 and side <= MOST_PATTERN_SIDE for side in sides):
        raise GridwrightError(
            tr("A pattern is a rectangle with odd sides of {most} cells at most.", most=MOST_PATTERN_SIDE)
        )
    return spell_pattern(_drawn(flips))


CLASSIC = Rules()
