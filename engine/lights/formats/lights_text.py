"""The text format that holds any lights puzzle."""

from collections.abc import Callable, Sequence
from typing import cast

from ...core.budget import Budget
from ...core.grid import Grid
from ...core.messages import tr
from ...core.puzzle import Entry, Puzzle
from ...text.input_text import Passage
from ...text.lines import cells_of
from ...text.plain_text import PlainText, Settings, chosen, unusual
from ...text.syntax import Cases, Counts
from ..puzzle import LightsPuzzle
from ..rules import Edges, Goal
from .counts import lights_counts


class LightsText(PlainText):
    alphabet = "01_"
    keys = ("name", "goal", "edges")
    opening = rb"(?:\w+ ?:.*\n)+[01_]|[01_]{3,}\n[01_]{2}\S*\n|[01_](?: [01_])+\n[01_] [01_]"

    def puzzle_maker(
        self, passage: Passage, start: int, end: int, cols: int, settings: Settings
    ) -> Callable[[], Puzzle]:
        goal, edges = chosen(settings, "goal", Goal.OFF), chosen(settings, "edges", Edges.FLAT)

        def make() -> Puzzle:
            cells = cells_of(passage.text[start:end], cols)
            return LightsPuzzle(Grid.of(cells == ord("1")), Grid.of(cells == ord("_")), goal, edges)

        return make

    def describe(self, puzzle: Puzzle) -> tuple[dict[str, str], list[str]]:
        puzzle = cast(LightsPuzzle, puzzle)
        return unusual(goal=(puzzle.goal, Goal.OFF), edges=(puzzle.edges, Edges.FLAT)), puzzle.to_json()["board"]

    def read(self, passage: Passage) -> Cases:
        cases = super().read(passage)
        shapes = {(entry.puzzle.rows, entry.puzzle.cols) for entry in cases[:3]}
        if len(cases) > 2 and len(shapes) == 1 and shapes.pop()[0] == 1:
            cases.notes.append(tr("An empty line ends a board, so each row was read as a board of its own."))
        return cases

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)
