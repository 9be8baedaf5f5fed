"""A playback that teaches the row-by-row chase. It needs no kernel, so the window may call it directly."""

from dataclasses import dataclass

import numpy as np

from ..core.grid import Cells, Mask, cell_array
from ..core.messages import tr, tr_count
from .puzzle import LightsPuzzle
from .rules import Edges


@dataclass(frozen=True)
class Stage:
    start: int  # the index of its first move
    text: str


@dataclass(frozen=True, eq=False)
class Lesson:
    moves: Cells
    stages: list[Stage]


def chase_lesson(puzzle: LightsPuzzle, solution: Cells) -> Lesson | None:
    """Chase, press the solution's top row if the last row needs it, and chase again. None with holes or wrapping.

    A stage that has no move is left out, unless the board is solved already.
    """
    if puzzle.edges is not Edges.FLAT or puzzle.holes.count():
        return None
    pressed = np.zeros((puzzle.rows, puzzle.cols), np.bool_)
    pressed[*solution.T] = True
    lit = puzzle.lit.mask()
    to_light = bool(lit[0, 0] ^ puzzle.flips(pressed)[0, 0])  # under the goal "either", the solution's own colour
    first, stuck = _chase(lit ^ to_light)
    parts = [(first, _first_chase_text(to_light))]
    if stuck:
        top = np.zeros_like(pressed)
        top[0] = pressed[0]
        parts += [(top, _top_row_text(to_light, stuck)), (first ^ pressed ^ top, _second_chase_text(to_light))]
    stages, moves = [], []
    for presses, text in parts:
        if presses.any():
            stages.append(Stage(sum(map(len, moves)), text))
            moves.append(cell_array(np.argwhere(presses)))
    if not moves:
        return Lesson(cell_array([]), [Stage(0, tr("The board is solved already, so there is nothing to chase."))])
    return Lesson(np.concatenate(moves), stages)


def _chase(wrong: Mask) -> tuple[Mask, int]:
    """The presses below each wrong cell from the top down, and how many cells of the last row stay wrong."""
    presses = np.zeros((len(wrong) + 2, wrong.shape[1] + 2), np.bool_)
    for row, cells in enumerate(wrong, 1):
        here = presses[row]
        presses[row + 1, 1:-1] = cells ^ presses[row - 1, 1:-1] ^ here[:-2] ^ here[1:-1] ^ here[2:]
    return presses[1:-1, 1:-1], int(np.count_nonzero(presses[-1]))


def _first_chase_text(to_light: bool) -> str:
    if to_light:
        return tr("Chase the dark cells down: row by row, press the cell below each one to light it.")
    return tr("Chase the lights down: row by row, press the cell below each lit one to turn it off.")


def _top_row_text(to_light: bool, stuck: int) -> str:
    if to_light:
        return tr_count(
            "{n} cell stays dark in the last row, so press the top-row cells whose own chase flips just that one.",
            "{n} cells stay dark in the last row, so press the top-row cells whose own chase flips just those.",
            stuck,
        )
    return tr_count(
        "{n} cell stays lit in the last row, so press the top-row cells whose own chase flips just that one.",
        "{n} cells stay lit in the last row, so press the top-row cells whose own chase flips just those.",
        stuck,
    )


def _second_chase_text(to_light: bool) -> str:
    if to_light:
        return tr("Chase the dark cells down again, and this time the last row lights up too.")
    return tr("Chase the lights down again, and this time the last row goes out too.")
