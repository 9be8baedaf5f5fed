"""Lights Out, as the window sees it."""

from dataclasses import replace

from ...engine.core.budget import Budget
from ...engine.core.grid import Grid
from ...engine.core.messages import GridwrightError, tr, tr_count, tr_later
from ...engine.core.outcome import Outcome
from ...engine.lights.lesson import chase_lesson
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import Edges, Goal
from ..board.kind import Details, Kind, Rule
from ..board.scene import Scene
from ..widgets.colours import Colours
from .painter import LightsPainter
from .tools import HoleTool, PressTool, ToggleTool

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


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
    illustration = tr_later("Teach the row-by-row chase")
    pace = 1.8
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
        total = (
            f"{2**found.doublings:,}" if found.doublings <= 32 else "2" + str(found.doublings).translate(_SUPERSCRIPTS)
        )
        return Details(((tr_later("Solutions"), total),), tuple(found.optima), not found.complete)

    def illustrate(self, scene: Scene[LightsPuzzle], budget: Budget) -> Scene[LightsPuzzle]:
        if scene.moves is None:
            return replace(scene, captions=((0, tr("The chase can be shown once the board has a solution.")),))
        lesson = chase_lesson(scene.puzzle, scene.moves)
        if lesson is None:
            raise GridwrightError(tr("The chase is taught on boards with flat edges and no holes."))
        return replace(scene, moves=lesson.moves, captions=tuple((stage.start, stage.text) for stage in lesson.stages))
