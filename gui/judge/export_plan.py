"""What an export would hold, and what stands in its way. This runs on a worker."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...engine.core.budget import Budget, watched
from ...engine.core.entry import Entry
from ...engine.core.messages import sentences, tr, tr_count
from ...engine.document.puzzle_list import Part, PuzzleList
from ...engine.registry import FORMATS
from ...engine.text.errors import MisfitError
from ...engine.text.format import CaseFile, Format
from ..workspace.document import shown_name

_MOST_NAMED = 100


@dataclass(frozen=True)
class ExportRequest:
    puzzles: PuzzleList
    spans: list[range]
    format: Format
    mirror: bool = False
    beyond_limits: bool = False
    leave_out: bool = False


@dataclass
class Plan:
    entries: Sequence[Entry] = ()  # empty while a puzzle stands in the way
    text: str = ""  # empty too where the entries do not go in one file
    obstacles: list[str] = field(default_factory=list)
    can_mirror: bool = False
    can_go_beyond: bool = False
    can_leave_out: bool = False
    other_format: Format | None = None  # that takes them all as they are


def make_plan(request: ExportRequest, budget: Budget) -> Plan:
    chosen = request.puzzles.picked(request.spans)
    plan = Plan(chosen.for_bulk_work())
    if not _fits_in_bulk(plan.entries, request.format):
        _sift(request, chosen, plan, budget)
    if plan.entries:
        try:
            plan.text = request.format.write(plan.entries, beyond_limits=request.beyond_limits, budget=budget)
        except MisfitError as error:
            plan.obstacles += [str(error), tr("A package can spread them over several files.")]
            plan.can_go_beyond |= error.writable
    if plan.obstacles and len(chosen) <= _MOST_NAMED:
        judges_first = sorted(FORMATS.values(), key=lambda format: not format.is_judge)
        plan.other_format = next((format for format in judges_first if _takes_all(format, chosen)), None)
    return plan


def _takes_all(format: Format, entries: Sequence[Entry]) -> bool:
    return len(entries) <= (format.max_cases or len(entries)) and not any(map(format.misfits, entries))


def _fits_in_bulk(entries: Sequence[Entry], format: Format) -> bool:
    with contextlib.suppress(MisfitError):
        if isinstance(entries, CaseFile) and entries.format is format:
            format.check(entries)
            return True
    return False


def _sift(request: ExportRequest, chosen: PuzzleList, plan: Plan, budget: Budget) -> None:
    """Runs of puzzles that go out as they are stay runs, so that a million need no memory."""
    kept: list[Part] = []
    run_start = 0
    for index in watched(len(chosen), budget):
        entry = chosen[index]
        if (fitted := _fitted(request, entry, chosen.number(index), plan)) is not entry:
            kept += [*chosen[run_start:index].parts, *filter(None, [fitted])]
            run_start = index + 1
    budget.raise_if_cancelled()
    entries = PuzzleList([*kept, *chosen[run_start:].parts])
    refused = len(chosen) - len(entries)
    if unnamed := refused - len(plan.obstacles):
        plan.obstacles.append(tr_count("{n} more puzzle does not fit.", "{n} more puzzles do not fit.", unnamed))
    plan.can_leave_out = bool(refused and entries)
    plan.entries = entries if request.leave_out or not refused else ()


def _fitted(request: ExportRequest, entry: Entry, number: int, plan: Plan) -> Entry | None:
    """The entry as it would go out, or None after noting in the plan why it cannot."""
    misfits = request.format.misfits(entry)
    if misfits and (mirrored := request.format.repair(entry.puzzle)):
        plan.can_mirror = True
        if request.mirror:
            entry = replace(entry, puzzle=mirrored)
            misfits = request.format.misfits(entry)
    plan.can_go_beyond |= bool(misfits) and all(misfit.writable for misfit in misfits)
    reasons = [misfit.text for misfit in misfits if not (misfit.writable and request.beyond_limits)]
    if reasons and len(plan.obstacles) < _MOST_NAMED:
        plan.obstacles.append(f"{shown_name(entry, number)}: {sentences(*reasons)}")
    return None if reasons else entry
