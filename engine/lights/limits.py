"""What a lights format can hold and what its judge accepts."""

from dataclasses import dataclass
from typing import Self

from ..core.limits import Bounds, Limits, Misfit
from ..core.messages import tr
from .puzzle import LightsPuzzle
from .rules import CLASSIC, MOST_FAR_CELLS, Edges, Goal, Rules


@dataclass(frozen=True, kw_only=True)
class LightsLimits(Limits):
    """The goals all off and all on count as the same, since inverting the lights keeps every solution."""

    kind = "lights"

    square: bool = False
    unsolved: bool = False
    goal: Goal | None = None  # None: any goal
    holes: bool = False
    wrapping: bool = False
    rules: Rules = CLASSIC
    any_of: tuple[str, ...] = ()  # the rules that may differ from those

    def bounded(self, bounds: Bounds) -> Self:
        return super().bounded(bounds._replace(cols=bounds.rows) if self.square else bounds)

    def _rule_misfits(self, puzzle: LightsPuzzle) -> list[Misfit]:
        if unlike := puzzle.rules.unlike(self.rules, self.any_of):
            return [Misfit(tr("The format cannot hold {rules}.", rules=tr(", or ").join(unlike)), writable=False)]
        faults = []
        if self.square and puzzle.rows != puzzle.cols:
            faults.append(tr("The board is {rows} × {cols}, and must be square.", rows=puzzle.rows, cols=puzzle.cols))
        if self.goal is Goal.EITHER and puzzle.goal is not Goal.EITHER:
            faults.append(tr("The puzzle has one goal, and the format accepts either all off or all on."))
        if self.goal in (Goal.OFF, Goal.ON) and puzzle.goal is Goal.EITHER:
            faults.append(tr("The puzzle accepts either all off or all on, and the format has one goal."))
        if not self.holes and has_holes(puzzle):
            faults.append(tr("The board has holes, and the format has none."))
        if not self.wrapping and wraps(puzzle):
            faults.append(tr("The edges wrap, and the format's edges are flat."))
        misfits = [Misfit(text, writable=False) for text in faults]
        if self.unsolved and puzzle.is_solved():
            misfits.append(Misfit(tr("The board is solved already, and the judge has no such case."), writable=True))
        return misfits


@dataclass(frozen=True, kw_only=True)
class ListLimits(LightsLimits):
    """For a format that lists switches and lights, and so takes any shape."""

    holes: bool = True
    wrapping: bool = True

    def _rule_misfits(self, puzzle: LightsPuzzle) -> list[Misfit]:
        misfits = super()._rule_misfits(puzzle)
        if puzzle.rows * puzzle.cols - puzzle.holes.count() > MOST_FAR_CELLS:
            text = tr("A puzzle has {most:,} lights and switches at most.", most=MOST_FAR_CELLS)
            return [*misfits, Misfit(text, writable=False)]
        if not puzzle.lights().any():
            return [*misfits, Misfit(tr("The board has no light."), writable=False)]
        return misfits


@dataclass(frozen=True, kw_only=True)
class GraphLimits(ListLimits):
    """For a format that holds only a graph, on which every light must change."""

    most_nodes: int

    def _rule_misfits(self, puzzle: LightsPuzzle) -> list[Misfit]:
        if misfits := super()._rule_misfits(puzzle):
            return misfits
        wires = set(zip(puzzle.links.presses.tolist(), puzzle.links.lights.tolist(), strict=True))
        nodes = int(puzzle.lights().sum())
        is_graph = sum(press == light for press, light in wires) == nodes < len(wires)
        if not is_graph or any((light, press) not in wires for press, light in wires):
            return [Misfit(tr("The format holds only lights that change themselves and are joined both ways."), False)]
        if not puzzle.need()[puzzle.lights()].all():
            return [Misfit(tr("The format holds only boards on which every light must change."), writable=False)]
        text = tr("The board has {n} lights, and the limit is {most}.", n=nodes, most=self.most_nodes)
        return [Misfit(text, writable=True)] if nodes > self.most_nodes else []


def has_holes(puzzle: LightsPuzzle) -> bool:
    return puzzle.holes.bits != bytes(len(puzzle.holes.bits))


def wraps(puzzle: LightsPuzzle) -> bool:
    """Whether wrapping gives any cell a new neighbour."""
    return puzzle.edges is Edges.WRAPPED and max(puzzle.rows, puzzle.cols) > 2
