"""The registry of puzzle kinds."""

from .lights.puzzle import LightsPuzzle
from .puzzle import Puzzle
from .snake.puzzle import SnakePuzzle

PUZZLE_TYPES: dict[str, type[Puzzle]] = {puzzle_type.kind: puzzle_type for puzzle_type in (SnakePuzzle, LightsPuzzle)}
