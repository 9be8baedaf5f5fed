"""Each search against the full transform, and the transform against a sum taken mix by mix."""

import itertools

import numpy as np
import pytest
from hypothesis import given

from gridwright.engine.core.budget import Limit
from gridwright.engine.lights.rules import Edges, Goal
from gridwright.engine.lights.solve.classic import classes, parity, transform
from gridwright.engine.lights.solve.classic.buckets import search_by_buckets
from gridwright.engine.lights.solve.classic.factoring import factoring_of
from gridwright.engine.lights.solve.classic.groups import BestMixes
from gridwright.engine.lights.solve.classic.information_sets import search_by_information_sets
from gridwright.engine.lights.solve.classic.parity import parity_classes, search_by_parity
from gridwright.engine.lights.solve.classic.search import covering_bound
from gridwright.engine.lights.solve.classic.transform import Scan, Terms, search_by_transform
from gridwright.engine.lights.solve.work import BudgetSpent, at_once
from support.lights_oracle import all_lit, board, optimal, puzzles, solutions_by_elimination

MEMORY = 1 << 30
ALL_TIES = 1 << 20


def best_per_group(puzzle, most):
    shape = at_once(factoring_of(puzzle.solver().geometry, MEMORY))
    base = at_once(shape.presses_for(shape.turn(puzzle.lit.mask()))).ravel()
    return [BestMixes(group, base[group.cells], most) for group in at_once(shape.groups(MEMORY))]


def check(search, best, must_finish=True):
    """The bound holds at every step, and a finished record has the transform's count and ties."""
    truth = BestMixes(best.group, best.pressed, ALL_TIES)
    at_once(search_by_transform(truth))
    for _ in search(best):
        assert best.lower_bound <= truth.count
        if best.done:
            break
    assert best.lower_bound <= truth.count
    for mix in itertools.islice(best.mixes, 5):
        presses = at_once(best.group.mixed(best.pressed, mix))
        assert presses.sum() == best.count
        assert np.array_equal(at_once(best.mixed(mix)), presses)
    assert best.done or not must_finish
    if best.done:
        assert best.mixes.keys() <= truth.mixes.keys()
        assert len(best.mixes) == min(best.most, len(truth.mixes))


def by_parity(best, memory=MEMORY):
    found = yield from parity_classes(best)
    assert found
    yield from search_by_parity(best, found, memory)


@pytest.mark.parametrize(
    ("bits", "cells", "share"),
    [(0, 3, 0.5), (1, 9, 0.5), (8, 50, 0.5), (9, 5000, 0.5), (5, 40_000, 0.01), (15, 40, 0.5), (18, 30, 0.5)],
)
def test_the_transform_scores_every_mix(bits, cells, share):
    rng = np.random.default_rng(bits)
    signatures, pressed = rng.integers(1 << bits, size=cells, dtype=np.uint64), rng.random(cells) < share
    scan, scores = Scan(Terms.of(signatures, pressed), bits), []
    while not scan.finished:
        scores += scan.take(-cells, best_only=False)[1].tolist()
    mixes = np.arange(1 << bits, dtype=np.uint64)
    presses = np.zeros(len(mixes), np.int64)
    for signature, was in zip(signatures, pressed, strict=True):
        presses += (np.bitwise_count(mixes & signature) & 1) != was
    assert scores == (cells - 2 * presses).tolist()


def test_the_parity_method_on_every_small_rectangle():
    tried = 0
    for rows, cols in itertools.combinations_with_replacement(range(2, 36), 2):
        for share, most in (0.5, 1), (0.5, ALL_TIES), (0.08, 3):
            for best in best_per_group(board(rows, cols, share, seed=rows * cols + most), most):
                if best.group.size >= 2:
                    check(by_parity, best)
                    tried += 1
    assert tried > 300


@pytest.mark.parametrize(
    "puzzle",
    [
        *(all_lit(side) for side in (19, 23, 30, 59, 64)),
        *(board(64, 64, share) for share in (0.02, 0.4, 0.5)),
        board(39, 59),
        board(154, 154),
        board(30, 30, edges=Edges.WRAPPED),
    ],
)
def test_the_parity_method_on_larger_boards(puzzle):
    check(by_parity, *best_per_group(puzzle, 50))


@pytest.mark.parametrize("seed", range(12))
def test_the_parity_method_with_little_memory_is_right_or_says_so(monkeypatch, seed):
    monkeypatch.setattr(parity, "_HEAD_START", 1)
    for memory in 0, 200, 1000, 4000:
        (best,) = best_per_group(board(19, 19, seed=seed), 2)
        try:
            check(lambda best, memory=memory: by_parity(best, memory), best)
        except BudgetSpent as stop:
            assert stop.limit is Limit.MEMORY
        else:
            assert memory


def test_a_shortlist_has_every_index_within_its_reach(monkeypatch):
    """With many blocks and little room, a late block often pushes out all that the earlier ones gave."""
    monkeypatch.setattr(transform, "_BLOCK_BITS", 3)
    rng, (best,) = np.random.default_rng(1), best_per_group(board(4, 4), 1)
    for capacity in (1, 2, 3) * 40:
        terms = Terms.of(rng.integers(64, size=60, dtype=np.uint64), rng.random(60) < 0.5)
        shortlist = parity.Shortlist(classes.CellClass([1 << bit for bit in range(6)], terms))
        at_once(shortlist.fill(capacity, best, 0))
        odd = np.bitwise_count(np.arange(64, dtype=np.uint64)[:, None] & terms.signatures) & 1
        losses = (odd != (terms.weights < 0)).sum(axis=1) - shortlist.minimum
        listed = [index for pieces in shortlist.by_loss.values() for index in np.concatenate(pieces).tolist()]
        assert sorted(listed) == np.flatnonzero(losses <= shortlist.reach).tolist()


def test_the_parity_method_declines_where_the_classes_do_not_shrink():
    assert at_once(parity_classes(*best_per_group(board(17, 17, edges=Edges.WRAPPED), 1))) is None


@pytest.mark.parametrize("most", [1, 4, ALL_TIES])
@pytest.mark.parametrize("seed", range(4))
def test_bucket_elimination(seed, most):
    found = [best for best in best_per_group(board(70, 70, holes=0.27, seed=seed), most) if best.group.size <= 20]
    assert max(best.group.size for best in found) > 3
    for best in found:
        check(lambda best: search_by_buckets(best, MEMORY), best)


@pytest.mark.parametrize("most", [1, ALL_TIES])
@pytest.mark.parametrize("share", [0.05, 0.3, 0.5])
@pytest.mark.parametrize(("side", "edges"), [(4, "flat"), (9, "flat"), (19, "flat"), (15, "wrapped"), (17, "wrapped")])
def test_decoding(side, edges, share, most):
    (best,) = best_per_group(board(side, side, share, edges=edges), most)
    check(
        lambda best: search_by_information_sets(best, range(1, best.group.size + 1), MEMORY),
        best,
    )


@pytest.mark.parametrize("share", [0.03, 0.2, 0.5])
@pytest.mark.parametrize(("side", "rank"), [(19, 8), (19, 4), (23, 8), (23, 4), (59, 12), (59, 6)])
def test_the_bound_by_classes(monkeypatch, side, rank, share):
    monkeypatch.setattr(classes, "_QUICK_RANK", rank)
    monkeypatch.setattr(classes, "_FEWEST_CELLS", 3 * rank)
    (best,) = best_per_group(board(side, side, share), 2)
    four_classes_do = 2 * rank >= best.group.size
    check(classes.search_by_classes, best, must_finish=four_classes_do and share < 0.1)
    assert best.lower_bound > (0.6 * best.count if four_classes_do else 1)


@given(puzzles(longest=9, most_cells=81))
def test_the_covering_bound_is_never_too_high(puzzle):
    if puzzle.goal is Goal.OFF and (best := optimal(solutions_by_elimination(puzzle))):
        assert -(-puzzle.lit.count() // 5) <= at_once(
            covering_bound(puzzle.lit.mask(), puzzle.solver().geometry.wrapped)
        )
        assert at_once(covering_bound(puzzle.lit.mask(), puzzle.solver().geometry.wrapped)) <= best[0].bit_count()


@pytest.mark.parametrize("second", [(5, 6), (6, 6), (5, 7), (6, 7), (0, 0)])
def test_the_covering_bound_is_exact_for_pairs(second):
    puzzle = board(12, 12, presses=0).after([(5, 5), second, (11, 3)])
    assert at_once(covering_bound(puzzle.lit.mask(), puzzle.solver().geometry.wrapped)) == 3
