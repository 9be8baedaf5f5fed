"""The window's speed, in the real program: on the display if there is one, else offscreen."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import Row, cases
from support.window_process import start_window

_HEADLESS = sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def probe(name, *arguments, **environment):
    if _HEADLESS:
        environment["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        process = start_window(f"window_probes:{name}", home, *arguments, LAUNCHED=repr(time.time()), **environment)
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    return json.loads(output)


def within(work, seconds, most):
    unit, scale, digits = ("s", 1, 2) if most >= 1 else ("ms", 1000, 0)
    return Row(work, f"{seconds * scale:.{digits}f} {unit}", f"{most * scale:g} {unit}", seconds <= most)


def spread(work, times, most):
    measured = f"{times['median'] * 1000:.1f} ms median, {times['p95'] * 1000:.1f} ms at 95%"
    return Row(work, measured, f"{most * 1000:g} ms", times["p95"] <= most)


def cold_files():
    files = {"hdu4592": "1\n5\n14 21 27 21 14\n", "lights-text": "010\n111\n010\n", "snake-text": "@..#\n.#..\n>>H.\n"}
    for name, text in files.items():
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "three.txt")).write_text(text)
            run = probe("start_up", path, GRIDWRIGHT_CACHE=folder)
        assert run["file"] == path.name
        measured = f"{run['visible']:.2f} s, {'a' if run['dialog'] else 'no'} dialog; answer at {run['answered']:.2f} s"
        met = run["visible"] <= 1.5 and run["answered"] <= 4 and not run["dialog"]
        yield Row(f"A three-line `{name}` file on screen, cold cache", measured, "1.5 s, no dialog; 4 s", met)


def measure():
    with tempfile.TemporaryDirectory() as cache:
        cold = probe("start_up", GRIDWRIGHT_CACHE=cache)
    with tempfile.TemporaryDirectory() as cache:
        install = [sys.executable, "-c", "from gridwright.engine.warm_up import first_answers; first_answers()"]
        subprocess.run(install, check=True, env={**os.environ, "GRIDWRIGHT_CACHE": cache})
        installed = probe("start_up", GRIDWRIGHT_CACHE=cache)
    warm = [probe("start_up") for _ in range(6)][1:]
    yield within("Window visible, median of 5", statistics.median(run["visible"] for run in warm), 1)
    yield within("First answer, median of 5", statistics.median(run["answered"] for run in warm), 1.5)
    yield within("First answer, cold cache", cold["answered"], 10)
    measured = f"{installed['answered']:.2f} s, {'after' if installed['compiled'] else 'with no'} compiling"
    yield Row("First answer after `run.py` has installed", measured, "no compiling", not installed["compiled"])
    yield from cold_files()
    yield within("Longest stall while starting", max(run["stall"] for run in warm), 0.1)
    yield within("Longest stall while starting, cold cache", cold["stall"], 0.1)
    for kind, times in probe("edit_to_answer").items():
        yield spread(f"Edit to answer on screen, {kind} at the judge's largest", times, 0.03)
    for name, seconds in probe("overlay").items():
        yield within(f"What each cell changes, all of 20 × 20: {name}", seconds, 0.1)
    drawn, watched = probe("frames"), probe("watching")
    for name, seconds in watched["ready"].items():
        yield within(f"The lesson is ready on {name}", seconds, 1)
    for work, times in (drawn["frames"] | watched["frames"]).items():
        yield spread(f"Frame while {work}", times, 0.016)
    yield within("Longest stall over all those frames", drawn["stall"], 0.1)
    table = probe("solutions_table")
    work = f"Grading 5 solutions on 100 files of a 50 × 50 problem ({table['grades']} runs)"
    yield Row(work, f"{table['seconds']:.1f} s; {table['misses']} miss their verdict")
    yield within("Longest stall during that", table["stall"], 0.1)
    yield within("Stop takes effect", table["stopped"], 0.25)
    large = probe("large_file", CASES=str(cases("lights-judge", 1_000_000)))
    assert large["cases"] == 1_000_000
    yield within("Opening 10^6 cases", large["opened"], 2)
    yield spread("Frame while scrolling them by leaps", large["scrolling"], 0.016)
    yield within("An edit of them reaches the recovery file", large["shelved"], 2)
    yield Row("Saving them as a document and opening that", f"{large['reopened']:.2f} s")
    yield within("Longest stall during all that", large["stall"], 0.1)
    yield Row(
        "Peak resident memory during all that", f"{large['memory'] >> 20} MB", "500 MB", large["memory"] <= 500 << 20
    )
