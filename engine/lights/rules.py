"""The rules of Lights Out: what they may be, which lights a press changes, and how they fit a board and are saved."""

import functools
import re
import string
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from ..core.grid import Cell, Grid, Mask, cell_array, codes_of_lines, mask_lines
from ..core.json_fields import json_cell, json_choice, json_lines, json_text
from ..core.messages import GridwrightError, format_cell, tr, tr_later
from ..core.puzzle import Movement
from .solve.interface import Links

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

MOST_NAME_LENGTH = 60

Wire = tuple[Cell, Cell]  # a press, and a light that it changes
Wiring = tuple[tuple[Cell, tuple[Cell, ...]], ...]


class Goal(StrEnum):
    OFF = "off"
    ON = "on"
    EITHER = "either"


class Edges(StrEnum):
    FLAT = "flat"
    WRAPPED = "wrapped"


class Shape(StrEnum):
    """How the board is drawn. Only hexagons and the ring also change which cells are neighbours."""

    GRID = "grid"
    HEXAGONS = "hexagons"
    RING = "ring"
    DIALS = "dials"
    LEVERS = "levers"  # a row of buttons over a row of lights
    GRAPH = "graph"  # its nodes are the cells that are not holes


NEIGHBOUR_SHAPES = (Shape.GRID, Shape.HEXAGONS, Shape.RING)  # their flip goes without saying, and is not drawn as wires


class Look(StrEnum):
    """How a light shows its state."""

    DIGITS = "digits"
    COLOURS = "colours"
    ARROWS = "arrows"


@dataclass(frozen=True, init=False)
class Rules:
    """All that goes beyond the classic game. Code that takes only some rules names those, and refuses any other.

    The names and the look change no solution, so nothing refuses them.
    """

    states: int = field(metadata={"name": tr_later("another number of states")})
    flips: str = field(metadata={"name": tr_later("another shape of flip")})
    presses: Wiring = field(metadata={"name": tr_later("wires or locked cells")})
    buttons: Grid | None = field(metadata={"name": tr_later("buttons with no light")})
    target: Grid | None = field(metadata={"name": tr_later("a target picture")})
    shape: Shape = field(metadata={"name": tr_later("a board that is not a grid of squares")})
    steps: tuple[tuple[Wire, int], ...] = field(metadata={"name": tr_later("wires that step by other than 1")})
    names: tuple[tuple[Cell, str], ...]
    look: Look

    def __init__(
        self,
        states: int = 2,
        flips: str = "cross",
        presses: Mapping[Cell, Iterable[Sequence[int]]] | Wiring = (),
        buttons: Grid | None = None,
        target: Grid | None = None,
        shape: Shape | str = Shape.GRID,
        steps: Mapping[Wire, int] | Iterable[tuple[Wire, int]] = (),
        names: Mapping[Cell, str] | Iterable[tuple[Cell, str]] = (),
        look: Look | str = Look.DIGITS,
    ) -> None:
        if type(states) is not int or not 2 <= states <= MOST_STATES:
            raise GridwrightError(tr("A light has 2 to {most} states.", most=MOST_STATES))
        own = sorted((_cell(cell), tuple(sorted(set(map(_cell, cells))))) for cell, cells in _as_dict(presses).items())
        buttons = Grid.of(buttons.mask()) if buttons and buttons.count() else None
        vars(self).update(
            states=states,
            flips=_normalise_flips(flips),
            presses=tuple(own),
            buttons=buttons,
            target=target,
            shape=Shape(shape),
            steps=_normalise_steps(_as_dict(steps), own),
            names=_normalise_names(_as_dict(names)),
            look=Look(look),
        )

    def unlike(self, other: "Rules", ignoring: Collection[str] = ()) -> list[str]:
        """The names of the rules in which the two differ. A shape stands for all the rules that it brings."""
        if self is other:
            return []
        names = {each.name: each.metadata["name"] for each in fields(self) if each.metadata}
        differing = [rule for rule in names if rule not in ignoring and getattr(self, rule) != getattr(other, rule)]
        return [tr(names[rule]) for rule in (["shape"] if "shape" in differing else differing)]

    @cached_property
    def has_classic_presses(self) -> bool:
        """Whether a press works as in the classic game. The target and the drawing may differ."""
        return self.shape is not Shape.HEXAGONS and not self.unlike(CLASSIC, ["target", "shape"])

    @property
    def pattern(self) -> Mask | None:
        """The flip as a mask centred on the pressed cell, or None for a whole row and column."""
        return None if self.flips == ROW_AND_COLUMN else _parse_pattern(PATTERNS.get(self.flips, self.flips))

    def check_size(self, rows: int, cols: int) -> None:
        is_tiled = self.shape in (Shape.GRID, Shape.HEXAGONS)
        is_far = self.flips == ROW_AND_COLUMN or any(cells for _, cells in self.presses)
        if rows * cols > MOST_FAR_CELLS and (is_far or not is_tiled):
            text = tr_later(
                "With wires, row and column flips, or a shape other than a grid or hexagons, "
                "a board has {most:,} cells at most, not {n:,}."
            )
            raise GridwrightError(tr(text, most=MOST_FAR_CELLS, n=rows * cols))
        if rows * cols > MOST_CELLS and not self.has_classic_presses:
            text = tr_later("With these rules a board has {most:,} cells at most, not {n:,}.")
            raise GridwrightError(tr(text, most=MOST_CELLS, n=rows * cols))


def _as_dict(pairs: Any) -> dict[Any, Any]:
    """For the type checker, which takes a mapping with pairs as keys for an iterable of pairs."""
    return dict(pairs)


def _cell(cell: Sequence[int]) -> Cell:
    row, col = cell
    return int(row), int(col)


def check_step(step: int) -> None:
    if type(step) is not int or not 0 < abs(step) < MOST_STATES:
        raise GridwrightError(tr("A wire steps by 1 to {most}, up or down.", most=MOST_STATES - 1))


def _normalise_steps(
    steps: dict[Wire, int], presses: Iterable[tuple[Cell, Iterable[Cell]]]
) -> tuple[tuple[Wire, int], ...]:
    wires = {(own, cell) for own, cells in presses for cell in cells} if steps else set()
    for (press, light), step in steps.items():
        check_step(step)
        if (press, light) not in wires:
            text = tr_later("{press} has a step for {light}, but no wire to it.")
            raise GridwrightError(tr(text, press=format_cell(press), light=format_cell(light)))
    return tuple(sorted(((_cell(press), _cell(light)), step) for (press, light), step in steps.items() if step != 1))


def new_name(text: str, taken: set[str]) -> str:
    """Check a cell's name, tidy its spaces, and add it to those that are taken."""
    name = " ".join(text.split())
    if len(name) > MOST_NAME_LENGTH or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise GridwrightError(tr("A name is one line of {most} characters at most.", most=MOST_NAME_LENGTH))
    if name and name in taken:
        raise GridwrightError(tr('Two cells are named "{name}".', name=name))
    taken.add(name)
    return name


def _normalise_names(names: dict[Cell, str]) -> tuple[tuple[Cell, str], ...]:
    taken: set[str] = set()
    return tuple(sorted((_cell(cell), name) for cell, text in names.items() if (name := new_name(text, taken))))


def _parse_pattern(pattern: str) -> Mask:
    return np.array([[letter == "1" for letter in row] for row in pattern.split("/")])


def format_pattern(pattern: Mask) -> str:
    """The pattern's name if it has one, or else its rows of 0 and 1 with any empty border removed."""
    for _ in range(2):
        while len(pattern) > 1 and not pattern[[0, -1]].any():
            pattern = pattern[1:-1]
        pattern = pattern.T
    drawn = "/".join(mask_lines(pattern, "01"))
    return next((name for name, known in PATTERNS.items() if known == drawn), drawn)


def _normalise_flips(flips: str) -> str:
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
    return format_pattern(_parse_pattern(flips))


CLASSIC = Rules()


@functools.lru_cache(8)
def links_of(holes: Grid, wrapped: bool, rules: Rules) -> Links:
    """Each press paired with each light that it changes."""
    rows, cols = holes.rows, holes.cols
    pressable, lit = pressable_cells(holes, rules).ravel(), light_cells(holes, rules).ravel()
    by_flip = pressable.copy()
    own_steps = dict(rules.steps)
    own = [
        (press[0] * cols + press[1], light[0] * cols + light[1], own_steps.get((press, light), 1) % rules.states)
        for press, lights in rules.presses
        for light in lights
    ]
    by_flip[[press for press, _, _ in own]] = False
    row, col = np.divmod(np.flatnonzero(by_flip).astype(np.int32), cols)
    links = [np.array(own, np.int32).reshape(-1, 3).T]
    for down, across in _offsets(rules, rows, cols, wrapped):
        to_row, to_col = row + down, col + across
        if rules.shape is Shape.HEXAGONS and down:
            to_col += row % 2
        if wrapped or rules.flips == ROW_AND_COLUMN:
            to_row, to_col = to_row % rows, to_col % cols
        inside = (to_row >= 0) & (to_row < rows) & (to_col >= 0) & (to_col < cols)
        links.append(np.stack([row * cols + col, to_row * cols + to_col, np.ones_like(row)])[:, inside])
    presses, lights, steps = np.concatenate(links, axis=1)
    real = pressable[presses] & lit[lights] & (steps > 0)
    return Links(presses[real], lights[real], steps[real].astype(np.uint8))


def _offsets(rules: Rules, rows: int, cols: int, wrapped: bool) -> set[Cell]:
    """Where a press reaches, relative to itself. It is a set, since a cell that is reached twice changes once."""
    if rules.shape is Shape.HEXAGONS:  # from a row that is not shifted
        return {(-1, -1), (-1, 0), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)}
    if (pattern := rules.pattern) is None:
        return {(down, 0) for down in range(rows)} | {(0, across) for across in range(cols)}
    offsets = np.argwhere(pattern) - np.array(pattern.shape) // 2
    return {(down, across) for down, across in (offsets % (rows, cols) if wrapped else offsets).tolist()}


def light_cells(holes: Grid, rules: Rules) -> Mask:
    return ~(holes.mask() | rules.buttons.mask()) if rules.buttons else ~holes.mask()


def pressable_cells(holes: Grid, rules: Rules) -> Mask:
    cells = ~holes.mask()
    cells[*cell_array(cell for cell, own in rules.presses if not own).T] = False
    return cells


def validate_rules(rules: Rules, lit: Grid, holes: Grid, goal: Goal, edges: Edges) -> Rules:
    """Check that the rules fit the board, and return them in normal form: with no target where there is no light."""
    rules.check_size(lit.rows, lit.cols)
    if any(grid and (grid.rows, grid.cols) != (lit.rows, lit.cols) for grid in (rules.buttons, rules.target)):
        raise GridwrightError(tr("The target and the buttons must be on a board of the lights' size."))
    _check_shape(rules, holes, edges)
    if rules.target and goal is not Goal.OFF:
        raise GridwrightError(tr("A puzzle has a goal or a target, not both."))
    for grid in filter(None, (lit, rules.target)):
        if grid.digits and len(high := np.argwhere(grid.levels() >= rules.states)):
            text = tr_later("The state at {cell} is too high: there are {states}, counted from 0.")
            raise GridwrightError(tr(text, cell=format_cell(tuple(high[0])), states=rules.states))
    if rules.buttons and len(taken := np.argwhere(rules.buttons.mask() & (lit.mask() | holes.mask()))):
        raise GridwrightError(tr("The button at {cell} cannot be lit or a hole.", cell=format_cell(tuple(taken[0]))))
    named = chain((cell for own, cells in rules.presses for cell in (own, *cells)), dict(rules.names))
    if outside := next((cell for cell in named if not lit.covers(cell)), None):
        raise GridwrightError(tr("{cell} is off the board.", cell=format_cell(outside)))
    if rules.target and (target := Grid.of_levels(rules.target.levels() * light_cells(holes, rules))) != rules.target:
        return replace(rules, target=target)
    return CLASSIC if rules == CLASSIC else rules


def _check_shape(rules: Rules, holes: Grid, edges: Edges) -> None:
    if rules.shape is Shape.RING and holes.rows > 1:
        raise GridwrightError(tr("A ring is one row."))
    if rules.shape not in (Shape.GRID, Shape.RING) and edges is Edges.WRAPPED:
        raise GridwrightError(tr("Only a grid or a ring has wrapped edges."))
    if rules.shape is Shape.HEXAGONS and rules.flips != CLASSIC.flips:
        raise GridwrightError(tr("On hexagons a press changes its six neighbours, so there is no other flip."))
    if rules.shape is Shape.LEVERS:
        lights, buttons = light_cells(holes, rules), rules.buttons and rules.buttons.mask()
        if holes.rows != 2 or buttons is None or buttons[1].any() or lights[0].any() or not lights[1].any():
            raise GridwrightError(tr("Levers and doors are a row of buttons over a row of lights."))


def remap_rules(rules: Rules, rows: int, cols: int, movement: Movement) -> Rules:
    """Apply an edit's movement to the rules that name cells. A cell that loses all its lights becomes locked."""
    if rules.presses or rules.names:
        moved = movement(np.arange(1, rows * cols + 1).reshape(rows, cols))
        to = {divmod(old - 1, cols): new for new, old in np.ndenumerate(moved) if old}
        rules = replace(
            rules,
            presses={to[own]: [to[cell] for cell in cells if cell in to] for own, cells in rules.presses if own in to},
            steps={(to[own], to[cell]): step for (own, cell), step in rules.steps if own in to and cell in to},
            names={to[cell]: name for cell, name in rules.names if cell in to},
        )
    return replace(rules, target=Grid.of_levels(movement(rules.target.levels()))) if rules.target else rules


def merge_rules(rules: Rules, copied: Rules, area: Mask) -> Rules:
    """Give the area's cells the wiring, names and target of the copied rules. A name that is in use is left out."""
    names = {name: cell for cell, name in rules.names if not area[cell]}
    target = rules.target
    if target and copied.target:
        target = Grid.of_levels(np.where(area, copied.target.levels().clip(0, rules.states - 1), target.levels()))
    return replace(
        rules,
        presses=(*(each for each in rules.presses if not area[each[0]]), *copied.presses),
        steps=(*((wire, step) for wire, step in rules.steps if not area[wire[0]]), *copied.steps),
        names={cell: name for name, cell in ({name: cell for cell, name in copied.names} | names).items()},
        target=target,
    )


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """The rules that are not classic, as JSON fields. Buttons are saved in the board."""
    fields = {
        "shape": rules.shape.value,
        "states": rules.states,
        "look": rules.look.value,
        "flips": rules.flips,
        "presses": [(cell_array([own, *cells]) + 1).tolist() for own, cells in rules.presses],
        "steps": [[*(cell_array(wire) + 1).tolist(), step] for wire, step in rules.steps],
        "names": [[[row + 1, col + 1], name] for (row, col), name in rules.names],
        "target": rules.target and mask_lines(rules.target.levels(), string.digits),
    }
    return {key: value for key, value in fields.items() if getattr(rules, key) != getattr(CLASSIC, key)}


def _json_lists(fields: dict[str, Any], key: str, length: int | None, each_holds: str) -> list[list[Any]]:
    lists = fields.get(key, [])
    if isinstance(lists, list) and all(
        isinstance(each, list) and each and length in (None, len(each)) for each in lists
    ):
        return lists
    raise GridwrightError(tr('"{key}" should be a list of lists: {each}.', key=key, each=each_holds))


def rules_from_json(fields: dict[str, Any]) -> Rules:
    presses = _json_lists(fields, "presses", None, tr("a cell, and then the cells that it changes"))
    steps = _json_lists(fields, "steps", 3, tr("two cells and a step"))
    names = _json_lists(fields, "names", 2, tr("a cell and its name"))
    target = Grid.of_levels(codes_of_lines(json_lines(fields, "target"), string.digits)) if "target" in fields else None
    rules = Rules(
        fields.get("states", CLASSIC.states),
        fields.get("flips", CLASSIC.flips),
        {json_cell(own, "presses"): [json_cell(cell, "presses") for cell in cells] for own, *cells in presses},
        target=target,
        shape=json_choice(fields, "shape", Shape) if "shape" in fields else CLASSIC.shape,
        steps={(json_cell(own, "steps"), json_cell(cell, "steps")): step for own, cell, step in steps},
        names={json_cell(cell, "names"): json_text(name, "names") for cell, name in names},
        look=json_choice(fields, "look", Look) if "look" in fields else CLASSIC.look,
    )
    return CLASSIC if rules == CLASSIC else rules
