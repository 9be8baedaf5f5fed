"""Make a snake puzzle harder by simulated annealing.

It starts from the hardest of the given board, an open one and a winding corridor. A step flips a few stones, or slides
or reverses the snake, and counts only if the new board's optimum is proven.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...core.budget import Budget, Progress
from ...core.grid import Cell, Cells, Grid, Mask, cell_array
from ...core.maker import HARDEST, Aim, OnBetter
from ...core.messages import GridwrightError, tr
from ...core.outcome import UNSOLVABLE, Outcome, Status
from ..puzzle import SnakePuzzle
from ..solve.board import Board, Flat
from ..solve.kernels.anneal import BEST, PRESENT, TRIAL, Chain, Constraints, anneal_short, consider, propose
from ..solve.kernels.distance import STONE
from ..solve.long import NS_A_WORK, LongSearch
from ..solve.short import Scratch, ShortSearch, fits, turns_for

Start = tuple[Mask, Cells]  # stones and body
_DEFAULT_LENGTH = 8
_HOT, _COLD = 2.5, 0.3  # the loss, in moves, that a step may typically bring
_DICE = 2048  # steps drawn at once

# The schedule counts steps and work, not seconds, so that it is the same on every machine.
_STEPS_A_SQUARED_CELL = 10
_MOST_WORK = 900_000_000
_LONG_STEP_COUNTS_AS = 8
_LONG_STEP_WORK = 15_000  # for its way through Python
_START_PATIENCE = 30  # how much longer a first board may take to solve than a trial


def open_boards(rows: int, cols: int, length: int) -> Iterator[Start]:
    """Boards with no stones, and the snake at either end of a path through every cell, facing either way."""
    stones = np.zeros((rows, cols), np.bool_)
    places = np.arange(length)
    for lanes, width, order in ((rows, cols, [0, 1]), (cols, rows, [1, 0])):
        lane, along = np.divmod(places, width)
        along = np.where(lane % 2, width - 1 - along, along)
        for far_lane in (lane, lanes - 1 - lane):
            for far_along in (along, width - 1 - along):
                body = cell_array(np.column_stack([far_lane, far_along])[:, order])
                yield stones, body
                yield stones, body[::-1]


def winding_boards(rows: int, cols: int, length: int, exit_cell: Cell) -> Iterator[Start]:
    """Boards with one corridor that winds away from the exit. The snake must turn in a room at its end."""
    row, col = exit_cell
    across = cols > 1 and (rows >= cols or rows == 1)
    if not across:
        rows, cols, row, col = cols, rows, col, row
    flips = (-1 if 2 * row >= rows else 1, -1 if 2 * col >= cols else 1)
    row, col = min(row, rows - 1 - row), min(col, cols - 1 - col)
    for stones, body in _winding_from_top_left(rows, cols, length, (row, col)):
        body = np.where(np.array(flips) < 0, (rows - 1, cols - 1) - body, body)
        stones = stones[:: flips[0], :: flips[1]]
        yield (stones, cell_array(body)) if across else (stones.T, cell_array(body[:, ::-1]))


def _winding_from_top_left(rows: int, cols: int, length: int, exit_cell: Cell) -> Iterator[Start]:
    track = _track(rows, cols, exit_cell)
    if len(track) <= length:
        return
    stones = np.ones((rows, cols), np.bool_)
    stones[*track.T] = False
    room = stones.copy()
    lanes = 2 * -(-(length + 2) // (2 * cols))  # an even number of rows holds a loop through all its cells
    last = track[-1, 0]
    room[max(0, last - lanes + (last < rows - 1)) :] = False
    yield room, track[length:0:-1]
    yield stones, track[-length:]


def _track(rows: int, cols: int, exit_cell: Cell) -> Cells:
    """A path from the exit to the right, and then back and forth along every other row below."""
    row, col = exit_cell
    lane = np.arange(cols + 1, dtype=np.int32)
    lanes = np.arange(row, rows, 2, dtype=np.int32)[:, None]
    track_rows = lanes + (lane == cols)
    along = np.minimum(lane, cols - 1)
    track_cols = np.where((lanes - row) % 4, cols - 1 - along, along)
    track = np.column_stack([track_rows.ravel(), track_cols.ravel()])[col:]
    return track[:-1] if track[-1, 0] == rows else track


def harden(
    puzzle: SnakePuzzle,
    seed: int,
    budget: Budget,
    on_better: OnBetter | None = None,
    aim: Aim = HARDEST,
    *,
    keep_exit_clear: bool = False,
) -> SnakePuzzle:
    """The hardest solvable board found with the same size, exit, tail rule and length of snake.

    A board with no snake gets one. `on_better` hears of each new record, with its proven fewest moves.
    All routes of a kept snake are even or all are odd, so an aim of the other parity is raised by one.
    """
    budget.start()
    if not puzzle.body:
        aim = Aim(aim.moves)
    elif aim.keeps_pieces and aim.moves < HARDEST.moves:
        aim = replace(aim, moves=aim.moves + (aim.moves + sum(puzzle.body[0]) + sum(puzzle.exit)) % 2)
    annealer = _Annealer(puzzle, budget, aim, keep_exit_clear)
    best, record = puzzle, annealer.begin()
    for fraction in annealer.run(np.random.default_rng(seed % (1 << 64))):
        if annealer.best_score > record:
            best, record = annealer.best_puzzle(), annealer.best_score
            if on_better:
                on_better(best, record)
        budget.report(Progress(fraction=fraction, best=record))
        if budget.spent() or record >= aim.moves:
            break
    return best


class _Annealer:
    def __init__(self, puzzle: SnakePuzzle, budget: Budget, aim: Aim, keep_exit_clear: bool) -> None:
        self._puzzle, self._budget = puzzle, budget
        self._area = puzzle.rows * puzzle.cols
        self._length = len(puzzle.body) or max(1, min(_DEFAULT_LENGTH, self._area // 3))
        lying = next(self._open_boards())[1]
        solid_length = replace(puzzle.cleared(), body=lying.tolist()).solid_length
        self._board = board = Board.build(puzzle.stones.mask(), lying[:solid_length], puzzle.exit)
        self._is_short = fits(board, budget.memory)
        forbidden = board.exit if keep_exit_clear else 0
        self._rules = Constraints(board.stride, board.exit, forbidden, solid_length, aim.keeps_pieces)
        layouts = np.empty((3, len(board.floor) + self._length), np.int32)
        self._chain = Chain(layouts, np.full(2, UNSOLVABLE, np.int64), self._length, aim.moves)
        self._work = 0

    @property
    def best_score(self) -> int:
        return int(self._chain.scores[BEST])

    def best_puzzle(self) -> SnakePuzzle:
        floor, body = self._layout(BEST)
        stones = Grid.of(self._board.inside(floor) == STONE)
        return replace(self._puzzle, stones=stones, body=self._board.cells(body).tolist())

    def begin(self) -> int:
        """Start from the hardest of a few boards. Return the moves that the given one is known to need, or -1."""
        puzzle, given = self._puzzle, UNSOLVABLE
        if puzzle.body:
            outcome = self._try((puzzle.stones.mask(), cell_array(puzzle.body)))
            if outcome.solution is not None:
                given = outcome.lower_bound or 0
        keeps_snake = self._rules.keeps_snake
        bare = (np.zeros((puzzle.rows, puzzle.cols), np.bool_), cell_array(puzzle.body))
        for start in [bare] if keeps_snake else self._open_boards():
            if self.best_score >= 0 or self._budget.cancelled:
                break
            self._try(start)
        winding = winding_boards(puzzle.rows, puzzle.cols, self._length, puzzle.exit)
        while not keeps_snake and not self._budget.spent() and (start := next(winding, None)):
            self._try(start)
        if max(given, self.best_score) >= 0:
            return given
        if self._budget.spent():
            raise GridwrightError(tr("The search stopped before it had found a solvable board."))
        if keeps_snake:
            raise GridwrightError(tr("No solvable board was found with the snake where it is."))
        raise GridwrightError(tr("No solvable board was found with this size, this exit and a snake this long."))

    def run(self, rng: np.random.Generator) -> Iterator[float]:
        """Anneal, yielding the fraction done every few milliseconds."""
        take_steps = self._short_steps() if self._is_short else self._long_step
        steps, fraction, self._work = 0, 0.0, 0
        yield fraction
        while fraction < 1 and self._chain.scores[PRESENT] >= 0:
            count = _DICE if self._is_short else 1
            heat = _HOT * (_COLD / _HOT) ** fraction
            steps += take_steps(rng.integers(1 << 62, size=count), rng.exponential(heat, count))
            fraction = min(1, max(steps / (_STEPS_A_SQUARED_CELL * self._area**2 + _DICE), self._work / _MOST_WORK))
            yield fraction

    def _short_steps(self) -> Callable[[NDArray[np.int64], NDArray[np.float64]], int]:
        scratch, turns = Scratch.for_cells(len(self._board.floor)), turns_for(self._rules.solid_length)

        def take_steps(dice: NDArray[np.int64], tolerances: NDArray[np.float64]) -> int:
            steps, work = anneal_short(self._chain, self._rules, dice, tolerances, turns, *scratch)
            self._work += work
            return steps

        return take_steps

    def _long_step(self, dice: NDArray[np.int64], tolerances: NDArray[np.float64]) -> int:
        self._work += len(self._board.floor) // 8
        if propose(self._chain, self._rules, dice.item()):
            self._judge_trial(tolerances.item(), 1)
        return _LONG_STEP_COUNTS_AS

    def _open_boards(self) -> Iterator[Start]:
        return open_boards(self._puzzle.rows, self._puzzle.cols, self._length)

    def _layout(self, row: int) -> tuple[Flat, Flat]:
        layout = self._chain.layouts[row]
        return layout[: -self._length], layout[-self._length :]

    def _try(self, start: Start) -> Outcome:
        board = Board.build(*start, self._puzzle.exit)
        if self._rules.forbidden in board.body or (board.floor[board.body] == STONE).any():
            return Outcome.unsolvable()
        floor, body = self._layout(TRIAL)
        floor[:], body[:] = board.floor, board.body
        return self._judge_trial(0.0, _START_PATIENCE)

    def _judge_trial(self, tolerance: float, patience: int) -> Outcome:
        """Solve the trial board and consider it. One that takes long to decide is dropped."""
        floor, body = self._layout(TRIAL)
        board = replace(self._board, floor=floor, body=body[: self._rules.solid_length])
        if self._is_short:
            outcome = ShortSearch(board).run()
        else:
            effort = patience * (100_000 + 20 * len(floor) + 200 * self._length) * NS_A_WORK
            search = LongSearch(board, self._budget.share(self._budget.seconds - self._budget.elapsed(), effort=effort))
            outcome = search.run()
            self._work += _LONG_STEP_WORK + search.work
        if outcome.status is Status.OPTIMAL:
            consider(self._chain, outcome.moves or 0, tolerance)
        return outcome
