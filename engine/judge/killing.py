"""Find a test on which a wrong solution that passes all the others fails."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from ..core.budget import Budget, Cancelled
from ..core.entry import Entry, Marks
from ..core.messages import tr
from ..document.problem import Expected
from ..registry import maker_for
from ..text.format import Format
from .code import CompileError
from .examiner import Examiner
from .grading import Contestant
from .hunt import Hunt
from .report import Verdict
from .risks import try_full_input
from .runner import open_runner
from .shrink import Shrinker

_MOST_ADDED = 2000


def killer_of(
    survivor: Contestant, format: Format, budget: Budget, seed: int, compiler: Path | None, say: Callable[[str], None]
) -> list[Entry]:
    """The cases of one file, as a group; or none if the hunt finds none in `budget.seconds`."""
    entries: Sequence[Entry] = ()
    with open_runner(budget) as runner, contextlib.suppress(Cancelled, CompileError):
        examiner = Examiner.of(survivor.program(compiler), format, runner, budget)
        maker = maker_for(format.limits)
        hunt = Hunt(examiner, maker, say)
        if failure := hunt.find_failure(seed, (), traps=True):
            entries = failure.entries
            # A test at the very edge of a limit would not kill it on another computer.
            if failure.verdict not in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT):
                shrinker = Shrinker(examiner, maker, failure, say)
                with contextlib.suppress(Cancelled):
                    shrinker.shrink(seed)
                entries = shrinker.best.entries
        elif full := try_full_input(examiner, maker, hunt.heavy, seed):
            is_slow = full.seconds > format.time_limit and survivor.solution.expected is Expected.TIME_LIMIT
            entries = full.failure.entries if full.failure else full.entries if is_slow else ()
    name = survivor.solution.name
    marks = Marks(group=f"kills {name}")
    return [Entry(entry.puzzle, tr("Kills {name}", name=name), marks) for entry in entries[:_MOST_ADDED]]
