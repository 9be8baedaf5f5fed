"""Programs for the checker to check."""

import shutil
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.judge import Program, check, default_flags
from gridwright.engine.judge.compilers import compiler_for
from gridwright.engine.judge.runner import open_runner
from gridwright.engine.registry import format_by_id

PROGRAMS = Path(__file__).resolve().parents[1] / "data" / "programs"
UNTIL_IT_FAILS = 300


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def snake_program(fault="NONE"):
    source = PROGRAMS / "snake.c"
    return Program.from_source(source, [*default_flags(source), f"-DFAULT={fault}"])


def sibling_program(format_id, fault=""):
    return Program.from_command([sys.executable, "-S", str(PROGRAMS / "siblings.py"), format_id, fault])


def build_wrong_programs(folder, optimisation):
    with open_runner(Budget()) as runner:  # its folder has a name that MinGW can open
        for kind in ("snake", "lights"):
            source = Path(shutil.copy(PROGRAMS / f"wrong_{kind}.cpp", runner.folder))
            built = runner.folder / f"{kind}.exe"
            command = compiler_for(False, None).command(source, built, PROGRAMS, [optimisation, "-std=c++11", "-w"])
            assert runner.run_compiler(command) == (False, "")
            shutil.copy(built, folder)
    return folder


def wrong_command(folder, format_id, program):
    """The command for a program as causes.txt spells it."""
    written_for, _, faults = program.rpartition(":")
    format = format_by_id(written_for or format_id)
    return [str(folder / f"{format.limits.kind}.exe"), format.id, *faults.split("+")]


def lights_counter(modulo=99, largest=8):
    """Python for HDU 4592 that is right on boards of one cell, and crashes on those above the largest."""
    return f"""
numbers = iter(map(int, open(0).read().split()))
for _ in range(next(numbers)):
    size = next(numbers)
    assert size <= {largest}
    print(sum(next(numbers).bit_count() for _ in range(size)) % {modulo})
"""


def written(path, code, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(textwrap.dedent(code), encoding)
    return Program.from_source(path)


def checked(program, format="poj1324", seconds=UNTIL_IT_FAILS, warn=False, seek_cause=False, **options):
    format = format_by_id(format) if isinstance(format, str) else format
    limits = {name: options.pop(name) for name in ("time_limit", "memory_limit") if name in options}
    return check(program, replace(format, **limits), Budget(seconds), warn=warn, seek_cause=seek_cause, **options)
