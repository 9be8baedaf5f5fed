"""The best entries of a class's transform, which may be far too large to hold."""

import math

import numpy as np
from numpy.typing import NDArray

from ..groups import sorted_by_key
from ..work import Work
from .classes import CellClass
from .record import Record
from .transform import Scan

_HEAD_START = 1 << 15


class Shortlist:
    """A class's best indexes by *loss*, the presses above its minimum. It has all that lose at most `reach`."""

    def __init__(self, cell_class: CellClass) -> None:
        self.basis, self.terms = cell_class
        self.minimum = 0
        self.reach: float = -1
        self.by_loss: dict[int, list[NDArray[np.uint32]]] = {}
        self.counts = np.zeros(1, np.int64)

    def fill(self, capacity: int, record: Record, quarter: int) -> Work[None]:
        """Keep at most `capacity` indexes, dropping the worst score's whole set whenever there are too many."""
        scan, least, size = Scan(self.terms, len(self.basis)), -self.terms.cells, 0
        by_score: dict[int, list[NDArray[np.uint32]]] = {}
        while not scan.finished:
            indexes, scores = scan.take(least, best_only=False)
            # Filling the list early would only gather entries that later ones push out.
            room = min(capacity, int(capacity * 1.5 * scan.fraction) + _HEAD_START)
            if len(scores) > room:
                least = max(least, int(np.partition(scores, -room)[-room]))
                indexes, scores = indexes[scores >= least], scores[scores >= least]
            keys = scores.astype(np.int16) if self.terms.cells < 1 << 15 else scores  # these sort much faster
            for score, found in sorted_by_key(keys, indexes.astype(np.uint32)).items():
                by_score.setdefault(score, []).append(found.copy())  # a view would keep dropped entries alive
            size += len(indexes)
            for worst in sorted(by_score) if size > room else ():
                size -= sum(map(len, by_score.pop(worst)))
                least = worst + 1
                if size <= room:
                    break
            record.fraction = (quarter + scan.fraction) / 4
            yield
        if by_score:
            top = max(by_score)
            self.minimum = self.terms.presses(top)
            self.reach = math.inf if least == -self.terms.cells else (top - least) // 2
            self.by_loss = {(top - score) // 2: pieces for score, pieces in by_score.items()}
            self.counts = np.zeros(max(self.by_loss) + 1, np.int64)
            self.counts[list(self.by_loss)] = [sum(map(len, pieces)) for pieces in self.by_loss.values()]
