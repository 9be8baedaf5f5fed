"""The lesson on the search: its first steps, then a record of breadth-first search and of A* on the user's board."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.core.budget import Budget
from ...engine.core.grid import Cell, Grid, cell_array
from ...engine.core.messages import format_cell, sentences, tr, tr_later
from ...engine.core.outcome import Outcome, Status
from ...engine.snake.generate.layouts import around
from ...engine.snake.lesson import Action, head_only_mistake
from ...engine.snake.puzzle import SnakePuzzle
from ...engine.snake.solve.explain import search_heat
from ...engine.snake.solve.trace import MOST_STATES, Body, Ending, Search, Trace, longest_packed, trace_searches
from ..board.figure import Figure
from ..board.scene import Scene
from ..board.show import Chapter, Show
from ..board.tiles import SEEN, heat_of
from .figures import (
    draw_bits,
    draw_bodies,
    draw_comparison,
    draw_head_only,
    draw_layers,
    draw_rivals,
    mark_pairs,
    state_bits,
)
from .tree import SearchTree

_SOLVING_SECONDS = 2
_MOST_BODIES = 9
_SHIFTS = 4  # moves that are shown as bits
_STEPS_TO_REPEAT = 7  # that are shown before the first state that was seen before
_BATCHES = 40  # of A*'s states
_MOST_HEAD_ONLY_CELLS = 1600  # that search runs in plain Python
# Small boards for what the user's may not show: a state that is soon met twice, and a first body that is trapped.
_REPEATING = SnakePuzzle(Grid.from_lines(("..##", "#..#", "#..."), "#", ".#"), ((2, 2), (2, 3)))
_TRAPPING = SnakePuzzle(Grid.from_lines(("..##", "#...", "#..."), "#", ".#"), ((2, 2), (2, 1), (1, 1), (0, 1)))


def search_lesson(puzzle: SnakePuzzle, outcome: Outcome, budget: Budget) -> Show:
    opening, head_only = tuple(_opening_chapters(puzzle)), tuple(_head_only_chapters(puzzle, budget))
    longest = longest_packed(puzzle.rows, puzzle.cols)
    if len(puzzle.body) <= longest:
        trace = trace_searches(puzzle.query(), puzzle.body, budget)
        return _Lesson(puzzle, outcome, trace, opening, head_only).show()
    counts = search_heat(puzzle.query(), budget.share(_SOLVING_SECONDS))
    caption = tr(
        "A textbook search packs a snake into one number, which here holds {longest} cells at most. "
        "The colours show where the solver had the head in its first {n:,} states.",
        longest=longest,
        n=int(counts.sum()),
    )
    scene = Scene(puzzle, outcome.solution, bold=True, heat=heat_of(counts))
    closing = Chapter(scene, tr("Where the solver searched"), caption, pace=5, printed=0)
    return Show((*opening, *head_only, closing), is_lesson=True)


def _opening_chapters(puzzle: SnakePuzzle) -> Iterator[Chapter]:
    tree = SearchTree(puzzle, most_taken=4)
    caption = tr(
        "Breadth-first search keeps a queue of snakes, or states. It takes the first, tries its four moves, and puts "
        "each new snake at the end. So it meets all snakes after one move, then all after two: layer by layer."
    )
    yield _tree_chapter(tree, 0, len(tree.events), tr("Step by step"), caption)
    if all(event.action is not Action.SKIP for event in tree.events):
        tree = SearchTree(_REPEATING, most_taken=5)
        actions = [event.action for event in tree.events]
        caption = tr(
            "Two routes can lead to the very same snake. The search remembers what it has seen, and so does no work "
            "twice. On this small board that happens soon."
        )
        repeat = actions.index(Action.SKIP)
        yield _tree_chapter(tree, repeat - _STEPS_TO_REPEAT, repeat + 1, tr("Seen before"), caption)


def _tree_chapter(tree: SearchTree, first: int, stop: int, title: str, caption: str) -> Chapter:
    return Chapter(
        lambda step: tree.scene(first + step),
        title,
        caption,
        lambda figure, step: tree.draw(figure, first + step),
        stop - first,
        pace=0.35,
        longest=math.inf,
        remarks=tuple(map(tree.remark, range(first + 1, stop))),
        clicks=stop,
    )


def _head_only_chapters(puzzle: SnakePuzzle, budget: Budget) -> Iterator[Chapter]:
    is_small = puzzle.rows * puzzle.cols <= _MOST_HEAD_ONLY_CELLS
    own = head_only_mistake(puzzle, budget.share(_SOLVING_SECONDS)) if is_small else None
    if not (mistake := own or head_only_mistake(_TRAPPING, budget.share())):
        return
    board, states = mistake.puzzle, mistake.states
    layers = np.full((board.rows, board.cols), len(states))
    layers[*cell_array(state.body[0] for state in states).T] = [state.moves for state in states]
    last = states[-1].moves if mistake.answer is None else mistake.answer

    def spread(layer: int) -> Scene[SnakePuzzle]:
        body = min((state.body for state in states if state.moves == layer), key=lambda body: body[0] != board.exit)
        return Scene(replace(board, body=body), heat=(layers <= layer) * np.uint8(SEEN))

    caption = sentences(
        tr("Why remember whole snakes? Try remembering only the cells where a head has been."),
        tr("On this board that gives a wrong answer.")
        if own
        else tr("Here is a small board on which that goes wrong."),
    )
    figure = partial(draw_head_only, mistake, last)
    yield Chapter(spread, tr("Only the head?"), caption, figure, last + 1, pace=2, longest=8)
    cell, rivals = format_cell(mistake.kept.puzzle.body[0]), (mistake.kept, mistake.dropped)
    caption = tr(
        "Two snakes have their head at {cell}. The shortcut keeps the one that came first and throws the other away. "
        "But their bodies block different moves, and the other has the shorter way to go.",
        cell=cell,
    )
    remark = tr("This one was thrown away, and a shortest route with it. So a state must be the whole snake.")
    yield Chapter(
        lambda place: Scene(*rivals[place], bold=True),
        tr("What it throws away"),
        caption,
        partial(draw_rivals, mistake),
        stills=2,
        pace=0.5,
        remarks=(remark,),
    )


class _Lesson:
    """Makes the chapters that come from the recorded searches, and puts all chapters in order."""

    def __init__(
        self,
        puzzle: SnakePuzzle,
        outcome: Outcome,
        trace: Trace,
        opening: tuple[Chapter, ...],
        head_only: tuple[Chapter, ...],
    ) -> None:
        self._puzzle, self._outcome, self._trace = puzzle, outcome, trace
        self._sizes = np.diff(trace.layer_ends, prepend=0)
        self._heads_on_cells = self._count_by_cell(trace.breadth_first.heads)
        self._before = (*opening, *self._layer_chapters())
        self._after = (*head_only, *self._bit_chapters(), *self._a_star_chapters())

    def show(self, cell: Cell | None = None) -> Show:
        """The lesson, with the bodies that reached this cell, or else the cell that most reached."""
        cell = cell or divmod(int(self._heads_on_cells.argmax()), self._puzzle.cols)
        return Show((*self._before, self._bodies_chapter(cell), *self._after), is_lesson=True)

    def _count_by_cell(self, heads: NDArray[np.int32]) -> NDArray[np.intp]:
        return np.bincount(heads, minlength=self._puzzle.rows * self._puzzle.cols).reshape(self._puzzle.rows, -1)

    def _frontiers(
        self, search: Search, ends: NDArray[Any], snake_of: Callable[[int], Body]
    ) -> Callable[[int], Scene[SnakePuzzle]]:
        """For each part of the search that `ends` marks off, its heads over the cells of the parts before it."""
        first = np.full((self._puzzle.rows, self._puzzle.cols), len(search.heads), np.int32)
        first.put(search.heads[::-1], np.arange(len(search.heads))[::-1])

        def scene(part: int) -> Scene[SnakePuzzle]:
            start = ends[part - 1] if part else 0
            heads, times = np.unique(search.heads[start : ends[part]], return_counts=True)
            heat, counts = (first < start) * np.uint8(SEEN), np.zeros(first.shape, np.int32)
            heat.put(heads, heat_of(times))
            counts.put(heads, times)
            is_layer = search is self._trace.breadth_first
            return Scene(replace(self._puzzle, body=snake_of(part)), heat=heat, counts=counts if is_layer else None)

        return scene

    def _snake_of(self, layer: int) -> Body:
        """One of the layer's snakes: that on the shortest route, if one is known."""
        route, body = self._outcome.solution, self._puzzle.body
        if route is None or self._outcome.status is not Status.OPTIMAL:
            return self._trace.body(self._trace.layer(layer).start)
        entered = route[max(0, layer - len(body)) : layer][::-1].tolist()
        return (*map(tuple, entered), *body)[: len(body)]

    def _layer_chapters(self) -> Iterator[Chapter]:
        trace, last = self._trace, len(self._sizes) - 1
        frontier = self._frontiers(trace.breadth_first, trace.layer_ends, self._snake_of)
        caption = tr(
            "Now faster: a whole layer at each step, with one of its snakes drawn. ×3 says that three of its snakes "
            "have their head on that cell. Tinted cells were reached by earlier layers."
        )
        chart = partial(draw_layers, self._sizes)
        middle = int(self._sizes.argmax())
        yield Chapter(
            frontier,
            tr("Layer by layer"),
            caption,
            chart,
            last + 1,
            pace=1.5,
            longest=25,
            clicks=8,
            printed=min(middle, last * 2 // 3),
        )
        endings = {
            Ending.FOUND: tr_later(
                "Layer {layer:,} is the first with a head on the exit, so no route is shorter. "
                "The search met {n:,} states on the way."
            ),
            Ending.EXHAUSTED: tr_later(
                "No new state follows layer {layer:,}. None of the {n:,} states has its head on the exit, "
                "so there is no way out."
            ),
            Ending.FULL: tr_later(
                "The record is cut short after layer {layer:,}, with {n:,} states, since it holds {most:,} at most. "
                "The search would go on."
            ),
        }
        caption = tr(endings[trace.breadth_first.ending], layer=last, n=int(trace.layer_ends[-1]), most=MOST_STATES)
        yield Chapter(lambda _: frontier(last), tr("The last layer"), caption, lambda figure, _: chart(figure, last))

    def _bodies_chapter(self, cell: Cell) -> Chapter:
        trace, title = self._trace, tr("One cell, many bodies")
        places = np.flatnonzero(trace.breadth_first.heads == cell[0] * self._puzzle.cols + cell[1])
        shown = places[np.linspace(0, len(places) - 1, min(len(places), _MOST_BODIES)).astype(int)]
        bodies = [trace.body(place) for place in shown.tolist()]
        layers = np.searchsorted(trace.layer_ends, shown, "right").tolist()
        if len(places) > 1:
            caption = tr(
                "{n:,} different bodies had their head at {cell}, and each is a state of its own.",
                n=len(places),
                cell=format_cell(cell),
            )
        elif len(places):
            caption = tr("Just one body had its head at {cell}.", cell=format_cell(cell))
        else:
            caption = tr("No head reached {cell}.", cell=format_cell(cell))
        heat = (self._heads_on_cells > 0) * np.uint8(SEEN)

        def scene(index: int) -> Scene[SnakePuzzle]:
            puzzle = replace(self._puzzle, body=bodies[index]) if bodies else self._puzzle
            counts = self._heads_on_cells.copy()
            counts[*cell_array(puzzle.body).T] = 0
            return Scene(puzzle, heat=heat, counts=counts, hint=None if bodies else cell)

        gallery = partial(draw_bodies, cell, len(places), bodies, layers)
        return Chapter(scene, title, caption, gallery, max(1, len(bodies)), pick=self.show)

    def _first_moves(self) -> list[Body]:
        """The bodies along the solution, or else along any legal moves."""
        position, route, bodies = self._puzzle, self._outcome.solution, [self._puzzle.body]
        for made in range(_SHIFTS if route is None else min(_SHIFTS, len(route))):
            near = (
                around(position.body[0], position.rows, position.cols)
                if route is None
                else [tuple(route[made].tolist())]
            )
            legal = [cell for cell in near if not position.obstacle(cell, position.body[: position.solid_length])]
            if not legal:
                break
            position = position.apply(legal[0])
            bodies.append(position.body)
        return bodies

    def _bit_chapters(self) -> Iterator[Chapter]:
        puzzle, bodies = self._puzzle, self._first_moves()
        if len(puzzle.body) == 1:
            return
        bits, marks = partial(draw_bits, bodies, puzzle.rows, puzzle.cols), partial(mark_pairs, bodies)
        caption = tr(
            "Every state is stored and looked up. One number of {n} bits takes less memory than a list of {length} "
            "cells, and is compared at once. It holds the head's cell, then two bits for each segment.",
            n=len("".join(state_bits(puzzle.body, puzzle.rows, puzzle.cols))),
            length=len(puzzle.body),
        )
        yield Chapter(Scene(puzzle), tr("A state in bits"), caption, bits, marks=marks)
        if len(bodies) > 1:
            caption = tr(
                "A move is quick too: the pairs shift one place to the right. The tail's pair drops out, "
                "and the new neck's comes in. It points back to where the head was."
            )
            moving = Scene(puzzle, cell_array(body[0] for body in bodies[1:]), guided=False)
            yield Chapter(moving, tr("A move is a shift"), caption, bits, pace=0.5, marks=marks, printed=1)

    def _a_star_chapters(self) -> Iterator[Chapter]:
        trace = self._trace
        plain, guided = trace.breadth_first, trace.a_star
        # Both are charged for the states whose moves they tried, and for no others.
        plain_tried = (
            trace.layer(len(self._sizes) - 1).start if plain.ending is not Ending.EXHAUSTED else len(plain.heads)
        )
        tried = plain.heads[:plain_tried], guided.heads[: len(guided.heads) - (guided.ending is Ending.FOUND)]
        ends = np.linspace(0, len(tried[1]), min(_BATCHES, len(tried[1])) + 1).astype(int)[1:]
        counts = [self._count_by_cell(heads) for heads in tried]
        heats = [heat_of(each, counts[0].max()) for each in counts]
        cut_short = [search.ending is Ending.FULL for search in (plain, guided)]
        totals = [f"{len(heads):,}" + "+" * cut for heads, cut in zip(tried, cut_short, strict=True)]
        stones = self._puzzle.codes()
        frontier = self._frontiers(guided, ends, lambda batch: trace.body(ends[batch] - 1, guided))

        def compare_so_far(figure: Figure, step: float) -> None:
            so_far = tried[1][: ends[int(step)]]
            heat = heat_of(self._count_by_cell(so_far), counts[0].max())
            draw_comparison(figure, stones, [heats[0], heat], [totals[0], f"{len(so_far):,}"])

        def compare_all(figure: Figure, step: float) -> None:
            draw_comparison(figure, stones, heats, totals)

        if len(ends):
            caption = tr(
                "A* always tries the most promising state: the least sum of moves made and steps from head to exit. "
                "A body can only add steps, so the first route found is still shortest."
            )
            yield Chapter(frontier, tr("A* on the same board"), caption, compare_so_far, len(ends), pace=4)
        caption = tr(
            "Breadth-first search tried the moves of {plain} states, and A* of {guided}.",
            plain=totals[0],
            guided=totals[1],
        )
        if any(cut_short):
            caption = sentences(caption, tr("A plus marks a record that was cut short."))
        elif not len(guided.heads):
            caption = sentences(caption, tr("A* sees at once that stones wall the exit off."))
        solution = Scene(self._puzzle, self._outcome.solution, bold=True)
        yield Chapter(solution, tr("Side by side"), caption, compare_all, pace=5, printed=0)
