import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.limits import Bounds
from gridwright.engine.core.puzzle import Recipe
from gridwright.engine.document.problem import Expected, Problem, Solution, Subtask
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import write_document
from gridwright.engine.judge.grading import Contestant, killer_of
from gridwright.engine.judge.report import Report, Verdict
from gridwright.engine.reading import read
from support.command import run
from support.programs import lights_counter

CASES = "3\n1\n1\n1\n0\n2\n3 2\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cases.in").write_text(CASES)
    (tmp_path / "right.py").write_text(lights_counter(modulo=2))
    (tmp_path / "wrong.py").write_text(lights_counter())
    return tmp_path


def test_the_table_and_the_exit_status(folder):
    command = ("grade", "--cases-per-file", 2, folder / "cases.in", "--", folder / "right.py", folder / "wrong.py")
    result = run(*command)
    rows = [
        [word for word in line.split() if not word[0].isdigit() and word != "s"] for line in result.stdout.splitlines()
    ]
    assert rows[2:5] == [["secret1", "AC", "AC"], ["secret2", "AC", "WA"], ["Verdict", "accepted", "wrong-answer"]]
    assert (result.exit_code, "wrong.py gets “Wrong answer” on secret2" in result.stdout) == (1, True)
    stated = run(command[0], "--expect", "wrong.py=wrong-answer", *command[1:])
    assert (stated.exit_code, stated.stdout.count("kills nothing")) == (0, 1)
    assert run(command[0], "--expect", "right.py=crash", *command[1:-1]).stdout.endswith(
        "survives: it passes every test.\n"
    )


def test_a_documents_programs_run_only_when_asked_for(folder):
    mark = folder / "ran"
    stored = Solution("wrong.py", f"open({str(mark)!r}, 'w')", Expected.WRONG_ANSWER)
    problem = Problem("hdu4592", uuid="u", solutions=(stored,))
    (document := folder / "a.gridwright").write_bytes(write_document(PuzzleList(read(CASES)), problem))
    refused = run("grade", document)
    assert (refused.exit_code, "--stored" in refused.stderr) == (2, True)
    assert (run("grade", document, "--", folder / "wrong.py").exit_code, mark.exists()) == (0, False)
    assert (run("grade", "--stored", document).exit_code, mark.exists()) == (0, True)


def test_a_program_that_does_not_compile_misses(folder):
    (folder / "right.py").write_text("def (")
    result = run("grade", folder, "--", folder / "right.py")
    assert (result.exit_code, "SyntaxError" in result.stdout) == (1, True)


def test_strict_makes_a_warning_a_failure(folder, monkeypatch):
    accepted = Report(Verdict.ACCEPTED, "Right.", warnings=["Too slow."])
    monkeypatch.setattr("gridwright.engine.judge.check", lambda *_, **__: accepted)
    results = [run("check", "--format", "hdu4592", *flags, "--", folder / "right.py") for flags in ([], ["--strict"])]
    assert [(result.exit_code, "Warning: Too slow." in result.stdout) for result in results] == [(0, True), (1, True)]


SLOW_ON_MANY = """numbers = open(0).read().split()
while len(numbers) > 2000: pass
print(*numbers[2::2], sep="\\n")"""


@pytest.mark.parametrize(("cases", "rows"), [(3000, 1), (1, 0)])
def test_a_slow_survivor_is_killed_by_one_row_or_by_nothing(cases, rows):
    problem = Problem("hdu4592", uuid="u", time_limit=1.5, bounds=Bounds(1, 1), cases_per_file=cases)
    slow = Contestant.of(Solution("slow.py", SLOW_ON_MANY, Expected.TIME_LIMIT))
    killers = killer_of(slow, problem, Budget(0.3), 1, None, print)
    assert [entry.marks.recipe for entry in killers] == [Recipe(1)] * rows


def test_scores_and_the_advised_time_limit_are_told(folder):
    puzzles = PuzzleList(read(CASES)).marked([range(1, 2)], group="a").marked([range(2, 3)], group="b")
    problem = Problem("hdu4592", uuid="u", subtasks=(Subtask("a", 30), Subtask("b", 70)))
    (document := folder / "a.gridwright").write_bytes(write_document(puzzles, problem))
    result = run("grade", "--expect", "wrong.py=wrong-answer", document, "--", folder / "right.py", folder / "wrong.py")
    assert result.stdout.split()[-3:] == ["Score", "100", "30"]
    assert "The slowest right solution, right.py, takes" in result.stderr and " s is advised" in result.stderr
