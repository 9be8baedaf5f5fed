"""79 × 79 and 95 × 95, of nullity 64 and 62."""

import psutil
from bench_lights import all_lit, board, is_proven, warm_up

from gridwright.engine.core.budget import Budget
from harness import Row, timed

LONG = True
SECONDS, MEMORY = 300, 4 << 30


def attempt(work, puzzle):
    process, sizes = psutil.Process(), [0]
    budget = Budget(SECONDS, MEMORY, lambda _: sizes.append(process.memory_info().rss))
    seconds, outcome = timed(lambda: puzzle.solve(budget))
    proven = is_proven(puzzle, outcome)
    found = f"{outcome.moves} presses, proven" if proven else f"{outcome.lower_bound} to {outcome.moves} presses"
    measured = f"{found} in {seconds:.0f} s; {max(sizes) / 2**20:.0f} MB"
    return Row(work, measured, "proven within 5 minutes and 4 GB", proven and max(sizes) < MEMORY)


def measure():
    warm_up()
    for side in 79, 95:
        yield attempt(f"Scrambled {side} × {side}", board(side, side))
        yield attempt(f"All lit {side} × {side}", all_lit(side))
