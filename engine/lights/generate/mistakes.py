"""What a wrong count of presses tells of the program that gave it."""

from ...core.messages import tr
from ...core.outcome import UNSOLVABLE


def likely_mistake(right: int, claimed: int) -> str:
    if right == UNSOLVABLE:
        return tr("No presses solve this board. Look at the test that every row, the last too, has reached the goal.")
    if right == 0:
        return tr("The board is solved already, which takes no press at all.")
    if claimed == UNSOLVABLE:
        return tr("The presses on the board solve it. Look for a choice of presses that the program never tries.")
    if claimed > right:
        return tr("The presses on the board are fewer. Where there are several solutions, all must be compared.")
    return tr("So few presses cannot solve this board. Look at which lights a press flips, and at the count.")
