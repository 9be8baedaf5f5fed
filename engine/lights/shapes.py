"""Making and reshaping boards that are not plain grids: hexagons, rings, dials, levers with doors, and graphs."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, product
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.grid import HOLE_CODE, Cell, Codes, Grid, Mask, cell_list, check_size, resized
from ..core.messages import GridwrightError, tr
from .puzzle import BUTTON_CODE, LightsPuzzle
from .rules import MOST_FAR_CELLS, Edges, Goal, Look, Rules, Shape

ONLY_ITSELF = "1"  # the flip of a node with no wires
MOST_GRAPH_SIDE = math.isqrt(MOST_FAR_CELLS)
_MOST_NODES_ARRANGED = 300
_ARRANGING_ROUNDS = 40


def blank(shape: Shape) -> LightsPuzzle:
    """A small board of this shape to start from."""
    match shape:
        case Shape.GRID:
            return LightsPuzzle(Grid.empty(5, 5))
        case Shape.HEXAGONS:
            return as_hexagon(LightsPuzzle(Grid.empty(1, 1), rules=Rules(shape=shape)), 3)
        case Shape.RING:
            return LightsPuzzle(Grid.empty(1, 7), rules=Rules(shape=shape))
        case Shape.DIALS:
            return LightsPuzzle(Grid.empty(1, 4), goal=Goal.EITHER, rules=Rules(4, shape=shape, look=Look.ARROWS))
        case Shape.LEVERS:
            return replace(switchboard([None] * 3 + [0] * 4, {}, (), Rules()), goal=Goal.ON)
        case Shape.GRAPH:
            cells = [(0, 2), (2, 4), (4, 3), (4, 1), (2, 0)]
            rules = Rules(flips=ONLY_ITSELF, shape=shape, names=zip(cells, _node_names(), strict=False))
            holes = Grid.of(np.ones((5, 5))).with_cells(cells, False)
            return LightsPuzzle(Grid.empty(5, 5), holes, rules=rules)


def _outside_hexagon(side: int) -> Mask:
    rows, cols = np.indices((2 * side - 1, 2 * side - 1))
    from_middle = abs(rows - (side - 1))
    first = ((side - 1) % 2 + from_middle - rows % 2) // 2
    return (cols < first) | (cols >= first + 2 * side - 1 - from_middle)


def hexagon_side(puzzle: LightsPuzzle) -> int | None:
    """The side of the large hexagon that a board of hexagons forms, if it forms one."""
    side = (puzzle.rows + 1) // 2
    fits = puzzle.rows == puzzle.cols == 2 * side - 1 > 1 and puzzle.holes.mask()[_outside_hexagon(side)].all()
    return side if fits else None


def as_rectangle(puzzle: LightsPuzzle) -> LightsPuzzle:
    """Fill the corners of a large hexagon."""
    side = hexagon_side(puzzle)
    return puzzle.with_codes(puzzle.codes() * ~_outside_hexagon(side)) if side else puzzle


def as_hexagon(puzzle: LightsPuzzle, side: int) -> LightsPuzzle:
    square = as_rectangle(puzzle).resized(2 * side - 1, 2 * side - 1)
    return square.with_codes(np.where(_outside_hexagon(side), np.uint8(HOLE_CODE), square.codes()))


def lever_counts(puzzle: LightsPuzzle) -> tuple[int, int]:
    """How many levers and doors there are."""
    levers, doors = (puzzle.layout.clamped((row, puzzle.cols))[1] + 1 for row in (0, 1))
    return levers, doors


def _lever_codes(levers: int, doors: int) -> Codes:
    check_size(2, max(levers, doors))
    codes = np.full((2, max(levers, doors)), HOLE_CODE, np.uint8)
    codes[0, :levers], codes[1, :doors] = BUTTON_CODE, 0
    return codes


def with_lever_counts(puzzle: LightsPuzzle, levers: int, doors: int) -> LightsPuzzle:
    """Add or remove levers and doors at the right. A new lever has no wires, and a new door cannot be pressed."""
    codes = _lever_codes(levers, doors)
    present = codes != HOLE_CODE

    def move(cells: NDArray[Any]) -> NDArray[Any]:
        return resized(cells * ~puzzle.holes.mask(), *codes.shape) * present

    kept = move(np.ones((2, puzzle.cols), np.bool_))
    puzzle = puzzle.rearranged(np.where(kept, move(puzzle.codes()), codes), {}, move)
    unwired = dict.fromkeys(cell_list(present & ~kept), ())
    return puzzle.with_rules(presses=dict(puzzle.rules.presses) | unwired)


def _node_names() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))


def with_graph_size(puzzle: LightsPuzzle, rows: int, cols: int) -> LightsPuzzle:
    """Change the room for nodes. It never shrinks past one, and what is added is empty."""
    needed = np.argwhere(~puzzle.holes.mask()).max(axis=0, initial=0) + 1
    rows, cols = np.maximum((rows, cols), needed).tolist()
    larger = puzzle.resized(rows, cols)
    return larger.with_codes(np.where(resized(~puzzle.holes.mask(), rows, cols), larger.codes(), np.uint8(HOLE_CODE)))


def with_node(puzzle: LightsPuzzle, cell: Cell) -> LightsPuzzle:
    codes, names = puzzle.codes(), dict(puzzle.rules.names)
    codes[cell], taken = 0, set(names.values())
    is_numbered = taken and all(map(str.isdigit, taken))
    names[cell] = next(name for name in (map(str, count(1)) if is_numbered else _node_names()) if name not in taken)
    return puzzle.with_codes(codes).with_rules(names=names)


def with_node_moved(puzzle: LightsPuzzle, cell: Cell, to: Cell | None) -> LightsPuzzle:
    """Move a node with its wires and name to an empty cell, or remove it."""

    def move(cells: NDArray[Any]) -> NDArray[Any]:
        moved = cells.copy()
        moved[cell] = 0
        if to:
            moved[to] = cells[cell]
        return moved

    codes = move(puzzle.codes())
    codes[cell] = HOLE_CODE
    return puzzle.rearranged(codes, {}, move)


Steps = Mapping[int, int]  # what a switch adds to each of its lights, by their numbers


def check_switchboard_size(count: int) -> None:
    if count > MOST_FAR_CELLS:
        raise GridwrightError(tr("A puzzle has {most:,} lights and switches at most.", most=MOST_FAR_CELLS))


def switchboard(
    levels: Sequence[int | None], switches: Mapping[int, Steps], names: Sequence[str], rules: Rules
) -> LightsPuzzle:
    """A readable board for numbered things, with the states and look of `rules`.

    Each thing has a state, or None if it is no light. If none is both a light and a switch they are levers and doors,
    and otherwise a graph.
    """
    lights = [thing for thing, level in enumerate(levels) if level is not None]
    buttons = [thing for thing, level in enumerate(levels) if level is None]
    is_two_rows = buttons and not any(switches.get(thing) for thing in lights)
    if is_two_rows and 2 * max(len(buttons), len(lights)) <= MOST_FAR_CELLS:
        shape, size = Shape.LEVERS, (2, max(len(buttons), len(lights)))
        cells = {thing: (row, col) for row, things in enumerate((buttons, lights)) for col, thing in enumerate(things)}
    else:
        places = _arranged(len(levels), [(switch, light) for switch, steps in switches.items() for light in steps])
        shape, size, cells = Shape.GRAPH, np.max(places, axis=0) + 1, dict(enumerate(places))
    codes, states = np.full(size, HOLE_CODE, np.uint8), np.zeros(size, np.uint8)
    for thing, level in enumerate(levels):
        codes[cells[thing]], states[cells[thing]] = (BUTTON_CODE, 0) if level is None else (0, level)
    wired = Rules(
        rules.states,
        ONLY_ITSELF if shape is Shape.GRAPH else rules.flips,
        {cell: [cells[light] for light in switches.get(thing, ())] for thing, cell in cells.items()},
        shape=shape,
        steps={(cells[own], cells[light]): step for own, steps in switches.items() for light, step in steps.items()},
        names={cells[thing]: name for thing, name in enumerate(names)},
        look=rules.look,
    )
    return LightsPuzzle.of_codes(codes, Goal.OFF, Edges.FLAT, wired).with_lit(states)


def _arranged(nodes: int, edges: Sequence[tuple[int, int]]) -> list[Cell]:
    """A cell for each node of a graph, with joined nodes near each other."""
    side = min(math.ceil(1.8 * math.sqrt(nodes)), MOST_GRAPH_SIDE)
    if nodes > _MOST_NODES_ARRANGED:
        return [divmod(node, math.isqrt(nodes - 1) + 1) for node in range(nodes)]
    points = _stress_layout(_distances(nodes, edges))
    ranks = points.argsort(axis=0, kind="stable").argsort(axis=0) / max(nodes - 1, 1)
    spread = np.maximum(np.ptp(points, axis=0), 0.01)
    # Ranks keep a few far nodes from crowding all the others together.
    points = ((points - points.min(axis=0)) / spread + ranks) / 2 * spread / spread.max() * (side - 1)
    free, cells = np.argwhere(np.ones((side, side))), np.zeros((nodes, 2), np.int64)
    for node, point in enumerate(points):
        nearest = ((free - point) ** 2).sum(axis=1).argmin()
        cells[node], free = free[nearest], np.delete(free, nearest, axis=0)
    return [(row, col) for row, col in (cells - cells.min(axis=0)).tolist()]


def _distances(nodes: int, edges: Sequence[tuple[int, int]]) -> NDArray[np.float32]:
    """The fewest edges between each two nodes. Those with no path are a little further apart than the average."""
    apart = np.full((nodes, nodes), np.inf, np.float32)
    for first, second in edges:
        apart[first, second] = apart[second, first] = 1
    np.fill_diagonal(apart, 0)
    for node in range(nodes):
        np.minimum(apart, apart[node] + apart[:, node, None], out=apart)
    apart[np.isinf(apart)] = 1 + apart[np.isfinite(apart)].mean()
    return apart


def _stress_layout(apart: NDArray[np.float32]) -> NDArray[np.float64]:
    """Points about this far apart. From a circle, each moves again and again to the mean of where the others want it.

    Equal weights untangle the whole, and then near nodes weigh more. No matrix is inverted or multiplied, since
    numpy's threads for that made it ten times slower on a busy machine.
    """
    points = np.exp(2j * np.pi * np.arange(len(apart)) / len(apart)).astype(np.complex64)
    for closeness in (np.ones_like(apart), 1 / np.maximum(apart, 1) ** 2):
        weights = closeness / closeness.sum(axis=1, keepdims=True)
        for _ in range(_ARRANGING_ROUNDS):
            between = points[:, None] - points
            points = (weights * (points + between * (apart / np.maximum(abs(between), 1e-9)))).sum(axis=1)
    return np.column_stack([-np.real(points), np.imag(points)]).astype(np.float64).round(3)
