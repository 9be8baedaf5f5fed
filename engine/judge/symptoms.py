"""Saying just what was seen of a wrong program: on which boards it was wrong, and how."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..core.messages import sentences, tr, tr_later
from ..core.mistakes import Observation, Trait
from ..core.puzzle import Puzzle

_CHANCE = 0.001  # a condition is told if its holding on every wrong board is less likely than this by luck
_FEWEST_FOR_EXACT = 3
_MOSTLY = 0.55  # of the boards in a range must be wrong, since any values at all lie in some range
_TRAITS = (
    Trait(tr_later("with {n} rows"), lambda probe: probe.puzzle.rows, tr_later("with one row")),
    Trait(tr_later("with {n} columns"), lambda probe: probe.puzzle.cols, tr_later("with one column")),
    Trait(tr_later("where the fewest moves are {n}"), lambda probe: probe.right.moves),
)
_KINDS_OF_BOARD = {
    tr_later("where there is no solution"): lambda probe: probe.right.moves is None,
    tr_later("where there is a solution"): lambda probe: probe.right.moves is not None,
    tr_later("with more rows than columns"): lambda probe: probe.puzzle.rows > probe.puzzle.cols,
    tr_later("with more columns than rows"): lambda probe: probe.puzzle.rows < probe.puzzle.cols,
    tr_later("where the board is not square"): lambda probe: probe.puzzle.rows != probe.puzzle.cols,
}


class Condition(NamedTuple):
    """Something that holds on every board where the program was wrong, and all the boards on which it holds."""

    phrase: str
    boards: list[Observation]

    @property
    def is_exact(self) -> bool:
        return len(self.boards) >= _FEWEST_FOR_EXACT and not any(seen.is_right for seen in self.boards)


def narrowest_condition(observations: Sequence[Observation], traits: Iterable[Trait]) -> Condition | None:
    return min(_conditions(observations, traits), key=lambda condition: len(condition.boards), default=None)


def _conditions(observations: Sequence[Observation], traits: Iterable[Trait]) -> Iterator[Condition]:
    wrong = [seen for seen in observations if not seen.is_right]
    for phrase, holds in _KINDS_OF_BOARD.items():
        if all(holds(seen.probe) for seen in wrong):
            yield Condition(tr(phrase), [seen for seen in observations if holds(seen.probe)])
    for trait in (*_TRAITS, *traits):
        valued = [(value, seen) for seen in observations if (value := trait.of(seen.probe)) is not None]
        values = [value for value, seen in valued if not seen.is_right]
        if len(values) < len(wrong):
            continue
        low, high = min(values), max(values)
        if low == high:
            phrase = tr(trait.phrase_for_one if low == 1 and trait.phrase_for_one else trait.phrase, n=low)
            yield Condition(phrase, [seen for value, seen in valued if value == low])
        for span, boards in (
            (tr("{n} or more", n=low), [seen for value, seen in valued if value >= low]),
            (tr("at most {n}", n=high), [seen for value, seen in valued if value <= high]),
        ):
            if len(wrong) >= _MOSTLY * len(boards):
                yield Condition(tr(trait.phrase, n=span), boards)


def describe_symptoms(observations: Sequence[Observation], traits: Sequence[Trait], copies: Collection[Puzzle]) -> str:
    """Say where and how the program was wrong. `copies` of a failing board share its traits, and so prove little."""
    wrong = [seen for seen in observations if not seen.is_right]
    counts = {"n": len(observations), "wrong": len(wrong)}
    if len(wrong) == len(observations):
        return sentences(tr("It was wrong on all {n:,} boards that were tried.", **counts), *_kinds_of_error(wrong))
    independent = sum(seen.probe.puzzle not in copies for seen in wrong)
    condition = narrowest_condition(observations, traits)
    if condition and (condition.is_exact or (len(condition.boards) / len(observations)) ** independent < _CHANCE):
        where = tr(
            "On {n:,} boards it was wrong only {condition}: on {wrong:,} of the {such:,} such boards.",
            condition=condition.phrase,
            such=len(condition.boards),
            **counts,
        )
    else:
        where = tr("It was wrong on {wrong:,} of {n:,} boards that were tried.", **counts)
    return sentences(where, *_kinds_of_error(wrong))


def _kinds_of_error(wrong: Sequence[Observation]) -> Iterator[str]:
    """The two commonest ways in which the answers were wrong. With two mistakes, the first is the one to mend first."""
    excess, times = Counter(seen.excess for seen in wrong).most_common(1)[0]
    usual_excess = excess if 2 * times > len(wrong) else None
    errors = Counter(filter(None, (_error_of(seen, usual_excess) for seen in wrong)))
    templates = tr_later("On {n:,} of them, {error}."), tr_later("On {n:,} others, {error}.")
    for template, (error, count) in zip(templates, errors.most_common(), strict=False):
        if count >= _FEWEST_FOR_EXACT:
            yield tr("Each time, {error}.", error=error) if count == len(wrong) else tr(template, n=count, error=error)


def _error_of(seen: Observation, usual_excess: int | None) -> str | None:
    if seen.says_unsolvable:
        return tr("it said that there is no solution")
    if seen.claims_a_solution:
        return tr("it claimed a solution where there is none")
    if not (excess := seen.excess):
        return None
    if excess != usual_excess:
        return tr("its count was too high") if excess > 0 else tr("its count was too low")
    return tr("its count was {by} too high", by=excess) if excess > 0 else tr("its count was {by} too low", by=-excess)
