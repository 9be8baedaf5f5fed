"""What a snake format can hold and what its judge accepts."""

from dataclasses import dataclass

from ..limits import Limits
from .puzzle import MAX_LENGTH, Tail


@dataclass(frozen=True, kw_only=True)
class SnakeLimits(Limits):
    kind = "snake"

    length: range = range(1, MAX_LENGTH + 1)
    tail: Tail | None = None  # None: either rule
    exit_top_left: bool = False
    stones: bool = True
    covered_exit: bool = True  # the snake may start on the exit
