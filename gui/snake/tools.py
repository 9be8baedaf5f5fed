"""The tools that edit a snake puzzle, and how the body follows the pointer."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from ...engine.core.grid import Cell, Grid, Mask, cell_array
from ...engine.core.messages import GridwrightError, format_cell, tr, tr_later
from ...engine.snake.puzzle import MAX_LENGTH, SnakePuzzle, are_neighbours
from ..board.tools import Edit, Stroke, Tool, walk

Body = tuple[Cell, ...]
Reshaped = tuple[Body, str]  # with why it is not under the pointer, if it is not

_MOST_SEARCHED = 600  # cells, for one way round the stones
_CHANGE_WEIGHT = 0.4  # of a cell that moves, against one more cell of length


def grown(puzzle: SnakePuzzle, start: Body, samples: list[Cell]) -> Reshaped:
    """Extend the body's last cell along the pointer. Returns the cells, and why they stop short if they do."""
    cells = dict.fromkeys(start)  # in order, with quick look-up
    refusal = ""
    for target in samples:
        end = next(reversed(cells))
        if target in cells and not refusal and not are_neighbours(end, target):  # a fast drag went back along the body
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
    """Like `grown`, but the other end follows, so that the length stays."""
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
    """A short body through the target and off the grabbed cell, with the same ends and little else changed."""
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


def _without_stones(puzzle: SnakePuzzle, area: Mask) -> SnakePuzzle:
    return replace(puzzle, stones=Grid.of(puzzle.stones.mask() & ~area))


def _erased(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """Erase under the stroke. The snake keeps the part from its head to the first cell that is hit."""
    area = stroke.area(puzzle)
    hit = area[*cell_array(puzzle.body).T]
    body = puzzle.body[: hit.argmax()] if hit.any() else puzzle.body
    erased = replace(_without_stones(puzzle, area), body=body)
    stays = erased == puzzle and stroke.last == puzzle.exit
    return Edit(erased, tr("A board always has an exit. Drag it to move it.") if stays else "")


class StoneTool(Tool[SnakePuzzle]):
    label = tr_later("Stone")
    icon = "stone"
    help = tr_later("Drag to lay stones. Start on a stone, or use the right button, to erase.")

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        area = stroke.area(puzzle)
        if stroke.removes(puzzle.stones):
            return Edit(_without_stones(puzzle, area))
        refusal = ""
        if stroke.last in puzzle.body:
            refusal = tr("A stone cannot lie under the snake.")
        elif stroke.last == puzzle.exit:
            refusal = tr("A stone cannot cover the exit.")
        area[*cell_array((puzzle.exit, *puzzle.body)).T] = False
        area |= puzzle.stones.mask()
        return Edit(replace(puzzle, stones=Grid.of(area)), refusal)


class SnakeTool(Tool[SnakePuzzle]):
    label = tr_later("Snake")
    icon = "snake"
    help = tr_later(
        "Drag, or click cell after cell. Drag an end to extend or trim it, or the middle to re-route it. "
        "Shift moves it whole."
    )
    takes_brush = False

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        body, first = puzzle.body, stroke.first
        if stroke.erasing:
            return _erased(puzzle, stroke)
        if first in body[1:-1] or (stroke.carrying and first in body):
            return SnakeHandle().apply(puzzle, stroke)
        if refusal := puzzle.obstacle(first, ()):
            return Edit(puzzle, refusal)
        if not body:
            start = (first,)
        elif first == body[-1] or (first != body[0] and are_neighbours(first, body[-1])):
            start = body
        elif first == body[0] or are_neighbours(first, body[0]):
            cells, refusal = grown(puzzle, body[::-1], stroke.samples)
            return Edit(replace(puzzle, body=cells[::-1]), refusal)
        else:
            start = (first,)
        cells, refusal = grown(puzzle, start, stroke.samples)
        if body and start is not body and len(cells) == 1:
            return Edit(
                puzzle, refusal or tr("Click beside an end of the snake to lengthen it, or drag to draw a new one.")
            )
        return Edit(replace(puzzle, body=cells), refusal)


class SnakeHandle(Tool[SnakePuzzle]):
    """What a drag from the snake does while another tool is chosen."""

    label = tr_later("Move the Snake")
    help = tr_later("Drag an end to slide the snake, or its middle to re-route it. Shift moves it whole.")

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        body = puzzle.body
        if stroke.carrying:
            return _moved_whole(puzzle, stroke)
        if stroke.first in body[1:-1]:
            return _rerouted(puzzle, stroke)
        order = -1 if stroke.first == body[0] else 1
        cells, refusal = slid(puzzle, body[::order], stroke.samples)
        return Edit(replace(puzzle, body=cells[::order]), refusal)


def _rerouted(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """Reroute the body through the last place on the stroke that it can reach."""
    refusal = ""
    for target in stroke.samples[:-5:-1]:
        if body := rerouted(puzzle, stroke.first, target):
            return Edit(replace(puzzle, body=body), refusal)
        refusal = refusal or tr("The snake cannot be led through {cell}.", cell=format_cell(target))
    return Edit(puzzle, refusal)


def _moved_whole(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """Move the whole snake to the last place on the stroke where it fits."""
    refusal = ""
    for row, col in stroke.samples[::-1][:40]:
        down, across = row - stroke.first[0], col - stroke.first[1]
        try:
            return Edit(replace(puzzle, body=tuple((r + down, c + across) for r, c in puzzle.body)), refusal)
        except GridwrightError as error:
            refusal = refusal or str(error)
    return Edit(puzzle, refusal)


class ExitTool(Tool[SnakePuzzle]):
    label = tr_later("Exit")
    icon = "exit"
    help = tr_later("Click or drag to move the exit.")
    takes_brush = False

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        if stroke.erasing:
            return _erased(puzzle, stroke)
        place = next((cell for cell in reversed(stroke.samples) if not puzzle.stones[cell]), puzzle.exit)
        refusal = tr("The exit cannot be under a stone.") if puzzle.stones[stroke.last] else ""
        return Edit(replace(puzzle, exit=place), refusal)


class EraseTool(Tool[SnakePuzzle]):
    label = tr_later("Erase")
    icon = "erase"
    help = tr_later("Drag to erase stones, or to cut the snake short.")

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        return _erased(puzzle, stroke)
