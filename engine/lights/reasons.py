"""The proof that a board has no solution, in words."""

import numpy as np

from ..core.grid import Codes, Grid, Mask
from ..core.messages import tr, tr_count, tr_later
from ..core.outcome import Reason
from .rules import Goal


def odd_count_reason(pattern: Mask, lights: Mask, goal: Goal) -> Reason:
    cells = int(np.count_nonzero(pattern))
    lit = int(np.count_nonzero(pattern & lights))
    match goal:
        case Goal.OFF:
            text = tr_count(
                "Of the {cells} marked cells, {n} is lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are lit. Every press flips an even number of marked cells, "
                "so the number that are lit stays odd and can never be 0.",
                lit,
                cells=cells,
            )
        case Goal.ON:
            text = tr_count(
                "Of the {cells} marked cells, {n} is dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                "Of the {cells} marked cells, {n} are dark. Every press flips an even number of marked cells, "
                "so the number that are dark stays odd and can never be 0.",
                cells - lit,
                cells=cells,
            )
        case Goal.EITHER:
            text = tr(
                "The marked cells are {lit} lit and {dark} dark. Every press flips an even number of marked cells, "
                "so both numbers stay odd and neither can ever be 0.",
                lit=lit,
                dark=cells - lit,
            )
    return Reason(tr("An odd count that no press can change"), text, Grid.of(pattern))


def weighted_sum_reason(weights: Codes, levels: Codes, ending: Codes, states: int) -> Reason:
    now, wanted = (int((weights * values).sum()) % states for values in (levels, ending))
    if states == 2:
        text = tr_later(
            "Every press flips an even number of the marked cells. The count of those that are lit is {now} now "
            "and {wanted} at the goal, modulo {states}, so it can never get there."
        )
    else:
        text = tr_later(
            "Multiply each marked cell's state by its weight, and add up. No press changes that sum modulo {states}, "
            "yet it is {now} now and {wanted} at the goal."
        )
    words = tr(text, now=now, wanted=wanted, states=states)
    return Reason(tr("A sum that no press can change"), words, Grid.of_levels(weights))
