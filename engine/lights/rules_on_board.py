"""Rules that name cells: checking them against a board, moving them with it, and saving them."""

import string
from dataclasses import replace
from typing import Any

import numpy as np

from ..core.grid import Grid, cell_array, codes_of_lines, mask_lines
from ..core.json_fields import json_cell, json_lines
from ..core.messages import GridwrightError, spell_cell, tr, tr_later
from ..core.puzzle import Move
from .reach import light_cells
from .rules import CLASSIC, Goal, Rules


def fitted(rules: Rules, lit: Grid, holes: Grid, goal: Goal) -> Rules:
    """The same rules in their one spelling, if they suit the board. A target means nothing where there is no light."""
    rules.check_size(lit.rows, lit.cols)
    if any(grid and (grid.rows, grid.cols) != (lit.rows, lit.cols) for grid in (rules.buttons, rules.target)):
        raise GridwrightError(tr("The target and the buttons must be on a board of the lights' size."))
    if rules.target and goal is not Goal.OFF:
        raise GridwrightError(tr("A puzzle has a goal or a target, not both."))
    for grid in filter(None, (lit, rules.target)):
        if grid.digits and len(high := np.argwhere(grid.levels() >= rules.states)):
            text = tr_later("The state at {cell} is too high: there are {states}, counted from 0.")
            raise GridwrightError(tr(text, cell=spell_cell(tuple(high[0])), states=rules.states))
    if rules.buttons and len(taken := np.argwhere(rules.buttons.mask() & (lit.mask() | holes.mask()))):
        raise GridwrightError(tr("The button at {cell} cannot be lit or a hole.", cell=spell_cell(tuple(taken[0]))))
    named = (cell for own, cells in rules.presses for cell in (own, *cells))
    if outside := next((cell for cell in named if not lit.covers(cell)), None):
        raise GridwrightError(tr("{cell} is off the board.", cell=spell_cell(outside)))
    if rules.target and (target := Grid.of_levels(rules.target.levels() * light_cells(holes, rules))) != rules.target:
        return replace(rules, target=target)
    return CLASSIC if rules == CLASSIC else rules


def carried(rules: Rules, rows: int, cols: int, move: Move) -> Rules:
    """For the board after the move. A cell that loses all of its own set is left locked."""
    if rules.presses:
        moved = move(np.arange(1, rows * cols + 1).reshape(rows, cols))
        to = {divmod(old - 1, cols): new for new, old in np.ndenumerate(moved) if old}
        presses = {to[own]: [to[cell] for cell in cells if cell in to] for own, cells in rules.presses if own in to}
        rules = replace(rules, presses=presses)
    return replace(rules, target=Grid.of_levels(move(rules.target.levels()))) if rules.target else rules


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Those that are not classic. Buttons show on the board."""
    fields = {
        "states": rules.states,
        "flips": rules.flips,
        "presses": [(cell_array([own, *cells]) + 1).tolist() for own, cells in rules.presses],
        "target": rules.target and mask_lines(rules.target.levels(), string.digits),
    }
    return {key: value for key, value in fields.items() if getattr(rules, key) != getattr(CLASSIC, key)}


def rules_from_json(fields: dict[str, Any]) -> Rules:
    sets = fields.get("presses", [])
    if not isinstance(sets, list) or not all(isinstance(cells, list) and cells for cells in sets):
        raise GridwrightError(tr('"presses" should be a list of lists: a cell, and then the cells that it changes.'))
    presses = {json_cell(own, "presses"): [json_cell(cell, "presses") for cell in cells] for own, *cells in sets}
    target = Grid.of_levels(codes_of_lines(json_lines(fields, "target"), string.digits)) if "target" in fields else None
    rules = Rules(fields.get("states", CLASSIC.states), fields.get("flips", CLASSIC.flips), presses, target=target)
    return CLASSIC if rules == CLASSIC else rules
