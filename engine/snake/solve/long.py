"""The search for any snake on any board, run in short chunks under a budget."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...core.budget import Budget, Limit, Progress
from ...core.grid import Cells
from ...core.outcome import Outcome
from .board import Board, Flat, flat_cells, girth_of
from .kernels.distance import STONE, UNREACHED, descend
from .kernels.long import advance
from .kernels.space import (
    BOUND_SHIFT,
    CHOOSING,
    FINISHED,
    FRAME,
    FULL,
    NEVER,
    NODE,
    STATE,
    Space,
    Tree,
    refill_buckets,
    trace,
)

NS_A_WORK = 10  # a unit of work as effort
_CHUNK = 250_000  # units of work between looks at the budget
_POCKET_AFTER = 500_000  # units of work, which few boards need
_POCKET_TURN = 3 * _CHUNK
_COMPLETING_WORK = 250_000  # too little to start a pocket search of its own
_POCKET_SHARE = 8  # one part in so many of the memory
_MOST_FRAMES = 1 << 20
_MOST_NODES = 1 << 30
_NODE_BYTES = NODE.itemsize + 8 + 4  # with its places in the heap and the table


class LongSearch:
    """A* with the kernels for long snakes. If that takes long, a search of the head's pocket takes turns with it."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._states = np.zeros(1, STATE)
        self._state: Any = self._states[0]
        self._state["best"] = NEVER
        self._ending = np.empty(0, np.int32)
        self._space: Space | None = None
        self._pocket_bound = 0
        self._pocket_route = np.empty(0, np.int32)  # the best solution that the pocket's search has led to

    @property
    def work(self) -> int:
        """The work done, in the short search's units, which cost about half as much."""
        return len(self._board.floor) + 2 * int(self._state["work"])

    def run(self) -> Outcome:
        board, budget = self._board, self._budget
        head = int(board.body[0])
        if board.floor[board.exit] == STONE:
            return Outcome.unsolvable()
        if head == board.exit:
            return Outcome.optimal(np.empty((0, 2), np.int32))
        layout = _layout(len(board.floor), len(board.body))
        fixed = 2 * board.floor.nbytes + sum(size * np.dtype(kind).itemsize for size, kind in layout.values())
        most_nodes = (budget.memory - budget.memory // _POCKET_SHARE - fixed) // _NODE_BYTES
        nodes = 4 * len(board.body) + 256
        if most_nodes < nodes:
            return self._stopped_at_once(Limit.MEMORY)
        distance = board.floor.copy()
        if limit := board.flood(distance, board.exit, budget):
            return self._stopped_at_once(limit)
        if distance[head] == UNREACHED:
            return Outcome.unsolvable()
        self._space = Space(distance, **{name: np.zeros(*array) for name, array in layout.items()})
        self._add_root(_empty_tree(nodes), int(distance[head]))
        limit = self._search(self._space, most_nodes)
        best = self._best(self._space)
        if limit:
            return Outcome.undecided(self._lower_bound(), best, limit)
        return Outcome.unsolvable() if best is None else Outcome.optimal(best)

    def heat(self) -> Flat:
        """The states expanded at each cell, with those along the best solution's ending, which got no node."""
        if self._space is None:
            return np.zeros_like(self._board.floor)
        heat = self._space.heat.copy()
        np.add.at(heat, self._ending, 1)
        return heat

    def _stopped_at_once(self, limit: Limit) -> Outcome:
        head, exit_cell = self._board.cells(np.array([self._board.body[0], self._board.exit]))
        return Outcome.undecided(int(abs(head - exit_cell).sum()), None, limit)

    def _add_root(self, tree: Tree, bound: int) -> None:
        """Make the first nodes: a sentinel, and then the body from its tail, so that the root comes last."""
        self._tree = tree
        state, root = self._state, len(self._board.body)
        tree.nodes["cell"][1 : root + 1] = self._board.body[::-1]
        tree.nodes["parent"][1 : root + 1] = np.arange(root)
        tree.nodes["bound"][root] = bound
        tree.heap[0] = ((bound + 1) << BOUND_SHIFT) - 1 - root
        state["stride"], state["girth"] = self._board.stride, girth_of(root)
        state["nodes"], state["queued"] = root + 1, 1

    def _search(self, space: Space, most_nodes: int) -> Limit | None:
        """Search until the lower bound meets the best solution, or else return the limit that stopped it."""
        state, pocket_turns = self._state, self._search_pocket(space)
        most_work = int(min(self._budget.effort / NS_A_WORK, 1 << 62))
        while True:
            state["pause_at"] = min(state["work"] + _CHUNK, most_work)
            advance(self._states, space, self._tree)
            if state["phase"] != FINISHED and state["work"] >= _POCKET_AFTER and state["fork"]:
                most_work -= next(pocket_turns, 0)
            if self._lower_bound() >= state["best"]:
                return None
            if state["phase"] == FULL and (limit := self._grow(most_nodes)):
                return limit
            if limit := self._budget.spent():
                return limit
            if state["work"] >= most_work:
                return Limit.TIME
            best = None if state["best"] == NEVER else int(state["best"])
            self._budget.report(Progress(lower_bound=self._lower_bound(), best=best, states=int(state["expanded"])))

    def _search_pocket(self, space: Space) -> Iterator[int]:
        """Search the pocket at the fork, and yield the work of each turn."""
        from .pocket import PocketSearch  # most runs never need its kernels

        state, length = self._state, len(self._board.body)
        moves = int(self._tree.nodes[state["fork"]]["moves"])
        trail = np.empty(length + moves, np.int32)  # the body from its tail, and the forced moves
        trace(self._tree.nodes, int(state["fork"]), trail)
        memory = self._budget.memory // _POCKET_SHARE
        pocket = PocketSearch(space.distance, self._board.stride, trail[::-1][:length].tolist(), memory)
        for route in pocket.routes(lambda: state["best"] - moves):
            self._pocket_bound = moves + pocket.lower_bound
            if route:
                self._complete(np.concatenate([trail, route], dtype=np.int32), memory)
            if route or pocket.work >= _POCKET_TURN:
                yield pocket.work
                pocket.work = 0
        self._pocket_bound = moves + pocket.lower_bound

    def _complete(self, trail: Flat, memory: int) -> None:
        """Search briefly on from a trail of the body and some moves, and keep the solution if it is the best."""
        board, length = self._board, len(self._board.body)
        moved = replace(board, body=trail[::-1][:length])
        rest = LongSearch(moved, self._budget.share(memory=memory, effort=_COMPLETING_WORK * NS_A_WORK)).run().solution
        if rest is not None and len(trail) - length + len(rest) < self._state["best"]:
            self._pocket_route = np.concatenate([trail[length:], flat_cells(rest, board.stride)])
            self._state["best"] = len(self._pocket_route)

    def _grow(self, most_nodes: int) -> Limit | None:
        """Move to a larger tree, piece by piece. The old and the new must fit in memory together."""
        old = self._tree
        room = min(most_nodes - len(old.nodes), _MOST_NODES)
        # The last step takes all that is left, so come to it while the old tree is small.
        size = room if room < 16 * len(old.nodes) else 4 * len(old.nodes)
        if size <= len(old.nodes):
            return Limit.MEMORY
        try:
            new = _empty_tree(size)
        except MemoryError:
            return Limit.MEMORY
        count, piece = int(self._state["nodes"]), _CHUNK // 8
        # The system maps a page when it is first touched, and the first scattered writes would touch them all at once.
        for first in range(0, size, 4 * _CHUNK):
            new.buckets[first : first + 4 * _CHUNK] = 0
            if limit := self._budget.spent():
                return limit
        for first in range(0, count, piece):
            part = slice(first, min(first + piece, count))
            new.nodes[part].view(np.uint8)[:] = old.nodes[part].view(np.uint8)
            new.heap[part] = old.heap[part]
            refill_buckets(new.nodes, new.buckets, part.start, part.stop)
            if limit := self._budget.spent():
                return limit
        self._tree = new
        self._state["phase"] = CHOOSING
        return None

    def _lower_bound(self) -> int:
        """A shortest solution is the best one known, or passes a waiting or the current node."""
        state = self._state
        bounds = [state["best"]]
        if state["queued"]:
            bounds.append(self._tree.heap[0] >> BOUND_SHIFT)
        if CHOOSING < state["phase"] < FULL:
            bounds.append(self._tree.nodes[state["node"]]["bound"])
        return max(self._pocket_bound, int(min(bounds)))

    def _best(self, space: Space) -> Cells | None:
        state, nodes = self._state, self._tree.nodes
        if state["best"] == NEVER:
            return None
        if state["best"] == len(self._pocket_route):
            self._ending = self._pocket_route
            return self._board.cells(self._pocket_route)
        route = np.empty(state["best"], np.int32)
        searched = nodes[state["best_node"]]["moves"]
        planned = searched + state["best_steps"]
        trace(nodes, int(state["best_node"]), route[:searched])
        route[searched:planned] = space.ending[: planned - searched]
        descend(space.distance, self._board.stride, int(route[planned - 1]), route[planned:])
        self._ending = route[searched:]
        return self._board.cells(route)


def _layout(cells: int, length: int) -> dict[str, tuple[int, Any]]:
    """The size and type of each array of a `Space` but the distances."""
    frames = min(cells, _MOST_FRAMES)
    walk = 4 * length + 8  # a flood's route with its waits, extra detours and the way downhill: about `length` each
    return {
        "opens": (cells, np.int64),
        "marks": (cells, np.int64),
        "came_by": (cells, np.uint8),
        "stack": (2 * cells, np.int32),
        "frames": (frames, FRAME),
        "body": (length, np.int32),
        "plan": (walk, np.int32),
        "places": (cells, np.int32),
        "walk": (walk, np.int32),
        "ending": (2 * frames + walk, np.int32),
        "heat": (cells, np.int32),
    }


def _empty_tree(size: int) -> Tree:
    return Tree(np.zeros(size, NODE), np.empty(size, np.int64), np.zeros(size, np.int32))
