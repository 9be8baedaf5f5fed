"""Turn the flood's route, which may wait, into a real one by spending the waits on detours."""

from ....jit.kernel import helper
from .distance import downhill, step
from .space import MARK_SPAN, Space, State, fresh_marks

DETOUR_CELLS = 160  # one detour is looked for among so many cells, and a body's length more
MOST_WORK = 800_000  # for one route, which cannot be paused


@helper
def stretch(state: State, space: Space, target: int) -> int:
    """How many cells of `walk` lead to a place from which the way is downhill, `target` moves in all; or -1.

    The target is a proven lower bound, so no legal route has moves to spare at its end.

    The plan is a stack with the next cell on top. Every move is checked against the rules as it is made,
    so a poor detour can only lose a solution, which the search will then find.
    """
    distance, opens, plan, walk = space.distance, space.opens, space.plan, space.walk
    planned = _plan_route(state, space)
    spare = target - planned - distance[plan[0]] if planned else 0
    give_up = state.work + MOST_WORK
    cell, moves = space.body[0], 0
    while planned:
        while spare and state.work < give_up:
            gain, planned = _add_detour(state, space, cell, moves, planned, spare)
            if not gain:
                break
            spare -= gain
        planned -= 1
        cell = plan[planned]
        walk[moves] = cell
        moves += 1
        if opens[cell] - state.clock > moves:
            return -1
        opens[cell] = state.clock + moves + state.girth
    return moves


@helper
def _plan_route(state: State, space: Space) -> int:
    """The flood's route and then a body's length downhill, after which nothing can be in the way."""
    plan, cell = space.plan, state.release
    planned = min(len(space.body), space.distance[cell])
    for place in range(planned - 1, -1, -1):
        cell = downhill(space.distance, state.stride, cell)
        plan[place] = cell
    cell = state.release
    while cell != space.body[0]:
        plan[planned] = cell
        planned += 1
        cell -= step(space.came_by[cell], state.stride)
    for place in range(planned):
        space.places[plan[place]] = place
    state.work += planned
    return planned


@helper
def _add_detour(state: State, space: Space, start: int, moves: int, planned: int, spare: int) -> tuple[int, int]:
    """Look breadth first for a way back to the plan that adds 2 to `spare` moves. Return that gain and `planned`."""
    marks, queue, plan, places = space.marks, space.stack, space.plan, space.places
    distance, opens, came_by = space.distance, space.opens, space.came_by
    lowest = distance[plan[0]]  # keeps off the stones, and off the way on from the plan's end
    base = fresh_marks(state)
    marks[start], queue[0] = base, start
    done, found = 0, 1
    while done < min(found, DETOUR_CELLS + len(space.body)):
        cell = queue[done]
        done += 1
        state.work += 1
        length = marks[cell] - base + 1
        for direction in range(4):
            to = cell + step(direction, state.stride)
            place = places[to]
            if place < planned and plan[place] == to:
                gain = length - (planned - place)
                if 0 < gain <= spare:
                    while cell != start:
                        place += 1
                        plan[place], places[cell] = cell, place
                        cell -= step(came_by[cell], state.stride)
                    return gain, place + 1
            elif distance[to] >= lowest and marks[to] >= base + MARK_SPAN and opens[to] - state.clock <= moves + length:
                marks[to], came_by[to], queue[found] = base + length, direction, to
                found += 1
    return 0, planned
