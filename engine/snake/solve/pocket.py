"""How soon the head can leave its pocket, when it must fill most of it while it waits for the body.

The *pocket* is the cells that are free by the time that the head can first get there. A *gate* is a cell of the body
beside it that is not. A solution either takes a path with no repeats to a gate, long enough for that to open, or
closes a loop of at least the girth. A sweep over the pocket finds the lengths of all such paths, or of all loops.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...jit import Array
from .board import Flat, girth_of
from .kernels.distance import STONE
from .kernels.space import NEVER
from .kernels.sweep import COMPLETE, DOWN, END, MOST_EDGES, RIGHT, STATE, STOP, WINDOW, extend, step_back

_MOST_CELLS = 2000
_FIRST_BEAM, _MOST_BEAM = 64, 1 << 18
_SETTLED = 4 * _MOST_BEAM
_LEAD = 32
_SCRATCH = 16  # a step's table and new states take less room than so many kept steps
_CALL_WORK, _STATE_WORK, _PLAN_WORK = 1500, 6, 200  # in the units of the long search

Route = list[int]
Gates = dict[int, dict[int, int]]  # for a cell of the pocket, a gate beside it for each number of moves onward


@dataclass
class _WayOut:
    """The solutions that leave by some gates, or by a loop if there are none."""

    gates: Gates
    least: int  # the total that a sweep must reach: the path and the moves onward from it, or the loop
    bound: int  # no such solution has fewer moves
    beam: int = _FIRST_BEAM  # of its next sweep, or _SETTLED


class _Plan(NamedTuple):
    """The order of a sweep: row by row, or else column by column, which swaps the two steps."""

    cells: list[int]
    stops: Array
    down: int
    right: int
    width: int  # the most edges on the frontier


class PocketSearch:
    """A lower bound on the moves from one position, and routes out of its pocket."""

    def __init__(self, distance: Flat, stride: int, body: list[int], memory: int) -> None:
        self.work = 0
        self._distance, self._stride, self._head, self._memory = distance, stride, body[0], memory
        self._came_from = {self._head: self._head}  # for each cell of the pocket, nearest first
        self._ways = self._find_ways(body)

    @property
    def lower_bound(self) -> int:
        return min((way.bound for way in self._ways), default=0)

    def routes(self, best: Callable[[], int]) -> Iterator[Route]:
        """Yield routes through a gate or round a loop that may lead to fewer moves than `best`.

        An empty route only marks a point where the search may pause.
        A sweep keeps a *beam* of the most promising states, which widens each round.
        It proves a bound only if it drops none.
        """
        while ways := [way for way in self._ways if way.beam <= _MOST_BEAM and way.bound < best()]:
            # Only the way with the least bound can raise the whole one. The others are swept for a first route.
            first = min(ways, key=lambda way: way.bound)
            yield from self._sweep(min(ways, key=lambda way: way.beam * (1 if way is first else _LEAD)))

    def _find_ways(self, body: list[int]) -> list[_WayOut]:
        """Flood the pocket, and group its gates by the moves that they need. Empty if it is large or holds the exit.

        Moves onward are counted to a level below all gates, and not to the exit, so that they fit 16 bits.
        """
        level = int(self._distance[self._head]) - _MOST_CELLS - 2
        distance, girth = self._distance, girth_of(len(body))
        opens = {cell: girth - segment for segment, cell in enumerate(body)}
        by_moves: dict[int, Gates] = defaultdict(lambda: defaultdict(dict))
        queue, gates = [(self._head, 0)], {self._head}
        for cell, moves in queue:
            if distance[cell] == 0 or len(queue) > _MOST_CELLS:
                return []
            for to in (cell - self._stride, cell - 1, cell + 1, cell + self._stride):
                if to in gates or (to not in self._came_from and opens.get(to, 0) > moves + 1):
                    gates.add(to)
                    if moves:
                        by_moves[opens[to] + int(distance[to])][cell].setdefault(1 + int(distance[to]) - level, to)
                elif to not in self._came_from and distance[to] != STONE:
                    self._came_from[to] = cell
                    queue.append((to, moves + 1))
        ways = [_WayOut(gates, moves - level, moves) for moves, gates in sorted(by_moves.items())]
        # A loop through the head makes that a gate. Any other starts at some cell on the way to the exit.
        by_loop = min((girth + moves + int(distance[cell]) for cell, moves in queue[1:]), default=NEVER)
        return [*ways, _WayOut({}, girth, by_loop)]

    def _plan(self, gates: Gates, down: int, right: int) -> _Plan:
        pocket = self._came_from.keys() - (set() if gates else {self._head})
        cells = sorted(pocket, key=lambda cell: (cell % self._stride if down == 1 else 0, cell))
        flat, stops = np.array(cells), np.zeros(len(cells), STOP)
        up, left, below, beside = (np.isin(flat + step, flat).astype(int) for step in (-down, -right, down, right))
        lines = flat % self._stride if down == 1 else flat // self._stride
        below_before = below.cumsum() - below
        stops["place"] = below_before - below_before[np.searchsorted(lines, lines)]
        stops["entering"], stops["leaving"] = up + left, DOWN * below + RIGHT * beside
        stops["colour"] = self._distance[flat] % 2
        stops["is_start"], stops["may_loop"] = flat == self._head, not gates
        for number, cell in enumerate(cells):
            for way, onward in enumerate(gates.get(cell, ()), 1):
                stops["onward"][number, way] = onward
        edges = (2 - stops["is_start"])[:, None] * (stops["colour"][:, None] == (0, 1))
        stops["ahead"] = edges.sum(axis=0) - edges.cumsum(axis=0)
        stops["onward_ahead"][:-1] = np.maximum.accumulate(stops["onward"].max(axis=1)[:0:-1])[::-1]
        self.work += _PLAN_WORK * len(cells)
        return _Plan(cells, stops, down, right, int((below + beside - up - left).cumsum().max()))

    def _sweep(self, way: _WayOut) -> Iterator[Route]:
        plans = self._plan(way.gates, self._stride, 1), self._plan(way.gates, 1, self._stride)
        plan = min(plans, key=lambda plan: plan.width)
        if plan.width > MOST_EDGES:
            way.beam = _SETTLED
            return
        states = np.zeros(1, STATE)
        states["lengths"] = 1
        layers, dropped, room = [], False, self._memory // STATE.itemsize
        beam, way.beam = way.beam, 4 * way.beam
        for number in range(len(plan.cells)):
            layers.append(states)
            table, after = np.zeros(4 << len(states).bit_length(), np.int32), np.empty(4 * len(states), STATE)
            after = after[: extend(states, plan.stops, number, way.least, table, after)]
            self.work += _CALL_WORK + _STATE_WORK * len(states)
            keep, ranks = min(beam, room // _SCRATCH), after["rank"]
            lowest = -1
            if len(after) > keep:
                dropped, lowest = True, np.partition(ranks, -keep - 1)[-keep - 1]
                way.beam = way.beam if keep == beam else _SETTLED  # a wider one would not fit
            states = after.compress(ranks > lowest)
            room -= len(states)
            if not len(states):
                way.bound = way.bound if dropped else NEVER
                return
            yield []
        longest, lengths = int(states["ends"][0, 0]), int(states["lengths"][0])
        spare = (longest - way.least) // 2
        total = longest - 2 * ((lengths & (2 << spare) - 1).bit_length() - 1)
        if not dropped or total == way.least:
            way.beam = _SETTLED
        if not dropped and spare < WINDOW:
            way.bound += total - way.least
        yield (yield from self._trace(way.gates, plan, layers, total))

    def _trace(self, gates: Gates, plan: _Plan, layers: list[Array], total: int) -> Generator[Route, None, Route]:
        """The route along a path or loop with this total."""
        links: dict[int, list[int]] = defaultdict(list)
        key, ending = COMPLETE, []
        for number, cell in reversed(list(enumerate(plan.cells))):
            choice, key, total = step_back(layers[number], plan.stops, number, key, total)
            for edge, step in ((DOWN, plan.down), (RIGHT, plan.right)):
                if choice & edge:
                    links[cell].append(cell + step)
                    links[cell + step].append(cell)
            if onward := plan.stops["onward"][number, choice // END]:
                ending = [gates[cell][onward]]
            self.work += _CALL_WORK + len(layers[number])
            yield []
        route = [next(cell for cell in self._came_from if cell in links)]
        while route[0] != self._head:
            route.insert(0, self._came_from[route[0]])
        while links[route[-1]]:
            to = links[route[-1]].pop()
            links[to].remove(route[-1])
            route.append(to)
        return route[1:] + ending
