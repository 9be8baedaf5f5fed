import os
import subprocess
import sys

import pytest

PROGRAM = """
import time
from gridwright.engine import Budget
from kernels.entry import twice
budget = Budget()
started = time.perf_counter()
budget.start()
value = twice(20)
print(value, len(twice.stats.cache_hits), budget.elapsed() < (time.perf_counter() - started) / 2)
"""
ENTRY = """
from gridwright.engine.jit.kernel import kernel
from .callee import more
@kernel
def twice(x): return 2 * more(x)
"""
CALLEE = "from gridwright.engine.jit.kernel import helper\n@helper\ndef more(x): return x + {}"


@pytest.fixture
def run(tmp_path):
    """Runs a kernel in a new process: (its value, whether it came from the cache)."""
    (tmp_path / "kernels").mkdir()
    (tmp_path / "kernels/entry.py").write_text(ENTRY)
    (tmp_path / "kernels/callee.py").write_text(CALLEE.format(1))

    def run(cache=tmp_path / "cache"):
        environment = {**os.environ, "GRIDWRIGHT_CACHE": str(cache)}
        command = [sys.executable, "-B", "-c", PROGRAM]
        value, hits, clock_paused = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()
        assert hits == "1" or clock_paused == "True", "compiling was charged to the budget"
        return int(value), hits == "1"

    return run


def test_an_edit_to_a_callee_in_another_file_is_noticed(run, tmp_path):
    assert [run(), run()] == [(42, False), (42, True)]
    (tmp_path / "kernels/callee.py").write_text(CALLEE.format(2))
    assert run() == (44, False)


def test_a_damaged_cache_is_rebuilt(run, tmp_path):
    run()
    for pattern, damage in (
        ("*.nbi", lambda data: data[:40]),
        ("*.nbc", lambda data: data.replace(b"\0" * 8, b"\1" * 8)),
    ):
        (path,) = (tmp_path / "cache").rglob(pattern)
        path.write_bytes(damage(path.read_bytes()))
        assert run() == (42, False)
    assert run() == (42, True)


def test_it_runs_where_no_cache_can_be_written(run, tmp_path):
    assert run(cache=tmp_path / "kernels/entry.py/cache") == (42, False)
