"""The tools that edit a board of lights."""

import numpy as np

from ...engine.core.grid import HOLE_CODE, Cell, Codes, Grid, cell_list
from ...engine.core.messages import tr, tr_later
from ...engine.lights.puzzle import BUTTON_CODE, LightsPuzzle
from ...engine.lights.rules import MOST_CELLS, Shape
from ...engine.lights.shapes import with_node, with_node_moved
from ...engine.lights.wires import steps_of, switch_cells, wires_between, with_wire
from ...engine.lights.words import labels, with_name
from ..board.tools import Edit, Stroke, TextTool, Tool


def _painted(puzzle: LightsPuzzle, stroke: Stroke, levels: Codes) -> Codes:
    """The states after a stroke: its cells get the state after its first cell's. A line or box never gives 0."""
    states = puzzle.rules.states
    state = 0 if stroke.erasing else (int(levels[stroke.first]) + 1) % states
    if not (state or stroke.removes(Grid.of(levels))):
        state = states - 1
    levels[stroke.area(puzzle)] = state
    return levels


def _no_light(puzzle: LightsPuzzle, stroke: Stroke) -> str:
    if stroke.erasing:
        return ""
    if puzzle.holes[stroke.last]:
        if puzzle.layout.has_lines:
            return tr("A hole has no light. Fill it with the Hole tool first.")
        return tr("There is no light here.")
    return tr("A button has no light.") if puzzle.rules.buttons and puzzle.rules.buttons[stroke.last] else ""


class ToggleTool(Tool[LightsPuzzle]):
    label = tr_later("Toggle")
    icon = "light"
    help = tr_later("Click or drag to switch lights to their next state. The right button switches them off.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        return Edit(puzzle.with_lit(_painted(puzzle, stroke, puzzle.lit.levels())), _no_light(puzzle, stroke))


class PressTool(Tool[LightsPuzzle]):
    label = tr_later("Press")
    icon = "press"
    help = tr_later("Click to press a cell, as in play.")
    reach = 1

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        if stroke.erasing:
            return ToggleTool().apply(puzzle, stroke)
        pressable, refusal = puzzle.pressable(), ""
        if not pressable[stroke.last]:
            refusal = puzzle.why_not_pressed(stroke.last)
        return Edit(puzzle.pressed((stroke.area(puzzle) & pressable).view(np.uint8)), refusal)


class HoleTool(Tool[LightsPuzzle]):
    label = tr_later("Hole")
    icon = "hole"
    code = HOLE_CODE
    help = tr_later("Drag to cut holes. Start on a hole, or use the right button, to fill them.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        codes, area = puzzle.codes(), stroke.area(puzzle)
        if stroke.removes(Grid.of(marked := codes == self.code)):
            codes[area & marked] = 0
        else:
            codes[area] = self.code
        return Edit(puzzle.with_codes(codes))


class ButtonTool(HoleTool):
    label = tr_later("Button")
    icon = "button"
    code = BUTTON_CODE
    help = tr_later("Click to make a button, which has no light and no wires yet. Click it again to make it a light.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        edited = super().apply(puzzle, stroke).puzzle
        new = cell_list((edited.codes() == BUTTON_CODE) & (puzzle.codes() != BUTTON_CODE))
        return Edit(edited.with_rules(presses=dict(edited.rules.presses) | dict.fromkeys(new, ())))


class LockTool(Tool[LightsPuzzle]):
    label = tr_later("Lock")
    icon = "lock"
    help = tr_later("Click to lock a cell: it changes, but cannot be pressed. Click it again to unlock it.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        area, presses = stroke.area(puzzle) & puzzle.lights(), dict(puzzle.rules.presses)
        if stroke.removes(Grid.of(~puzzle.pressable())):
            presses = {cell: own for cell, own in presses.items() if own or not area[cell]}
        else:
            presses |= dict.fromkeys(map(tuple, np.argwhere(area)[: MOST_CELLS + 1].tolist()), ())
        return Edit(puzzle.with_rules(presses=presses))


class WireTool(Tool[LightsPuzzle]):
    """A drag names both ends of a wire. So do two clicks, and then each further click names another light."""

    label = tr_later("Wire")
    icon = "wire"
    joins_cells = True
    takes_brush = False
    help = tr_later(
        "Drag from a switch to what it changes, and again to remove that wire. The right button resets a switch."
    )
    help_once_picked = tr_later("Click each thing that it should change. Esc or the right button ends that.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        if stroke.erasing:
            return Edit(puzzle if stroke.picked else _without_own_wires(puzzle, stroke.last))
        return self._wired(puzzle, stroke)

    def _wired(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        first, last, picked = stroke.first, stroke.last, stroke.picked if stroke.is_click else None
        if picked and puzzle.lights()[last]:
            first = picked
        elif first == last or puzzle.holes[last]:
            return _picked(puzzle, stroke)
        wires = wires_between(puzzle, first, last)
        step = self._next_step(steps_of(puzzle, wires[0][0]).get(wires[0][1], 0), puzzle.rules.states, stroke.erasing)
        for wire in wires:
            puzzle = with_wire(puzzle, wire, step)
        return Edit(puzzle, picked=picked)

    def _next_step(self, step: int, states: int, lowering: bool) -> int:
        return 0 if step % states else 1


def _picked(puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
    """A stroke that joins no two cells picks a switch, if it is a click on one."""
    if not stroke.is_click or stroke.erasing or puzzle.holes[stroke.first]:
        return Edit(puzzle)
    if not switch_cells(puzzle)[stroke.first]:
        return Edit(puzzle, tr("A wire starts at a switch. To change this one's state, use Toggle."))
    return Edit(puzzle, picked=stroke.first)


def _without_own_wires(puzzle: LightsPuzzle, cell: Cell) -> LightsPuzzle:
    """A light gets the usual flip again, and a button no wires. A node also loses the wires that lead to it."""
    presses = dict(puzzle.rules.presses)
    if puzzle.rules.shape is Shape.GRAPH:
        presses = {own: tuple(each for each in cells if each != cell) for own, cells in presses.items()}
    if puzzle.codes()[cell] == BUTTON_CODE:
        presses[cell] = ()
    elif puzzle.pressable()[cell]:
        presses.pop(cell, None)
    return puzzle.with_rules(presses=presses)


class GearTool(WireTool):
    label = tr_later("Gear")
    icon = "step"
    help = tr_later(
        "Drag along a wire to raise its step to +2, +3 and so on. With the right button it goes down to −1."
    )
    help_once_picked = tr_later(
        "Click a light to raise the step of its wire, or right-click to lower it. Esc ends that."
    )

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        return self._wired(puzzle, stroke)

    def _next_step(self, step: int, states: int, lowering: bool) -> int:
        change = -1 if lowering else 1
        step = (step or 1) + change or change  # it passes over 0
        return step if abs(step) < states else 1


class NameTool(TextTool[LightsPuzzle]):
    label = tr_later("Name")
    icon = "name"
    help = tr_later("Click a switch or a light, and type its name.")

    def text_at(self, puzzle: LightsPuzzle, cell: Cell) -> str | None:
        return None if puzzle.holes[cell] else labels(puzzle).get(cell, "")

    def with_text(self, puzzle: LightsPuzzle, cell: Cell, text: str) -> LightsPuzzle:
        return with_name(puzzle, cell, text)


class NodeTool(Tool[LightsPuzzle]):
    label = tr_later("Node")
    icon = "node"
    takes_brush = False
    help = tr_later("Click a free place to add a node, and drag a node to move it. The right button removes one.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        free = [cell for cell in stroke.samples if puzzle.holes[cell]]
        if puzzle.holes[stroke.first]:
            return Edit(puzzle if stroke.erasing else with_node(puzzle, free[-1]))
        if stroke.erasing:
            return Edit(with_node_moved(puzzle, stroke.first, None))
        return Edit(with_node_moved(puzzle, stroke.first, free[-1]) if free and stroke.last != stroke.first else puzzle)


class TargetTool(Tool[LightsPuzzle]):
    label = tr_later("Target")
    icon = "follow"
    help = tr_later("Click or drag to paint the picture to reach. It shows in the corner of each cell.")

    def apply(self, puzzle: LightsPuzzle, stroke: Stroke) -> Edit[LightsPuzzle]:
        target = Grid.of_levels(_painted(puzzle, stroke, puzzle.ending()))
        return Edit(puzzle.with_rules(target=target), _no_light(puzzle, stroke))
