"""A search for solutions of few presses. Some press must reach the first wrong light, so it tries just those."""

from typing import NamedTuple

from .....jit import Array
from .....jit.kernel import inline, kernel

SEARCHING, FOUND, EXHAUSTED = range(3)


class Graph(NamedTuple):
    """The presses of each light and the lights of each press, the latter in rising order."""

    light_starts: Array
    presses: Array
    press_starts: Array
    lights: Array
    reach: int  # the most lights of one press
    modulus: int


class Trail(NamedTuple):
    need: Array
    barred: Array  # for each press, the depth from 1 at which all solutions with more of it were tried
    lights: Array  # at each depth, the light being mended
    places: Array  # and where its press is among those of all lights


@inline
def _press(graph: Graph, need: Array, press: int, amount: int) -> int:
    """Add to the need of its lights, and return how their sum changed."""
    change = 0
    for at in range(graph.press_starts[press], graph.press_starts[press + 1]):
        light = graph.lights[at]
        value = need[light] + amount
        value -= graph.modulus * (value >= graph.modulus)
        change += value - need[light]
        need[light] = value
    return change


@kernel
def deepen(graph: Graph, path: Trail, depth: int, total: int, effort: int) -> tuple[int, int, int]:
    """Go on from `depth`, where the needs add up to `total`. Return how it stands, and both of those."""
    need, barred, lights, places = path
    while effort > 0:
        effort -= 2 * graph.reach
        places[depth] += 1
        place = places[depth]
        if place == graph.light_starts[lights[depth] + 1]:
            for at in range(graph.light_starts[lights[depth]], place):
                if barred[graph.presses[at]] == depth + 1:
                    barred[graph.presses[at]] = 0
            if not depth:
                return EXHAUSTED, depth, total
            depth -= 1
            press = graph.presses[places[depth]]
        elif barred[graph.presses[place]]:
            continue
        else:
            press = graph.presses[place]
            total += _press(graph, need, press, graph.modulus - 1)
            if not total:
                return FOUND, depth, total
            if total <= (len(places) - depth - 1) * graph.reach:
                light = min(lights[depth], graph.lights[graph.press_starts[press]])
                while not need[light]:
                    light, effort = light + 1, effort - 1
                depth += 1
                lights[depth], places[depth] = light, graph.light_starts[light] - 1
                continue
        total += _press(graph, need, press, 1)
        barred[press] = depth + 1
    return SEARCHING, depth, total
