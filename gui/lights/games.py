"""The usual games, each a number of states and a flip; and the goal."""

import functools
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from ...engine.core.grid import Grid, Mask
from ...engine.core.messages import tr_later
from ...engine.lights.puzzle import LightsPuzzle
from ...engine.lights.rules import ROW_AND_COLUMN, Goal, Rules
from ..board.kind import Rule
from .tiles import PLATE, lamp_colour

OTHER, _TARGET = "other", "target"
_GAMES = {
    "classic": (tr_later("Classic"), 2, "cross"),
    "three": (tr_later("Three states"), 3, "cross"),
    "x": (tr_later("Diagonal"), 2, "x"),
    "square": (tr_later("Square"), 2, "square"),
    "knight": (tr_later("Knight"), 2, "knight"),
    "lines": (tr_later("Row and column"), 2, ROW_AND_COLUMN),
}
_PICTURE_CELLS, _PICTURE_CELL = 5, 12


def centred(rules: Rules, side: int) -> Mask:
    """The flip, as much of it as a square of this odd side shows."""
    pattern, middle = rules.pattern, np.arange(side) == side // 2
    if pattern is None:
        return middle | middle[:, None]
    rows, cols = pattern.shape
    return np.pad(pattern, side)[rows // 2 + side - side // 2 :, cols // 2 + side - side // 2 :][:side, :side]


def _game_of(puzzle: LightsPuzzle) -> str:
    rules = puzzle.rules
    plain = (game for game, (_, states, flips) in _GAMES.items() if not rules.unlike(Rules(states, flips), ["target"]))
    return next(plain, OTHER)


def _as_game(puzzle: LightsPuzzle, game: str) -> LightsPuzzle:
    if game == OTHER:
        return puzzle
    _, states, flips = _GAMES[game]
    return puzzle.with_rules(states=states, flips=flips, presses=(), buttons=None)


@functools.cache
def _picture(game: str) -> QIcon:
    _, states, flips = _GAMES.get(game, ("", 2, "0"))
    image = QPixmap(QSize(_PICTURE_CELL, _PICTURE_CELL) * _PICTURE_CELLS)
    image.fill(QColor(PLATE))
    with QPainter(image) as painter:
        for row, col in np.argwhere(centred(Rules(flips=flips), _PICTURE_CELLS)).tolist():
            colour = lamp_colour(states - 1 if row == col else 1, states)
            painter.fillRect(col * _PICTURE_CELL, row * _PICTURE_CELL, _PICTURE_CELL, _PICTURE_CELL, QColor(colour))
    return QIcon(image)


def _with_goal(puzzle: LightsPuzzle, goal: str) -> LightsPuzzle:
    if goal == _TARGET:
        return puzzle.with_rules(target=Grid.of_levels(puzzle.ending()))
    return replace(puzzle.with_rules(target=None), goal=goal)


GAME = Rule(
    tr_later("Game"),
    {**{game: name for game, (name, _, _) in _GAMES.items()}, OTHER: tr_later("Other")},
    _game_of,
    _as_game,
    picture=_picture,
)
GOAL = Rule(
    tr_later("Goal"),
    {
        Goal.OFF: tr_later("All off"),
        Goal.ON: tr_later("All on"),
        Goal.EITHER: tr_later("Either"),
        _TARGET: tr_later("A picture"),
    },
    lambda puzzle: _TARGET if puzzle.rules.target else puzzle.goal,
    _with_goal,
    offered=tuple(Goal),
)
