"""How much of the body still matters. Positions that differ only behind that are the same position."""

from ....jit.kernel import helper
from .distance import STONE, index, step
from .space import MARK_SPAN, Space, State, apart, fresh_marks

MOST_CELLS = 4000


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
        if done > MOST_CELLS:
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
