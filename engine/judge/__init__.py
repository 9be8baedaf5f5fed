"""Check a user's program against the solvers, and shrink the first input that it fails on. This is no sandbox."""

from .checker import HUNT_SECONDS, check, check_one
from .compilers import MissingCompiler
from .languages import default_flags
from .pasted import compare_pasted
from .program import Program, split_command
from .report import Report, Verdict

__all__ = [
    "HUNT_SECONDS",
    "MissingCompiler",
    "Program",
    "Report",
    "Verdict",
    "check",
    "check_one",
    "compare_pasted",
    "default_flags",
    "split_command",
]
