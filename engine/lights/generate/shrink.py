"""Smaller boards of lights: the tiny ones, and those that resemble a given board."""

from collections.abc import Iterator
from itertools import combinations, groupby, islice, product
from random import Random

from ...core.maker import Complexity, random_mask, thinned
from ..puzzle import LightsPuzzle
from .boards import marked, pressed, with_wrong

_TINY_FOR_AN_AREA = 1000


def complexity(puzzle: LightsPuzzle) -> Complexity:
    return puzzle.rows * puzzle.cols, int(puzzle.wrong_cells()[0].sum())


def tiny(blanks: Iterator[LightsPuzzle]) -> Iterator[LightsPuzzle]:
    """For each area in turn, the boards with the fewest wrong lights."""
    for cells, group in groupby(blanks, lambda blank: blank.rows * blank.cols):
        boards = (
            with_wrong(blank, marked(blank, places))
            for count, blank in product(range(cells + 1), list(group))
            for places in combinations(range(cells), count)
        )
        yield from islice(boards, _TINY_FOR_AN_AREA)


def simpler(puzzle: LightsPuzzle, smaller: list[LightsPuzzle], rng: Random, gambles: int) -> Iterator[LightsPuzzle]:
    """Putting out one light often makes a board unsolvable, so presses, which never do, are tried as well."""
    wrong = puzzle.wrong_cells()[0]
    for blank in smaller:
        rows, cols = blank.rows, blank.cols
        for part in (wrong[:rows, :cols], wrong[-rows:, -cols:]):
            yield with_wrong(blank, part)
    for thinner in thinned(wrong):
        yield with_wrong(puzzle, thinner)
    presses = [puzzle.flips(marked(puzzle, [place])) for place in range(wrong.size)]
    for flips in presses:
        yield with_wrong(puzzle, wrong ^ flips)
    for _ in range(gambles // 2):
        yield with_wrong(puzzle, wrong ^ rng.choice(presses) ^ rng.choice(presses))
        blank = rng.choice([puzzle, *smaller])
        yield pressed(blank, random_mask(rng, blank.rows, blank.cols, rng.uniform(0.05, 0.5)))
