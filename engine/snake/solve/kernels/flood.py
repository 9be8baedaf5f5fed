"""The lower bound that knows time: the earliest arrival at the exit, if the head could wait for its body to pass."""

from ....jit.kernel import helper
from .distance import STONE, index, step
from .space import MARK_SPAN, Space, State, fresh_marks


@helper
def start_flood(state: State, space: Space) -> None:
    head = space.body[0]
    state.level = space.distance[head]
    space.marks[head] = fresh_marks(state) + state.level
    space.stack[0] = head
    state.now, state.later, state.gate = 1, len(space.stack), len(space.body) - 1


@helper
def flood(state: State, space: Space) -> bool:
    """Whether it has finished. Then `level` is the bound, and `came_by` leads back from `release` to the head.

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
