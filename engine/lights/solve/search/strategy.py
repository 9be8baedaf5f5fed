"""Which searches a group gets, and in what order."""

from collections import deque

from ..work import Work
from .buckets import search_by_buckets
from .classes import search_by_classes
from .information_sets import search_by_information_sets
from .parity import parity_classes, search_by_parity
from .record import Record
from .transform import search_by_transform

QUICK_SIZE = 24  # the transform of so many patterns takes about ten milliseconds

_QUICK_PARITY_SIZE = 44
_FIRST_ROUNDS = range(1, 3)


def minimise(record: Record, memory: int) -> Work[None]:
    """Work until the record is done."""
    for _ in _searches(record, memory):
        if record.done:
            return
        yield


def _searches(record: Record, memory: int) -> Work[None]:
    size = record.group.size
    if size <= QUICK_SIZE:
        yield from search_by_transform(record)
    elif classes := (yield from parity_classes(record)):
        if size > _QUICK_PARITY_SIZE:
            yield from _first_look(record, memory)
        yield from search_by_parity(record, classes, memory)
    else:
        yield from search_by_buckets(record, memory)
        yield
        yield from _first_look(record, memory)
        later_rounds = range(_FIRST_ROUNDS.stop, size + 1)
        yield from _in_turns(search_by_information_sets(record, later_rounds, memory), search_by_transform(record))


def _first_look(record: Record, memory: int) -> Work[None]:
    """Cheap searches that settle a light scramble, and give any other board a bound and a fair solution."""
    return _in_turns(search_by_classes(record), search_by_information_sets(record, _FIRST_ROUNDS, memory))


def _in_turns(*searches: Work[None]) -> Work[None]:
    turns = deque(searches)
    while turns:
        for _ in turns[0]:
            turns.rotate(-1)
            yield
            break
        else:
            turns.popleft()
