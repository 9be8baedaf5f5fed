"""How a snake's body follows the pointer."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import product

from ...engine.core.grid import Cell
from ...engine.core.messages import tr
from ...engine.snake.puzzle import MAX_LENGTH, SnakePuzzle, are_neighbours
from ..board.strokes import walk

Body = tuple[Cell, ...]
Reshaped = tuple[Body, str]  # with why it is not under the pointer, if it is not

_MOST_SEARCHED = 600  # cells, for one way round the stones
_CHANGE_WEIGHT = 0.4  # of a cell that moves, against one more cell of length


def grown(puzzle: SnakePuzzle, start: Body, samples: list[Cell]) -> Reshaped:
    """The cells after their last one has followed the pointer, and why it is not under the pointer now."""
    cells = dict.fromkeys(start)  # in order, with quick look-up
    refusal = ""
    for target in samples:
        end = next(reversed(cells))
        if target in cells and not refusal and not are_neighbours(end, target):  # a quick hand went back along it
            while next(reversed(cells)) != target:
                cells.popitem()
        refusal = ""
        for cell in walk(next(reversed(cells)), target):
            backwards = reversed(cells)
            next(backwards)
            if cell == next(backwards, None):
                cells.popitem()
            elif refusal := puzzle.obstacle(cell, cells):
                break
            elif len(cells) == MAX_LENGTH:
                refusal = tr("A snake can be at most {most} cells long.", most=MAX_LENGTH)
                break
            else:
                cells[cell] = None
    return tuple(cells), refusal


def slid(puzzle: SnakePuzzle, start: Body, samples: list[Cell]) -> Reshaped:
    """Like `grown`, but the other end is drawn along, so that the length stays."""
    trail, length, refusal = list(start), len(start), ""
    for target in samples:
        refusal = ""
        for cell in walk(trail[-1], target):
            if len(trail) > length and cell == trail[-2]:
                trail.pop()
            elif refusal := puzzle.obstacle(cell, trail[len(trail) - length + 1 :]):
                break
            else:
                trail.append(cell)
    return tuple(trail[-length:]), refusal


def rerouted(puzzle: SnakePuzzle, grabbed: Cell, target: Cell) -> Body | None:
    """The body through the target and off the grabbed cell: short, and with little changed. Both ends stay."""
    body, at = puzzle.body, puzzle.body.index(grabbed)
    if target == grabbed:
        return body
    if puzzle.stones[target]:
        return None
    places = {cell: index for index, cell in enumerate(body)}
    far = abs(target[0] - grabbed[0]) + abs(target[1] - grabbed[1])

    def through(first: int, last: int, ways: Callable[..., Iterator[Body]]) -> Iterator[tuple[float, int, int, Body]]:
        def is_free(cell: Cell) -> bool:
            is_given_up = first <= places.get(cell, first) <= last
            return is_given_up and cell != grabbed and not puzzle.obstacle(cell, ())

        for there in ways(body[first], target, is_free, {body[last]} - {target}):
            for back in ways(target, body[last], is_free, set(there)):
                new, old = (*there, *back[1:]), body[first : last + 1]
                growth = len(new) - len(old)
                if (growth < 0 or target not in places) and len(body) + growth <= MAX_LENGTH:
                    yield growth + _CHANGE_WEIGHT * len(set(new) ^ set(old)), first, last, new

    near = {1, 2, 3, 4, 6, far + 1, far + 3}
    for ways, spans in ((_elbows, product(near, near)), (_way_round, ((2**n, 2**n) for n in range(7)))):
        ends = {(max(0, at - before), min(len(body) - 1, at + after)) for before, after in spans}
        if best := min((each for first, last in ends for each in through(first, last, ways)), default=None):
            _, first, last, new = best
            return body[:first] + new + body[last + 1 :]
    return None


def _elbows(start: Cell, end: Cell, is_free: Callable[[Cell], bool], taken: set[Cell]) -> Iterator[Body]:
    for corner in dict.fromkeys([(start[0], end[1]), (end[0], start[1])]):
        way = (start, *walk(start, corner), *walk(corner, end))
        if all(map(is_free, way[1:])) and taken.isdisjoint(way[1:]):
            yield way


def _way_round(start: Cell, end: Cell, is_free: Callable[[Cell], bool], taken: set[Cell]) -> Iterator[Body]:
    ways: dict[Cell, Body] = {start: (start,)}
    queue = deque([start])
    while queue and end not in ways and len(ways) < _MOST_SEARCHED:
        row, col = here = queue.popleft()
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cell not in ways and cell not in taken and is_free(cell):
                ways[cell] = (*ways[here], cell)
                queue.append(cell)
    if end in ways:
        yield ways[end]
