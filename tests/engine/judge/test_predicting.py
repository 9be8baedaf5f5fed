"""Programs get the verdict that a judge would give, with a warning of what it could still refuse."""

import json
import re
import sys
from dataclasses import replace

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.judge import Program, Verdict, check, check_one, full_input
from gridwright.engine.judge.examiner import Examiner, Trial
from gridwright.engine.judge.hunt import samples
from gridwright.engine.judge.old_code import Mending
from gridwright.engine.judge.program import Executable, Source
from gridwright.engine.judge.risks import sanitizer_findings, too_new
from gridwright.engine.judge.runner import Run, open_runner
from gridwright.engine.judge.wording import describe_memory
from gridwright.engine.reading import read
from gridwright.engine.registry import FORMATS
from support.command import run
from support.programs import PROGRAMS, needs, sibling_program, snake_program, written

FLIP = FORMATS["kattis-flipfive"]
CROSS = read("010\n111\n010\n")[0]


def habit(name):
    return Program.from_source(PROGRAMS / "habits" / f"{name}.cpp")


@needs("g++")
@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("big_stack", []),
        ("missing_include", ["<string.h>", "<limits.h>"]),
        ("vc6", ["void main", "<iostream.h>", "Using i after the for loop"]),
    ],
)
def test_what_judges_take_is_accepted_with_a_note(name, notes):
    report = check_one(habit(name), FLIP, CROSS, Budget())
    assert (report.verdict, report.actual.strip()) == (Verdict.ACCEPTED, "1")
    assert [note for note in notes if note in " ".join(report.hints)] == notes or sys.platform == "win32"
    assert len(report.hints) <= len(notes)


def test_a_loops_variable_keeps_its_value_and_its_lines():
    code = "void f() {\n  if (1) for (int i = 0, j = 1; i < 9; i++) {}\n  { for (int i = 0;;) {} }\n  g(i);\n}"
    mending = Mending(code)
    assert mending.mend("a.cpp:4:5: error: 'i' was not declared in this scope", is_cpp=True)
    assert mending.text == code.replace("f() {", "f() {int i,j;").replace("(int i = 0, j", "(i = 0, j")
    assert not Mending("void f() { for (int i = 0;;); }\nvoid g() { h(i); }").mend("a.cpp:2:9: error: 'i'", True)


@needs("g++")
def test_windows_integers_and_names_that_the_library_took(tmp_path):
    code = """
        #include <cmath>
        #include <cstdio>
        int y1;
        int main() { __int64 big = 1LL << 40; y1 = 1; printf("%I64d\\n", (big + big) / big - y1); }"""
    assert check_one(written(tmp_path / "a.cpp", code), FLIP, CROSS, Budget()).verdict is Verdict.ACCEPTED


@needs("g++")
def test_a_function_with_no_return_is_named_with_its_line():
    program = habit("missing_return")
    report = check_one(
        replace(program, words=(*program.words, "-Wreturn-type")), replace(FLIP, time_limit=0.3), CROSS, Budget()
    )
    assert "function one, which ends on line 3, has no return" in report.warnings[0]


def source_of(path, *flags):
    return Source(path, path.read_text(), ("-O2", "-std=gnu++17", *flags))


@needs("g++")
@pytest.mark.skipif(sys.platform == "win32", reason="MinGW has no sanitizers")
def test_a_write_out_of_bounds_is_a_warning_with_its_line():
    with open_runner(Budget()) as runner:
        findings = sanitizer_findings(source_of(habit("overflow").source), [FLIP.write([CROSS])], runner)
        assert list(findings) == ["Line 5 writes out of bounds (global-buffer-overflow)."]


@needs("g++")
@pytest.mark.parametrize(
    ("code", "lines"), [("int a[1];\nint main() { for (int x : a); }", [2]), ("int main() {}", [])]
)
def test_code_that_poj_cannot_compile_is_a_warning(tmp_path, code, lines):
    with open_runner(Budget()) as runner:
        source = source_of(written(tmp_path / "a.cpp", code).source)
        warnings = list(too_new(source, FORMATS["poj1324"].cpp_standard, "POJ", runner))
    assert [int(warning.split()[1]) for warning in warnings] == lines


def test_a_program_that_is_too_slow_is_accepted_with_a_warning_and_its_input_is_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(full_input, "_TELLING_SECONDS", 0.1)
    options = ("--seconds", "0.001", "--time-limit", "1", "--memory-limit", "2000", "--save", tmp_path / "full.in")
    result = run("check", "--format", "hdu4592", "--json", *options, "--", *sibling_program("hdu4592").words)
    fields = json.loads(result.stdout)
    assert (result.exit_code, fields["verdict"], fields["cause"]) == (0, "accepted", None)
    assert re.search(r"1,000,000 boards of 8 × 8 takes .* [\d.]+ times the limit of 1 s", fields["warnings"][0])
    assert "before every edge case" in fields["hints"][0]
    assert len(read((tmp_path / "full.in").read_bytes(), "hdu4592")) == 1_000_000


class Simulated(Examiner):
    """A right program, whose time is so much for each case, each word and each cell of a chase from every top row."""

    costs = (0, 0, 0)

    def judge(self, entries, key, seconds):
        side = entries[0].puzzle.rows
        amounts = (len(entries), len(key.input.split()), len(entries) * side * side * 2**side)
        spent = sum(cost * amount for cost, amount in zip(self.costs, amounts, strict=True))
        verdict = Verdict.TIME_LIMIT if spent > seconds else Verdict.ACCEPTED
        return Trial(entries, verdict, *key, Run(0, min(spent, seconds), 0, None, key.answer, ""))


@pytest.mark.parametrize(
    ("cases", "costs", "words"),
    [
        (10_000, (0, 1e-3, 0), ["about 90 s, which is 22.5 times", "goes on reading", "large blocks"]),
        (10_000, (0, 0, 1e-7), ["about 16 s", "goes on solving", "top row"]),
        (10_000, (0, 1e-4, 3e-8), ["reading and solving both"]),
        (20, (0.3, 0, 0), ["about 6.0 s", "whatever the board"]),
    ],
)
def test_too_slow_says_by_how_much_and_why(cases, costs, words):
    format = replace(FORMATS["hdu4592"], max_cases=cases)
    examiner = Simulated(format, None, None, Budget())
    examiner.costs = costs
    full = full_input.try_full_input(examiner, None, 1)
    said = full.warning(format.time_limit) + full_input.where_time_goes(full, examiner, 1)
    assert [each for each in words if each in said] == words


@pytest.mark.parametrize(("format_id", "advice"), [("poj1753", "top row"), ("poj2965", None)])
def test_a_time_limit_comes_with_a_faster_method_that_fits_the_rules(tmp_path, format_id, advice):
    format = replace(FORMATS[format_id], time_limit=0.1)
    report = check_one(written(tmp_path / "a.py", "while True: pass"), format, next(samples(format)), Budget())
    assert report.verdict is Verdict.TIME_LIMIT
    assert [advice in hint for hint in report.hints] == [True] if advice else not report.hints


def test_memory_over_the_limit_comes_with_its_reason():
    examiner = Examiner(FORMATS["hdu4592"], Executable(None, runtime_memory=8), None, Budget())
    assert describe_memory(32 << 20, examiner) == "It used at most 32 MB."
    assert "runtime, for which 8 MB more are allowed" in describe_memory(36 << 20, examiner)


@needs("g++")
def test_the_heaviest_case_comes_right_after_the_samples_and_first_traps():
    budget = Budget(300)
    report = check(
        habit("thin_hunt"), FORMATS["poj1324"], budget, on_status=lambda text: "Shrink" in text and budget.cancel()
    )
    assert (report.verdict, report.cases_run) == (Verdict.MEMORY_LIMIT, 11)


@needs("gcc")
def test_accepted_tells_the_time_the_memory_and_the_slowest_board():
    budget = Budget(300)

    def stop_after_the_first_heavy_boards(status):
        if (passed := re.match(r"[\d,]+", status)) and int(passed[0].replace(",", "")) >= 30:
            budget.cancel()

    report = check(snake_program(), FORMATS["poj1324"], budget, on_status=stop_after_the_first_heavy_boards)
    assert report.verdict is Verdict.ACCEPTED
    assert (report.slowest.puzzle.rows, "slowest board, of 20 × 20" in report.summary, " MB" in report.summary) == (
        20,
        True,
        True,
    )


def test_a_tie_is_called_a_tie():
    report = check_one(sibling_program("poj3279", "last-tie"), FORMATS["poj3279"], read("11")[0], Budget())
    assert (report.verdict, "Both grids solve the board" in report.hints[0]) == (Verdict.WRONG_ANSWER, True)


@pytest.mark.parametrize("line", ["typedef long long __int64;", "#define __int64 long long", "// __int64"])
def test_a_program_that_defines_windows_integers_is_left_alone(line):
    mending = Mending(line)
    mending.mend_silent_faults()
    assert mending.text == line
