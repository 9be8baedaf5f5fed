"""The registry of puzzle kinds."""

from typing import Any

from ..engine.core.puzzle import Puzzle
from .board.kind import Kind
from .lights.kind import LightsKind
from .snake.kind import SnakeKind

KINDS: dict[str, Kind[Any]] = {kind.id: kind for kind in (SnakeKind(), LightsKind())}


def kind_of(puzzle: Puzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]
