"""The puzzles, their solvers and their file formats. Nothing here imports Qt.

The names below are the public API, described in docs/api.md. Everything in the submodules may change.
"""

from .api import answer, read, write
from .budget import Budget
from .grid import Grid
from .lights.puzzle import LightsPuzzle
from .messages import GridwrightError
from .outcome import Outcome, Status
from .puzzle import Entry
from .snake.puzzle import SnakePuzzle

__all__ = [
    "Budget",
    "Entry",
    "Grid",
    "GridwrightError",
    "LightsPuzzle",
    "Outcome",
    "SnakePuzzle",
    "Status",
    "answer",
    "read",
    "write",
]
