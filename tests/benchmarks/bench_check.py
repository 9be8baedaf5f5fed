"""How soon the checker finds a fault, how small it makes the board, and how well it names the cause."""

import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.limits import Bounds
from gridwright.engine.judge import HUNT_SECONDS, Program, Verdict, check
from gridwright.engine.judge.examiner import Examiner
from gridwright.engine.judge.runner import open_runner
from gridwright.engine.judge.shrink import Shrinker
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.puzzle_sets import scrambled
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from gridwright.engine.snake.puzzle import SnakePuzzle
from harness import HERE, SHARED, Row, cases, race, timed
from support.programs import PROGRAMS, build_wrong_programs, wrong_command

LONG = True
POJ = FORMATS["poj1324"]
HOLEDOX = SHARED / "published" / "holedox.cpp"
SEEDS = (1, 2, 3)
SHRUNK = 8


def cells(entries):
    return max((entry.puzzle.rows * entry.puzzle.cols for entry in entries), default=0)


def catching(traps):
    program = Program.from_source(HOLEDOX)
    runs = [timed(lambda s=seed: check(program, POJ, Budget(HUNT_SECONDS), seed=s, traps=traps)) for seed in SEEDS]
    seconds, most = max(run[0] for run in runs), max(cells(run[1].entries) for run in runs)
    caught = all(report.verdict is Verdict.WRONG_ANSWER for _, report in runs)
    return Row(
        f"Build, catch and shrink `holedox.cpp`, traps {'on' if traps else 'off'}, worst of {len(SEEDS)} seeds",
        f"{seconds:.1f} s, {most} cells",
        "30 s" if traps else "30 s, 6 cells",
        caught and seconds <= 30 and (traps or most <= 6),
    )


def shrinking():
    sizes, times = [], []
    with open_runner(Budget()) as runner:
        examiner = Examiner.of(Program.from_source(HOLEDOX), replace(POJ, memory_limit=256), runner, Budget())
        for entry in read(cases("snake-judge", 2000).read_bytes(), POJ.id):
            trial = examiner.trial([entry], 5)
            if trial.verdict is Verdict.WRONG_ANSWER and len(sizes) < SHRUNK:
                shrinker = Shrinker(examiner, trial, lambda _: None)
                times.append(timed(lambda each=shrinker: each.shrink(1, with_tiny=False))[0])
                sizes.append(cells(shrinker.best.entries))
            if len(sizes) == SHRUNK:
                break
    return Row(
        f"The shrinker without tiny boards, on the first {SHRUNK} failing 20 × 20 cases",
        f"{min(sizes)} to {max(sizes)} cells, at most {max(times):.1f} s",
        "20 cells",
        max(sizes) <= 20,
    )


def accepting(source, format_id):
    seconds, report = timed(lambda: check(Program.from_source(source), FORMATS[format_id], Budget(HUNT_SECONDS)))
    measured = f"{report.verdict.label}, {report.cases_run:,} cases in {seconds:.1f} s"
    return Row(f"Check `{source.name}`", measured, "accepted", report.verdict is Verdict.ACCEPTED)


def labelled_programs():
    for line in (PROGRAMS / "causes.txt").read_text().splitlines():
        if not line.startswith("#"):
            format_ids, cause, *programs = line.split()
            yield from product(format_ids.split(","), [None if cause == "-" else cause], programs)


def naming_causes():
    results, slowest = Counter(), 0.0
    with TemporaryDirectory() as folder:
        built = build_wrong_programs(Path(folder), "-O2")
        for format_id, cause, program in labelled_programs():
            format, times = FORMATS[format_id], []
            if format_id == "kattis-snake":  # or a breadth-first search would exceed the time limit
                format = format.bounded(Bounds(6, 6, 10), None)
            report = check(
                Program.from_command(wrong_command(built, format_id, program)),
                format,
                Budget(HUNT_SECONDS),
                warn=False,
                on_status=lambda _, times=times: times.append(time.perf_counter()),
            )
            slowest = max(slowest, time.perf_counter() - times[-1])
            named = "right" if report.cause == cause else "wrong" if report.cause else "absent"
            results[bool(cause), named if report.verdict.is_failure else "absent"] += 1
            if named != "right":
                print(f"{format_id} {program}: {report.cause}, not {cause}", file=sys.stderr)
    counts = ", ".join(f"{results[True, named]} {named}" for named in ("right", "absent", "wrong"))
    yield Row("The cause of programs with a usual mistake", counts, "none wrong", not results[True, "wrong"])
    counts = f"{results[False, 'right']} with none, {results[False, 'wrong']} wrong"
    yield Row("The cause of programs with another mistake, or two", counts, "none wrong", not results[False, "wrong"])
    yield Row("Seeking a cause, at worst", f"{slowest:.1f} s", "5 s", slowest <= 5)


def scrambling(puzzle):
    [(seconds, _)] = race(lambda: scrambled(puzzle, 1, Budget()), rounds=3)
    return Row(f"A solvable scramble of 2000 × 2000, {puzzle.kind}", f"{seconds:.2f} s")


def measure():
    yield accepting(HERE / "baselines" / "snake_astar.cpp", "poj1324")
    if HOLEDOX.exists():
        yield accepting(SHARED / "published" / "boring_game.cpp", "hdu4592")
        yield catching(traps=True)
        yield catching(traps=False)
        yield shrinking()
    else:
        yield Row("The published programs", "not measured: they are not in ../shared/published")
    yield from naming_causes()
    yield scrambling(SnakePuzzle(Grid.empty(2000, 2000)))
    yield scrambling(LightsPuzzle(Grid.empty(2000, 2000)))
