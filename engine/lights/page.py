"""A board of lights as the web page takes it: all as data, since the page knows no rules.

Cells are numbered row by row. A position is a letter for each: its state, "_" for a hole or "+" for a button.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.grid import Codes, cell_array
from ..core.layout import CellShape
from .colours import DARK, ink_on, lamp_colour
from .puzzle import LightsPuzzle
from .rules import FLIPS, Edges, Goal, Look, Shape
from .wires import along, curves_of, step_tags
from .words import has_flip, labels, rule_sentences

_HEXAGON = (f"{0.52 * math.sin(turn):.3f} {0.52 * math.cos(turn):.3f}" for turn in np.arange(6) * math.pi / 3)
_OUTLINES = {  # SVG paths round a cell's centre
    CellShape.SQUARE: "M-.275-.435h.55q.16 0 .16.16v.55q0 .16-.16.16h-.55q-.16 0-.16-.16v-.55q0-.16.16-.16z",
    CellShape.HEXAGON: f"M{' '.join(_HEXAGON)}z",
    CellShape.CIRCLE: "M0-.435a.435.435 0 0 1 0 .87a.435.435 0 0 1 0-.87z",
}
_DOOR = "M-.435.435V-.1a.435.335 0 0 1 .87 0V.435z"
_METAL = "#8892a6"
_BUTTON = [{"d": "M0-.36a.36.36 0 0 1 0 .72a.36.36 0 0 1 0-.72z", "fill": DARK, "stroke": _METAL, "stroke-width": 0.05}]
_LEVER = [
    {"d": "M0 .3.18-.24", "stroke": _METAL, "stroke-width": 0.09},
    {"d": "M.19-.43a.16.16 0 0 1 0 .32a.16.16 0 0 1 0-.32z", "fill": "#e0685c"},
    {"d": "M-.36.43a.36.31 0 0 1 .72 0z", "fill": DARK, "stroke": _METAL, "stroke-width": 0.04},
]


def page_board(puzzle: LightsPuzzle) -> dict[str, Any]:
    layout, rules = puzzle.layout, puzzle.rules
    down, across = layout.places(cell_array(np.argwhere(np.ones((puzzle.rows, puzzle.cols))))).T
    names, has_levers = labels(puzzle), rules.shape is Shape.LEVERS
    label_places = _rounded(layout.label_places(cell_array(names))[:, ::-1])
    endings = [puzzle.ending()] if puzzle.goal is not Goal.EITHER else [np.uint8(n) for n in range(rules.states)]
    return {
        "plate": _plate(puzzle),
        "outline": _DOOR if has_levers else _OUTLINES[layout.cell_shape],
        "button": _LEVER if has_levers else _BUTTON,
        "arrowheads": not has_levers,
        "x": _rounded(across),
        "y": _rounded(down),
        "faces": [_face(puzzle, state) for state in range(rules.states)],
        "start": _position(puzzle, puzzle.lit.levels()),
        "endings": [_position(puzzle, ending) for ending in endings],
        **_changes(puzzle),
        "wires": _wires(puzzle),
        "tags": [[tag.text, *_rounded(np.array(tag.place[::-1]))] for tag in step_tags(puzzle)],
        "target": rules.target and _position(puzzle, rules.target.levels()),
        "wrapped": puzzle.edges is Edges.WRAPPED and rules.shape is Shape.GRID,
        "padlocks": not has_levers,
        "pitch": 1 if layout.has_lines else 1.35,
        "order": list(range(rules.states)) if rules.states > 2 or rules.look is Look.ARROWS else [],
        "flip": rules.flips.split("/") if rules.flips not in FLIPS and has_flip(puzzle) else [],
        "words": {
            "rules": rule_sentences(puzzle),
            "labels": {
                row * puzzle.cols + col: [name, *place]
                for ((row, col), name), place in zip(names.items(), label_places, strict=True)
            },
        },
    }


def _rounded(numbers: NDArray[Any]) -> Any:
    """As lists of numbers that are short in JSON."""
    return numbers.astype(int).tolist() if (numbers % 1 == 0).all() else numbers.round(2).tolist()


def _plate(puzzle: LightsPuzzle) -> list[float]:
    """The left, top, width and height of the board's backing. That of a shape just holds what is drawn."""
    layout = puzzle.layout
    cells = cell_array(np.argwhere(~puzzle.holes.mask() | layout.is_grid))
    centres = layout.places(cells if len(cells) else cell_array([(0, 0)]))
    rim = 0.62 if layout.is_grid else 0.75
    middles = along(curves_of(puzzle).points, np.array([0.5]))[:, 0]
    marks = np.vstack([layout.label_places(cell_array(labels(puzzle))), middles])
    corners = np.vstack([centres - rim, centres + rim, marks - 0.28, marks + 0.28])[:, ::-1]
    return _rounded(np.concatenate([corners.min(axis=0), np.ptp(corners, axis=0)]))


def _position(puzzle: LightsPuzzle, states: Codes | np.uint8) -> str:
    unlit = np.where(puzzle.holes.mask(), "_", "+")
    return "".join(np.where(puzzle.lights(), states.astype(str), unlit).ravel())


def _face(puzzle: LightsPuzzle, state: int) -> dict[str, Any]:
    states, look = puzzle.rules.states, puzzle.rules.look
    colour = lamp_colour(state, states)
    face: dict[str, Any] = {"colour": colour, "ink": ink_on(colour), "glows": state > 0}
    if look is Look.ARROWS:
        face["turn"] = round(360 * state / states)
    elif look is Look.DIGITS and states > 2:
        face["digit"] = str(state)
    return face


def _changes(puzzle: LightsPuzzle) -> dict[str, Any]:
    """What each press changes: the offset to each light, once for every step. Cells share equal lists."""
    offsets: dict[int, list[int]] = {cell: [] for cell in np.flatnonzero(puzzle.pressable()).tolist()}
    for press, light, step in zip(*(column.tolist() for column in puzzle.links), strict=True):
        offsets[press] += [light - press] * step
    numbers: dict[tuple[int, ...], int] = {}
    presses = [
        numbers.setdefault(tuple(sorted(offsets[cell])), len(numbers)) if cell in offsets else -1
        for cell in range(puzzle.rows * puzzle.cols)
    ]
    return {"presses": presses, "changes": list(numbers)}


def _wires(puzzle: LightsPuzzle) -> list[dict[str, Any]]:
    """Each wire's SVG path, and the cells whose presses go along it."""
    wires = []
    for press, light, _, is_mutual, points in zip(*curves_of(puzzle), strict=True):
        start, control, end = (f"{x:.2f} {y:.2f}" for y, x in points)
        sources = np.array([press, light] if is_mutual else [press])
        wires.append({"path": f"M{start}Q{control} {end}", "from": (sources @ (puzzle.cols, 1)).tolist()})
    return wires
