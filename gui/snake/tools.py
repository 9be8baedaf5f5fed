"""The tools that edit a snake puzzle."""

from dataclasses import replace

from ...engine.core.grid import Cell, Grid, Mask, cell_array
from ...engine.core.messages import GridwrightError, tr, tr_later
from ...engine.snake.puzzle import MAX_LENGTH, SnakePuzzle, are_neighbours
from ..board.strokes import Edit, Stroke, Tool, walk


def _without_stones(puzzle: SnakePuzzle, area: Mask) -> SnakePuzzle:
    return replace(puzzle, stones=Grid.of(puzzle.stones.mask() & ~area))


def _erased(puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
    """The snake keeps the part from its head to the first cell that is hit."""
    area = stroke.area(puzzle.rows, puzzle.cols)
    hit = area[*cell_array(puzzle.body).T]
    body = puzzle.body[: hit.argmax()] if hit.any() else puzzle.body
    erased = replace(_without_stones(puzzle, area), body=body)
    stays = erased == puzzle and stroke.last == puzzle.exit
    return Edit(erased, tr("A board always has an exit. Move it with the Exit tool.") if stays else "")


class StoneTool(Tool[SnakePuzzle]):
    label = tr_later("Stone")
    icon = "stone"
    help = tr_later("Drag to lay stones. Start on a stone, or use the right button, to erase.")

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        area = stroke.area(puzzle.rows, puzzle.cols)
        if stroke.erasing or puzzle.stones[stroke.first]:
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
        "Drag from the head to draw a snake. Drag either end to extend or trim it, or its middle to move it."
    )
    takes_brush = False

    def apply(self, puzzle: SnakePuzzle, stroke: Stroke) -> Edit[SnakePuzzle]:
        body = puzzle.body
        if stroke.erasing:
            return _erased(puzzle, stroke)
        if stroke.first in body[1:-1]:
            return _carried(puzzle, stroke)
        if refusal := puzzle.obstacle(stroke.first, ()):
            return Edit(puzzle, refusal)
        from_head = len(body) > 1 and stroke.first == body[0]
        start = body[::-1] if from_head else body if stroke.first in body else (stroke.first,)
        cells, refusal = _grown(puzzle, start, stroke.samples[1:])
        return Edit(replace(puzzle, body=cells[::-1] if from_head else cells), refusal)


def _grown(puzzle: SnakePuzzle, start: tuple[Cell, ...], samples: list[Cell]) -> tuple[tuple[Cell, ...], str]:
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
