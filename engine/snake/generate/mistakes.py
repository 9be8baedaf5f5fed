"""What a wrong count of moves tells of the program that gave it."""

from dataclasses import replace

from ...core.budget import Budget
from ...core.messages import tr
from ...core.outcome import UNSOLVABLE
from ..puzzle import SnakePuzzle, Tail


def likely_mistake(puzzle: SnakePuzzle, right: int, claimed: int, budget: Budget) -> str:
    if right == 0:
        return tr("The head starts on the exit, which takes no move at all.")
    other_tail = replace(puzzle, tail=Tail.MOVES_FIRST if puzzle.tail is Tail.SOLID else Tail.SOLID)
    if other_tail.solve(budget.share()).count == claimed:
        if puzzle.tail is Tail.SOLID:
            return tr("That would be right if the head could enter the cell that the tail is leaving. It cannot.")
        return tr("That would be right if the tail blocked the head. Here it moves away first.")
    if right != UNSOLVABLE and not 0 <= claimed < right:
        return tr(
            "The program misses the route on the board. Look for two different bodies that get the same key "
            "among the visited states, or for a legal move that is refused."
        )
    if replace(puzzle, body=puzzle.body[:1]).solve(budget.share()).count == claimed:
        return tr("That would be right for a head with no body. Look at how the body is tested for a collision.")
    return tr("No legal route has that length. Look for a move into a stone or the body, or for a miscount.")
