"""Lights Out, as the window sees it."""

import numpy as np
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ...engine.core.budget import Budget
from ...engine.core.grid import Cell, Cells, Grid, cell_list
from ...engine.core.messages import tr, tr_count, tr_later
from ...engine.core.outcome import Outcome
from ...engine.core.puzzle import Entry
from ...engine.lights import shapes, words
from ...engine.lights.formats.presses import read_presses
from ...engine.lights.lesson import can_chase
from ...engine.lights.puzzle import LETTERS, LightsPuzzle
from ...engine.lights.rules import CLASSIC, Look, Rules, Shape
from ...engine.lights.wires import curves_of, with_wire
from ..board.kind import COLUMNS, ROWS, Change, Controls, Details, Illustration, Kind, RulesPanel
from ..board.scene import Scene, View
from ..board.show import Show
from ..board.tools import Tool
from ..widgets.theme import Colours
from . import rule_fields as fields
from .lesson import chase_show, format_count
from .painter import LightsPainter
from .tools import (
    ButtonTool,
    GearTool,
    HoleTool,
    LockTool,
    NameTool,
    NodeTool,
    PressTool,
    TargetTool,
    ToggleTool,
    WireTool,
)
from .wiring import WirePainter

_MOST_PRESSES_SPELLED = 6
_TOGGLE, _PRESS, _HOLE, _BUTTON, _LOCK = ToggleTool(), PressTool(), HoleTool(), ButtonTool(), LockTool()
_WIRE, _TARGET, _GEAR, _NAME, _NODE = WireTool(), TargetTool(), GearTool(), NameTool(), NodeTool()
_SHAPE_NAMES = {
    Shape.GRID: tr_later("Grid"),
    Shape.HEXAGONS: tr_later("Hexagons"),
    Shape.RING: tr_later("Ring"),
    Shape.DIALS: tr_later("Dials"),
    Shape.LEVERS: tr_later("Levers and doors"),
    Shape.GRAPH: tr_later("Graph"),
}
_SAMPLE_WIRES = {  # for the pictures of the shapes that start with none
    Shape.LEVERS: {(0, 0): [(1, 0), (1, 2)], (0, 1): [(1, 1), (1, 2)], (0, 2): [(1, 1), (1, 3)]},
    Shape.GRAPH: {(0, 2): [(2, 0), (2, 4), (4, 1)], (2, 0): [(4, 3)], (2, 4): [(4, 3)], (4, 1): [(4, 3)]},
}


def _sample(shape: Shape) -> LightsPuzzle:
    """The blank board of a shape, wired and with one press made."""
    puzzle = shapes.blank(shape)
    for press, lights in _SAMPLE_WIRES.get(shape, {}).items():
        for light in lights:
            puzzle = with_wire(puzzle, (press, light), 1)
    return puzzle.apply((2, 2) if puzzle.layout.has_lines else (0, 2))


class LightsKind(Kind[LightsPuzzle]):
    id = LightsPuzzle.kind
    title = tr_later("Lights Out")
    use_marks_label = tr_later("Use as Lights")
    mark_meaning = tr_later("{symbol} is lit.")
    letters = LETTERS
    new_label = tr_later("New &Lights Puzzle…")
    new_shortcut = "Ctrl+Shift+L"
    rules_text = tr_later(
        "Reach the goal, usually all lights off, in the fewest presses. In the classic game a press flips a light "
        "and its four neighbours. "
        "A hole is never pressed or flipped. With wrapped edges, opposite sides are neighbours."
    )
    lesson_label = tr_later("Teach the chase and the table")
    rules = (fields.GAME, fields.GOAL, fields.EDGES)
    tools = (_TOGGLE, _PRESS, _HOLE, _BUTTON, _LOCK, _WIRE, _TARGET, _GEAR, _NAME, _NODE)

    def blank(self) -> LightsPuzzle:
        return shapes.blank(Shape.GRID)

    def starts(self) -> list[tuple[Entry, LightsPuzzle]]:
        return [(Entry(_sample(shape), tr(name)), shapes.blank(shape)) for shape, name in _SHAPE_NAMES.items()]

    def controls(self, puzzle: LightsPuzzle) -> Controls:
        wiring = (_WIRE, _GEAR) if puzzle.rules.states > 2 else (_WIRE,)
        common, look = (fields.STATES, fields.DOORS_GOAL if words.has_doors(puzzle) else fields.GOAL), (fields.LOOK,)
        for_tiles, more_for_tiles = (_TOGGLE, _PRESS, _HOLE), (_BUTTON, _LOCK, _TARGET, _NAME, *wiring)
        for_wires = (_TOGGLE, _PRESS, *wiring, _NAME)
        match puzzle.rules.shape:
            case Shape.GRID:
                return Controls((ROWS, COLUMNS, *self.rules), for_tiles, (fields.STATES, *look), more_for_tiles)
            case Shape.HEXAGONS:
                size = (fields.SIDE,) if shapes.hexagon_side(puzzle) else (ROWS, COLUMNS)
                return Controls((*size, fields.OUTLINE, *common), for_tiles, look, more_for_tiles)
            case Shape.RING:
                return Controls((fields.LIGHTS, *common), (_TOGGLE, _PRESS), look, (_LOCK, _TARGET, _NAME, *wiring))
            case Shape.DIALS:
                return Controls((fields.CUBES, *common), for_wires, look, (_LOCK, _TARGET))
            case Shape.LEVERS:
                return Controls((fields.LEVERS, fields.DOORS, *common), for_wires, look, (_TARGET,))
            case Shape.GRAPH:
                return Controls((fields.ROOM, *common), (*for_wires, _NODE), look, (_LOCK, _TARGET))

    def tool_to_start(self, puzzle: LightsPuzzle) -> Tool[LightsPuzzle] | None:
        lacks_wires = puzzle.rules.shape in (Shape.LEVERS, Shape.GRAPH) and not len(curves_of(puzzle).steps)
        return _WIRE if lacks_wires else None

    def count(self, moves: int) -> str:
        return tr_count("{n:,} press", "{n:,} presses", moves)

    def painter(self, scene: Scene[LightsPuzzle], colours: Colours) -> LightsPainter:
        return LightsPainter(scene, colours)

    def details(self, puzzle: LightsPuzzle, outcome: Outcome, budget: Budget) -> Details:
        if outcome.solution is None:
            return Details()
        found = puzzle.solver().optima(outcome, budget)
        facts = ((tr_later("Solutions"), format_count(found.solutions)),) if found.solutions else ()
        presses = words.describe_presses(puzzle, outcome.solution) if _goes_by_names(puzzle) else []
        if 0 < len(presses) <= _MOST_PRESSES_SPELLED:
            facts += ((tr_later("Press"), "\n".join(presses)),)
        return Details(facts, tuple(found.optima), not found.complete)

    def has_more_rules(self, puzzle: LightsPuzzle) -> bool:
        return puzzle.rules is not CLASSIC

    def more_rules(self, change: Change, tools: QWidget) -> RulesPanel:
        return fields.MoreRules(change, tools)

    def describe_cell(self, puzzle: LightsPuzzle, cell: Cell) -> str:
        return words.name_of(puzzle, cell) or (super().describe_cell(puzzle, cell) if puzzle.layout.has_lines else "")

    def rule_sentences(self, puzzle: LightsPuzzle) -> list[str]:
        return words.rule_sentences(puzzle)

    def rule_pictures(self, puzzle: LightsPuzzle) -> list[Illustration]:
        rules, pictures = puzzle.rules, []
        if rules.flips != CLASSIC.flips and rules.pattern is not None and words.has_flip(puzzle):
            middle = np.array([rules.pattern.shape], np.int32) // 2
            flip = LightsPuzzle(Grid.of(rules.pattern))
            pictures.append(Illustration(tr("What a press changes"), Scene(flip, middle)))
        if rules.look is Look.ARROWS or (rules.look is Look.COLOURS and rules.states > 2):
            states = LightsPuzzle(Grid.of_levels([range(rules.states)]), rules=Rules(rules.states, look=rules.look))
            pictures.append(Illustration(tr("The states, in order"), Scene(states)))
        return pictures

    def paint_reach(self, painter: QPainter, view: View, puzzle: LightsPuzzle, cell: Cell, colours: Colours) -> None:
        if puzzle.holes.covers(cell):
            WirePainter(puzzle, colours.paper).paint_reach(painter, view, cell)

    def has_lesson(self, puzzle: LightsPuzzle) -> bool:
        return can_chase(puzzle)

    def lesson(self, puzzle: LightsPuzzle, outcome: Outcome, budget: Budget) -> Show:
        return chase_show(puzzle, outcome)

    def format_moves(self, puzzle: LightsPuzzle, moves: Cells) -> str:
        if _goes_by_names(puzzle):
            return "\n".join(words.describe_presses(puzzle, moves))
        return super().format_moves(puzzle, moves)

    def spell_moves(self, puzzle: LightsPuzzle, moves: Cells) -> str:
        return tr("; ").join(line.replace(" ", "\N{NO-BREAK SPACE}") for line in words.describe_presses(puzzle, moves))

    def read_moves(self, puzzle: LightsPuzzle, text: str) -> Cells:
        return words.read_named_presses(puzzle, text) if _goes_by_names(puzzle) else read_presses(puzzle, text)

    def describe_move(self, puzzle: LightsPuzzle, moves: Cells, index: int) -> str:
        return words.describe_press(puzzle, moves, index)


def _goes_by_names(puzzle: LightsPuzzle) -> bool:
    """Whether presses are told by name: where no rulers number the cells, or all that can be pressed have names."""
    names = dict(puzzle.rules.names)
    is_all_named = bool(names) and all(cell in names for cell in cell_list(puzzle.pressable()))
    return is_all_named or not puzzle.layout.has_lines
