"""The fields for a board of lights: its size by shape, the usual games, the goal, the states and a drawn flip."""

import functools
from dataclasses import replace
from itertools import product
from operator import attrgetter

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from ...engine.core.grid import MAX_SIDE, Cell, Grid, Mask
from ...engine.core.messages import tr, tr_later
from ...engine.lights import shapes
from ...engine.lights.colours import PLATE, lamp_colour
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import (
    CLASSIC,
    MOST_FAR_CELLS,
    MOST_PATTERN_SIDE,
    MOST_STATES,
    ROW_AND_COLUMN,
    Edges,
    Goal,
    Look,
    Rules,
    Shape,
    format_pattern,
)
from ..board.kind import Change, Count, Rule, RulesPanel
from ..widgets.controls import hbox, icon_button, label, panel, vbox

_OTHER, _TARGET = "other", "target"
_GAMES = {
    "classic": (tr_later("Classic"), 2, "cross"),
    "three": (tr_later("Three states"), 3, "cross"),
    "x": (tr_later("Diagonal"), 2, "x"),
    "square": (tr_later("Square"), 2, "square"),
    "knight": (tr_later("Knight"), 2, "knight"),
    "lines": (tr_later("Row and column"), 2, ROW_AND_COLUMN),
}
_ICON_CELLS, _ICON_CELL_PIXELS = 5, 12
_USUAL_FLIP_SIDE = 5


def _centred_pattern(rules: Rules, side: int) -> Mask:
    """The flip pattern, padded or cut to a square of this odd side."""
    pattern, middle = rules.pattern, np.arange(side) == side // 2
    if pattern is None:
        return middle | middle[:, None]
    rows, cols = pattern.shape
    return np.pad(pattern, side)[rows // 2 + side - side // 2 :, cols // 2 + side - side // 2 :][:side, :side]


def _game_of(puzzle: LightsPuzzle) -> str:
    rules = puzzle.rules
    plain = (game for game, (_, states, flips) in _GAMES.items() if not rules.unlike(Rules(states, flips), ["target"]))
    return next(plain, _OTHER)


def _as_game(puzzle: LightsPuzzle, game: str) -> LightsPuzzle:
    if game == _OTHER:
        return puzzle
    _, states, flips = _GAMES[game]
    return puzzle.with_rules(states=states, flips=flips, presses=(), buttons=None)


@functools.cache
def _game_icon(game: str) -> QIcon:
    _, states, flips = _GAMES.get(game, ("", 2, "0"))
    image = QPixmap(QSize(_ICON_CELL_PIXELS, _ICON_CELL_PIXELS) * _ICON_CELLS)
    image.fill(QColor(PLATE))
    with QPainter(image) as painter:
        for row, col in np.argwhere(_centred_pattern(Rules(flips=flips), _ICON_CELLS)).tolist():
            colour = lamp_colour(states - 1 if row == col else 1, states)
            painter.fillRect(
                col * _ICON_CELL_PIXELS, row * _ICON_CELL_PIXELS, _ICON_CELL_PIXELS, _ICON_CELL_PIXELS, QColor(colour)
            )
    return QIcon(image)


def _with_goal(puzzle: LightsPuzzle, goal: str) -> LightsPuzzle:
    if goal == _TARGET:
        return puzzle.with_rules(target=Grid.of_levels(puzzle.ending()))
    return replace(puzzle.with_rules(target=None), goal=goal)


GAME = Rule(
    tr_later("Game"),
    {**{game: name for game, (name, _, _) in _GAMES.items()}, _OTHER: tr_later("Other")},
    _game_of,
    _as_game,
    picture=_game_icon,
)
GOAL = Rule(
    tr_later("Goal"),
    {
        Goal.OFF: tr_later("All off"),
        Goal.ON: tr_later("All on"),
        Goal.EITHER: tr_later("All alike"),
        _TARGET: tr_later("Target"),
    },
    lambda puzzle: _TARGET if puzzle.rules.target else puzzle.goal,
    _with_goal,
    offered=tuple(Goal),
)
DOORS_GOAL = replace(GOAL, choices={**GOAL.choices, Goal.OFF: tr_later("All shut"), Goal.ON: tr_later("All open")})
EDGES = Rule.of_field(tr_later("Edges"), "edges", {Edges.FLAT: tr_later("Flat"), Edges.WRAPPED: tr_later("Wrapped")})
STATES = Count(tr_later("States"), 2, MOST_STATES, attrgetter("rules.states"), lambda old, n: old.with_rules(states=n))
LOOK = Rule(
    tr_later("Show as"),
    {Look.DIGITS: tr_later("Digits"), Look.COLOURS: tr_later("Colours"), Look.ARROWS: tr_later("Arrows")},
    attrgetter("rules.look"),
    lambda puzzle, look: puzzle.with_rules(look=look),
)


def _with_outline(puzzle: LightsPuzzle, outline: str) -> LightsPuzzle:
    side = shapes.hexagon_side(puzzle) or max(2, (min(puzzle.rows, puzzle.cols) + 1) // 2)
    return shapes.as_hexagon(puzzle, side) if outline == "hexagon" else shapes.as_rectangle(puzzle)


OUTLINE = Rule(
    tr_later("Outline"),
    {"hexagon": tr_later("Hexagon"), "rectangle": tr_later("Rectangle")},
    lambda puzzle: "hexagon" if shapes.hexagon_side(puzzle) else "rectangle",
    _with_outline,
)
SIDE = Count(tr_later("Side"), 2, 100, lambda puzzle: shapes.hexagon_side(puzzle) or 0, shapes.as_hexagon)
LIGHTS, CUBES = (
    Count(name, 1, MAX_SIDE, attrgetter("cols"), lambda old, n: old.resized(old.rows, n))
    for name in (tr_later("Lights"), tr_later("Cubes"))
)
LEVERS = Count(
    tr_later("Levers"),
    1,
    MOST_FAR_CELLS // 2,
    lambda puzzle: shapes.lever_counts(puzzle)[0],
    lambda old, n: shapes.with_lever_counts(old, n, shapes.lever_counts(old)[1]),
)
DOORS = Count(
    tr_later("Doors"),
    1,
    MOST_FAR_CELLS // 2,
    lambda puzzle: shapes.lever_counts(puzzle)[1],
    lambda old, n: shapes.with_lever_counts(old, shapes.lever_counts(old)[0], n),
)
ROOM = Count(
    tr_later("Room"),
    1,
    shapes.MOST_GRAPH_SIDE,
    lambda puzzle: max(puzzle.rows, puzzle.cols),
    lambda old, n: shapes.with_graph_size(old, n, n),
)


class MoreRules(RulesPanel):
    """The further tools, and for a grid the small board on which a flip is drawn."""

    def __init__(self, change: Change, tools: QWidget) -> None:
        super().__init__()
        self._change, self._rules = change, CLASSIC
        self._cells: dict[Cell, QToolButton] = {}
        grid, reach = QGridLayout(), MOST_PATTERN_SIDE // 2
        grid.setSpacing(1)
        grid.setContentsMargins(0, 0, 0, 0)
        for offset in product(range(-reach, reach + 1), repeat=2):
            self._cells[offset[0], offset[1]] = cell = QToolButton()
            cell.setObjectName("flip")
            cell.setCheckable(True)
            cell.setText("" if any(offset) else "•")
            cell.setAccessibleName(tr("Flip {down} down, {across} across", down=offset[0], across=offset[1]))
            cell.clicked.connect(self._set_flip)
            grid.addWidget(cell, offset[0] + reach, offset[1] + reach)
        self._wider = icon_button("add", tr("A wider flip"), self._widen)
        self._least_side = _USUAL_FLIP_SIDE
        title = vbox(label(tr("Flip"), "muted"), None)
        self._drawing = panel(hbox(title, None, grid, vbox(self._wider, None)))
        self.setLayout(vbox(tools, self._drawing, spacing=7))

    def _widen(self) -> None:
        self._least_side = self._side + 2
        self._show_flip()

    @property
    def _side(self) -> int:
        pattern = self._rules.pattern
        return self._least_side if pattern is None else max(self._least_side, *pattern.shape)

    def _set_flip(self) -> None:
        drawn = np.array([cell.isChecked() for cell in self._cells.values()]).reshape(MOST_PATTERN_SIDE, -1)
        self._change(tr("Flip"), lambda puzzle: puzzle.with_rules(flips=format_pattern(drawn)))

    def show_puzzle(self, puzzle: LightsPuzzle) -> None:
        self._rules = puzzle.rules
        self._drawing.setVisible(puzzle.rules.shape is Shape.GRID)
        self._show_flip()

    def _show_flip(self) -> None:
        side = self._side
        pattern, size = _centred_pattern(self._rules, side), min(17, 126 // side)
        for (down, across), cell in self._cells.items():
            is_shown = max(abs(down), abs(across)) <= side // 2
            cell.setVisible(is_shown)
            cell.setFixedSize(size, size)
            cell.setChecked(is_shown and bool(pattern[down + side // 2, across + side // 2]))
        self._wider.setVisible(side < MOST_PATTERN_SIDE)
