import pytest
from hypothesis import given

from gridwright.engine.lights import shape as shape_module
from gridwright.engine.lights.puzzle import Edges
from gridwright.engine.lights.shape import forget_shapes
from gridwright.engine.lights.work import at_once
from support.lights_oracle import all_lit, board, puzzles, table

MEMORY = 1 << 30


def shape_of(puzzle):
    return at_once(shape_module.shape_of(puzzle, MEMORY))


@pytest.mark.parametrize(("name", "edges"), [("nullity", Edges.FLAT), ("torus-nullity", Edges.WRAPPED)])
def test_published_nullities(shared, name, edges):
    expected = {side: nullity for side, nullity in table(shared, name).items() if side <= 160 or side == 639}
    assert {side: shape_of(all_lit(side, edges)).nullity for side in expected} == expected


@given(puzzles(longest=30, most_cells=900))
def test_groups_hold_quiet_patterns_of_even_size_and_share_no_cell(puzzle):
    shape = shape_of(puzzle)
    groups = at_once(shape.groups(MEMORY))
    cells = [cell for group in groups for cell in group.cells.tolist()]
    assert len(cells) == len(set(cells))
    assert sum(group.size for group in groups) == shape.nullity
    for group in groups:
        for bit in range(group.size):
            pattern = shape.blank()
            pattern.ravel()[group.cells] = at_once(group.mixed(pattern.ravel()[group.cells], 1 << bit))
            assert pattern.any()
            assert pattern.sum() % 2 == 0
            assert not puzzle.flips(shape.turn(pattern)).any()


@given(puzzles(longest=12, most_cells=144))
def test_greedy_presses_end_in_a_solution(puzzle):
    shape, lit = shape_of(puzzle), puzzle.lit.mask()
    presses = at_once(shape.sparse_presses_for(shape.turn(lit)))
    assert (presses is None) == (at_once(shape.presses_for(shape.turn(lit))) is None)
    assert presses is None or (puzzle.flips(shape.turn(presses)) == lit).all()


def test_a_shape_is_kept_for_the_next_board():
    assert shape_of(board(9, 7, seed=1)) is shape_of(board(9, 7, seed=2))
    assert shape_of(board(9, 7)) is not shape_of(board(9, 7, edges=Edges.WRAPPED))


@pytest.mark.parametrize(("limit", "value"), [("_KEPT_SHAPES", 1), ("_KEPT_BYTES", 0)])
def test_only_the_newest_shapes_are_kept(monkeypatch, limit, value):
    forget_shapes()
    monkeypatch.setattr(shape_module, limit, value)
    older, newer = shape_of(board(5, 5)), shape_of(board(6, 6))
    assert shape_of(board(6, 6)) is newer
    assert shape_of(board(5, 5)) is not older
