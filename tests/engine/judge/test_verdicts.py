"""Wrong programs are caught and shrunk, and right ones are accepted."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid
from gridwright.engine.core.maker import Difficulty
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.judge import Program, Verdict, check
from gridwright.engine.judge.examiner import Examiner
from gridwright.engine.judge.runner import open_runner
from gridwright.engine.judge.shrink import Shrinker
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.puzzle_sets import playable
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS, maker_for
from gridwright.engine.snake.puzzle import SnakePuzzle
from support.programs import PROGRAMS, UNTIL_IT_FAILS, checked, needs, sibling_program, snake_program

POJ = FORMATS["poj1324"]
JUDGES = [format.id for format in FORMATS.values() if format.is_judge and format is not POJ]


def cells(report):
    return max(entry.puzzle.rows * entry.puzzle.cols for entry in report.entries)


def assert_shows_a_real_failure(report, format):
    assert [entry.puzzle for entry in read(report.input, format.id)] == [entry.puzzle for entry in report.entries]
    assert not any(map(format.misfits, report.entries))
    assert report.expected == format.answer(report.entries, Budget()).text != report.actual


@needs("gcc")
@pytest.mark.parametrize(
    ("trap", "fault", "most_cells"),
    [
        (1, "SHARED_CODE", 6),
        (2, "TAIL_IS_FREE", 4),
        (3, "REVERSES", 2),
        (4, "NO_ZERO", 2),
        (5, "EXIT_FIRST", 2),
        (6, "SHORTCUT", 30),
        (7, "SIGNED_BYTE", 300),
    ],
)
def test_each_trap_catches_its_program(trap, fault, most_cells):
    traps = read((PROGRAMS.parent / "poj1324" / "traps.in").read_bytes())
    report = checked(snake_program(fault), own=[traps[trap - 1]])
    assert report.cases_run == 1
    assert report.verdict is Verdict.WRONG_ANSWER
    assert len(report.entries) == 1
    assert cells(report) <= most_cells
    assert_shows_a_real_failure(report, POJ)


@pytest.mark.parametrize(
    ("format_id", "fault", "most_cells"),
    [
        ("hdu4592", "first-solution", 16),
        ("hdu4592", "32-bits", 36),
        ("poj1753", "one-colour", 16),
        ("poj3279", "last-tie", 2),
        ("acwing95", "under-six", 25),
    ],
)
def test_faults_in_other_formats_are_caught(format_id, fault, most_cells):
    report = checked(sibling_program(format_id, fault), format_id, time_limit=20)
    assert report.verdict is Verdict.WRONG_ANSWER
    assert cells(report) <= most_cells
    assert_shows_a_real_failure(report, FORMATS[format_id])


@pytest.mark.parametrize("format_id", JUDGES)
def test_a_right_program_is_accepted(format_id):
    report = checked(sibling_program(format_id), format_id, seconds=0.3, time_limit=60, memory_limit=2000)
    assert report.verdict is Verdict.ACCEPTED
    assert report.cases_run > 0
    assert f"{report.cases_run:,}" in report.summary


def test_a_right_program_for_game_ids_is_accepted():
    own = playable("lights", 4, 6, Difficulty.HARD, 3, 1, Budget(60))
    report = checked(sibling_program("tatham-flip"), "tatham-flip", seconds=0, own=own, time_limit=60)
    assert (report.verdict, report.cases_run) == (Verdict.ACCEPTED, 3)


@needs("gcc")
def test_a_fault_that_needs_two_cases_keeps_both():
    report = checked(snake_program("STALE_STONES"))
    assert (report.verdict, len(report.entries), report.culprit) == (Verdict.WRONG_ANSWER, 2, 1)
    assert cells(report) <= 6
    assert_shows_a_real_failure(report, POJ)

    again = checked(snake_program("STALE_STONES"), own=report.entries)
    assert again.cases_run == 2
    fixed = checked(snake_program(), own=report.entries, seconds=0)
    assert (fixed.verdict, fixed.cases_run) == (Verdict.ACCEPTED, 2)


@needs("gcc")
def test_a_crash_is_shrunk_to_the_width_that_causes_it():
    report = checked(snake_program("SMALL_ARRAY"))
    assert report.verdict is Verdict.CRASH
    assert [(entry.puzzle.rows, entry.puzzle.cols) for entry in report.entries] == [(1, 20)]
    assert "cols < 20" in report.details


@needs("gcc")
def test_right_numbers_in_the_wrong_spelling():
    report = checked(snake_program("LOWER_CASE"))
    assert (report.verdict, cells(report)) == (Verdict.WRONG_FORMAT, 2)
    assert "case 1:" in report.summary


@needs("gcc")
@pytest.mark.parametrize(("fault", "count"), [("HANGS_IF_STUCK", 1), ("HANGS_AFTER_STUCK", 2)])
def test_a_hang_is_traced_to_its_cases(fault, count):
    report = checked(snake_program(fault), time_limit=0.3, traps=False)  # the heaviest could take that long
    assert (report.verdict, len(report.entries)) == (Verdict.TIME_LIMIT, count)
    assert report.expected.startswith("Case 1: -1")
    assert cells(report) <= 4


@needs("gcc")
def test_the_shrinker_needs_no_tiny_boards():
    maker = maker_for(replace(POJ.limits, rows=range(20, 21), cols=range(20, 21))).with_length(8)
    rng = Random(1)
    large = (Entry(maker.random_case(rng)) for _ in range(1000))
    with open_runner(Budget()) as runner:
        examiner = Examiner.of(
            snake_program("HEAD_ONLY"), replace(POJ, time_limit=60, memory_limit=256), runner, Budget()
        )
        failure = next(t for entry in large if (t := examiner.trial([entry], 60)).verdict.is_failure)
        shrinker = Shrinker(examiner, failure, lambda _: None)
        shrinker.shrink(1, with_tiny=False)
    assert cells(shrinker.best) <= 20


class Million(Sequence):
    """Lazy entries, of which only every third fits."""

    def __init__(self):
        self.made = 0

    def __len__(self):
        return 10**6

    def __getitem__(self, index):
        self.made += 1
        puzzles = LightsPuzzle(Grid.of([[1]])), LightsPuzzle(Grid.empty(9, 9)), SnakePuzzle(Grid.empty(2, 2))
        return Entry(puzzles[index % 3])


def test_own_puzzles_are_read_lazily_and_misfits_are_left_out():
    own = Million()
    report = checked(sibling_program("hdu4592"), "hdu4592", seconds=0.5, own=own, time_limit=60)
    assert report.verdict is Verdict.ACCEPTED
    assert 0 < own.made < 10**5
    assert any("left out" in hint for hint in report.hints)


@needs("gcc")
@pytest.mark.parametrize(
    ("status", "fault", "verdict"),
    [
        ("Building", "NONE", Verdict.UNCHECKED),
        ("passed", "NONE", Verdict.ACCEPTED),
        ("Shrinking", "SIGNED_BYTE", Verdict.WRONG_ANSWER),
    ],
)
def test_stop_reports_what_is_known(status, fault, verdict):
    budget = Budget(UNTIL_IT_FAILS)
    report = check(snake_program(fault), POJ, budget, on_status=lambda text: status in text and budget.cancel())
    assert (report.verdict, report.stopped) == (verdict, True)
    assert bool(report.entries) == verdict.is_failure


@needs("g++")
def test_the_published_snake_is_caught_without_traps(shared, monkeypatch):
    monkeypatch.setattr("gridwright.engine.judge.diagnosis.DIAGNOSIS_SECONDS", 300)
    monkeypatch.setattr("gridwright.engine.judge.probes.MOST_PROBES", 80)
    report = checked(Program.from_source(shared / "published" / "holedox.cpp"), traps=False, seek_cause=True)
    assert report.verdict is Verdict.WRONG_ANSWER
    assert cells(report) <= 6
    assert report.cause == "merges-states"


@needs("g++")
@pytest.mark.parametrize(
    ("source", "format_id"), [("published/boring_game.cpp", "hdu4592"), ("baselines/snake_astar.cpp", "poj1324")]
)
def test_the_right_public_programs_are_accepted(shared, source, format_id):
    assert checked(Program.from_source(shared / source), format_id, seconds=1).verdict is Verdict.ACCEPTED
