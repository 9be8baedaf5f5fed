"""Wires from switches to lights: changing them, and the curves that show them."""

import functools
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Cell, Cells, Grid, Mask, cell_array, cell_list
from ..core.layout import Layout, Place, Places
from ..core.messages import GridwrightError, tr
from .puzzle import LightsPuzzle
from .rules import NEIGHBOUR_SHAPES, Rules, Shape, Wire, links_of

_MOST_PAIRS_TESTED = 400_000  # of a wire and a cell that it may run over
_CLEARANCE = 0.5
_TAG_SHARES = np.array([0.62, 0.75, 0.45, 0.32, 0.85, 0.2])  # of the way along a wire, the best first
_MOST_TAGS_SPREAD = 200
_CORNER = np.array([0.38, 0.3])  # of a cell, from its centre


def steps_of(puzzle: LightsPuzzle, press: Cell) -> dict[Cell, int]:
    """The lights that a press is wired to, or that its flip reaches, each with its signed step."""
    own, steps, lights = dict(puzzle.rules.presses), dict(puzzle.rules.steps), puzzle.lights()
    cells = own[press] if press in own else cell_list(puzzle.reach(press))
    return {cell: steps.get((press, cell), 1) for cell in cells if lights[cell]}


def switches_of(puzzle: LightsPuzzle) -> dict[Cell, dict[Cell, int]]:
    """Each button, and each light whose press changes anything, with its lights and their signed steps."""
    buttons, steps = puzzle.rules.buttons, dict(puzzle.rules.steps)
    switches = {(row, col): {} for row, col in buttons.cells().tolist()} if buttons else {}
    for press, light in sorted(zip(puzzle.links.presses.tolist(), puzzle.links.lights.tolist(), strict=True)):
        wire = divmod(press, puzzle.cols), divmod(light, puzzle.cols)
        switches.setdefault(wire[0], {})[wire[1]] = steps.get(wire, 1)
    return dict(sorted(switches.items()))


def switch_cells(puzzle: LightsPuzzle) -> Mask:
    """The cells that a wire can start at: those that can be pressed, and buttons with no wires yet."""
    return puzzle.pressable() | ~(puzzle.lights() | puzzle.holes.mask())


def wires_between(puzzle: LightsPuzzle, first: Cell, last: Cell) -> list[Wire]:
    """What a drag between two cells stands for: a wire from whichever is the switch, or on a graph one each way."""
    lights, switches = puzzle.lights(), switch_cells(puzzle)
    wires = [(own, light) for own, light in ((first, last), (last, first)) if switches[own] and lights[light]]
    if not wires:
        raise GridwrightError(tr("A wire leads from something that can be pressed to a light."))
    return wires if puzzle.rules.shape is Shape.GRAPH else wires[:1]


def with_wire(puzzle: LightsPuzzle, wire: Wire, step: int) -> LightsPuzzle:
    """Make a wire or change its step. A step of 0 removes it."""
    press, light = wire
    own = {cell: each for cell, each in (steps_of(puzzle, press) | {light: step}).items() if each}
    presses = dict(puzzle.rules.presses)
    steps = {each: step for each, step in puzzle.rules.steps if each[0] != press}
    presses.pop(press, None)
    usual = puzzle.with_rules(presses=presses)
    if puzzle.lights()[press] and own == steps_of(usual, press):
        return usual
    return puzzle.with_rules(
        presses=presses | {press: tuple(own)}, steps=steps | {(press, cell): each for cell, each in own.items()}
    )


class Curves(NamedTuple):
    """The wires to draw, each a quadratic curve between two cells. Two that differ only in direction are one."""

    presses: Cells
    lights: Cells
    steps: NDArray[np.int64]  # signed
    mutual: NDArray[np.bool_]
    points: Places  # for each wire its start, control point and end


def curves_of(puzzle: LightsPuzzle) -> Curves:
    """All wires but those from a cell to itself. A flip is shown as wires only where cells stand in spaced rows."""
    return _curves(puzzle.holes, puzzle.rules, puzzle.layout)


@functools.lru_cache(8)
def _curves(holes: Grid, rules: Rules, layout: Layout) -> Curves:
    if rules.shape in NEIGHBOUR_SHAPES and not any(cells for _, cells in rules.presses):
        no_cells = cell_array([])
        return Curves(no_cells, no_cells, np.zeros(0, np.int64), np.zeros(0, np.bool_), np.zeros((0, 3, 2)))
    presses, lights, _ = links_of(holes, rules.shape is Shape.RING, rules)
    shown = presses != lights
    if rules.shape in NEIGHBOUR_SHAPES:
        shown &= np.isin(presses, [row * holes.cols + col for (row, col), _ in rules.presses])
    given = {tuple(row * holes.cols + col for row, col in wire): step for wire, step in rules.steps}
    steps = {wire: given.get(wire, 1) for wire in zip(presses[shown].tolist(), lights[shown].tolist(), strict=True)}
    drawn = [(a, b, step, steps.get((b, a), 0)) for (a, b), step in steps.items() if a < b or steps.get((b, a)) != step]
    first, last, step, back = np.array(drawn, np.int64).reshape(-1, 4).T
    sources, ends = (cell_array(np.column_stack(np.divmod(cells, holes.cols))) for cells in (first, last))
    start, end = layout.places(sources), layout.places(ends)
    is_return = (first > last) & (back != 0)
    is_bent = is_return | _runs_over_a_cell(start, end, holes, layout)
    points = _curve_points(start, end, is_bent * np.where(first < last, 1, -1.5), layout)
    return Curves(sources, ends, step, step == back, points)


def _runs_over_a_cell(start: Places, end: Places, holes: Grid, layout: Layout) -> NDArray[np.bool_]:
    way = end - start
    length = np.hypot(*way.T)[:, None]
    if layout.has_lines:
        return length[:, 0] > 1.5
    cells = layout.places(Grid.of(~holes.mask()).cells())
    if len(cells) * len(start) > _MOST_PAIRS_TESTED:
        return np.zeros(len(start), np.bool_)
    down, across = np.moveaxis(cells - start[:, None], 2, 0)
    along = (down * way[:, :1] + across * way[:, 1:]) / length
    aside = (down * way[:, 1:] - across * way[:, :1]) / length
    return ((abs(aside) < _CLEARANCE) & (along > 0.01) & (along < length - 0.01)).any(axis=1)


def _curve_points(start: Places, end: Places, bend: NDArray[np.float64], layout: Layout) -> Places:
    """Curves that bend so far to their left, and stop short of both centres so that those stay readable."""
    way = end - start
    length = np.hypot(*way.T)[:, None]
    height = (0.15 + 0.12 * length) if layout.has_lines else np.minimum(0.9 + 0.15 * length, 4)
    control = (start + end) / 2 + way[:, ::-1] * (-1, 1) / length * bend[:, None] * height
    gap = 0.27 if layout.has_lines else 0.47
    start, end = (point + (control - point) / np.hypot(*(control - point).T)[:, None] * gap for point in (start, end))
    return np.stack([start, control, end], axis=1)


def along(curves: Places, shares: NDArray[np.float64]) -> Places:
    """For each curve, its points at these shares of the way."""
    return np.stack([(1 - shares) ** 2, 2 * shares * (1 - shares), shares**2], axis=1) @ curves


class Tag(NamedTuple):
    """A step other than 1, as it is written on the board."""

    place: Place
    text: str
    wire: int | None  # its index among the curves; None for a wire from a cell to itself


def step_tags(puzzle: LightsPuzzle) -> list[Tag]:
    """Each tag lies on its wire, clear of those before it. That of a cell's wire to itself is in the cell's corner."""
    return _step_tags(puzzle.holes, puzzle.rules, puzzle.layout) if puzzle.rules.steps else []


@functools.lru_cache(8)
def _step_tags(holes: Grid, rules: Rules, layout: Layout) -> list[Tag]:
    curves = _curves(holes, rules, layout)
    wires = np.flatnonzero(curves.steps != 1).tolist()
    choices = along(curves.points[wires], _TAG_SHARES)
    places = choices[:, 0].copy()
    for tag, its_choices in enumerate(choices[:_MOST_TAGS_SPREAD]):
        gaps = np.linalg.norm(its_choices[:, None] - places[:tag], axis=2)
        places[tag] = its_choices[gaps.min(axis=1, initial=_CLEARANCE).argmax()]
    own = {press: step for (press, light), step in rules.steps if press == light and not holes[press]}
    places = np.concatenate([places, layout.places(cell_array(own)) + _CORNER]).tolist()
    steps = [*curves.steps[wires].tolist(), *own.values()]
    return [
        Tag((down, across), format_step(step), wire) for (down, across), step, wire in zip_longest(places, steps, wires)
    ]


def format_step(step: int) -> str:
    return f"{step:+}".replace("-", "−")
