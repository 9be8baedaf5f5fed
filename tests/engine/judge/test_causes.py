"""A cause is named only when it explains every answer. The benchmark tries all of tests/data/programs/causes.txt."""

import json
import subprocess
from itertools import islice
from random import Random

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.mistakes import Observation
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.judge import Program, Verdict, compare_pasted, diagnosis, likely_problem, probes, shrink
from gridwright.engine.judge.examiner import Examiner, Trial
from gridwright.engine.judge.runner import Run
from gridwright.engine.registry import FORMATS, maker_for
from support.boards import board
from support.command import run
from support.programs import build_wrong_programs, checked, needs, wrong_command

pytestmark = needs("g++")
POJ = FORMATS["poj1324"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_wrong_programs(tmp_path_factory.mktemp("wrong"), "-O0")


@pytest.fixture(autouse=True)
def few_boards_and_no_hurry(monkeypatch):
    monkeypatch.setattr(diagnosis, "DIAGNOSIS_SECONDS", 300)
    monkeypatch.setattr(probes, "MOST_PROBES", 60)
    monkeypatch.setattr(shrink, "_MOST_TRIES", 40)


def small(format_id):
    format = FORMATS[format_id]
    return format.bounded(format.limits.bounds._replace(rows=7, cols=7, length=6), None)


def report_on(built, format_id, program):
    return checked(
        Program.from_command(wrong_command(built, format_id, program)), small(format_id), seek_cause=True, time_limit=60
    )


@pytest.mark.parametrize(
    ("format_id", "program", "cause", "words"),
    [
        ("poj1324", "plus-1", "off-by-constant", "1 too high"),
        ("poj1324", "frozen", "frozen-body", "the starting body were stones"),
        ("poj1324", "stale-stones", "stale-state", "a run of its own"),
        ("cf225d", "other-tail", "enters-tail", "the tail blocks the head"),
        ("cf225d", "swap-size", "swapped-axes", "numbers of rows and of columns"),
        ("hdu4592", "first", "not-fewest", "several solutions"),
        ("poj1222", "chase", "chase-only", "top row"),
        ("poj1324", "7-rows", None, "only with 7 rows"),
        ("poj1324", "frozen-first", None, "too high"),  # never too low, and wrong only where the body is in the way
        ("poj1324", "key-head+free-tail", None, "It was wrong on"),
        ("poj1324", "plus-1+free-tail", None, "of them, its count was 1 too high. On "),
        ("poj1324", "zero-if-stuck", None, "Each time, it claimed a solution"),
        ("poj1324", "key-3", "merges-states", "right on every snake shorter than"),
        ("poj1324", "same-label", None, "labels"),
        ("acwing95", "under-six", None, "only where the fewest moves are 6"),
    ],
)
def test_the_cause_or_else_what_was_seen(built, format_id, program, cause, words):
    report = report_on(built, format_id, program)
    assert report.cause == cause
    assert words in report.diagnosis.evidence


@pytest.mark.parametrize(("program", "cause"), [("other-tail", "enters-tail"), ("no-body", "ignores-body")])
def test_a_count_that_is_too_low_is_replayed_up_to_its_illegal_move(built, program, cause):
    report = report_on(built, "poj1324", program)
    [replay] = report.diagnosis.replays
    assert (report.cause, replay.puzzle) == (cause, report.entries[0].puzzle)
    assert replay.fault in replay.puzzle.after(replay.moves).body


def test_merged_states_are_shown_as_two_bodies_of_which_one_gets_out(built):
    report = report_on(built, "poj1324", "key-neck")
    first, second, way_out = report.diagnosis.replays
    stuck, free = (each.puzzle.after(each.moves) for each in (first, second))
    assert (report.cause, stuck.body[0], stuck.solve().moves) == ("merges-states", free.body[0], None)
    assert (way_out.puzzle, way_out.beside) == (free, stuck)
    assert free.after(way_out.moves).is_solved()


def test_json_names_the_other_problem(built):
    result = run("check", "--format", "poj1324", "--json", "--", *wrong_command(built, "poj1324", "hdu4592:"))
    fields = json.loads(result.stdout)
    assert (result.exit_code, fields["cause"], fields["warnings"]) == (1, "wrong-problem", [])
    assert fields["verdict"] in ("wrong-answer", "crash")
    assert (
        fields["expected"] == run("solve", "--format", "poj1324", "-", stdin=fields["input"]).stdout != fields["actual"]
    )
    assert "--format hdu4592" in fields["evidence"]


@pytest.mark.parametrize(("program", "cause"), [("free-tail", "enters-tail"), ("key-head", None)])
def test_pasted_output_gets_only_an_exact_cause(built, program, cause):
    entries = [*maker_for(POJ.limits).traps(), *map(Entry, islice(probes.small_boards(POJ, Random(1)), 100))]
    printed = subprocess.check_output(wrong_command(built, POJ.id, program), input=POJ.write(entries), text=True)
    report = compare_pasted(POJ, entries, printed, Budget())
    assert (report.verdict.is_failure, report.cause) == (True, cause)


def test_a_slow_program_is_spared_the_large_boards():
    format, runs = FORMATS["poj1681"], []

    class SlowWhenLarge(Examiner):
        def judge(self, entries, key, seconds):
            is_slow = any(entry.puzzle.rows > 12 for entry in entries)
            runs.append(is_slow)
            verdict, exceeded = (Verdict.TIME_LIMIT, "time") if is_slow else (Verdict.ACCEPTED, None)
            return Trial(entries, verdict, *key, Run(0, 0, 0, exceeded, key.answer, ""))

    sides = [7, *[2, 15, 3, 14] * 5, 7]
    boards = [probes.probe_of(board(" ".join(["1" * side] * side)), format, Budget(60)) for side in sides]
    seen = probes.observe(SlowWhenLarge(format, None, None, Budget()), boards, Budget(300), 1)
    assert [each.probe.puzzle.rows for each in seen] == [side for side in sides if side <= 7]
    assert sum(runs) == 1


def test_no_cause_is_named_while_two_fit():
    """On a snake of length 2, entering the tail's cell is all that having no body allows."""
    evidence = diagnosis.Evidence(POJ, Budget())
    for width in range(12):
        probe = probes.probe_of(board("@>H" + "." * width), POJ, Budget())
        evidence.add(Observation(probe, ("2",)))
    assert {each.cause for each in evidence.standing} >= {"enters-tail", "ignores-body"}
    assert evidence.diagnosis() is None


@pytest.mark.parametrize(
    ("name", "code", "format_id"),
    [
        ("1324.cpp", "", "poj1324"),
        ("a.cpp", "// HDU-4592", "hdu4592"),
        ("a.py", "# Holedox  moving", "poj1324"),
        ("Main.java", 'out.println("Case " + t + ": " + best);', "poj1324"),
        ("snake.c", "if (c == '@') x = 1324;", "cf225d"),
        ("a.c", 'puts("Impossible"); // "Case', "poj1753"),
        ("a.c", "next = row ^ p << 1 ^ p >> 1; best = -1;", "hdu4592"),
        ("213245.py", "best = float('inf')", None),
    ],
)
def test_the_source_suggests_its_problem(name, code, format_id):
    assert likely_problem(name, code) is FORMATS.get(format_id)
