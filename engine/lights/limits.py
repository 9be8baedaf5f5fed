"""What a lights format can hold and what its judge accepts."""

from dataclasses import dataclass

from ..limits import Limits
from .puzzle import Goal


@dataclass(frozen=True, kw_only=True)
class LightsLimits(Limits):
    kind = "lights"

    square: bool = False
    goal: Goal | None = None  # None: any goal
    plain: bool = True  # no holes and flat edges
