"""The registry of puzzle kinds."""

from typing import TYPE_CHECKING

from .lights.puzzle import LightsPuzzle
from .limits import Limits
from .puzzle import Puzzle
from .snake.puzzle import SnakePuzzle

if TYPE_CHECKING:
    from .maker import Maker

PUZZLE_TYPES: dict[str, type[Puzzle]] = {puzzle_type.kind: puzzle_type for puzzle_type in (SnakePuzzle, LightsPuzzle)}


def maker_for(limits: Limits) -> "Maker":
    return _maker_types()[limits.kind](limits)


def free_maker(kind: str, rows: int, cols: int) -> "Maker":
    """A maker for boards of this size that no format limits."""
    maker_type = _maker_types()[kind]
    return maker_type(maker_type.limits_type(rows=range(rows, rows + 1), cols=range(cols, cols + 1)))


def _maker_types() -> dict[str, type["Maker"]]:
    """Imported on first use, since reading and solving need no maker."""
    from .lights.maker import LightsMaker
    from .snake.maker import SnakeMaker

    return {maker_type.limits_type.kind: maker_type for maker_type in (SnakeMaker, LightsMaker)}
