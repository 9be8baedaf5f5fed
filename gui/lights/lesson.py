"""The lesson on chasing the lights and looking up what is left, told on the user's board."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from ...engine.core.grid import Grid, Mask
from ...engine.core.messages import tr
from ...engine.core.outcome import Outcome, Status
from ...engine.lights.lesson import Chase, ChaseLesson, chase_lesson
from ...engine.lights.puzzle import LightsPuzzle
from ..board.scene import Scene
from ..board.show import Chapter, Show
from . import figures

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PRESSES_A_SECOND = 2


def spell_count(count: int) -> str:
    if count <= 1 << 32:
        return f"{count:,}"
    if count.bit_count() == 1:
        return "2" + str(count.bit_length() - 1).translate(_SUPERSCRIPTS)
    return "≈ 10" + str(round(math.log10(count))).translate(_SUPERSCRIPTS)


def chase_show(puzzle: LightsPuzzle, outcome: Outcome) -> Show:
    lesson = chase_lesson(puzzle, outcome.solution)
    chapters = [*_chasing(puzzle, lesson), *_looking_up(puzzle, lesson)]
    if lesson.match is not None:
        chapters += _solving(puzzle, lesson, lesson.page[lesson.match], outcome)
    return Show(tuple(chapters), is_lesson=True)


def _pressing(board: LightsPuzzle, presses: Mask, title: str, caption: str) -> Chapter:
    moves = Grid.of(presses).cells()
    figure = partial(figures.draw_presses, title, presses)
    return Chapter(Scene(board, moves, bold=True), title, caption, figure, pace=_PRESSES_A_SECOND)


def _after(board: LightsPuzzle, chase: Chase) -> Scene[LightsPuzzle]:
    return Scene(board.after(Grid.of(chase.presses).cells()), counts=chase.presses)


def _chasing(puzzle: LightsPuzzle, lesson: ChaseLesson) -> Iterator[Chapter]:
    if lesson.to_light:
        caption = tr("Go down row by row. Under each dark cell, press the cell below it: no other is left to light it.")
    else:
        caption = tr("Go down row by row. Under each light, press the cell below it: no other is left to put it out.")
    yield _pressing(puzzle, lesson.first.presses, tr("Chase the lights"), caption)
    if lesson.first.last:
        caption = tr(
            "After {n:,} presses only the last row is wrong, in {wrong:,} of its cells. Every press was forced, "
            "so the one choice that we have is what to press in the top row.",
            n=lesson.first.count,
            wrong=lesson.first.last.bit_count(),
        )
    else:
        caption = tr("The chase alone has solved this board. Pressing in the top row first might still take fewer.")
    presses = partial(figures.draw_presses, tr("Chase the lights"), lesson.first.presses)
    yield Chapter(
        _after(puzzle, lesson.first), tr("What is left"), caption, lambda figure, _: presses(figure, lesson.first.count)
    )


def _looking_up(puzzle: LightsPuzzle, lesson: ChaseLesson) -> Iterator[Chapter]:
    solved = puzzle.with_lit(np.full((puzzle.rows, puzzle.cols), lesson.to_light))
    page, entries = lesson.page, spell_count(1 << puzzle.cols)
    caption = tr("What does a top row do? Press one on a solved board and chase it down. It changes just the last row.")
    yield _pressing(solved, page[lesson.match or 1].presses, tr("Try a top row"), caption)
    if len(page) == 1 << puzzle.cols:
        caption = tr(
            "Do that for all {n} top rows, and note the last row that each leaves. "
            "This table serves every board of this size.",
            n=entries,
        )
    else:
        caption = tr(
            "The table of all top rows has {n} entries; here are {shown}. Entries add up, "
            "so {cols} chases, one for each top cell, give all the others.",
            n=entries,
            shown=len(page),
            cols=puzzle.cols,
        )
    table = partial(figures.draw_table, lesson, puzzle.cols)
    yield Chapter(
        lambda entry: _after(solved, page[entry]),
        tr("Make the table"),
        caption,
        lambda figure, step: table(figure, int(step) + 1, int(step)),
        len(page),
        pace=3,
    )
    if lesson.match is None:
        title, scene = tr("No entry fits"), _after(puzzle, lesson.first)
        caption = tr(
            "The {n} top rows leave only {different} different last rows, and ours is not among them. "
            "No top row can mend it, so this goal cannot be reached.",
            n=entries,
            different=spell_count(1 << puzzle.cols - lesson.nullity),
        )
    else:
        title, scene = tr("Look it up"), _after(solved, page[lesson.match])
        caption = tr(
            "Find our last row in the table. The top row beside it changes exactly the cells "
            "that we left wrong, {n:,} in all. That is why it is the right one to press.",
            n=lesson.first.last.bit_count(),
        )
    yield Chapter(scene, title, caption, lambda figure, _: table(figure, len(page), lesson.match))


def _solving(puzzle: LightsPuzzle, lesson: ChaseLesson, match: Chase, outcome: Outcome) -> Iterator[Chapter]:
    first, variants = lesson.first.presses, lesson.variants
    total = f"{lesson.first.count:,} + {match.count:,} − 2 × {(first & match.presses).sum():,} = {variants[0].count:,}"
    caption = tr(
        "Lay the two sets of presses over each other. Two presses of one cell cancel, "
        "so they make a solution of {sum} presses.",
        sum=total.replace(" ", "\N{NO-BREAK SPACE}"),
    )
    yield Chapter(
        lambda rows: Scene(puzzle, counts=variants[0].presses & (np.arange(puzzle.rows) < rows)[:, None]),
        tr("Lay them over each other"),
        caption,
        partial(figures.draw_sum, first, match.presses),
        puzzle.rows + 1,
        pace=1.2,
        longest=8,
    )
    if lesson.nullity:
        caption = tr(
            "Some top rows leave no trace in the last row: quiet patterns. Laying one over a solution gives another, "
            "so there are {n} to compare.",
            n=spell_count(1 << lesson.nullity),
        )
        gallery = partial(figures.draw_variants, variants, spell_count(1 << lesson.nullity))
        yield Chapter(
            lambda at: Scene(puzzle, counts=variants[at].presses),
            tr("Compare the variants"),
            caption,
            gallery,
            len(variants),
            pace=0.8,
        )
    best = min(variants, key=lambda chase: chase.count)
    if outcome.status is not Status.OPTIMAL:
        caption = tr("The best that was found takes {n:,}. It is not proven to be the fewest.", n=best.count)
    elif lesson.nullity:
        caption = tr("No variant takes fewer presses than this one: {n:,}.", n=best.count)
    else:
        caption = tr(
            "Only one entry fits, so this is the only way to that goal, and the fewest presses: {n:,}.", n=best.count
        )
    yield _pressing(puzzle, best.presses, tr("Press them"), caption)
