"""Lights Out stated cell by cell, with plain solvers that share nothing with the engine's."""

import numpy as np
from hypothesis import strategies as st

from gridwright.engine.core.grid import Grid
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.lights.rules import Edges, Goal


def board(rows, cols, presses=0.5, holes=0.0, seed=0, goal=Goal.OFF, edges=Edges.FLAT):
    """A solvable board: each cell is a hole, or else was pressed, with these chances."""
    rng = np.random.default_rng(seed)
    gaps = rng.random((rows, cols)) < holes
    solved = LightsPuzzle(Grid.of(~gaps & (goal is Goal.ON)), Grid.of(gaps), goal, edges)
    return solved.with_lit(solved.lit.mask() ^ solved.flips((rng.random((rows, cols)) < presses) & ~gaps))


def all_lit(side, edges=Edges.FLAT):
    return LightsPuzzle(Grid.of(np.ones((side, side))), edges=edges)


@st.composite
def puzzles(draw, longest=7, most_cells=49, holes=(0, 0, 0.15, 0.4, 0.9), edges=tuple(Edges)):
    """Every rule variant, solvable or not."""
    rows = draw(st.integers(1, longest))
    cols = draw(st.integers(1, min(longest, most_cells // rows)))
    seed = draw(st.integers(0, 1 << 30))
    rules = {"goal": draw(st.sampled_from(Goal)), "edges": draw(st.sampled_from(edges))}
    puzzle = board(rows, cols, draw(st.sampled_from([0.1, 0.5])), draw(st.sampled_from(holes)), seed, **rules)
    return puzzle.randomly_filled(seed + 1) if draw(st.booleans()) else puzzle


def open_cells(puzzle):
    return [(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols) if not puzzle.holes[row, col]]


def cross(puzzle, cell):
    """The set of cells that one press flips."""
    row, col = cell
    around = {(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
    if puzzle.edges is Edges.WRAPPED:
        around = {(r % puzzle.rows, c % puzzle.cols) for r, c in around}
    return {(r, c) for r, c in around if 0 <= r < puzzle.rows and 0 <= c < puzzle.cols and not puzzle.holes[r, c]}


def number(puzzle, cells):
    """Cells as one integer, the first cell highest: integers then compare as grids read row by row."""
    return sum(1 << puzzle.rows * puzzle.cols - 1 - int(row) * puzzle.cols - int(col) for row, col in cells)


def _targets(puzzle):
    lit, everything = number(puzzle, puzzle.lit.cells()), number(puzzle, open_cells(puzzle))
    return {Goal.OFF: {lit}, Goal.ON: {lit ^ everything}, Goal.EITHER: {lit, lit ^ everything}}[puzzle.goal]


def solutions_by_trying_all(puzzle):
    tried = [(0, 0)]
    for cell in open_cells(puzzle):
        press, flip = number(puzzle, [cell]), number(puzzle, cross(puzzle, cell))
        tried += [(presses ^ press, flipped ^ flip) for presses, flipped in tried]
    targets = _targets(puzzle)
    return [presses for presses, flipped in tried if flipped in targets]


def solutions_by_elimination(puzzle):
    """Every solution, by schoolbook elimination on the whole matrix."""
    pivots, quiet = {}, [0]

    def reduce(flipped, presses):
        while row := pivots.get(flipped.bit_length()):
            flipped, presses = flipped ^ row[0], presses ^ row[1]
        return flipped, presses

    for cell in open_cells(puzzle):
        flipped, presses = reduce(number(puzzle, cross(puzzle, cell)), number(puzzle, [cell]))
        if flipped:
            pivots[flipped.bit_length()] = flipped, presses
        else:
            quiet += [pattern ^ presses for pattern in quiet]
    reduced = [reduce(target, 0) for target in _targets(puzzle)]
    return [presses ^ pattern for left, presses in reduced if not left for pattern in quiet]


def optimal(solutions):
    fewest = min(map(int.bit_count, solutions), default=0)
    return sorted(solution for solution in solutions if solution.bit_count() == fewest)


def table(shared, name):
    """One of the published tables, as a dict."""
    lines = (shared / "cases" / "tables" / f"{name}.txt").read_text().splitlines()
    return dict(map(int, line.split()) for line in lines)


def as_batch(masks):
    """Square masks in the form that `solve_batch` takes."""
    rows = np.zeros((len(masks), 8), np.uint8)
    for case, mask in zip(rows, masks, strict=True):
        case[: len(mask)] = mask @ (1 << np.arange(len(mask)))[::-1]
    return np.array(list(map(len, masks)), np.uint8), rows.view("<u8").ravel()
