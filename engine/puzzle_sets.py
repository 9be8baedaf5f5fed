"""Test sets, puzzles to play, and harder boards. A seed gives the same result unless the budget cuts the work short."""

import hashlib
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from random import Random
from typing import NamedTuple

from .core.budget import Budget, Progress, range_with_progress
from .core.grid import check_size
from .core.maker import HARDEST, Aim, Difficulty, Maker, OnBetter
from .core.messages import GridwrightError, tr, tr_count
from .core.outcome import UNSOLVABLE, Status
from .core.puzzle import Entry, Marks, Puzzle, Recipe
from .registry import free_maker, maker_for
from .text.format import Format

RISING = "rising"  # in place of a difficulty: from easy to hard
_TRIES_FOR_A_NEW_BOARD = 12
_MOST_TEST_CELLS = 40_000
_SAMPLES = 3
_STEP_SECONDS = 1


def edge_cases(format: Format, count: int | None, seed: int, budget: Budget) -> list[Entry]:
    """A test set within the format's limits: every edge once, or `count` cases, filled up with random ones.

    There may be more cases than one input of the format holds. If the budget ends, there are fewer than asked.
    """
    return make_edge_cases(maker_for(format.limits), count, seed, budget)


def problem_tests(formats: dict[str, Format], count: int | None, seed: int, budget: Budget) -> list[Entry]:
    """A test set for each group within its format's limits, with a full-size file of each of its heaviest boards."""
    entries = []
    for group, format in formats.items():
        entries += (replace(entry, marks=Marks(group=group)) for entry in edge_cases(format, count, seed, budget))
        marks = Marks(group=group, recipe=Recipe(seed))
        for entry in maker_for(format.limits).heaviest(Random(seed)) if format.max_cases != 1 else ():
            entries.append(Entry(entry.puzzle, tr("Full size: {name}", name=entry.name), marks))
    return entries


def playable(
    kind: str,
    rows: int,
    cols: int,
    difficulty: Difficulty | str,
    count: int,
    seed: int,
    budget: Budget,
    like: Puzzle | None = None,
) -> list[Entry]:
    """Solvable boards, each with its proven optimum in its name. If the budget ends, there are fewer than asked.

    They get the rules of `like`, and its size too if it is no grid.
    """
    if like and not like.layout.is_grid:
        rows, cols = like.rows, like.cols
    check_size(rows, cols)
    maker = free_maker(kind, rows, cols)
    return make_playable(maker.like(like) if like else maker, difficulty, count, seed, budget)


def scrambled(puzzle: Puzzle, seed: int, budget: Budget) -> Puzzle:
    """A random solvable board of the same size and rules."""
    return free_maker(puzzle.kind, puzzle.rows, puzzle.cols).scrambled(puzzle, Random(seed), budget)


def harder(puzzle: Puzzle, seed: int, budget: Budget, on_better: OnBetter | None = None, aim: Aim = HARDEST) -> Puzzle:
    """The board with the largest proven optimum that annealing finds, up to the aim, of the same size and rules.

    It first rises in small steps, so that `on_better` hears of boards all the way from the given one. The clock ends
    a step that finds nothing, so here alone a seed does not fix the result.
    """
    maker, rng = free_maker(puzzle.kind, puzzle.rows, puzzle.cols), Random(seed)
    budget.start()
    moves = UNSOLVABLE if puzzle.refusal() else puzzle.solve(budget.share(_STEP_SECONDS)).count

    def note(board: Puzzle, optimum: int) -> None:
        nonlocal moves
        moves = optimum
        if on_better:
            on_better(board, optimum)

    before = UNSOLVABLE
    while before < moves and budget.elapsed() < budget.seconds / 3 and not budget.cancelled:
        before, step = moves, moves + 1 + moves // 6
        if step < aim.moves:
            puzzle = maker.harden(puzzle, rng, budget.share(_STEP_SECONDS), note, replace(aim, moves=step))
    return puzzle if budget.cancelled or moves >= aim.moves else maker.harden(puzzle, rng, budget, note, aim)


def order_by_difficulty(entries: Sequence[Entry], budget: Budget) -> list[int]:
    """The entries' indices by rising optimum, and then size. Kinds stay apart, since their moves do not compare.

    Undecided puzzles follow the decided ones of their kind, and those with no solution come last of all.
    """
    kinds: dict[str, int] = {}
    keys = []
    for index in range_with_progress(len(entries), budget):
        puzzle = entries[index].puzzle
        outcome = None if puzzle.refusal() else puzzle.solve(budget.share())
        is_hopeless = outcome is None or outcome.status is Status.UNSOLVABLE
        moves = (outcome.status is Status.UNDECIDED, outcome.lower_bound or 0) if outcome else (True, 0)
        keys.append((is_hopeless, kinds.setdefault(puzzle.kind, len(kinds)), moves, puzzle.rows * puzzle.cols))
    budget.raise_if_cancelled()
    return sorted(range(len(keys)), key=keys.__getitem__)


def fingerprint(puzzle: Puzzle) -> str:
    """A short name for a board with its rules. Players' scores are stored under it, so it may never change."""
    return hashlib.sha256(json.dumps([puzzle.kind, puzzle.to_json()], sort_keys=True).encode()).hexdigest()[:16]


def make_edge_cases(maker: Maker, count: int | None, seed: int, budget: Budget) -> list[Entry]:
    if maker.rows[-1] * maker.cols[-1] > _MOST_TEST_CELLS:
        raise GridwrightError(tr("A board in a test set has {most:,} cells at most.", most=_MOST_TEST_CELLS))
    rng = Random(seed)
    names: dict[Puzzle, str] = {}
    for entry in (*maker.edge_cases(rng, budget), *maker.traps()):
        names.setdefault(entry.puzzle, entry.name)
    edges = [Entry(puzzle, name) for puzzle, name in names.items()]
    if count is None and edges:
        return edges
    count = 1 if count is None else count
    if count <= len(edges):
        return [edges[index] for index in sorted(rng.sample(range(len(edges)), count))]
    return _fill_up(edges, count, lambda n: Entry(maker.random_case(rng), tr("Random {number}", number=n)), budget)


def make_playable(maker: Maker, level: Difficulty | str, count: int, seed: int, budget: Budget) -> list[Entry]:
    rng = Random(seed)
    if level == RISING:
        return _make_rising(maker, count, rng, budget)
    difficulty = Difficulty(level)

    def make(number: int) -> Entry | None:
        found = maker.playable(difficulty, rng, budget)
        return found and Entry(found[0], _title(difficulty.label, number, found[1]))

    return _fill_up([], count, make, budget)


class _Sample(NamedTuple):
    puzzle: Puzzle
    moves: int
    difficulty: Difficulty


def _make_rising(maker: Maker, count: int, rng: Random, budget: Budget) -> list[Entry]:
    """Levels whose optima rise evenly, from an easy board's to a hard one's.

    Each is a board that needs at least the moves wanted, with the first moves of an optimal solution made already.
    """
    samples = [
        _Sample(*found, level)
        for level in Difficulty
        for _ in range(_SAMPLES)
        if (found := maker.playable(level, rng, budget))
    ]
    if not samples:
        return _unless_empty([], budget)

    def add_sample(puzzle: Puzzle, moves: int) -> None:
        samples.append(_Sample(puzzle, moves, Difficulty.HARD))

    # Each level can have its own optimum only if the last needs as many moves as there are levels.
    if (hardest := max(samples, key=attrgetter("moves"))).moves < count:
        maker.harden(hardest.puzzle, rng, budget.share(), add_sample, Aim(count))
    most = max(sample.moves for sample in samples)
    least = max(1, min(most - count + 1, *(sample.moves for sample in samples)))

    def make(number: int) -> Entry | None:
        wanted = least + (most - least) * (number - 1) // max(1, count - 1)
        sample = next(sample for sample in samples if sample.moves >= wanted)
        fresh = (maker.playable(sample.difficulty, rng, budget) for _ in range(_SAMPLES))
        puzzle, moves = next((found for found in fresh if found and found[1] >= wanted), sample[:2])
        solution = puzzle.solve(budget.share(math.inf)).solution
        if solution is None or budget.cancelled:
            return None
        return Entry(puzzle.after(solution[: moves - wanted]), _title(tr("Level"), number, wanted))

    return _fill_up([], count, make, budget)


def make_hardest(maker: Maker, count: int, seed: int, budget: Budget) -> list[Entry]:
    """Boards of the largest size, each annealed for `budget.seconds` at most."""
    rng = Random(seed)
    entries: list[Entry] = []

    def on_progress(progress: Progress) -> None:
        budget.report(Progress(fraction=(len(entries) + (progress.fraction or 0)) / count, best=progress.best))

    for number in range(1, count + 1):
        for start in make_playable(maker, Difficulty.HARD, 1, rng.getrandbits(32), budget.share(math.inf)):
            annealing = budget.share()
            annealing.on_progress = on_progress
            puzzle = maker.harden(start.puzzle, rng, annealing, None)
            moves = puzzle.solve(budget.share(math.inf)).moves or 0
            entries.append(Entry(puzzle, _title(tr("Hardest"), number, moves)))
    return entries


def _title(level: str, number: int, moves: int) -> str:
    return tr_count("{level} {number}: {n} move", "{level} {number}: {n} moves", moves, level=level, number=number)


def _fill_up(entries: list[Entry], count: int, make: Callable[[int], Entry | None], budget: Budget) -> list[Entry]:
    """Add entries from `make(number)` until there are `count`. A board is repeated only where new ones are scarce."""
    seen = {entry.puzzle for entry in entries}
    repeats = 0
    while len(entries) < count and not budget.spent() and (entry := make(len(entries) + 1)):
        repeats = repeats + 1 if entry.puzzle in seen else 0
        if not 0 < repeats < _TRIES_FOR_A_NEW_BOARD:
            seen.add(entry.puzzle)
            entries.append(entry)
            budget.report(Progress(fraction=len(entries) / count))
    return _unless_empty(entries, budget) if count else entries


def _unless_empty(entries: list[Entry], budget: Budget) -> list[Entry]:
    if not entries and not budget.cancelled:
        raise GridwrightError(tr("No board of this size could be made and proven in time. Try another size."))
    return entries
