"""No program can hang the check or outlive it."""

import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace

import psutil
import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.judge import Verdict, check
from gridwright.engine.judge.runner import Command, open_runner
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.registry import FORMATS
from support.programs import PROGRAMS, UNTIL_IT_FAILS, checked, written

SOLVE = f"import sys, runpy; sys.argv[1:] = ['hdu4592']; runpy.run_path({str(PROGRAMS / 'siblings.py')!r})"


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("while True: pass", Verdict.TIME_LIMIT),
        ("import time; time.sleep(1000)", Verdict.TIME_LIMIT),
        ("while True: print('x' * 10000)", Verdict.OUTPUT_LIMIT),
        ("import sys\nwhile True: sys.stderr.write('x' * 1000000)", Verdict.OUTPUT_LIMIT),
        ("hoard = b'x' * (150 << 20)", Verdict.MEMORY_LIMIT),
        ("print(1 // 0)", Verdict.CRASH),
        ("pass", Verdict.WRONG_ANSWER),
    ],
    ids=["loops", "sleeps", "floods", "floods errors", "hoards", "raises", "never reads"],
)
def test_misbehaviour_gets_its_verdict_on_the_smallest_board(tmp_path, code, verdict):
    limit = 0.1 if verdict is Verdict.TIME_LIMIT else 30
    report = checked(written(tmp_path / "a.py", code), "hdu4592", time_limit=limit)
    assert report.verdict is verdict
    assert report.input.split() == ["1", "1", "0"]
    assert ("never ends" in str(report.hints)) == (verdict is Verdict.TIME_LIMIT)
    assert ("largest arrays" in str(report.hints)) == (verdict is Verdict.MEMORY_LIMIT)
    assert len(report.actual) + len(report.details) < 50_000


def test_bytes_that_are_not_text(tmp_path):
    report = checked(written(tmp_path / "a.py", r"import os; os.write(1, b'\xff\xfe\x000'); os.write(2, b'\xc3(')"))
    assert (report.verdict, report.actual, report.details) == (Verdict.WRONG_ANSWER, "\ufffd\ufffd\x000", "\ufffd(")
    assert any("UTF-8" in hint for hint in report.hints)


def test_a_slow_program_is_not_failed_for_many_cases_in_a_run(tmp_path):
    code = f"""
        import builtins, time
        def print(answer, write=print):
            until = time.process_time() + 0.2
            while time.process_time() < until: pass
            write(answer, end="  \\r\\n")
        builtins.print = print
        {SOLVE}
    """
    own = [Entry(LightsPuzzle(Grid.of([[1]])))] * 8
    report = checked(written(tmp_path / "slow.py", code), "hdu4592", seconds=0, own=own, time_limit=1.2)
    assert report.verdict is Verdict.ACCEPTED


def run_each(*codes, memory=1 << 30):
    with open_runner(Budget()) as runner:
        folder = runner.new_folder()
        return [runner.run(Command([sys.executable, "-S", "-c", code], folder), "", 30, memory, 99) for code in codes]


def test_an_ended_program_is_still_measured():
    code = "import time\nb'x' * (60 << 20)\nwhile time.process_time() < 0.2: pass\ntime.sleep(0.2)"
    (run,) = run_each(code)
    assert 0.19 < run.seconds < 0.39 and run.memory > 60 << 20


@pytest.mark.skipif(sys.platform != "win32", reason="other systems refuse the write")
def test_a_flooded_file_ends_its_own_run_and_not_the_next():
    flood = "import time; file = open('out', 'wb'); file.truncate(300 << 20); time.sleep(60)"
    assert [run.exceeded for run in run_each(flood, "pass")] == ["output", None]


def parent_of_sleepers(tmp_path, then):
    """A program that starts a plain child, a child in a session of its own, and an orphan in another."""
    record = tmp_path / "pids"
    code = f"""
        import os, subprocess, sys
        def start(code, **options):
            child = subprocess.Popen([sys.executable, "-S", "-c", code], **options)
            open({str(record)!r}, "a").write(f"{{child.pid}} ")
            return child
        SLEEP = "import time; time.sleep(120)"
        start(SLEEP)
        start(SLEEP, start_new_session=True)
        if sys.platform != "darwin":
            start(
                "import subprocess, sys;"
                f"child = subprocess.Popen([sys.executable, '-S', '-c', {{SLEEP!r}}], start_new_session=True);"
                {f"open({str(record)!r}, 'a').write(f'{{child.pid}} ')"!r}
            ).wait()
        __import__("time").sleep(0.1)
        open({str(tmp_path / "ready")!r}, "w").close()
        {then}
    """
    return written(tmp_path / "parent.py", code)


def survivors(tmp_path):
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    assert len(pids) >= 2
    return [pid for pid in pids if psutil.pid_exists(pid)]


def wait_until(condition):
    deadline = time.monotonic() + 100
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_children_end_with_a_program_that_finishes(tmp_path):
    report = checked(parent_of_sleepers(tmp_path, SOLVE), "hdu4592", seconds=0, time_limit=60, memory_limit=500)
    assert report.verdict is Verdict.ACCEPTED
    assert not survivors(tmp_path)


def test_stop_ends_a_looping_program_and_its_children(tmp_path):
    budget = Budget(UNTIL_IT_FAILS)
    stopper = threading.Thread(target=lambda: (wait_until((tmp_path / "ready").exists), budget.cancel()))
    stopper.start()
    program = parent_of_sleepers(tmp_path, "while True: pass")
    report = check(program, replace(FORMATS["poj1753"], time_limit=200, memory_limit=500), budget)
    stopper.join()
    assert (report.verdict, report.stopped) == (Verdict.UNCHECKED, True)
    assert not survivors(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize(("ending", "status"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_children_end_with_gridwright(tmp_path, monkeypatch, ending, status):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    source = parent_of_sleepers(tmp_path, "while True: pass").source
    main = "from gridwright.engine.cli import main; main()"
    arguments = ["check", "--format", "poj1753", "--time-limit", "200", str(source)]
    with subprocess.Popen([sys.executable, "-c", main, *arguments], stderr=subprocess.PIPE) as gridwright:
        try:
            wait_until(lambda: (tmp_path / "ready").exists() or gridwright.poll() is not None)
            assert survivors(tmp_path)
            gridwright.send_signal(signal.Signals[ending])
            assert (gridwright.communicate(timeout=100)[1], gridwright.returncode) == (b"", status)
        finally:
            gridwright.kill()
    wait_until(lambda: not survivors(tmp_path))
