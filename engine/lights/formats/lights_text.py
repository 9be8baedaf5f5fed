"""The text format that holds any lights puzzle."""

from collections.abc import Callable, Sequence
from typing import cast

from ...core.budget import Budget
from ...core.grid import HOLE_CODE, MARK_CODE, Codes, Grid
from ...core.puzzle import Entry, Puzzle
from ...text.input_text import Passage
from ...text.lines import cells_of
from ...text.plain_text import PlainText, Settings, chosen, unusual
from ...text.syntax import Counts
from ..puzzle import LightsPuzzle
from ..rules import Edges, Goal
from .counts import lights_counts


def _rules(settings: Settings) -> tuple[Goal, Edges]:
    return chosen(settings, "goal", Goal.OFF), chosen(settings, "edges", Edges.FLAT)


class LightsText(PlainText):
    alphabet = "01_"
    keys = ("name", "goal", "edges")
    opening = rb"(?:\w+ ?:.*\n)+[01_]|[01_]{3,}\n[01_]{2}\S*\n|[01_](?: [01_])+\n[01_] [01_]"

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: Settings
    ) -> Callable[[], Puzzle]:
        goal, edges = _rules(settings)

        def make() -> Puzzle:
            cells = cells_of(passage.text[start:end], cols)
            return LightsPuzzle(Grid.of(cells == ord("1")), Grid.of(cells == ord("_")), goal, edges)

        return make

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(LightsPuzzle, puzzle)
        return unusual(goal=(puzzle.goal, Goal.OFF), edges=(puzzle.edges, Edges.FLAT)), puzzle.to_json()["board"]

    def puzzle_of(self, cells: Codes, settings: Settings) -> Puzzle:
        return LightsPuzzle(Grid.of(cells == MARK_CODE), Grid.of(cells == HOLE_CODE), *_rules(settings))

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)
