"""Which searches a group gets, and in what order."""

from ..work import Work
from .record import Record
from .transform import search_by_transform


INSTANT_SIZE = 20


def minimise(record: Record, memory: int) -> Work[None]:
    yield from search_by_transform(record)
