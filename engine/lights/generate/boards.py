"""Boards of lights made by pressing a solved one: test cases, levels, and simpler boards for the shrinker."""

from collections.abc import Iterator
from itertools import combinations, groupby, islice, product
from random import Random

import numpy as np

from ...core.budget import Budget
from ...core.grid import HOLE_CODE, Codes, Mask, cell_list
from ...core.maker import Complexity, Difficulty, random_mask, solve_repeatably, thinned
from ...core.messages import tr, tr_count, tr_later
from ...core.outcome import UNSOLVABLE, Status
from ..puzzle import LightsPuzzle
from ..rules import Goal

Named = tuple[str, LightsPuzzle | None]

_SHARE_PRESSED = {Difficulty.EASY: 0.13, Difficulty.MEDIUM: 0.27, Difficulty.HARD: 0.48}
_TRIES = 30
_MOST_IDLE = 300  # boards that come out solved; under some rules all do
_PROOF_SECONDS = 5.0
_QUICK_SECONDS = 0.2
_TINY_FOR_AN_AREA = 1000


def with_wrong(puzzle: LightsPuzzle, wrong: Mask | Codes) -> LightsPuzzle:
    """The board whose lights each need so much to reach the goal. Where all alike will do, dark counts as right."""
    states = puzzle.rules.states
    return puzzle.with_lit(puzzle.ending() ^ wrong if states == 2 else (puzzle.ending() + states - wrong) % states)


def pressed(puzzle: LightsPuzzle, presses: Mask | Codes) -> LightsPuzzle:
    """The board that is solved by pressing each cell so often."""
    return with_wrong(puzzle, puzzle.gains(presses.view(np.uint8) * puzzle.pressable()))


def random_times(puzzle: LightsPuzzle, rng: Random, presses: Mask) -> Codes:
    """For each of these cells, how often to press it."""
    if puzzle.rules.states == 2:
        return presses.view(np.uint8)
    return presses.view(np.uint8) * np.random.default_rng(rng.getrandbits(32)).integers(
        1, puzzle.rules.states, presses.shape, np.uint8
    )


def marked(puzzle: LightsPuzzle, places: list[int] | tuple[int, ...]) -> Mask:
    """A mask of the cells at these places, counted row by row."""
    mask = np.zeros((puzzle.rows, puzzle.cols), np.bool_)
    mask.flat[list(places)] = True
    return mask


def _some(puzzle: LightsPuzzle, count: int, rng: Random) -> Mask:
    cells = puzzle.rows * puzzle.cols
    return marked(puzzle, rng.sample(range(cells), min(count, cells)))


def scrambled(puzzle: LightsPuzzle, rng: Random) -> LightsPuzzle:
    for _ in range(_TRIES):
        some = random_mask(rng, puzzle.rows, puzzle.cols, 1 - 1 / puzzle.rules.states)
        puzzle = pressed(puzzle, random_times(puzzle, rng, some))
        if not puzzle.is_solved():
            break
    return puzzle


def random_board(blank: LightsPuzzle, rng: Random) -> LightsPuzzle:
    """Random lights or random presses.

    Lights alone would seldom be solvable on some sizes, and never in a few presses.
    """
    noise = random_mask(rng, blank.rows, blank.cols, rng.choice((0.5, rng.random())))
    make = rng.choice((with_wrong, pressed))
    puzzle = make(blank, random_times(blank, rng, noise if rng.random() < 0.7 else _some(blank, rng.randrange(9), rng)))
    return puzzle.inverted() if blank.goal is Goal.EITHER and rng.random() < 0.5 else puzzle


def _random_lights(blank: LightsPuzzle, rng: Random) -> LightsPuzzle:
    wrong = random_mask(rng, blank.rows, blank.cols, 1 - 1 / blank.rules.states)
    return with_wrong(blank, random_times(blank, rng, wrong))


def _with_other_holes(blank: LightsPuzzle, rng: Random) -> LightsPuzzle:
    if not blank.holes.count() or blank.rules.presses:
        return blank
    return blank.with_codes(random_mask(rng, blank.rows, blank.cols, rng.uniform(0, 0.3)) * np.uint8(HOLE_CODE))


def _with_other_target(blank: LightsPuzzle, rng: Random) -> LightsPuzzle:
    return blank.with_rules(target=_random_lights(blank, rng).lit) if blank.rules.target else blank


def _with_other_wiring(blank: LightsPuzzle, rng: Random) -> LightsPuzzle:
    """Each cell that has its own set gets as many other lights."""
    lights = cell_list(blank.lights()) if blank.rules.presses else []
    sets = {own: rng.sample(lights, min(len(cells), len(lights))) for own, cells in blank.rules.presses}
    wires = [(own, cell) for own, cells in sets.items() for cell in cells] if blank.rules.steps else []
    return blank.with_rules(presses=sets, steps={wire: rng.randrange(1, blank.rules.states) for wire in wires})


REDRAWINGS = (_with_other_holes, _with_other_target, _with_other_wiring)


def traps(blank: LightsPuzzle) -> Iterator[Named]:
    everything = ~marked(blank, [])
    yield tr("Solved already"), with_wrong(blank, ~everything)
    yield tr("Every light flipped"), with_wrong(blank, everything)
    yield tr("One press, in the first corner"), pressed(blank, marked(blank, [0]))
    yield tr("One press, at the end of the first row"), pressed(blank, marked(blank, [blank.cols - 1]))
    yield tr("One press, in the last corner"), pressed(blank, marked(blank, [-1]))
    yield tr("One press from the other colour"), pressed(blank, marked(blank, [0])).inverted()
    yield tr("One light, in the last corner"), with_wrong(blank, marked(blank, [-1]))
    yield tr("Made by pressing every cell"), pressed(blank, everything)


def heaviest(blank: LightsPuzzle, rng: Random) -> Iterator[Named]:
    yield tr("Largest board, with random lights"), _random_lights(blank, rng)
    yield tr("Largest board, made by random presses"), scrambled(blank, rng)


def cases_of_size(blank: LightsPuzzle, rng: Random, budget: Budget) -> Iterator[Named]:
    """A solvable board of this size, and an unsolvable one if there is any: then half or more are, so few tries do.

    With classic presses, a size has boards with no solution exactly when its solvable boards have several.
    """
    noise = (_random_lights(blank, rng) for _ in range(_TRIES))
    # Linear algebra shows that there is no solution, so the search needs no effort.
    unsolvable = next((board for board in noise if solve_repeatably(board, 0, budget).count == UNSOLVABLE), None)
    if not blank.rules.has_classic_presses:
        name = tr_later("{rows} × {cols}, with a solution")
    elif unsolvable:
        name = tr_later("{rows} × {cols}, several solutions")
    else:
        name = tr_later("{rows} × {cols}, one solution")
    yield tr(name, rows=blank.rows, cols=blank.cols), scrambled(blank, rng)
    yield tr("{rows} × {cols}, no solution", rows=blank.rows, cols=blank.cols), unsolvable


def few_presses(blank: LightsPuzzle, rng: Random, budget: Budget) -> Iterator[Named]:
    """Boards that need exactly 2 to 8 presses, since some judges count only up to a small number."""
    for count in range(2, 9):
        boards = (pressed(blank, _some(blank, count, rng)) for _ in range(_TRIES))
        exact = (board for board in boards if solve_repeatably(board, _QUICK_SECONDS, budget).lower_bound == count)
        yield tr_count("Exactly {n} press", "Exactly {n} presses", count), next(exact, None)


def level(blank: LightsPuzzle, difficulty: Difficulty, rng: Random, budget: Budget) -> tuple[LightsPuzzle, int] | None:
    """A symmetric pattern whose optimum is as near as can be to the difficulty's share of the cells."""
    cells = max(1, int(blank.pressable().sum())) * blank.rules.states // 2  # a pressed cell counts half the states
    wanted = max(round(_SHARE_PRESSED[difficulty] * cells), 1 + list(Difficulty).index(difficulty))
    found: list[tuple[LightsPuzzle, int]] = []
    unproven = idle = 0
    while unproven < 3 and idle < _MOST_IDLE and not budget.spent():
        puzzle = pressed(blank, random_times(blank, rng, _symmetric(blank, wanted / cells, rng)))
        outcome = solve_repeatably(puzzle, _PROOF_SECONDS, budget)
        unproven += outcome.status is Status.UNDECIDED
        idle += outcome.moves == 0
        if outcome.status is Status.OPTIMAL and outcome.moves:
            found.append((puzzle, outcome.moves))
            if abs(outcome.moves - wanted) <= wanted // 6 or len(found) * (cells + 100) >= 5000:
                break
    return min(found, key=lambda each: abs(each[1] - wanted), default=None)


def _symmetric(blank: LightsPuzzle, density: float, rng: Random) -> Mask:
    """A random mask that a mirror or a half turn leaves unchanged."""
    places = np.arange(blank.rows * blank.cols).reshape(blank.rows, blank.cols)
    images = [places[:, ::-1], places[::-1], places[::-1, ::-1]]
    if blank.rows == blank.cols:
        images += [places.T, places[::-1, ::-1].T]
    if places.size < 16:  # too few symmetric boards to choose from
        images.append(places)
    return random_mask(rng, blank.rows, blank.cols, min(density, 0.75)).ravel()[np.minimum(places, rng.choice(images))]


def complexity(puzzle: LightsPuzzle) -> Complexity:
    return puzzle.rows * puzzle.cols, int(np.count_nonzero(puzzle.need()))


def tiny(blanks: Iterator[LightsPuzzle]) -> Iterator[LightsPuzzle]:
    """For each area in turn, the boards with the fewest wrong lights."""
    for cells, group in groupby(blanks, lambda blank: blank.rows * blank.cols):
        boards = (
            with_wrong(blank, marked(blank, places))
            for count, blank in product(range(cells + 1), list(group))
            for places in combinations(range(cells), count)
        )
        yield from islice(boards, _TINY_FOR_AN_AREA)


def simpler(
    puzzle: LightsPuzzle, smaller: list[LightsPuzzle], rng: Random, random_tries: int
) -> Iterator[LightsPuzzle]:
    """Simpler boards like this one. Switching one light often makes a board unsolvable, so presses are tried too."""
    wrong = puzzle.need() > 0
    for blank in smaller:
        rows, cols = blank.rows, blank.cols
        for part in (wrong[:rows, :cols], wrong[-rows:, -cols:]):
            yield with_wrong(blank, part)
    for thinner in thinned(wrong):
        yield with_wrong(puzzle, thinner)
    presses = [puzzle.flips(marked(puzzle, [place])) for place in range(wrong.size)]
    for flips in presses:
        yield with_wrong(puzzle, wrong ^ flips)
    for _ in range(random_tries // 2):
        yield with_wrong(puzzle, wrong ^ rng.choice(presses) ^ rng.choice(presses))
        blank = rng.choice([puzzle, *smaller])
        yield pressed(blank, random_mask(rng, blank.rows, blank.cols, rng.uniform(0.05, 0.5)))
