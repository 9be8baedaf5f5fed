"""The tools that edit a board of lights."""

from dataclasses import replace

from ...engine.core.grid import HOLE_CODE, Grid
from ...engine.core.messages import tr, tr_later
from ...engine.lights.puzzle import LightsPuzzle
from ..board.strokes import Edit, Stroke, Tool


def _switched(puzzle: LightsPuzzle, stroke: Stroke, on: bool) -> Edit[LightsPuzzle]:
    area, lit = stroke.area(puzzle), puzzle.lit.mask()
    refusal = tr("A hole has no light. Fill it with the Hole tool first.") if on and puzzle.holes[stroke.last] else ""
    return Edit(puzzle.with_lit(lit | area if on else lit & ~area), refusal)


class ToggleTool(Tool[LightsPuzzle]):
    label = tr_later("Toggle")
    icon = "light"
    help = tr_later("Drag to switch lights on. Start on a lit one, or use the right button, to switch them off.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        return _switched(puzzle, stroke, on=not stroke.removes(puzzle.lit))


class PressTool(Tool[LightsPuzzle]):
    label = tr_later("Press")
    icon = "press"
    help = tr_later("Click to flip a light and its four neighbours, as in play.")
    reach = 1

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        if stroke.erasing:
            return _switched(puzzle, stroke, on=False)
        presses = stroke.area(puzzle) & ~puzzle.holes.mask()
        refusal = tr("A hole cannot be pressed.") if puzzle.holes[stroke.last] else ""
        return Edit(puzzle.with_lit(puzzle.lit.mask() ^ puzzle.flips(presses)), refusal)


class HoleTool(Tool[LightsPuzzle]):
    label = tr_later("Hole")
    icon = "hole"
    code = HOLE_CODE
    help = tr_later("Drag to cut holes. Start on a hole, or use the right button, to fill them.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        area, holes = stroke.area(puzzle), puzzle.holes.mask()
        holes = holes & ~area if stroke.removes(puzzle.holes) else holes | area
        return Edit(replace(puzzle, lit=Grid.of(puzzle.lit.mask() & ~holes), holes=Grid.of(holes)))
