"""Say how a run went, with hints from the source and the output."""

import math
import re
import signal
from collections.abc import Iterator

from ..core.messages import sentences, tr
from ..registry import mistakes_for
from ..text.format import Format
from ..text.quoting import escaped
from .examiner import Examiner, Trial
from .old_code import without_comments
from .program import Program, script_advice
from .report import Difference, Verdict
from .runner import MEGABYTE

_SHOWN = 40
_TINY_CELLS = 12
_NOT_ON_THE_JUDGE = re.compile(
    r"#\s*(?:ifndef\s+ONLINE_JUDGE|if\s*!\s*defined\W+ONLINE_JUDGE|ifdef\s+(?!ONLINE_JUDGE)).*?#\s*(?:else|endif)",
    re.DOTALL,
)


def describe_difference(difference: Difference) -> str:
    expected, actual = (_brief(line) for line in (difference.expected, difference.actual))
    if not actual.strip() and difference.verdict is Verdict.WRONG_ANSWER:
        return tr("The output ends where “{expected}” should come.", expected=expected)
    if not actual.strip():
        return tr("The output has a blank line where “{expected}” should come.", expected=expected)
    if not expected:
        return tr("The output goes on with “{actual}” after the last answer.", actual=actual)
    return tr("The output has “{actual}” where “{expected}” is right.", actual=actual, expected=expected)


def _brief(line: str) -> str:
    return escaped(line[:_SHOWN]).replace("\t", "\\t") + "…" * (len(line) > _SHOWN)


def describe_failure(trial: Trial, format: Format) -> str:
    if trial.difference:
        return describe_difference(trial.difference)
    match trial.verdict:
        case Verdict.TIME_LIMIT:
            return tr("The program was still running after {seconds:g} s.", seconds=format.time_limit)
        case Verdict.MEMORY_LIMIT:
            return tr("The program took more than {megabytes} MB of memory.", megabytes=format.memory_limit)
        case Verdict.OUTPUT_LIMIT:
            return tr("The program printed far more than any right answer holds.")
    code = trial.run.exit_code
    if -code in list(signal.Signals):
        return tr("The program was ended by the signal {name}.", name=signal.Signals(-code).name)
    return tr("The program ended with exit status {code}.", code=hex(code) if code > 0xFFFF else code)


def describe_pass(trial: Trial, examiner: Examiner) -> str:
    seconds = tr("The output is right, after {seconds:.2f} s.", seconds=trial.run.seconds)
    return sentences(seconds, describe_memory(trial.run.memory, examiner))


def describe_slowest(trial: Trial) -> str:
    puzzle = trial.entries[0].puzzle
    return tr(
        "Its slowest board, of {rows} × {cols}, took {seconds:.2f} s.",
        rows=puzzle.rows,
        cols=puzzle.cols,
        seconds=trial.run.seconds,
    )


def describe_memory(size: int, examiner: Examiner) -> str:
    megabytes, limit = math.ceil(size / MEGABYTE), examiner.format.memory_limit
    if megabytes <= limit:
        return tr("It used at most {megabytes} MB.", megabytes=megabytes)
    return tr(
        "It used at most {megabytes} MB. That is over the limit of {limit} MB, but the figure includes the language's "
        "own runtime, for which {runtime} MB more are allowed here.",
        megabytes=megabytes,
        limit=limit,
        runtime=examiner.executable.runtime_memory,
    )


def _python_2(words: str, program: Program) -> Iterator[str]:
    signs = r"Missing parentheses in call to '(?:print|exec)'|name '(?:raw_input|xrange)' is not defined"
    if program.source and re.search(signs, words):
        yield script_advice(program.source.name, "Python 2", "python2")


def compile_hints(words: str, program: Program) -> Iterator[str]:
    yield from _python_2(words, program)
    if re.search(r"\b(?:stdafx|pch|conio|windows)\.h\b|\b[a-z]+_s\b", words):
        yield tr("The program uses a header or a function that only Windows compilers have.")
    if re.search(r"bits/stdc\+\+\.h\W+(?:file not found|No such file)", words):
        yield tr("Only GCC has bits/stdc++.h. Include the standard headers by name.")


def failure_hints(trial: Trial, format: Format, program: Program) -> Iterator[str]:
    yield from _python_2(trial.run.stderr, program)
    if len(trial.entries) == 1 and (
        excuse := format.output.excuse(trial.entries[0].puzzle, trial.expected, trial.run.stdout)
    ):
        yield excuse
    code = _NOT_ON_THE_JUDGE.sub("", without_comments(program.text()))
    printed, right = trial.run.stdout.split(), trial.expected.split()
    printed_the_answer = printed[: len(right)] == right
    if re.search(r"\bfreopen\s*\(", code) and not printed_the_answer:
        yield tr("The program calls freopen, but a judge uses the standard streams. Put it in #ifndef ONLINE_JUDGE.")
    elif not printed and trial.verdict is Verdict.WRONG_ANSWER:
        yield tr("The program printed nothing. It must read standard input and write standard output.")
    if re.search(r'(?i)\bsystem\s*\(\s*"pause', code) and (printed_the_answer or trial.verdict is Verdict.TIME_LIMIT):
        yield tr('The program calls system("pause"), which prints a message and waits for a key. Take it out.')
    if "\ufffd" in trial.run.stdout:
        yield tr("The output holds bytes that are not UTF-8 text.")
    if trial.verdict is Verdict.WRONG_FORMAT:
        yield tr("The numbers are right. Look at the spaces, blank lines, punctuation and capitals.")
    if trial.verdict is Verdict.CRASH and printed == right:
        yield tr("The output is right, but the program must also end with exit status 0.")
    if trial.verdict is Verdict.OUTPUT_LIMIT:
        yield tr("Check that the program stops at the end of its input.")
    if trial.verdict is Verdict.MEMORY_LIMIT:
        yield tr(
            "Add up the sizes of the largest arrays: a flag needs one byte, and an int takes four. Then look at how "
            "much a queue or a recursion holds."
        )
    if trial.verdict is Verdict.TIME_LIMIT:
        yield from _time_limit_hints(trial, format)


def _time_limit_hints(trial: Trial, format: Format) -> Iterator[str]:
    if all(entry.puzzle.rows * entry.puzzle.cols <= _TINY_CELLS for entry in trial.entries):
        yield tr(
            "So small an input takes no time to solve. Look for a loop that never ends, for reading past the end of "
            "the input, or for slow work before the first case."
        )
    elif advice := mistakes_for(format.limits).speed_advice():
        yield sentences(tr("Unless it is stuck in a loop, it needs a faster method."), advice)
