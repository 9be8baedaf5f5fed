"""The tools that edit a snake puzzle."""

from dataclasses import replace

from ...engine.core.grid import Grid, Mask, cell_array
from ...engine.core.messages import GridwrightError, spell_cell, tr, tr_later
from ...engine.snake.puzzle import SnakePuzzle, are_neighbours
from ..board.strokes import Edit, Stroke, Tool
from .reshaping import grown, rerouted, slid


def _without_stones(puzzle: SnakePuzzle, area: Mask) -> SnakePuzzle:
    return replace(puzzle, stones=Grid.of(puzzle.stones.mask() & ~area))


def _erased(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """The snake keeps the part from its head to the first cell that is hit."""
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
    """What a drag from the snake does with other tools in hand."""

    label = tr_later("Move the Snake")
    help = tr_later("Drag an end to slide the snake, or its middle to re-route it. Shift moves it whole.")

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        body = puzzle.body
        if stroke.carrying:
            return _carried(puzzle, stroke)
        if stroke.first in body[1:-1]:
            return _rerouted(puzzle, stroke)
        order = -1 if stroke.first == body[0] else 1
        cells, refusal = slid(puzzle, body[::order], stroke.samples)
        return Edit(replace(puzzle, body=cells[::order]), refusal)


def _rerouted(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """Through the last place on the stroke that it can reach."""
    refusal = ""
    for target in stroke.samples[:-5:-1]:
        if body := rerouted(puzzle, stroke.first, target):
            return Edit(replace(puzzle, body=body), refusal)
        refusal = refusal or tr("The snake cannot be led through {cell}.", cell=spell_cell(target))
    return Edit(puzzle, refusal)


def _carried(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """The whole snake, at the last place on the stroke where it fits."""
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
