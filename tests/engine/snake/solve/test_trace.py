from itertools import islice
from random import Random

import numpy as np

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.snake.generate.layouts import distances, random_body
from gridwright.engine.snake.puzzle import SnakePuzzle
from gridwright.engine.snake.solve.trace import Ending, longest_packed, trace_searches
from support import snake_oracle


def plain_layers(puzzle):
    moves = snake_oracle.fewest_moves(puzzle)
    return list(map(set, islice(snake_oracle.layers(puzzle), None if moves is None else moves + 1)))


def traced(puzzle, **options):
    return trace_searches(puzzle.query(), puzzle.body, Budget(), **options)


def test_the_layers_are_those_of_a_plain_search_and_a_star_takes_no_state_that_it_need_not():
    rng, endings = Random(1), set()
    for seed in range(150):
        stones = np.random.default_rng(seed).random((rng.randint(2, 5), rng.randint(2, 5))) < 0.2
        if not (body := random_body(rng, stones, rng.randint(1, 6))):
            continue
        puzzle = SnakePuzzle(Grid.of(stones), body, tail=rng.choice(["solid", "moves-first"]))
        trace, layers, moves = traced(puzzle), plain_layers(puzzle), puzzle.solve().moves
        places = range(len(trace.breadth_first.states))
        assert [set(map(trace.body, places[trace.layer(k)])) for k in range(len(trace.layer_ends))] == layers
        assert (
            trace.breadth_first.ending is trace.a_star.ending is (Ending.EXHAUSTED if moves is None else Ending.FOUND)
        )
        endings.add(trace.a_star.ending)
        if moves is not None:
            assert len(layers) - 1 == moves and trace.a_star.heads[-1] == 0
            to_exit = distances(stones, puzzle.exit)
            bounds = {body: k + to_exit[body[0]] for k, layer in enumerate(layers) for body in layer}
            states = trace.breadth_first.states.tolist()
            taken = [trace.body(states.index(state)) for state in trace.a_star.states.tolist()]
            assert len(set(taken)) == len(taken)
            assert {b for b in bounds if bounds[b] < moves} <= set(taken) <= {b for b in bounds if bounds[b] <= moves}
    assert len(endings) == 2


def test_a_search_that_outgrows_its_bound_keeps_whole_layers_and_says_so():
    puzzle = SnakePuzzle(Grid.empty(12, 12), [(11, col) for col in range(6, 12)])
    whole, cut = traced(puzzle), traced(puzzle, most=10)
    assert cut.breadth_first.ending is cut.a_star.ending is Ending.FULL
    assert cut.layer_ends.tolist() == [end for end in whole.layer_ends.tolist() if end <= 10]


def test_the_longest_snake_that_is_packed_comes_back_whole():
    body = tuple((29, col) for col in range(30 - longest_packed(30, 30), 30))
    trace = traced(SnakePuzzle(Grid.empty(30, 30), body), most=1000)
    assert trace.body(0) == body and trace.body(1) == ((28, body[0][1]), *body[:-1])
