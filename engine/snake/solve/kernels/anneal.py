"""Small random changes to a board, and the annealing loop for boards that the short search can take."""

from typing import NamedTuple

from ....jit import Array
from ....jit.kernel import helper, inline, kernel
from .distance import STONE, UNREACHED, step
from .short import search_short

_MOST_WORK = 1_000_000
_FORWARD, _BACKWARD, _TURN_ROUND = range(3)  # of 32 kinds of change; the others flip stones


class Constraints(NamedTuple):
    stride: int
    exit: int
    forbidden: int  # a cell that the body must stay off, or 0
    solid_length: int
    keeps_snake: bool = False  # so only stones change


class Chain(NamedTuple):
    """A layout is the floor followed by the whole body. Rows: the present layout, the best, and a trial."""

    layouts: Array
    scores: Array  # of the first two
    length: int
    ceiling: int = 1 << 62  # a trial with a higher score is dropped


PRESENT, BEST, TRIAL = range(3)


@inline
def _copy(source: Array, target: Array) -> None:
    for place in range(len(target)):
        target[place] = source[place]


@inline
def _is_inside(cell: int, stride: int, cells: int) -> bool:
    return stride < cell < cells - stride and 0 < cell % stride < stride - 1


@helper
def _is_among(cell: int, body: Array) -> bool:
    count = 0
    for segment in body:
        count += segment == cell
    return count > 0


@helper
def _reverse(body: Array) -> None:
    for front in range(len(body) // 2):
        body[front], body[-1 - front] = body[-1 - front], body[front]


@helper
def _mutate(floor: Array, body: Array, rules: Constraints, dice: int) -> bool:
    """Flip a few cells that touch, or slide or turn the snake, as the bits of `dice` say. False if nothing changed."""
    stride, changed = rules.stride, False
    kind, count, moves = dice & 31, 1 + (dice >> 5 & 3), dice >> 7 & 0xFFFF
    if kind > _TURN_ROUND or rules.keeps_snake:
        cell = (dice >> 23) % len(floor)
        for _ in range(count):
            if _is_inside(cell, stride, len(floor)) and cell != rules.exit and not _is_among(cell, body):
                floor[cell] = STONE + UNREACHED - floor[cell]
                changed = True
            cell += step(moves & 3, stride)
            if moves & 5 == 4:  # now and then diagonally
                cell += step(moves + 1 & 3, stride)
            moves >>= 3
        return changed
    if kind != _FORWARD:
        _reverse(body)
    if kind == _TURN_ROUND:
        return True
    for _ in range(count):
        cell = body[0] + step(moves & 3, stride)
        moves >>= 2
        if _is_inside(cell, stride, len(floor)) and cell != rules.forbidden and not _is_among(cell, body):
            for segment in range(len(body) - 1, 0, -1):
                body[segment] = body[segment - 1]
            body[0], floor[cell], changed = cell, UNREACHED, True
    if kind == _BACKWARD:
        _reverse(body)
    return changed


@kernel
def propose(chain: Chain, rules: Constraints, dice: int) -> bool:
    trial = chain.layouts[TRIAL]
    _copy(chain.layouts[PRESENT], trial)
    return _mutate(trial[: -chain.length], trial[-chain.length :], rules, dice)


@kernel
def consider(chain: Chain, score: int, tolerance: float) -> None:
    """Take the trial if it is solvable, within the ceiling, and no more than `tolerance` easier."""
    if 0 <= score <= chain.ceiling and score >= chain.scores[PRESENT] - tolerance:
        for row in (PRESENT, BEST):
            if row == PRESENT or score > chain.scores[BEST]:
                _copy(chain.layouts[TRIAL], chain.layouts[row])
                chain.scores[row] = score


@kernel
def anneal_short(
    chain: Chain,
    rules: Constraints,
    dice: Array,
    tolerances: Array,
    turns: Array,
    queue: Array,
    seen: Array,
    states: Array,
) -> tuple[int, int]:
    """Take a step for each of the dice, or as many as fit in about 10 ms. Return the steps and the work."""
    trial = chain.layouts[TRIAL]
    distance, body = trial[: -chain.length].copy(), trial[-chain.length :][: rules.solid_length]
    done = work = 0
    while done < len(dice) and work < _MOST_WORK:
        work += 10
        if propose(chain, rules, dice[done]):
            _copy(trial, distance)
            score, expanded = search_short(distance, rules.stride, body, rules.exit, turns, queue, seen, states)
            consider(chain, score, tolerances[done])
            work += len(distance) // 2 + expanded
        done += 1
    return done, work
