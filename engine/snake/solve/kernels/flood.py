"""What the search for long snakes learns from flooding the board.

The *flood* is a lower bound that knows time: the earliest arrival at the exit, if the head could wait for its body to
pass. *Stretching* turns that route into a real one, by spending the waits on detours. And the segments that the head
can no longer reach in time are *forgotten*: positions that differ only in those are the same position.
"""

from ....jit.kernel import helper
from .distance import STONE, downhill, index, step
from .space import MARK_SPAN, Space, State, apart, fresh_marks

_DETOUR_CELLS = 160  # one detour is looked for among so many cells, and a body's length more
_MOST_WORK = 800_000  # for one route, which cannot be paused
_MOST_CELLS = 4000  # after visiting so many, every segment within reach is taken to matter


@helper
def start_flood(state: State, space: Space) -> None:
    head = space.body[0]
    state.level = space.distance[head]
    space.marks[head] = fresh_marks(state) + state.level
    space.stack[0] = head
    state.now, state.later, state.gate = 1, len(space.stack), len(space.body) - 1


@helper
def flood(state: State, space: Space) -> bool:
    """Go on with the flood, and return whether it has ended.

    Then `level` is the bound, and `came_by` leads back from `release` to the head.

    This is A* over cells, level by level. A cell's level is its arrival time plus its distance to the exit.
    A move keeps the level or adds two, so two stacks do. A segment that has to be waited for joins at its own
    level, and those levels only rise from the tail to the head, so the body is their queue.
    The flood ends at the exit, or at a time when the whole body has gone.
    """
    distance, opens, marks, stack, body = space.distance, space.opens, space.marks, space.stack, space.body
    came_by = space.came_by
    stride, clock, base = state.stride, state.clock, state.base
    level, now, later, work = state.level, state.now, state.later, state.work
    finished = False
    while work < state.pause_at:
        work += 1
        if now == 0:
            level += 2
            while later < len(stack):
                if marks[stack[later]] == base + level:
                    stack[now] = stack[later]
                    now += 1
                later += 1
            while state.gate > 0 and state.girth - state.gate + distance[body[state.gate]] <= level:
                cell = body[state.gate]
                if marks[cell] == base + MARK_SPAN - 1:
                    marks[cell] = base + level
                    stack[now] = cell
                    now += 1
                state.gate -= 1
            continue
        now -= 1
        cell = stack[index(now)]
        here = distance[index(cell)]
        if here == 0 or level - here >= len(body):
            state.release = cell
            finished = True
            break
        for direction in range(4):
            to = cell + step(direction, stride)
            there = distance[index(to)]
            reached = level + 1 + there - here
            if there == STONE or marks[index(to)] <= base + reached:
                continue
            came_by[index(to)] = direction
            if opens[index(to)] - clock + there > reached:
                marks[index(to)] = base + MARK_SPAN - 1  # touched, and waited for
                continue
            marks[index(to)] = base + reached
            if there < here:
                stack[index(now)] = to
                now += 1
            else:
                later -= 1
                stack[index(later)] = to
    state.level, state.now, state.later, state.work = level, now, later, work
    return finished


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
    give_up = state.work + _MOST_WORK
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
    """Plan the flood's route and then a body's length toward the exit, after which nothing can be in the way."""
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
    while done < min(found, _DETOUR_CELLS + len(space.body)):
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


@helper
def segments_that_matter(state: State, space: Space, most_moves: int) -> int:
    """How many, from the head, can block a solution of at most `most_moves` more moves.

    A segment is harmless if it will have left before the head can get there. So is one that the head can only
    reach through a segment nearer to the head, since that leaves later. A breadth-first search finds the last
    segment that the head can touch without passing another.
    """
    distance, opens, marks, queue, body = space.distance, space.opens, space.marks, space.stack, space.body
    stride, girth, clock = state.stride, state.girth, state.clock
    within_reach = len(body)
    while True:
        late = within_reach - 1 + apart(body[0], body[within_reach - 1], stride) - girth
        if late < 0:
            break
        within_reach -= late // 2 + 1  # each segment nearer to the head gains two moves at most

    base = fresh_marks(state)
    marks[body[0]], queue[0] = base, body[0]
    done, found, touched = 0, 1, 1
    while done < found and touched < within_reach:
        cell = queue[index(done)]
        done += 1
        moves = marks[index(cell)] - base + 1
        if moves >= girth - touched:
            break
        if done > _MOST_CELLS:
            touched = within_reach
        for direction in range(4):
            to = cell + step(direction, stride)
            there = distance[index(to)]
            if there == STONE or marks[index(to)] < base + MARK_SPAN or moves + there > most_moves:
                continue
            segment = girth + clock - opens[index(to)]
            if segment < within_reach:
                touched = max(touched, segment + 1)
            else:
                marks[index(to)], queue[index(found)] = base + moves, to
                found += 1
    state.work += done
    return touched
