"""Information-set decoding on rows of packed bits, for groups beyond the reach of the other methods.

An information set is k cells whose presses fix the mix. Trying every solution with at most p presses in each of m
disjoint sets finds the sparse ones, and shows that all the others have at least m(p + 1) presses.
"""

import math

import numpy as np

from ....jit import Words
from ..work import CALL_NS, CHUNK_NS, Work, chunks, effort_of, require_memory
from .groups import BestMixes
from .kernels.searches import claim_cells, lay_out_patterns, try_sums
from .vectors import set_bits, to_int, unit_rows, words_for


def search_by_information_sets(best: BestMixes, rounds: range, memory: int) -> Work[None]:
    """Run one round for each value of p in `rounds`."""
    group, cell_words = best.group, words_for(len(best.pressed))
    require_memory(8 * (group.size + 16) * (cell_words + group.words), memory)
    rows = yield from _lay_out(best, cell_words)
    yield from _descend(best, rows, cell_words)
    rng = np.random.default_rng(rounds.start)
    for most_added in rounds:
        taken, sets = np.zeros(cell_words, np.uint64), 0
        while (yield from _claim_set(rows, taken, rng)):
            yield from _try_set(best, rows, cell_words, most_added)
            sets += 1
            best.rule_out_below(sets * (most_added + 1))
            if most_added >= group.size:
                best.close()
                return


def _lay_out(best: BestMixes, cell_words: int) -> Work[Words]:
    """A matrix with a row of cells for each pattern, and a last row for a solution."""
    group, cells = best.group, len(best.pressed)
    rows = np.empty((group.size + 1, cell_words + group.words), np.uint64)
    for part in chunks(len(rows), cost=8 * cell_words):  # first touching a large array takes long
        rows[part] = 0
        yield
    rows[:, cell_words:] = unit_rows(len(rows), np.arange(group.size))
    rows[-1].view(np.uint8)[: (cells + 7) // 8] = np.packbits(best.pressed, bitorder="little")
    for part in chunks(cells, cost=4 + 2 * group.size):
        lay_out_patterns(group.signatures, rows, part.start, part.stop)
        yield
    return rows


def _descend(best: BestMixes, rows: Words, cell_words: int) -> Work[None]:
    """Add single patterns while that saves presses. It mends a good guess that has a few free unknowns wrong."""
    presses = None
    while presses != best.count:
        presses = best.count
        for pattern in set_bits(best.mix ^ to_int(rows[-1, cell_words:])):
            rows[-1] ^= rows[pattern]
            yield CALL_NS + cell_words
        yield from _try_set(best, rows, cell_words, 1)


def _claim_set(rows: Words, taken: Words, rng: np.random.Generator) -> Work[bool]:
    """Choose an information set among the free cells, if there is one.

    Afterwards each pattern has a cell that no other row has, and the solution presses none of those.
    """
    draws = rng.integers(1 << 62, size=len(rows) - 1)
    for part in chunks(len(draws), cost=rows.size // 2):
        if not claim_cells(rows, taken, draws, part.start, part.stop):
            return False
        yield 10 * CALL_NS + effort_of(part, rows.size // 2)
    return True


def _try_set(best: BestMixes, rows: Words, cell_words: int, most_added: int) -> Work[None]:
    sums, next_rows = np.zeros((most_added + 1, rows.shape[1]), np.uint64), np.zeros(most_added, np.int64)
    sums[0] = rows[-1]
    cells, mixes = sums[:, :cell_words], sums[:, cell_words:]
    best.offer(int(np.bitwise_count(cells[0]).sum()), to_int(mixes[0]), cells[0])
    depth, effort = 0, min(CHUNK_NS, 10 * CALL_NS + math.comb(len(rows) + most_added, most_added) * (cell_words + 4))
    while depth >= 0:
        depth, place, presses = try_sums(rows[:-1], cell_words, sums, next_rows, depth, best.ceiling, CHUNK_NS)
        if place:
            best.offer(presses, to_int(mixes[place]), cells[place])
        yield effort
