"""What to say of the user's own solution."""

from ...engine.core.messages import sentences, tr
from ...engine.core.outcome import Status
from ...engine.core.review import Review
from ..kinds import kind_of
from .answers import Answer


def verdict_on(own: Review, answer: Answer) -> str:
    count, made = kind_of(answer.puzzle).count, len(own.moves)
    best = answer.outcome.moves if answer.outcome and answer.status is Status.OPTIMAL else None
    if own.fault:
        return tr("Your step {n:,} breaks a rule. {fault}", n=made + 1, fault=own.fault)
    if rest := own.rest:
        words = tr("Your solution is legal, but after {made} the puzzle is not solved.", made=count(made))
        if rest.status is Status.OPTIMAL:
            return sentences(words, tr("From there it takes {more}.", more=count(rest.moves or 0)))
        return sentences(words, tr("From there it cannot be.")) if rest.status is Status.UNSOLVABLE else words
    if best is None:
        words = tr("Your solution works, in {made}. The optimum is not known.", made=count(made))
    elif made == best:
        words = tr("Your solution works, in {made}: that is optimal.", made=count(made))
    else:
        words = tr(
            "Your solution works, in {made}: {extra:,} more than the optimum.", made=count(made), extra=made - best
        )
    return sentences(words, tr("It then goes on for {spare}.", spare=count(own.spare))) if own.spare else words
