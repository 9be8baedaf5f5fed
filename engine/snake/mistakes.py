"""What programs for the snake get wrong. Each variant of the rules is solved as another board under the real ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile
from operator import eq
from typing import ClassVar, NamedTuple, cast

import numpy as np

from ..core.budget import Budget
from ..core.grid import Cell, Cells, Grid, cell_array, cell_list
from ..core.messages import format_cell, sentences, tr, tr_count, tr_later
from ..core.mistakes import Hypothesis, Mistakes, Observation, Probe, Replay, Trait, Variant
from ..core.outcome import Outcome, Status
from .limits import SnakeLimits
from .puzzle import DIRECTIONS, SnakePuzzle, Tail

Path = tuple[Cell, ...]

_MOST_BODIES = 10_000
_MOST_PAIRS = 100


class SnakeMistakes(Mistakes):
    source_signs: ClassVar = {
        "poj1324": r"""["']Case\b""",
        "cf225d": r"""["']@["']""",
        "kattis-snake": r"""["']A["']""",
    }

    def hypotheses(self) -> Iterator[Hypothesis]:
        limits = cast(SnakeLimits, self.limits)
        if limits.tail is Tail.MOVES_FIRST:
            rule = tr("the tail blocks the head")
            advice = tr("In this problem the tail moves away first, so the head may take its cell.")
            yield Variant("enters-tail", rule, advice, partial(_with_tail, Tail.SOLID))
        else:
            rule = tr("the head may enter the tail's cell")
            advice = tr("In this problem the head moves first, so the tail still blocks it.")
            yield Variant("enters-tail", rule, advice, partial(_with_tail, Tail.MOVES_FIRST))
            yield Variant("enters-tail", rule, advice, _without_tail)
        yield Variant(
            "reverses",
            tr("a snake of length 2 may turn back on itself"),
            tr("Its head and its tail cannot change places."),
            _reversing,
        )
        yield Variant(
            "ignores-body",
            tr("the snake had no body"),
            tr("Look at how a move is tested against the body."),
            lambda probe, budget: _head_alone(probe.puzzle).solve(budget),
        )
        rule = tr("the starting body were stones")
        advice = tr("The body follows the head, so the cells that it leaves become free.")
        yield Variant("frozen-body", rule, advice, partial(_frozen, None))
        yield Variant("frozen-body", rule, advice, partial(_frozen, -1))
        yield Variant(
            "exit-before-body",
            tr("the head may enter the exit while the body lies on it"),
            tr("Test a move against the body first, and for the exit after that."),
            _entering_covered_exit,
        )
        advice = tr("The row comes first, and then the column.")
        for rule, in_size, in_stones in (
            (tr("the numbers of rows and of columns were exchanged"), True, False),
            (tr("each stone's row and column were exchanged"), False, True),
            (tr("the snake's rows and columns were exchanged"), True, True),
        ):
            yield Variant("swapped-axes", rule, advice, partial(_with_swapped_axes, in_size, in_stones))
        yield MergesStates(limits.length[-1])

    def traits(self) -> Iterator[Trait]:
        yield Trait(tr_later("where the snake's length is {n}"), lambda probe: len(probe.puzzle.body))
        yield Trait(tr_later("where the number of stones is {n}"), lambda probe: probe.puzzle.stones.count())
        yield Trait(tr_later("where the number of moves that the body adds to the way is {n}"), _detour)

    def speed_advice(self) -> str:
        return tr(
            "A state fits in one number: the head's cell, and two bits for the direction of each link. Queue such "
            "numbers in place of whole bodies, and mark them as visited in a plain array if memory allows."
        )


def _head_alone(puzzle: SnakePuzzle) -> SnakePuzzle:
    return replace(puzzle, body=puzzle.body[:1])


def _detour(probe: Probe) -> int | None:
    moves = probe.right.moves
    return None if moves is None else moves - _head_alone(probe.puzzle).solve().count


def _with_tail(tail: Tail, probe: Probe, budget: Budget) -> Outcome:
    return replace(probe.puzzle, tail=tail).solve(budget)


def _without_tail(probe: Probe, budget: Budget) -> Outcome:
    """The tail never blocks, even where it is the neck."""
    body = probe.puzzle.body
    return replace(probe.puzzle, body=body[:-1] or body, tail=Tail.SOLID).solve(budget)


def _reversing(probe: Probe, budget: Budget) -> Outcome:
    return _without_tail(probe, budget) if len(probe.puzzle.body) == 2 else probe.right


def _frozen(end: int | None, probe: Probe, budget: Budget) -> Outcome:
    """The body, up to `end`, turns to stone."""
    puzzle = probe.puzzle
    stones = puzzle.stones.with_cells(puzzle.body[1:end], True)
    return replace(_head_alone(puzzle), stones=stones).solve(budget)


def _entering_covered_exit(probe: Probe, budget: Budget) -> Outcome:
    """The game is won one move after the head comes next to the exit."""
    puzzle = probe.puzzle
    if puzzle.exit not in puzzle.body[1:]:
        return probe.right
    beside = ((puzzle.exit[0] + down, puzzle.exit[1] + right) for down, right in DIRECTIONS.values())
    routes = [_route_to(cell, puzzle, budget) for cell in beside if puzzle.stones.covers(cell)]
    shortest = min((route for route in routes if route is not None), key=len, default=None)
    return probe.right if shortest is None else Outcome.optimal(np.vstack([shortest, cell_array([puzzle.exit])]))


def _route_to(cell: Cell, puzzle: SnakePuzzle, budget: Budget) -> Cells | None:
    return replace(puzzle, exit=cell).solve(budget).solution


def _with_swapped_axes(in_size: bool, in_stones: bool, probe: Probe, budget: Budget) -> Outcome | None:
    """None if the snake or the exit is then off the board or the snake on a stone, where programs differ."""
    puzzle = probe.puzzle
    stones = Grid.of(puzzle.stones.mask().T) if in_stones else puzzle.stones
    stones = stones.resized(puzzle.cols, puzzle.rows) if in_size else stones.resized(puzzle.rows, puzzle.cols)
    if not all(map(stones.covers, (puzzle.exit, *puzzle.body))) or any(stones[cell] for cell in puzzle.body):
        return None
    return replace(puzzle, stones=stones).solve(budget)


class MergesStates(Hypothesis):
    """The key of a visited state holds the head, but not all of the body.

    Such a search makes only legal moves, so its count is never too low, and has the right one's parity. It is right
    if a shortest route reaches each of its cells as soon as any route can: a body that takes the route's place there
    lies only on cells that were reached sooner, of which the rest of the route has no need.

    The key of the longest snake may also overflow into another head's, as it does in a published solution. Then any
    board with that snake may come out too high, and a shorter snake must show the mistake too.
    """

    cause = "merges-states"
    is_exact = False

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._overflows = False

    def can_show(self, probe: Probe, budget: Budget) -> bool:
        route = [] if probe.right.solution is None else probe.right.solution.tolist()
        shortest = (_route_to((row, col), probe.puzzle, budget) for row, col in route[:-1])
        return any(way is not None and len(way) < made for made, way in enumerate(shortest, 1))

    def allows(self, seen: Observation, budget: Budget) -> bool | None:
        if seen.is_right:
            return True
        excess = seen.excess or 0
        if not (seen.says_unsolvable or (excess > 0 and excess % 2 == 0)):
            return False
        if self.can_show(seen.probe, budget):
            return True
        if len(seen.probe.puzzle.body) < self._longest:
            return False
        self._overflows = True
        return None

    def is_supported_by(self, wrong: Sequence[Observation]) -> bool:
        has_shorter = any(len(seen.probe.puzzle.body) < self._longest for seen in wrong)
        return super().is_supported_by(wrong) and (has_shorter or not self._overflows)

    def evidence(self, explained: Sequence[Observation]) -> str:
        cause = tr(
            "It takes different bodies for one. The key that marks a state as visited must hold the head's cell and "
            "the direction of every link, as they are after the move, with four different codes."
        )
        seen = tr(
            "On all {n:,} boards it is never too low, and wrong only where another body reaches a cell of the route "
            "first.",
            n=len(explained),
        )
        notes = []
        shortest_wrong = min(len(each.probe.puzzle.body) for each in explained if not each.is_right)
        if any(len(each.probe.puzzle.body) < shortest_wrong for each in explained):
            notes.append(tr("It was right on every snake shorter than {length}.", length=shortest_wrong))
        if self._overflows:
            overflow = tr(
                "At length {length} it also misses routes on some further boards, as if the key overflowed its table.",
                length=self._longest,
            )
            notes.append(overflow)
        return sentences(cause, seen, *notes)

    def replays(self, wrong: Observation, budget: Budget) -> list[Replay]:
        if not (fork := _likeliest_fork(wrong, budget)):
            return []
        puzzle, route, made = wrong.probe.puzzle, cast(Cells, wrong.probe.right.solution), fork.right_moves
        first, second = puzzle.after(fork.moves), puzzle.after(route[:made])
        cell, onward = format_cell(first.body[0]), (int(route[made, 0]), int(route[made, 1]))
        blocked = onward if onward in first.body[: first.solid_length] else None
        early = sentences(
            tr("One body reaches {cell} first.", cell=cell),
            tr("From there it never gets out.")
            if fork.rest.moves is None
            else tr("From there it gets out only by a longer way, of {n} moves.", n=fork.rest.moves),
        )
        late = tr("Then another body reaches {cell}. If its key is the same, it is dropped as visited.", cell=cell)
        escape = tr_count(
            "Yet this one gets out in {n} more move. The key of a state must tell the two apart.",
            "Yet this one gets out in {n} more moves. The key of a state must tell the two apart.",
            len(route) - made,
        )
        return [
            Replay(early, puzzle, fork.moves, blocked, beside=second),
            Replay(late, puzzle, route[:made], beside=first),
            Replay(escape, second, route[made:], beside=first),
        ]


class _Fork(NamedTuple):
    """A body that reaches a cell no later than the right route does, and does worse from there."""

    moves: Cells
    right_moves: int  # that the right route takes to the same cell
    rest: Outcome


def _likeliest_fork(wrong: Observation, budget: Budget) -> _Fork | None:
    """The fork whose body is most like the right route's. If the program found no way out, a dead end is preferred."""
    puzzle, route = wrong.probe.puzzle, cast(Cells, wrong.probe.right.solution)
    trail = (*map(tuple, route[::-1].tolist()), *puzzle.body)
    right_bodies = defaultdict(list)  # by head, with the moves made
    for left in range(1, len(route)):
        right_bodies[trail[left]].append((len(route) - left, trail[left : left + len(puzzle.body)]))
    pairs = [
        (sum(takewhile(bool, map(eq, body, right_body))), made, moves)
        for body, moves in _bodies_in_reach(puzzle)
        for made, right_body in right_bodies[body[0]]
        if len(moves) <= made and body != right_body
    ]
    ranked = []
    for alike, made, moves in sorted(pairs, key=lambda pair: -pair[0])[:_MOST_PAIRS]:
        rest = puzzle.after(moves).solve(budget)
        if (is_stuck := rest.status is Status.UNSOLVABLE) or rest.count > len(route) - made:
            ranked.append(((is_stuck and wrong.says_unsolvable, alike, is_stuck), _Fork(cell_array(moves), made, rest)))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _bodies_in_reach(puzzle: SnakePuzzle) -> list[tuple[Path, Path]]:
    """The nearest bodies, each with the fewest moves that lead to it."""
    free = set(cell_list(~puzzle.stones.mask())) - {puzzle.exit}
    found: list[tuple[Path, Path]] = [(puzzle.body, ())]
    seen = {puzzle.body}
    for body, moves in islice(found, _MOST_BODIES):  # it grows meanwhile
        for down, right in DIRECTIONS.values():
            cell = body[0][0] + down, body[0][1] + right
            if cell in free and cell not in body[: puzzle.solid_length] and (moved := (cell, *body[:-1])) not in seen:
                seen.add(moved)
                found.append((moved, (*moves, cell)))
    return found
