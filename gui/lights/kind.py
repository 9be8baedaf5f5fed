"""Lights Out, as the window sees it."""

from ...engine.core.budget import Budget
from ...engine.core.grid import Cells, Grid
from ...engine.core.messages import tr, tr_count, tr_later
from ...engine.core.outcome import Outcome
from ...engine.lights.formats.presses import read_presses, spell_presses
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import Edges, Goal
from ..board.kind import Details, Kind, Rule
from ..board.scene import Scene
from ..board.show import Show
from ..widgets.colours import Colours
from .lesson import chase_show, spell_power
from .painter import LightsPainter
from .tools import HoleTool, PressTool, ToggleTool


class LightsKind(Kind[LightsPuzzle]):
    id = LightsPuzzle.kind
    title = tr_later("Lights Out")
    from_marks = tr_later("Use as Lights")
    mark_meaning = tr_later("{symbol} is lit.")
    letters = "01_"
    new_label = tr_later("New &Lights Puzzle")
    new_shortcut = "Ctrl+Shift+L"
    rules_text = tr_later(
        "Reach the goal, usually all lights off, in the fewest presses. A press flips a light and its four "
        "neighbours. A hole is never pressed or flipped. With wrapped edges, opposite sides are neighbours."
    )
    play_help = tr_later("Click a light, or move with the arrow keys and press Space. H gives a hint.")
    proven = tr_later("Proven fewest")
    unsolvable = tr_later("No solution")
    lesson_label = tr_later("Teach the chase and the table")
    pace = 2
    rules = (
        Rule(
            tr_later("Goal"),
            "goal",
            {Goal.OFF: tr_later("All off"), Goal.ON: tr_later("All on"), Goal.EITHER: tr_later("Either")},
            announced=True,
        ),
        Rule(tr_later("Edges"), "edges", {Edges.FLAT: tr_later("Flat"), Edges.WRAPPED: tr_later("Wrapped")}),
    )
    tools = (ToggleTool(), PressTool(), HoleTool())

    def blank(self) -> LightsPuzzle:
        return LightsPuzzle(Grid.empty(5, 5))

    def count(self, moves: int) -> str:
        return tr_count("{n:,} press", "{n:,} presses", moves)

    def painter(self, scene: Scene[LightsPuzzle], colours: Colours) -> LightsPainter:
        return LightsPainter(scene, colours)

    def details(self, puzzle: LightsPuzzle, outcome: Outcome, budget: Budget) -> Details:
        from ...engine.lights.solve.optima import survey

        if outcome.solution is None:
            return Details()
        found = survey(puzzle.problem(), outcome, budget)
        facts = ((tr_later("Solutions"), spell_power(found.doublings)),)
        return Details(facts, tuple(found.optima), not found.complete)

    def lesson(self, puzzle: LightsPuzzle, outcome: Outcome, budget: Budget) -> Show:
        return chase_show(puzzle, outcome)

    def spell_moves(self, puzzle: LightsPuzzle, moves: Cells) -> str:
        return spell_presses(moves)

    def read_moves(self, puzzle: LightsPuzzle, text: str) -> Cells:
        return read_presses(puzzle, text)

    def describe_move(self, puzzle: LightsPuzzle, moves: Cells, index: int) -> str:
        row, col = moves[index].tolist()
        return tr("Press ({row}, {column})", row=row + 1, column=col + 1)
