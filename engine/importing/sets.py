"""Reading a test set as a document, and comparing each stored answer with ours."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from ..core.budget import Budget, Progress, share_of
from ..core.messages import GridwrightError, tr, tr_later
from ..core.puzzle import Entry, Marks
from ..document.problem import Problem
from ..document.puzzle_list import CaseRange, ImportedFile, Part, PuzzleList
from ..document.saved_file import is_document, read_document
from ..judge.report import Verdict, compare, output_lines
from ..reading import read, read_strictly
from ..registry import main_format_for
from ..text.answers import UNKNOWN, Answers
from ..text.candidates import UNASKED, AmbiguousFormat, Choices, UnclearSymbols
from ..text.encoding import NotText, decode
from ..text.errors import ReadError
from ..text.files import read_file
from ..text.format import CaseFile, Format
from ..text.quoting import printable
from .found import Found, FoundTest, find_in, find_in_fps
from .sources import is_fps, is_zip, members_of, zip_members

_NO_INPUT = tr_later("No test input was found. An input's name ends in .in or .txt.")
_MOST_LISTED = 1000  # differences in one file


@dataclass(frozen=True)
class ImportedSet:
    puzzles: PuzzleList
    problem: Problem
    format: Format | None  # of its files, where they share one
    notes: list[str]
    differences: list[str]  # between a stored answer and ours


@dataclass(frozen=True)
class ReadOptions:
    """How to read each file."""

    format_id: str | None = None
    skip_broken: bool = False
    choices: Choices = UNASKED


def find_in_data(data: bytes) -> Found:
    if not is_zip(data):
        return find_in_fps(data)
    found = find_in(members := zip_members(data), all_named=False)
    pages = [] if found.tests else (fetch() for name, fetch in members.items() if name.suffix.lower() == ".xml")
    return next(map(find_in_fps, filter(is_fps, pages)), found)


def find_in_paths(paths: Sequence[Path]) -> Found:
    """Find the tests in any mix of folders, zips, FPS files and plain files. The first to state a setting wins."""
    packed = [path for path in paths if path.is_dir() or path.suffix.lower() in (".zip", ".xml")]
    found = find_in(members_of([path for path in paths if path not in packed]), all_named=True)
    for path in packed:
        more = find_in(members_of([path]), all_named=False) if path.is_dir() else find_in_data(read_file(path))
        found = Found(
            found.tests + more.tests,
            more.settings | {key: value for key, value in found.settings.items() if value},
            found.solutions + more.solutions,
            found.skipped + more.skipped,
        )
    return found


def read_set(found: Found, options: ReadOptions, budget: Budget) -> ImportedSet:
    """Read the tests, and check their stored answers. The budget's time is for each case that has one."""
    if not found.tests:
        raise GridwrightError(tr(_NO_INPUT))
    notes = [tr("Left out: {names}.", names=", ".join(found.skipped[:20]))] if found.skipped else []
    files, format = _read_all(found.tests, options, notes, budget)
    parts: list[Part] = []
    differences: list[str] = []
    for done, (test, cases) in enumerate(files):
        group = test.record.groups.get(test.stem, test.stem) if test.record else test.stem
        marks = Marks(test.is_sample, "" if test.is_sample else printable(group))
        if not isinstance(cases, CaseFile):
            parts += cases.parts
            continue
        rows = PuzzleList([CaseRange(ImportedFile(cases), range(len(cases)), marks)])
        if len(cases) == 1:
            rows = PuzzleList([Entry(cases[0].puzzle, cases[0].name or printable(test.stem), marks)])
        for case, text in _differences(test, cases, share_of(budget, done, 1, len(files))):
            differences.append(tr("{name}, case {case}: {text}", name=printable(test.name), case=case + 1, text=text))
            rows = rows.marked([range(case, case + 1)], note=text)
        parts += rows.parts
        budget.report(Progress((done + 1) / len(files)))
    puzzles = PuzzleList(parts)
    judges_format = format if format and format.is_judge else main_format_for(puzzles[0].puzzle)
    recorded = next((test.record.problem for test, _ in files if test.record), None)
    if recorded and format not in (None, recorded.judges_format):
        recorded = recorded.in_format(judges_format)
    most = max(*(len(cases) for _, cases in files), (recorded and recorded.cases_per_file) or 1)
    problem = replace(recorded or Problem.new(judges_format, len(puzzles)), cases_per_file=most, **found.settings)
    for solution in found.solutions:
        problem = problem.with_solution(solution)
    return ImportedSet(puzzles, problem, format, notes, differences)


def _read_all(
    tests: list[FoundTest], options: ReadOptions, notes: list[str], budget: Budget
) -> tuple[list[tuple[FoundTest, CaseFile | PuzzleList]], Format | None]:
    """Read every input. One that fits several formats, or is broken, is read in the format that most others have."""

    def attempt(test: FoundTest, format_id: str | None) -> CaseFile | PuzzleList | ReadError:
        budget.raise_if_cancelled()
        try:
            if is_document(test.input):
                return read_document(test.input)
            if test.record and not options.format_id:
                return read_strictly(test.input, test.record.problem.judges_format, options.skip_broken)
            return read(test.input, format_id, skip_broken=options.skip_broken, choices=options.choices)
        except ReadError as error:
            return error

    results = [attempt(test, options.format_id) for test in tests]
    votes = Counter(each.format for each in results if isinstance(each, CaseFile))
    doubts = [{cases.format for cases in each.candidates} for each in results if isinstance(each, AmbiguousFormat)]
    shared = set.intersection(*doubts) if doubts else set()
    usual = votes.most_common(1)[0][0] if votes else shared.pop() if len(shared) == 1 else None
    series = {_series(test) for test, result in zip(tests, results, strict=True) if not isinstance(result, ReadError)}
    files: list[tuple[FoundTest, CaseFile | PuzzleList]] = []
    for test, result in zip(tests, results, strict=True):
        is_unsure = isinstance(result, ReadError) or (isinstance(result, CaseFile) and not result.format.is_judge)
        if usual and usual.is_judge and is_unsure:
            again = attempt(test, usual.id)
            result = again if isinstance(result, ReadError) or isinstance(again, CaseFile) else result
        if isinstance(result, CaseFile):
            notes += (f"{printable(test.name)}: {note}" for note in (*result.notes, *result.skipped))
        if not isinstance(result, ReadError):
            files.append((test, result))
        elif _is_stray(test, result, series):
            notes.append(tr("Left out, as it holds no puzzle: {name}.", name=printable(test.name)))
        elif options.skip_broken and not isinstance(result, AmbiguousFormat):
            notes.append(tr("Left out: {cause}", cause=f"{printable(test.name)}: {result}"))
        else:
            result.args = (f"{printable(test.name)}: {result}",)
            result.input = test.input
            result.others_readable |= bool(votes)
            raise result
    if not files:
        raise GridwrightError("\n".join([tr(_NO_INPUT), *notes]))
    formats = {cases.format if isinstance(cases, CaseFile) else None for _, cases in files}
    return files, formats.pop() if len(formats) == 1 else None


def _series(test: FoundTest) -> str:
    return re.sub(r"\d+", "0", test.name)


def _is_stray(test: FoundTest, error: ReadError, series: set[str]) -> bool:
    """Whether a file that cannot be read is likelier no test than a broken one. `series` are those that were read."""
    if test.is_certain or _series(test) in series or isinstance(error, AmbiguousFormat):
        return False
    is_question = isinstance(error, UnclearSymbols) and not error.line
    return (
        error.is_unknown
        or isinstance(error, NotText)
        or not (test.is_chosen or is_question or (error.format and not series))
    )


def _differences(test: FoundTest, cases: CaseFile, budget: Budget) -> Iterator[tuple[int, str]]:
    if test.answers and not cases.skipped:
        answers = cases.format.answer(cases, budget)
        budget.raise_if_cancelled()
        yield from dict.fromkeys(each for stored in test.answers for each in _compared(cases, answers, stored))


def _compared(cases: CaseFile, answers: Answers, data: bytes) -> Iterator[tuple[int, str]]:
    try:
        stored = cases.format.output.in_order(answers.text, decode(data))
    except ReadError as error:
        yield 0, str(error)
        return
    ours, theirs = output_lines(answers.text), output_lines(stored)
    height = len(ours) // len(cases)
    if len(ours) == len(theirs) == height * len(cases):
        unlike = dict.fromkeys(
            line // height for line, pair in enumerate(zip(ours, theirs, strict=True)) if pair[0] != pair[1]
        )
        pairs = (
            (case, *("\n".join(side[case * height : (case + 1) * height]) for side in (ours, theirs)), 1)
            for case in islice(unlike, _MOST_LISTED)
        )
    else:
        pairs = iter([(0, answers.text, stored, len(cases))])
    for first, expected, actual, count in pairs:
        difference = compare(expected, actual, count)
        if difference and difference.verdict is Verdict.WRONG_ANSWER and UNKNOWN not in difference.expected:
            values = {"stored": printable(difference.actual[:60]), "ours": difference.expected[:60]}
            yield first + difference.case, tr("The stored answer has “{stored}”, and ours has “{ours}”.", **values)
